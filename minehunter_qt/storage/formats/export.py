"""Turns a record back into mouse events, for the formats that hold nothing else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from minehunter_qt.engine.clicks import CLICK_OF, Click, first_counted
from minehunter_qt.engine.controls import Button
from minehunter_qt.engine.game import Game, Origin, Record, SourceProgram
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.moves import Action, Move, flagged_by
from minehunter_qt.engine.position import Face, Position, Status
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.engine.trail import Sample, centre_of, square_under
from minehunter_qt.storage.formats.mouse import Event, Events, Kind, Recording, events_between, replay
from minehunter_qt.storage.formats.source import Source
from minehunter_qt.storage.names import clean_name

OURS = "Mine Hunter"
_FROM = ", from "
_LONGEST_MS = 10 * 24 * 3600 * 1000
_KINDS = {
    Click.LEFT: (Kind.LEFT_DOWN, Kind.LEFT_UP),
    Click.RIGHT: (Kind.RIGHT_DOWN, Kind.RIGHT_UP),
    Click.CHORD: (Kind.LEFT_DOWN, Kind.RIGHT_DOWN, Kind.LEFT_UP, Kind.RIGHT_UP),
}

_CUT = Message("Files", "It stops at the game’s first ending, since that format cannot hold Undo.")
_NO_QUESTIONS = Message("Files", "Its question marks are left out.")
_EACH_FLAG = Message("Files", "Each flag that a number placed is written as a click of its own.")
_UNDONE = Message("Files", "That format cannot hold a move that Undo took back, but .mhreplay can.")
_NO_MOVES = Message("Files", "No square was opened, so there is no game to write.")
_TOO_LONG = Message("Files", "That format cannot hold a game of over ten days, but .mhreplay can.")


@dataclass(frozen=True)
class Export:
    """A game up to its first ending, with its events. `losses` tell the player what is not in them."""

    record: Record
    layout: Layout
    status: Status
    events: Sequence[Event]
    losses: tuple[Message, ...]

    def program(self, ours: str) -> str:
        """What to call the file's maker. It never passes for the work of the program that it came from."""
        recorded_by = self.record.header.recorded_by
        return ours + _FROM + recorded_by.program if recorded_by and recorded_by.program else ours


def program_in(label: bytes) -> str:
    """Where a game was played, which `Export.program` puts last."""
    return clean_name(label.decode(errors="replace").rpartition(_FROM)[2])


def as_imported(record: Record) -> Record:
    """The record as one that was not played here, whoever recorded it. It keeps how it was played."""
    header = record.header
    recorded_by = header.recorded_by or SourceProgram(OURS, record.style)
    return replace(record, header=replace(header, origin=Origin.IMPORTED, recorded_by=recorded_by))


def export(whole: Record) -> Export:
    """A game as mouse events. Raises ExplainedError if they cannot tell it."""
    game = Game.until_first_ending(whole)
    record, losses = whole.until(game.ending), []
    actions = {move.action for move in record.moves}
    if record.layout is None or game.first_opened is None:
        raise ExplainedError(_NO_MOVES)
    if Action.UNDO in actions:
        raise ExplainedError(_UNDONE)
    if max(record.time_ms, record.moves[-1].time_ms, *record.trail.times_ms[-1:]) > _LONGEST_MS:
        raise ExplainedError(_TOO_LONG)
    if len(record.moves) < len(whole.moves):
        losses.append(_CUT)
    if Action.QUESTION in actions:
        losses.append(_NO_QUESTIONS)
    if Action.FLAG_AROUND in actions:
        losses.append(_EACH_FLAG)
    opening, rest = _plain_clicks(Timeline(record))
    return Export(record, record.layout, game.status, _events(record, opening, rest), tuple(losses))


def _plain_clicks(timeline: Timeline) -> tuple[list[Move], list[Move]]:
    """The clicks that count, up to the first opening and after it, as they would be with no question marks.

    Analysers know none. A click that only set or cleared one becomes a miss, so that the count stays true.
    """
    positions, first = timeline.positions, first_counted(timeline.moves)
    start = next(step for step, each in enumerate(positions) if each.status is not Status.READY)
    steps = [step for step in range(first, len(timeline.moves)) if timeline.moves[step].action in CLICK_OF]
    clicks = [
        (step, click) for step in steps for click in _plain(timeline.moves[step], *positions[step : step + 2])
    ]
    *early, opening = [click._replace(time_ms=0) for step, click in clicks if step < start]
    if any(move.action is Action.QUESTION for move in timeline.moves[first:start]):
        # In their own order, some might now take the last flag off, and so begin the count again.
        flags = [Move(Action.FLAG, square) for square in positions[start - 1].squares_showing(Face.FLAG)]
        misses = {Click.LEFT: Move(Action.LEFT_MISS), Click.RIGHT: Move(Action.RIGHT_MISS)}
        early = [misses.get(CLICK_OF[click.action], click) for click in early]
        for _ in flags:
            early.remove(misses[Click.RIGHT])
        early = flags + early
    return [*early, opening], [click for step, click in clicks if step >= start]


def _plain(move: Move, before: Position, after: Position) -> list[Move]:
    if move.action is Action.FLAG_AROUND:
        return [Move(Action.FLAG, square, move.time_ms) for square in flagged_by(before, move)]
    if move.square is None or CLICK_OF[move.action] is not Click.RIGHT:
        return [move]
    was_flag, is_flag = before[move.square] is Face.FLAG, after[move.square] is Face.FLAG
    if was_flag == is_flag and not before[move.square].is_open:
        return [Move(Action.RIGHT_MISS, None, move.time_ms)]
    return [move._replace(action=Action.CLEAR if was_flag else Action.FLAG)]


def _events(record: Record, opening: list[Move], rest: list[Move]) -> list[Event]:
    """The trail's own presses if they make these moves. With keys or modifiers they do not."""
    assert record.layout is not None
    pointer = _Pointer(record)
    begun = [event for move in opening[:-1] for event in pointer.click(move)]
    begun += pointer.follow_to(opening[-1])
    samples = pointer.samples
    # ms_toollib aborts on a middle button that is let go off the board.
    if samples and not any(sample.buttons & Button.MIDDLE for sample in samples):
        own = [*begun, *events_between(samples[1:], after=samples[0])]
        recording = Recording(
            record.layout, Events.of(own), SourceProgram(OURS), square_size=record.trail.side
        )
        if replay(recording, Source(b"")).record.moves == (*opening, *rest):
            return _lasting(own, record.time_ms)
    clicks = [event for move in rest for event in pointer.follow_to(move)]
    return _lasting([*begun, *clicks, *pointer.move_on(len(samples))], record.time_ms)


def _lasting(events: list[Event], time_ms: int) -> list[Event]:
    """The events, made to last that long, since an unfinished game ends with its last event."""
    _, last_ms, x, y = events[-1]
    return events if last_ms >= time_ms else [*events, (Kind.MOVE, time_ms, x, y)]


class _Pointer:
    """Follows the trail, and makes each click where the pointer then was, or else at the square's centre."""

    def __init__(self, record: Record) -> None:
        self._trail, self._level, side = record.trail, record.header.level, record.trail.side
        self._outside = self._level.columns * side, self._level.rows * side  # Where EVF puts all of it.
        self.samples = [
            sample if self._square_of(sample) else Sample(sample.time_ms, *self._outside, sample.buttons)
            for sample in record.trail.samples()
        ]
        self._passed = 0

    def follow_to(self, move: Move) -> Iterator[Event]:
        # Many samples can share a move's time, and the pointer may have been there since before them.
        earlier, end = (self._trail.count_at(move.time_ms + more) for more in (-1, 0))
        first = max(earlier, self._passed)
        near = [*range(first, end), *range(first)[-1:]]
        there = next((at for at in near if self._square_of(self.samples[at]) == move.square), None)
        yield from self.move_on(earlier if there is None else there + 1)
        yield from self.click(move, None if there is None else self.samples[there][1:3])

    def click(self, move: Move, place: tuple[int, int] | None = None) -> Iterator[Event]:
        x, y = place or (centre_of(move.square, self._trail.side) if move.square else self._outside)
        return ((kind, move.time_ms, x, y) for kind in _KINDS[CLICK_OF[move.action]])

    def move_on(self, end: int) -> Iterator[Event]:
        passed, self._passed = self.samples[self._passed : end], max(self._passed, end)
        return ((Kind.MOVE, time_ms, x, y) for time_ms, x, y, _ in passed)

    def _square_of(self, sample: Sample) -> Square | None:
        return square_under(sample.x, sample.y, self._trail.side, self._level)

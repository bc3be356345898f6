"""Plays another program's mouse events through our gestures and rules, into a record."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import IntEnum
from itertools import accumulate, pairwise
from typing import NamedTuple

from minehunter_qt.engine.controls import Button, Intent, QuestionMarks
from minehunter_qt.engine.game import Game, Header, Origin, Record, SourceProgram, Style
from minehunter_qt.engine.gestures import Gestures
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.trail import CLASSIC_SIDE, Sample, Trail, square_under
from minehunter_qt.storage.formats.identity import fingerprint
from minehunter_qt.storage.formats.opened import Opened, now
from minehunter_qt.storage.formats.record import CUT_OFF
from minehunter_qt.storage.formats.source import Source, check_move_count

NOT_WON = (Status.READY, Status.PLAYING, Status.LOST)
CLOCK_SLACK_MS = 1000

_OTHER_RULES = {
    11: "Chording Recursive",
    12: "Flag Recursive",
    13: "Chording Flag Recursive",
    14: "Solvable Chording Recursive",
    15: "Solvable Flag Recursive",
    16: "Solvable Chording Flag Recursive",
    65535: "No Rule",
}


class Kind(IntEnum):
    """What the mouse did. Those up to MIDDLE have EVF's numbers, and those up to MIDDLE_UP RMV's too."""

    MOVE = 1
    LEFT_DOWN, LEFT_UP, RIGHT_DOWN, RIGHT_UP, MIDDLE_DOWN, MIDDLE_UP = range(2, 8)
    PLACE_FLAG = 8  # It stood before the recording began.
    BOTH_DOWN = 9
    LEFT, RIGHT, MIDDLE = range(10, 13)  # Down or up, whichever is due.
    SHIFT_LEFT_DOWN = 13
    SWITCH_MARKS = 14


_DOWN = {Button.LEFT: Kind.LEFT_DOWN, Button.RIGHT: Kind.RIGHT_DOWN, Button.MIDDLE: Kind.MIDDLE_DOWN}
_UP = {Button.LEFT: Kind.LEFT_UP, Button.RIGHT: Kind.RIGHT_UP, Button.MIDDLE: Kind.MIDDLE_UP}
_PRESSED: dict[int, Button] = {kind: button for button, kind in _DOWN.items()}
_RELEASED: dict[int, Button] = {kind: button for button, kind in _UP.items()}
_TOGGLED: dict[int, Button] = {Kind.LEFT: Button.LEFT, Kind.RIGHT: Button.RIGHT, Kind.MIDDLE: Button.MIDDLE}
_OF_LEFT = (Kind.LEFT_DOWN, Kind.LEFT_UP, Kind.BOTH_DOWN, Kind.LEFT, Kind.SHIFT_LEFT_DOWN)
_INTENTS = {Button.LEFT: Intent.OPEN, Button.RIGHT: Intent.FLAG, Button.MIDDLE: Intent.EXAMINE}
_NOT_A_MOVEMENT = re.compile(b"[^%c]" % Kind.MOVE)

# A kind, a time in milliseconds, and a pixel counted from the board's corner.
Event = tuple[int, int, int, int]


class Events(NamedTuple):
    """Events as columns. Most are movements, which then reach the trail with no loop of ours."""

    kinds: bytes
    times_ms: Sequence[int]
    xs: Sequence[int]
    ys: Sequence[int]

    @classmethod
    def of(cls, events: Iterable[Event]) -> Events:
        kinds, times_ms, xs, ys = list(zip(*events, strict=True)) or [()] * 4
        return cls(bytes(kinds), times_ms, xs, ys)


@dataclass(frozen=True)
class Recording:
    """A replay as its file tells it.

    `question_marks` lists the settings that it may have been played with, the likeliest first. `results` are
    those that agree with what the file says of itself, and `claimed_ms` is the time that it says was played.
    `end_ms` is when it ends on the events' clock, if that is after the last of them. A game that
    has no ending, and is shorter than `cut_before_ms`, is a file that was cut off.
    """

    layout: Layout
    events: Events
    recorded_by: SourceProgram
    player: str = ""
    timestamp: float | None = None
    question_marks: Sequence[bool] = (False,)
    square_size: int = CLASSIC_SIDE
    results: Sequence[Status] = tuple(Status)
    claimed_ms: int = 0
    end_ms: int = 0
    left_examines: bool = False
    cut_before_ms: float = 0


def events_between(samples: Iterable[Sample], after: Sample | None = None) -> Iterator[Event]:
    """What must have happened from each sample to the next. Presses go before releases."""
    held = after.buttons if after else 0
    for time_ms, x, y, buttons in samples:
        if buttons == held:
            yield Kind.MOVE, time_ms, x, y
            continue
        for kinds, changed in ((_DOWN, buttons & ~held), (_UP, held & ~buttons)):
            yield from ((kind, time_ms, x, y) for button, kind in kinds.items() if button & changed)
        held = buttons


def style_of(mode: int) -> Style:
    """The style of a mode's number, which is the same in EVF and RMV."""
    if mode > max(Style):
        message = Message("Files", "It was played in the mode “{mode}”, whose rules are not this game’s.")
        raise ExplainedError(message.format(mode=_OTHER_RULES.get(mode, str(mode))))
    return Style(mode)


def replay(recording: Recording, source: Source) -> Opened:
    """Play a recording into a record. Raises ExplainedError rather than give a result that it denies."""
    agreed = None
    for question_marks in recording.question_marks:
        play = _Play(recording, question_marks, source)
        game, claimed_ms = play.game, recording.claimed_ms
        if not game.ending and play.time_ms < recording.cut_before_ms:
            raise ExplainedError(CUT_OFF)
        ends_early = game.ending is not None and play.time_ms + CLOCK_SLACK_MS < claimed_ms
        if game.status in recording.results and not ends_early and (game.ending or not agreed):
            agreed = play
            if game.ending:
                break
    if agreed is None:
        raise ExplainedError(Message("Files", "Its clicks do not lead to the result that it records."))
    game, date = agreed.game, _date(recording.timestamp) or _date(source.modified) or now()
    header = replace(game.header, date=date, start=game.first_opened)
    record = Record(header, recording.layout, tuple(game.moves), agreed.time_ms, agreed.trail())
    return Opened(replace(record, header=replace(header, id=fingerprint(record))), True, game.ending)


class _Play:
    """Plays the events. Its clock runs from the first square opened to the deciding move."""

    def __init__(self, recording: Recording, question_marks: bool, source: Source) -> None:
        layout, recorded_by = recording.layout, recording.recorded_by
        header = Header("", now(), layout.level, recorded_by.style.mode, Origin.IMPORTED)
        self.game = Game(Record(replace(header, player=recording.player, recorded_by=recorded_by), layout))
        self.time_ms = 0
        self._recording, self._events = recording, recording.events
        self._gestures = Gestures(QuestionMarks.ALWAYS if question_marks else QuestionMarks.NEVER)
        self._gestures.left_examines = recording.left_examines
        self._has_used_left = False
        self._start = self._end = 0  # of the events that the trail has
        self._clock: list[int] = []  # at each of them
        self._held: list[tuple[int, int]] = []  # an event, and the buttons from then on
        self._play(source)

    def trail(self) -> Trail:
        """The pointer's trail. It is empty if it keeps to the squares' centres, as an export's may."""
        start, end, side = self._start, self._end, self._recording.square_size
        xs, ys, level = self._events.xs[start:end], self._events.ys[start:end], self.game.header.level
        on_board = ((x, y) for x, y in zip(xs, ys, strict=True) if square_under(x, y, side, level))
        if all(x % side == y % side == side // 2 for x, y in on_board):
            return Trail()
        buttons: list[int] = []
        for (place, held), (later, _) in pairwise([*self._held, (end, 0)]):
            buttons += [held] * (later - place)
        return Trail(tuple(self._clock[: end - start]), tuple(xs), tuple(ys), tuple(buttons), side)

    def _play(self, source: Source) -> None:
        game, (kinds, times_ms, xs, ys), side = self.game, self._events, self._recording.square_size
        for found in _NOT_A_MOVEMENT.finditer(kinds):
            source.check()
            at = found.start()
            square = square_under(xs[at], ys[at], side, game.header.level)
            for move in filter(None, self._moves(kinds[at], square)):
                check_move_count(len(game.moves) + 1)
                self.time_ms = self._clock[at - self._start] if self._clock else 0
                game.play(Move(move.action, move.square, self.time_ms))
            if game.first_opened is None:
                continue
            if not self._clock:
                self._start, self._end, self._clock = at, len(kinds), _from_zero(times_ms[at:])
            self._held.append((at, self._gestures.buttons))
            if game.ending:
                self._end = at + 1
                return
        if self._clock:
            self.time_ms = max(self._clock[-1], self._recording.end_ms - times_ms[self._start])

    def _moves(self, kind: int, square: Square | None) -> Iterator[Move | None]:
        gestures, position = self._gestures, self.game.position
        if not self._has_used_left and kind in _OF_LEFT:
            self._has_used_left = True
            if kind == Kind.LEFT_UP:  # Some programs begin with the release that opens the first square.
                yield gestures.press(position, square, Button.LEFT, Intent.OPEN)
        if button := _TOGGLED.get(kind):
            kind = (_UP if button in gestures.held else _DOWN)[button]
        if button := _PRESSED.get(kind):
            yield gestures.press(position, square, button, _INTENTS[button])
        elif button := _RELEASED.get(kind):
            yield gestures.release(position, square, button)
        elif kind == Kind.BOTH_DOWN:  # Left goes first, so that the right button places no flag.
            yield gestures.press(position, square, Button.LEFT, Intent.OPEN)
            yield gestures.press(position, square, Button.RIGHT, Intent.FLAG)
        elif kind == Kind.SHIFT_LEFT_DOWN:
            yield gestures.press(position, square, Button.LEFT, Intent.EXAMINE)
        elif kind == Kind.SWITCH_MARKS:
            is_on = gestures.question_marks is QuestionMarks.ALWAYS
            gestures.question_marks = QuestionMarks.NEVER if is_on else QuestionMarks.ALWAYS
        elif square is not None:
            yield Move(Action.FLAG, square)


def _from_zero(times_ms: Sequence[int]) -> list[int]:
    """The times since the first. A clock that goes back stands still instead."""
    first = times_ms[0]
    clock = [time_ms - first for time_ms in times_ms] if first else list(times_ms)
    return clock if sorted(clock) == clock else list(accumulate(clock, max))


def _date(timestamp: float | None) -> datetime | None:
    """The date of a timestamp, if it can be believed."""
    return datetime.fromtimestamp(int(timestamp), UTC) if timestamp and 0 < timestamp < 2**32 else None

"""Plays another program's mouse events through our gestures and rules, into a record."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import Enum, auto
from hashlib import sha256
from typing import NamedTuple

from minehunter_qt.engine.controls import Button, Intent, QuestionMarks
from minehunter_qt.engine.game import Game, Header, Origin, Record
from minehunter_qt.engine.gestures import Gestures
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Status
from minehunter_qt.storage.formats.opened import Opened, now
from minehunter_qt.storage.formats.source import MOST_MOVES, TOO_MANY_MOVES, Source

# Movements count too: `sweeping-view` keeps about 300 bytes for each. This is some three hours of play.
MOST_EVENTS = 500_000

# EVF and RMV number their game modes alike. Those up to 10 differ only in how the stored board came about.
_PLAYABLE_MODES = range(11)
_OTHER_RULES = {
    11: "Chording Recursive",
    12: "Flag Recursive",
    13: "Chording Flag Recursive",
    14: "Solvable Chording Recursive",
    15: "Solvable Flag Recursive",
    16: "Solvable Chording Flag Recursive",
    65535: "No Rule",
}
_INTENTS = {Button.LEFT: Intent.OPEN, Button.RIGHT: Intent.FLAG, Button.MIDDLE: Intent.EXAMINE}
_CLOCK_SLACK_MS = 1000


class Change(Enum):
    """What a button did. TOGGLE is a press or a release, whichever is due. PLACE_FLAG is no click at all."""

    PRESS = auto()
    RELEASE = auto()
    TOGGLE = auto()
    PRESS_TO_EXAMINE = auto()
    PLACE_FLAG = auto()


class Event(NamedTuple):
    """What a button did, at a pixel counted from the board's corner."""

    change: Change
    button: Button
    x: int
    y: int
    time_ms: int


@dataclass(frozen=True)
class Recording:
    """A replay as its file tells it. `end_ms` is when its events end, on their own clock.

    `question_marks` lists the settings that it may have been played with, the likeliest first. `results` are
    those that agree with what the file says of itself, and `claimed_ms` is the time that it says was played.
    """

    layout: Layout
    events: Sequence[Event]
    end_ms: int
    player: str
    timestamp: float | None
    question_marks: Sequence[bool]
    square_size: int = 16
    results: Sequence[Status] = tuple(Status)
    claimed_ms: int = 0


def check_mode(mode: int) -> None:
    if mode not in _PLAYABLE_MODES:
        message = Message("Files", "It was played in the mode “{mode}”, whose rules are not this game’s.")
        raise ExplainedError(message.format(mode=_OTHER_RULES.get(mode, str(mode))))


def check_event_count(count: int) -> None:
    if count > MOST_EVENTS:
        message = Message("Files", "It is over the limit of {limit} events.")
        raise ExplainedError(message.format(limit=MOST_EVENTS))


def replay(recording: Recording, source: Source) -> Opened:
    """Raises ExplainedError rather than give a result that the file itself denies."""
    level = recording.layout.level
    header = Header(sha256(source.data).hexdigest()[:32], _date(recording), level, origin=Origin.IMPORTED)
    agreed = None
    for question_marks in recording.question_marks:
        game = Game(Record(header, recording.layout))
        time_ms = _play(game, recording, question_marks, source)
        ends_early = game.ending is not None and time_ms + _CLOCK_SLACK_MS < recording.claimed_ms
        if game.status in recording.results and not ends_early and (game.ending or not agreed):
            agreed = replace(game.record(time_ms), header=replace(header, start=game.first_opened))
            if game.ending:
                break
    if agreed is None:
        raise ExplainedError(Message("Files", "Its clicks do not lead to the result that it records."))
    return Opened(agreed, True, recording.player)


def _play(game: Game, recording: Recording, question_marks: bool, source: Source) -> int:
    """Returns the time played, which runs from the first square opened to the deciding move."""
    gestures = Gestures(QuestionMarks.ALWAYS if question_marks else QuestionMarks.NEVER)
    start_ms, time_ms = None, 0
    for event in _with_first_press(recording.events):
        source.check()
        square = Square(event.y // recording.square_size, event.x // recording.square_size)
        move = _move(gestures, game, event, square if square in game.header.level else None)
        if move is None:
            continue
        if len(game.moves) == MOST_MOVES:
            raise ExplainedError(TOO_MANY_MOVES)
        if start_ms is not None:
            time_ms = max(time_ms, event.time_ms - start_ms)
        game.play(move._replace(time_ms=time_ms))
        if game.ending:
            return time_ms
        if start_ms is None and game.first_opened is not None:
            start_ms = event.time_ms
    return 0 if start_ms is None else max(time_ms, recording.end_ms - start_ms)


def _with_first_press(events: Sequence[Event]) -> Iterator[Event]:
    """Some programs start recording with the release that opens the first square."""
    has_begun = False
    for event in events:
        if not has_begun and event.button is Button.LEFT:
            has_begun = True
            if event.change is Change.RELEASE:
                yield event._replace(change=Change.PRESS)
        yield event


def _move(gestures: Gestures, game: Game, event: Event, square: Square | None) -> Move | None:
    change, button = event.change, event.button
    if change is Change.PLACE_FLAG:
        return None if square is None else Move(Action.FLAG, square)
    if change is Change.RELEASE or (change is Change.TOGGLE and button in gestures.held):
        return gestures.release(game.position, square, button)
    intent = Intent.EXAMINE if change is Change.PRESS_TO_EXAMINE else _INTENTS[button]
    return gestures.press(game.position, square, button, intent)


def _date(recording: Recording) -> datetime:
    """Today, for a file with no date that can be believed."""
    if recording.timestamp and 0 < recording.timestamp < 2**32:
        return datetime.fromtimestamp(int(recording.timestamp), UTC)
    return now()

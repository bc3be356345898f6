"""Copies a challenge, plays one, and compares the times."""

from __future__ import annotations

from hashlib import sha256

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from minehunter_qt.core.session import Readout
from minehunter_qt.core.text import exact_time, level_name, translate
from minehunter_qt.engine.game import Origin
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Status
from minehunter_qt.features.challenge import ChallengeOptions
from minehunter_qt.features.challenge.line import Challenge
from minehunter_qt.storage.formats import pttacg
from minehunter_qt.window.context import Context
from minehunter_qt.window.status import StatusMessage, Topic, Turn

_BEAT_IT = Message("Challenge", "Beat {time} on this {level} board. Paste it into Mine Hunter: {code}")
_TRY_IT = Message("Challenge", "Try this {level} board. Paste it into Mine Hunter: {code}")
_TO_BEAT = Message("Challenge", "The time to beat is {time}.")
_FASTER = Message("Challenge", "You beat {time} by {margin}.")
_SLOWER = Message("Challenge", "You were {margin} slower than {time}.")
_LEVEL = Message("Challenge", "You matched {time} exactly.")
_WITH_HELP = Message("Challenge", "The time to beat was {time}, but an assisted game is not compared.")


class Challenges(QObject):
    """Challenge a Friend, and the words for a game on a challenge's board."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._model, self._options = context, context.model, ChallengeOptions(context.settings)
        self._time_to_beat_ms: int | None = None
        self._model.board_replaced.connect(self._recognise)
        context.status.add_editor(Turn.ADD, self._add_comparison)
        context.window.readout_editors.append(self._add_badge)
        self._recognise()

    def copy(self) -> None:
        """Only a win without help, the first ending of its game, sets a time."""
        game = self._context.stage.session.game
        record, ending = game.record(0).until(game.ending), game.ending
        assert game.layout is not None
        time_ms = (
            ending.time_ms if ending and ending.status is Status.WON and not record.is_assisted else None
        )
        code = pttacg.encode(game.layout, game.header.start or game.first_opened, time_ms)
        line = _TRY_IT if time_ms is None else _BEAT_IT
        words = line.format(time=exact_time(time_ms or 0), level=level_name(game.header.level), code=code)
        QApplication.clipboard().setText(translate(words))
        self._context.status.notify(
            self.tr("The board is copied, as a line to send to a friend. Only an unassisted win adds a time.")
            if time_ms is None
            else self.tr("The board is copied with its time, as a line to send to a friend.")
        )

    def play(self, challenge: Challenge) -> None:
        self._options.challenge_board = _name_of(challenge.layout, challenge.start)
        self._options.challenge_ms = challenge.time_ms
        self._model.play_board(challenge.layout, challenge.start)

    def _recognise(self) -> None:
        game, options = self._model.game, self._options
        layout = game.layout if game.header.origin is Origin.IMPORTED else None
        is_challenge = layout is not None and _name_of(layout, game.header.start) == options.challenge_board
        self._time_to_beat_ms = options.challenge_ms if is_challenge else None

    def _add_badge(self, readout: Readout) -> Readout:
        if self._time_to_beat_ms is None or self._context.stage.game_is_waiting:
            return readout
        return readout._replace(
            badge=Message("Challenge", "To beat: {time}").format(time=exact_time(self._time_to_beat_ms))
        )

    def _add_comparison(self, message: StatusMessage) -> StatusMessage:
        theirs_ms, own_ms = self._time_to_beat_ms, self._model.time_ms
        if theirs_ms is None or message.topic not in (Topic.READY, Topic.WON):
            return message
        if message.topic is Topic.READY:
            words, message = _TO_BEAT, message._replace(is_passing=True)  # It has no headline to be read by.
        else:
            words = _FASTER if own_ms < theirs_ms else _SLOWER if own_ms > theirs_ms else _LEVEL
            words = _WITH_HELP if self._model.game.aids_used else words
            message = message._replace(buttons=(*message.buttons, "copy_board"))
        margin_ms = abs(own_ms - theirs_ms)
        line = translate(words.format(time=exact_time(theirs_ms), margin=exact_time(margin_ms)))
        times_ms = (*message.times_ms, theirs_ms, margin_ms)
        return message._replace(lines=(line, *message.lines), times_ms=times_ms)


def _name_of(layout: Layout, start: Square | None) -> str:
    return sha256(pttacg.encode(layout, start).encode()).hexdigest()[:16]

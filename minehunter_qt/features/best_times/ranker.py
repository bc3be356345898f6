"""Sends each win to the score file, and tells the player how it ranked."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt, QTimer

from minehunter_qt.board.confetti import SHOWER_MS
from minehunter_qt.core.text import level_name, number
from minehunter_qt.engine.game import Origin, Record
from minehunter_qt.features.best_times.keeper import Ranking, ScoreKeeper
from minehunter_qt.window.context import Context
from minehunter_qt.window.status import StatusMessage, Topic, Turn

# Best Times waits for the confetti and the sound. Orca also misses a dialog straight after a click.
_WIN_MOMENT_MS, _RECORD_MOMENT_MS = 700, SHOWER_MS


class Ranker(QObject):
    """Ranks each win. The rank comes from another thread, when the player may be in the next game."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.keeper = keeper = ScoreKeeper(context.folders, context.settings)
        self._context = context
        self._ranking: Ranking | None = None
        self._after_win = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._after_win.timeout.connect(self.ask_for_name)
        keeper.ranked.connect(self._on_ranked)
        keeper.changed.connect(self._on_standings)
        keeper.problem.connect(context.dialogs.problem)
        context.games.won.connect(self._on_won)
        context.started.connect(keeper.refresh)
        context.closing.connect(self._close)
        context.status.add_editor(Turn.ADD, self._add_standing)
        context.status.add_editor(Turn.LEAD_ON, self._add_button)

    def ask_for_name(self) -> None:
        """Open Best Times at the time of the win that is on the board."""
        if ranking := self._current_ranking:
            self._context.commands.run("best_times", ranking.score)

    @property
    def _current_ranking(self) -> Ranking | None:
        """That of the win on the stage, unless Undo has taken it back."""
        game, ranking = self._context.stage.session.game, self._ranking
        stands = game.status.is_over and not game.has_ended_again
        return ranking if stands and ranking and ranking.score.id == game.header.id else None

    def _on_won(self, record: Record) -> None:
        if record.can_rank:
            self.keeper.add_win(record)

    def _on_ranked(self, ranking: Ranking) -> None:
        context = self._context
        if ranking.score.id != context.stage.session.game.header.id:
            return
        self._ranking = ranking
        self._after_win.stop()
        context.status.refresh()
        if ranking.is_record:
            context.board.show_record()
            context.commands.run("play_sound", "record")
        if ranking.asks_for_name:
            self._after_win.start(_RECORD_MOMENT_MS if ranking.is_record else _WIN_MOMENT_MS)
            context.commands.run("hold_speech", self._after_win.interval())

    def _on_standings(self) -> None:
        self._context.games.use_names(self.keeper.standings.names)
        if self._ranking and self._ranking.score.id in self.keeper.standings.removed:
            self._ranking = None
            self._context.status.refresh()

    def _add_standing(self, message: StatusMessage) -> StatusMessage:
        game = self._context.model.game
        if message.topic is not Topic.WON or game.has_ended_again:
            return message
        if game.header.needs:
            line = self.tr("A practice board does not rank.")
        elif game.header.origin is not Origin.DEALT:
            line = self.tr("A retried board, or one from a file, does not rank.")
        elif game.aids_used:
            line = self.tr("An assisted game does not rank.")
        elif not (ranking := self._current_ranking):
            return message
        elif ranking.is_record:
            line = self.tr("A new {level} record!", "level: its name, as in the menu")
            line = line.format(level=level_name(game.header.level))
        else:
            line = self.tr("Number {place} in Best Times.").format(place=number(ranking.place))
        return message._replace(lines=(*message.lines, line))

    def _add_button(self, message: StatusMessage) -> StatusMessage:
        """Offer the dialog after a win that does not open it."""
        ranking = self._current_ranking
        if message.topic is not Topic.WON or not ranking or ranking.asks_for_name:
            return message
        return message._replace(buttons=(*message.buttons, "show_place"))

    def _close(self) -> None:
        self._after_win.stop()
        self.keeper.close()

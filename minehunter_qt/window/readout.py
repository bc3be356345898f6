"""Keeps the dashboard and the title bar up to date."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QObject, QTimer

from minehunter_qt.core.session import Ability, Readout
from minehunter_qt.core.settings import Settings
from minehunter_qt.core.stage import Stage
from minehunter_qt.core.text import level_name, translate
from minehunter_qt.engine.game import Mode, Origin
from minehunter_qt.window.dashboard import Dashboard


class ReadoutView(QObject):
    """Shows the session's readout, counter and clock. It waits until the board has been painted."""

    def __init__(
        self,
        dashboard: Dashboard,
        stage: Stage,
        settings: Settings,
        editors: Sequence[Callable[[Readout], Readout]],
    ) -> None:
        super().__init__(dashboard)
        self._dashboard, self._stage, self._settings, self._editors = dashboard, stage, settings, editors
        self._words_are_stale = True
        self._due = QTimer(self, singleShot=True, interval=0)
        self._due.timeout.connect(self._show)
        stage.ticked.connect(self._show)
        stage.cells_changed.connect(lambda: self._due.start())
        for signal in (stage.state_changed, settings.changed):
            signal.connect(self._refresh_soon)
        self.refresh()

    def refresh(self) -> None:
        self._words_are_stale = True
        self._show()

    def _refresh_soon(self) -> None:
        self._words_are_stale = True
        self._due.start()

    def _show(self) -> None:
        session = self._stage.session
        if self._words_are_stale:
            self._words_are_stale, self._readout = False, session.readout
            for edit in self._editors:
                self._readout = edit(self._readout)
            # A game whose record could be saved has ended.
            self._hides_time = self._settings.hides_clock and not session.can(Ability.SAVE)
            self._show_words(self._readout)
        unmarked = session.position.unmarked if self._readout.shows_unmarked else None
        self._dashboard.show_counters(
            unmarked, session.time_ms, self._readout.clock_decimals, hides_time=self._hides_time
        )

    def _show_words(self, readout: Readout) -> None:
        dashboard, game, level = self._dashboard, self._stage.session.game, self._stage.session.position.level
        # Over a board that is not of the chosen level, that level's name would mislead.
        chosen = level if game.header.origin is Origin.IMPORTED else self._stage.model.chosen_level
        dashboard.level_picker.action.setText(translate(readout.name) if readout.name else level_name(chosen))
        dashboard.badges.setText(" · ".join(self._badges(readout)))
        dashboard.badges.setToolTip(
            self.tr("Played with a hint, the odds or Undo, so it does not rank") if game.aids_used else ""
        )
        subject = translate(readout.title) if readout.title else level_name(level)
        dashboard.window().setWindowTitle(self.tr("Mine Hunter – {level}").format(level=subject))

    def _badges(self, readout: Readout) -> Iterator[str]:
        game = self._stage.session.game
        if readout.badge:
            yield translate(readout.badge)
        elif game.header.mode is Mode.NO_GUESS:
            yield self.tr("No-guess")
        if game.header.origin is Origin.RETRIED:
            yield self.tr("Retried")
        if game.header.origin is Origin.IMPORTED and not readout.badge:
            yield self.tr("From a file")
        if game.aids_used:
            yield self.tr("Assisted")

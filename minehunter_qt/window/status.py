"""Keeps the message area up to date."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from minehunter_qt.core.stage import Stage
from minehunter_qt.core.text import percent, translate
from minehunter_qt.engine.moves import BoardChange
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.solver.logic.odds import percent_label
from minehunter_qt.window.message_area import MessageArea


class StatusMessage(NamedTuple):
    """What the message area says. Some remarks change by themselves, too often to be read aloud.

    `steps` are shown as buttons. `times_ms` are the times in its words, which are spoken in another way.
    """

    headline: str
    lines: list[str]
    steps: tuple[QAction, ...] = ()
    times_ms: tuple[int, ...] = ()
    steps_are_quiet: bool = False  # none of them stands out as the next step
    is_large: bool = False
    is_standing: bool = False  # advice that comes back, and is read aloud only the first time
    headline_runs_on: bool = False
    lines_run_on: bool = False


class StatusComposer(QObject):
    """Shows what `describe` says of the stage, with any passing notice, and what the odds have to add."""

    changed = Signal()

    def __init__(
        self, stage: Stage, analyst: Analyst, area: MessageArea, describe: Callable[[], StatusMessage]
    ) -> None:
        super().__init__(area)
        self.describe = describe
        self.remark = StatusMessage("", [])
        self._stage, self._analyst, self._area = stage, analyst, area
        self._notice = ""
        stage.cells_changed.connect(self._on_cells_changed)
        stage.state_changed.connect(self._start_afresh)
        analyst.advice_changed.connect(self._start_afresh)
        for signal in (stage.judged, analyst.odds_changed, analyst.odds_switched):
            signal.connect(self.refresh)
        self.refresh()

    @property
    def is_passing(self) -> bool:
        return bool(self._notice or self._analyst.odds.reason)

    def notify(self, notice: str) -> None:
        """Say something in passing. The next move or change takes it away."""
        self._notice = notice
        self.refresh()

    def refresh(self) -> None:
        remark, session = self.describe(), self._stage.session
        lines, is_proving = remark.lines, len(self._analyst.pages) > 1  # A long proof needs all the room.
        if self._notice:
            # What explains an ending or a replay's signs has no next move to bring it back.
            gives_way = session.takes_moves or session.is_hidden
            lines = [self._notice] if gives_way else [*lines, self._notice]
        elif self._analyst.odds.reason and self._analyst.hint.is_empty:
            lines = [self.tr("Odds: {reason}").format(reason=translate(self._analyst.odds.reason))]
        elif (odds := self._analyst.odds.value) and odds.untouched and not (session.is_hidden or is_proving):
            text = self.tr("Each plain covered square's chance of a mine is {chance}.")
            lines = [*lines, text.format(chance=percent(percent_label(odds.untouched) / 100))]
        remark = remark._replace(lines=[line for line in lines if line])
        if remark != self.remark:
            self.remark = remark
            self._area.show_message(
                remark.headline,
                "\n".join(remark.lines),
                remark.steps,
                is_large=remark.is_large,
                is_quiet=remark.steps_are_quiet,
            )
            self.changed.emit()

    def _on_cells_changed(self, change: BoardChange) -> None:
        if self._notice or change.move is None:
            self._start_afresh()

    def _start_afresh(self) -> None:
        self.notify("")

"""The speed figures of whatever is on the stage."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from minehunter_qt.core.job import Job
from minehunter_qt.core.session import Ability
from minehunter_qt.engine.speed_figures import Measurer
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.window.context import Context


class SpeedMeter(QObject):
    """Measures only what could be saved, since anything else would give a board away."""

    changed = Signal(object)  # Figures, or None

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._stage = stage = context.stage
        self._job = Job(self)
        self._measurer: Measurer | None = None
        stage.board_replaced.connect(self._forget)
        stage.state_changed.connect(self._measure)
        stage.ticked.connect(self._tell)
        context.closing.connect(self._job.cancel)
        self._measure()

    def _measure(self) -> None:
        if not self._stage.session.can(Ability.SAVE):
            self._forget()
        elif not (self._measurer or self._job.is_busy):
            record = self._stage.session.record()
            self._job.start(lambda cancelled: Measurer(Timeline(record, cancelled)), self._take)

    def _take(self, measurer: Measurer) -> None:
        self._measurer = measurer
        self._tell()

    def _forget(self) -> None:
        self._job.cancel()
        if self._measurer:
            self._measurer = None
            self.changed.emit(None)

    def _tell(self) -> None:
        if self._measurer:
            session = self._stage.session
            self.changed.emit(self._measurer.at(session.move_count, session.time_ms or 0))

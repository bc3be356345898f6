"""The speed figures of whatever is on the stage."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from minehunter_qt.core.job import Job
from minehunter_qt.core.session import Ability
from minehunter_qt.core.settings import Settings
from minehunter_qt.core.stage import Stage
from minehunter_qt.engine.speed_figures import Measurer
from minehunter_qt.engine.timeline import Timeline


class SpeedMeter(QObject):
    """Measures only what could be saved, since anything else would give a board away."""

    changed = Signal(object)  # Figures, or None

    def __init__(self, stage: Stage, settings: Settings) -> None:
        super().__init__(stage)
        self._stage, self._settings = stage, settings
        self._job = Job(self)
        self._measurer: Measurer | None = None
        stage.board_replaced.connect(self._forget)
        for signal in (stage.state_changed, settings.changed):
            signal.connect(self._measure)
        stage.ticked.connect(self._tell)

    def close(self) -> None:
        self._job.cancel()

    def _measure(self) -> None:
        session = self._stage.session
        if not (Ability.SAVE in session.abilities and self._settings.speed_figures):
            self._forget()
        elif not (self._measurer or self._job.is_busy):
            record, timeline = session.record(), session.timeline
            self._job.start(lambda cancelled: Measurer(timeline or Timeline(record, cancelled)), self._take)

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
            self.changed.emit(self._measurer.at(session.step, session.time_ms or 0))

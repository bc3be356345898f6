"""The one dialog of Back Up and Restore: a question, the work's progress, and then its outcome."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QWidget

from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.backup.work import Work
from minehunter_qt.widgets.staged_dialog import StagedDialog

_BAR_STEPS = 1000


class BackupDialog(StagedDialog):
    """During the work, the first Cancel only stops that, so that what was done can be told."""

    confirmed = Signal()
    stop_asked = Signal()

    ems_wide = 36

    def __init__(self, title: Message, parent: QWidget) -> None:
        super().__init__(translate(title), parent)
        self._work: Work | None = None
        self.bar.setAccessibleName(self.windowTitle())

    def ask(self, headline: Message, lines: Iterable[Message]) -> None:
        self._show_stage(translate(headline), _as_text(lines), self.windowTitle())

    def follow(self, headline: Message, work: Work) -> None:
        self._work = work
        self._show_stage(translate(headline), "", is_working=True)

    def tell(self, headline: Message, lines: Iterable[Message]) -> None:
        self._work = None
        self._show_stage(translate(headline), _as_text(lines), is_last=True)

    def accept(self) -> None:
        self.confirmed.emit()

    def reject(self) -> None:
        if not self._stop():
            super().reject()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._stop()
        super().closeEvent(event)

    def _stop(self) -> bool:
        """Ask any work to stop, and say whether there was some."""
        if was_working := self._work is not None:
            self._work = None
            self.stop_asked.emit()
        return was_working

    def _show_progress(self) -> None:
        if self._work:
            done, due = self._work.done, self._work.due
            self.bar.setRange(0, _BAR_STEPS if due else 0)  # A count of bytes may be too large for Qt.
            self.bar.setValue(min(done * _BAR_STEPS // max(due, 1), _BAR_STEPS))


def _as_text(lines: Iterable[Message]) -> str:
    return "\n".join(map(translate, lines))

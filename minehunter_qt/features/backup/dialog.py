"""The one dialog of Back Up and Restore: a question, the work's progress, and then its outcome."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.backup.work import Work
from minehunter_qt.widgets.dialog import ACCEPT, CANCEL, CLOSE, TallDialog, add_button, announce
from minehunter_qt.widgets.labels import HEADLINE, as_heading, plain_label

_PROGRESS_MS = 100
_BAR_STEPS = 1000


class BackupDialog(TallDialog):
    """During the work, the first Cancel only stops that, so that what was done can be told."""

    confirmed = Signal()
    stop_asked = Signal()

    ems_wide = 36

    def __init__(self, title: Message, parent: QWidget) -> None:
        super().__init__(translate(title), parent)
        self._work: Work | None = None
        self._watch = QTimer(self, interval=_PROGRESS_MS)
        self._watch.timeout.connect(self._show_progress)
        self.headline, self.words = as_heading(plain_label(), HEADLINE), plain_label()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(translate(title))
        for widget in (self.headline, self.words, self.bar):
            self.body.addWidget(widget)
        self.body.addStretch()
        self.go_on, self.leave = add_button(self.buttons, title, ACCEPT), add_button(self.buttons, CANCEL)

    def ask(self, headline: Message, lines: Iterable[Message]) -> None:
        self._show_stage(headline, lines, CANCEL, is_question=True)

    def follow(self, headline: Message, work: Work) -> None:
        self._show_stage(headline, (), CANCEL, work)
        self._watch.start()
        self._show_progress()

    def tell(self, headline: Message, lines: Iterable[Message]) -> None:
        self._show_stage(headline, lines, CLOSE)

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

    def _show_stage(
        self,
        headline: Message,
        lines: Iterable[Message],
        leave: Message,
        work: Work | None = None,
        *,
        is_question: bool = False,
    ) -> None:
        self._work, words = work, "\n".join(map(translate, lines))
        self._watch.stop()
        self.headline.setText(translate(headline))
        self.words.setText(words)
        self.words.setVisible(bool(words))
        self.bar.setVisible(work is not None)
        self.go_on.setVisible(is_question)
        self.go_on.setEnabled(is_question)
        self.go_on.setDefault(is_question)
        self.leave.setText(translate(leave))
        self.leave.setAutoDefault(work is None)  # A second Enter must not cancel what the first began.
        (self.go_on if is_question else self.leave).setFocus()
        self.fit_height()
        announce(self, f"{self.headline.text()}\n{words}")

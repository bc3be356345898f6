"""A dialog that sees long work through its stages: any question, the progress, and the outcome."""

from __future__ import annotations

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from minehunter_qt.core.text import translate
from minehunter_qt.widgets.dialog import ACCEPT, CANCEL, CLOSE, TallDialog, add_button, announce
from minehunter_qt.widgets.labels import HEADLINE, as_heading, plain_label

_PROGRESS_MS = 100


class StagedDialog(TallDialog):
    """A headline, words, a bar and any further `parts`, above a button to go on and one to leave."""

    def __init__(self, title: str, parent: QWidget, *parts: QWidget) -> None:
        super().__init__(title, parent)
        self._watch = QTimer(self, interval=_PROGRESS_MS)
        self._watch.timeout.connect(self._show_progress)
        self.finished.connect(self._watch.stop)
        self.headline, self.words = as_heading(plain_label(), HEADLINE), plain_label()
        self.bar = QProgressBar(textVisible=False)
        for widget in (self.headline, self.words, self.bar, *parts):
            self.body.addWidget(widget)
        self.body.addStretch()
        self.go_on, self.leave = add_button(self.buttons, "", ACCEPT), add_button(self.buttons, CANCEL)

    def _show_progress(self) -> None:
        """Bring the bar up to date, while the work goes on."""
        raise NotImplementedError

    def _show_stage(
        self,
        headline: str,
        words: str,
        go_on: str = "",
        *,
        is_working: bool = False,
        is_last: bool = False,
        focus: QWidget | None = None,
    ) -> None:
        self._watch.stop()
        self.headline.setText(headline)
        self.words.setText(words)
        self.words.setVisible(bool(words))
        self.bar.setVisible(is_working)
        # A second Enter must not cancel what the first began. Hiding `go_on` hands this the focus.
        self.leave.setAutoDefault(not is_working)
        self.go_on.setText(go_on)
        self.go_on.setVisible(bool(go_on))
        self.go_on.setEnabled(bool(go_on))
        self.go_on.setDefault(bool(go_on))
        self.leave.setText(translate(CLOSE if is_last else CANCEL))
        (focus or (self.go_on if go_on else self.leave)).setFocus()
        self.fit_height()
        announce(self, f"{headline}\n{words}")
        if is_working:
            self._watch.start()
            self._show_progress()

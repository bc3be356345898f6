"""The words below the board, and the buttons that follow an ending."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtGui import QAction, QFont, QFontMetrics
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from minehunter_qt.widgets.button import ActionButton, button_caption, button_width
from minehunter_qt.widgets.labels import FittedLabel, letter_width, scaled
from minehunter_qt.widgets.theme_switch import ThemeSwitch
from minehunter_qt.window.actions import Actions

_LINES = 6.8
_LEAST_COLUMNS = 58
_HEADLINE_SCALE, _LARGE_SCALE = 1.15, 2.1
_GAP = 6


class MessageArea(QWidget):
    """A bold headline over wrapping text. Its height is fixed, so that the board never shifts."""

    focus_released = Signal()  # The button that had the focus is about to go.

    def __init__(self, commands: Actions, themes: ThemeSwitch) -> None:
        super().__init__()
        self.headline, self.body = FittedLabel(), FittedLabel()
        self._is_large = False
        self._themes = themes
        self.buttons: list[ActionButton] = []
        self._row = row = QHBoxLayout()
        row.setSpacing(_GAP)
        row.addStretch()
        row.addStretch()
        # A loss and a daily win have the longest rows. The buttons are made when they are due.
        after_loss = (commands.undo, commands.retry, commands.review)
        self._longest_rows = (
            (commands.new_game, *after_loss),
            (commands.play_no_guess, *after_loss),
            (commands.close_daily, *after_loss),
            (commands.copy_result, commands.calendar, commands.close_daily, commands.review),
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.headline)
        layout.addWidget(self.body, 1)
        layout.addLayout(row)
        self._follow_font()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        rows = (
            sum(button_width(metrics, button_caption(action)) + _GAP for action in row)
            for row in self._longest_rows
        )
        width = max(_LEAST_COLUMNS * letter_width(self), *rows)
        return QSize(width, round(_LINES * (metrics.lineSpacing() + 1)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def show_message(
        self,
        headline: str,
        body: str = "",
        steps: Sequence[QAction] = (),
        *,
        is_large: bool = False,
        is_quiet: bool = False,
    ) -> None:
        """The first of the `steps` stands out as the next one, unless it `is_quiet`."""
        if is_large != self._is_large:
            self._is_large = is_large
            self._follow_font()
        self.headline.setText(headline)
        self.body.setText(body)
        shown = [self._button_for(action) for action in steps]
        for place, button in enumerate(shown, 1):
            self._row.insertWidget(place, button)
        for earlier, later in pairwise(shown):
            self.setTabOrder(earlier, later)
        for button in self.buttons:
            if button.hasFocus() and button not in shown:
                self.focus_released.emit()  # Qt would pass it to any button, and Space would then press that.
            button.is_next_step = button in shown[:1] and not is_quiet
            button.setVisible(button in shown)

    def _button_for(self, action: QAction) -> ActionButton:
        if not (button := next((each for each in self.buttons if each.action is action), None)):
            self.buttons.append(button := ActionButton(action, self._themes))
            button.hide()
            self._row.insertWidget(len(self.buttons), button)
        return button

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._follow_font()

    def _follow_font(self) -> None:
        font = scaled(self.font(), _LARGE_SCALE if self._is_large else _HEADLINE_SCALE, QFont.Weight.Bold)
        self.headline.setFixedHeight(QFontMetrics(font).lineSpacing() + 1)
        self.headline.set_full_font(font)
        self.body.set_full_font(self.font())

"""The words below the board, any suggestion, and the buttons that follow an ending."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from minehunter_qt.widgets.button import ActionButton
from minehunter_qt.widgets.labels import LEADING, SOFT_BREAK, FittedLabel, letter_width, scaled
from minehunter_qt.widgets.symbols import draw_plate

# The height is the greater of these. Chinese and Japanese have higher lines, and need fewer.
_LINES, _EMS = 7.45, 10.1
_WIDE_SHARE = 0.53  # of that height, where the buttons stand beside the words
_LEAST_COLUMNS, _SUGGESTION_COLUMNS = 58, 76
_WIDE_COLUMNS = 135  # Enough for the dashboard's one row too, in any language.
_HEADLINE_SCALE, _LARGE_SCALE = 1.15, 1.8
_GAP = 6
_SMALLER = (1, 0.94, 0.88, 0.82, 0.76, 0.7)


class MessageArea(QWidget):
    """A bold headline over wrapping text, with the buttons below them, or beside them under a wide board.

    Its height does not depend on what it says, so the board never shifts.
    """

    button_used = Signal()  # Its command has run.

    def __init__(self) -> None:
        super().__init__()
        self.headline, self.body = FittedLabel(), FittedLabel()
        self._is_large = self._is_wide = False
        self._body_text = ""
        self.buttons: list[ActionButton] = []
        self._shown: list[ActionButton] = []
        self._row = row = QHBoxLayout()
        row.setSpacing(_GAP)
        row.addStretch()
        row.addStretch()
        self.suggestion: Suggestion | None = None  # The first frame does without it.
        self._halves, words, self._steps = QVBoxLayout(self), QVBoxLayout(), QVBoxLayout()
        for layout in (self._halves, words, self._steps):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(2)
        self._steps.setSpacing(_GAP - 1)
        self._halves.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        words.addWidget(self.headline)
        words.addWidget(self.body, 1)
        self._steps.addStretch()
        self._steps.addLayout(row)
        self._halves.addLayout(words, 1)
        self._halves.addLayout(self._steps)
        self._follow_font()

    def size_when(self, is_wide: bool) -> QSize:
        height = max(_LINES * (self.fontMetrics().lineSpacing() + 1), _EMS * self.fontInfo().pixelSize())
        columns, share = (_WIDE_COLUMNS, _WIDE_SHARE) if is_wide else (_LEAST_COLUMNS, 1)
        return QSize(columns * letter_width(self), round(height * share))

    def set_wide(self, is_wide: bool) -> None:
        self._is_wide, directions = is_wide, QBoxLayout.Direction
        self._halves.setDirection(directions.LeftToRight if is_wide else directions.TopToBottom)
        self._halves.setSpacing(2 * _GAP if is_wide else 2)
        side = Qt.AlignmentFlag.AlignLeading if is_wide else Qt.AlignmentFlag.AlignHCenter
        for label in (self.headline, self.body):
            label.setAlignment(side | Qt.AlignmentFlag.AlignTop)
        self._row.setStretch(0, is_wide)
        self._show_body()
        self._fit_buttons()

    def show_message(
        self,
        headline: str,
        body: str = "",
        actions: Sequence[QAction] = (),
        *,
        is_large: bool = False,
        leads_with_button: bool = False,
    ) -> None:
        """Show words and a button for each action. With `leads_with_button`, the first stands out."""
        if is_large != self._is_large:
            self._is_large = is_large
            self._follow_font()
        self.headline.setText(headline)
        self._body_text = body
        self._show_body()
        self._shown = shown = [self._button_for(action) for action in actions]
        for place, button in enumerate(shown, 1):
            self._row.insertWidget(place, button)
        self._order_for_tab()
        for button in self.buttons:
            button.is_next_step = button in shown[:1] and leads_with_button
            button.setVisible(button in shown)
            button.update()
        self._fit_buttons()

    def show_suggestion(self, words: str, actions: Sequence[QAction]) -> None:
        """Show a quiet line above the buttons, which stay where they are. The last action declines it."""
        if words and self.suggestion is None:
            self.suggestion = Suggestion(self.button_used.emit)
            self._steps.insertWidget(1, self.suggestion)
            self._fit_buttons()
        if self.suggestion is not None:
            self.suggestion.show_words(words, actions)
            self._order_for_tab(*(self.suggestion.buttons[action] for action in actions))

    def _order_for_tab(self, *suggested: ActionButton) -> None:
        """As they stand, from the top. Qt's own order is that of making."""
        for earlier, later in pairwise([*suggested, *self._shown]):
            self.setTabOrder(earlier, later)

    def _show_body(self) -> None:
        self.body.setText(self._body_text.replace("\n", SOFT_BREAK) if self._is_wide else self._body_text)

    def _button_for(self, action: QAction) -> ActionButton:
        if not (button := next((each for each in self.buttons if each.action is action), None)):
            self.buttons.append(button := ActionButton(action))
            button.clicked.connect(self.button_used)
        return button

    def _fit_buttons(self) -> None:
        """Set a row that is too long in smaller letters."""
        shown = self._shown
        room = self.width() // 2 if self._is_wide else self.width()
        if self.suggestion:
            self.suggestion.setMaximumWidth(room)
        for scale in _SMALLER:
            for button in shown:
                button.setFont(scaled(self.font(), scale))
            if sum(button.sizeHint().width() + _GAP for button in shown) <= room:
                break

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_buttons()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._follow_font()
            self._fit_buttons()

    def _follow_font(self) -> None:
        font = scaled(self.font(), _LARGE_SCALE if self._is_large else _HEADLINE_SCALE, QFont.Weight.Bold)
        self.headline.setFixedHeight(QFontMetrics(font).lineSpacing() + 1)
        self.headline.set_full_font(font)
        self.body.set_full_font(self.font())


class Suggestion(QWidget):
    """Quiet words, with flat buttons beside them."""

    def __init__(self, on_used: Callable[[], None]) -> None:
        super().__init__()
        self.words, self._on_used = FittedLabel(), on_used
        self.words.setAlignment(LEADING)
        self.buttons: dict[QAction, ActionButton] = {}
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(_GAP + 2, 0, 0, 0)
        self._row.setSpacing(0)
        self._row.addWidget(self.words, 1)

    def sizeHint(self) -> QSize:
        return QSize(_SUGGESTION_COLUMNS * letter_width(self), self.fontMetrics().height() * 2 - 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_plate(painter, QRectF(self.rect()), self.palette().base().color())

    def show_words(self, words: str, actions: Sequence[QAction]) -> None:
        self.words.set_full_font(self.font())
        self.words.setText(words)
        for place, action in enumerate(actions, 1):
            if action not in self.buttons:
                self.buttons[action] = button = ActionButton(action, symbol="close" * (action is actions[-1]))
                button.setFlat(True)
                button.clicked.connect(lambda: self._on_used())
            self._row.insertWidget(place, self.buttons[action])
        for action, button in self.buttons.items():
            button.setVisible(action in actions)
        self.setVisible(bool(words))

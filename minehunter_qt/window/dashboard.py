"""What is above the board: the buttons, Unmarked, the game's badges and the clock."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAction, QFont, QFontMetrics, QPalette, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from minehunter_qt.core.commands import Commands
from minehunter_qt.core.text import clock_time, number, without_mnemonic
from minehunter_qt.widgets.button import ActionButton, button_width
from minehunter_qt.widgets.labels import FittedLabel, letter_width, scaled
from minehunter_qt.widgets.symbols import Symbol
from minehunter_qt.window.level_picker import LevelPicker

_COUNTER_SCALE = 1.9
_SPACING, _ROW_GAP = 6, 4
_BADGE_COLUMNS = 16
_SMALLER = (1, 0.9, 0.8, 0.7)
_HIDDEN_TIME = "–:––"


class Dashboard(QWidget):
    """The buttons, above the counter, the badges and the clock. Over a wide board all share one row."""

    def __init__(self, commands: Commands, pause_captions: Sequence[str]) -> None:
        super().__init__()
        self.level_picker = LevelPicker()
        self.new_button = ActionButton(commands["new"])
        self.pause_button = ActionButton(commands["pause"], pause_captions)
        self._added: list[ActionButton] = []
        self._switches: list[ActionButton] = []
        self._indicators: list[ActionButton] = []
        self._symbols = mine, clock = Symbol("mine"), Symbol("clock")
        self.unmarked, self.clock = QLabel(), QLabel()
        # To assistive tools a label's text is its name, so a name of our own would hide the number.
        self.unmarked.setAccessibleDescription(self.tr("Unmarked"))
        self.clock.setAccessibleDescription(self.tr("Time"))
        caption = QLabel(self.tr("Unmarked"))
        caption.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        caption.setToolTip(self.tr("The number of mines, minus your flags"))
        caption.setBuddy(self.unmarked)
        self.badges = FittedLabel()
        self.badges.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.badges.setForegroundRole(QPalette.ColorRole.Link)

        self._buttons = buttons = _row(self.level_picker, self.new_button, self.pause_button)
        # The gap gives way to a long caption.
        buttons.addSpacerItem(QSpacerItem(self.new_button.sizeHint().height(), 0, QSizePolicy.Policy.Maximum))
        buttons.addStretch()
        self._counters = counters = _row(mine, self.unmarked, caption, self.badges, clock, self.clock)
        counters.setStretchFactor(self.badges, 1)
        self._rows = rows = QVBoxLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(_ROW_GAP)
        rows.addLayout(buttons)
        rows.addLayout(counters)
        self._counter, self._clock = (mine, self.unmarked, caption), (clock, self.clock)
        self._follow_font()

    def add_button(self, action: QAction) -> ActionButton:
        """Add a button at the far end, where one that costs a game its rank is not hit by mistake."""
        self._buttons.addWidget(button := ActionButton(action, [action.text()]))
        self._added.append(button)
        action.changed.connect(self._fit_captions)
        button.show()
        self._rows.activate()
        return button

    def add_switch(self, action: QAction, symbol: str) -> ActionButton:
        """Add a small button after Pause."""
        button = ActionButton(action, symbol=symbol)
        button.installEventFilter(self)
        self._buttons.insertWidget(len(self._first_buttons()), button)
        self._switches.append(button)
        button.show()
        self._rows.activate()
        return button

    def add_indicator(self, action: QAction, symbol: str, off_symbol: str) -> None:
        button = ActionButton(action, symbol=symbol)
        button.off_symbol = off_symbol
        self._counters.insertWidget(self._counters.indexOf(self.badges) + 1, button)
        self._indicators.append(button)
        self._follow_font()
        button.show()

    def buttons_in_order(self) -> list[ActionButton]:
        """As they are read, which depends on its shape."""
        first, last = self._first_buttons(), self._added
        is_wide = self._counters.parent() is self._buttons
        return [*first, *self._indicators, *last] if is_wide else [*first, *last, *self._indicators]

    def size_when(self, is_wide: bool) -> QSize:
        """The least that it needs, in two rows or in one, with every switch and no passing caption."""
        added = (
            button_width(self.fontMetrics(), without_mnemonic(each.action.text())) for each in self._added
        )
        width = _width_of(self._first_buttons()) + sum(each + _SPACING for each in added)
        counters, height = self._counters.minimumSize(), self.new_button.sizeHint().height()
        if is_wide:
            return QSize(width + counters.width(), max(height, counters.height()) + _ROW_GAP)
        width = max(width, counters.width() + _BADGE_COLUMNS * letter_width(self))
        return QSize(width, height + _ROW_GAP + counters.height())

    def set_wide(self, is_wide: bool) -> None:
        """Move the counters between the buttons, or back below them."""
        (self._rows if is_wide else self._buttons).removeItem(self._counters)
        self._counters.setContentsMargins(0, 0, 3 * _SPACING * is_wide, 0)
        self._rows.setContentsMargins(0, 0, 0, _ROW_GAP * is_wide)  # No button touches the top squares.
        if is_wide:
            self._buttons.insertLayout(len(self._first_buttons()) + 1, self._counters, 1)
        else:
            self._rows.addLayout(self._counters)

    def show_counters(
        self, unmarked: int | None, time_ms: int | None, decimals: int = 0, *, hides_time: bool = False
    ) -> None:
        """Show the counter and the clock. One that is None is left out."""
        for widgets, value in ((self._counter, unmarked), (self._clock, time_ms)):
            for widget in widgets:
                widget.setVisible(value is not None)
        _set_text(self.unmarked, number(unmarked or 0))
        # Hundredths would flood a screen reader, which hears of each change of a label that has no name.
        if (name := clock_time(time_ms or 0) if decimals else "") != self.clock.accessibleName():
            self.clock.setAccessibleName(name)
        _set_text(self.clock, _HIDDEN_TIME if hides_time else clock_time(time_ms or 0, decimals))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):  # of a switch
            self._fit_captions()
        return False

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._follow_font()
            self._fit_captions()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_captions()

    def _fit_captions(self) -> None:
        """Set a passing caption, such as Show Why, in smaller letters if it has no room."""
        shown = [button for button in (*self._first_buttons(), *self._added) if not button.isHidden()]
        for button in self._added:
            others = _width_of([each for each in shown if each is not button]) + _SPACING
            for scale in _SMALLER if button.action.data() else _SMALLER[:1]:
                font = scaled(self.font(), scale)
                if others + button_width(QFontMetrics(font), button.text()) <= self.width():
                    break
            button.setFont(font)

    def _first_buttons(self) -> list[ActionButton]:
        return [self.level_picker, self.new_button, self.pause_button, *self._switches]

    def _follow_font(self) -> None:
        font = scaled(self.font(), _COUNTER_SCALE, QFont.Weight.DemiBold)
        font.setFeature(QFont.Tag("tnum"), 1)
        for label in (self.unmarked, self.clock):
            label.setFont(font)
            _set_text(label, label.text())
        for symbol in self._symbols:
            symbol.setFixedSize(*[self.clock.height() * 3 // 4] * 2)
        for button in self._indicators:
            button.setFixedSize(*[self.clock.height()] * 2)
        self.badges.setFixedHeight(self.clock.height())  # It holds the row open when it is alone there.
        self.badges.set_full_font(self.font())


def _row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(_SPACING)
    for widget in widgets:
        row.addWidget(widget)
    return row


def _width_of(row: Sequence[QWidget]) -> int:
    return sum(widget.sizeHint().width() + _SPACING for widget in row) - _SPACING


def _set_text(label: QLabel, text: str) -> None:
    # With a fixed size, only a longer or a shorter text needs a new layout.
    metrics = label.fontMetrics()
    label.setFixedSize(metrics.horizontalAdvance(text) + 1, metrics.height())
    label.setText(text)

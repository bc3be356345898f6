"""Rounded panels: a plain one, one for a large number, and one that says why there is nothing to show."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QVBoxLayout, QWidget

from minehunter_qt.core.text import captioned
from minehunter_qt.widgets.cell import Cell
from minehunter_qt.widgets.labels import HEADLINE, as_heading, as_leading, plain_label, quiet_label
from minehunter_qt.widgets.symbols import Symbol, draw_plate
from minehunter_qt.widgets.theme import edge_colour

PADDING = 10
TABLE_PADDING = 4  # Cells have margins of their own.


class Card(QFrame):
    """A panel that holds its `parts` in a column, `rows`. To a screen reader, a frame is a group."""

    def __init__(self, *parts: QWidget, padding: int = PADDING) -> None:
        super().__init__()
        self.rows = QVBoxLayout(self)
        self.rows.setContentsMargins(padding, padding, padding, padding)
        for part in parts:
            self.rows.addWidget(part)

    def paintEvent(self, event: QPaintEvent) -> None:
        fill = self.palette().base().color()
        with QPainter(self) as painter:
            draw_plate(painter, QRectF(self.rect()), fill, edge_colour(self.palette(), fill, 0.12))


class StatCard(Card):
    """A caption, a large number and any line of detail, which a screen reader gets as one stop."""

    def __init__(self, caption: str) -> None:
        self.caption, self.value, self.detail = (
            quiet_label(caption),
            as_heading(QLabel(), HEADLINE),
            quiet_label(),
        )
        super().__init__(*map(as_leading, (self.caption, self.value, self.detail)))
        self.rows.setContentsMargins(PADDING, PADDING - 3, PADDING, PADDING - 3)
        self.rows.setSpacing(0)
        self.rows.addStretch()

    def show_value(self, value: Cell, detail: Cell | None = None) -> None:
        for label, cell in ((self.value, value), (self.detail, detail or Cell(""))):
            label.setText(cell.shown)
            label.setAccessibleName(cell.name)
        self.detail.setVisible(detail is not None)
        self.setAccessibleName(captioned(self.caption.text(), value.name))
        self.setAccessibleDescription(self.detail.accessibleName())


class Notice(Card):
    """A flag over a sentence and any headline, in place of figures that there are not."""

    def __init__(self) -> None:
        super().__init__()
        self.headline, self.detail, flag = as_heading(plain_label(), HEADLINE), quiet_label(), Symbol("flag")
        flag.setFixedSize(*[3 * self.fontMetrics().height()] * 2)
        self.rows.addStretch()
        self.rows.addWidget(flag, alignment=Qt.AlignmentFlag.AlignCenter)
        for label in (self.headline, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.rows.addWidget(label)
        self.rows.addStretch()

    def show_text(self, headline: str, detail: str) -> None:
        self.headline.setText(headline)
        self.headline.setVisible(bool(headline))
        self.detail.setText(detail)

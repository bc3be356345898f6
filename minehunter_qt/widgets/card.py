"""Rounded panels and what goes with them, drawn from the palette so that they suit any theme or style."""

from __future__ import annotations

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QSizePolicy, QStyle, QVBoxLayout

from minehunter_qt.widgets.labels import scaled
from minehunter_qt.widgets.theme import mix

PADDING = 4
RADIUS = 6
LEADING = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter
TRAILING = Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter
Index = QModelIndex | QPersistentModelIndex  # of a cell in a card's list or table


def tint(palette: QPalette, share: float) -> QColor:
    """A card's colour with a share of the accent."""
    return mix(palette.base().color().name(), palette.accent().color().name(), share)


def quiet_colour(palette: QPalette) -> QColor:
    """For text that matters less. The systems' own colour for placeholders is too faint to read."""
    colour = palette.placeholderText().color()
    colour.setAlphaF(max(colour.alphaF(), 0.7))
    return colour


def draw_plate(
    painter: QPainter, box: QRectF, fill: QColor | None, edge: QColor | None, width: int = 1
) -> None:
    """A rounded rectangle, with its edge inside the box."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen if edge is None else QPen(edge, width))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    inset = 0 if edge is None else width / 2
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), RADIUS, RADIUS)
    painter.restore()


def as_heading(label: QLabel, scale: float = 1) -> QLabel:
    label.setFont(scaled(label.font(), scale, QFont.Weight.Bold))
    label.setIndent(PADDING // 2)
    return label


class Card(QFrame):
    """A panel that holds its children in a column, `rows`. To a screen reader, a frame is a group."""

    def __init__(self, padding: int = PADDING) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.rows = QVBoxLayout(self)
        self.rows.setContentsMargins(padding, padding, padding, padding)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        fill, text = palette.base().color(), palette.text().color()
        # In high contrast a card has the window's colour, and only its edge shows it.
        edge = text if fill == palette.window().color() else mix(fill.name(), text.name(), 0.12)
        with QPainter(self) as painter:
            draw_plate(painter, QRectF(self.rect()), fill, edge)


class TextButton(QPushButton):
    """A button on a card, which is only its caption until it is pointed at or has the focus."""

    def __init__(self, caption: str) -> None:
        super().__init__(caption)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)

    def sizeHint(self) -> QSize:
        text = self.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, self.text())
        return QSize(text.width() + 4 * PADDING, text.height() + 3 * PADDING)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, is_enabled = self.palette(), self.isEnabled()
        share = 0.22 if self.isDown() else 0.1 if self.underMouse() and is_enabled else 0
        underlines = self.style().styleHint(QStyle.StyleHint.SH_UnderlineShortcut, None, self)
        mnemonic = Qt.TextFlag.TextShowMnemonic if underlines else Qt.TextFlag.TextHideMnemonic
        with QPainter(self) as painter:
            edge = palette.link().color() if self.hasFocus() else None
            draw_plate(painter, QRectF(self.rect()), tint(palette, share), edge, 2)
            painter.setPen((palette.link() if is_enabled else palette.text()).color())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter | mnemonic, self.text())

"""Labels that show any text as it is, in the room that they have."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetrics, QPalette, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

LEADING = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter
TRAILING = Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter
HEADLINE = 1.4  # the scale of a dialog's first line, and of a large number
# In a FittedLabel: a line break if there is room for it, and otherwise a space.
SOFT_BREAK = "\u2028"
_RIGHT_TO_LEFT_MARK = "\u200f"
_SMALLER = (0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58)


def plain_label(text: str = "") -> QLabel:
    """A wrapping label that never reads its text as HTML, for anything that holds a name or a path."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setText(text)
    return label


def quiet_label(text: str = "") -> QLabel:
    """A plain label for text that matters less."""
    label = plain_label(text)
    label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def as_heading(label: QLabel, scale: float = 1) -> QLabel:
    label.setFont(scaled(label.font(), scale, QFont.Weight.Bold))
    return label


def leading_side(widget: QWidget) -> Qt.AlignmentFlag:
    """The side where a widget's lines begin. QStyle could say, but importing that slows the launch."""
    side = Qt.AlignmentFlag.AlignRight if widget.isRightToLeft() else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter


def as_leading(label: QLabel) -> QLabel:
    """Align a label to the language's side. Qt goes by its text, and a number may have another side."""
    label.setAlignment(leading_side(label))
    return label


def label_for(control: QWidget, caption: str) -> QLabel:
    """A control's label. Its caption goes in last, or a screen reader would be sent the ampersand."""
    label = QLabel()
    label.setBuddy(control)
    label.setText(caption)
    return label


def scaled(font: QFont, scale: float, weight: QFont.Weight | None = None) -> QFont:
    font = QFont(font)
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale)
    font.setWeight(weight or font.weight())
    return font


def letter_width(widget: QWidget) -> int:
    """The width of a Latin letter. The average of a Chinese or Japanese font is twice that."""
    metrics = widget.fontMetrics()
    return min(metrics.averageCharWidth(), metrics.horizontalAdvance("x"))


class FittedLabel(QLabel):
    """Plain text in the room that it is given. Text that would not fit there is set smaller."""

    def __init__(self) -> None:
        super().__init__()
        self._full_font, self._text = self.font(), ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def set_full_font(self, font: QFont) -> None:
        self._full_font = font
        self._fit()

    def setText(self, text: str) -> None:
        if text and self.isRightToLeft():
            text = f"{_RIGHT_TO_LEFT_MARK}{text}"  # Or a first word such as 3BV would turn it all round.
        if text != self._text:
            self._text = text
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        text, font = self._text.replace(SOFT_BREAK, "\n"), self._full_font
        if text and not self._fits(text, font):
            text = self._text.replace(SOFT_BREAK, " ")
            for scale in _SMALLER:
                if self._fits(text, font):
                    break
                font = scaled(self._full_font, scale)
        super().setText(text)
        if text:
            self.setFont(font)

    def _fits(self, text: str, font: QFont) -> bool:
        needed = QFontMetrics(font).boundingRect(self.rect(), Qt.TextFlag.TextWordWrap, text)
        return needed.width() <= self.width() and needed.height() <= self.height()

"""A table's headings, as quiet words above a line."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QWidget

from minehunter_qt.widgets.card import quiet_colour
from minehunter_qt.widgets.symbols import draw_symbol
from minehunter_qt.widgets.theme import mix


class Headings(QHeaderView):
    """The one that sorts has an arrow beside its words."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def sectionSizeFromContents(self, section: int) -> QSize:
        metrics = self.fontMetrics()
        line = metrics.height()
        return QSize(metrics.horizontalAdvance(self._data(section) or "") + 2 * line, line * 8 // 5)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        palette, line, direction = self.palette(), self.fontMetrics().height(), self.layoutDirection()
        painter.fillRect(rect, palette.base())
        rule = mix(palette.base().color().name(), palette.text().color().name(), 0.25)
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), rule)
        side = Qt.AlignmentFlag(self._data(section, Qt.ItemDataRole.TextAlignmentRole))
        margin = self.style().pixelMetric(QStyle.PixelMetric.PM_FocusFrameHMargin) + 1
        box, text = rect.adjusted(margin, 0, -margin, 0), self._data(section)
        painter.setPen(quiet_colour(palette))
        painter.drawText(box, side, text)
        if self.isSortIndicatorShown() and section == self.sortIndicatorSection():
            is_figure = bool(side & Qt.AlignmentFlag.AlignTrailing)
            words = self.fontMetrics().horizontalAdvance(text)
            left = box.right() - words - line if is_figure else box.left() + words
            arrow = QStyle.visualRect(direction, box, QRect(left, box.center().y() - line // 2, line, line))
            falls = self.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_symbol(painter, "down" if falls else "up", QRectF(arrow), palette.text().color().name())

    def _data(self, section: int, role: Qt.ItemDataRole = Qt.ItemDataRole.DisplayRole) -> Any:
        return self.model().headerData(section, Qt.Orientation.Horizontal, role)

"""Tabs that match the buttons."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QTabBar, QTabWidget

from minehunter_qt.widgets.button import button_width, has_system_style
from minehunter_qt.widgets.cell import Cell, Tone, draw_cell, draw_selection


class Tabs(QTabWidget):
    """Pages with no frame. Ctrl+Tab turns them."""

    def __init__(self) -> None:
        super().__init__()
        self.setTabBar(_TabBar())
        self.setDocumentMode(True)
        self.tabBar().setDrawBase(False)
        self.tabBar().setExpanding(False)


class _TabBar(QTabBar):
    def tabSizeHint(self, index: int) -> QSize:
        if has_system_style(self):
            return super().tabSizeHint(index)
        metrics = self.fontMetrics()
        return QSize(button_width(metrics, self.tabText(index)) * 9 // 8, metrics.height() * 9 // 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        if has_system_style(self):
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            for index in range(self.count()):
                box, is_current = self.tabRect(index), index == self.currentIndex()
                if is_current:
                    draw_selection(painter, QRectF(box), self.palette(), has_focus=self.hasFocus())
                cell = Cell(self.tabText(index), tone=Tone.BOLD if is_current else Tone.PLAIN)
                draw_cell(painter, self, box, cell, Qt.AlignmentFlag.AlignCenter)

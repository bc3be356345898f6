"""Striped tables."""

from __future__ import annotations

from typing import cast

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QTableView

from minehunter_qt.widgets.theme_switch import WINDOWS_11


class Stripes(QObject):
    """Shades every other row of its table, except in Windows 11's style.

    In a striped table that one puts ordinary text on the accent colour, and white text on pale stripes in
    high-contrast mode.
    """

    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        table.installEventFilter(self)
        self._suit_style(table)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.StyleChange:
            self._suit_style(cast(QTableView, watched))
        return False

    @staticmethod
    def _suit_style(table: QTableView) -> None:
        table.setAlternatingRowColors(QApplication.style().name() != WINDOWS_11)

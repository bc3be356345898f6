"""How a row of times is drawn, and how its name is edited."""

from __future__ import annotations

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QObject,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QGuiApplication, QKeyEvent, QKeySequence, QPainter, QValidator
from PySide6.QtWidgets import (
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from minehunter_qt.storage.names import NAME_LENGTH
from minehunter_qt.widgets.card import PADDING, TRAILING, Index, draw_plate, quiet_colour, tint

# An aside is quiet text at the far end of a cell, in whatever room the cell's own text leaves.
GAME_ID, IS_QUIET, IS_NEW, ASIDE = (Qt.ItemDataRole.UserRole + offset for offset in range(4))

_MARGIN = PADDING + 1


def _draw_text(painter: QPainter, box: QRect, alignment: Qt.AlignmentFlag, text: str, room: int) -> None:
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
    painter.drawText(box, QStyle.visualAlignment(QGuiApplication.layoutDirection(), alignment), shown)


class RowPainter(QStyledItemDelegate):
    """Draws a selected row as one rounded plate, which is solid for a time that has just been set."""

    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self.initStyleOption(option := QStyleOptionViewItem(option), index)
        painter.save()
        painter.setClipRect(option.rect)
        painter.setFont(option.font)
        ink = self._draw_row(painter, option, index)
        painter.setPen(ink)
        box = option.rect.adjusted(_MARGIN, 0, -_MARGIN, 0)
        _draw_text(painter, box, option.displayAlignment, option.text, box.width())
        if aside := index.data(ASIDE):
            painter.setPen(quiet_colour(option.palette))
            room = box.width() - painter.fontMetrics().horizontalAdvance(option.text) - 2 * _MARGIN
            _draw_text(painter, box, TRAILING, aside, room)
        painter.restore()

    def _draw_row(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> QColor:
        """Draw this cell's part of the plate, and give the colour for text on it."""
        palette, has_focus = option.palette, self._table.hasFocus()
        row = QRectF(0, option.rect.top(), self._table.viewport().width(), option.rect.height())
        is_selected = QStyle.StateFlag.State_Selected in option.state
        painter.fillRect(option.rect, palette.base())  # The style has drawn a selection of its own.
        if is_selected and index.data(IS_NEW):
            draw_plate(painter, row, palette.highlight().color(), None)
            if has_focus:
                draw_plate(painter, row.adjusted(1, 1, -1, -1), None, palette.highlightedText().color())
            return palette.highlightedText().color()
        if is_selected or (has_focus and index.row() == self._table.currentIndex().row()):
            fill = tint(palette, 0.12) if is_selected else None
            draw_plate(painter, row, fill, palette.accent().color(), 2 if has_focus else 1)
        return quiet_colour(palette) if index.data(IS_QUIET) else palette.text().color()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        self.initStyleOption(option := QStyleOptionViewItem(option), index)
        metrics = QFontMetrics(option.font)
        return QSize(metrics.horizontalAdvance(option.text) + 2 * _MARGIN + 1, metrics.height())


class _NameLength(QValidator):
    """Counts characters, where QLineEdit's own limit would count an emoji as two."""

    def validate(self, text: str, position: int) -> object:
        if len(text) <= NAME_LENGTH:
            return QValidator.State.Acceptable
        cut = text[:NAME_LENGTH]
        return QValidator.State.Acceptable, cut, min(position, len(cut.encode("utf-16-le", "replace")) // 2)


class NameEditor(RowPainter):
    """Edits a name in its row, and reports it instead of changing the table."""

    named = Signal(str, str)

    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self.editor: QLineEdit | None = None

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        self.editor = QLineEdit(parent)
        self.editor.setAccessibleName(self.tr("Name"))
        self.editor.setValidator(_NameLength(self.editor))
        return self.editor

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect.adjusted(0, 2, 0, -2))

    def destroyEditor(self, editor: QWidget, index: Index) -> None:
        self.editor = None
        super().destroyEditor(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit):
            self.named.emit(index.data(GAME_ID), editor.text())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Escape would throw the name away. Left alone it reaches the dialog, which keeps it and closes.
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Cancel):
            return False
        return super().eventFilter(watched, event)

    def finish(self) -> None:
        if editor := self.editor:
            self.commitData.emit(editor)
            self.closeEditor.emit(editor, QStyledItemDelegate.EndEditHint.NoHint)

"""How a name is edited in its row of Best Times."""

from __future__ import annotations

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QValidator
from PySide6.QtWidgets import QLineEdit, QStyleOptionViewItem, QWidget

from minehunter_qt.storage.names import NAME_LENGTH
from minehunter_qt.widgets.table import Delegate, Index


class _NameLength(QValidator):
    """Limits a name's characters. QLineEdit's own limit would count an emoji as two."""

    def validate(self, text: str, position: int) -> object:
        if len(text) <= NAME_LENGTH:
            return QValidator.State.Acceptable
        cut = text[:NAME_LENGTH]
        return QValidator.State.Acceptable, cut, min(position, len(cut.encode("utf-16-le", "replace")) // 2)


class NameEditor(Delegate):
    """Edits a name in its row, and reports it instead of changing the table."""

    named = Signal(str, str)
    editor: QLineEdit | None = None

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
            self.named.emit(self.table.rows[index.row()].id, editor.text())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_handled = super().eventFilter(watched, event)
        # Escape has dropped what was typed. It goes on to the dialog, so that one press puts that away too.
        is_escape = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Cancel)
        return is_handled and not is_escape

    def finish(self) -> None:
        if editor := self.editor:
            self.commitData.emit(editor)
            self.closeEditor.emit(editor, Delegate.EndEditHint.NoHint)

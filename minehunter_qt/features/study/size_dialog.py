"""Asks for a studied position's size."""

from __future__ import annotations

from PySide6.QtWidgets import QFormLayout, QWidget

from minehunter_qt.features.study.model import StudyModel
from minehunter_qt.storage.formats.record import SIDES
from minehunter_qt.widgets.controls import ClampingSpinBox
from minehunter_qt.widgets.dialog import ACCEPT, CANCEL, Dialog, add_button
from minehunter_qt.widgets.labels import label_for


class SizeDialog(Dialog):
    """The position keeps its upper left corner."""

    def __init__(self, model: StudyModel, parent: QWidget) -> None:
        super().__init__(self.tr("Size of the Position"), parent)
        self._model, level = model, model.study.position.level
        self.rows, self.columns = ClampingSpinBox(SIDES, level.rows), ClampingSpinBox(SIDES, level.columns)
        self.body.addLayout(form := QFormLayout())
        form.addRow(label_for(self.rows, self.tr("&Height:")), self.rows)
        form.addRow(label_for(self.columns, self.tr("&Width:")), self.columns)
        add_button(self.buttons, self.tr("Resize"), ACCEPT)
        add_button(self.buttons, CANCEL)
        self.accepted.connect(self._resize_position)
        self.rows.selectAll()

    def _resize_position(self) -> None:
        self._model.edit(self._model.study.resized(self.rows.value(), self.columns.value()))

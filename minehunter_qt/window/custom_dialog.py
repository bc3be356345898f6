"""Asks for a custom board's size and mines."""

from __future__ import annotations

from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from minehunter_qt.core.text import percent, translate
from minehunter_qt.engine.levels import CUSTOM_COLUMNS, CUSTOM_ROWS, Level, most_mines
from minehunter_qt.engine.messages import Message
from minehunter_qt.widgets.controls import ClampingSpinBox
from minehunter_qt.widgets.dialog import ACCEPT, CANCEL, Dialog, add_button
from minehunter_qt.widgets.labels import label_for, quiet_label


class CustomDialog(Dialog):
    """Asks for a board's size and mines. The size limits the mines."""

    def __init__(self, level: Level, parent: QWidget | None = None) -> None:
        super().__init__(self.tr("Custom Board"), parent)
        self.rows = ClampingSpinBox(CUSTOM_ROWS, level.rows)
        self.columns = ClampingSpinBox(CUSTOM_COLUMNS, level.columns)
        self.mines = ClampingSpinBox(range(1, level.area), level.mines)
        self.summary = quiet_label()
        self.summary.setWordWrap(False)

        self.body.addLayout(form := QFormLayout())
        self.body.setSizeConstraint(QFormLayout.SizeConstraint.SetFixedSize)
        for box, caption in (
            (self.rows, self._ranged(self.tr("&Height ({least}–{most}):"), self.rows)),
            (self.columns, self._ranged(self.tr("&Width ({least}–{most}):"), self.columns)),
            (self.mines, self.tr("&Mines:")),
        ):
            form.addRow(label_for(box, caption), box)
        form.addRow(self.summary)
        add_button(self.buttons, self.tr("Play"), ACCEPT)
        add_button(self.buttons, CANCEL)

        for box in (self.rows, self.columns, self.mines):
            box.valueChanged.connect(self._link)
        # Nothing depends on the mine count, so its density can follow each key.
        self.mines.setKeyboardTracking(True)
        self._link()
        self.rows.selectAll()

    def level(self) -> Level:
        return Level(self.rows.value(), self.columns.value(), self.mines.value())

    def _link(self) -> None:
        rows, columns = self.rows.value(), self.columns.value()
        limit = most_mines(rows, columns)
        if self.mines.maximum() != limit:
            self.mines.setMaximum(limit)
        summary = Message("CustomDialog", "At most %n mine(s). Density: {density}", "", limit)
        self.summary.setText(
            translate(summary.format(density=percent(self.mines.value() / (rows * columns), 1)))
        )

    @staticmethod
    def _ranged(caption: str, box: QSpinBox) -> str:
        return caption.format(least=box.textFromValue(box.minimum()), most=box.textFromValue(box.maximum()))

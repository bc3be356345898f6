"""The panel beside a study: what a click sets, the mine total, the cut edges and the size."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QHBoxLayout, QLabel, QWidget

from minehunter_qt.board.signs import sign_picture
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.core.text import number, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.study_position import Edge
from minehunter_qt.features.study.model import StudyModel
from minehunter_qt.features.study.size_dialog import SizeDialog
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.card import Card
from minehunter_qt.widgets.controls import CheckBox, ClampingSpinBox
from minehunter_qt.widgets.dialog import ScrollArea
from minehunter_qt.widgets.labels import as_heading
from minehunter_qt.widgets.symbols import square_at
from minehunter_qt.widgets.theme_switch import ThemeSwitch
from minehunter_qt.window.context import Context

_BRUSHES_A_ROW = 5
_MOST_MINES = 9999
_BRUSHES = (*map(Face, range(9)), Face.WITHHELD, Face.COVERED, Face.FLAG, Face.MINE)
_BRUSH_NAMES = {
    Face.WITHHELD: Message("StudyPanel", "Open, with its number unknown"),
    Face.COVERED: Message("StudyPanel", "Covered"),
    Face.FLAG: Message("StudyPanel", "A flag, which may be wrong"),
    Face.MINE: Message("StudyPanel", "Suppose a mine"),
}
_EDGES = {
    Edge.TOP: Message("StudyPanel", "Top", "an edge"),
    Edge.BOTTOM: Message("StudyPanel", "Bottom", "an edge"),
    Edge.LEFT: Message("StudyPanel", "Left", "an edge"),
    Edge.RIGHT: Message("StudyPanel", "Right", "an edge"),
}


class _BrushButton(Button):
    """A button that looks like the square that it sets."""

    def __init__(self, face: Face, themes: ThemeSwitch) -> None:
        super().__init__(translate(_BRUSH_NAMES[face]) if face in _BRUSH_NAMES else number(face), "square")
        self._face, self._themes = face, themes
        self.setToolTip(self.text())

    def _draw_face(self, painter: QPainter) -> None:
        box = square_at(QRectF(self.rect()), self.height() - 8)
        tiles = Tiles(self._themes.theme, round(box.width() * self.devicePixelRatioF()))
        picture = sign_picture(tiles, Sign.SUPPOSED_MINE) if self._face is Face.MINE else tiles[self._face]
        painter.drawPixmap(box.toRect(), picture)
        if self._face is Face.BLANK:
            painter.setPen(self.palette().placeholderText().color())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())


class StudyPanel(ScrollArea):
    """The panel. A click on it leaves the focus with the board, except in the box for the total."""

    def __init__(self, context: Context, model: StudyModel) -> None:
        super().__init__()
        self._context, self._model = context, model
        self.setAccessibleName(self.tr("Edit the position"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._card = Card()
        self._add_brushes()
        self._add_total()
        self._add_edges()
        self.size_button = Button(self.tr("Size…"))
        self.size_button.clicked.connect(lambda: context.dialogs.open(SizeDialog(model, context.window)))
        self._card.rows.addWidget(self.size_button)
        for button in self._card.findChildren(QAbstractButton):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setWidget(self._card)
        for signal in (model.changed, model.brush_changed):
            signal.connect(self._follow_model)
        self._follow_model()

    def sizeHint(self) -> QSize:
        return self._card.sizeHint() + QSize(self.verticalScrollBar().sizeHint().width(), 0)

    def _add_heading(self, text: str) -> None:
        self._card.rows.addWidget(as_heading(QLabel(text)))

    def _add_brushes(self) -> None:
        self._add_heading(self.tr("What a click does"))
        self.brushes: dict[Face | None, Button] = {None: Button(self.tr("Explain"))}
        self.brushes |= {face: _BrushButton(face, self._context.window.themes) for face in _BRUSHES}
        grid = QGridLayout()
        grid.setSpacing(2)
        for index, (brush, button) in enumerate(self.brushes.items(), _BRUSHES_A_ROW - 1):
            if brush is None:
                grid.addWidget(button, 0, 0, 1, _BRUSHES_A_ROW)
            else:
                grid.addWidget(button, *divmod(index, _BRUSHES_A_ROW))
            button.setCheckable(True)
            button.clicked.connect(partial(self._choose, brush))
        self._card.rows.addLayout(grid)

    def _add_total(self) -> None:
        position = self._model.study.position
        self.has_total = CheckBox(self.tr("Mine total"), is_checked=False)
        _explain(self.has_total, self.tr("All the board's mines, flagged ones too"))
        self.total = ClampingSpinBox(range(_MOST_MINES + 1), max(position.flags, position.level.area // 6))
        self.total.setAccessibleName(self.has_total.text())
        self.has_total.clicked.connect(self._edit_total)
        self.total.valueChanged.connect(self._edit_total)
        self._card.rows.addLayout(row := QHBoxLayout())
        row.addWidget(self.has_total, 1)
        row.addWidget(self.total)

    def _add_edges(self) -> None:
        self._add_heading(self.tr("Cut edges"))
        self.edges = {edge: CheckBox(translate(name), is_checked=False) for edge, name in _EDGES.items()}
        self._card.rows.addLayout(grid := QGridLayout())
        for index, box in enumerate(self.edges.values()):
            _explain(box, self.tr("The board goes on beyond this edge."))
            box.clicked.connect(self._edit_edges)
            grid.addWidget(box, *divmod(index, 2))

    def _choose(self, brush: Face | None, _: bool = True) -> None:
        self._model.choose_brush(brush)

    def _edit_total(self) -> None:
        total = self.total.value() if self.has_total.isChecked() else None
        self._model.edit(replace(self._model.study, total=total))

    def _edit_edges(self) -> None:
        cut = frozenset(edge for edge, box in self.edges.items() if box.isChecked())
        self._model.edit(replace(self._model.study, cut=cut))

    def _follow_model(self) -> None:
        study = self._model.study
        for brush, button in self.brushes.items():
            button.setChecked(brush is self._model.brush)
        self.has_total.setChecked(study.total is not None)
        self.total.setEnabled(study.total is not None)
        if study.total is not None:
            with QSignalBlocker(self.total):
                self.total.setValue(min(study.total, _MOST_MINES))
        for edge, box in self.edges.items():
            box.setChecked(edge in study.cut)


def _explain(control: QWidget, text: str) -> None:
    control.setToolTip(text)
    control.setAccessibleDescription(text)

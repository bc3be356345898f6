"""The panel beside a picture's position: the picture itself, and a key to how it was read."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from minehunter_qt.board.signs import sign_picture
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.core.text import listed, translate, without_mnemonic
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.screenshot.face_menu import face_caption
from minehunter_qt.features.screenshot.picture import Found
from minehunter_qt.features.screenshot.picture_view import PictureView
from minehunter_qt.features.screenshot.pixels import resized
from minehunter_qt.features.screenshot.reading import as_studied
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.card import Card
from minehunter_qt.widgets.dialog import ScrollArea
from minehunter_qt.widgets.labels import as_heading, quiet_label
from minehunter_qt.widgets.theme_switch import ThemeSwitch
from minehunter_qt.window.context import Context

_LARGEST_SQUARE = 20
_MARGIN = 0.6  # squares around the board, to show that nothing was left out
_GAP, _FEWEST_A_ROW = 2, 8


class _BoardView(PictureView):
    """The board in the picture, with an outline around what was read."""

    picked = Signal(object, QPoint)  # Square

    def __init__(self, found: Found) -> None:
        self._grid = grid = found.reading.grid
        margin = _MARGIN * grid.bounds.width() / grid.columns
        part = grid.bounds.adjusted(-margin, -margin, margin, margin).toRect() & found.picture.rect()
        super().__init__(found.picture, part)
        self._boxes = [grid.bounds, *map(grid.box, found.reading.doubted)]
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        most = QSize(grid.columns + 1, grid.rows + 1) * _LARGEST_SQUARE
        self.setFixedSize(self.size_within(most.boundedTo(self.screen().availableSize() / 4)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if square := self._grid.square_at(self.from_picture.inverted()[0].map(event.position())):
            self.picked.emit(square, event.globalPosition().toPoint())

    def _draw_over(self, painter: QPainter) -> None:
        self._draw_boxes(painter, self._boxes)


class _GroupButton(Button):
    """One of a group's squares from the picture, above the square that it was read as."""

    def __init__(self, found: Found, index: int, themes: ThemeSwitch) -> None:
        reading = found.reading
        self._face, self._is_doubted = as_studied(reading.faces[index]), index in reading.doubts
        name = Message("Screenshot", "%n square(s) read as: {face}", "", len(reading.groups[index]))
        name = name.format(face=without_mnemonic(face_caption(self._face)))
        super().__init__(listed([translate(name), *[self.tr("in doubt")] * self._is_doubted]), "square")
        self._sample, self._themes = found.sample(index), themes
        self.setToolTip(self.text())
        self.setFixedSize(self.sizeHint())

    def sizeHint(self) -> QSize:
        side = self.fontMetrics().height() * 4 // 3
        return QSize(side + 6, 2 * side + 8)

    def _draw_face(self, painter: QPainter) -> None:
        upper = QRectF(3, 3, self.width() - 6, self.width() - 6).toRect()
        lower, side = upper.translated(0, upper.height() + 2), round(upper.width() * self.devicePixelRatioF())
        tiles = Tiles(self._themes.theme, side)
        painter.drawImage(upper, resized(self._sample, side, side))
        painter.drawPixmap(lower, tiles[self._face])
        if self._is_doubted:
            painter.drawPixmap(lower, sign_picture(tiles, Sign.BOXED))


class PicturePanel(ScrollArea):
    """It follows the stage, since a correction or an Undo brings another reading."""

    group_picked = Signal(int, QPoint)

    def __init__(self, context: Context, find: Callable[[], Found | None]) -> None:
        super().__init__()
        self._context, self._find = context, find
        self._found: Found | None = None
        self.setAccessibleName(self.tr("Your screenshot"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.box_button = Button(self.tr("Wrong Grid…"))
        self.box_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.groups: list[Button] = []
        self._card, self._contents = Card(), QWidget()
        self._card.rows.addLayout(row := QHBoxLayout())
        row.addWidget(as_heading(QLabel(self.accessibleName())), 1)
        row.addWidget(self.box_button)
        self._card.rows.addWidget(self._contents)
        self._card.rows.addWidget(quiet_label(self.tr("Pick a misread square here to correct all like it.")))
        self.setWidget(self._card)
        context.stage.state_changed.connect(self._follow_stage)
        self._follow_stage()

    def sizeHint(self) -> QSize:
        width = self._card.minimumSizeHint().width()
        return QSize(width + self.verticalScrollBar().sizeHint().width(), self._card.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        """In a short window the study's panel scrolls first."""
        return self.sizeHint().boundedTo(QSize(0, self._context.window.height() * 11 // 20))

    def _follow_stage(self) -> None:
        if (found := self._find()) and not (self._found and found.reading == self._found.reading):
            width = self.sizeHint().width() if self._found else None
            self._show_reading(found)
            if width not in (None, self.sizeHint().width()):  # The window was fitted to the last picture.
                self._context.window.fit.fit()

    def _show_reading(self, found: Found) -> None:
        self._found, old, self._contents = found, self._contents, QWidget()
        reading, column = found.reading, QVBoxLayout(self._contents)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(view := _BoardView(found), alignment=Qt.AlignmentFlag.AlignHCenter)
        view.picked.connect(lambda square, place: self.group_picked.emit(reading.group_at(square), place))
        column.addLayout(grid := QGridLayout())
        grid.setSpacing(_GAP)
        self.view, self.groups = view, []
        order = [(at not in reading.doubts, as_studied(face), at) for at, face in enumerate(reading.faces)]
        for place, (_, _, index) in enumerate(sorted(order)):
            self.groups.append(button := _GroupButton(found, index, self._context.window.themes))
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._pick, index, button))
            a_row = max((view.width() + _GAP) // (button.width() + _GAP), _FEWEST_A_ROW)
            grid.addWidget(button, *divmod(place, a_row))
        grid.setColumnStretch(grid.columnCount(), 1)
        self._card.rows.replaceWidget(old, self._contents)
        old.hide()
        old.deleteLater()
        self._contents.show()
        self._card.rows.activate()

    def _pick(self, index: int, button: Button, _: bool = True) -> None:
        self.group_picked.emit(index, button.mapToGlobal(button.rect().bottomLeft()))

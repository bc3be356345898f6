"""The scene's one item: it paints the squares that are exposed."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from minehunter_qt.board.layer import Layer
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Face, Position
from minehunter_qt.widgets.symbols import draw_symbol, square_at


class BoardItem(QGraphicsItem):
    """The whole grid, as one item.

    Paints in whole device pixels, so that no scale factor leaves seams or blur.
    """

    def __init__(self, position: Position, tiles: Tiles) -> None:
        super().__init__()
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.position = position
        self.tiles = tiles
        self.pixel_ratio = 1.0
        self.is_paused = False
        self.sunk: frozenset[Square] = frozenset()
        self.keyboard_cursor: Square | None = None
        self.layers: list[Layer] = []
        # The scene reports one rectangle around all that is exposed, however scattered that is.
        self.exposed_patches: list[QRectF] = []
        self._grid = QRectF()

    def resize(self, tiles: Tiles, pixel_ratio: float) -> QRectF:
        """Take new tiles, and return the grid's new rectangle in the scene."""
        self.prepareGeometryChange()
        self.tiles, self.pixel_ratio = tiles, pixel_ratio
        side, level = tiles.side / pixel_ratio, self.position.level
        self._grid = QRectF(0, 0, side * level.columns, side * level.rows)
        return self._grid

    def boundingRect(self) -> QRectF:
        # Moving to a whole device pixel can take the grid just outside its rectangle.
        return self._grid.adjusted(-1, -1, 1, 1)

    def clip_to_grid(self, painter: QPainter) -> None:
        """Keep a layer's drawing inside the grid. Nothing would wipe off what reached past it."""
        painter.setClipRect(self._pixels(), Qt.ClipOperation.IntersectClip)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.save()
        corner = painter.deviceTransform().map(QPointF())
        painter.scale(1 / self.pixel_ratio, 1 / self.pixel_ratio)
        painter.translate(QPointF(corner.toPoint()) - corner)
        if self.is_paused:
            self._paint_curtain(painter, widget)
        else:
            for patch in self.exposed_patches or [option.exposedRect]:
                self._paint_squares(painter, patch)
            for layer in self.layers:
                layer.paint(painter)
            for row, column in self.sunk:
                painter.drawPixmap(column * self.tiles.side, row * self.tiles.side, self.tiles[Face.BLANK])
            if self.keyboard_cursor is not None:
                self._paint_cursor(painter, self.keyboard_cursor)
        painter.restore()

    def _pixels(self) -> QRect:
        level, side = self.position.level, self.tiles.side
        return QRect(0, 0, level.columns * side, level.rows * side)

    def _paint_squares(self, painter: QPainter, exposed: QRectF) -> None:
        tiles, level, side = self.tiles, self.position.level, self.tiles.side
        rows = self._span(exposed.top(), exposed.bottom(), level.rows)
        columns = self._span(exposed.left(), exposed.right(), level.columns)
        for row in rows:
            faces = self.position.rows[row]
            for column in columns:
                painter.drawPixmap(column * side, row * side, tiles[faces[column]])
        for layer in self.layers:
            for square, picture in layer.pictures(rows, columns):
                painter.drawPixmap(square.column * side, square.row * side, picture)

    def _span(self, start: float, end: float, count: int) -> range:
        side = self.tiles.side / self.pixel_ratio
        return range(max(int((start - 1) / side), 0), min(int((end + 1) / side) + 1, count))

    def _paint_cursor(self, painter: QPainter, square: Square) -> None:
        """Paint a dark ring around a light one, which shows on any square."""
        tiles = self.tiles
        width = max(1.5, tiles.side / 14)
        plate = tiles.plate.translated(square.column * tiles.side, square.row * tiles.side)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, inset in ((tiles.theme.open, width), (tiles.theme.text, width / 2)):
            painter.setPen(QPen(QColor(colour), width))
            painter.drawRoundedRect(plate.adjusted(inset, inset, -inset, -inset), tiles.radius, tiles.radius)

    def _paint_curtain(self, painter: QPainter, viewport: QWidget | None) -> None:
        theme, grid, ratio = self.tiles.theme, QRectF(self._pixels()), self.pixel_ratio
        if theme.bevel:
            self.tiles.draw_raised(painter, self._pixels())
        else:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.covered))
            painter.drawRoundedRect(grid, 10 * ratio, 10 * ratio)
        if viewport is not None:  # The symbol goes in the middle of the part that is in view.
            grid = grid & painter.worldTransform().inverted()[0].mapRect(QRectF(viewport.rect()))
        box = square_at(grid, min(grid.width(), grid.height(), 96 * ratio))
        draw_symbol(painter, "pause", box, theme.on_covered)

"""A replay's pointer over the board: where it is, which buttons are down and, on request, its path."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from minehunter_qt.board.canvas import BoardCanvas
from minehunter_qt.engine.controls import Button
from minehunter_qt.engine.trail import square_under
from minehunter_qt.features.replay.session import Pointer, Replay

# In pixels of the screen, as a real pointer is, whatever the zoom.
_ARROW = QPolygonF(
    [QPointF(*at) for at in ((0, 0), (0, 18), (4.4, 14), (7.4, 20.5), (10.4, 19.2), (7.4, 12.8), (13, 12.8))]
)
_PRESS = QRectF(-13, -13, 26, 26)
_REACH = QMarginsF(16, 16, 18, 24)
_HALVES = {Button.LEFT: 90, Button.RIGHT: -90}  # where each one's half of the disc begins, in degrees
# The path is drawn in stretches, so that a frame paints only those near the pointer.
_STRETCH, _MOST_STRETCHES = 64, 300


class PointerItem(QGraphicsItem):
    """The recorded pointer. A press is a disc at its tip, with a half for each button."""

    def __init__(self, board: BoardCanvas) -> None:
        super().__init__(board.item)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.pointer: Pointer | None = None
        self._board, self._bounds = board, QRectF()
        self._stretch = lru_cache(maxsize=2 * _MOST_STRETCHES)(self._lines)
        self.hide()
        board.stage.ticked.connect(self._follow)
        board.laid_out.connect(self._start_afresh)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self.pointer is None:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.pointer.shows_path:
            self._paint_path(painter, self.pointer.passed, option.exposedRect)
        if (tip := self._place(self.pointer, self.pointer.passed - 1)) is not None:
            painter.translate(tip)
            self._paint_tip(painter, self.pointer.pressed)

    def _paint_path(self, painter: QPainter, passed: int, exposed: QRectF) -> None:
        ink = QColor(self._board.item.tiles.theme.path)
        painter.setPen(
            QPen(ink, 1.5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.BevelJoin)
        )
        exposed = exposed.adjusted(-2, -2, 2, 2)
        for first in range(0, passed, _STRETCH)[-_MOST_STRETCHES:]:
            end = first + _STRETCH + 1
            for bounds, line in self._stretch(first, end) if end <= passed else self._lines(first, passed):
                if bounds.intersects(exposed):
                    painter.drawPolyline(line)

    def _paint_tip(self, painter: QPainter, pressed: int) -> None:
        theme = self._board.item.tiles.theme
        painter.setPen(
            QPen(
                QColor(theme.shadow),
                1.2,
                Qt.PenStyle.SolidLine,
                Qt.PenCapStyle.RoundCap,
                Qt.PenJoinStyle.RoundJoin,
            )
        )
        painter.setBrush(QColor(theme.press))
        painter.setOpacity(0.6 * self.opacity())
        for button, degrees in _HALVES.items():
            if pressed & (button | Button.MIDDLE):
                painter.drawPie(_PRESS, 16 * degrees, 16 * 180)
        painter.setOpacity(self.opacity())
        painter.setBrush(QColor(theme.pointer))
        painter.drawPolygon(_ARROW)

    def _lines(self, first: int, end: int) -> list[tuple[QRectF, QPolygonF]]:
        """Those samples' part of the path, which breaks off wherever the pointer left the board."""
        assert self.pointer is not None
        places = [self._place(self.pointer, at) for at in range(first, end)]
        runs = groupby(places, key=lambda place: place is not None)
        lines = [QPolygonF([place for place in run if place is not None]) for is_on, run in runs if is_on]
        return [(line.boundingRect().adjusted(-1, -1, 1, 1), line) for line in lines]

    def _place(self, pointer: Pointer, at: int) -> QPointF | None:
        trail, level = pointer.trail, self._board.item.position.level
        if at < 0 or square_under(trail.xs[at], trail.ys[at], trail.side, level) is None:
            return None
        return QPointF(trail.xs[at] + 0.5, trail.ys[at] + 0.5) * (self._board.square_side / trail.side)

    def _pointer_on_stage(self) -> Pointer | None:
        session = self._board.stage.session
        return session.pointer if isinstance(session, Replay) else None

    def _start_afresh(self) -> None:
        """Take up a new board or size. The canvas repaints everything."""
        self._stretch.cache_clear()
        self.pointer = self._pointer_on_stage()
        if self.pointer is not None or self.isVisible():
            self.prepareGeometryChange()
            self._bounds = self._board.item.boundingRect().marginsAdded(_REACH)
            self.setVisible(self.pointer is not None)

    def _follow(self) -> None:
        old, new = self.pointer, self._pointer_on_stage()
        if old is None or new is None or old[1:] == new[1:]:
            return
        self.pointer, (first, end) = new, sorted((old.passed, new.passed))
        loses_oldest = end > _STRETCH * _MOST_STRETCHES and (first - 1) // _STRETCH != (end - 1) // _STRETCH
        if old.shows_path != new.shows_path or (new.shows_path and (end - first > _STRETCH or loses_oldest)):
            self._board.viewport().update()
            return
        for at in range(first - 1, end) if new.shows_path else (first - 1, end - 1):
            if (place := self._place(new, at)) is not None:
                area = QRectF(place, place).marginsAdded(_REACH)
                if new.shows_path and (earlier := self._place(new, at - 1)) is not None:
                    area |= QRectF(earlier, earlier).marginsAdded(_REACH)
                self._board.viewport().update(self._board.viewportTransform().mapRect(area).toAlignedRect())

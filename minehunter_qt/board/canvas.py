"""Shows the board, as large as fits, and knows where each square is."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Sequence
from typing import cast

from PySide6.QtCore import QCoreApplication, QPoint, QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from minehunter_qt.board.item import BoardItem
from minehunter_qt.board.layer import Layer
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.core.settings import SideLimits
from minehunter_qt.core.stage import Stage
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import BoardChange
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.trail import CLASSIC_SIDE, OFF_BOARD, square_under
from minehunter_qt.widgets.theme_switch import ThemeSwitch

_IDLE_MS = 250
# Repainting one small patch costs about as much as this many squares of a large one.
_SQUARES_A_PATCH_COSTS = 40
_MOST_PATCHES = 200
# Kept free around the grid. On a dense screen Qt rounds a click on a widget's last pixel to outside it.
RIM = QSize(2, 2)


class BoardCanvas(QGraphicsView):
    """Draws whatever is on the stage. It takes no input."""

    replaced = Signal()  # It shows another board.
    laid_out = Signal()
    record_set = Signal()  # The win that it shows has turned out to be a record.

    def __init__(self, stage: Stage, themes: ThemeSwitch) -> None:
        super().__init__()
        self.stage = stage
        self.has_painted = False
        self._themes = themes
        self.side_limits = SideLimits()
        self._of_interest: Sequence[Square] = ()
        self._last_size = QSize()
        self._record_id: str | None = None
        self._anchored = QPointF()  # what a zoom holds still, in squares from the corner
        self.item = BoardItem(stage.session.position, Tiles(themes.theme, self.side_limits.least))
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        scene.addItem(self.item)
        self.setScene(scene)
        # Made here, because finding the type of one that Qt made has PySide load every widget class.
        self.setViewport(QWidget())
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        # Opaque, so that a repaint does not begin with each widget behind it.
        self.viewport().setBackgroundRole(QPalette.ColorRole.Window)
        self.viewport().setAutoFillBackground(True)
        # Drawing the numbers ahead of time keeps that work out of the first click.
        self._when_idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._when_idle.timeout.connect(lambda: self.item.tiles.draw_all())
        themes.changed.connect(self._lay_out)
        stage.cells_changed.connect(self._on_cells_changed)
        stage.board_replaced.connect(self._on_board_replaced)
        stage.state_changed.connect(self._on_state_changed)

    @property
    def square_side(self) -> float:
        return self.item.tiles.side / self.item.pixel_ratio

    @property
    def grid_size(self) -> QSize:
        """The size of the part of the grid that can be in view."""
        return self.sceneRect().size().toSize().boundedTo(self.size())

    @property
    def fitting_side(self) -> float:
        """The side of the largest squares that would all be in view."""
        level, room = self.item.position.level, self.size() - RIM
        return min(room.width() / level.columns, room.height() / level.rows)

    def add_layer(self, layer: Layer) -> None:
        self.item.layers.append(layer)
        layer.follow_new_board()

    def show_record(self) -> None:
        """Show the win that is on the board as a record, now and whenever that game comes back."""
        self._record_id = self.stage.session.game.header.id
        self._lay_out()
        self.record_set.emit()

    def limit_squares(self, limits: SideLimits, about: QPointF | None = None) -> None:
        """Zoom about a point, which stays still. Without one, the squares of interest stay in view."""
        anchor = QRectF(self.viewport().rect()).center() if about is None else about
        # The same spot as at the last step, if it is still there, so that rounding does not add up.
        if self._way_to_anchored(anchor).manhattanLength() > 2:
            self._anchored = self.viewportTransform().inverted()[0].map(anchor) / self.square_side
        is_watched = about is None and any(map(self.is_in_view, self._of_interest[:1]))
        self.side_limits = limits
        self._lay_out()
        self.scroll_by(self._way_to_anchored(anchor))
        if is_watched:
            self.bring_into_view(self._of_interest)

    def scroll_by(self, distance: QPointF) -> None:
        for bar, step in (
            (self.horizontalScrollBar(), distance.x()),
            (self.verticalScrollBar(), distance.y()),
        ):
            bar.setValue(bar.value() + round(step))

    def bring_into_view(self, squares: Sequence[Square]) -> None:
        """Scroll to as many squares as fit, the earlier ones first. They stay in view through a resize."""
        self._of_interest = squares
        if not squares:
            return
        room, (wanted, *others) = self.viewport().size(), map(self.scene_rect_of, squares)
        for rect in others:
            if (both := wanted | rect).width() <= room.width() and both.height() <= room.height():
                wanted = both
        self.ensureVisible(wanted, 0, 0)

    def is_in_view(self, square: Square) -> bool:
        return self.viewport().rect().contains(self.rect_of(square).center())

    def square_at(self, point: QPointF) -> Square | None:
        """The square under a point of the viewport. Every pixel of the grid belongs to one."""
        return square_under(*self.trail_place_at(point), CLASSIC_SIDE, self.item.position.level)

    def trail_place_at(self, point: QPointF) -> tuple[int, int]:
        """A point of the viewport in a trail's pixels, which no zoom changes."""
        ratio, side, level = self.item.pixel_ratio, self.item.tiles.side, self.item.position.level
        offset = QPointF(self.viewport().mapTo(self.window(), QPoint()))
        corner = ((offset + self.viewportTransform().map(QPointF())) * ratio).toPoint()
        pixel = (offset + point) * ratio - QPointF(corner)
        # Scaling to logical coordinates and back can leave a pixel's corner a hair short.
        x, y = (math.floor((each + 0.01) * CLASSIC_SIDE / side) for each in (pixel.x(), pixel.y()))
        return (x, y) if square_under(x, y, CLASSIC_SIDE, level) else OFF_BOARD

    def scene_rect_of(self, square: Square) -> QRectF:
        side = self.square_side
        return QRectF(square.column * side, square.row * side, side, side)

    def rect_of(self, square: Square) -> QRect:
        """Where a square is in the viewport."""
        return self.viewportTransform().mapRect(self.scene_rect_of(square)).toAlignedRect()

    def redraw(self, squares: Collection[Square]) -> None:
        if not squares:
            return
        rows, columns = zip(*squares, strict=True)
        first, last = Square(min(rows), min(columns)), Square(max(rows), max(columns))
        area = (last.row - first.row + 1) * (last.column - first.column + 1)
        is_scattered = len(squares) < _MOST_PATCHES and area > _SQUARES_A_PATCH_COSTS * len(squares)
        patches = (
            map(self.rect_of, squares)
            if is_scattered or area == 1
            else [self.rect_of(first) | self.rect_of(last)]
        )
        for patch in patches:
            self.viewport().update(patch.adjusted(-1, -1, 1, 1))

    def paint_now(self) -> None:
        """Send what is due to the screen, without waiting for the event loop.

        Every posted event goes, in Qt's order, so that a job that holds the frame still comes before it.
        """
        QCoreApplication.sendPostedEvents()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()
        if self.size() != self._last_size:  # Or else only a scroll bar has come or gone.
            self._last_size = self.size()
            self.bring_into_view(self._of_interest)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if self.item.is_paused:  # Qt has moved the pixels, but the symbol stays in the middle of the view.
            self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.devicePixelRatioF() != self.item.pixel_ratio:  # moved to another screen
            self._lay_out()
        if event.region().rectCount() > 1:
            to_scene = self.viewportTransform().inverted()[0]
            patches = cast("Iterable[QRect]", event.region())  # PySide's stubs omit that it is a sequence.
            self.item.exposed_patches = [to_scene.mapRect(QRectF(patch)) for patch in patches]
        super().paintEvent(event)
        self.item.exposed_patches = []
        self.has_painted = True

    def _way_to_anchored(self, point: QPointF) -> QPointF:
        return self.viewportTransform().map(self._anchored * self.square_side) - point

    def _on_cells_changed(self, change: BoardChange) -> None:
        self.item.position = change.after
        self.redraw(change.cells)
        for layer in self.item.layers:
            layer.follow_change(change)

    def _on_board_replaced(self) -> None:
        self._show_new_board()
        for layer in self.item.layers:
            layer.follow_new_board()
        self.replaced.emit()

    def _show_new_board(self) -> None:
        self.item.position, self._of_interest = self.stage.session.position, ()
        self._lay_out()

    def _on_state_changed(self) -> None:
        won = self.stage.session.position.status is Status.WON
        if (self.item.is_paused, self.item.tiles.won) != (self.stage.is_hidden, won):
            self._lay_out()

    def _lay_out(self) -> None:
        ratio, fitting, limits = self.devicePixelRatioF(), self.fitting_side, self.side_limits
        side = int(min(max(fitting, limits.least), limits.most) * ratio)
        scrolls = side > fitting * ratio
        policy = Qt.ScrollBarPolicy.ScrollBarAsNeeded if scrolls else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(policy)
        self.setVerticalScrollBarPolicy(policy)

        game, won = self.stage.session.game, self.item.position.status is Status.WON
        is_record = won and game.header.id == self._record_id and not game.has_ended_again
        tiles, look = self.item.tiles, (self._themes.theme, side, won, is_record)
        if (tiles.theme, tiles.side, tiles.won, tiles.is_record) != look:
            tiles = Tiles(*look)
            self._when_idle.start()
        self.item.is_paused = self.stage.is_hidden
        self.scene().setSceneRect(self.item.resize(tiles, ratio))
        self.viewport().update()
        self.laid_out.emit()

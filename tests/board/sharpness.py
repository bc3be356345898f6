"""Run by test_look.py, because the scale factor is fixed when Qt starts."""

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QImage

from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.position import Face
from minehunter_qt.launch import make_application, make_window
from minehunter_qt.storage.paths import Folders

application = make_application()
level = Level(10, 11, 10)
window = make_window(Folders.of_player(), level)
board, checked = window.board, 0
window.show()
for size in [(501, 483), (522, 510), (543, 537), (600, 503)]:
    window.resize(*size)
    application.processEvents()
    ratio, side = window.devicePixelRatioF(), board.item.tiles.side
    screen = window.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    screen.setDevicePixelRatio(1)
    tile = board.item.tiles[Face.COVERED].toImage().convertToFormat(QImage.Format.Format_RGB32)
    offset = QPointF(board.viewport().mapTo(window, QPoint()))
    near = ((offset + QPointF(board.mapFromScene(0, 0))) * ratio).toPoint()
    ((left, top),) = [
        (x, y)
        for x in range(near.x() - 3, near.x() + 4)
        for y in range(near.y() - 3, near.y() + 4)
        if screen.copy(x, y, side, side) == tile
    ]
    for square in level.squares():
        x, y = left + square.column * side, top + square.row * side
        assert screen.copy(x, y, side, side) == tile, square
        for corner in (QPointF(x, y), QPointF(x + side - 1, y + side - 1)):
            assert board.square_at(corner / ratio - offset) == square
            # Qt picks the widget for a click by the nearest whole point.
            assert window.childAt((corner / ratio).toPoint()) is board.viewport(), square
        checked += 1
print(checked, "squares checked")

from itertools import compress, product

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter

from minehunter_qt.board.proof_lines import draw_groups
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.widgets.theme import LIGHT

NUMBER = Square(1, 1)
AROUND = [Square(*place) for place in product(range(3), repeat=2) if place != NUMBER]


@pytest.mark.parametrize("sign", [Sign.CIRCLED, Sign.BOXED])
@pytest.mark.parametrize("side", [30, 47])
def test_every_group_that_a_number_can_have_is_outlined_whole(qapp, sign, side):
    tiles = Tiles(LIGHT, side)
    for chosen in product([False, True], repeat=len(AROUND)):
        group = list(compress(AROUND, chosen))
        image = QImage(3 * side, 3 * side, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(QColor(0, 0, 0, 0))
        with QPainter(image) as painter:
            draw_groups(painter, tiles, Diagram({NUMBER: sign}, {NUMBER: group}))
        for (row, column), (down, right) in product(AROUND, [(0, 1), (1, 0), (0, -1), (-1, 0)]):
            x, y = column * side + side // 2, row * side + side // 2
            way_out = [image.pixelColor(x + right * step, y + down * step) for step in range(side // 2 - 1)]
            is_edge = (row, column) in group and (row + down, column + right) not in group
            assert any(pixel.alpha() > 200 for pixel in way_out) == is_edge, (group, row, column)


def test_a_tag_looks_the_same_wherever_a_repaint_cuts_it(player):
    player.settings.motion = False
    player.play_board("*1.. 11..")
    square, viewport = Square(1, 1), player.board.viewport()
    diagram = Diagram({square: Sign.CIRCLED}, needs={square: 1}, letters={Square(1, 2): "A"})
    player.annotations.show_advice(Page(Message("", ""), diagram))
    whole, place = viewport.grab().toImage(), player.board.rect_of(square)
    for top in range(place.top(), place.center().y()):
        part = QRect(0, top, viewport.width(), place.height() // 2)
        assert viewport.grab(part).toImage() == whole.copy(part)

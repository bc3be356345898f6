from random import Random

import pytest

from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import EXPERT, Level, Square
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.files import read_given
from minehunter_qt.storage.formats import pttacg

START = Square(3, 17)
LAYOUT = deal(EXPERT, START, Random(1))
CODE = pttacg.encode(LAYOUT, START, 65250)


def test_every_shape_of_board_comes_back_with_its_start():
    sides = (1, 2, 3, 9, 10, 11, 30, 99, 100)
    for level in (Level(rows, columns, 1) for rows in sides for columns in sides if rows * columns > 1):
        start = Square(level.rows - 1, 0)
        layout = deal(level, start, Random(1))
        record = read_given(pttacg.encode(layout, start)).record
        assert (record.layout, record.header.start) == (layout, start)


@pytest.mark.parametrize(
    "text",
    [
        f"Beat this: {CODE}",
        f"`{CODE}`, if you can",
        f"```\r\n{CODE}\r\n```",
        f"{CODE}\ngood luck",
        f"> {CODE[:60]}\n> {CODE[60:]}\n",
        CODE.replace("&", "&amp;"),
    ],
)
def test_a_line_survives_a_chat(text):
    record = read_given(text).record
    assert (record.layout, record.header.start, pttacg.time_in(text)) == (LAYOUT, START, 65250)


def test_a_line_that_lost_its_end_says_so():
    for end in range(len("?b=3016"), len(CODE)):
        with pytest.raises(ExplainedError, match="cut short"):
            read_given(f"Beat this: {CODE[:end]}")

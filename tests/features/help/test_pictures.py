"""The manual's pictures must be true: a flag is a certain mine and a tick a certain safe square."""

import re
from pathlib import Path

import pytest

from minehunter_qt.engine.levels import Square
from tests.solver.positions import covered_squares, layouts_that_fit, position_from

PAGE = (Path(__file__).parents[3] / "resources/help/patterns.md").read_text(encoding="utf-8")
PICTURES = re.findall(r"```board\n(.*?)```", PAGE, re.DOTALL)


def test_the_page_has_pictures():
    assert len(PICTURES) >= 7


@pytest.mark.parametrize("picture", PICTURES, ids=range(len(PICTURES)))
def test_a_pictures_marks_follow_from_its_numbers_alone(picture):
    rows = [line.split() for line in picture.splitlines()]
    position = position_from(" ".join(re.sub("[FS]", ".", "".join(row)) for row in rows), mines=0)
    layouts = layouts_that_fit(position, totals=range(len(covered_squares(position)) + 1))
    assert layouts
    for row, symbols in enumerate(rows):
        for column, symbol in enumerate(symbols):
            if symbol in "FS":
                assert {Square(row, column) in layout for layout in layouts} == {symbol == "F"}

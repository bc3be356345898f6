"""Positions to ask the solver about, and slow but plain answers to check it against."""

import json
from itertools import combinations
from pathlib import Path
from random import Random

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.position import Position, Status
from tests.boards import safe_squares

SAMPLES, HARD = (
    [json.loads(line) for line in (Path(__file__).parents[1] / "samples" / name).read_bytes().splitlines()]
    for name in ("positions.jsonl", "hard-positions.jsonl")
)


def position_from(picture, mines):
    """What a player sees: `.` is covered, `F` a flag, right or wrong, and a digit is open."""
    return Position.from_text(picture.split(), mines)


def scattered(level, clicks, random):
    """A layout, and a position with safe squares opened at random, which is far more tangled than play."""
    layout = Layout(level, frozenset(random.sample(list(level.squares()), level.mines)))
    faces = {square: layout.number(square) for square in random.sample(safe_squares(layout), clicks)}
    return layout, Position(level, Position.covered(level).showing(faces), Status.PLAYING, clicks)


def small_position(seed):
    """Few enough covered squares to try every layout."""
    random = Random(seed)
    rows, columns = random.choice([(1, 9), (9, 1), (2, 7), (7, 2), (3, 5), (4, 4), (4, 5)])
    area = rows * columns
    mines = random.randint(1, area // 3)
    return scattered(Level(rows, columns, mines), random.randint(area // 4, area - mines - 1), random)


def tangled_position():
    return scattered(Level(36, 54, 500), 400, Random(1))


def covered_squares(position):
    return [square for square in position.level.squares() if not position[square].is_open]


def layouts_that_fit(position, clues=None, totals=None):
    """Every set of mines that meets the clues (by default all) and a total (by default the real one)."""
    level = position.level
    if clues is None:
        clues = [square for square in level.squares() if position[square].is_open]
    rules = [(set(level.neighbours(clue)), position[clue]) for clue in clues]
    return [
        set(mines)
        for total in totals or [level.mines]
        for mines in combinations(covered_squares(position), total)
        if all(len(around.intersection(mines)) == number for around, number in rules)
    ]

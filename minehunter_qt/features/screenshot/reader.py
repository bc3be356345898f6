"""Reads the position in a picture of any Minesweeper."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Face
from minehunter_qt.features.screenshot.grid import PictureGrid, find_grids
from minehunter_qt.features.screenshot.looks import groups_in
from minehunter_qt.features.screenshot.meanings import NUMBERS, Faces, Interpreter
from minehunter_qt.features.screenshot.reading import Reading
from minehunter_qt.solver.explain.findings import Findings, findings
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.knowledge import ContradictionError

# By a board's shorter and longer side: the usual levels of Windows, GNOME, Google and this game.
_TOTALS = {(8, 8): 10, (9, 9): 10, (8, 10): 10, (10, 10): 10, (16, 16): 40, (14, 18): 40, (16, 30): 99, (20, 24): 99}
_CONVINCING = 5
_NO_BOARD = Message(
    "Screenshot", "No Minesweeper board with open numbers was found in it. If it has one, crop it closer to that."
)
_LOST = Message("Screenshot", "Its game is lost: the mines are showing.")
_WON = Message("Screenshot", "Its game is won: every safe square is open.")


def read_picture(picture: QImage, cancelled: Cancelled, box: QRect | None = None) -> Reading:
    """Raises ExplainedError for a finished game or for no board. In the player's `box`, any grid will do."""
    best: tuple[float, PictureGrid, Interpreter, Faces, bool] | None = None
    for grid in find_grids(picture, box, cancelled):
        if not (groups := groups_in(picture, grid, cancelled)):
            continue
        interpreter = Interpreter(groups, grid.rows, grid.columns, grid.cut | grid.flush, cancelled)
        faces = interpreter.cheapest()
        if (evidence := interpreter.evidence(faces)) <= 0 and not box:
            continue
        mended = interpreter.mended(faces)
        if best is None or evidence > best[0]:
            best = evidence, grid, interpreter, mended or faces, mended is not None
        if mended and evidence >= _CONVINCING:
            break
    if best is None:
        raise ExplainedError(_NO_BOARD)
    _, grid, interpreter, faces, fits = best
    if interpreter.shows_mines(faces):
        raise ExplainedError(_LOST)
    doubts = frozenset(interpreter.doubted(faces))
    faces = tuple(Face.FLAG if face is Face.MINE else face for face in faces)
    squares = tuple(group.squares for group in interpreter.groups)
    reading = Reading(picture.cacheKey(), grid, squares, faces, doubts, fits, grid.cut | grid.flush)
    reading, found = _with_total(reading, cancelled)
    if found and not (reading.cut or found.safe or found.certain.unknown):
        raise ExplainedError(_WON)
    return reading


def _with_total(reading: Reading, cancelled: Cancelled) -> tuple[Reading, Findings | None]:
    """A standard size is a whole board, even in a picture that ends with it, unless the numbers object."""
    grid = reading.grid
    total = None if grid.cut else _TOTALS.get((min(grid.rows, grid.columns), max(grid.rows, grid.columns)))
    tries = [replace(reading, cut=frozenset(), total=total)] * (total is not None) + [reading]
    for each in tries:
        try:
            return each, findings(each.study, Budget(cancelled), is_quick=True)
        except ContradictionError:
            continue
    return tries[0], None

"""Reads the position in a picture of any Minesweeper."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import dist
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Face
from minehunter_qt.features.screenshot.board import Faces, GroupedBoard
from minehunter_qt.features.screenshot.checks import evidence, shows_mines, with_marks
from minehunter_qt.features.screenshot.finder import find_grids
from minehunter_qt.features.screenshot.groups import grouped
from minehunter_qt.features.screenshot.looks import Look, looks_in
from minehunter_qt.features.screenshot.meanings import Interpreter
from minehunter_qt.features.screenshot.reading import Reading
from minehunter_qt.solver.explain.findings import Findings, findings
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.knowledge import ContradictionError
from minehunter_qt.storage.formats.opened import check_size

# By a board's shorter and longer side: the levels of Windows, GNOME, Google and this game.
_TOTALS = {(8, 8): 10, (9, 9): 10, (10, 10): 10, (16, 16): 40, (16, 30): 99}
_TOTALS |= {(8, 10): 10, (14, 18): 40, (20, 24): 99}
_CONVINCING = 8  # With so much evidence, no other grid is tried.
_NO_BOARD = Message(
    "Screenshot",
    "No Minesweeper board with numbers on it was found. If there is one, crop the picture to it.",
)
_LOST = Message("Screenshot", "Its game is lost: the mines are showing.")
_WON = Message("Screenshot", "Its game is won: every safe square is open.")


class _Candidate(NamedTuple):
    evidence: float
    board: GroupedBoard
    interpreter: Interpreter
    faces: Faces
    fits: bool


def read_picture(picture: QImage, cancelled: Cancelled, box: QRect | None = None) -> Reading:
    """Raises ExplainedError for a finished game or for no board. In the player's `box`, any grid will do."""
    best = max(_candidates(picture, box, cancelled), key=lambda each: each.evidence, default=None)
    if best is None:
        raise ExplainedError(_NO_BOARD)
    check_size(best.board.lines.rows, best.board.lines.columns)
    if best.fits and best.evidence > 0 and shows_mines(best.board, best.faces):
        raise ExplainedError(_LOST)
    reading, found = _with_total(_reading_of(best, picture.cacheKey()), cancelled)
    is_sure = not any(reading.faces[index].is_open for index in reading.doubts)
    if found and is_sure and not (reading.cut or found.safe or found.certain.unknown):
        raise ExplainedError(_WON)
    return reading


def _candidates(picture: QImage, box: QRect | None, cancelled: Cancelled) -> Iterator[_Candidate]:
    for lines in find_grids(picture, box or picture.rect(), cancelled):
        if groups := grouped(
            looks_in(picture, lines, cancelled), Level(lines.rows, lines.columns, 0), cancelled
        ):
            interpreter = Interpreter(board := GroupedBoard(groups, lines, cancelled))
            faces = interpreter.cheapest()
            if (score := evidence(board, faces)) > 0 or box:
                mended = interpreter.mended(faces)
                yield _Candidate(score, board, interpreter, mended or faces, mended is not None)
                if mended and score >= _CONVINCING:
                    return


def _reading_of(found: _Candidate, picture_key: int) -> Reading:
    """Noise splits a group, so those that were read the same, and look nearly so, are joined again."""
    doubted = set(found.interpreter.doubted(found.faces) if found.evidence > 0 else range(len(found.faces)))
    joined: dict[tuple[Face, bool, Look], tuple[Square, ...]] = {}
    for index, face in enumerate(with_marks(found.board, found.faces)):
        (squares, look), kind = (
            found.board.groups[index],
            (face, index in doubted or face is not found.faces[index]),
        )
        key = next(
            (key for key in joined if key[:2] == kind and _is_like(look, key[2], *kind)), (*kind, look)
        )
        joined[key] = joined.get(key, ()) + squares
    faces, lines = tuple(face for face, _, _ in joined), found.board.lines
    doubts = frozenset(index for index, (_, is_doubted, _) in enumerate(joined) if is_doubted)
    return Reading(
        picture_key, lines, tuple(joined.values()), faces, doubts, found.fits, lines.cut | lines.flush
    )


def _is_like(look: Look, other: Look, face: Face, is_doubted: bool) -> bool:
    if look.distance(other) < (1.4 if is_doubted else 2):
        return True
    if look.shape or other.shape:
        return not face.is_open and look.blur_distance(other) < 0.6
    # A grid line that is a pixel astray changes a rim, but seldom as a bevel does.
    return (
        dist(look.ground + look.relief, other.ground + other.relief) < 12
        and abs(look.bevel - other.bevel) < 40
    )


def _with_total(reading: Reading, cancelled: Cancelled) -> tuple[Reading, Findings | None]:
    """A standard size is a whole board, even in a picture that ends with it, unless the numbers object."""
    grid, tries = reading.grid, [reading]
    if not grid.cut and (total := _TOTALS.get((min(grid.rows, grid.columns), max(grid.rows, grid.columns)))):
        tries.insert(0, replace(reading, cut=frozenset(), total=total))
    for each in tries:
        try:
            return each, findings(each.study, Budget(cancelled), is_quick=True)
        except ContradictionError:
            continue
    return tries[0], None

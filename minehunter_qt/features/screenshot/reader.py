"""Reads the position in a picture of any Minesweeper."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import dist
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.levels import FIXED_LEVELS, Level, Square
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
from minehunter_qt.storage.formats.record import SIDES

# By a board's shorter and longer side: this game's levels, and then those of Windows and Google.
_TOTALS = {(level.rows, level.columns): level.mines for level in FIXED_LEVELS}
_TOTALS |= {(9, 9): 10, (8, 10): 10, (14, 18): 40, (20, 24): 99}
_MOST_SQUARES = 15_000  # in all the grids that are tried
_CONVINCING = 8  # With so much evidence, no other grid is tried.
_NO_BOARD = Message(
    "Screenshot",
    "No Minesweeper board with numbers on it was found. If there is one, crop the screenshot to it.",
)
_LOST = Message("Screenshot", "Its game is lost: the mines are showing.")
_WON = Message("Screenshot", "Its game is won: every safe square is open.")


class _Candidate(NamedTuple):
    evidence: float
    board: GroupedBoard
    interpreter: Interpreter
    faces: Faces
    fits: bool


class _Kind(NamedTuple):
    face: Face
    is_doubted: bool
    look: Look

    def is_like(self, other: _Kind) -> bool:
        one, two = self.look, other.look
        if (self.face, self.is_doubted) != (other.face, other.is_doubted):
            return False
        if one.distance(two) < (1.4 if self.is_doubted else 2):
            return True
        if one.shape or two.shape:
            return not self.face.is_open and one.blur_distance(two) < 0.6
        # A grid line that is a pixel astray changes a rim, but seldom as a bevel does.
        return dist(one.ground + one.relief, two.ground + two.relief) < 12 and abs(one.bevel - two.bevel) < 40


def read_picture(picture: QImage, cancelled: Cancelled, box: QRect | None = None) -> Reading:
    """Raises ExplainedError for a finished game or for no board. In the player's `box`, any grid will do."""
    best = max(_candidates(picture, box, cancelled), key=lambda each: each.evidence, default=None)
    if best is None:
        raise ExplainedError(_NO_BOARD)
    if best.fits and best.evidence > 0 and shows_mines(best.board, best.faces):
        raise ExplainedError(_LOST)
    reading, found = _with_total(_reading_of(best, picture.cacheKey()), cancelled)
    is_sure = not any(reading.faces[index].is_open for index in reading.doubts)
    if found and is_sure and not (reading.cut or found.safe or found.certain.unknown):
        raise ExplainedError(_WON)
    return reading


def _candidates(picture: QImage, box: QRect | None, cancelled: Cancelled) -> Iterator[_Candidate]:
    too_large, has_found, squares_left = None, False, _MOST_SQUARES
    for lines in find_grids(picture, box or picture.rect(), cancelled):
        level = Level(lines.rows, lines.columns, 0)
        if max(level.rows, level.columns) > SIDES[-1]:
            too_large = level  # It may be only a wallpaper.
        elif (squares_left := squares_left - level.area) < 0:
            break
        elif groups := grouped(looks_in(picture, lines, cancelled), level, cancelled):
            interpreter = Interpreter(board := GroupedBoard(groups, lines, cancelled))
            faces = interpreter.cheapest()
            if (score := evidence(board, faces)) > 0 or box:
                mended = interpreter.mended(faces)
                yield _Candidate(score, board, interpreter, mended or faces, mended is not None)
                if mended and score >= _CONVINCING:
                    return
                has_found = True
    if too_large and not has_found:
        check_size(too_large.rows, too_large.columns)


def _reading_of(found: _Candidate, picture_key: int) -> Reading:
    """Noise splits a group, so those that were read the same, and look nearly so, are joined again."""
    board, lines = found.board, found.board.lines
    doubted = set(found.interpreter.doubted(found.faces) if found.evidence > 0 else range(len(found.faces)))
    joined: dict[_Kind, tuple[Square, ...]] = {}
    for index, face in enumerate(with_marks(board, found.faces)):
        own = _Kind(face, index in doubted or face is not found.faces[index], board.looks[index])
        kind = next(filter(own.is_like, joined), own)
        joined[kind] = joined.get(kind, ()) + board.groups[index].squares
    groups, faces = tuple(joined.values()), tuple(kind.face for kind in joined)
    doubts = frozenset(index for index, kind in enumerate(joined) if kind.is_doubted)
    return Reading(picture_key, lines, groups, faces, doubts, found.fits, lines.cut | lines.flush)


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

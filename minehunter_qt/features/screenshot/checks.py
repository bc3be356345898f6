"""Looks over a whole reading: whether it is a game at all, whether it is lost, and what its odd marks are."""

from __future__ import annotations

from math import dist

from minehunter_qt.engine.position import Face
from minehunter_qt.features.screenshot.board import NUMBERS, Faces, GroupedBoard
from minehunter_qt.features.screenshot.costs import UNLIKE
from minehunter_qt.features.screenshot.looks import Look

_MARKS = (Face.FLAG, Face.QUESTION, Face.MINE)


def evidence(board: GroupedBoard, faces: Faces) -> float:
    """How much it is like Minesweeper, and unlike a calendar or a sudoku: squares for, less those against."""
    number = next((index for index, face in enumerate(faces) if face in NUMBERS), None)
    if number is None:
        return 0
    cover = _cover(board, faces)
    if cover and Face.BLANK not in faces and board.looks[number].plate_distance(cover) < 0.3:
        return 0  # Nothing tells an open square from a covered one.
    score = -board.oddness(faces) - min(len(faces) - 2, 10) / 4
    for (squares, _), face, gaps in zip(board.groups, faces, board.gaps, strict=True):
        count, nearest = len(squares), min(gaps, key=gaps.__getitem__, default=None)
        if face in NUMBERS[:4]:
            score += count * (1 if gaps[face] < 0.4 else 0.4 if count > 3 else -0.3)
        elif face in NUMBERS or (nearest in NUMBERS and gaps[nearest] < 0.3):
            score -= count
        elif nearest is not None and count < 3 and gaps[nearest] > 0.3:
            score -= count / 2
    return score


def shows_mines(board: GroupedBoard, faces: Faces) -> bool:
    """Some programs draw a mine as a flower, and some a flag as a bomb, so a shape is never enough."""
    grid, seen = board.grid, board.known(faces)
    marks = [index for index, face in enumerate(faces) if face in _MARKS]
    marked = sum(board.masks[index] for index in marks)
    has_all = not seen.numbered & ~grid.at_least(grid.around(marked | board.beyond), seen.numbers)
    # No player could have found these, and mines are scattered where misread squares come in patches.
    unreached = marked & ~grid.touching(seen.numbered | board.beyond)
    crowded = unreached & grid.at_least(grid.around(marked), 6 * unreached)
    if has_all and unreached.bit_count() > 2 + 3 * crowded.bit_count():
        return True
    cover = _cover(board, faces)
    for index in (index for index in marks if faces[index] is Face.MINE):
        squares, look = board.groups[index]
        stands_out = cover is None or dist(look.ground, cover.ground) > 80
        is_blast = len(squares) == 1 and board.gaps[index][Face.MINE] < 0.37 and stands_out
        has_others = any(look.blur_distance(board.looks[other]) > 1.3 for other in marks)
        if is_blast or (has_all and (has_others or cover is None)):
            return True
    return False


def with_marks(board: GroupedBoard, faces: Faces) -> Faces:
    """With a guess at the marks that have no usual form. No answer rests on it.

    A mine in a game in play is a flag, and so is a covered square in another colour. A second kind of flag is
    a question mark. Where no square is plainly covered, the odd ones are.
    """
    found = [Face.FLAG if face is Face.MINE else face for face in faces]
    for index, face in enumerate(tuple(found)):
        look, usual = board.looks[index], board.looks[faces.index(face) if face in faces else index]
        if face is Face.FLAG and Face.COVERED not in faces and board.gaps[index][face] > UNLIKE:
            found[index] = Face.COVERED
        elif face is Face.FLAG and board.gaps[index][face] > 0.35 and look.blur_distance(usual) > 1:
            found[index] = Face.QUESTION
        elif face is Face.COVERED and Face.FLAG not in faces and dist(look.ground, usual.ground) > 150:
            found[index] = Face.FLAG
    return tuple(found)


def _cover(board: GroupedBoard, faces: Faces) -> Look | None:
    return board.looks[faces.index(Face.COVERED)] if Face.COVERED in faces else None

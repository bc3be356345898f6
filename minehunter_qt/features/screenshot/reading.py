"""What was read in a picture, and the position that it makes."""

from __future__ import annotations

from dataclasses import dataclass, replace

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import SYMBOLS, Face
from minehunter_qt.engine.study_position import Edge, StudyPosition
from minehunter_qt.features.screenshot.board import Faces, with_face
from minehunter_qt.features.screenshot.grid import PictureGrid


@dataclass(frozen=True)
class Reading:
    """A face for each group of squares that look alike. A group's first square is its most typical.

    It holds no pixels, since the study keeps it for Undo. `picture_key` is its picture's `cacheKey`.
    """

    picture_key: int
    grid: PictureGrid
    groups: tuple[tuple[Square, ...], ...]
    faces: Faces
    doubts: frozenset[int] = frozenset()  # of the groups
    fits: bool = True  # whether any layout of mines fitted it, as it was read
    cut: frozenset[Edge] = frozenset()
    total: int | None = None  # as its size suggests

    @property
    def study(self) -> StudyPosition:
        symbols = [["."] * self.grid.columns for _ in range(self.grid.rows)]
        for group, face in zip(self.groups, self.faces, strict=True):
            for row, column in group:
                symbols[row][column] = SYMBOLS[as_studied(face)]
        return StudyPosition(tuple(map("".join, symbols)), self.total, self.cut, origin=self)

    @property
    def doubted(self) -> list[Square]:
        return [square for index in self.doubts for square in self.groups[index]]

    def group_at(self, square: Square) -> int:
        return next(index for index, group in enumerate(self.groups) if square in group)


def corrected(study: StudyPosition, index: int, face: Face) -> StudyPosition:
    """With another face for a whole group, which is then beyond doubt. The player's other edits stay."""
    reading, level = study.origin, study.position.level
    assert isinstance(reading, Reading)
    for square in reading.groups[index]:
        if square in level:
            study = study.showing(square, as_studied(face))
    faces = with_face(reading.faces, index, face)
    return replace(study, origin=replace(reading, faces=faces, doubts=reading.doubts - {index}))


def as_studied(face: Face) -> Face:
    """A question mark is only a reminder."""
    return Face.COVERED if face is Face.QUESTION else face

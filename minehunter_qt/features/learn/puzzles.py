"""A lesson that is one puzzle after another. Each is made while the one before it is being solved."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from minehunter_qt.core.job import Job
from minehunter_qt.core.session import Readout, unsaved_game
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, BoardChange, Move, flagged_by, opened_by
from minehunter_qt.engine.position import Face, Position
from minehunter_qt.features.learn.lesson import NEXT, Lesson
from minehunter_qt.solver.explain.diagram import Page
from minehunter_qt.solver.explain.hints import Hint
from minehunter_qt.solver.generate.marking import Correction, puzzle_hint, why_not
from minehunter_qt.solver.generate.picks import Pick
from minehunter_qt.solver.generate.puzzle import Puzzle
from minehunter_qt.solver.logic.budget import Budget

_TASK = Message("Puzzles", "Flag each square that must be a mine, and open each that must be safe.")
_OPEN_ONLY = Message("Puzzles", "Open each square that must be safe. No flags are needed.")
DASHES = Message("Puzzles", "A dash is an open square. You do not need its number.")
_COUNT = Message("Puzzles", "Unmarked, above the board, shows how many mines are left.")
_STEP = Message("Puzzles", "{headline} · {caption}")
NO_PUZZLE = Position.covered(Level(5, 5, 0))


def has_dashes(position: Position) -> bool:
    return any(Face.WITHHELD in row for row in position.rows)


class Puzzles(Lesson):
    """A run of puzzles. A wrong mark is explained and never made, so every mark on the board is right."""

    def __init__(self) -> None:
        super().__init__()
        self.game = unsaved_game(NO_PUZZLE)
        self.puzzle: Puzzle | Pick | None = None
        self.is_unaided = True
        self._position = NO_PUZZLE
        self._correction: Correction | None = None
        self._page = 0  # of the correction
        self._marker = Job(self, holds_frame=True)

    @property
    def position(self) -> Position:
        return self._position

    @property
    def readout(self) -> Readout:
        return super().readout._replace(shows_unmarked=self._total_is_given)

    @property
    def _total_is_given(self) -> bool:
        return isinstance(self.puzzle, Pick) or (self.puzzle is not None and self.puzzle.total is not None)

    @property
    def _needs_flags(self) -> bool:
        return True

    @property
    def is_solved(self) -> bool:
        return self.puzzle is not None and not self._left_to_find

    @property
    def _left_to_find(self) -> int:
        puzzle = self.puzzle
        if isinstance(puzzle, Puzzle):
            wanted = puzzle.safe | puzzle.mined if self._needs_flags else puzzle.safe
            return sum(self._position[at].can_open for at in wanted)
        return int(puzzle is not None and self._position is puzzle.position)

    @property
    def _has_more_pages(self) -> bool:
        return self._correction is not None and self._page + 1 < len(self._correction.pages)

    @property
    def takes_moves(self) -> bool:
        return self.puzzle is not None and not self.is_solved

    @property
    def can_step_back(self) -> bool:
        return self._correction is not None and self._page > 0

    @property
    def explanation(self) -> Page | None:
        return self._correction.pages[self._page] if self._correction else None

    @property
    def headline(self) -> Message:
        if self._correction:
            headline, caption = self._correction.headline, self._correction.pages[self._page].caption
            return _STEP.format(headline=headline, caption=caption) if caption else headline
        if self.is_solved:
            return Message("Puzzles", "Solved")
        return (
            self.puzzle.question
            if isinstance(self.puzzle, Pick)
            else Message("Puzzles", "What is certain here?")
        )

    @property
    def words(self) -> list[Message]:
        if self._correction:
            return [self._correction.pages[self._page].words]
        if self.puzzle is None or self.is_solved:
            return []
        left = Message("Puzzles", "%n square(s) left to find.", "", self._left_to_find)
        return [
            *self._task,
            *[left] * isinstance(self.puzzle, Puzzle),
            *[DASHES] * has_dashes(self._position),
        ]

    @property
    def _task(self) -> list[Message]:
        if isinstance(self.puzzle, Pick):
            return [self.puzzle.task]
        return [_TASK if self._needs_flags else _OPEN_ONLY, *[_COUNT] * self._total_is_given]

    @property
    def button(self) -> Message | None:
        if self._correction:
            return NEXT if self._has_more_pages else Message("Puzzles", "Carry On")
        return Message("Puzzles", "Next Puzzle") if self.is_solved else Message("Puzzles", "Skip", "a puzzle")

    def hint_finder(self) -> Callable[[Budget], Hint] | None:
        if isinstance(puzzle := self.puzzle, Pick):
            return lambda _: puzzle.hint
        return partial(puzzle_hint, puzzle, self._position) if puzzle else None

    def play(self, move: Move) -> None:
        puzzle, position = self.puzzle, self._position
        if move.action is Action.HINT:
            self.is_unaided = False
            if self._correction:
                self._show_correction(None)
        if puzzle is None or move.square is None or not self.takes_moves:
            return
        if isinstance(puzzle, Pick):
            self._pick(puzzle, move)
            return
        as_mine = bool(flagged := flagged_by(position, move))
        squares = flagged or opened_by(position, move)
        if wrong := [
            square for square in squares if square not in (puzzle.mined if as_mine else puzzle.safe)
        ]:
            self._correct(partial(why_not, puzzle, position, wrong[0], as_mine))
        else:
            self._mark(move, squares, as_mine)

    def go_on(self) -> None:
        if self._correction:
            self._show_correction(self._correction if self._has_more_pages else None, self._page + 1)
        else:
            self._next_puzzle()

    def step_back(self) -> None:
        if self.can_step_back:
            self._show_correction(self._correction, self._page - 1)

    def close(self) -> None:
        self._marker.cancel()

    def _next_puzzle(self) -> None:
        raise NotImplementedError

    def _on_solved(self) -> None:
        raise NotImplementedError

    def _show(self, position: Position, puzzle: Puzzle | Pick | None = None) -> None:
        self._marker.cancel()
        self.game, self._position, self.puzzle = unsaved_game(position), position, puzzle
        self._correction, self.is_unaided = None, True
        self.board_replaced.emit()
        self._tell()

    def _pick(self, pick: Pick, move: Move) -> None:
        squares = opened_by(self._position, move)
        if wrong := [square for square in squares if square not in pick.answers]:
            pages = [page._replace(diagram=page.diagram._replace(framed=wrong[0])) for page in pick.hint.why]
            self._correct(lambda _: Correction(pick.when_wrong, pages))
        else:
            self._mark(move, squares, as_mines=False)

    def _mark(self, move: Move, squares: list[Square], as_mines: bool) -> None:
        before = self._position
        if squares:
            rows = before.showing(dict.fromkeys(squares, Face.FLAG if as_mines else Face.WITHHELD))
            self._position = replace(before, rows=rows, flags=before.flags + len(squares) * as_mines)
            self._marker.cancel()
            self._correction = None
        self.cells_changed.emit(BoardChange.between(before, self._position, move))
        if self.is_solved:
            self.puzzle_solved.emit()
            self._on_solved()
        self._tell()

    def _correct(self, find: Callable[[Budget], Correction]) -> None:
        self.is_unaided = False
        self._marker.start(lambda cancelled: find(Budget(cancelled)), self._show_correction)

    def _show_correction(self, correction: Correction | None, page: int = 0) -> None:
        self._correction, self._page = correction, page
        if correction:
            self.interrupted.emit()
        self._tell()

"""A lesson that is one puzzle after another. Each is made while the one before it is being solved."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from minehunter_qt.core.job import Job
from minehunter_qt.core.session import Readout, unsaved_game
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, BoardChange, Move, opened_by
from minehunter_qt.engine.position import Face, Position
from minehunter_qt.features.learn.lesson import Lesson
from minehunter_qt.solver.explain.diagram import Page
from minehunter_qt.solver.explain.hints import Hint
from minehunter_qt.solver.generate.marking import Correction, puzzle_hint, what_was_missed, why_not
from minehunter_qt.solver.generate.puzzle import Puzzle
from minehunter_qt.solver.logic.budget import Budget

_TASK = (
    Message("Puzzles", "Open each certainly safe square, and flag each certain mine."),
    Message("Puzzles", "The puzzle ends by itself when you have them all."),
)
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
        self.puzzle: Puzzle | None = None
        self.is_unaided = True
        self._position = NO_PUZZLE
        self._correction: Correction | None = None
        self._page = 0  # of the correction
        self._maker, self._marker = Job(self), Job(self, holds_frame=True)

    @property
    def position(self) -> Position:
        return self._position

    @property
    def readout(self) -> Readout:
        return super().readout._replace(shows_unmarked=self._total_is_given)

    @property
    def _total_is_given(self) -> bool:
        return self.puzzle is not None and self.puzzle.total is not None

    @property
    def is_solved(self) -> bool:
        puzzle = self.puzzle
        return puzzle is not None and not any(
            self._position[at].can_open for at in puzzle.safe | puzzle.mined
        )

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
        return Message("Puzzles", "Solved") if self.is_solved else Message("Puzzles", "What is certain here?")

    @property
    def words(self) -> list[Message]:
        if self._correction:
            return [self._correction.pages[self._page].words]
        if self.puzzle is None or self.is_solved:
            return []
        return [*_TASK, *[_COUNT] * (self.puzzle.total is not None), *[DASHES] * has_dashes(self._position)]

    @property
    def button(self) -> Message | None:
        if self._correction:
            is_last = self._page + 1 == len(self._correction.pages)
            return Message("Puzzles", "Carry On") if is_last else Message("Puzzles", "Next Step")
        return Message("Puzzles", "Next Puzzle") if self.is_solved else Message("Puzzles", "I'm Done")

    def hint_finder(self) -> Callable[[Budget], Hint] | None:
        return partial(puzzle_hint, self.puzzle, self._position) if self.puzzle else None

    def play(self, move: Move) -> None:
        puzzle, position = self.puzzle, self._position
        if move.action is Action.HINT:
            self.is_unaided = False
            if self._correction:
                self._show_correction(None)
        if puzzle is None or move.square is None or not self.takes_moves:
            return
        as_mine = move.action is Action.FLAG and position[move.square].can_open
        squares = [move.square] if as_mine else opened_by(position, move)
        if wrong := [
            square for square in squares if square not in (puzzle.mined if as_mine else puzzle.safe)
        ]:
            self._correct(partial(why_not, puzzle, position, wrong[0], as_mine))
        else:
            self._mark(move, squares, as_mine)

    def go_on(self) -> None:
        if self._correction:
            has_more = self._page + 1 < len(self._correction.pages)
            self._show_correction(self._correction if has_more else None, self._page + 1)
        elif self.puzzle is None or self.is_solved:
            self._next_puzzle()
        else:
            self._correct(partial(what_was_missed, self.puzzle, self._position))

    def step_back(self) -> None:
        if self.can_step_back:
            self._show_correction(self._correction, self._page - 1)

    def close(self) -> None:
        self._maker.cancel()
        self._marker.cancel()

    def _next_puzzle(self) -> None:
        raise NotImplementedError

    def _on_solved(self) -> None:
        raise NotImplementedError

    def _show(self, position: Position, puzzle: Puzzle | None = None) -> None:
        self._marker.cancel()
        self.game, self._position, self.puzzle = unsaved_game(position), position, puzzle
        self._correction, self.is_unaided = None, True
        self.board_replaced.emit()
        self._tell()

    def _mark(self, move: Move, squares: list[Square], as_mines: bool) -> None:
        before = self._position
        rows = before.showing(dict.fromkeys(squares, Face.FLAG if as_mines else Face.WITHHELD))
        self._position = replace(before, rows=rows, flags=before.flags + as_mines)
        if squares:
            self._marker.cancel()
            self._correction = None
            if self.is_solved:
                self._on_solved()
        self.cells_changed.emit(BoardChange.between(before, self._position, move))
        self._tell()

    def _correct(self, find: Callable[[Budget], Correction]) -> None:
        self.is_unaided = False
        self._marker.start(lambda cancelled: find(Budget(cancelled)), self._show_correction)

    def _show_correction(self, correction: Correction | None, page: int = 0) -> None:
        self._correction, self._page = correction, page
        if correction:
            self.interrupted.emit()
        self._tell()

"""Decides which signs, odds and dimmed numbers the board shows."""

from __future__ import annotations

from PySide6.QtCore import QObject

from minehunter_qt.board.view import BoardView
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, BoardChange
from minehunter_qt.engine.position import Face, Position, Status
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.solver.explain.diagram import Diagram, Sign
from minehunter_qt.solver.logic.glance import Glance
from minehunter_qt.solver.logic.odds import Odds, percent_label

_URGENCY = {Sign.AIM: 0, Sign.POINTER: 0, Sign.CIRCLED: 2, Sign.BOXED: 2, Sign.SHADED: 3}


class Overlay(QObject):
    """Puts the hint, the verdict, the marked square and the odds on the board, and in view."""

    def __init__(self, board: BoardView, analyst: Analyst) -> None:
        super().__init__(board)
        self._board, self._stage, self._analyst = board, board.stage, analyst
        for signal in (self._stage.board_replaced, self._stage.judged):
            signal.connect(self._show_signs)
        self._stage.cells_changed.connect(self._on_cells_changed)
        analyst.advice_changed.connect(self._on_advice)
        analyst.odds_changed.connect(self._show_odds)
        self._dims = False
        board.changing.connect(self._dim_finished)
        self._stage.board_replaced.connect(self._dim_finished)
        board.settings.changed.connect(self._read_preference)
        self._read_preference()

    def _on_advice(self) -> None:
        self._show_signs()
        if hint := self._analyst.hint.value:
            if self._analyst.page is not hint.look:
                self._board.point_at(hint.square)
            self._bring_signs_into_view()  # Asking again finds it again, wherever the player has scrolled to.

    def _on_cells_changed(self, change: BoardChange) -> None:
        board, is_undo = self._board, change.move and change.move.action is Action.UNDO
        blasts = change.before.squares_showing(Face.BLAST) if is_undo else []
        if change.cells and change.after.status is Status.LOST:
            blasts = change.after.squares_showing(Face.BLAST)
        if blasts or (is_undo and not any(map(board.is_in_view, change.cells))):
            board.bring_into_view(blasts or change.cells)
        self._show_signs()
        if board.item.percents:  # A mark decides whether its square has a figure.
            self._show_odds()

    def _show_signs(self) -> None:
        item, diagram = self._board.item, self._diagram()
        if diagram != item.diagram:
            old, item.diagram = item.diagram, diagram
            squares = {*diagram.squares, *old.squares}
            # Lines and tags reach over the corners of other squares.
            numbers = [at for each in (diagram, old) for at in (*each.groups, *each.needs, *each.letters)]
            self._board.redraw(
                [each for square in numbers for each in item.position.level.neighbours(square)]
            )
            self._board.repaint_squares(squares)
            self._bring_signs_into_view()

    def _bring_signs_into_view(self) -> None:
        """If they do not all fit, the move itself comes first, then what is pointed out, then the clues,
        and last the squares around them, which a reason speaks of."""
        item, hint = self._board.item, self._analyst.hint.value
        first = [*item.diagram.letters, *([item.diagram.framed] if item.diagram.framed else [])]
        first += [hint.square] if hint and hint.square in item.signs else []
        if signs := first + sorted(item.signs, key=lambda square: _URGENCY.get(item.signs[square], 1)):
            around = [each for square in signs for each in item.position.level.neighbours(square)]
            self._board.bring_into_view([*item.position.squares_showing(Face.BLAST), *signs, *around])

    def _diagram(self) -> Diagram:
        analyst, session = self._analyst, self._stage.session
        diagram = page.diagram if (page := analyst.page) else Diagram()
        square = session.marked_square
        if square is None or analyst.hint.value or analyst.is_explaining_verdict:
            return diagram
        if square in diagram.signs:  # The proof's own sign must stay.
            return diagram._replace(framed=diagram.framed or square)
        sign = Sign.AIM if session.position[square] is Face.COVERED else Sign.POINTER
        return diagram._replace(signs={**diagram.signs, square: sign})

    def _show_odds(self) -> None:
        odds, item = self._analyst.odds.value, self._board.item
        percents = {
            Square(row, column): percent_label(chance)
            for row, chances in enumerate(odds.grid if odds else [])
            for column, chance in enumerate(chances)
            if chance is not None
        }
        unlabelled = _needing_no_figure(odds, item.position) if odds else frozenset()
        if (percents, unlabelled) != (item.percents, item.unlabelled):
            item.percents, item.unlabelled = percents, unlabelled
            self._board.repaint_all()

    def _read_preference(self) -> None:
        self._dims = self._board.settings.dims_finished
        self._dim_finished()

    def _dim_finished(self) -> None:
        item = self._board.item
        if not (self._dims or item.finished):
            return
        dims = self._dims and not item.position.status.is_over
        old, item.finished = item.finished, Glance(item.position).finished() if dims else frozenset()
        self._board.repaint_squares(
            [square for square in old ^ item.finished if square in item.position.level]
        )


def _needing_no_figure(odds: Odds, position: Position) -> frozenset[Square]:
    """The untouched squares, whose one figure is below the board, and flags that are certainly right."""
    flags = position.squares_showing(Face.FLAG)
    untouched = Glance(position).untouched() if odds.untouched else frozenset()
    return untouched.difference(flags).union(flag for flag in flags if odds.grid[flag.row][flag.column] == 1)

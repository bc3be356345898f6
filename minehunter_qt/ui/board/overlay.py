"""Decides which signs and odds the board shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Face
from minehunter_qt.model.analyst import Analyst
from minehunter_qt.ui.board.signs import Sign
from minehunter_qt.ui.board.view import BoardView

if TYPE_CHECKING:
    from minehunter_qt.solver.review import Verdict

_HINT_SIGNS = {"safe": Sign.SAFE, "mine": Sign.MINE, "wrong-flag": Sign.WRONG_FLAG, "guess": Sign.AIM}


class Overlay(QObject):
    def __init__(self, board: BoardView, analyst: Analyst) -> None:
        super().__init__(board)
        self._board, self._stage, self._analyst = board, board.stage, analyst
        self._stage.board_replaced.connect(self._on_board_replaced)
        self._stage.cells_changed.connect(self._show_signs)
        analyst.advice_changed.connect(self._on_advice)
        analyst.odds_changed.connect(self._show_odds)

    def _on_board_replaced(self) -> None:
        if self._stage.replay:
            self._stage.replay.reviewed.connect(self._show_signs)
        self._show_signs()

    def _on_advice(self) -> None:
        self._show_signs()
        hint = self._analyst.hint
        if hint is not None and not isinstance(hint, Message):
            self._board.point_at(hint.square)

    def _show_signs(self) -> None:
        item, signs = self._board.item, self._signs()
        if signs != item.signs:
            old, item.signs = item.signs, signs
            self._board.repaint_squares([*signs, *old])

    def _signs(self) -> dict[Square, Sign]:
        replay, hint, position = self._stage.replay, self._analyst.hint, self._stage.position
        if replay:
            signs = _signs_of(replay.verdict)
            if replay.step < replay.last_step and (square := replay.timeline.moves[replay.step].square):
                # The square that the next move is made on.
                signs[square] = Sign.AIM if position[square] is Face.COVERED else Sign.POINTER
            return signs
        if hint is not None and not isinstance(hint, Message):
            return dict.fromkeys(hint.clues, Sign.CLUE) | {hint.square: _HINT_SIGNS[hint.kind.value]}
        start = self._stage.header.start
        if start is not None and position.opened == 0 and position[start] is Face.COVERED:
            return {start: Sign.AIM}
        return _signs_of(self._analyst.verdict)

    def _show_odds(self) -> None:
        odds, item = self._analyst.odds, self._board.item
        if odds is None or isinstance(odds, Message):
            item.percents = {}
        else:
            from minehunter_qt.solver.odds import percent_label

            item.percents = {
                Square(row, column): percent_label(chance)
                for row, chances in enumerate(odds.grid)
                for column, chance in enumerate(chances)
                if chance is not None
            }
        self._board.repaint_all()


def _signs_of(verdict: Verdict | Message | None) -> dict[Square, Sign]:
    if verdict is None or isinstance(verdict, Message):
        return {}
    signs = dict.fromkeys(verdict.clues, Sign.CLUE)
    if verdict.safe_square is not None and verdict.kind.value == "needless-risk":
        signs[verdict.safe_square] = Sign.SAFE
    return signs

"""Paints the annotations, and scrolls to what they point out."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from PySide6.QtGui import QPainter, QPixmap

from minehunter_qt.board.canvas import BoardCanvas
from minehunter_qt.board.layer import Layer, within
from minehunter_qt.board.proof_lines import draw_groups, draw_labels
from minehunter_qt.board.signs import fatal_picture, finished_picture, odds_picture, sign_picture
from minehunter_qt.core.annotations import Annotations
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, BoardChange
from minehunter_qt.engine.position import Face, Status
from minehunter_qt.solver.explain.diagram import Sign

_URGENCY = dict.fromkeys((Sign.START, Sign.GUESS, Sign.GOAL, Sign.NEXT_MOVE), 0)
_URGENCY |= {Sign.CIRCLED: 2, Sign.BOXED: 2, Sign.SHADED: 3, Sign.SETTLED_MINE: 4, Sign.SETTLED_SAFE: 4}
# What must show through a sign that covers it.
_MARKS = {Face.FLAG: "flag", Face.WRONG_FLAG: "flag", Face.MINE: "mine"}


class AnnotationLayer(Layer):
    """Signs, proofs, percentages and dimmed numbers."""

    def __init__(self, board: BoardCanvas, annotations: Annotations) -> None:
        super().__init__(board)
        self._board, self._annotations = board, annotations
        annotations.changed.connect(self._redraw)
        annotations.pointed_out.connect(self._bring_signs_into_view)

    def pictures(self, rows: range, columns: range) -> Iterator[tuple[Square, QPixmap]]:
        notes, tiles, position = self._annotations, self._board.item.tiles, self._board.item.position
        if notes.finished:
            for square in within(notes.finished, rows, columns):
                yield square, finished_picture(tiles, position[square])
        if notes.percents:
            for square in within(notes.percents, rows, columns):
                if square not in notes.unlabelled:
                    yield square, odds_picture(tiles, notes.percents[square], position[square])

    def paint(self, painter: QPainter) -> None:
        tiles, diagram = self._board.item.tiles, self._annotations.diagram
        # On the move that lost, the blast says that it is a mine.
        signed = [at for at, sign in diagram.signs.items() if (at, sign) != (diagram.fatal, Sign.MINE)]
        for square in signed:
            self._paint_sign(painter, square)
        for square, risk in diagram.risks.items():
            if (face := self._board.item.position[square]) is not Face.BLAST:
                picture = odds_picture(tiles, risk, Face.FLAG if face is Face.FLAG else Face.COVERED)
                painter.drawPixmap(square.column * tiles.side, square.row * tiles.side, picture)
        if diagram.groups or diagram.letters or diagram.frames:
            self._board.item.clip_to_grid(painter)
            draw_groups(painter, tiles, diagram)
            for square, sign in diagram.signs.items():
                if sign is Sign.WRONG_FLAG:  # With an outline across it too, it could not be made out.
                    self._paint_sign(painter, square)
            draw_labels(painter, tiles, diagram)
        if fatal := diagram.fatal:
            is_marked = fatal in {*signed, *diagram.risks, *self._annotations.percents}
            picture = fatal_picture(tiles, self._board.item.position[fatal] is Face.COVERED and not is_marked)
            painter.drawPixmap(fatal.column * tiles.side, fatal.row * tiles.side, picture)

    def follow_change(self, change: BoardChange) -> None:
        board = self._board
        if change.move and change.move.action is Action.UNDO:
            blasts = change.before.squares_showing(Face.BLAST)
            if blasts or not any(map(board.is_in_view, change.cells)):
                board.bring_into_view(blasts or change.cells)
        elif change.cells and change.after.status is Status.LOST:
            board.bring_into_view(self._squares_of_interest())

    def follow_new_board(self) -> None:
        self._annotations.start_afresh()  # They may not have heard yet.
        self._bring_signs_into_view()

    def _paint_sign(self, painter: QPainter, square: Square) -> None:
        if sign := self._annotations.sign_on(square):
            tiles, face = self._board.item.tiles, self._board.item.position[square]
            picture = sign_picture(tiles, sign, _MARKS.get(face))
            painter.drawPixmap(square.column * tiles.side, square.row * tiles.side, picture)

    def _redraw(self, squares: Collection[Square] | None) -> None:
        if squares is None:
            self._board.viewport().update()
        else:
            self._board.redraw(squares)

    def _bring_signs_into_view(self) -> None:
        if self._annotations.diagram.squares:
            self._board.bring_into_view(self._squares_of_interest())

    def _squares_of_interest(self) -> list[Square]:
        """The squares to bring into view, by urgency: a blast, the move, the answer, clues, neighbours."""
        diagram, answer = self._annotations.diagram, self._annotations.answer
        signs = [*diagram.letters, *diagram.frames]
        signs += [answer] if answer and answer in diagram.signs else []
        signs += sorted(diagram.signs, key=lambda square: _URGENCY.get(diagram.signs[square], 1))
        position = self._board.stage.session.position
        around = [each for square in signs for each in position.level.neighbours(square)]
        return [*position.squares_showing(Face.BLAST), *signs, *around]

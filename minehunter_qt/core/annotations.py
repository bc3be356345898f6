"""What the board shows besides its position. The board paints it, and a screen reader tells it."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal

from minehunter_qt.core.settings import Settings
from minehunter_qt.core.stage import Stage
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Face, Position
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.logic.glance import Glance
from minehunter_qt.solver.logic.odds import Odds, percent_label


class Annotations(QObject):
    """A diagram, percentages and dimmed numbers, for the session on the stage.

    The diagram is the session's own explanation and target, unless advice has taken their place.
    """

    changed = Signal(object)  # the squares that look different, or None for all
    pointed_out = Signal()  # The diagram should come into view.

    def __init__(self, stage: Stage, settings: Settings) -> None:
        super().__init__(stage)
        self._stage, self._settings = stage, settings
        self.diagram = Diagram()
        self.answer: Square | None = None  # the square that the advice is about
        self.percents: Mapping[Square, int] = {}
        self.unlabelled: frozenset[Square] = frozenset()  # whose percentage is spoken, but not drawn
        self.finished: frozenset[Square] = frozenset()  # numbers with nothing left to open or flag
        self._advice: Page | None = None
        self._dims = settings.dims_finished
        stage.board_replaced.connect(self.start_afresh)
        stage.cells_changed.connect(self._follow_session)
        stage.explanation_changed.connect(self._find_diagram)
        settings.changed.connect(self._read_preference)

    @property
    def signs(self) -> Mapping[Square, Sign]:
        return self.diagram.signs

    def sign_on(self, square: Square) -> Sign | None:
        """The sign to show there. None may hide that a mine has exploded, unless it is only pretend."""
        position = self._stage.session.position
        sign = self.signs.get(square) if square in position.level else None
        return None if sign in (Sign.MINE, Sign.SHADED) and position[square] is Face.BLAST else sign

    def show_advice(self, page: Page | None, answer: Square | None = None) -> None:
        self._advice, self.answer = page, answer
        self._find_diagram()
        if answer:  # Asking again finds it again, wherever the player has scrolled to.
            self.pointed_out.emit()

    def show_odds(self, odds: Odds | None) -> None:
        percents = {
            Square(row, column): percent_label(chance)
            for row, chances in enumerate(odds.grid if odds else [])
            for column, chance in enumerate(chances)
            if chance is not None
        }
        unlabelled = _unlabelled(odds, self._stage.session.position) if odds else frozenset()
        if (percents, unlabelled) != (self.percents, self.unlabelled):
            self.percents, self.unlabelled = percents, unlabelled
            self.changed.emit(None)

    def start_afresh(self) -> None:
        """Drop what was about the last board."""
        self._advice = self.answer = None
        self.show_odds(None)
        self._follow_session()

    def _follow_session(self) -> None:
        self._find_diagram()
        self._find_finished()

    def _find_diagram(self) -> None:
        diagram = self._advice.diagram if self._advice else self._own_diagram()
        if diagram != self.diagram:
            old, self.diagram = self.diagram, diagram
            # Lines and tags reach over the corners of other squares.
            numbers = [at for each in (diagram, old) for at in (*each.groups, *each.needs, *each.letters)]
            around = map(self._stage.session.position.level.neighbours, numbers)
            self.changed.emit({*diagram.squares, *old.squares}.union(*around))
            self.pointed_out.emit()

    def _own_diagram(self) -> Diagram:
        session = self._stage.session
        explanation, square = session.explanation, session.target
        page = explanation if explanation is None or isinstance(explanation, Page) else explanation.pages[0]
        diagram = page.diagram if page else Diagram()
        if square is None:
            return diagram
        if session.target_loses:
            return diagram._replace(fatal=square)
        if square in diagram.signs or square in diagram.risks:  # The proof's own sign must stay.
            return diagram._replace(framed=diagram.framed or square)
        sign = Sign.START if square == session.game.due_start else Sign.NEXT_MOVE
        return diagram._replace(signs={**diagram.signs, square: sign})

    def _read_preference(self) -> None:
        self._dims = self._settings.dims_finished
        self._find_finished()

    def _find_finished(self) -> None:
        position, old = self._stage.session.position, self.finished
        dims = self._dims and not position.status.is_over
        self.finished = Glance(position).finished() if dims else frozenset()
        if self.finished != old:
            self.changed.emit(self.finished ^ old)


def _unlabelled(odds: Odds, position: Position) -> frozenset[Square]:
    """The untouched squares, whose one percentage is below the board, and flags that are certainly right."""
    flags = position.squares_showing(Face.FLAG)
    untouched = Glance(position).untouched() if odds.untouched else frozenset()
    return untouched.difference(flags).union(flag for flag in flags if odds.grid[flag.row][flag.column] == 1)

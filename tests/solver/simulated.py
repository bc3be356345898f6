"""Simulated players, who always take the lowest rung, and may have one planted weakness."""

from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random

from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import EXPERT, Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.solver.explain.proof import simplest_proof
from minehunter_qt.solver.explain.way import decided_by
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import census
from minehunter_qt.solver.logic.guess import best_guess
from minehunter_qt.solver.logic.knowledge import Knowledge, flags_of
from tests.boards import header_for


@dataclass(frozen=True)
class Simulated:
    """`slow` and `wrong` name a skill. `noise` is the deviation of the logarithm of each move's time."""

    slow: str = ""
    wrong: str = ""
    flags: bool = True
    pace_ms: int = 300
    pattern_ms: int = 500
    slow_ms: int = 4000
    noise: float = 0.3
    is_hinted: bool = False  # at whatever is slow

    def games(self, count, seed=1, level=EXPERT):
        """The earliest first, an hour apart."""
        random = Random(seed)
        return [_Play(self, level, random).record(f"{seed}-{number}", number) for number in range(count)]


class _Play:
    def __init__(self, player, level, random):
        self._player, self._random, self._time_ms = player, random, 0
        self._last = Square(level.rows // 2, level.columns // 2)
        self._game = Game(Record(header_for(level), deal(level, self._last, random)))
        self._game.play(Move(Action.OPEN, self._last))
        self._time_ms = 1000  # A risk before then is excused.
        self._mines = self._safe = 0

    def record(self, game_id, number):
        while not self._game.status.is_over:
            self._take_turn()
        record = self._game.record(self._time_ms)
        date = record.header.date + timedelta(hours=number)
        return replace(record, header=replace(record.header, id=game_id, date=date))

    def _take_turn(self):
        known = Knowledge.of(self._game.position).given(mines=self._mines, safe=self._safe).settled(Budget())
        grid, player, self._mines, self._safe = known.grid, self._player, known.mines, known.safe
        unflagged = known.mines * player.flags & ~flags_of(self._game.position)
        if easy := grid.squares(known.safe | unflagged):
            square = min(easy, key=self._last.distance)
            if player.slow == "clicks" and self._random.random() < 0.4:
                self._play(Action.EXAMINE, self._game.first_opened, player.pace_ms)
            is_searching = player.slow == "searching" and square.distance(self._last) > 2
            time_ms = player.slow_ms / 2 if is_searching else player.pace_ms
            self._play(Action.FLAG if square in self._game.layout.mines else Action.OPEN, square, time_ms)
        elif (certain := (counted := census(known, Budget())).certain()).unknown != known.unknown:
            self._deduce(known, certain, counted)
        else:
            risks = counted.chances()
            place = max(risks, key=risks.get) if self._errs("guessing") else best_guess(counted, Budget())
            self._play(Action.OPEN, grid.square(place), self._thinking_ms("guessing"))

    def _deduce(self, known, certain, counted):
        grid, player = known.grid, self._player
        targets = known.unknown ^ certain.unknown
        proof = simplest_proof(known, certain, targets, Budget(), grid.place(self._last))
        skill, after = proof.technique.value, known.learning(decided_by(proof), certain)
        self._mines, self._safe = after.mines, after.safe
        if self._errs(skill):
            near = grid.squares(grid.touching(grid.mask_of(proof.clues)) & certain.unknown) or [proof.square]
            self._play(Action.OPEN, proof.square if proof.is_mine else near[0], player.pattern_ms)
            return
        if player.is_hinted and skill == player.slow:
            self._game.play(Move(Action.HINT, None, self._time_ms))
        if player.flags or not proof.is_mine:
            self._play(Action.FLAG if proof.is_mine else Action.OPEN, proof.square, self._thinking_ms(skill))
        else:
            self._time_ms += self._thinking_ms(skill) - player.pace_ms

    def _errs(self, skill):
        return skill == self._player.wrong and self._random.random() < 0.5

    def _thinking_ms(self, skill):
        return self._player.slow_ms if skill == self._player.slow else self._player.pattern_ms

    def _play(self, action, square, typical_ms):
        self._time_ms += round(typical_ms * self._random.lognormvariate(0, self._player.noise))
        self._game.play(Move(action, square, self._time_ms))
        if action is not Action.EXAMINE:
            self._last = square

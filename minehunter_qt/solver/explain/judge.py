"""Judges a move by what the player could see before it, and never by its luck."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from math import dist

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, Move, opened_by
from minehunter_qt.engine.position import Position
from minehunter_qt.solver.explain import verdict_pages as words
from minehunter_qt.solver.explain.diagram import Explanation
from minehunter_qt.solver.explain.verdict import EARLY_GUESS, FIFTY_FIFTY, Verdict, VerdictKind
from minehunter_qt.solver.explain.way import Way, easiest_way
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import Census, census, ratio
from minehunter_qt.solver.logic.endgame import Endgame
from minehunter_qt.solver.logic.grid import NEAR, only
from minehunter_qt.solver.logic.guess import best_guess, sound_guess
from minehunter_qt.solver.logic.knowledge import ContradictionError, Knowledge, flags_of
from minehunter_qt.solver.logic.sealed import sealed_group
from minehunter_qt.solver.logic.survey import surveys

# A guess within five points of the safest is as good. The rest allows for the rounding of a difference.
_AS_GOOD = 0.05 + 1e-12


def judge(
    position: Position, move: Move, budget: Budget, hit: Collection[Square] = (), *, is_opening: bool = False
) -> Verdict | None:
    """The verdict on a move, or None if it opens nothing. Raises TooComplexError.

    `hit` has the mines that it opened, which only choose the square to speak of. `is_opening` excuses a risk.
    """
    opened = [] if position.status.is_over else opened_by(position, move)
    if not opened:
        return None
    if not position.opened:  # The first square is safe, unless the board shows that it was not dealt for it.
        risk = position.level.mines / position.level.area if hit else 0.0
        pages = words.first_click(bool(hit)).pages
        return Verdict(pages, kind=VerdictKind.OPENING, square=opened[0], risk=risk, least_risk=risk)
    seen = Knowledge.of(position)
    chosen = seen.grid.mask_of(opened)
    if chosen & ~seen.settled(budget).safe:
        for certain, counted in surveys(seen, budget):
            if not chosen & ~certain.safe:
                break
            if counted or chosen & certain.mines:
                risky = _RiskyMove(position, move, hit, certain, counted, budget)
                return risky.verdict(is_opening)
    return Verdict(words.SAFE.pages, kind=VerdictKind.SAFE, square=opened[0])


class _RiskyMove:
    """A move that was not certain to be safe. Only one on a certain mine can do without the census."""

    def __init__(
        self,
        position: Position,
        move: Move,
        hit: Collection[Square],
        certain: Knowledge,
        counted: Census | None,
        budget: Budget,
    ) -> None:
        self._certain, self._counted, self._budget, self._grid = certain, counted, budget, certain.grid
        self._flags = flags_of(position)
        self._opened = opened_by(position, move)
        # `blame` tells of an Examine that lost.
        self._examined = move.square if move.action is Action.EXAMINE and not hit else None
        self._granted = Knowledge.of(position).given(mines=certain.mines & self._flags)
        self._risked = risked = self._grid.mask_of(self._opened) & ~certain.safe
        self._risk = 1.0 if risked & certain.mines or not counted else _risk_of(risked, counted, budget)
        places = self._grid.places(risked & certain.mines or risked & self._grid.mask_of(hit) or risked)
        self._place = max(places, key=counted.chance) if counted else places[0]
        self._square = self._grid.square(self._place)

    def verdict(self, is_opening: bool) -> Verdict:
        counted = self._counted
        if self._risk == 1 or counted is None:
            return self._certain_mine()
        if is_opening:
            return self._verdict(VerdictKind.OPENING, words.fishing(self._risk))
        if group := sealed_group(counted, self._grid.places(self._risked), self._budget):
            return self._in_sealed_group(group, counted)
        if self._certain.safe:
            return self._needless_risk()
        least = counted.lowest_risk()
        if self._risk - least > _AS_GOOD:
            hinted = best_guess(counted, self._budget)
            if self._risk > counted.chance(hinted):
                return self._poor_guess(counted, hinted)
        return self._verdict(VerdictKind.GOOD_GUESS, words.good_guess(self._risk, least))

    def _verdict(
        self, kind: VerdictKind, told: Explanation, better: int | None = None, way: Way = ()
    ) -> Verdict:
        least = self._counted.lowest_risk() if self._counted else 0.0 if self._certain.safe else None
        if self._examined and self._counted:
            doubts = self._grid.touching(self._grid.mask_of([self._examined])) & self._certain.unknown
            chances = {self._grid.square(at): self._counted.chance(at) for at in self._grid.places(doubts)}
            told = words.after_examine(told, chances)
        return Verdict(
            told.pages,
            told.title,
            kind=kind,
            square=self._square,
            risk=self._risk,
            least_risk=least,
            better=None if better is None else self._grid.square(better),
            way=way,
        )

    def _certain_mine(self) -> Verdict:
        certain, budget, better = self._certain, self._budget, None
        if certain.safe:
            better = self._way_to_safety()[-1].place
        elif self._counted and certain.unknown:
            better = best_guess(self._counted, budget)
        if not certain.mines & only(self._place):  # An Examine, of whose squares one or another is a mine.
            return self._verdict(VerdictKind.CERTAIN_MINE, words.IMPOSSIBLE_FLAGS, better)
        way = easiest_way(self._granted, certain, only(self._place), budget)
        return self._verdict(VerdictKind.CERTAIN_MINE, words.certain_mine(way, self._flags), better, way)

    def _needless_risk(self) -> Verdict:
        way, pocket, name = self._way_to_safety(), self._pocket(), None
        if pocket & self._certain.safe:
            told = words.needless_risk(way, self._flags, words.Choice(self._square, self._risk), self._opened)
        else:
            told, name = (
                words.early_guess(way, self._flags, self._risk, self._grid.squares(pocket)),
                EARLY_GUESS,
            )
        return replace(self._verdict(VerdictKind.NEEDLESS_RISK, told, way[-1].place, way), nickname=name)

    def _pocket(self) -> int:
        """The covered squares that the move's is linked to, by touch or through a number."""
        grid, certain, pocket, last = self._grid, self._certain, only(self._place), 0
        while pocket != last:
            beside = grid.touching(pocket)
            linked = beside | grid.touching(beside & certain.numbered)
            pocket, last = linked & certain.covered & ~certain.mines, pocket
        return pocket

    def _way_to_safety(self) -> Way:
        """To the safe square that was easiest to find: among those near the move, or else the nearest."""
        safe, reach = self._certain.safe, NEAR
        while not (targets := safe & self._grid.within(self._place, reach)):
            reach += 1
        return easiest_way(self._granted, self._certain, targets, self._budget, self._place)

    def _in_sealed_group(self, group: Endgame, counted: Census) -> Verdict:
        budget, ways = self._budget, len(group.layouts)
        wins, (most, _) = group.wins_after(self._grid.places(self._risked), budget), group.best(budget)
        if wins == most:
            told = words.unavoidable(group, self._place, self._certain, self._flags, self._risk)
            return replace(
                self._verdict(VerdictKind.UNAVOIDABLE, told), nickname=FIFTY_FIFTY if ways == 2 else None
            )
        better = next(
            place
            for place in sorted(group.places, key=lambda place: (counted.chance(place), self._away(place)))
            if group.wins_after([place], budget) == most
        )
        mine = words.Choice(self._square, self._risk, wins / ways)
        best = words.Choice(self._grid.square(better), counted.chance(better), most / ways)
        return self._verdict(
            VerdictKind.POOR_GUESS, words.poor_start(group, self._certain, mine, best), better
        )

    def _poor_guess(self, counted: Census, hinted: int) -> Verdict:
        sound = (
            at for at in self._clearly_safer(counted, hinted) if sound_guess(counted, at, self._budget) == at
        )
        better = next(sound, hinted)
        best = words.Choice(self._grid.square(better), counted.chance(better))
        told = words.poor_guess(words.Choice(self._square, self._risk), best)
        return self._verdict(VerdictKind.POOR_GUESS, told, better)

    def _clearly_safer(self, counted: Census, hinted: int) -> Iterator[int]:
        """The good guesses that beat the move by a margin: those near it, then the hint's, then the rest."""
        least, near = counted.lowest_risk(), self._grid.within(self._place, NEAR)
        ranked = sorted(
            (not near & only(place), place != hinted, chance, self._away(place), place)
            for place, chance in counted.chances().items()
            if chance - least <= _AS_GOOD < self._risk - chance
        )
        return (place for *_, place in ranked)

    def _away(self, place: int) -> float:
        return dist(self._grid.square(place), self._square)


def _risk_of(risked: int, counted: Census, budget: Budget) -> float:
    """The chance of a mine in any of those squares."""
    places = counted.known.grid.places(risked)
    if len(places) == 1:
        return counted.chance(places[0])
    try:
        survivable = census(counted.known.given(safe=risked), budget).layouts
    except ContradictionError:
        survivable = 0
    return ratio(counted.layouts - survivable, counted.layouts)

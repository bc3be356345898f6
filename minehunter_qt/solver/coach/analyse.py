"""Goes through one game, and gives each move's time and each mistake to the skill that it belongs to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from statistics import median, quantiles
from typing import NamedTuple

from minehunter_qt.engine.analysis import Analysis, Encounter, Outcome, Routine
from minehunter_qt.engine.cancelling import Cancelled, never
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.moves import Action
from minehunter_qt.engine.speed_figures import Waste, wasted_clicks
from minehunter_qt.engine.timeline import Timeline, Wait
from minehunter_qt.solver.explain.pauses import Cause, cause_of
from minehunter_qt.solver.explain.review import is_in_opening, judge_step
from minehunter_qt.solver.explain.thoughts import Thought, thoughts
from minehunter_qt.solver.explain.verdict import Verdict, VerdictKind
from minehunter_qt.solver.explain.way import hardest_step
from minehunter_qt.solver.logic.budget import Budget, TooComplexError
from minehunter_qt.solver.logic.grid import NEAR
from minehunter_qt.solver.logic.skills import Habit
from minehunter_qt.solver.logic.techniques import Technique

# Raise it with any change that gives a game another analysis. The history then analyses its games again.
VERSION = 1

# A wait is a pause from this many times the game's pace: the more, the less even the player's rhythm.
_PAUSE_FROM, _ALWAYS_A_PAUSE = 2.5, 5.0
# A wait that passes both of these is a telephone call.
_AWAY_MS, _AWAY_PACES = 20_000, 30
_FEW_MOVES = 3


class _Turn(NamedTuple):
    """A move that is evidence, the wait before it, and the wasted clicks in that wait, with their gaps."""

    wait: Wait
    thought: Thought
    verdict: Verdict | None
    wasted: list[tuple[int, int]]

    @property
    def is_routine(self) -> bool:
        return not (self.verdict or self.thought.way)


def analyse(record: Record, cancelled: Cancelled = never) -> Analysis | None:
    """What a game shows up to its first ending, or None if nothing. Raises TooComplexError."""
    if replace(record, moves=()).is_assisted:  # as a retried board is, from its start
        return None
    timeline = Timeline(record, cancelled)
    turns = list(_turns(timeline, cancelled))
    return _Analyser(timeline, turns, cancelled).analysis() if turns else None


def _unaided_moves(timeline: Timeline) -> int:
    """How many moves come before the first ending, the odds or an Undo, after which too much is known."""
    aided = (step for step, move in enumerate(timeline.moves) if move.action in (Action.ODDS, Action.UNDO))
    ending = timeline.game.ending
    return min(next(aided, len(timeline.moves)), ending.move_count if ending else len(timeline.moves))


def _turns(timeline: Timeline, cancelled: Cancelled) -> Iterator[_Turn]:
    steps, positions = range(_unaided_moves(timeline)), timeline.positions
    thought_at = dict(thoughts(timeline, steps, cancelled))
    wasted_at = {at for why, each in wasted_clicks(timeline).items() if why is not Waste.MINE for at in each}
    since_ms, is_hinted, wasted = 0, False, list[tuple[int, int]]()
    for step in steps:
        move, thought = timeline.moves[step], thought_at.get(step)
        opens = move.action not in (Action.FLAG, Action.FLAG_AROUND)
        is_hinted |= move.action is Action.HINT
        if not positions[step].opened:
            since_ms = move.time_ms
        elif step in wasted_at:
            wasted.append((step, move.time_ms - timeline.time_ms_at(step)))
        elif thought is None:
            if move.square is not None:
                raise TooComplexError
        elif opens or not thought.is_guess:  # A flag that is a guess is judged when an Examine trusts it.
            is_fishing = thought.is_guess and is_in_opening(timeline.game, move)
            verdict = _risky_verdict(timeline, step, cancelled) if thought.is_guess else None
            if not (is_hinted or (is_fishing and verdict and not verdict.is_mistake)):
                yield _Turn(Wait(since_ms, max(move.time_ms - since_ms, 0), step), thought, verdict, wasted)
            since_ms, is_hinted, wasted = move.time_ms, is_hinted and not opens, []


def _risky_verdict(timeline: Timeline, step: int, cancelled: Cancelled) -> Verdict:
    if not isinstance(verdict := judge_step(timeline, step, cancelled), Verdict):
        raise TooComplexError
    return verdict


class _Analyser:
    def __init__(self, timeline: Timeline, turns: list[_Turn], cancelled: Cancelled) -> None:
        self._timeline, self._turns, self._cancelled = timeline, turns, cancelled
        self._routine = [turn for turn in turns if turn.is_routine]
        clean = [turn for turn in self._routine if not turn.wasted] or self._routine
        self._pace = _typical([turn.wait.length_ms for turn in clean])
        self._away_ms = max(_AWAY_MS, _AWAY_PACES * self._pace)

    def analysis(self) -> Analysis:
        routine = dict(self._one_number_techniques())
        times = defaultdict[Technique, list[int]](list)
        for turn in self._routine:
            times[routine[turn.wait.step]].append(self._thinking_ms(turn))
        routines = tuple(Routine(skill.value, len(each), _typical(each)) for skill, each in times.items())
        pause_ms = {skill: _shortest_pause(each, self._pace) for skill, each in times.items()}

        encounters, played_ms, walk_ms = list[Encounter](), 0, self._walk_ms()
        for turn in self._turns:
            step, time_ms = turn.wait.step, self._thinking_ms(turn)
            played_ms += time_ms + self._wasted_ms(turn)
            for click, _ in turn.wasted:
                share_ms = self._wasted_ms(turn) // len(turn.wasted)
                encounters.append(Encounter(Habit.CLICKS.value, click, share_ms, Outcome.WASTED))
            if verdict := turn.verdict:
                stake_ms = round(verdict.risk * played_ms) * verdict.is_mistake
                encounters.append(Encounter(verdict.skill.value, step, time_ms, _outcome(verdict), stake_ms))
            elif way := turn.thought.way:
                encounters.append(Encounter(hardest_step(way).technique.value, step, time_ms))
            elif time_ms > pause_ms[routine[step]]:
                encounters.append(self._pause(turn, time_ms, walk_ms))
        return Analysis(played_ms, self._pace, routines, tuple(encounters))

    def _wasted_ms(self, turn: _Turn) -> int:
        """A wasted click takes no longer than a useful one, and one made on the way delays nothing."""
        late_ms = max(turn.wait.length_ms - self._pace, 0)
        return min(sum(min(gap_ms, self._pace) for _, gap_ms in turn.wasted), late_ms)

    def _thinking_ms(self, turn: _Turn) -> int:
        time_ms = turn.wait.length_ms - self._wasted_ms(turn)
        return self._pace if time_ms > self._away_ms else max(time_ms, 0)

    def _one_number_techniques(self) -> Iterator[tuple[int, Technique]]:
        """That of each routine move, by its step. One that leans on a new mine has found it, flag or none."""
        used = 0
        for turn in self._routine:
            known, played = turn.thought.known, turn.thought.played
            grid = known.grid
            if played & known.mines:
                found = played
            elif played & ~grid.touching(known.numbered & grid.at_least(grid.around(used), known.numbers)):
                found = known.mines & grid.touching(grid.touching(played) & known.numbered) & ~used
            else:
                found = 0
            used |= found
            yield turn.wait.step, Technique.ALL_MINES if found else Technique.ALL_SAFE

    def _walk_ms(self) -> int:
        """How long this player takes to go on to another place, when nothing hard is left at the last."""
        moves = self._timeline.moves
        times = [
            self._thinking_ms(turn)
            for turn in self._routine
            if (last := moves[turn.wait.step - 1].square)
            and last.distance(turn.thought.square) > NEAR
            and turn.thought.is_plain_at(last)
        ]
        return _typical(times) if len(times) >= _FEW_MOVES else 0

    def _pause(self, turn: _Turn, time_ms: int, walk_ms: int) -> Encounter:
        """A pause before an easy move. What was left behind is blamed only for more than the usual walk."""
        step = turn.wait.step
        found = cause_of(self._timeline, turn.wait, turn.thought, Budget(self._cancelled))
        if found.cause is Cause.SEARCHING:
            return Encounter(Habit.SEARCHING.value, step, time_ms, Outcome.PAUSED)
        if time_ms < 2 * walk_ms:  # It is no moment to show, since its replay would name what was left.
            return Encounter(Habit.SEARCHING.value, step, time_ms)
        skill = hardest_step(found.way).technique if found.way else Habit.GUESSING
        return Encounter(skill.value, step, time_ms, Outcome.PAUSED)


def _typical(times_ms: list[int]) -> int:
    return round(median(times_ms)) if times_ms else 0


def _shortest_pause(times_ms: list[int], pace_ms: int) -> float:
    """The rhythm is read from the quicker moves, which no pause can sway."""
    quick, typical, _ = quantiles(times_ms) if len(times_ms) > _FEW_MOVES else (0, pace_ms, 0)
    unevenness = (typical / quick) ** 4 if quick > 0 else _ALWAYS_A_PAUSE
    return max(typical, pace_ms) * min(max(unevenness, _PAUSE_FROM), _ALWAYS_A_PAUSE)


def _outcome(verdict: Verdict) -> Outcome:
    if verdict.kind is VerdictKind.CERTAIN_MINE:
        return Outcome.MINE
    return Outcome.RISKED if verdict.is_mistake else Outcome.DONE

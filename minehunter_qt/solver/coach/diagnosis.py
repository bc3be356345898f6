"""What a player's last games say of each skill: what it costs them, and whether it is weak."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median, median_low
from typing import NamedTuple

from minehunter_qt.engine.analysis import Analysis, Encounter, Outcome
from minehunter_qt.engine.cancelling import Cancelled, never, stop_if
from minehunter_qt.engine.messages import Message
from minehunter_qt.solver.coach.trend import Trend, trend_of
from minehunter_qt.solver.logic.skills import ONE_NUMBER, SKILLS, TIME_WASTERS, Habit, Skill
from minehunter_qt.solver.logic.techniques import Technique

MOST_GAMES, FEWEST_GAMES = 100, 5

_ENOUGH_MEETINGS = 8
_ENOUGH_MISTAKES = 3
_SLOW, _OFTEN_WRONG = 2, 1 / 5
_SHARE_OF_A_GAME = 1 / 10
_SHARE_FOR_PAUSES = 1 / 30
_MASTERED_MEETINGS, _SELDOM_WRONG = 30, 1 / 30
_MOST_MOMENTS, _MOMENTS_A_GAME = 6, 2


class Moment(NamedTuple):
    """An encounter, and the place of its game among those that were diagnosed."""

    game: int
    encounter: Encounter


class Finding(NamedTuple):
    """One skill. `cost_ms` is for a game, and `moments` show it best."""

    skill: Skill
    met: int
    typical_ms: int
    mistakes: int
    cost_ms: int
    is_weak: bool
    trend: Trend | None
    moments: tuple[Moment, ...]


class Diagnosis(NamedTuple):
    """The skills that were met in so many games, the costliest first."""

    games: int = 0
    findings: tuple[Finding, ...] = ()

    @property
    def games_needed(self) -> int:
        return max(FEWEST_GAMES - self.games, 0)

    @property
    def weak(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_weak]

    @property
    def summary(self) -> Message:
        """What to say when no skill is weak."""
        if needed := self.games_needed:
            return Message(
                "Diagnosis", "The coach needs %n more game(s) to tell what to practise.", "", needed
            )
        return Message("Diagnosis", "No skill stands out as weak in your last %n game(s).", "", self.games)

    def shows_mastery(self, skill: Skill) -> bool:
        """Whether the player plainly knows it, so that a mistake in it is a slip and needs no lesson."""
        found = self.of(skill)
        return (
            found is not None
            and found.met >= _MASTERED_MEETINGS
            and found.mistakes <= _SELDOM_WRONG * found.met
        )

    def of(self, skill: Skill) -> Finding | None:
        return next((finding for finding in self.findings if finding.skill is skill), None)


@dataclass
class _Evidence:
    """All the meetings with one skill. `routine` has a game's typical time once for each routine move."""

    moments: list[Moment] = field(default_factory=list)
    routine: list[int] = field(default_factory=list)

    @property
    def met(self) -> int:
        return len(self.moments) + len(self.routine)

    @property
    def mistakes(self) -> int:
        return sum(each.is_mistake for _, each in self.moments)

    def times_ms(self, *outcomes: Outcome) -> list[int]:
        return self.routine + [each.time_ms for _, each in self.moments if each.outcome in outcomes]

    @cached_property
    def typical_ms(self) -> int:
        """A mistake's time is no measure of how long the skill takes, unless there is no other."""
        sound = self.times_ms(Outcome.DONE, Outcome.PAUSED, Outcome.WASTED)
        return round(median(sound or self.times_ms(*Outcome)))


def diagnose(games: Sequence[Analysis], cancelled: Cancelled = never) -> Diagnosis:
    """The diagnosis of some games, the latest first."""
    if not games:
        return Diagnosis()
    diagnoser = _Diagnoser(games)
    findings = []
    for skill in diagnoser.evidence:
        stop_if(cancelled)
        findings.append(diagnoser.finding(skill))
    return Diagnosis(len(games), tuple(sorted(findings, key=lambda each: (-each.cost_ms, -each.met))))


class _Diagnoser:
    def __init__(self, games: Sequence[Analysis]) -> None:
        self._games = games
        self.evidence: dict[Skill, _Evidence] = defaultdict(_Evidence)
        paces: list[int] = []
        for place, game in enumerate(games):
            for skill, moves, typical_ms in game.routines:
                self.evidence[SKILLS[skill]].routine += [typical_ms] * moves
                paces += [game.pace_ms] * moves
            for encounter in game.encounters:
                self.evidence[SKILLS[encounter.skill]].moments.append(Moment(place, encounter))
        self._pace_ms = median_low(paces) if paces else 0
        self._game_ms = sum(game.time_ms for game in games) / len(games)

    def finding(self, skill: Skill) -> Finding:
        evidence = self.evidence[skill]
        lost_ms = self._time_lost_ms(skill) / len(self._games)
        cost_ms = lost_ms + sum(each.stake_ms for _, each in evidence.moments) / len(self._games)
        is_weak = len(self._games) >= FEWEST_GAMES and self._is_weak(skill, lost_ms)
        return Finding(
            skill,
            evidence.met,
            evidence.typical_ms,
            evidence.mistakes,
            round(cost_ms),
            is_weak,
            trend_of(skill, self._games),
            self._moments(skill),
        )

    def _time_lost_ms(self, skill: Skill) -> int:
        evidence = self.evidence[skill]
        if skill in ONE_NUMBER:  # These set the pace, and a flag is always a little slower or quicker.
            quickest = min(self.evidence[each].typical_ms for each in ONE_NUMBER if each in self.evidence)
            return (evidence.typical_ms - quickest) * evidence.met if self._is_slow(skill) else 0
        times_ms = sorted(evidence.times_ms(*Outcome))
        if len(times_ms) > 1:  # One long pause says nothing.
            times_ms[-1] = times_ms[-2]
        return max(sum(times_ms) - (0 if skill is Habit.CLICKS else self._pace_ms * len(times_ms)), 0)

    def _is_weak(self, skill: Skill, lost_ms: float) -> bool:
        evidence = self.evidence[skill]
        if evidence.met < _ENOUGH_MEETINGS:
            return False
        if skill in TIME_WASTERS:
            return lost_ms > _SHARE_OF_A_GAME * self._game_ms
        if evidence.mistakes >= max(_ENOUGH_MISTAKES, _OFTEN_WRONG * evidence.met):
            return True
        # Pauses are long by definition, so a few of them alone do not make a skill slow.
        done = evidence.times_ms(Outcome.DONE)
        is_slow_when_done = len(done) >= _ENOUGH_MEETINGS and median(done) > self._slow_from_ms(skill)
        return self._is_slow(skill) and (is_slow_when_done or lost_ms > _SHARE_FOR_PAUSES * self._game_ms)

    def _is_slow(self, skill: Skill) -> bool:
        return self.evidence[skill].typical_ms > self._slow_from_ms(skill)

    def _slow_from_ms(self, skill: Skill) -> float:
        """Twice the typical time of the other patterns. One number is quicker for everyone."""
        others = {
            other: evidence.typical_ms
            for other, evidence in self.evidence.items()
            if isinstance(other, Technique) and other is not skill and evidence.met >= _ENOUGH_MISTAKES
        }
        patterns = [time_ms for other, time_ms in others.items() if other not in ONE_NUMBER]
        usual = patterns or list(others.values())
        return _SLOW * max(median(usual) if usual else float("inf"), self._pace_ms)

    def _moments(self, skill: Skill) -> tuple[Moment, ...]:
        """The mistakes that staked most, and then the slowest meetings, from several games."""

        def shows_it(encounter: Encounter) -> bool:
            is_slow = skill is not Habit.SEARCHING and encounter.time_ms > self._pace_ms
            return encounter.outcome is not Outcome.DONE or is_slow

        def cost(moment: Moment) -> int:
            return moment.encounter.stake_ms + moment.encounter.time_ms

        shown = (each for each in self.evidence[skill].moments if shows_it(each.encounter))
        games, best = Counter[int](), []
        for moment in sorted(shown, key=lambda each: (not each.encounter.is_mistake, -cost(each))):
            games[moment.game] += 1
            if games[moment.game] <= _MOMENTS_A_GAME:
                best.append(moment)
        return tuple(best[:_MOST_MOMENTS])

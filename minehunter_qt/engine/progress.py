"""What the player has learned, what is due again, and their daily boards, folded from a list of events."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

# This many unaided puzzles make a technique learned.
TO_LEARN = 5
MIXED = "mixed"  # the name of a drill of several skills
# The days until a lesson or a mistake comes back, after each success. A mistake then stays away.
INTERVALS = (2, 5, 12, 30, 75)
_SOLVED_FOR_A_MISS = 4  # what a drill needs to pass


@dataclass(frozen=True)
class PuzzleSolved:
    """A lesson's puzzle. It is `unaided` if it took no mistake and no hint."""

    technique: str
    unaided: bool
    day: date | None = None


@dataclass(frozen=True)
class MistakeSolved:
    """A puzzle made of one of the player's own mistakes. The key has up to 100 characters.

    With no `day` it never comes back. It `was_missed` if it took more than one try.
    """

    key: str
    day: date | None = None
    was_missed: bool = False


@dataclass(frozen=True)
class DrillDone:
    """A whole minute of one skill, or of `MIXED`."""

    skill: str
    day: date
    solved: int
    missed: int


@dataclass(frozen=True)
class Declined:
    """The player said no to a next step."""

    step: str
    day: date


@dataclass(frozen=True)
class DailyBegun:
    """A try at the board of `day`, whenever it was played."""

    day: date
    game: str


@dataclass(frozen=True)
class DailyEnded:
    """A win, or with no time a loss. A game can end again after Undo, or from a copy of its save."""

    day: date
    game: str
    time_ms: int | None
    assisted: bool


Event = PuzzleSolved | MistakeSolved | DrillDone | Declined | DailyBegun | DailyEnded


class Repetition(NamedTuple):
    """The day that something was last got right, and how often it had come back by then."""

    day: date
    returns: int = 0

    def days_left(self, today: date) -> int:
        return INTERVALS[min(self.returns, len(INTERVALS) - 1)] - (today - self.day).days

    def is_due(self, today: date) -> bool:
        return self.days_left(today) <= 0

    def after(self, day: date, has_passed: bool) -> Repetition:
        """A miss begins the intervals again. Passing before it is due changes nothing."""
        if not has_passed:
            return Repetition(day)
        return Repetition(day, self.returns + 1) if self.is_due(day) else self


@dataclass(frozen=True)
class DayResult:
    """How a day's board has gone.

    Any win solves it, but only the first ending of its first try gives `time_ms` and `assisted`.
    It gives none if another try was begun meanwhile, which may have shown the mines.
    """

    first_game: str | None = None
    is_solved: bool = False
    time_ms: int | None = None
    assisted: bool = False

    @property
    def is_tried(self) -> bool:
        return self.first_game is not None


class Progress:
    """The sum of the events so far.

    Streaks follow the boards' own dates and not when they were played, so no change of clock or time zone
    can lose one, and solving a past day fills its gap.
    """

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.mistakes_solved: set[str] = set()
        self.last_ended: dict[date, str] = {}  # the game, of those on each day's board
        self.lessons: dict[str, Repetition] = {}  # that are learned
        self.mistakes: dict[str, Repetition] = {}  # that are solved, and will come back
        self.learned_on: dict[str, date] = {}
        self.drilled_on: dict[str, date] = {}  # last
        self.declined: dict[str, list[date]] = {}
        self._best_drills: Counter[str] = Counter()
        self._solved: Counter[str] = Counter()
        self._unaided: Counter[str] = Counter()
        self._days: dict[date, DayResult] = {}
        self._first_try_ended: set[date] = set()
        for event in events:
            self.add(event)

    def add(self, event: Event) -> None:
        match event:
            case PuzzleSolved():
                self._solved[event.technique] += 1
                self._unaided[event.technique] += event.unaided
                if self.has_learned(event.technique) and event.technique not in self.lessons:
                    self.learned_on[event.technique] = day = event.day or date.min
                    self.lessons[event.technique] = Repetition(day)
            case MistakeSolved():
                self._solve(event)
            case DrillDone():
                self._drill(event)
            case Declined():
                self.declined.setdefault(event.step, []).append(event.day)
            case DailyBegun():
                if self._days.setdefault(event.day, DayResult(event.game)).first_game != event.game:
                    self._first_try_ended.add(event.day)
            case DailyEnded():
                self._end(event)

    def solved(self, technique: str) -> int:
        return self._solved[technique]

    def unaided(self, technique: str) -> int:
        return self._unaided[technique]

    def has_learned(self, technique: str) -> bool:
        return self.unaided(technique) >= TO_LEARN

    def best_drill(self, skill: str) -> int:
        return self._best_drills[skill]

    def mistakes_due(self, today: date) -> list[str]:
        return [key for key, last in self.mistakes.items() if last.is_due(today)]

    def day(self, day: date) -> DayResult:
        return self._days.get(day, DayResult())

    def can_be_timed(self, day: date, game: str) -> bool:
        """Whether a win of that game would give the day's time."""
        return self.day(day).first_game in (None, game) and day not in self._first_try_ended

    @property
    def days_tried(self) -> list[date]:
        return sorted(self._days)

    def streak(self, today: date) -> int:
        """The longest run of solved days that ends yesterday or later: the clock may have been put back."""
        yesterday = today.toordinal() - 1
        return max((len(run) for run in self._runs() if run[-1] >= yesterday), default=0)

    @property
    def longest_streak(self) -> int:
        return max(map(len, self._runs()), default=0)

    def _solve(self, event: MistakeSolved) -> None:
        last, is_new = self.mistakes.pop(event.key, None), event.key not in self.mistakes_solved
        self.mistakes_solved.add(event.key)
        if event.day and (last or is_new):
            last = last.after(event.day, not event.was_missed) if last else Repetition(event.day)
            if last.returns < len(INTERVALS):
                self.mistakes[event.key] = last

    def _drill(self, drill: DrillDone) -> None:
        self.drilled_on[drill.skill] = drill.day
        self._best_drills[drill.skill] = max(self._best_drills[drill.skill], drill.solved)
        if last := self.lessons.get(drill.skill):
            has_passed = drill.solved >= max(_SOLVED_FOR_A_MISS * drill.missed, 1)
            self.lessons[drill.skill] = last.after(drill.day, has_passed)

    def _end(self, ending: DailyEnded) -> None:
        result = self._days.get(ending.day, DayResult(ending.game))
        is_win = ending.time_ms is not None
        if self.can_be_timed(ending.day, ending.game):
            result = replace(result, time_ms=ending.time_ms, assisted=is_win and ending.assisted)
        self._first_try_ended.add(ending.day)
        self.last_ended[ending.day] = ending.game
        self._days[ending.day] = replace(result, is_solved=result.is_solved or is_win)

    def _runs(self) -> Iterator[range]:
        """Each run of solved days, as ordinals, which unlike dates have no first or last."""
        solved = {day.toordinal() for day, result in self._days.items() if result.is_solved}
        starts = sorted(day for day in solved if day - 1 not in solved)
        stops = sorted(day + 1 for day in solved if day + 1 not in solved)
        return map(range, starts, stops)

"""What the player has learned, and which daily boards they have solved, folded from a list of events."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date

# This many unaided puzzles make a technique learned.
TO_LEARN = 5


@dataclass(frozen=True)
class PuzzleSolved:
    """A lesson's puzzle. It is `unaided` if it took no mistake and no hint."""

    technique: str
    unaided: bool


@dataclass(frozen=True)
class MistakeSolved:
    """A puzzle made of one of the player's own mistakes. The key has up to 100 characters."""

    key: str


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


Event = PuzzleSolved | MistakeSolved | DailyBegun | DailyEnded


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
            case MistakeSolved():
                self.mistakes_solved.add(event.key)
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

"""The player's own mistakes, as puzzles. Once solved without help, each comes back ever more seldom."""

from __future__ import annotations

from collections import deque
from contextlib import suppress
from functools import partial

from minehunter_qt.core.job import Job
from minehunter_qt.core.progress_keeper import ProgressKeeper
from minehunter_qt.core.text import calendar_day
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.progress import MistakeSolved
from minehunter_qt.features.learn.puzzles import NO_PUZZLE, Puzzles
from minehunter_qt.solver.generate.mistakes import Mistake, game_of, mistakes_in
from minehunter_qt.storage.history.games import DamagedGameError, History

_GAMES_A_BATCH = 10


class MyMistakes(Puzzles):
    """Puzzles from the history, which it reviews from the latest game, only as far as the next puzzle.

    Those that are due again come first. A game with nothing new left to solve is noted under its own id, so
    that it is reviewed again only for those.
    """

    def __init__(self, history: History, keeper: ProgressKeeper, record: Record | None, step: int) -> None:
        """With a record, its mistakes come first, solved or not, from the one at that step."""
        super().__init__()
        self._history, self._keeper = history, keeper
        self._mistake: Mistake | None = None
        self._found: deque[Mistake] = deque()
        self._to_repeat: deque[Mistake] = deque()
        self._games: list[str] = []  # that are still to be reviewed
        self._game_count = 0
        self._failure: Message | None = None
        self._due = set(keeper.progress.mistakes_due(keeper.today()))
        self._missed: set[str] = set()
        self._maker = Job(self)

        def work(cancelled: Cancelled) -> tuple[list[Mistake], list[str]]:
            mistakes = mistakes_in(record, cancelled) if record else []
            games = [game for game in history.own_games() if not record or game != record.header.id]
            return sorted(mistakes, key=lambda mistake: abs(mistake.step - step)), games

        self._maker.start(work, self._on_listed, self._on_failed)

    @property
    def title(self) -> Message:
        return Message("MyMistakes", "My Mistakes")

    @property
    def headline(self) -> Message:
        if self._mistake is None:
            if self._maker.is_busy:
                return Message("MyMistakes", "Looking for a mistake…")
            return Message("MyMistakes", "Nothing to practise")
        if self.explanation or self.is_solved:
            return super().headline
        headline = (
            Message("MyMistakes", "You lost here on {day}")
            if self._mistake.was_fatal
            else Message("MyMistakes", "You took a needless risk here on {day}")
        )
        return headline.format(day=calendar_day(self._mistake.date.astimezone().date()))

    @property
    def words(self) -> list[Message]:
        if self._mistake is None and self._maker.is_busy:
            text = Message("MyMistakes", "Games reviewed: {done} of {games}.")
            done = self._game_count - len(self._games)
            return [text.format(done=done, games=self._game_count)] if self._game_count else []
        if self._mistake is None:
            return [
                self._failure
                or Message(
                    "MyMistakes",
                    "When you lose a game that logic could have saved, or take a needless risk, that "
                    "position comes back here as a puzzle.",
                )
            ]
        if not self.is_solved:
            return super().words
        if self.is_unaided:
            if review := self._keeper.progress.mistakes.get(self._mistake.key):
                days = max(review.days_left(self._keeper.today()), 1)
                return [
                    Message("MyMistakes", "It will come back in %n day(s), to see that it stuck.", "", days)
                ]
            return [Message("MyMistakes", "That one will not come back.")]
        return [Message("MyMistakes", "It will come back until you solve it without a mistake or a hint.")]

    @property
    def button(self) -> Message | None:
        return super().button if self._mistake else None

    def close(self) -> None:
        super().close()
        self._maker.cancel()

    def _next_puzzle(self) -> None:
        if self._mistake and not (self.is_solved and self.is_unaided):
            self._missed.add(self._mistake.key)
            self._to_repeat.append(self._mistake)
        waiting = self._found if self._found or self._maker.is_busy else self._to_repeat
        self._mistake = mistake = waiting.popleft() if waiting else None
        self._look_ahead()
        if mistake:
            self._show(mistake.puzzle.position, mistake.puzzle)
        else:
            self._show(NO_PUZZLE)

    def _on_solved(self) -> None:
        if (mistake := self._mistake) and self.is_unaided:
            self._keeper.note(MistakeSolved(mistake.key, self._keeper.today(), mistake.key in self._missed))

    def _on_listed(self, listed: tuple[list[Mistake], list[str]]) -> None:
        solved = self._keeper.progress.mistakes_solved
        again = {game_of(key) for key in self._due} - {game_of(mistake.key) for mistake in listed[0]}
        self._games = [
            *sorted(again),
            *(game for game in listed[1] if game not in solved and game not in again),
        ]
        self._game_count = len(self._games)
        self._take(listed[0])

    def _on_reviewed(self, games: dict[str, list[Mistake]]) -> None:
        solved = self._keeper.progress.mistakes_solved
        found = {mistake.key: mistake for mistakes in games.values() for mistake in mistakes}
        unsolved = {game_of(key) for key in found if key not in solved}
        # One that is due is given up if its game is gone, as after Clear History.
        gone = [key for key in self._due if game_of(key) in games and key not in found]
        done = [game for game in games if game not in unsolved and game not in solved]
        self._keeper.note(*map(MistakeSolved, [*gone, *done]))
        del self._games[: len(games)]
        self._take([mistake for key, mistake in found.items() if key in self._due or key not in solved])

    def _on_failed(self, reason: Message) -> None:
        self._failure, self._games = reason, []
        self._take([])

    def _take(self, mistakes: list[Mistake]) -> None:
        self._found += mistakes
        self._look_ahead()
        if self._mistake is None and (self._found or not self._maker.is_busy):
            self._next_puzzle()
        elif self._mistake is None:
            self._tell()

    def _look_ahead(self) -> None:
        if self._games and not (self._found or self._maker.is_busy):
            review = partial(_review, self._history, self._games[:_GAMES_A_BATCH])
            self._maker.start(review, self._on_reviewed, self._on_failed)


def _review(history: History, games: list[str], cancelled: Cancelled) -> dict[str, list[Mistake]]:
    found: dict[str, list[Mistake]] = {}
    for game in games:
        with suppress(DamagedGameError):
            found[game] = []
            if record := history.load(game):
                found[game] = mistakes_in(record, cancelled)
    return found

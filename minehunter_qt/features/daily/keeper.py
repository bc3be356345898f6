"""Shows a day's board, and notes how each try at one begins and ends."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from minehunter_qt.core.game_model import GameStore
from minehunter_qt.core.progress_keeper import ProgressKeeper
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.game import Game, Origin, Record
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.moves import BoardChange
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.progress import DailyBegun, DailyEnded
from minehunter_qt.solver.generate.daily import Daily, daily_board
from minehunter_qt.storage.disk import write_atomically
from minehunter_qt.storage.formats.record import EXTENSION, decode, encode
from minehunter_qt.storage.history.games import History
from minehunter_qt.window.context import Context

_DEALING = Message("Daily", "Dealing the daily board…")


class DailyKeeper(GameStore):
    """Finds or deals a day's board, which is a game like any other but for the day in its header.

    Each note is written before its move is painted, so a kill cannot take back a first try.
    """

    def __init__(self, context: Context, keeper: ProgressKeeper) -> None:
        super().__init__(context)
        self._context, self._model, self._games, self._keeper = context, context.model, context.games, keeper
        self._model.stores.append(self)
        self._model.state_changed.connect(self._follow_progress)
        keeper.was_read.connect(self._check_first_try)
        self._follow_progress()

    def play(self, day: date) -> None:
        """Show that day's board as it was left or as it ended, or else deal it."""
        self._context.foreground.cancel()
        try:
            if self._model.go_to(day) or self._games.resume_daily(day):
                self._context.stage.return_to_game()
            else:
                self._keeper.when_fresh(partial(self._look_for, day))
        except ExplainedError as error:
            self._context.dialogs.refusal(error.message)

    def _follow_progress(self) -> None:
        """Read the progress again, since another window may have played this board."""
        if self._model.day:
            self._keeper.refresh()
            self._check_first_try()

    def recover_win(self, record: Record) -> None:
        """Note a win, if the run that made it was killed before it could."""
        if (day := record.header.day) and not self._keeper.progress.day(day).is_solved:
            self._note_ending(day, record)

    def _look_for(self, day: date) -> None:
        last_ended = self._keeper.progress.last_ended.get(day)
        find = partial(_find, day, last_ended, self._file_of(day), self._games.history)
        self._context.foreground.start(_DEALING, find, self._show)

    def _show(self, found: Record | Daily) -> None:
        if isinstance(found, Record):
            self._model.resume(found)
        else:
            is_tried = self._keeper.progress.day(found.day).is_tried or str(found.day) in self._games.unsaved
            self._model.play_daily(found.day, found.layout, found.start, not is_tried)

    def _check_first_try(self) -> None:
        game, header = self._model.game, self._model.game.header
        is_first_try = header.origin is Origin.DEALT and game.ending is None
        if header.day and is_first_try and not self._keeper.progress.can_be_timed(header.day, header.id):
            self._model.count_as_retried(header.id)

    def save_move(self, change: BoardChange) -> None:
        header = self._model.game.header
        has_begun = change.before.status is Status.READY is not change.after.status
        if header.day and has_begun and not self._keeper.note(DailyBegun(header.day, header.id)):
            self._games.unsaved.add(str(header.day))

    def save_ending(self, record: Record) -> None:
        if day := record.header.day:
            self._note_ending(day, record)
            with suppress(OSError):  # The progress has the result, and the history the game.
                self._file_of(day).parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._file_of(day), encode(record), sync=False)

    def _file_of(self, day: date) -> Path:
        """The replay of that day's board as it last ended.

        The history would not do: it stops at a game's first ending, and can be cleared.
        """
        return self._context.folders.dailies / f"{day}{EXTENSION}"

    def _note_ending(self, day: date, record: Record) -> None:
        ending = partial(DailyEnded, day, record.header.id, assisted=record.is_assisted)
        if Game(record).status is not Status.WON:
            self._keeper.note(ending(None))
        elif record.header.origin is Origin.DEALT:
            self._keeper.note(ending(record.time_ms))
        else:  # The progress may not know of the earlier try, and would take this for the day's time.
            self._keeper.note(ending(None), ending(record.time_ms))


def _find(
    day: date, last_ended: str | None, file: Path, history: History, cancelled: Cancelled
) -> Record | Daily:
    """The try that ended last, or else the board to deal."""
    record = None
    with suppress(OSError, ExplainedError):
        record = decode(file.read_bytes())
    if last_ended and (record is None or record.header.id != last_ended):
        with suppress(ExplainedError):  # A history that cannot be read is reported when it is written.
            record = history.load(last_ended) or record
    is_finished = record is not None and record.header.day == day and Game(record).status.is_over
    return record if record and is_finished else daily_board(day, cancelled)

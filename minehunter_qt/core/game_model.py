"""The game in the window: the engine as a QObject, with a clock and a pause."""

from __future__ import annotations

from dataclasses import replace
from datetime import UTC, date, datetime
from enum import Flag, auto
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from minehunter_qt.core.clock import Clock
from minehunter_qt.core.job import Job, fork_random
from minehunter_qt.core.session import Ability, Session
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.game import Game, Header, Mode, Origin, Record
from minehunter_qt.engine.layout import Layout, deal
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, BoardChange, Move, opened_by
from minehunter_qt.engine.position import Face, Status
from minehunter_qt.engine.trail import Recorder, Sample, Trail
from minehunter_qt.solver.generate.deal import deal_no_guess
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.storage.names import new_id

_DOUBLE_CLICK_MS = 500
_WHEN_READY = Ability.MOVE | Ability.HINT | Ability.ODDS
_WHEN_RUNNING = _WHEN_READY | Ability.RETRY | Ability.PAUSE
_WHEN_PAUSED = Ability.ODDS | Ability.RETRY | Ability.CONTINUE
_WHEN_OVER = Ability.ODDS | Ability.RETRY | Ability.WATCH | Ability.SAVE


class PauseReason(Flag):
    """Why the clock is stopped. Play goes on only when no reason is left."""

    NONE = 0
    PLAYER = auto()
    INACTIVE = auto()


class _LeftGame(NamedTuple):
    """A game that has been set aside or replaced."""

    record: Record
    status: Status


class GameStore(QObject):
    """Something that writes games down, for `GameModel.stores`.

    It is called before any signal tells of a change, so nothing that the player sees can be taken back by
    killing the program.
    """

    def save_move(self, change: BoardChange) -> None:
        """Store a move that has just been made."""

    def save_ending(self, record: Record) -> None:
        """Store the ending that the move has brought, perhaps once more after Undo."""

    def save_time(self) -> None:
        """Store the time of a game that is about to be replaced or set aside. Its clock has stopped."""

    def discard(self, record: Record) -> None:
        """Give up a replaced game, which Undo can no longer bring back."""


class GameModel(Session):
    """The player's own game.

    The ordinary game and each day's daily board have a place each, named by None or by the day. A new game
    replaces only the one in its own place. Any other that was in play is set aside.
    """

    deal_failed = Signal(object)  # Message

    def __init__(self, level: Level, mode: Mode, clock: Clock, random: Random) -> None:
        super().__init__()
        self.stores: list[GameStore] = []
        self.clock = clock
        clock.ticked.connect(self.ticked)
        self.game = Game(Record(_new_header(level, mode)))
        self.recorder = Recorder(Trail())
        self.chosen_level = level  # what New deals, which an imported or a daily board does not change
        self._random = random
        self._pause = PauseReason.NONE
        self._aside: dict[date | None, _LeftGame] = {}
        self._replaced: dict[date | None, _LeftGame] = {}  # Undo brings one back until a square is opened.
        self.daily_left_by_new: date | None = None  # an unfinished one, which Undo goes back to likewise
        self._dealer = Job(self, holds_frame=True)
        self._first: Square | None = None  # the square that a pending or failed deal is for
        self._first_click: Move | None = None  # that opened the start from elsewhere
        self._dealt_ahead: dict[Square, Layout] = {}

    @property
    def time_ms(self) -> int:
        return self.clock.time_ms

    @property
    def level(self) -> Level:
        return self.game.header.level

    @property
    def is_running(self) -> bool:
        """Whether the game has begun and is not over. A paused game is still running."""
        return self.game.status is Status.PLAYING

    @property
    def is_paused(self) -> bool:
        return self.is_running and bool(self._pause)

    @property
    def is_against_the_clock(self) -> bool:
        return self.is_running and not self.is_paused

    @property
    def is_dealing(self) -> bool:
        return self._dealer.is_busy

    @property
    def day(self) -> date | None:
        """The game's day, if it is a daily board."""
        return self.game.header.day

    @property
    def waiting(self) -> dict[date | None, Record]:
        """The unfinished games that are set aside."""
        return {day: left.record for day, left in self._aside.items() if left.status is Status.PLAYING}

    @property
    def level_to_bring_back(self) -> Level | None:
        """The level of an unfinished game which was just replaced, and which Undo would return to."""
        left = self._replaced.get(self.day)
        return left.record.header.level if left and left.status is Status.PLAYING else None

    @property
    def can_undo(self) -> bool:
        has_way_back = self.day in self._replaced or self.daily_left_by_new is not None
        return has_way_back or (self.game.can_undo and not self.is_paused)

    @property
    def abilities(self) -> Ability:
        status = self.game.status
        if status.is_over:
            abilities = _WHEN_OVER
        elif status is Status.PLAYING:
            abilities = _WHEN_PAUSED if self._pause else _WHEN_RUNNING
        else:
            abilities = Ability.ODDS if self.is_dealing else _WHEN_READY
        return abilities | Ability.UNDO if self.can_undo else abilities

    @property
    def target(self) -> Square | None:
        start = self.game.due_start
        return start if start and self.position[start] is Face.COVERED else None

    def record(self) -> Record:
        return replace(self.game.record(self.clock.time_ms), trail=Trail.of(self.recorder.samples))

    def new_game(self, level: Level, mode: Mode) -> None:
        self._replace_with(Record(_new_header(level, mode)))

    def retry(self, game: Game) -> None:
        """Begin a game's layout again."""
        header = game.header.as_retried()
        again = _new_header(header.level, header.mode, header.origin, header.start or game.first_opened)
        day = None if header.origin is Origin.IMPORTED else header.day
        self._replace_with(Record(replace(again, day=day, needs=header.needs), game.layout))

    def play_daily(self, day: date, layout: Layout, start: Square, is_first_try: bool) -> None:
        header = _new_header(
            layout.level, Mode.NO_GUESS, Origin.DEALT if is_first_try else Origin.RETRIED, start
        )
        self._replace_with(Record(replace(header, day=day), layout))

    def go_to(self, day: date | None) -> bool:
        """Show that day's board, or the ordinary game, as it was left. Says whether there was one."""
        if day in self._aside:
            self.resume(self._aside.pop(day).record)
        return day == self.day

    def play_board(self, layout: Layout, start: Square | None = None, needs: str = "") -> None:
        """Begin a layout that is not an ordinary deal: one from a file, or one that `needs` a technique."""
        header = _new_header(layout.level, Mode.NO_GUESS if needs else Mode.CLASSIC, Origin.IMPORTED, start)
        self._replace_with(Record(replace(header, needs=needs), layout))

    def resume(self, record: Record) -> None:
        """Show a game where it was left, paused unless it has ended."""
        if record.header.day != self.day:
            self._set_aside()
        self._load(record, PauseReason.PLAYER)
        if self.is_running:  # Undo now belongs to this game.
            self._discard_replaced(self.day)

    def count_as_retried(self, game_id: str) -> None:
        """Mark that game as retried, if it is the one in play: its board has been seen before."""
        if game_id == self.game.header.id:
            self.game.count_as_retried()
            self.state_changed.emit()

    def set_mode(self, mode: Mode) -> None:
        """Change how the ordinary board will be dealt, unless it already has been."""
        if (left := self._aside.get(None)) and left.record.layout is None:
            header = replace(left.record.header, mode=mode)
            self._aside[None] = left._replace(record=replace(left.record, header=header))
        if self.game.layout is None:
            self._dealer.cancel()
            self.game.set_mode(mode)
            self.state_changed.emit()

    def expect_opening(self, square: Square) -> None:
        """Deal while a button is still down on a square, so that its release has less to do."""
        if self.game.layout is None and self.game.header.mode is Mode.CLASSIC:
            self._dealt_ahead = {square: deal(self.level, square, self._random)}

    def see_pointer(self, x: int, y: int, buttons: int) -> None:
        """Add to the trail. Any move that the mouse makes there follows."""
        if not (self.is_paused or self.game.status.is_over):
            self.recorder.see(Sample(self.clock.time_ms, x, y, buttons))

    def play(self, move: Move) -> None:
        if move.action in (Action.HINT, Action.ODDS):
            if self.can(Ability.PAUSE):  # Help costs nothing while the clock is stopped.
                self._append(move)
            return
        if not self.can(Ability.MOVE):
            return
        # Whoever makes a move is at the window, even where no window manager says so.
        self._pause = PauseReason.NONE
        if move.square is not None and self.game.needs_layout_for(move):
            self._deal(move.square)
        elif (start := self.game.due_start) and opened_by(self.position, move):
            self._open_start(start, move)
        elif move != self._first_click or self.time_ms > _DOUBLE_CLICK_MS:
            self._append(move)

    def deal_ordinary(self) -> None:
        """Open the same square of an ordinary board, after a no-guess deal has failed."""
        if self.game.layout is None and self._first is not None:
            self.set_mode(Mode.CLASSIC)
            self._deal(self._first)

    def cancel_deal(self) -> None:
        self._first = None
        if self.is_dealing:
            self._dealer.cancel()
            self.state_changed.emit()

    def undo(self) -> None:
        if day := self.daily_left_by_new:
            self._aside[None] = self._replaced.pop(None, _LeftGame(self.record(), self.game.status))
            self._load(self._aside.pop(day).record, PauseReason.PLAYER)
        elif self.day in self._replaced:
            self.resume(self._replaced.pop(self.day).record)
        elif self.can_undo:
            self._pause = PauseReason.NONE
            self._append(Move(Action.UNDO))

    def go_on(self) -> None:
        if self.is_running:
            self._set_pause(PauseReason.NONE if self._pause else PauseReason.PLAYER)

    def pause(self) -> None:
        if self.is_running:
            self._set_pause(self._pause | PauseReason.PLAYER)

    def set_window_active(self, active: bool) -> None:
        self._set_pause(self._pause & ~PauseReason.INACTIVE if active else self._pause | PauseReason.INACTIVE)

    def close(self) -> None:
        self._dealer.cancel()
        self.pause()
        if self.day and self.day in self._replaced:
            self._set_aside()
        self._discard_replaced(None)

    def _open_start(self, start: Square, click: Move) -> None:
        """Open the start in place of the clicked square, which the rest of a double-click must not open."""
        self._first_click = None if click.square == start else click
        if not self.position[start].can_open:
            self._append(Move(Action.CLEAR, start))
        self._append(Move(Action.OPEN, start))

    def _deal(self, first: Square) -> None:
        self._first, level = first, self.level
        if self.game.header.mode is Mode.CLASSIC:
            self._begin(self._dealt_ahead.get(first) or deal(level, first, self._random))
            return
        random = fork_random(self._random)

        def work(cancelled: Cancelled) -> Layout:
            return deal_no_guess(level, first, random, Budget(cancelled))

        self._dealer.start(work, self._begin, self._give_up_dealing)
        self.state_changed.emit()

    def _begin(self, layout: Layout) -> None:
        self.game.set_layout(layout)
        self._append(Move(Action.OPEN, self._first))

    def _give_up_dealing(self, reason: Message) -> None:
        self.state_changed.emit()
        self.deal_failed.emit(reason)

    def _append(self, move: Move) -> None:
        game, before, aids = self.game, self.position, self.game.aids_used
        move = move._replace(time_ms=self.clock.time_ms)
        game.play(move)
        if game.first_opened is not None:
            self.recorder.pin(move.time_ms)
        if game.status.is_over:
            self.clock.stop(at_ms=move.time_ms)
        elif self.is_running and not self.is_paused:
            self.clock.start()
        change = BoardChange.between(before, game.position, move)

        if before.status is Status.READY and game.status is not Status.READY:
            game.set_date(_now())
            self.daily_left_by_new = None
            self._discard_replaced(self.day)
        ending = self.record() if game.status.is_over else None
        for store in self.stores:
            store.save_move(change)
            if ending:
                store.save_ending(ending)

        self.cells_changed.emit(change)
        if game.status is not before.status or game.aids_used != aids:
            self.state_changed.emit()

    def _replace_with(self, record: Record) -> None:
        day, last_daily = record.header.day, self.day or self.daily_left_by_new
        self._set_aside()
        if (old := self._aside.pop(day, None)) and old.status is not Status.READY:
            self._replaced[day] = old
        self._load(record, PauseReason.NONE, last_daily if not day and last_daily in self.waiting else None)

    def _set_aside(self) -> None:
        self.clock.stop()
        for store in self.stores:
            store.save_time()
        day = self.day
        if day and day in self._replaced:  # A try at a daily board is given up only by beginning another.
            self._aside[day] = self._replaced.pop(day)
        elif self.game.moves or not day:  # An untouched one is not kept: another window may yet play it.
            self._aside[day] = _LeftGame(self.record(), self.game.status)

    def _discard_replaced(self, day: date | None) -> None:
        if left := self._replaced.pop(day, None):
            for store in self.stores:
                store.discard(left.record)

    def _load(self, record: Record, pause: PauseReason, daily_left_by_new: date | None = None) -> None:
        self._dealer.cancel()
        self.game, self._first, self._dealt_ahead = Game(record), None, {}
        self.daily_left_by_new, self._first_click = daily_left_by_new, None
        self.recorder = Recorder(record.trail)
        if record.header.origin is not Origin.IMPORTED and record.header.day is None:
            self.chosen_level = record.header.level
        self._pause = self._pause & PauseReason.INACTIVE | pause
        self.clock.stop(at_ms=record.time_ms)
        self.board_replaced.emit()
        self.state_changed.emit()

    def _set_pause(self, reasons: PauseReason) -> None:
        was_paused = self.is_paused
        self._pause = reasons
        if self.is_paused != was_paused:
            if self.is_paused:
                self.clock.stop()
            else:
                self.clock.start()
            self.state_changed.emit()


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _new_header(
    level: Level, mode: Mode, origin: Origin = Origin.DEALT, start: Square | None = None
) -> Header:
    return Header(new_id(), _now(), level, mode, origin, start)

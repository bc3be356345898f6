"""Puts replays on the stage, with their keys, bar, panel, pointer and words."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from minehunter_qt.engine.analysis import Encounter
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.features.replay.bar import ReplayBar
from minehunter_qt.features.replay.fewest_clicks import FewestClicks, zini_timeline
from minehunter_qt.features.replay.moments import Moment, of_encounter
from minehunter_qt.features.replay.pointer import PointerItem
from minehunter_qt.features.replay.session import Replay
from minehunter_qt.features.replay.time_panel import TimePanel
from minehunter_qt.features.replay.words import describe_fewest_clicks, describe_replay
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.window.context import Context
from minehunter_qt.window.foreground import OPENING
from minehunter_qt.window.status import StatusMessage, Turn

_NOT_IN_HISTORY = Message("Replay", "That game is not in this computer's history.")


class Viewer(QObject):
    """Opens replays."""

    _compared: Timeline  # the game that Fewest Clicks was last opened from

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._stage = context, context.stage
        self.pointer = PointerItem(context.board)
        context.annotations.changed.connect(self._fade_pointer)
        context.window.add_bar(Replay, lambda replay: ReplayBar(replay, context.commands))
        context.window.add_panel(self._time_panel, lambda: bool(self.replay and self.replay.shows_time_study))
        context.status.add_editor(Turn.WRITE, self._describe)

    @property
    def replay(self) -> Replay | None:
        return self._stage.session if isinstance(self._stage.session, Replay) else None

    def watch(self, timeline: Timeline) -> None:
        self.show(timeline).go_on()
        self._context.window.activateWindow()

    def watch_this_game(self) -> None:
        """Play a win from its start. A loss waits just before its last move, and its verdict."""
        record, is_lost = self._stage.session.record(), self._stage.session.position.status is Status.LOST

        def open_replay(timeline: Timeline) -> None:
            if is_lost:
                self.show(timeline, len(record.moves) - 1)
            else:
                self.watch(timeline)

        self._context.foreground.start(OPENING, partial(Timeline, record), open_replay)

    def watch_from_history(self, game_id: str, encounter: Encounter | None = None, page: str = "") -> None:
        """Play it from the start, or stop at an encounter. Closing it leads back to a `page` of Progress."""
        history = self._context.games.history

        def load(cancelled: Cancelled) -> tuple[Timeline, Moment | None]:
            if (record := history.load(game_id)) is None:
                raise ExplainedError(_NOT_IN_HISTORY)
            timeline = Timeline(record, cancelled)
            return timeline, of_encounter(timeline, encounter, cancelled) if encounter else None

        def open_replay(loaded: tuple[Timeline, Moment | None]) -> None:
            timeline, moment = loaded
            self._stage.after_return = partial(self._context.commands.run, "progress", page) if page else None
            if encounter is None:
                self.watch(timeline)
                return
            replay = self.show(timeline, encounter.step)
            if moment:
                replay.point_out(*moment)
            self._context.window.activateWindow()

        self._context.foreground.start(OPENING, load, open_replay)

    def show_fewest_clicks(self) -> None:
        """Go from a replay to ZiNi's way through its board, or back."""
        if isinstance(self.replay, FewestClicks):
            self._stage.go_back()
        elif self.replay:
            self._compared = self.replay.timeline
            work = partial(zini_timeline, self._compared.record)
            self._context.foreground.start(OPENING, work, lambda way: self._put_on_stage(FewestClicks(way)))

    def show(self, timeline: Timeline, step: int = 0) -> Replay:
        """Put a replay on the stage, paused."""
        replay = Replay(timeline)
        replay.seek(step)
        self._put_on_stage(replay)
        return replay

    def _put_on_stage(self, replay: Replay) -> None:
        replay.explanation_changed.connect(self._context.commands.refresh)  # It may have found a mistake.
        self._stage.put_in_front(replay, lambda: self._put_on_stage(replay.again()))
        self._context.commands.catch_up()  # Or its buttons would first be painted as disabled.

    def _fade_pointer(self) -> None:
        """Let a proof's numbers show through the pointer, which is often on one. A pause's words need it."""
        diagram, is_pause = self._context.annotations.diagram, self.replay and self.replay.pointed_out
        is_proving = Sign.CIRCLED in diagram.signs.values() or diagram.risks
        self.pointer.setOpacity((0.55 if is_pause else 0.2) if is_proving else 1)

    def _time_panel(self) -> QWidget:
        assert self.replay is not None
        return TimePanel(self.replay, self._context.commands)

    def _describe(self, message: StatusMessage) -> StatusMessage:
        if isinstance(self.replay, FewestClicks):
            return describe_fewest_clicks(self.replay, self._compared)
        return describe_replay(self.replay) if self.replay else message

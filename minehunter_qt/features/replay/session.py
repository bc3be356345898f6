"""Moves through a replay, and reviews its moves meanwhile."""

from __future__ import annotations

from functools import reduce
from operator import or_
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, Qt, QTimer

from minehunter_qt.core.job import Job
from minehunter_qt.core.session import Ability, Readout, Session
from minehunter_qt.engine.clicks import SAMPLES_A_MOVE, trail_of_moves
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import BoardChange
from minehunter_qt.engine.position import Position, Status
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.engine.trail import Trail
from minehunter_qt.solver.explain.diagram import Explanation
from minehunter_qt.solver.explain.review import Judged, Review, judge_step
from minehunter_qt.solver.explain.verdict import Verdict

_FRAME_MS = 16
_MOVES_A_BATCH = 40
_PRESS_SHOWN_MS = 80


class Pointer(NamedTuple):
    """The first `passed` samples of a trail. `pressed` has the buttons of a press too brief to be seen."""

    trail: Trail
    passed: int
    pressed: int
    shows_path: bool


class Replay(Session):
    """A cursor over a timeline. It makes no move, so watching can never finish a game or score."""

    def __init__(self, timeline: Timeline, review: Review | None = None) -> None:
        super().__init__()
        self.timeline, self.game = timeline, timeline.game
        self.speed = 1.0
        self.pointed_out: Explanation | None = None
        self.step = 0
        self.shows_path = self.shows_time_study = False
        self._trail = timeline.record.trail or trail_of_moves(timeline.moves)
        self.review = review or Review()
        self._time_ms = 0.0
        self._since_frame = QElapsedTimer()
        self._frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._advance)
        self._is_held = False
        self._reviewer = Job(self)
        self._review_more()

    @property
    def position(self) -> Position:
        return self.timeline.positions[self.step]

    @property
    def last_in_play(self) -> Position:
        return next(each for each in self.timeline.positions[self.step :: -1] if not each.status.is_over)

    @property
    def time_ms(self) -> int:
        return int(self._time_ms)

    @property
    def is_at_end(self) -> bool:
        return self.step == self.last_step and self._time_ms >= self.timeline.end_ms

    @property
    def last_step(self) -> int:
        return len(self.timeline.moves)

    @property
    def is_playing(self) -> bool:
        return self._frames.isActive()

    @property
    def is_reviewed(self) -> bool:
        return len(self.review.moves) == self.last_step

    @property
    def judged(self) -> Judged:
        """The verdict on the move that comes next; at the end, on the last one."""
        index = min(self.step, self.last_step - 1)
        return self.review.moves[index] if 0 <= index < len(self.review.moves) else None

    @property
    def pointer(self) -> Pointer:
        trail, passed = self._trail, SAMPLES_A_MOVE * self.step
        if self.step and self.timeline.record.trail:
            passed = trail.count_at(self._time_ms)
        recent = min(trail.count_at(self._time_ms - _PRESS_SHOWN_MS), max(passed - 1, 0))
        return Pointer(trail, passed, reduce(or_, trail.buttons[recent:passed], 0), self.shows_path)

    @property
    def abilities(self) -> Ability:
        going_on = Ability.PAUSE if self.is_playing else Ability.PLAY
        return Ability.ODDS | Ability.RETRY | Ability.SAVE | going_on

    @property
    def readout(self) -> Readout:
        return Readout(Message("Replay", "Replay"), clock_decimals=2)

    @property
    def move_count(self) -> int:
        return self.step

    @property
    def explanation(self) -> Explanation | None:
        return self.pointed_out or (self.judged if isinstance(self.judged, Verdict) else None)

    @property
    def target(self) -> Square | None:
        square = self.timeline.moves[self.step].square if self.step < self.last_step else None
        # Over a sign it would be framed, as a mistake is.
        return None if self.pointed_out and square in self.pointed_out.pages[0].diagram.signs else square

    @property
    def target_loses(self) -> bool:
        after = self.timeline.positions[min(self.step + 1, self.last_step)]
        return after.status is Status.LOST and not self.position.status.is_over

    def again(self) -> Replay:
        """A replay just as this one was left, since the stage deletes one that it lets go."""
        replay = type(self)(self.timeline, self.review)
        replay.speed, replay.shows_path = self.speed, self.shows_path
        replay.shows_time_study = self.shows_time_study
        replay._go_to(self.step, self._time_ms, self.pointed_out)
        return replay

    def record(self) -> Record:
        return self.timeline.record

    def go_on(self) -> None:
        if self.is_playing:
            self.pause()
            return
        if self.is_at_end:
            self.seek(0)
        self._since_frame.start()
        self._frames.start()
        self.state_changed.emit()

    def pause(self) -> None:
        if self.is_playing:
            self._frames.stop()
            self.state_changed.emit()

    def seek(self, step: int) -> None:
        self.pause()
        step = min(max(step, 0), self.last_step)
        self._go_to(step, self.timeline.time_ms_at(step))

    def seek_time(self, time_ms: float) -> None:
        self.pause()
        self._go_to(self.timeline.step_at(time_ms), min(time_ms, self.timeline.end_ms))

    def point_out(self, step: int, time_ms: int, explanation: Explanation) -> None:
        """Go to a moment before the move at `step`, and explain it until the replay moves on."""
        self.pause()
        self._go_to(step, time_ms, explanation)

    def switch_path(self) -> None:
        self.shows_path = not self.shows_path
        self.ticked.emit()

    def mistake_after(self) -> int | None:
        return next((step for step in self.review.mistakes if step > self.step), None)

    def mistake_before(self) -> int | None:
        return next((step for step in reversed(self.review.mistakes) if step < self.step), None)

    def hold_review(self, held: bool) -> None:
        """Stop the review while the slider is dragged, since it shares the interpreter with the window."""
        if held:
            self._reviewer.cancel()
        elif self._is_held:
            self._review_more()
        self._is_held = held

    def close(self) -> None:
        self._is_held = False
        self._frames.stop()
        self._reviewer.cancel()

    def _advance(self) -> None:
        time_ms = self._time_ms + self._since_frame.restart() * self.speed
        if time_ms >= self.timeline.end_ms:
            self.seek_time(time_ms)
        else:
            self._go_to(max(self.timeline.step_at(time_ms), self.step), time_ms)

    def _go_to(self, step: int, time_ms: float, pointed_out: Explanation | None = None) -> None:
        is_new_page = pointed_out is not self.pointed_out
        self._time_ms, self.pointed_out = time_ms, pointed_out
        if step != self.step:
            change = BoardChange.between(self.position, self.timeline.positions[step])
            self.step = step
            self.cells_changed.emit(change)
            if change.after.status is not change.before.status:
                self.state_changed.emit()
        if is_new_page:
            self.explanation_changed.emit()
        self.ticked.emit()

    def _review_more(self) -> None:
        timeline = self.timeline
        steps = range(len(self.review.moves), self.last_step)[:_MOVES_A_BATCH]
        if steps:
            self._reviewer.start(
                lambda cancelled: [judge_step(timeline, step, cancelled) for step in steps],
                self._add_verdicts,
            )

    def _add_verdicts(self, verdicts: list[Judged]) -> None:
        for verdict in verdicts:
            self.review.add(verdict)
        self._review_more()
        self.explanation_changed.emit()

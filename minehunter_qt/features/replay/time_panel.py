"""Where the Time Went: a panel beside a replay, with its longest pauses and its wasted clicks."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout

from minehunter_qt.core.answer import THINKING
from minehunter_qt.core.commands import Commands
from minehunter_qt.core.job import Job
from minehunter_qt.core.text import captioned, clock_time, listed, number, seconds, translate
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.speed_figures import Measurer, Waste
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.features.replay.moments import of_pause, of_waste
from minehunter_qt.features.replay.session import Replay
from minehunter_qt.solver.explain.pauses import Pause, longest_pauses
from minehunter_qt.solver.logic.skills import lesson_for
from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.card import PADDING, Card
from minehunter_qt.widgets.dialog import ScrollArea
from minehunter_qt.widgets.labels import as_heading, letter_width, plain_label, quiet_label

_COLUMNS = 55


def _wasted(waste: Waste, count: int) -> Message:
    return {
        Waste.LEFT: Message("TimePanel", "%n left click(s) opened nothing", "", count),
        Waste.CHORD: Message("TimePanel", "%n chord(s) opened nothing", "", count),
        Waste.MARK: Message("TimePanel", "%n right click(s) flagged no new mine", "", count),
        Waste.MISS: Message("TimePanel", "%n click(s) missed the board", "", count),
        Waste.MINE: Message("TimePanel", "%n click(s) hit a mine", "", count),
    }[waste]


def _study(timeline: Timeline, cancelled: Cancelled) -> tuple[list[Pause], Measurer]:
    return longest_pauses(timeline, cancelled), Measurer(timeline)


class TimePanel(ScrollArea):
    """The panel. Each line has a button that takes the replay there."""

    def __init__(self, replay: Replay, commands: Commands) -> None:
        super().__init__()
        self._replay, self._commands = replay, commands
        self.buttons: list[Button] = []
        self.setAccessibleName(self.tr("Where the Time Went"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._card = Card(plain_label(translate(THINKING)))
        self.setWidget(self._card)
        Job(self, holds_frame=True).start(partial(_study, replay.timeline), self._show)

    def sizeHint(self) -> QSize:
        width = min(_COLUMNS * letter_width(self), self.screen().availableSize().width() // 3)
        return QSize(width, self._card.heightForWidth(width))

    def _show(self, study: tuple[list[Pause], Measurer]) -> None:
        pauses, measurer = study
        self._card = Card(as_heading(QLabel(self.tr("Longest pauses"))))
        for pause in pauses:
            self._add_pause(pause)
        if not pauses:
            self._card.rows.addWidget(plain_label(self.tr("There were none.")))
        self._card.rows.addSpacing(PADDING)
        count = sum(map(len, measurer.wasted.values()))
        clicks = measurer.at(self._replay.last_step, self._replay.timeline.end_ms).clicks
        heading = self.tr("Wasted clicks: {count} of {all}")
        self._card.rows.addWidget(as_heading(QLabel(heading.format(count=number(count), all=number(clicks)))))
        for waste in filter(measurer.wasted.get, Waste):
            steps = measurer.wasted[waste]
            words = translate(_wasted(waste, len(steps)))
            row = QHBoxLayout()
            row.addWidget(plain_label(words), 1)
            row.addWidget(self._button(self.tr("Show"), words, partial(self._show_next, waste, steps)))
            self.buttons[-1].setToolTip(self.tr("Goes to the next of them."))
            self._card.rows.addLayout(row)
        self.setWidget(self._card)
        self.updateGeometry()

    def _add_pause(self, pause: Pause) -> None:
        start_ms, length_ms, _ = pause.wait
        when = self.tr("{length} at {time}", "a pause").format(
            length=seconds(length_ms, 2), time=clock_time(start_ms)
        )
        show = partial(self._replay.point_out, *of_pause(pause))
        needed = quiet_label(translate(pause.caption))
        about, words, row = listed([when, needed.text()]), QVBoxLayout(), QHBoxLayout()
        words.setSpacing(0)
        words.addWidget(plain_label(when))
        words.addWidget(needed)
        row.setSpacing(0)
        row.addLayout(words, 1)
        if pause.technique and "lesson" in self._commands:
            lesson = lesson_for(pause.technique)
            button = self._button(self.tr("Lesson"), about, partial(self._commands.run, "lesson", lesson))
            button.setToolTip(self.tr("Opens the lesson “{lesson}”.").format(lesson=translate(lesson.title)))
            row.addWidget(button)
        row.addWidget(self._button(self.tr("Show"), about, show))
        self._card.rows.addLayout(row)

    def _button(self, caption: str, about: str, act: Callable[[], None]) -> Button:
        self.buttons.append(button := Button(caption, is_flat=True))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setAccessibleName(captioned(caption, about))
        button.clicked.connect(lambda: act())
        return button

    def _show_next(self, waste: Waste, steps: list[int]) -> None:
        replay = self._replay
        place = bisect_right(steps, replay.step) % len(steps)
        replay.point_out(*of_waste(replay.timeline, waste, steps, place))

"""Speed Figures: a small panel beside the board."""

from __future__ import annotations

from collections.abc import Callable
from textwrap import fill
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip

from minehunter_qt.core.job import Job
from minehunter_qt.core.session import Ability
from minehunter_qt.core.text import captioned, clock_time, number, percent, spoken_time, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.speed_figures import Measurer, SpeedFigures
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.widgets.card import TABLE_PADDING, Card
from minehunter_qt.widgets.cell import Cell, Tone
from minehunter_qt.widgets.labels import as_heading
from minehunter_qt.widgets.table import Column, Table
from minehunter_qt.window.context import Context

_NONE = "–"
_WIDEST_VALUE = "888 / 888"
_LINES_A_ROW = 1.4
_SETTLED_MS = 150
_TIP_COLUMNS = 48


def _hundredths(time_ms: float) -> str:
    return clock_time(time_ms, 2)


def _ratio(value: float) -> str:
    return number(value, 2)


class _Row(NamedTuple):
    name: Message
    meaning: Message
    value: Callable[[SpeedFigures], float | None]
    show: Callable[[float], str] = number


_THREE_BV = _Row(
    Message("Figures", "3BV"),
    Message("Figures", "The fewest left clicks that clear this board: how many are done, and all of them."),
    lambda figures: figures.solved,
)
_ROWS = (
    _Row(
        Message("Figures", "Time"),
        Message("Figures", "From the first square opened."),
        lambda figures: figures.time_ms,
        _hundredths,
    ),
    _Row(
        Message("Figures", "Estimated time"),
        Message("Figures", "How long the whole board would take at this speed."),
        lambda figures: figures.estimated_ms,
        _hundredths,
    ),
    _THREE_BV,
    _Row(
        Message("Figures", "3BV/s"),
        Message("Figures", "Speed: the 3BV done for each second."),
        lambda figures: figures.per_second,
        _ratio,
    ),
    _Row(
        Message("Figures", "Left clicks"),
        Message("Figures", "Clicks to open a square, with those that opened nothing or missed the board."),
        lambda figures: figures.kinds.left,
    ),
    _Row(
        Message("Figures", "Right clicks"),
        Message(
            "Figures", "Clicks to set or remove a mark. They do not count if all are undone before the start."
        ),
        lambda figures: figures.kinds.right,
    ),
    _Row(
        Message("Figures", "Chords"),
        Message("Figures", "Examine: clicks to open the squares around a number, whether or not they did."),
        lambda figures: figures.kinds.chord,
    ),
    _Row(
        Message("Figures", "Efficiency (IOE)"),
        Message("Figures", "The 3BV done for each click. Chords can lift it over 100%."),
        lambda figures: figures.efficiency,
        percent,
    ),
    _Row(
        Message("Figures", "Correctness"),
        Message(
            "Figures",
            "The share of clicks that were effective: they opened something, or flagged a new mine.",
        ),
        lambda figures: figures.correctness,
        percent,
    ),
    _Row(
        Message("Figures", "Throughput"),
        Message("Figures", "The 3BV done for each effective click: the efficiency with no click wasted."),
        lambda figures: figures.throughput,
        percent,
    ),
    _Row(
        Message("Figures", "Openings"),
        Message("Figures", "The board's areas of blank squares. One click opens each."),
        lambda figures: figures.openings,
    ),
    _Row(
        Message("Figures", "Islands"),
        Message("Figures", "The board's groups of numbers that touch no blank square."),
        lambda figures: figures.islands,
    ),
    _Row(
        Message("Figures", "ZiNi"),
        Message(
            "Figures", "About how few clicks clear this board with flags and chords, by the greedy method."
        ),
        lambda figures: figures.zini,
    ),
    _Row(
        Message("Figures", "Path"),
        Message("Figures", "How far the mouse moved over the board, in pixels, of which a square has 16."),
        lambda figures: figures.path,
    ),
)


class _List(Table):
    """A line for each figure. A finger and a keyboard cannot hover, so they too show a line's tooltip."""

    marks_row = False

    def __init__(self, name: str) -> None:
        super().__init__(_LINES_A_ROW)
        self.setAccessibleName(name)
        self.lines = [
            Cell(translate(row.name), tone=Tone.QUIET, aside=_WIDEST_VALUE, aside_tone=Tone.BOLD)._replace(
                tip=fill(translate(row.meaning), _TIP_COLUMNS), description=translate(row.meaning)
            )
            for row in _ROWS
        ]
        self.fill([Column("", lambda line: line)], self.lines, samples=self.lines)
        self.select(0)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._explain)
        self.row_changed.connect(lambda: self._explain() if self.hasFocus() else None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() is not Qt.FocusReason.ActiveWindowFocusReason:
            self._explain()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        QToolTip.hideText()

    def _explain(self) -> None:
        place = self.viewport().mapToGlobal(self.visualRect(self.currentIndex()).bottomLeft())
        QToolTip.showText(place, self.cell(self.row).tip, self)


class FiguresPanel(Card):
    """The speed figures of the session on the stage.

    While a game runs they would give its board away, so it shows none. It keeps its room, so that the board
    never shifts.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(padding=2 * TABLE_PADDING)
        self.heading = as_heading(QLabel(self.tr("Speed Figures"), indent=TABLE_PADDING))
        self.list = _List(self.heading.text())
        self.note = QLabel(self.tr("Shown after the game"), indent=TABLE_PADDING)
        # The width must not change when the note comes and goes.
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.rows.setSpacing(TABLE_PADDING)
        for widget in (self.heading, self.list, self.note):
            self.rows.addWidget(widget)
        self._figures: SpeedFigures | None = None
        # A screen reader is sent each change of a name, so it gets only the figures that a replay stops at.
        self._settled = QTimer(self, singleShot=True, interval=_SETTLED_MS)
        self._settled.timeout.connect(self._name_lines)
        self._stage, self._job = context.stage, Job(self)
        self._measurer: Measurer | None = None
        self._stage.board_replaced.connect(self._forget)
        self._stage.state_changed.connect(self._measure)
        self._stage.ticked.connect(self._follow_session)
        context.closing.connect(self._job.cancel)
        self._show(None)
        self._measure()

    def _measure(self) -> None:
        if not self._stage.session.can(Ability.SAVE):
            self._forget()
        elif not (self._measurer or self._job.is_busy):
            record = self._stage.session.record()
            self._job.start(lambda cancelled: Measurer(Timeline(record, cancelled)), self._on_measured)

    def _on_measured(self, measurer: Measurer) -> None:
        self._measurer = measurer
        self._follow_session()

    def _forget(self) -> None:
        self._job.cancel()
        if self._measurer:
            self._measurer = None
            self._show(None)

    def _follow_session(self) -> None:
        if self._measurer:
            session = self._stage.session
            self._show(self._measurer.at(session.move_count, session.time_ms or 0))

    def _show(self, figures: SpeedFigures | None) -> None:
        self.note.setVisible(figures is None)
        self._figures, lines = figures, self.list.lines
        for place, row in enumerate(_ROWS):
            if (value := self._words(row, figures)[0]) != lines[place].aside:
                lines[place] = lines[place]._replace(aside=value)
                self.list.update(self.list.model().index(place, 0))
        self._settled.start()
        if figures is None:  # At once, since a game may be running again.
            self._name_lines()

    def _name_lines(self) -> None:
        model, lines = self.list.model(), self.list.lines
        for place, row in enumerate(_ROWS):
            name = captioned(lines[place].shown, self._words(row, self._figures)[1])
            if name != lines[place].spoken:
                lines[place], index = lines[place]._replace(spoken=name), model.index(place, 0)
                model.dataChanged.emit(index, index, [Qt.ItemDataRole.AccessibleTextRole])

    def _words(self, row: _Row, figures: SpeedFigures | None) -> tuple[str, str]:
        """A figure as it is shown, and as it is spoken."""
        if figures is None or (value := row.value(figures)) is None:
            return _NONE, self.tr("none", "a figure that is missing")
        if row is _THREE_BV:
            parts = {"done": number(value), "all": number(figures.three_bv)}
            return self.tr("{done} / {all}").format_map(parts), self.tr("{done} of {all}").format_map(parts)
        return row.show(value), spoken_time(value) if row.show is _hundredths else row.show(value)

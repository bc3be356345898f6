"""The two tables of Best Times: a level's top ten, and every level's record."""

from __future__ import annotations

import html
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal

from minehunter_qt.core.text import day, exact_time, level_and_mode, listed, number, players_text, spoken_time
from minehunter_qt.features.best_times.name_editor import NameEditor
from minehunter_qt.storage.scores.standings import TABLES, Score, Standings
from minehunter_qt.widgets.cell import CHOOSABLE, Cell, Tone
from minehunter_qt.widgets.labels import TRAILING
from minehunter_qt.widgets.table import ENTER, Column, Table

NAME = 1


def table_caption(table: str) -> str:
    return level_and_mode(*TABLES[table])


def _tip(name: str) -> str:
    """A name as a tooltip. Qt would guess whether it is HTML, so it always is, and is escaped."""
    return f'<p style="white-space: pre">{html.escape(name)}</p>'


def _time(score: Score, tone: Tone = Tone.PLAIN) -> Cell:
    return Cell(exact_time(score.time_ms), spoken_time(score.time_ms), tone)


def _samples(scores: Sequence[Score]) -> list[Score]:
    """The rows that the columns make room for. Only a player's name may be cut short."""
    return [replace(score, name="nnn") for score in scores]


class TopTen(Table):
    """One level's times."""

    wide_column = NAME

    def __init__(self) -> None:
        super().__init__(lines_a_row=1.6)
        self.setAccessibleName(self.tr("The ten fastest wins"))
        self.scores: list[Score] = []
        self.names = NameEditor(self)
        self.setItemDelegate(self.names)
        self._new_game: str | None = None

    @property
    def selected(self) -> Score | None:
        return self.scores[self.row] if self.row >= 0 else None

    def show_times(self, scores: Sequence[Score], new_game: str | None) -> None:
        """Show the times. The selection follows its own, or stays in its place if that was removed."""
        before, place, ids = self.selected, 0, [score.id for score in scores]
        self._new_game, self.solid_row = new_game, ids.index(new_game) if new_game in ids else None
        if scores == self.scores:  # Filling it again would take a screen reader's cells from under it.
            self.viewport().update()
            return
        if before and scores and scores[0].table == before.table:
            place = ids.index(before.id) if before.id in ids else self.row
        self.scores = list(scores)
        columns = (
            Column(
                self.tr("Place"),
                lambda score: Cell(number(ids.index(score.id) + 1), tone=Tone.QUIET),
                TRAILING,
            ),
            Column(self.tr("Name"), self._name),
            Column(self.tr("Date"), lambda score: Cell(day(score.date), tone=Tone.QUIET), TRAILING),
            Column(self.tr("Time"), lambda score: _time(score, Tone.BOLD), TRAILING),
        )
        self.fill(columns, self.scores, _samples(scores))
        self.select(place, NAME)

    def edit_name(self) -> None:
        if self.selected and not self.names.editor:
            self.select(self.row, NAME)
            self.setFocus()
            self.edit(self.currentIndex())

    def _name(self, score: Score) -> Cell:
        tone = Tone.BOLD if score.id == self._new_game else Tone.PLAIN
        return Cell(score.name, tone=tone, tip=_tip(score.name), flags=CHOOSABLE | Qt.ItemFlag.ItemIsEditable)


class Records(Table):
    """The fastest time of each table that has one."""

    chosen = Signal(str)  # the name of a table
    wide_column, marks_row, choosing_keys = 0, False, ENTER

    def __init__(self) -> None:
        super().__init__(lines_a_row=1.2)
        self.setAccessibleName(self.tr("Records"))
        self.scores: list[Score] = []
        self.clicked.connect(self.choose)

    def show_standings(self, standings: Standings) -> None:
        records = [top[0] for table in TABLES if (top := standings.top(table))]
        if records != self.scores:
            self.scores, row = records, self.row
            columns = (Column(self.tr("Level"), self._level), Column(self.tr("Time"), _time, TRAILING))
            self.fill(columns, records, _samples(records))
            self.select(row)

    def choose(self) -> None:
        if self.scores:
            self.chosen.emit(self.scores[self.row].table)

    @staticmethod
    def _level(record: Score) -> Cell:
        level = table_caption(record.table)
        return Cell(
            level, listed([level, players_text(record.name)]), aside=record.name, tip=_tip(record.name)
        )

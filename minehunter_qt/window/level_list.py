"""The level picker's list, which says how hard each level is."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QStyle

from minehunter_qt.core.commands import Commands
from minehunter_qt.core.text import level_name, level_size, translate, without_mnemonic
from minehunter_qt.engine.levels import BEGINNER, EASY, EXPERT, INTERMEDIATE, Level
from minehunter_qt.engine.messages import Message
from minehunter_qt.widgets.cell import Cell, Tone, cell_width, draw_cell, draw_selection
from minehunter_qt.widgets.symbols import TICK, draw_badge, square_at
from minehunter_qt.widgets.theme import edge_colour
from minehunter_qt.window.level_picker import LevelPicker

_INSET = 4
# Easy is denser than Beginner, so single numbers clear it less than half as often.
_HOW_HARD = {
    EASY: Message("LevelPicker", "Small and quick"),
    BEGINNER: Message("LevelPicker", "The gentlest, with few mines"),
    INTERMEDIATE: Message("LevelPicker", "Longer, and patterns matter"),
    EXPERT: Message("LevelPicker", "Crowded, and often needs a guess"),
}
_SPOKEN = Message("LevelPicker", "{name} {size}. {note}.", "a level, its size and how hard it is")


class _Row(NamedTuple):
    """A command as the list shows it."""

    command: QAction
    name: str
    note: str
    size: str = ""

    def lines(self) -> tuple[Cell, Cell]:
        return Cell(self.name, tone=Tone.BOLD, aside=self.size), Cell(self.note, tone=Tone.QUIET)


class LevelList(QMenu):
    """The level picker's menu, painted with two lines to an item. To keys and screen readers it is plain."""

    def __init__(self, picker: LevelPicker, commands: Commands) -> None:
        super().__init__(picker)
        self._picker, self._commands = picker, commands
        self.rows: dict[QAction, _Row] = {}
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # The click that closes it does nothing else.
        self.aboutToShow.connect(self._fill)
        # On the release, unlike a button with a menu: lifting the finger that opened it would close it.
        picker.action.triggered.connect(self._open)
        # While the list is open the pointer leaves unseen.
        self.aboutToHide.connect(partial(picker.setAttribute, Qt.WidgetAttribute.WA_UnderMouse, False))

    def showEvent(self, event: QShowEvent) -> None:
        """Start on the level in play, so that keys go on from there and a screen reader has words to say."""
        self.setActiveAction(next(item for item in self.rows if item.isChecked()))

    def paintEvent(self, event: QPaintEvent) -> None:
        ground = self.palette().base().color()
        edge = edge_colour(self.palette(), ground, 0.25)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), edge)
            painter.fillRect(self.rect().adjusted(1, 1, -1, -1), ground)
            for item in self.actions():
                place = self.actionGeometry(item)
                place = QRect(_INSET, place.top(), self.width() - 2 * _INSET, place.height())
                if item.isSeparator():
                    painter.fillRect(_INSET, place.center().y(), place.width(), 1, edge)
                else:
                    self._draw_row(painter, self.rows[item], place, item is self.activeAction())

    def _open(self) -> None:
        picker = self._picker
        self.popup(picker.mapToGlobal(QPoint(picker.width() * picker.isRightToLeft(), picker.height() + 2)))

    def _fill(self) -> None:
        commands = self._commands
        rows = [_row_of(level, commands[f"level_{level.name}"]) for level in _HOW_HARD]
        for name in sorted(commands.rows, key=lambda name: name == "no_guess"):
            if note := commands.rows[name].note:
                rows.append(_Row(commands[name], without_mnemonic(commands[name].text()), translate(note())))
        self.rows = {}
        self.clear()
        for row in rows:
            if row.command is commands["no_guess"]:
                self.addSeparator()
            item = self.addAction(translate(_SPOKEN.format(name=row.name, size=row.size, note=row.note)))
            item.setCheckable(True)
            item.setChecked(row.command.isChecked())
            item.triggered.connect(row.command.trigger)
            self.rows[item] = row
        self.setFont(self._picker.font())
        self.setPalette(self._picker.palette())
        line = self.fontMetrics().height()
        # On a short screen the rows close up, or Qt would begin a second column.
        padding = min(
            line + 2, (self._picker.screen().availableSize().height() // (len(rows) + 1) - line) // 2
        )
        self.setStyleSheet(f"QMenu {{padding: {_INSET}px}} QMenu::item {{padding: {padding}px 0}}")
        self.setFixedWidth(max(cell_width(self, cell) for row in rows for cell in row.lines()) + 4 * line)

    def _draw_row(self, painter: QPainter, row: _Row, place: QRect, is_active: bool) -> None:
        line, mirrored = (
            self.fontMetrics().height(),
            partial(QStyle.visualRect, self.layoutDirection(), place),
        )
        if is_active:
            draw_selection(painter, QRectF(place), self.palette(), has_focus=True)
        # No-guess is a switch, where the others are a choice.
        if row.command.isChecked() or row.command is self._commands["no_guess"]:
            box = mirrored(QRect(place.left() + _INSET, place.top(), 2 * line, place.height()))
            draw_badge(
                painter, square_at(QRectF(box), line + 1), TICK * row.command.isChecked(), self.palette()
            )
        upper = QRect(place.left() + 2 * line, place.center().y() - line, place.width() - line * 5 // 2, line)
        for box, cell in zip((upper, upper.translated(0, line + 2)), row.lines(), strict=True):
            draw_cell(painter, self, mirrored(box), cell)


def _row_of(level: Level, command: QAction) -> _Row:
    return _Row(command, level_name(level), translate(_HOW_HARD[level]), level_size(level))

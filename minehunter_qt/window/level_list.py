"""The level picker's list, which says how hard each level is."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QMenu, QStyle

from minehunter_qt.core.commands import Commands
from minehunter_qt.core.text import level_name, level_size, translate, without_mnemonic
from minehunter_qt.engine.levels import BEGINNER, EASY, EXPERT, FIXED_LEVELS, INTERMEDIATE, Level
from minehunter_qt.engine.messages import Message
from minehunter_qt.widgets.labels import scaled
from minehunter_qt.widgets.symbols import draw_symbol
from minehunter_qt.widgets.theme import mix
from minehunter_qt.widgets.theme_switch import ThemeSwitch
from minehunter_qt.window.level_picker import LevelPicker

_Align = Qt.AlignmentFlag
# From the gentlest. Easy is denser than Beginner, so single numbers clear it less than half as often.
_HOW_HARD = {
    BEGINNER: Message("LevelPicker", "The gentlest, with few mines"),
    EASY: Message("LevelPicker", "Quick, but harder than Beginner"),
    INTERMEDIATE: Message("LevelPicker", "Longer, and patterns matter"),
    EXPERT: Message("LevelPicker", "Crowded, and often needs a guess"),
}
_SPOKEN = Message("LevelPicker", "{name} {size}. {note}.", "a level, its size and how hard it is")


class _Row(NamedTuple):
    """A command as the list shows it. `hardness` is from 1 to 4, or 0 for none."""

    command: QAction
    name: str
    note: str
    size: str = ""
    hardness: int = 0


class LevelList(QMenu):
    """An ordinary menu to the keyboard and to a screen reader, painted with two lines to an item."""

    def __init__(self, picker: LevelPicker, commands: Commands, themes: ThemeSwitch) -> None:
        super().__init__(picker)
        self._picker, self._commands, self._themes = picker, commands, themes
        self.rows: dict[QAction, _Row] = {}
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # The click that closes it does nothing else.
        self.aboutToShow.connect(self._fill)
        # On the release, unlike a button with a menu: lifting the finger that opened it would close it.
        picker.action.triggered.connect(self._open)
        # While the list is open the pointer leaves unseen.
        self.aboutToHide.connect(partial(picker.setAttribute, Qt.WidgetAttribute.WA_UnderMouse, False))

    def showEvent(self, event: QShowEvent) -> None:
        """Keys go on from the level in play, and a screen reader has something to say."""
        self.setActiveAction(next(item for item in self.rows if item.isChecked()))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._themes.theme
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.text) if theme.draws_letters else mix(theme.button, theme.text, 0.25))
            painter.setBrush(QColor(theme.button))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            for item in self.actions():
                place = self.actionGeometry(item)
                place = QRect(4, place.top(), self.width() - 8, place.height())
                if item.isSeparator():
                    painter.fillRect(
                        4, place.center().y(), place.width(), 1, mix(theme.button, theme.text, 0.2)
                    )
                else:
                    self._draw_row(painter, self.rows[item], place, item is self.activeAction())

    def _open(self) -> None:
        picker = self._picker
        self.popup(picker.mapToGlobal(QPoint(picker.width() * picker.isRightToLeft(), picker.height() + 2)))

    def _fill(self) -> None:
        commands = self._commands
        rows = [_row_of(level, commands[f"level_{level.name}"]) for level in FIXED_LEVELS]
        for command, note in (
            (commands["custom"], self.tr("Your own size and number of mines")),
            (commands["no_guess"], self.tr("Logic alone always wins")),
        ):
            rows.append(_Row(command, without_mnemonic(command.text()), note))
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
        line = self.fontMetrics().height()
        self.setStyleSheet(f"QMenu {{padding: 4px}} QMenu::item {{padding: {line + 2}px 0}}")
        self.setFixedWidth(max(map(self._width_of, rows)) + 8 * line)

    def _width_of(self, row: _Row) -> int:
        plain, bold = self.fontMetrics(), QFontMetrics(self._bold())
        return max(
            plain.horizontalAdvance(row.note),
            bold.horizontalAdvance(row.name) + plain.horizontalAdvance(row.size),
        )

    def _bold(self) -> QFont:
        return scaled(self.font(), 1, QFont.Weight.Bold)

    def _draw_row(self, painter: QPainter, row: _Row, place: QRect, is_active: bool) -> None:
        theme, line = self._themes.theme, self.fontMetrics().height()
        ink, quiet, accent = (
            (theme.on_accent,) * 3 if is_active else (theme.text, theme.quiet_text, theme.accent)
        )
        mirrored = partial(QStyle.visualRect, self.layoutDirection(), place)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.accent if is_active else theme.button))
        painter.drawRoundedRect(place, line / 2, line / 2)
        middle = place.center().y()
        tick = QRectF(mirrored(QRect(place.left() + line // 4, middle - line * 3 // 4, *[line * 3 // 2] * 2)))
        if row.command is self._commands["no_guess"]:  # A switch, where the others are a choice.
            draw_symbol(painter, "box", tick, quiet)
        if row.command.isChecked():
            draw_symbol(painter, "tick", tick, accent)
        upper = QRect(place.left() + 2 * line, middle - line, place.width() - line * 11 // 4, line)
        lower = upper.translated(0, line + 2)
        for text, box, side, font, colour in (
            (row.name, upper, _Align.AlignLeading, self._bold(), ink),
            (row.size, upper, _Align.AlignTrailing, self.font(), quiet),
            (row.note, lower, _Align.AlignLeading, self.font(), quiet),
        ):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(mirrored(box), side | _Align.AlignVCenter | Qt.TextFlag.TextDontClip, text)
        painter.setPen(QPen(QColor(accent), 1))
        for index in range(len(_HOW_HARD) if row.hardness else 0):
            pip = QRect(lower.right() - (len(_HOW_HARD) - index) * line * 4 // 5, lower.top(), line, line)
            painter.setBrush(QColor(accent) if index < row.hardness else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QRectF(mirrored(pip)).center(), line / 4, line / 4)


def _row_of(level: Level, command: QAction) -> _Row:
    hardness = list(_HOW_HARD).index(level) + 1
    return _Row(command, level_name(level), translate(_HOW_HARD[level]), level_size(level), hardness)

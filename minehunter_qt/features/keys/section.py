"""The page of keys in Preferences."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from minehunter_qt.core.commands import Command, key_names
from minehunter_qt.core.text import captioned, listed, translated
from minehunter_qt.features.keys.keeper import KeyKeeper
from minehunter_qt.features.keys.key_dialog import KeyDialog
from minehunter_qt.features.keys.spelling import MOST_KEYS
from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.cell import Cell, Tone, nothing
from minehunter_qt.widgets.controls import Field
from minehunter_qt.widgets.labels import TRAILING, label_for, quiet_label
from minehunter_qt.widgets.table import ENTER, Column, Table
from minehunter_qt.window.preference_section import Page, PreferenceSection


class _KeyTable(Table):
    least_rows, most_rows, wide_column, choosing_keys = 5, 5, 0, ENTER

    def __init__(self, change: Callable[[], None]) -> None:
        super().__init__(lines_a_row=1.7)
        self._change = change
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)  # It fills the page.
        self.doubleClicked.connect(self.choose)

    def choose(self) -> None:
        self._change()


class KeysSection(PreferenceSection):
    """Every command with its keys. Those that are not the defaults are bold."""

    page = Page.KEYS

    def __init__(self, keeper: KeyKeeper) -> None:
        super().__init__(self.tr("Keys"))
        self._keeper = keeper
        self._keys = {row.name: keeper.commands.keys_of(row.name) for row in keeper.rows}
        self.search, self.note = Field(""), quiet_label()
        self.table = _KeyTable(lambda: self.change_button.click())
        self.table.setAccessibleName(self.tr("Commands and their keys"))
        self.rows.addLayout(top := QHBoxLayout())
        top.addWidget(label_for(self.search, self.tr("&Find:")))
        top.addWidget(self.search, 1)
        self.defaults_button = _add_button(top, self.tr("Restore &Defaults"), self._restore_defaults)
        self.rows.addWidget(self.table, 1)
        self.rows.addWidget(self.note)
        self.rows.addLayout(buttons := QHBoxLayout())
        self.change_button = _add_button(buttons, self.tr("&Change Key…"), lambda: self._ask(keeps=False))
        self.add_button = _add_button(buttons, self.tr("&Add Key…"), lambda: self._ask(keeps=True))
        self.remove_button = _add_button(buttons, self.tr("&No Key"), self._remove)
        buttons.addStretch()
        self.search.textChanged.connect(self._fill)
        self.table.row_changed.connect(self._follow_row)
        self._fill()

    @property
    def chosen(self) -> Command | None:
        return self.table.rows[self.table.row] if self.table.row >= 0 else None

    def apply(self) -> None:
        self._keeper.choose(self._keys)

    def _ask(self, keeps: bool) -> None:
        if (row := self.chosen) is None:
            return

        def owners_of(key: str) -> str:
            return listed(map(_title_of, self._keeper.rivals(key, row, self._keys)))

        dialog = KeyDialog(_title_of(row), owners_of, "Esc" in row.default_keys, self)
        dialog.accepted.connect(lambda: self._give(dialog.key, row, keeps))
        dialog.open()

    def _give(self, key: str, row: Command, keeps: bool) -> None:
        rivals = self._keeper.rivals(key, row, self._keys)
        for rival in rivals:
            self._keys[rival.name] = tuple(each for each in self._keys[rival.name] if each != key)
        self._keys[row.name] = tuple(dict.fromkeys([*self._keys[row.name] * keeps, key]))
        keyless = listed(_title_of(rival) for rival in rivals if not self._keys[rival.name])
        self._show(keyless and self.tr("“{command}” now has no key.").format(command=keyless))

    def _remove(self) -> None:
        if row := self.chosen:
            self._keys[row.name] = ()
            self._show("")

    def _restore_defaults(self) -> None:
        self._keys = {row.name: row.default_keys for row in self._keeper.rows}
        self._show(self.tr("Every key is back at its default."))

    def _show(self, note: str) -> None:
        self.note.setText(note)
        self.table.setAccessibleDescription(note)
        self._fill()
        self.table.setFocus()  # Its button may be disabled now, and a screen reader says the row.

    def _fill(self) -> None:
        """List the board's commands first, then the menus' in their order."""
        words, chosen = self.search.text().strip().casefold(), self.chosen
        rows = sorted(self._keeper.rows, key=_place_of)
        found = [row for row in rows if words in f"{_title_of(row)} {self._keys_cell(row).shown}".casefold()]
        columns = [
            Column(self.tr("Command"), self._title_cell),
            Column(self.tr("Keys"), self._keys_cell, TRAILING),
        ]
        scrolled = self.table.verticalScrollBar().value()
        self.table.fill(columns, found, samples=rows)
        self.table.verticalScrollBar().setValue(scrolled)
        self.table.select(found.index(chosen) if chosen in found else 0)
        self._follow_row()

    def _follow_row(self) -> None:
        row = self.chosen
        count = len(self._keys[row.name]) if row else 0
        self.change_button.setEnabled(row is not None)
        self.add_button.setEnabled(0 < count < MOST_KEYS)
        self.remove_button.setEnabled(count > 0)

    def _title_cell(self, row: Command) -> Cell:
        return Cell(_title_of(row), captioned(_title_of(row), self._keys_cell(row).name))

    def _keys_cell(self, row: Command) -> Cell:
        keys = self._keys[row.name]
        cell = Cell(key_names(keys)) if keys else nothing()
        return cell._replace(tone=Tone.PLAIN if keys == row.default_keys else Tone.BOLD)


def _add_button(row: QHBoxLayout, caption: str, act: Callable[[], None]) -> Button:
    row.addWidget(button := Button(caption))
    button.setAutoDefault(False)
    button.clicked.connect(lambda: act())
    return button


def _title_of(row: Command) -> str:
    return captioned(row.title, translated(row.detail)) if row.detail else row.title


def _place_of(row: Command) -> tuple[bool, bool, int]:
    is_always_on_board = bool(row.scope) and row.is_enabled is None
    return not is_always_on_board, row.menu is None, row.menu.value if row.menu else 0

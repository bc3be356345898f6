"""The menu bar, built from the command table."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtWidgets import QMenu, QMenuBar

from minehunter_qt.core.commands import Commands, Menu
from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message

# A title and its groups, with a line between them. A group holds sections and further menus.
_Tree = tuple[Message, list[list["Menu | _Tree"]]]

_THIS_GAME: _Tree = (Message("Menus", "&This Game"), [[Menu.PLAY_THIS_GAME], [Menu.PLAY_SHARE]])
_FILES: _Tree = (Message("Menus", "&Files"), [[Menu.PLAY_OPEN], [Menu.PLAY_SAVE], [Menu.PLAY_BACKUP]])
_READERS: _Tree = (Message("Menus", "For Screen &Readers"), [[Menu.INFO_READ_ALOUD], [Menu.INFO_JUMP]])
# Qt adds the system's own items to the menu of this title. Most of its catalogues lack it, so ours have it.
_EDIT: _Tree = (Message("QCocoaMenuBar", "Edit"), [[Menu.EDIT_UNDO], [Menu.EDIT_TEXT]])
_WINDOW: _Tree = (Message("Menus", "Window"), [[Menu.WINDOW_SIZE], [Menu.WINDOW_CLOSE]])
_BAR: list[_Tree] = [
    (Message("Menus", "&Play"), [[Menu.PLAY_GAME, _THIS_GAME], [Menu.PLAY_LEVELS], [_FILES, Menu.PLAY_QUIT]]),
    _EDIT,
    (Message("Menus", "&Learn"), [[Menu.LEARN_LESSONS], [Menu.LEARN_STUDY], [Menu.LEARN_COACH]]),
    (
        Message("Menus", "&View"),
        [[Menu.VIEW_THEMES, Menu.VIEW_SWITCHES], [Menu.VIEW_EXTRAS], [Menu.VIEW_ZOOM]],
    ),
    (Message("Menus", "&Info"), [[Menu.INFO_RECORDS, _READERS], [Menu.INFO_PREFERENCES]]),
    _WINDOW,
    (Message("Menus", "&Help"), [[Menu.HELP_MANUAL], [Menu.HELP_ABOUT]]),
]


class MenuBar(QMenuBar):
    """The menus. The first frame has only their titles; `fill` adds the commands, and hides empty ones."""

    def __init__(self, platform: str) -> None:
        super().__init__()
        trees = [tree for tree in _BAR if platform == "darwin" or tree not in (_EDIT, _WINDOW)]
        self._menus = [(self.addMenu(translate(title)), groups) for title, groups in trees]

    def fill(self, commands: Commands) -> None:
        for menu, groups in self._menus:
            _fill(menu, groups, commands)


def _fill(menu: QMenu, groups: Iterable[list[Menu | _Tree]], commands: Commands) -> None:
    for group in groups:
        if menu.actions():
            menu.addSeparator()  # Qt shows none at a menu's end, or beside another.
        for part in group:
            if isinstance(part, Menu):
                menu.addActions([commands[name] for name in _names_in(part, commands)])
            else:
                _fill(menu.addMenu(translate(part[0])), part[1], commands)
    menu.menuAction().setVisible(not menu.isEmpty())


def _names_in(section: Menu, commands: Commands) -> list[str]:
    names: list[str] = []
    for row in commands.rows.values():
        if row.menu is section:
            names.insert(names.index(row.before) if row.before in names else len(names), row.name)
    return names

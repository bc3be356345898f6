"""The commands of the Edit and Window menus, which a Mac's programs all have and Qt does not add."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from minehunter_qt.core.commands import Command, Commands, Menu
from minehunter_qt.engine.messages import Message


def add_mac_commands(commands: Commands, window: QWidget) -> None:
    """Add the commands, which act on whichever window or text field has the keyboard."""

    def front() -> QWidget:
        return QApplication.activeWindow() or window

    def zoom() -> None:
        front().setWindowState(front().windowState() ^ Qt.WindowState.WindowMaximized)

    def paste() -> None:
        if front() is window:
            commands.run("paste")
        else:
            _edit("paste")

    minimize, close = Message("MacMenus", "Minimize"), Message("MacMenus", "Close Window")
    for row in (
        _editing("cut_text", partial(_edit, "cut"), "Cut", "Ctrl+X"),
        _editing("copy_text", partial(_edit, "copy"), "Copy", "Ctrl+C"),
        _editing("paste_text", paste, "Paste", "Ctrl+V"),
        _editing("select_all", partial(_edit, "selectAll"), "Select All", "Ctrl+A"),
        Command("minimize", lambda: front().showMinimized(), minimize, ("Ctrl+M",), Menu.WINDOW_SIZE),
        Command("zoom_window", zoom, Message("MacMenus", "Zoom", "the window"), (), Menu.WINDOW_SIZE),
        Command("close_window", lambda: front().close(), close, ("Ctrl+W",), Menu.WINDOW_CLOSE),
    ):
        commands.add(row)
        commands[row.name].setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)


def _editing(name: str, run: Callable[[], None], caption: str, key: str) -> Command:
    """A command of the Edit menu, with Qt's own caption.

    The system's file panels take their keys from these, which Qt knows only by its own captions.
    """
    qts = QCoreApplication.translate("QCocoaMenuItem", caption)
    return Command(name, run, qts, (key,), Menu.EDIT_TEXT, role=QAction.MenuRole.TextHeuristicRole)


def _edit(slot: str) -> None:
    """Call a slot of the focused widget. Qt's text fields and views share these names, but no class."""
    if act := getattr(QApplication.focusWidget(), slot, None):
        act()

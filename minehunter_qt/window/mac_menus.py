"""The Edit and Window menus that a Mac's programs all have, and that Qt does not add."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from minehunter_qt.engine.messages import Message

# Qt adds the system's own items to the menu of this title. Most of its catalogues lack it, so ours have it.
EDIT = Message("QCocoaMenuBar", "Edit")


def _qts(caption: str) -> str:
    """As Qt's own catalogue has it, since Qt compares a caption with that."""
    return QCoreApplication.translate("QCocoaMenuItem", caption)


class MacMenus(QObject):
    """Commands for whichever window or text field has the keyboard, in their menus' sections."""

    def __init__(
        self, window: QWidget, make_action: Callable[..., QAction], undo: QAction, paste_board: QAction
    ) -> None:
        super().__init__(window)
        self._window, self._make_action, self._paste_board = window, make_action, paste_board
        editing = [
            self._action(_qts("Cut"), partial(self._edit, "cut"), "Ctrl+X"),
            self._action(_qts("Copy"), partial(self._edit, "copy"), "Ctrl+C"),
            self._action(_qts("Paste"), self._paste, "Ctrl+V"),
            self._action(_qts("Select All"), partial(self._edit, "selectAll"), "Ctrl+A"),
        ]
        for action in editing:
            # The system's file panels take their keys from these, which Qt knows only by their captions.
            action.setMenuRole(QAction.MenuRole.TextHeuristicRole)
        self.edit = [[undo], editing]
        self.window = [
            [
                self._action(self.tr("Minimize"), lambda: self._front().showMinimized(), "Ctrl+M"),
                self._action(self.tr("Zoom", "the window"), self._zoom),
            ],
            [self._action(self.tr("Close Window"), lambda: self._front().close(), "Ctrl+W")],
        ]

    def _action(self, caption: str, act: Callable[[], object], *keys: str) -> QAction:
        action = self._make_action(caption, *keys)
        action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        action.triggered.connect(lambda: act())
        return action

    def _front(self) -> QWidget:
        return QApplication.activeWindow() or self._window

    def _zoom(self) -> None:
        self._front().setWindowState(self._front().windowState() ^ Qt.WindowState.WindowMaximized)

    def _edit(self, slot: str) -> None:
        """Qt's text fields and views share these names, but no class."""
        if act := getattr(QApplication.focusWidget(), slot, None):
            act()

    def _paste(self) -> None:
        if self._front() is self._window:
            self._paste_board.trigger()
        else:
            self._edit("paste")

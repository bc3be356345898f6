"""The command table. Menus, buttons, keys and the help's list of keys all come from it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence

from minehunter_qt.core.text import listed, translate, translated, without_mnemonic
from minehunter_qt.engine.messages import Message

Key = QKeySequence.StandardKey
_NO_KEY = Message("Commands", "“{caption}”", "stands for the key of a command that has none")


class Menu(Enum):
    """A section of a menu, named for the menu and then for what it holds. `window/menus.py` places them."""

    PLAY_GAME = auto()
    PLAY_THIS_GAME = auto()
    PLAY_SHARE = auto()
    PLAY_LEVELS = auto()
    PLAY_OPEN = auto()
    PLAY_SAVE = auto()
    PLAY_BACKUP = auto()
    PLAY_QUIT = auto()
    LEARN_LESSONS = auto()
    LEARN_STUDY = auto()
    LEARN_COACH = auto()
    VIEW_THEMES = auto()
    VIEW_SWITCHES = auto()
    VIEW_EXTRAS = auto()
    VIEW_ZOOM = auto()
    INFO_RECORDS = auto()
    INFO_READ_ALOUD = auto()
    INFO_JUMP = auto()
    INFO_PREFERENCES = auto()
    HELP_MANUAL = auto()
    HELP_ABOUT = auto()
    # Only macOS has these.
    EDIT_UNDO = auto()
    EDIT_TEXT = auto()
    WINDOW_SIZE = auto()
    WINDOW_CLOSE = auto()


class Command(NamedTuple):
    """One row of the table. A row that only other features run needs no more than a name and `run`."""

    name: str
    run: Callable[..., object]
    caption: Message | str = ""  # with & before its menu's letter
    keys: tuple[str | Key, ...] = ()  # by default. A menu shows the first.
    menu: Menu | None = None
    before: str = ""  # the command that it stands above. Otherwise rows follow the order of adding.
    button_caption: Message | None = None  # if the menu's is too long
    detail: Message | str = ""  # tells it from others with the same caption
    note: Callable[[], Message] | None = None  # With one, it is in the level picker too, above these words.
    is_enabled: Callable[[], bool] | None = None
    is_checked: Callable[[], bool] | None = None  # With this it is a switch, which `run` must flip.
    group: str = ""  # Of the switches in a group, one is on.
    repeats: bool = False  # while its key is held
    closes_dialogs: bool = False  # Its keys work in a dialog that stands beside the game, too.
    scope: str = ""  # With a scope, its keys work only in a widget that calls `press` with it.
    role: QAction.MenuRole = QAction.MenuRole.NoRole  # Without one, macOS would move it by its caption.

    @property
    def title(self) -> str:
        """Its caption, for a list or a sentence."""
        return without_mnemonic(translated(self.caption)).rstrip("…")

    @property
    def default_keys(self) -> tuple[str, ...]:
        """As portable text, without a standard key's further bindings, for keyboards that few have."""
        return tuple(dict.fromkeys(each.toString() for key in self.keys for each in _bindings_of(key)[:1]))

    def competes_with(self, other: Command) -> bool:
        """Whether the two cannot have the same key."""
        return self.scope == other.scope or not (self.scope and other.scope)


class Clash(NamedTuple):
    """A key that was given to two commands."""

    key: str
    first: Command
    second: Command


class Commands(QObject):
    """The table, with a QAction for each row, by name."""

    added = Signal(object)  # Command
    keys_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: dict[str, Command] = {}
        self._actions: dict[str, QAction] = {}
        self._owners: dict[str, list[Command]] = {}  # by key
        self._own_keys: Mapping[str, Sequence[str]] = {}  # in place of the defaults
        self._groups: dict[str, QActionGroup] = {}
        self._due = QTimer(self, singleShot=True, interval=0)
        self._due.timeout.connect(self._follow_rows)

    def __getitem__(self, name: str) -> QAction:
        self.catch_up()
        return self._actions[name]

    def __contains__(self, name: str) -> bool:
        return name in self.rows

    def add(self, *rows: Command) -> None:
        """Add rows. Raises ValueError if a name or a key is taken, since Qt would run neither command."""
        for row in rows:
            action = self._make_action(row)
            if row.name in self:
                raise ValueError(f"there is a command {row.name!r} already")
            keys = _every_default_key(row)
            for key in keys:
                if rival := self._rival(key, row):
                    raise ValueError(f"the command {row.name!r} cannot have {key}, which {rival.name!r} has")
            self.rows[row.name], self._actions[row.name] = row, action
            self._bind(row, keys)
            self._follow(row)
            self.added.emit(row)

    def run(self, name: str, *values: object) -> None:
        """Run a command, unless it is disabled or its feature is absent."""
        if name in self and self[name].isEnabled():
            self.rows[name].run(*values)
            self.refresh()

    def is_checked(self, name: str) -> bool:
        return name in self and self[name].isChecked()

    def keys_of(self, name: str) -> tuple[str, ...]:
        """The keys in force, as portable text."""
        row = self.rows[name]
        return tuple(
            key for key in self._own_keys.get(name, row.default_keys) if row in self._owners.get(key, ())
        )

    def key_name(self, name: str) -> str:
        """What to tell the player to press: the command's first key, or its caption if it has none."""
        if name not in self:
            return ""
        keys = self.keys_of(name)
        return key_names(keys[:1]) or translate(_NO_KEY.format(caption=self.rows[name].title))

    def rebind(self, own_keys: Mapping[str, Sequence[str]]) -> list[Clash]:
        """Give these commands these keys, and the others what is left of their defaults.

        Of two that are given the same key, the earlier row has it. Those clashes are returned.
        """
        self._own_keys, self._owners, clashes = own_keys, {}, []
        for row in sorted(self.rows.values(), key=lambda row: row.name not in own_keys):
            keys = own_keys.get(row.name, _every_default_key(row))
            lost = {key: rival for key in keys if (rival := self._rival(key, row))}
            self._bind(row, [key for key in keys if key not in lost])
            if row.name in own_keys:
                clashes += [Clash(key, rival, row) for key, rival in lost.items()]
        self.keys_changed.emit()
        return clashes

    def refresh(self) -> None:
        """Have each row asked whether it is enabled and checked, once the board has been painted.

        It follows each command, and the window calls it after a move and a change of state or setting.
        """
        self._due.start()

    def catch_up(self) -> None:
        """Do now a refresh that is due, so that no key or caller meets a stale command."""
        if self._due.isActive():
            self._follow_rows()

    def press(self, scope: str, event: QKeyEvent) -> bool:
        """Run the scope's command for a key, and say whether it has one.

        These keys are no shortcuts, because Qt would take them before a screen reader could.
        """
        combination = without_keypad(event.keyCombination())
        key, held = combination.key(), combination.keyboardModifiers()
        pressed = [QKeySequence(combination)]
        is_letter = Qt.Key.Key_A <= key <= Qt.Key.Key_Z
        if not is_letter or held == Qt.KeyboardModifier.ShiftModifier:  # Ctrl+Home is Home too.
            pressed.append(QKeySequence(key))
        owners = (row for keys in pressed for row in self._owners.get(keys.toString(), []))
        row = next((row for row in owners if row.scope == scope), None)
        if row and (row.repeats or not event.isAutoRepeat()):
            self.run(row.name)
        return row is not None

    def _rival(self, key: str, row: Command) -> Command | None:
        return next(filter(row.competes_with, self._owners.get(key, [])), None)

    def _bind(self, row: Command, keys: Sequence[str]) -> None:
        self._actions[row.name].setShortcuts([QKeySequence(key) for key in keys])
        for key in keys:
            self._owners.setdefault(key, []).append(row)

    def _make_action(self, row: Command) -> QAction:
        action = QAction(translated(row.caption), self)
        action.setObjectName(row.name)
        action.setAutoRepeat(row.repeats)
        action.setMenuRole(row.role)
        action.setCheckable(row.is_checked is not None)
        action.setData(translate(row.button_caption) if row.button_caption else "")
        if row.group:
            self._groups.setdefault(row.group, QActionGroup(self)).addAction(action)
        action.triggered.connect(lambda: self.run(row.name))
        return action

    def _follow_rows(self) -> None:
        self._due.stop()
        for row in self.rows.values():
            self._follow(row)

    def _follow(self, row: Command) -> None:
        if row.is_enabled:
            self._actions[row.name].setEnabled(row.is_enabled())
        if row.is_checked:
            self._actions[row.name].setChecked(row.is_checked())


def _bindings_of(key: str | Key) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)


def _every_default_key(row: Command) -> list[str]:
    # A standard key may be empty here, or repeat one of ours, which would make both ambiguous.
    return list(dict.fromkeys(binding.toString() for key in row.keys for binding in _bindings_of(key)))


def without_keypad(keys: QKeyCombination) -> QKeyCombination:
    """The keypad's keys count as the others that bear the same sign."""
    key = Qt.Key.Key_Return if keys.key() == Qt.Key.Key_Enter else keys.key()
    return QKeyCombination(keys.keyboardModifiers() & ~Qt.KeyboardModifier.KeypadModifier, key)


def key_names(keys: Sequence[str]) -> str:
    """Keys as this system and language name them."""
    return listed(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys)


def usual_first(function_key: str, standard: Key, platform: str) -> tuple[str | Key, ...]:
    """Order two keys for a menu, which shows the first. A Mac's function keys do other things."""
    return (standard, function_key) if platform == "darwin" else (function_key, standard)

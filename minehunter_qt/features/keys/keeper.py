"""Keeps the command table's keys in step with the settings."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QObject, QTimer

from minehunter_qt.core.commands import Command, key_names
from minehunter_qt.core.settings import Option, Options
from minehunter_qt.core.tell_once import TellOnce
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.keys.spelling import Keys
from minehunter_qt.window.context import Context

_PREFIX = "key_"
_CLASH = Message(
    "Keys",
    "The settings give {key} to both “{first}” and “{second}”. Only the first has it.",
)


class KeyKeeper(QObject):
    """Has an option `key_NAME` for each command that is in a menu or has a key. It is empty by default."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.commands, self._tell_once = context.commands, TellOnce(context.dialogs.problem)
        self.rows = [row for row in self.commands.rows.values() if row.menu or row.keys]
        options = {_PREFIX + row.name: Option[Keys | None](None, Keys.parse) for row in self.rows}
        self._options = type("KeyOptions", (Options,), options)(context.settings)
        self._due = QTimer(self, singleShot=True, interval=0)  # Between two changes, keys may clash.
        self._due.timeout.connect(self._rebind)
        context.settings.changed.connect(self._on_setting)
        context.started.connect(self._rebind)

    def choose(self, keys: Mapping[str, Sequence[str]]) -> None:
        """Store each command's keys. Defaults are not stored, so that they follow the system."""
        for row in self.rows:
            own = None if tuple(keys[row.name]) == row.default_keys else Keys(keys[row.name])
            if own != self._own_keys(row):
                setattr(self._options, _PREFIX + row.name, own)

    def _own_keys(self, row: Command) -> Keys | None:
        keys: Keys | None = getattr(self._options, _PREFIX + row.name)
        return keys

    def _on_setting(self, name: str) -> None:
        if name.startswith(_PREFIX):
            self._due.start()

    def _rebind(self) -> None:
        """The player's keys come before any default, such as a new release's."""
        own = {row.name: keys for row in self.rows if (keys := self._own_keys(row)) is not None}
        if not (own or self.commands.own_keys):
            return
        settled: dict[str, Sequence[str]] = {}
        for row in sorted(self.rows, key=lambda row: row.name not in own):
            wanted = own.get(row.name, row.default_keys)
            rivals = {key: rival for key in wanted for rival in self.rivals(key, row, settled)}
            if rivals or row.name in own:
                settled[row.name] = [key for key in wanted if key not in rivals]
            for key, rival in rivals.items() if row.name in own else ():
                self._tell_once(_CLASH.format(key=key_names([key]), first=rival.title, second=row.title))
        self.commands.rebind(settled)

    def rivals(self, key: str, row: Command, keys: Mapping[str, Sequence[str]]) -> list[Command]:
        """The commands that would have to give a key up for `row` to have it, if these were the keys."""
        owners = (other for other in self.rows if other is not row and key in keys.get(other.name, ()))
        return list(filter(row.competes_with, owners))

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
        if self._own_keys():
            context.started.connect(self._rebind)

    def choose(self, keys: Mapping[str, Sequence[str]]) -> None:
        """Store each command's keys. Defaults are not stored, so that they follow the system."""
        stored = self._own_keys()
        for row in self.rows:
            own = None if tuple(keys[row.name]) == row.default_keys else Keys(keys[row.name])
            if own != stored.get(row.name):
                setattr(self._options, _PREFIX + row.name, own)

    def _own_keys(self) -> dict[str, Keys]:
        stored = {row.name: getattr(self._options, _PREFIX + row.name) for row in self.rows}
        return {name: keys for name, keys in stored.items() if keys is not None}

    def _on_setting(self, name: str) -> None:
        if name.startswith(_PREFIX):
            self._due.start()

    def _rebind(self) -> None:
        for key, first, second in self.commands.rebind(self._own_keys()):
            self._tell_once(_CLASH.format(key=key_names([key]), first=first.title, second=second.title))

    def rivals(self, key: str, row: Command, keys: Mapping[str, Sequence[str]]) -> list[Command]:
        """The commands that would have to give a key up for `row` to have it, if these were the keys."""
        owners = (other for other in self.rows if other is not row and key in keys.get(other.name, ()))
        return list(filter(row.competes_with, owners))

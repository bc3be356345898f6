"""Which keys a command can have, and how the settings spell them."""

from __future__ import annotations

import re

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeySequence

from minehunter_qt.core.commands import without_keypad
from minehunter_qt.engine.messages import ExplainedError, Message

MOST_KEYS = 4  # that Qt reads from one text
_NONE = "none"
# The settings file would take these for a comment or a quote.
_SPELT_OUT = {"#": "Hash", ";": "Semicolon", "'": "Apostrophe", '"': "Quote"}
_Key = Qt.Key
_TABS = (_Key.Key_Tab, _Key.Key_Backtab)
MODIFIERS = (
    *range(_Key.Key_Shift, _Key.Key_ScrollLock + 1),
    *(_Key.Key_AltGr, _Key.Key_Super_L, _Key.Key_Super_R, _Key.Key_Mode_switch),
)


class Keys(tuple[str, ...]):
    """A command's keys, as portable text. In the settings they read "Ctrl+K, Space", or "none"."""

    def __str__(self) -> str:
        return ", ".join(self).translate(str.maketrans(_SPELT_OUT)) or _NONE

    @classmethod
    def parse(cls, text: str) -> Keys:
        """Raises ExplainedError or ValueError."""
        if text.lower() == _NONE:
            return cls()
        for sign, name in _SPELT_OUT.items():
            text = re.sub(rf"\b{name}\b", sign, text, flags=re.IGNORECASE)
        keys = QKeySequence(re.sub(r"(?<=\w)\s*\+\s*", "+", text))
        if keys.isEmpty() or text.count(", ") >= MOST_KEYS:  # Qt would drop the rest.
            raise ValueError(text)
        return cls(dict.fromkeys(usable_key(keys[place]) for place in range(keys.count())))  # type: ignore[index]


def usable_key(keys: QKeyCombination) -> str:
    """A key as portable text. Raises ExplainedError if no command can have it."""
    keys = without_keypad(keys)
    key, text = keys.key(), QKeySequence(keys).toString()
    if key in _TABS:
        raise ExplainedError(Message("Keys", "Tab is kept for moving between buttons."))
    if keys.keyboardModifiers() == Qt.KeyboardModifier.AltModifier and _Key.Key_A <= key <= _Key.Key_Z:
        raise ExplainedError(Message("Keys", "Alt with a letter is kept for the menus."))
    if not text or key in MODIFIERS or QKeySequence(text) != QKeySequence(keys):
        raise ExplainedError(Message("Keys", "That key cannot be used."))
    return text

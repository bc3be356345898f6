"""Makes every shortcut work on every keyboard layout.

Qt finds Ctrl+Z on a Russian keyboard only if a Latin layout is installed too, and never finds Ctrl+1 on a
French one. So a key that nothing takes is tried again, as the key in its place on a US keyboard.
"""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

_PC_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_PC_KEYS = {code: key for first, row in _PC_ROWS.items() for code, key in enumerate(row, first)}
_MAC_KEYS = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K; ,/NM."))
_XKB_OFFSET = 8
_CONTROL, _ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
_DEAD_KEYS = range(Qt.Key.Key_Dead_Grave, Qt.Key.Key_Dead_Longsolidusoverlay + 1)


def us_key(platform: str, scan_code: int, virtual_key: int) -> str:
    """What a US keyboard has in a key's place, or "". `platform` is as in ``sys.platform``."""
    if platform == "darwin":
        return _MAC_KEYS.get(virtual_key, "").strip()
    return _PC_KEYS.get(scan_code if platform == "win32" else scan_code - _XKB_OFFSET, "")


def stands_in_for(key: int, us: str) -> bool:
    """Whether a key should count as `us`. A layout that only moves the Latin keys about is left alone."""
    if not us or key == ord(us):
        return False
    if key < 128:
        # French and Czech keep digits and brackets under other keys. Greek and Hebrew have a sign for Q.
        is_sign = key != 0 and not chr(key).isalnum()
        return is_sign and (us.isdigit() or us in "[]" or (us == "Q" and chr(key) in ";/,"))
    return key < Qt.Key.Key_Escape or key in _DEAD_KEYS or key == Qt.Key.Key_unknown


def is_command(platform: str, modifiers: Qt.KeyboardModifier) -> bool:
    """Whether these modifiers make a key a command.

    A Mac's Option key types letters, and so does AltGr, which Windows reports as Ctrl with Alt.
    """
    held = modifiers & (_CONTROL | _ALT)
    return held == _CONTROL or (held == _ALT and platform != "darwin")


def stand_in(platform: str, event: QKeyEvent) -> int:
    """The key that an event also counts as, or 0."""
    us = us_key(platform, event.nativeScanCode(), event.nativeVirtualKey())
    return ord(us) if stands_in_for(event.key(), us) else 0


def press_on_any_layout(platform: str, event: QKeyEvent) -> bool:
    """Deliver a press that no shortcut took, if it stands in for another key. Says whether it does."""
    key = stand_in(platform, event)
    target = QApplication.activePopupWidget() or QApplication.focusWidget()
    if target is None or not key:
        return False
    # Without a command key it may be typing, or a menu's letter in the player's language.
    if is_command(platform, event.modifiers()) or not _send_key(target, event, event.key(), event.text()):
        has_text = not event.modifiers() & _CONTROL
        _send_key(target, event, key, chr(key).lower() if has_text else "")
    return True


def _send_key(target: QWidget, like: QKeyEvent, key: int, text: str) -> bool:
    """Press a key, which Qt offers to the shortcuts first. Says whether anything took it."""
    event = QKeyEvent(like.type(), key, like.modifiers(), text, like.isAutoRepeat())
    QApplication.sendEvent(target, event)
    return event.isAccepted()

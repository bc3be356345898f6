"""A dialog's closing buttons, with our own captions: Qt's standard ones bring dated icons on Linux."""

from __future__ import annotations

from PySide6.QtWidgets import QDialog, QDialogButtonBox

from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message

CLOSE = Message("Buttons", "Close")
CANCEL = Message("Buttons", "Cancel")


def button_row(dialog: QDialog, accept: str | None = None) -> QDialogButtonBox:
    """Close alone, or the `accept` caption with Cancel."""
    buttons = QDialogButtonBox()
    if accept:
        buttons.addButton(accept, QDialogButtonBox.ButtonRole.AcceptRole)
    buttons.addButton(translate(CANCEL if accept else CLOSE), QDialogButtonBox.ButtonRole.RejectRole)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons

"""What every dialog that saves a file has in common."""

from __future__ import annotations

from pathlib import PurePath

from PySide6.QtWidgets import QFileDialog

from minehunter_qt.widgets.theme_switch import uses_portal


def offer_name(dialog: QFileDialog, name: str) -> None:
    """Suggest a name to save under. One that is typed without an extension gets this one's."""
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    offer_extension(dialog, PurePath(name).suffix)
    dialog.selectFile(name)


def offer_extension(dialog: QFileDialog, extension: str) -> None:
    # Qt would add it after the portal had asked about overwriting, and so might replace a file unasked.
    if not uses_portal():
        dialog.setDefaultSuffix(extension)

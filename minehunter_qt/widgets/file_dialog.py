"""The dialogs that choose a file to open or save."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path, PurePath

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from minehunter_qt.widgets.theme_switch import uses_portal


class FileDialogs:
    """Makes file dialogs. Each begins in the folder of the last choice."""

    def __init__(self, parent: QWidget, folder: Path) -> None:
        self._parent, self._folder = parent, folder

    def make(self, title: str, filters: list[str], use: Callable[[Path], None]) -> QFileDialog:
        def chosen(name: str) -> None:
            self._folder = Path(name).parent
            use(Path(name))

        dialog = QFileDialog(self._parent, title, str(self._folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters(filters)
        dialog.fileSelected.connect(chosen)
        return dialog


def offer_name(dialog: QFileDialog, name: str) -> None:
    """Suggest a name to save under. One that is typed without an extension gets this one's."""
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    offer_extension(dialog, PurePath(name).suffix)
    dialog.selectFile(name)


def offer_extension(dialog: QFileDialog, extension: str) -> None:
    # Qt would add it after the portal had asked about overwriting, and so might replace a file unasked.
    if not uses_portal():
        dialog.setDefaultSuffix(extension)

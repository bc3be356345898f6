"""Loads the catalogue for the system's language."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication


def install_language(application: QApplication, folder: Path) -> None:
    """Take the first of the player's languages that we have. English needs no catalogue."""
    for language in QLocale().uiLanguages(QLocale.TagSeparator.Underscore):
        if language.partition("_")[0] in ("en", "C"):
            return
        if (file := folder / f"minehunter_{language}.qm").is_file():
            from minehunter_qt.ui.catalogue import install

            if install(application, file, language):
                return

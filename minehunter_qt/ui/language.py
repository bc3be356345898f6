"""Loads the catalogue for the system's language."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication


def install_language(application: QApplication, folder: Path) -> None:
    """Without a catalogue of ours, Qt's own words stay in English too, so that no window mixes languages."""
    ours = QTranslator(application)
    if not ours.load(QLocale(), "minehunter", "_", str(folder)):
        return
    language = QLocale(ours.language())
    qts = QTranslator(application)
    if qts.load(language, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        application.installTranslator(qts)
    application.installTranslator(ours)
    application.setLayoutDirection(language.textDirection())

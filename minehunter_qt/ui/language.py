"""Loads the catalogue for the system's language, in such a way that no translation can break the game."""

from __future__ import annotations

from pathlib import Path
from string import Formatter

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator
from PySide6.QtWidgets import QApplication


def install_language(application: QApplication, folder: Path) -> None:
    """Take the first of the player's languages that we have. English needs no catalogue."""
    for language in QLocale().uiLanguages(QLocale.TagSeparator.Underscore):
        if language.partition("_")[0] in ("en", "C"):
            return
        if (file := folder / f"minehunter_{language}.qm").is_file() and _install(application, file, language):
            return


def _fields(text: str) -> set[tuple[str | None, ...]]:
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def keeps_fields(source: str, translation: str) -> bool:
    """Whether a translation can be filled in with the same values as its source."""
    try:
        return _fields(translation) == _fields(source)
    except ValueError:  # A brace without its partner.
        return False


class _Catalogue(QTranslator):
    """Every `tr` passes through here, so one check covers all the places that format its result."""

    def __init__(self, language: str, parent: QObject) -> None:
        super().__init__(parent)
        self.code = language

    def translate(self, context: str, source: str, note: str | None = None, count: int = -1) -> str | None:
        text = super().translate(context, source, note, count)
        if not (text and keeps_fields(source, text)):
            return None  # Qt goes on to its own catalogue, and then to the English.
        return text.replace("%n", "%Ln")  # in the locale's digits


def _install(application: QApplication, file: Path, language: str) -> bool:
    """Qt's own words are translated only along with ours, so that no window mixes languages."""
    ours, qts = _Catalogue(language, application), QTranslator(application)
    if not ours.load(str(file)):
        ours.setParent(None)
        return False
    locale = QLocale(language)
    if qts.load(locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        application.installTranslator(qts)
    application.installTranslator(ours)
    application.setLayoutDirection(locale.textDirection())
    return True


def language_in_use() -> str:
    """The LANG of the catalogue's file name."""
    application = QCoreApplication.instance()
    catalogue = application.findChild(_Catalogue) if application else None
    return catalogue.code if catalogue else "en"

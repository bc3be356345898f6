"""Chooses the language, and loads its catalogue in such a way that no translation can break the game."""

from __future__ import annotations

import os
from string import Formatter

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.paths import resource

ENGLISH = "en"
OWN_NAME = Message("Language", "English", "the name of your language, in itself, for the list in Preferences")
# Most of Qt's catalogues lack these words of its own file dialog. It finds them in ours.
_LEFT_OUT_BY_QT = (
    Message("QFileDialog", "&Look in:"),
    Message("QFileDialog", "Files of &type:"),
    Message("QAbstractFileIconProvider", "Folder", "All other platforms"),
)
# Japanese and Chinese draw the same characters differently, and Qt goes by the system's language.
_HAN_FONTS = {
    "ja": ("Yu Gothic UI", "Hiragino Sans", "Noto Sans CJK JP"),
    "zh_CN": ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC"),
}


def languages() -> list[str]:
    """English, which needs no catalogue, and the LANG of each minehunter_LANG.qm."""
    files = sorted(resource("translations").glob("minehunter_*.qm"))
    return [ENGLISH, *(file.stem.removeprefix("minehunter_") for file in files)]


def own_languages() -> list[str]:
    """The game's language and the system's, which tell what code page a replay's name is likely to be in."""
    return [language_in_use(), *QLocale.system().uiLanguages()]


def system_language(system: QLocale) -> str:
    """The first of the system's languages that we have in its script: pt_BR serves Portugal too."""
    ours = {_writing(code): code for code in languages()}
    listed = os.environ.get("LANGUAGE", "").split(":")
    named = {_writing(tag) for tag in listed if tag != "zh"}
    first_scripts: dict[QLocale.Language, QLocale.Script] = {}
    for tag in system.uiLanguages():
        language, script = writing = _writing(tag)
        # Qt spells a bare "zh" out as Simplified. After Traditional it means no such thing.
        is_qts_guess = tag == "zh" or ("zh" in listed and writing not in named)
        if (first_scripts.setdefault(language, script) is script or not is_qts_guess) and writing in ours:
            return ours[writing]
    return ENGLISH


def _writing(tag: str) -> tuple[QLocale.Language, QLocale.Script]:
    locale = QLocale(tag)
    return locale.language(), locale.script()


def install_language(chosen: str) -> None:
    """Install a language, before any window is built. One that we lack, or none, means the system's."""
    system, is_chosen = QLocale(), bool(chosen) and chosen in languages()
    code = chosen if is_chosen else system_language(system)
    if code != ENGLISH and not _install_catalogues(code):
        return
    own, has_no_formats = QLocale(code), system.language() is QLocale.Language.C
    if own.language() is not system.language() and (is_chosen or (has_no_formats and code != ENGLISH)):
        # Otherwise the months and the days would be named in another language.
        QLocale.setDefault(QLocale(own.language(), own.script(), system.territory()))
    if families := [family for family in _HAN_FONTS.get(code, ()) if QFontDatabase.hasFamily(family)]:
        font = QApplication.font()
        font.setFamilies([*font.families(), *families])
        QApplication.setFont(font)


def language_in_use() -> str:
    application = QCoreApplication.instance()
    catalogue = application.findChild(_Catalogue) if application else None
    return catalogue.code if catalogue else ENGLISH


def said_in(code: str, message: Message) -> str:
    """A message with no values, in any of our languages."""
    return _Catalogue(code).translate(message.context, message.text, message.note) or message.text


def keeps_fields(source: str, translation: str) -> bool:
    """Whether a translation can be filled in with the same values as its source."""
    try:
        return _fields(translation) == _fields(source)
    except ValueError:  # A brace without its partner.
        return False


def _fields(text: str) -> set[tuple[str | None, ...]]:
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


class _Catalogue(QTranslator):
    """Our translations. Every `tr` passes through here, so one check covers all who format its result."""

    def __init__(self, code: str) -> None:
        super().__init__()
        self.code = code
        self.load(str(resource("translations", f"minehunter_{code}.qm")))

    def translate(self, context: str, source: str, note: str | None = None, count: int = -1) -> str | None:
        text = super().translate(context, source, note, count)
        if not (text and keeps_fields(source, text)):
            return None  # Qt goes on to its own catalogue, and then to the English.
        return text.replace("%n", "%Ln")  # in the locale's digits


def _install_catalogues(code: str) -> bool:
    """Install our catalogue and Qt's, and say whether ours exists. Qt's alone would mix languages."""
    application, ours, locale = QCoreApplication.instance(), _Catalogue(code), QLocale(code)
    if ours.isEmpty():
        return False
    ours.setParent(application)
    qts = QTranslator(application)
    if qts.load(locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        QApplication.installTranslator(qts)
    QApplication.installTranslator(ours)
    QApplication.setLayoutDirection(locale.textDirection())
    return True

"""Which of the files that PyInstaller collects are worth their size."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from project import ROOT

# PyInstaller's entry for a file: its place in the bundle, its source (or a link's target), and its kind.
Entry = tuple[str, str, str]

# The game makes no connections and opens no archives. hashlib and uuid fall back on Python's own code.
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "ssl", "_ssl", "_hashlib", "_uuid", "bz2", "lzma"),
    *("curses", "readline", "tkinter", "pydoc", "unittest", "setuptools"),
]
_PLUGINS = re.compile(
    r"""
    platforms/(lib)?q(xcb|wayland.*|windows|cocoa|offscreen)
    | iconengines/(lib)?qsvgicon
    | imageformats/(lib)?qsvg
    | styles/.*
    | platformthemes/libqxdgdesktopportal  # The desktop's own file dialog, and its dark mode.
    | platforminputcontexts/lib(compose|ibus).*  # Accents and input methods, for the player's name.
    | wayland-decoration-client/.*
    | wayland-graphics-integration-client/libqt-plugin-wayland-egl
    | wayland-shell-integration/libxdg-shell
    """,
    re.VERBOSE,
)
_UNUSED_LIBRARIES = re.compile(
    r"""
    (^|/)(lib)?Qt6?(Network|Qml|Quick|Pdf|VirtualKeyboard|EglFS)  # Only the dropped plugins use them.
    | (^|/)(Qt6OpenGL|opengl32sw)\.dll
    | (^|/)(api-ms-win-.*|ucrtbase)\.dll  # Part of Windows 10.
    """,
    re.VERBOSE | re.IGNORECASE,
)


def shipped_languages() -> set[str]:
    catalogues = (ROOT / "resources" / "translations").glob("*.qm")
    return {"en", *(part for catalogue in catalogues for part in catalogue.stem.split("_"))}


def is_wanted(place: str, languages: Collection[str]) -> bool:
    place = place.replace("\\", "/")
    if plugin := re.search(r"PySide6/(?:Qt/)?plugins/(.*)\.\w+$", place):
        return bool(_PLUGINS.fullmatch(plugin[1]))
    if re.search(r"PySide6/(Qt/)?translations/", place):
        module, language, *_ = *Path(place).stem.split("_"), ""
        return module == "qtbase" and language in languages
    return not _UNUSED_LIBRARIES.search(place)


def trim(entries: Iterable[Entry]) -> list[Entry]:
    languages = shipped_languages()
    return [entry for entry in entries if is_wanted(entry[0], languages)]


def write_parts_list(entries: Iterable[Entry], folder: Path) -> Entry:
    """The plugins and resources, for the self-check: no one machine would miss them all in use."""
    places = sorted({entry[0].replace("\\", "/") for entry in entries})
    file = folder / "parts.txt"
    file.write_text(
        "\n".join(place for place in places if re.search("/(plugins|resources)/", place)), "utf-8"
    )
    return file.name, str(file), "DATA"

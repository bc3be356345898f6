"""Which of the files that PyInstaller collects are worth their size."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from languages import shipped
from project import COMMAND
from steps import BuildError

# PyInstaller's entry for a file: its place in the bundle, its source (or a link's target), and its kind.
Entry = tuple[str, str, str]

# The game makes no connections, and backups need only zlib. hashlib and uuid fall back on Python's own code.
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "ssl", "_ssl", "_hashlib", "_uuid", "bz2", "lzma"),
    *("curses", "readline", "tkinter", "pydoc", "unittest", "setuptools"),
]
_PLUGINS = re.compile(
    r"""
    platforms/(lib)?q(xcb|wayland.*|windows|cocoa|offscreen)
    | iconengines/(lib)?qsvgicon
    | imageformats/(lib)?q(svg|jpeg)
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


def is_wanted(place: str, languages: Collection[str]) -> bool:
    place = place.replace("\\", "/")
    if plugin := re.search(r"PySide6/(?:Qt/)?plugins/(.*)\.\w+$", place):
        return bool(_PLUGINS.fullmatch(plugin[1]))
    if re.search(r"PySide6/(Qt/)?translations/", place):
        return Path(place).name in [f"qtbase_{language}.qm" for language in languages]
    if "/resources/translations/" in place:
        return place.endswith(".qm")  # The rest is for translators.
    return not _UNUSED_LIBRARIES.search(place)


def trim(entries: Iterable[Entry]) -> list[Entry]:
    languages = shipped()
    return [entry for entry in entries if is_wanted(entry[0], languages)]


def check_catalogues(entries: Iterable[Entry]) -> None:
    """Without ours a language would be missing, and without Qt's its buttons would be in English."""
    names = {Path(entry[0]).name for entry in entries}
    needed = [f"{owner}_{language}.qm" for language in shipped() for owner in (COMMAND, "qtbase")]
    if missing := [name for name in needed if name not in names]:
        raise BuildError(f"these catalogues are missing: {', '.join(missing)}")


def write_parts_list(entries: Iterable[Entry], folder: Path) -> Entry:
    """The plugins, catalogues and resources, for the self-check: no one machine would miss them all."""
    places = sorted({entry[0].replace("\\", "/") for entry in entries})
    file = folder / "parts.txt"
    file.write_text(
        "\n".join(place for place in places if re.search("/(plugins|resources|translations)/", place)),
        "utf-8",
    )
    return file.name, str(file), "DATA"

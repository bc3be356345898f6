"""The player's own languages, which tell what code page a replay's name is likely to be in."""

from __future__ import annotations

import ctypes
import locale
import os
import re
import sys
from contextlib import suppress

from minehunter_qt.storage.formats.source import Source
from minehunter_qt.storage.paths import Folders

# The game's own reader of the settings needs Qt.
_CHOSEN = re.compile(rb"""(?:^|[\r\n])[ \t]*language[ \t]*[=:][ \t"']*([\w-]+)""", re.IGNORECASE)


def own_languages() -> list[str]:
    """The language that was chosen in Preferences, and then the system's."""
    tags = os.environ.get("LANGUAGE", "").split(":")
    tags.append(os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", ""))
    if sys.platform == "win32":
        tags.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    with suppress(OSError, RuntimeError):  # The second means that there is no home folder.
        if chosen := _CHOSEN.search(Source(Folders.of_player().settings_file.read_bytes()).utf8):
            tags.insert(0, chosen[1].decode())
    return tags

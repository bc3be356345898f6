"""The score file's path, as people paste it. Nothing here touches the file, which may be stalled."""

from __future__ import annotations

import re
from pathlib import PurePath, PureWindowsPath
from typing import TypeVar
from urllib.parse import unquote

from minehunter_qt.engine.messages import ExplainedError, Message

DEFAULT_NAME = ".HunterScores"

P = TypeVar("P", bound=PurePath)

_QUOTES = ('""', "''", "“”", "‘’")
# Windows puts direction marks around a path that is copied from a Properties dialog.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u202a\u202c"))
_WINDOWS_PATH = re.compile(r"[A-Za-z]:[\\/]|\\\\")
_FILE_URL = re.compile(r"file://(?:localhost(?=/))?(?:/(?=[A-Za-z]:))?(.*)", re.IGNORECASE)


def tidy(text: str) -> str:
    """A pasted path without what came with it. This is the spelling that the settings keep."""
    text = text.translate(_INVISIBLE).strip()
    while len(text) > 1 and text[0] + text[-1] in _QUOTES:
        text = text[1:-1].strip()
    if url := _FILE_URL.fullmatch(text):
        path = unquote(url[1])
        return path if path.startswith("/") or _WINDOWS_PATH.match(path) else f"//{path}"
    return text


def resolve(text: str, home: P) -> P:
    """The absolute path that the text means, on the system that `home` is of. Raises ExplainedError."""
    text = tidy(text)
    on_windows = isinstance(home, PureWindowsPath)
    separators = ("/", "\\") if on_windows else ("/",)
    if not text:
        raise ExplainedError(Message("Scores", "Enter the path of a score file."))
    if re.search(r"[\x00-\x1f\ud800-\udfff]", text):
        raise ExplainedError(Message("Scores", "A path cannot hold line breaks or control characters."))
    if not on_windows and _WINDOWS_PATH.match(text):
        raise ExplainedError(
            Message("Scores", "That is a Windows path. Enter the path where this computer mounts it.")
        )
    if text == "~" or text.endswith(separators):
        raise ExplainedError(Message("Scores", "That is a folder. Add the name of a file in it."))
    if text.startswith(("~/", "~\\")):
        text = text[2:].lstrip("".join(separators))
    path = home / text
    if not path.is_absolute():
        raise ExplainedError(Message("Scores", "Put a backslash after the drive’s letter and colon."))
    return path

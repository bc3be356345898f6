"""The lines of settings.ini, as QSettings writes them and as people type them.

QSettings writes the file, but cannot read for us: it skips a line that it does not understand, takes the
backslashes out of a Windows path, and lets one stray quote swallow the lines below.
"""

from __future__ import annotations

import errno
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from PySide6.QtCore import QByteArray, QSettings, QTextStream

_MOST_BYTES = 65_536
_UNDECODED = "\ufffd"
# The last is a comment that QSettings has taken for a key, and written back.
_COMMENT_MARKS = ("#", ";", "%23")
# These are compiled only as they are needed, since the first frame waits for this module.
_SECTION = r"\[([^\]]*)\]\s*(?:[#;].*)?"
_SETTING = r"([^=:\0]+)[=:](.*)"
_QUOTED = r'"((?:[^"\\]|\\.)*)"\s*(?:[#;].*)?'
# No value of ours holds a control character, so QSettings has needed only these two escapes.
_ESCAPED = r'(?:[^\\]|\\[\\"])*'
# People begin a comment so, but a path or a name may hold the same. "#2" is a number.
_PERHAPS_A_COMMENT = r"\s#(?!\d)|;"


class Line(NamedTuple):
    """A line that is no comment. One that sets nothing has no key."""

    text: str
    is_garbled: bool
    section: str = ""
    key: str = ""
    value: str = ""
    shorter: str | None = None  # The value without what may be a comment or a stray quote, if it has any.


def read_lines(path: Path) -> Iterator[Line]:
    """Raises OSError. A missing file has no lines."""
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return
    if len(data) > _MOST_BYTES:
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    # Without a line's end, Qt would drop a last letter that it cannot decode.
    stream, section = QByteArray(data + b"\n"), ""
    for raw in re.split(r"[\r\n]", QTextStream(stream).readAll()):
        text = raw.strip(" \t")
        if not text.strip() or text.startswith(_COMMENT_MARKS):
            continue
        is_garbled = _UNDECODED in text and text.encode(errors="replace") not in data
        if heading := re.fullmatch(_SECTION, text):
            section = "" if heading[1].strip().lower() == "general" else unquote(heading[1].strip())
        elif setting := re.fullmatch(_SETTING, text):
            yield Line(text, is_garbled, section, unquote(setting[1].strip()), *_value_in(setting[2]))
        else:
            yield Line(text, is_garbled)


def _value_in(text: str) -> tuple[str, str | None]:
    if set(text).isdisjoint(' \t"\\#;@'):
        return text, None
    if quoted := re.fullmatch(_QUOTED, text.lstrip()):
        value = _unescaped(quoted[1])
        return value.removesuffix(" ") if re.search(_PERHAPS_A_COMMENT, value) else value, None
    text = re.split(r"(?:^|\s);", text)[0].rstrip(" \t")
    shorter = re.sub(r'(?<!\\)"', "", re.split(_PERHAPS_A_COMMENT, text)[0])
    return _unescaped(text.lstrip(" \t")), None if shorter == text else _unescaped(shorter.strip())


def _unescaped(text: str) -> str:
    """A backslash that QSettings would not have written shows that all of them are meant as they stand."""
    text = re.sub(r"\\(.)", r"\1", text) if re.fullmatch(_ESCAPED, text) else text
    return text[1:] if text.startswith("@@") else text


def write_values(store: QSettings, values: Mapping[str, str]) -> bool:
    """Make the file hold just these, and say whether it does. What another copy changes meanwhile stays."""
    if set(store.allKeys()) - values.keys():  # It has been typed in.
        store.clear()
    for key, value in values.items():
        # A last space has QSettings put the value in quotes, where no "#" can be taken for a comment.
        text = f"{value} " if re.search(_PERHAPS_A_COMMENT, value) else value
        if store.value(key) != text:
            store.setValue(key, text)
    store.sync()
    # A QSettings keeps its first error, which may be a line that it could not read. A new one tries again.
    return QSettings(store.fileName(), store.format()).status() != QSettings.Status.AccessError

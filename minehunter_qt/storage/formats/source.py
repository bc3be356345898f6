"""The bytes being read, and the limits that keep any file from taking much time or memory."""

from __future__ import annotations

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from struct import Struct
from typing import Any

from minehunter_qt.engine.cancelling import Cancelled, never, stop_if
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.formats.record import CUT_OFF
from minehunter_qt.storage.names import clean_name

MOST_BYTES = 8 * 2**20
# A game keeps a position of about 1 kB for each move on the largest board.
MOST_MOVES = 100_000
MOST_EVENTS = 500_000  # Movements count too. This is well over an hour of the busiest play.

EMPTY = Message("Files", "It is empty.")

_READS_BETWEEN_CHECKS = 4096
_ARBITERS_DATE = re.compile(rb"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)")
_MOST_NAME_BYTES = 1000
# Many replays are Chinese, and most Western names cannot be mistaken for those. Ibáñez and Conceição can.
_WESTERN = ("cp1252", "gb18030")
# The community's programs all run on Windows. English is left out, so that the system's language decides.
_CODE_PAGES = {
    "de|fr": _WESTERN,
    "es|pt": ("cp1252",),
    "pl|cs|sk|hu|ro|hr|sl|bs|sq|sr-Latn": ("cp1250",),
    "ru|uk|be|bg|mk|sr": ("cp1251",),
    "el": ("cp1253",),
    "tr|az": ("cp1254",),
    "he": ("cp1255",),
    "ar|fa|ur": ("cp1256",),
    "et|lv|lt": ("cp1257",),
    "th": ("cp874",),
    "ja": ("cp932",),
    "ko": ("cp949",),
    "zh-(Hant|TW|HK|MO)": ("big5hkscs",),
    "zh": ("gb18030",),
}


@dataclass(frozen=True)
class Source:
    """A file's bytes, the way to ask whether reading them should stop, and when the file last changed.

    `languages` are the player's own, as tags such as pt_BR: the game's, and then the system's.
    """

    data: bytes
    cancelled: Cancelled = never
    modified: float | None = None
    languages: Sequence[str] = ()
    extension: str = ""  # of the file's name, in lower case

    @property
    def code_pages(self) -> Sequence[str]:
        """The code pages that a name may be in. It is too short to tell more than one or two apart."""
        for tag in self.languages:
            for codes, code_pages in _CODE_PAGES.items():
                if re.match(rf"({codes})\b", tag.replace("_", "-"), re.IGNORECASE):
                    return code_pages
        return _WESTERN

    def check(self) -> None:
        stop_if(self.cancelled)

    @cached_property
    def text(self) -> str | None:
        """The bytes as text, or None unless they are UTF-8, or the UTF-16 that Notepad can write."""
        is_wide = self.data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
        try:
            text = self.data.decode("utf-16" if is_wide else "utf-8-sig")
        except UnicodeDecodeError:
            return None
        return None if re.search(r"[\x00-\x08]", text) else text

    @cached_property
    def utf8(self) -> bytes:
        """The text as UTF-8 with no BOM. Anything else, such as a name in a code page, is left as it is."""
        return self.data.removeprefix(BOM_UTF8) if self.text is None else self.text.encode()


class Stream:
    """Reads bytes in order. It raises where a file would return too few, so no loop outlasts the data."""

    def __init__(self, source: Source) -> None:
        self.offset = 0
        self._data, self._check = source.data, source.check
        self._reads = 0

    def read(self, size: int) -> bytes:
        self._reads += 1
        if not self._reads % _READS_BETWEEN_CHECKS:
            self._check()
        start, self.offset = self.offset, self.offset + size
        if self.offset > len(self._data):
            raise ExplainedError(CUT_OFF)
        return self._data[start : self.offset]

    def number(self, size: int) -> int:
        return int.from_bytes(self.read(size))

    def unpack(self, fields: Struct) -> tuple[Any, ...]:
        return fields.unpack(self.read(fields.size))

    def counted(self, size: int) -> bytes:
        """Bytes that follow their own length, which takes `size` bytes."""
        return self.read(self.number(size))

    def places(self) -> list[tuple[int, int]]:
        """Rows and columns, which are stored columns first, after their number."""
        pairs = self.read(2 * self.number(2))
        return list(zip(pairs[1::2], pairs[::2], strict=True))

    def until(self, mark: bytes = b"\0") -> bytes:
        """The bytes up to a mark, which is passed over."""
        end = self._data.find(mark, self.offset)
        if end < 0:
            raise ExplainedError(CUT_OFF)
        return self.read(end + len(mark) - self.offset)[: -len(mark)]

    def rest(self) -> bytes:
        return self.read(len(self._data) - self.offset)


def damaged(format_name: str) -> ExplainedError:
    message = Message("Files", "It is damaged, or is not in the {format} format.")
    return ExplainedError(message.format(format=format_name))


def unread_version(format_name: str, version: int) -> ExplainedError:
    message = Message("Files", "It is in version {version} of the {format} format, which is not read yet.")
    return ExplainedError(message.format(version=version, format=format_name))


def check_byte_count(count: int, limit: int = MOST_BYTES) -> None:
    if count > limit:
        message = Message("Files", "It is over the limit of {size} MB.")
        raise ExplainedError(message.format(size=limit // 2**20))


def check_move_count(count: int) -> None:
    if count > MOST_MOVES:
        message = Message("Files", "It is over the limit of {limit} moves.")
        raise ExplainedError(message.format(limit=MOST_MOVES))


def check_event_count(count: int) -> None:
    if count > MOST_EVENTS:
        message = Message("Files", "It is over the limit of {limit} events.")
        raise ExplainedError(message.format(limit=MOST_EVENTS))


def local_time(year: int, month: int, day: int, hour: int, minute: int, second: int) -> float | None:
    """The timestamp of a date with no time zone. Read as local time, it shows the day that the player saw."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime(year, month, day, hour, minute, second).timestamp()
    return None


def timestamp_in(text: bytes) -> float | None:
    """The timestamp of any program's kind of date, since one that converts a file keeps the text."""
    if text.isdigit():  # Seconds, milliseconds or microseconds.
        return next((int(text[:end]) for end in (None, -3, -6) if len(text[:end]) <= 10), None)
    if date := _ARBITERS_DATE.search(text):
        day, month, year, hour, minute, second = map(int, date.groups())
        return local_time(year, month, day, hour, minute, second)
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(text.decode()).timestamp()
    return None


def player_name(raw: bytes, code_pages: Sequence[str]) -> str:
    """Decode a name, which never fails. Older programs use the system's code page, and do not say which."""
    raw, encoding = raw.strip(b"\0 ")[:_MOST_NAME_BYTES], None
    if not raw.isascii():
        import chardet  # noqa: PLC0415  It takes a tenth of a second to load, and few names need it.

        # Without the space, a last byte that is no UTF-8 would pass for a character that was cut short.
        found = chardet.detect(
            raw + b" ", include_encodings=["utf-8", *code_pages], no_match_encoding=code_pages[0]
        )
        encoding = found["encoding"]
    return clean_name(raw.decode(encoding or "utf-8", "replace"))

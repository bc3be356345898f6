"""The bytes being read, and the limits that keep any file from taking much time or memory."""

from __future__ import annotations

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from io import SEEK_CUR
from struct import Struct
from typing import Any

from minehunter_qt.engine.cancelling import Cancelled, never, stop_if
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.formats.record import CUT_OFF
from minehunter_qt.storage.names import clean_name

MOST_BYTES = 8 * 2**20
# A game keeps a position of about 1 kB for each move on the largest board.
MOST_MOVES = 100_000

TOO_MANY_MOVES = Message("Files", "It is over the limit of {limit} moves.").format(limit=MOST_MOVES)

_READS_BETWEEN_CHECKS = 4096


@dataclass(frozen=True)
class Source:
    """A file's bytes, and the way to ask whether reading them should stop."""

    data: bytes
    cancelled: Cancelled = never

    def check(self) -> None:
        stop_if(self.cancelled)

    def text(self) -> str | None:
        """None unless the bytes are plain text, in UTF-8 or in the UTF-16 that Notepad can write."""
        is_wide = self.data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
        try:
            text = self.data.decode("utf-16" if is_wide else "utf-8-sig")
        except UnicodeDecodeError:
            return None
        return None if re.search(r"[\x00-\x08]", text) else text


class Stream:
    """Reads bytes in order. It raises where a file would return too few, so no loop outlasts the data."""

    def __init__(self, data: bytes, check: Callable[[], None]) -> None:
        self.offset = 0
        self._data = data
        self._check = check
        self._reads = 0

    def read(self, size: int) -> bytes:
        self._reads += 1
        if not self._reads % _READS_BETWEEN_CHECKS:
            self._check()
        start, self.offset = self.offset, self.offset + size
        if self.offset > len(self._data):
            raise ExplainedError(CUT_OFF)
        return self._data[start : self.offset]

    def seek(self, distance: int, whence: int) -> None:
        assert whence == SEEK_CUR
        self.offset += distance

    def number(self, size: int) -> int:
        return int.from_bytes(self.read(size))

    def unpack(self, fields: Struct) -> tuple[Any, ...]:
        return fields.unpack(self.read(fields.size))

    def string(self) -> bytes:
        """The bytes up to a zero, which is passed over."""
        end = self._data.find(0, self.offset)
        if end < 0:
            raise ExplainedError(CUT_OFF)
        return self.read(end + 1 - self.offset)[:-1]

    def rest(self) -> bytes:
        return self.read(len(self._data) - self.offset)


def damaged(format_name: str) -> ExplainedError:
    message = Message("Files", "It is damaged, or is not in the {format} format.")
    return ExplainedError(message.format(format=format_name))


def unread_version(format_name: str, version: int) -> ExplainedError:
    message = Message("Files", "It is in version {version} of the {format} format, which is not read yet.")
    return ExplainedError(message.format(version=version, format=format_name))


def player_name(raw: bytes) -> str:
    """Older programs write names in the system's code page, and do not say which. This never fails."""
    # Chinese, the community's other common script, comes as pairs of high bytes; accents rarely do.
    for encoding in ("utf-8", "gbk") if re.search(rb"[\x80-\xff]{2}", raw) else ():
        with suppress(UnicodeDecodeError):
            return clean_name(raw.decode(encoding))
    return clean_name(raw.decode("cp1252", "replace"))

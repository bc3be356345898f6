"""Tells a picture by its first bytes. Every opened file is asked, so this loads nothing of the reader."""

from __future__ import annotations

import re

_FORMATS = {b"\x89PNG": b"png", b"\xff\xd8\xff": b"jpeg"}
_OTHER_PICTURE = re.compile(
    rb"GIF8[79]a|RIFF....WEBP|BM....\0{4}|II\*\0|MM\0\*|....ftyp(heic|avif)", re.DOTALL
)


def format_of(data: bytes) -> bytes | None:
    """Qt's name for its format, if that is one that is read."""
    return next((name for start, name in _FORMATS.items() if data.startswith(start)), None)


def is_picture(data: bytes) -> bool:
    return bool(format_of(data) or _OTHER_PICTURE.match(data))

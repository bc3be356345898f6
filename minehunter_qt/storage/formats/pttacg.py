"""Boards as PTTACG links, `?b=SIZE&m=MINES`: the mines are a bitmap, row by row, in base 32."""

from __future__ import annotations

import re

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.formats.opened import check_length, check_size, checked_layout

_SIZES = {"1": (9, 9), "2": (16, 16), "3": (16, 30)}
_SIZE = re.compile(r"(?:^\s*+|[?&]|&amp;)b=([0-9]*+)")
_MINES = re.compile(r"(?:[?&]|&amp;)m=(\w*+)")
_NOT_A_SIZE = Message("Files", "The link’s size, “b={size}”, is not 1, 2, 3, or a width and a height.")
_NOT_MINES = Message(
    "Files", "The link’s mines, after “m=”, should be {count} of the characters 0 to 9 and a to v."
)


def looks_like_link(text: str) -> bool:
    return all(part.search(text, 0, 4096) for part in (_SIZE, _MINES))


def layout_in(text: str) -> Layout:
    check_length(text)
    size, digits = (part.findall(text)[0] for part in (_SIZE, _MINES))
    if size not in _SIZES and not 2 <= len(size) <= 6:
        raise ExplainedError(_NOT_A_SIZE.format(size=size[:20]))
    # The height is padded to the width's digits, but can have more.
    splits = [(int(size[at:]), int(size[:at])) for at in range(len(size) // 2, 0, -1)] or [_SIZES[size]]
    rows, columns = next((each for each in splits if _digits_for(*each) == len(digits)), splits[0])
    check_size(rows, columns)
    count = _digits_for(rows, columns)
    if not re.fullmatch(f"[0-9a-vA-V]{{{count}}}", digits):
        raise ExplainedError(_NOT_MINES.format(count=count))
    bits = f"{int(digits, 32):0{5 * count}b}"
    return checked_layout(rows, columns, [divmod(mine.start(), columns) for mine in re.finditer("1", bits)])


def _digits_for(rows: int, columns: int) -> int:
    return (rows * columns + 4) // 5

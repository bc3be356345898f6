"""Boards as PTTACG links, `?b=SIZE&m=MINES`: the mines are a bitmap, row by row, in base 32.

Ours add `s`, the start square counted row by row from 0, and `t`, a time to beat in milliseconds. The mines
come last, so a link that has lost its end is known to have.
"""

from __future__ import annotations

import re
from itertools import accumulate

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.formats.opened import Opened, board, check_length, check_size, checked_layout

_SIZES = {"1": (9, 9), "2": (16, 16), "3": (16, 30)}
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_SIZE = re.compile(r"(?:^\s*+|[?&]|&amp;)b=([0-9]*+)")
_MINES = re.compile(
    r"(?:[?&]|&amp;)m=([^\W_]*+(?>[ \t\r]*+\n[\s>]*+[^\W_]++)*+)"
)  # Mail may have wrapped it.
_START, _TIME = (re.compile(rf"(?:&|&amp;){name}=([0-9]{{1,12}})\b") for name in "st")
_OURS = re.compile(r"\?b=[0-9]++(?:&|\s*+$)")
_NOT_A_SIZE = Message("Files", "The link’s size, “b={size}”, is not 1, 2, 3, or a width and a height.")
_NOT_MINES = Message(
    "Files", "The link’s mines, after “m=”, should be {count} of the characters 0 to 9 and a to v."
)
_CUT_SHORT = Message(
    "Files", "The board’s code was cut short: after “m=” it has {found} characters of {count}."
)


def encode(layout: Layout, start: Square | None = None, time_ms: int | None = None) -> str:
    level = layout.level
    bits = "".join("01"[square in layout.mines] for square in level.squares())
    fields = {
        "b": f"{level.columns}{level.rows:0{len(str(level.columns))}}",
        "s": start and start.row * level.columns + start.column,
        "t": time_ms,
        "m": "".join(_DIGITS[int(bits[at : at + 5].ljust(5, "0"), 2)] for at in range(0, len(bits), 5)),
    }
    return "?" + "&".join(f"{name}={value}" for name, value in fields.items() if value is not None)


def looks_like_link(text: str) -> bool:
    return all(part.search(text, 0, 4096) for part in (_SIZE, _MINES)) or bool(_OURS.search(text[:4096]))


def time_in(text: str) -> int | None:
    return int(found[1]) if (found := _TIME.search(text, 0, 4096)) else None


def board_in(text: str) -> Opened:
    layout, start = layout_in(text), _START.search(text)
    return board(layout, Square(*divmod(int(start[1]), layout.level.columns)) if start else None)


def layout_in(text: str) -> Layout:
    check_length(text)
    size, lines = _SIZE.findall(text)[0], re.findall(r"\w+", "".join(_MINES.findall(text)[:1]))
    if size not in _SIZES and not 2 <= len(size) <= 6:
        raise ExplainedError(_NOT_A_SIZE.format(size=size[:20]))
    # The height is padded to the width's digits, but can have more.
    cuts = [at for at in range(len(size) // 2, 0, -1) if 2 * at == len(size) or size[at] != "0"] or [
        len(size) // 2
    ]
    splits = [_SIZES[size]] if size in _SIZES else [(int(size[at:]), int(size[:at])) for at in cuts]
    joined = list(accumulate(lines[:100])) or [""]
    rows, columns, digits = next(
        ((*each, digits) for digits in joined for each in splits if _digits_for(*each) == len(digits) > 0),
        (*splits[0], joined[0]),
    )
    check_size(rows, columns)
    if len(digits) < (count := _digits_for(rows, columns)):
        raise ExplainedError(_CUT_SHORT.format(found=len(digits), count=count))
    if not re.fullmatch(f"[0-9a-vA-V]{{{count}}}", digits):
        raise ExplainedError(_NOT_MINES.format(count=count))
    bits = f"{int(digits, 32):0{5 * count}b}"
    return checked_layout(rows, columns, [divmod(mine.start(), columns) for mine in re.finditer("1", bits)])


def _digits_for(rows: int, columns: int) -> int:
    return (rows * columns + 4) // 5

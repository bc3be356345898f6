"""Boards as text: a line a row, with * for a mine, and a dot or its number for a safe square.

The rows may follow a heading, as `deal` and `inspect` print them. Each heading begins another board.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square, parse_level
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.formats.opened import Opened, board, check_length, check_size, checked_layout

_HEADING = re.compile(
    r"^[ \t]*+(?:(?P<level>[\w/]{1,20}), start at row (?P<row>\d{1,3}), column (?P<column>\d{1,3})"
    r"|Rows: (?P<rows>\d{1,3}))[ \t]*+$",
    re.MULTILINE,
)
# The other lines that `inspect` and `daily` print above a board.
_CAPTION = re.compile(
    r"\s*+(Columns|Mines|3BV|Result|Time|Player|Date|Technique|Openings|Islands|ZiNi|Clicks|Path): "
)
_WRONG_NUMBER = Message(
    "Files", "Square {place} of line {line} shows {said}, but its mines make it {number}."
)
_NOT_A_SQUARE = Message(
    "Files", "Line {line} has {symbol}, but a square is * for a mine, or else . or its number."
)


def heading(layout: Layout, first: Square) -> str:
    return f"{layout.level}, start at row {first.row}, column {first.column}"


def rows_of(layout: Layout) -> list[str]:
    rows, columns = range(layout.level.rows), range(layout.level.columns)
    return ["".join("*" if (row, column) in layout.mines else "." for column in columns) for row in rows]


def looks_like_rows(text: str) -> bool:
    """Whether it has a row of squares: even under a title, so that the message can point at the title."""
    row = r"^[ \t]*+(?:[*.…][*.…\d\s]|[\d \t.]++\*)"
    return re.search(row, text[:4096].lstrip() + "\n", re.MULTILINE) is not None


def boards_in(text: str) -> Iterator[Opened]:
    starts = [found.start() for found in _HEADING.finditer(text)]
    if not starts or text[: starts[0]].strip():
        starts.insert(0, 0)
    line = 1 + text.count("\n", 0, starts[0])
    for start, end in pairwise([*starts, len(text)]):
        yield _board(text[start:end], line)
        line += text.count("\n", start, end)


def _board(text: str, first_line: int) -> Opened:
    check_length(text)
    lines = list(enumerate(text.split("\n"), first_line))
    if not (said := _HEADING.match(text)):
        return board(layout_in(lines))
    rows = [(number, line) for number, line in lines[1:] if line.strip() and not _CAPTION.match(line)]
    checked_rows(rows)
    expected = int(said["rows"] or parse_level(said["level"]).rows)
    if len(rows) != expected or not rows:
        message = Message("Files", "The heading at line {line} is for %n row(s), not {rows}.", "", expected)
        raise ExplainedError(message.format(line=first_line, rows=len(rows)))
    return board(layout_in(rows), Square(int(said["row"]), int(said["column"])) if said["level"] else None)


def layout_in(lines: list[tuple[int, str]]) -> Layout:
    """The layout that numbered lines show. Digits must be true, unless they are all 0, as in RAWVF."""
    rows = checked_rows(lines)
    texts = list(rows.values())
    check_size(len(texts), len(texts[0]))
    mines = [(row, mine.start()) for row, line in enumerate(texts) for mine in re.finditer(r"\*", line)]
    layout = checked_layout(len(texts), len(texts[0]), mines)
    if any(re.search("[1-8]", text) for text in texts):
        for (line, text), numbers in zip(rows.items(), layout.numbers, strict=True):
            for place, (symbol, number) in enumerate(zip(text, numbers, strict=True), 1):
                if symbol not in ("*", ".", str(number)):
                    raise ExplainedError(
                        _WRONG_NUMBER.format(place=place, line=line, said=symbol, number=number)
                    )
    return layout


def checked_rows(
    lines: Iterable[tuple[int, str]], symbols: str = "*.0-8", stray: Message = _NOT_A_SQUARE
) -> dict[int, str]:
    """The squares of each numbered line that has any. Raises ExplainedError unless they make a rectangle."""
    rows: dict[int, str] = {}
    for number, line in lines:
        if found := re.search(rf"[^{symbols}…\s]", line):
            raise ExplainedError(stray.format(line=number, symbol=repr(found[0]), character=found.end()))
        # Word processors turn three dots into an ellipsis.
        if not (row := "".join(line.replace("…", "...").split())):
            continue
        if len(row) != (width := len(next(iter(rows.values()), row))):
            message = Message(
                "Files", "Line {line} has %n square(s), but the first row has {width}.", "", len(row)
            )
            raise ExplainedError(message.format(line=number, width=width))
        rows[number] = row
    return rows

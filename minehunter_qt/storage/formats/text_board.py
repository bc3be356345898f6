"""Boards as text: a line a row, with * for a mine and a dot for a safe square.

The rows may follow a heading, as `deal` and `inspect` print them. Each heading begins another board.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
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
_FIGURE = re.compile(r"\s*+(Columns|Mines|3BV|Result|Time|Player|Date|Technique): ")


def heading(layout: Layout, first: Square) -> str:
    return f"{layout.level}, start at row {first.row}, column {first.column}"


def rows_of(layout: Layout) -> list[str]:
    rows, columns = range(layout.level.rows), range(layout.level.columns)
    return ["".join("*" if (row, column) in layout.mines else "." for column in columns) for row in rows]


def looks_like_rows(text: str) -> bool:
    """True even with a title above the rows, so that the message can point at the title."""
    return re.search(r"^[ \t]*+[*.…][*.…\s]", text[:4096].lstrip() + "\n", re.MULTILINE) is not None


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
        return board(_layout(_rows(lines)))
    rows = _rows([(number, line) for number, line in lines[1:] if not _FIGURE.match(line)])
    expected = int(said["rows"] or parse_level(said["level"]).rows)
    if len(rows) != expected or not rows:
        message = Message("Files", "The heading at line {line} is for %n row(s), not {rows}.", "", expected)
        raise ExplainedError(message.format(line=first_line, rows=len(rows)))
    return board(_layout(rows), Square(int(said["row"]), int(said["column"])) if said["level"] else None)


def _rows(lines: list[tuple[int, str]]) -> list[str]:
    rows: list[str] = []
    for number, line in lines:
        # Word processors turn three dots into an ellipsis.
        if not (row := "".join(line.replace("…", "...").split())):
            continue
        if stray := re.search(r"[^*.]", row):
            message = Message(
                "Files", "Line {line} has {symbol}, but a square is * for a mine or . for none."
            )
            raise ExplainedError(message.format(line=number, symbol=repr(stray[0])))
        if rows and len(row) != len(rows[0]):
            message = Message(
                "Files", "Line {line} has %n square(s), but the first row has {width}.", "", len(row)
            )
            raise ExplainedError(message.format(line=number, width=len(rows[0])))
        rows.append(row)
    return rows


def _layout(rows: list[str]) -> Layout:
    check_size(len(rows), len(rows[0]))
    mines = [(row, mine.start()) for row, line in enumerate(rows) for mine in re.finditer(r"\*", line)]
    return checked_layout(len(rows), len(rows[0]), mines)

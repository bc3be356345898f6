"""Boards typed as text: a line a row, with * for a mine and a dot for a safe square."""

from __future__ import annotations

import re

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.formats.opened import check_size, checked_layout


def looks_like_rows(text: str) -> bool:
    """True even with a title above the rows, so that the message can point at the title."""
    return re.search(r"^[ \t]*+[*.…][*.…\s]", text[:4096].lstrip() + "\n", re.MULTILINE) is not None


def layout_from_rows(text: str) -> Layout:
    # Word processors turn three dots into an ellipsis.
    lines = ("".join(line.split()) for line in text.replace("…", "...").splitlines())
    rows = [(number, line) for number, line in enumerate(lines, 1) if line]
    width = len(rows[0][1])
    for number, row in rows:
        if stray := re.search(r"[^*.]", row):
            message = Message(
                "Files", "Line {line} has {symbol}, but a square is * for a mine or . for none."
            )
            raise ExplainedError(message.format(line=number, symbol=repr(stray[0])))
        if len(row) != width:
            message = Message(
                "Files", "Line {line} has %n square(s), but the first row has {width}.", "", len(row)
            )
            raise ExplainedError(message.format(line=number, width=width))
    check_size(len(rows), width)
    mines = [(row, mine.start()) for row, (_, line) in enumerate(rows) for mine in re.finditer(r"\*", line)]
    return checked_layout(len(rows), width, mines)

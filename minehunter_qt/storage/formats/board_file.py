"""`.board` text, from the eee555/ms-toollib repository: `key: value` lines, then sections of rows."""

from __future__ import annotations

import re

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.formats import text_board
from minehunter_qt.storage.formats.opened import check_length, check_stated_size

# As emoji, a digit is followed by the marks that make it a key.
_AS_ASCII = str.maketrans({"\ufe0f": None, "\u20e3": None, "\N{BOMB}": "*"})
_COUNT = re.compile(r"(rows|columns|mines)\s*+:\s*+(\d{1,9})", re.IGNORECASE)
_NO_MINES = Message("Files", "It has no [real] section, so it does not say where the mines are.")


def looks_like_one(text: str) -> bool:
    return (
        re.search(r"^[ \t]*+(?:# *+MINESWEEPER-BOARD|\[real\])", text[:4096], re.IGNORECASE | re.M)
        is not None
    )


def layout_in(text: str) -> Layout:
    check_length(text)
    section, rows, stated = "", [], {}
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("["):
            section = line.lower()
        elif count := _COUNT.fullmatch(line):
            stated[count[1].lower()] = int(count[2])
        elif section == "[real]" and line and not line.startswith("#"):
            rows.append((number, line.translate(_AS_ASCII)))
    if not rows:
        raise ExplainedError(_NO_MINES)
    layout = text_board.layout_in(rows)
    check_stated_size(layout, *map(stated.get, ("rows", "columns", "mines")))
    return layout

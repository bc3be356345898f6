"""Boards as `deal --json` and `inspect --json` print them: one JSON object a line."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from operator import index

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.formats.opened import Opened, board, check_length, checked_layout


def fields_of(layout: Layout, first: Square | None = None) -> dict[str, object]:
    level = layout.level
    size = {"rows": level.rows, "columns": level.columns, "mines": level.mines}
    return {**size, **({"first": first} if first else {}), "mine_positions": sorted(layout.mines)}


def looks_like_json(text: str) -> bool:
    return re.match(r'\s*+\{\s*+"', text) is not None


def boards_in(text: str) -> Iterator[Opened]:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        check_length(line)
        try:
            fields = json.loads(line)
            places = [Square(*map(index, place)) for place in fields["mine_positions"]]
            layout = checked_layout(index(fields["rows"]), index(fields["columns"]), places)
            first = Square(*map(index, fields["first"])) if "first" in fields else None
        except (ValueError, TypeError, KeyError, RecursionError) as error:
            message = Message("Files", "Line {line} is not a whole board in JSON.")
            raise ExplainedError(message.format(line=number)) from error
        yield board(layout, first)

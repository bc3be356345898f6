"""The whole history as a table for spreadsheets."""

from __future__ import annotations

import csv
from contextlib import suppress
from io import StringIO
from pathlib import Path
from typing import Any

from minehunter_qt.engine.cancelling import Cancelled, never, stop_if
from minehunter_qt.storage.disk import write_chosen_file
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.listing import SUMMARY_COLUMNS, Summary

HEADINGS = (
    *("date", "player", "level", "rows", "columns", "mines", "mode", "origin", "assisted", "result"),
    *("time_seconds", "3bv", "3bv_solved", "3bv_per_second", "clicks", "efficiency_percent", "id"),
)
_DESCRIPTION = ("player", "level", "height", "width", "mines", "mode", "origin")
_QUERY = f"SELECT {SUMMARY_COLUMNS}, {', '.join(_DESCRIPTION)} FROM games ORDER BY number"


def export_csv(
    history: History, path: Path, cancelled: Cancelled = never, *, decimal_comma: bool = False
) -> int:
    """Write every game and return how many. After ExplainedError or CancelledError, `path` is as it was.

    Where the decimal mark is a comma, spreadsheets expect that, and semicolons between the cells.
    """
    rows = history.file.rows(_QUERY, cancelled=cancelled)
    table = StringIO(newline="")
    # Some spreadsheets split at commas and semicolons alike, unless they are quoted.
    writer = csv.writer(table, delimiter=";" if decimal_comma else ",", quoting=csv.QUOTE_ALL)
    writer.writerow(HEADINGS)
    for row in rows:
        stop_if(cancelled)
        writer.writerow(_cells(row, "," if decimal_comma else "."))
    # Without a BOM, Excel reads names in a legacy code page.
    write_chosen_file(path, table.getvalue().encode("utf-8-sig"))
    return len(rows)


def _cells(row: tuple[Any, ...], mark: str) -> list[object]:
    def decimal(value: float | None, places: int, scale: float = 1) -> str:
        return "" if value is None else f"{value * scale:.{places}f}".replace(".", mark)

    game = Summary.of_row(row)
    date = game.date
    with suppress(OSError, OverflowError, ValueError):  # The system cannot place a date far from today.
        date = date.astimezone()
    return [
        f"{date:%Y-%m-%d %H:%M:%S}",
        *map(_inert, row[-len(_DESCRIPTION) :]),
        "yes" if game.is_assisted else "no",
        game.result,
        decimal(game.time_ms / 1000, 3),
        game.three_bv,
        game.solved,
        decimal(game.speed, 3),
        game.clicks,
        decimal(game.efficiency, 1, 100),
        _inert(game.id),
    ]


def _inert(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return cell

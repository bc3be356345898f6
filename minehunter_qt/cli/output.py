"""What the commands print alike."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from minehunter_qt.engine.levels import Square


def tell(reason: object) -> None:
    print(f"minehunter-cli: {reason}", file=sys.stderr)


def listed(squares: Iterable[Square]) -> str:
    return " ".join(f"{row},{column}" for row, column in sorted(squares)) or "none"


@contextmanager
def progress_line(line: str) -> Iterator[None]:
    """Show a line on a terminal, and wipe it before anything else is printed."""
    if not sys.stderr.isatty():
        yield
        return
    print(line, end="\r", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        print(" " * len(line), end="\r", file=sys.stderr, flush=True)

"""What the commands share."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from minehunter_qt.engine.levels import Square

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def tell(reason: object) -> None:
    print(f"minehunter-cli: {reason}", file=sys.stderr)


def listed(squares: Iterable[Square]) -> str:
    return " ".join(f"{row},{column}" for row, column in sorted(squares)) or "none"


def whole_number(lowest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.strip().isdecimal() and len(text) <= 40 and int(text) >= lowest:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number from {lowest} up")

    return parse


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

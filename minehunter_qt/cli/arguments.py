"""What the commands' parsers share."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import TypeAlias

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def whole_number(lowest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.strip().isdecimal() and len(text) <= 40 and int(text) >= lowest:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number from {lowest} up")

    return parse

"""What the commands share."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from typing import TypeAlias

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def tell(reason: object) -> None:
    print(f"minehunter-cli: {reason}", file=sys.stderr)


def whole_number(lowest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.strip().isdecimal() and len(text) <= 40 and int(text) >= lowest:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number from {lowest} up")

    return parse

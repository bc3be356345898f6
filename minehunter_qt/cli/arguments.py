"""The arguments that several commands take."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import TypeAlias

from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.solver.logic.techniques import Technique

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

TECHNIQUES = ", ".join(technique.value for technique in Technique)


def whole_number(lowest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.strip().isdecimal() and len(text) <= 40 and int(text) >= lowest:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number from {lowest} up")

    return parse


def technique_named(text: str) -> Technique:
    try:
        return Technique(text.strip().lower())
    except ValueError:
        message = Message("Puzzle", "{text} is not a technique: use {names}")
        raise ExplainedError(message.format(text=repr(text[:40]), names=TECHNIQUES)) from None

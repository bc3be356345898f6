"""The help's list of keys, from the command table."""

from __future__ import annotations

import re

from PySide6.QtGui import QKeySequence

from minehunter_qt.core.commands import Commands, bindings_of
from minehunter_qt.core.text import listed, translate, translated, without_mnemonic
from minehunter_qt.engine.messages import Message

_HEADINGS = (Message("Help", "Key"), Message("Help", "What it does"))


def key_table(commands: Commands) -> str:
    """A Markdown table, with the board's keys first. Commands with one caption share a line."""
    lines: dict[str, list[str]] = {}
    for row in sorted(commands.rows.values(), key=lambda row: not row.scope):
        # A standard key has further bindings, for keyboards that few have.
        keys = [binding for key in row.keys for binding in bindings_of(key)[:1]]
        caption = without_mnemonic(translated(row.caption))
        for key in keys:
            lines.setdefault(caption.rstrip("…"), []).append(
                key.toString(QKeySequence.SequenceFormat.NativeText)
            )
    rows = [(listed(dict.fromkeys(keys)), caption) for caption, keys in lines.items()]
    heading, *body = (
        f"| {_plain(keys)} | {_plain(what)} |" for keys, what in [map(translate, _HEADINGS), *rows]
    )
    return "\n".join([heading, "|---|---|", *body])


def _plain(text: str) -> str:
    return re.sub(r"[][\\`*_|<]", r"\\\g<0>", text)

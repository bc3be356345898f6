"""The keys in force, for the help's pages, from the command table."""

from __future__ import annotations

import re

from minehunter_qt.core.commands import Commands, key_names
from minehunter_qt.core.text import listed, translate
from minehunter_qt.engine.messages import Message

# As in [H](key:hint), which also reads well outside the game. It may name several commands.
KEY_LINK = re.compile(r"\[([^]]+)\]\(key:([\w,]+)\)")
_HEADINGS = (Message("Help", "Key"), Message("Help", "What it does"))


def with_keys(page: str, commands: Commands) -> str:
    """Put the whole table in place of `{keys}`, and the player's own keys in place of a link's defaults."""

    def in_force(link: re.Match[str]) -> str:
        names = [name for name in link[2].split(",") if name in commands]
        is_changed = any(commands.keys_of(name) != commands.rows[name].default_keys for name in names)
        return _plain(listed(map(commands.key_name, names))) if is_changed else link[1]

    page = KEY_LINK.sub(in_force, page)
    return page.replace("{keys}", _key_table(commands)) if "{keys}" in page else page


def _key_table(commands: Commands) -> str:
    """A Markdown table, with the board's keys first. Commands with one caption share a line."""
    lines: dict[str, list[str]] = {}
    for row in sorted(commands.rows.values(), key=lambda row: not row.scope):
        for key in commands.keys_of(row.name):
            lines.setdefault(row.title, []).append(key)
    rows = [(key_names(keys), title) for title, keys in lines.items()]
    heading, *body = (
        f"| {_plain(keys)} | {_plain(what)} |" for keys, what in [map(translate, _HEADINGS), *rows]
    )
    return "\n".join([heading, "|---|---|", *body])


def _plain(text: str) -> str:
    return re.sub(r"[][\\`*_|<#+-]", r"\\\g<0>", text)

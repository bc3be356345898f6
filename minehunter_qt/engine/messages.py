"""Sentences for the player, written once without Qt: a terminal prints them, the window translates them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Message:
    """An English sentence and the values for its ``{fields}``.

    The arguments are those of ``QCoreApplication.translate``, so that lupdate finds the text: give them by
    position, the first three as literals. With a count, ``%n`` is the number and ``(s)`` a plural ending.
    """

    context: str
    text: str
    note: str = ""
    count: int = -1
    values: Mapping[str, object] = field(default_factory=dict)

    def format(self, **values: object) -> Message:
        return replace(self, values=values)

    def fill(self, template: str, show: Callable[[object], str]) -> str:
        """Complete the text, or a translation of it. Values go in last, so they are never read as markup."""
        if self.count >= 0:
            ending = "" if self.count == 1 else "s"
            template = template.replace("(s)", ending).replace("%n", show(self.count))
        return template.format_map({name: show(value) for name, value in self.values.items()})

    def __str__(self) -> str:
        return self.fill(self.text, str)


class ExplainedError(Exception):
    """A failure that is no bug. Its message names the cause, for the player."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

"""What came of asking for something that cannot always be had."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Generic, TypeVar

from minehunter_qt.engine.messages import Message

T = TypeVar("T")

THINKING = Message("Answer", "Thinking…")  # the reason, while an answer is on its way


@dataclass(frozen=True)
class Answer(Generic[T]):
    """A `value`, or the `reason` that it is missing. With neither, there is nothing to tell."""

    value: T | None = None
    reason: Message | None = None

    @property
    def is_empty(self) -> bool:
        return self.value is None and self.reason is None

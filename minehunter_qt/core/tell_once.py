"""Tells the player of a problem once, however often it comes up."""

from __future__ import annotations

from collections.abc import Callable

from minehunter_qt.engine.messages import Message


class TellOnce:
    """Passes each new problem to `tell`.

    A problem whose words may change while it lasts is known by a topic, and any other by its words.
    """

    def __init__(self, tell: Callable[[Message], object]) -> None:
        self._tell = tell
        self._told: list[object] = []  # A Message cannot be hashed.

    def __call__(self, problem: Message, topic: object = None) -> None:
        if self.is_news(problem if topic is None else topic):
            self._tell(problem)

    def is_news(self, topic: object) -> bool:
        """Note a topic, and say whether it is new. For a caller that joins problems into one message."""
        if is_new := topic not in self._told:
            self._told.append(topic)
        return is_new

    def forget(self, *topics: object) -> None:
        """Make these news again."""
        self._told = [topic for topic in self._told if topic not in topics]

    def forget_all(self) -> None:
        self._told.clear()

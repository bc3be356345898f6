"""The interface of a section of Preferences."""

from __future__ import annotations

from enum import Enum

from PySide6.QtCore import Signal

from minehunter_qt.engine.messages import Message
from minehunter_qt.widgets.card import Card


class Page(Enum):
    """A tab of Preferences."""

    GENERAL = Message("Preferences", "General")
    CONTROLS = Message("Preferences", "Mouse and Touch")
    KEYS = Message("Preferences", "Keys")


class PreferenceSection(Card):
    """A card of controls under a title, for `Context.preference_sections`. Nothing changes until `apply`."""

    changed = Signal()  # `is_valid`, or the room that it needs

    page = Page.GENERAL

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)

    @property
    def is_valid(self) -> bool | None:
        """Whether it can be applied. None while it is finding out."""
        return True

    def apply(self) -> None:
        raise NotImplementedError

"""The player's own keys: kept in the settings, put in force, and changed in Preferences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minehunter_qt.features.keys.keeper import KeyKeeper
from minehunter_qt.window.context import Context

if TYPE_CHECKING:
    from minehunter_qt.window.preference_section import PreferenceSection


def install(context: Context) -> None:
    def make_section() -> PreferenceSection:
        from minehunter_qt.features.keys.section import KeysSection

        return KeysSection(context.part(KeyKeeper))

    context.part(KeyKeeper)
    context.preference_sections.append(make_section)

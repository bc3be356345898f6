"""Preferences: one dialog, with a section from each part of the game that has some."""

from __future__ import annotations

from PySide6.QtGui import QAction

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context


def install(context: Context) -> None:
    def show() -> None:
        from minehunter_qt.features.preferences.dialog import PreferencesDialog
        from minehunter_qt.features.preferences.sections import DisplaySection, MouseSection, TouchSection

        own = [section(context.settings) for section in (DisplaySection, MouseSection, TouchSection)]
        sections = [*own, *(make() for make in context.preference_sections)]
        context.dialogs.open(PreferencesDialog(sections, context.window))

    context.commands.add(
        Command(
            "preferences",
            show,
            Message("Preferences", "&Preferences…"),
            ("Ctrl+,",),
            Menu.INFO_PREFERENCES,
            role=QAction.MenuRole.PreferencesRole,
        )
    )

"""The coach: a diagnosis of the player's games, on the first page of Progress, and one next step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.core.settings import Option, Options
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context, PageEntry

if TYPE_CHECKING:
    from minehunter_qt.features.coach.guide import Guide
    from minehunter_qt.window.progress_page import ProgressPage

_AFTER_THE_LAUNCH_MS = 150


class CoachOptions(Options):
    """What the settings keep for the coach."""

    suggests_next_step = Option(True)


def install(context: Context) -> None:
    options = CoachOptions(context.settings)
    # Its loading must delay neither the launch nor a click of a game that was begun at once.
    wake = QTimer(context, singleShot=True, interval=_AFTER_THE_LAUNCH_MS)

    def guide() -> Guide:
        from minehunter_qt.features.coach.guide import Guide

        return context.part(Guide)

    def wake_up() -> None:
        if context.stage.session.is_against_the_clock:
            wake.start()
        else:
            guide()

    def make_page() -> ProgressPage:
        from minehunter_qt.features.coach.page import SkillsPage

        return SkillsPage(guide().keeper, context.commands)

    def switch() -> None:
        options.suggests_next_step = not options.suggests_next_step

    context.commands.add(
        Command("mixed_drill", lambda: guide().mixed_drill()),
        Command(
            "suggest",
            switch,
            Message("Coach", "Su&ggest a Next Step"),
            menu=Menu.LEARN_COACH,
            is_checked=lambda: options.suggests_next_step,
        ),
        Command("next_step", lambda: guide().take_step(), Message("Coach", "Take the next step")),
        Command("decline_step", lambda: guide().decline_step(), Message("Coach", "No Thanks")),
    )
    context.progress_pages.append(PageEntry("skills", 0, Message("Coach", "Skills"), make_page))
    wake.timeout.connect(wake_up)
    context.started.connect(wake.start)
    context.closing.connect(wake.stop)

"""Hints, the odds, and the verdict on a loss."""

from __future__ import annotations

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.core.session import Ability
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.features.hints.overlay import Overlay
from minehunter_qt.features.hints.words import AdviceWords, turn_caption
from minehunter_qt.window.context import Context


def install(context: Context) -> None:
    stage, analyst = context.stage, context.part(Analyst)
    context.commands.add(
        Command(
            "hint",
            analyst.ask_for_hint,
            Message("Hints", "&Hint"),
            ("H",),
            Menu.PLAY_THIS_GAME,
            before="retry",
            is_enabled=lambda: stage.session.can(Ability.HINT) or turn_caption(analyst) is not None,
        ),
        Command(
            "previous_step",
            analyst.step_back,
            Message("Hints", "Go back in a proof"),
            ("Shift+H",),
            button_caption=Message("LessonBar", "Back", "a step"),
            is_enabled=lambda: analyst.page_number > 0 or stage.session.can(Ability.STEP_BACK),
        ),
        Command(
            "odds",
            lambda: analyst.show_odds(not analyst.shows_odds),
            Message("Hints", "Odds of &a Mine"),
            ("O",),
            Menu.VIEW_EXTRAS,
            is_enabled=lambda: stage.session.can(Ability.ODDS),
            is_checked=lambda: analyst.shows_odds,
        ),
        Command("dismiss_hint", analyst.dismiss),
    )
    context.escapes.append(analyst.dismiss)
    Overlay(context, analyst)
    AdviceWords(context, analyst)

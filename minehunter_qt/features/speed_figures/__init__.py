"""Speed Figures: a panel with the 3BV, the clicks and the rates of a finished game."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.core.session import Ability
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context


def install(context: Context) -> None:
    settings, stage = context.settings, context.stage

    def switch() -> None:
        settings.speed_figures = not settings.speed_figures

    def is_wanted() -> bool:
        """Only a timed game has figures. A drill has a clock too, but no odds."""
        session = stage.session
        return settings.speed_figures and session.time_ms is not None and session.can(Ability.ODDS)

    def make_panel() -> QWidget:
        from minehunter_qt.features.speed_figures.panel import FiguresPanel

        return FiguresPanel(context)

    context.commands.add(
        Command(
            "speed_figures",
            switch,
            Message("SpeedFigures", "S&peed Figures"),
            menu=Menu.VIEW_EXTRAS,
            is_checked=lambda: settings.speed_figures,
        )
    )
    context.window.add_panel(make_panel, is_wanted)

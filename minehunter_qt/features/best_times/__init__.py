"""Best Times: the score file, the top tens, and the place that a win has earned."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.best_times.ranker import Ranker
from minehunter_qt.window.context import Context

if TYPE_CHECKING:
    from minehunter_qt.storage.scores.standings import Score
    from minehunter_qt.window.preference_section import PreferenceSection


def install(context: Context) -> None:
    ranker = context.part(Ranker)
    keeper = ranker.keeper

    def show_times(new_score: Score | None = None) -> None:
        from minehunter_qt.features.best_times.opening import open_best_times

        open_best_times(context, keeper, new_score)

    def preferences() -> PreferenceSection:
        from minehunter_qt.features.best_times.score_file_section import ScoreFileSection

        return ScoreFileSection(context.settings, keeper)

    context.commands.add(
        Command(
            "best_times", show_times, Message("BestTimes", "&Best Times…"), ("Ctrl+B",), Menu.INFO_RECORDS
        ),
        Command("show_place", ranker.ask_for_name, Message("BestTimes", "Best Times")),
        Command("refresh_times", keeper.refresh),
    )
    context.preference_sections.append(preferences)

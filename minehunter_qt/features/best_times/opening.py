"""Opens Best Times beside the board."""

from __future__ import annotations

from functools import partial

from minehunter_qt.core.job import Job
from minehunter_qt.features.best_times.beside import Beside
from minehunter_qt.features.best_times.dialog import BestTimesDialog
from minehunter_qt.features.best_times.keeper import ScoreKeeper
from minehunter_qt.storage.scores.standings import Score
from minehunter_qt.window.context import Context


def open_best_times(context: Context, keeper: ScoreKeeper, new_score: Score | None) -> None:
    """Open the dialog. A new score is shown with its name ready to edit."""
    header, history = context.model.game.header, context.games.history
    context.dialogs.close_all(BestTimesDialog)  # It gives back any room that it has taken from the board.
    dialog = BestTimesDialog(keeper, header.level, header.mode, context.window)
    finder = Job(dialog)

    def look_for(game: str) -> None:
        # A history that cannot be read has no replay to watch, and is reported when it is written.
        finder.start(lambda _: game if history.contains(game) else "", dialog.enable_replay, lambda _: None)

    dialog.game_selected.connect(look_for)
    dialog.watch_button.setVisible("watch_from_history" in context.commands)
    dialog.replay_requested.connect(partial(context.commands.run, "watch_from_history"))
    context.games.archived.connect(dialog.ask_about_selection)
    context.model.board_replaced.connect(dialog.accept)
    if new_score:
        dialog.highlight(new_score)
    Beside(dialog, context.window)
    context.dialogs.show(dialog)
    dialog.activateWindow()
    if new_score:
        context.commands.run("speak_through", dialog.headline)

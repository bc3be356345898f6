"""Opens Statistics, and sees its writes through after it has closed."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject

from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.features.statistics.dialog import StatisticsDialog
from minehunter_qt.window.context import Context


class StatisticsOpener(QObject):
    """Owns the writer for Export and Clear. While the dialog is closed, the window tells how they ended."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._writer = context, context.new_writer()
        self._writer.succeeded.connect(self._on_succeeded)
        self._writer.failed.connect(self._on_failed)

    @property
    def _is_open(self) -> bool:
        return any(dialog.isVisible() for dialog in self._context.window.findChildren(StatisticsDialog))

    def show(self, of_imported: bool) -> None:
        context, history = self._context, self._context.games.history
        dialog = StatisticsDialog(
            history, self._writer, context.settings, context.window, of_imported=of_imported
        )
        if "watch_from_history" in context.commands:
            dialog.replay_requested.connect(partial(context.commands.run, "watch_from_history"))
            dialog.replay_requested.connect(dialog.accept)  # It would cover the board.
        else:
            dialog.replay_button.hide()
        context.games.archived.connect(dialog.refresh)
        context.dialogs.show(dialog)

    def _on_succeeded(self, news: Message) -> None:
        if not self._is_open:
            self._context.status.notify(translate(news))

    def _on_failed(self, reason: Message) -> None:
        if not self._is_open:
            self._context.dialogs.problem(reason)

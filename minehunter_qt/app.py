"""Builds the objects, connects them and runs."""

from __future__ import annotations

import signal
import sys
from functools import partial
from random import Random

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from minehunter_qt import __version__
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.position import Status
from minehunter_qt.model.clock import Clock
from minehunter_qt.model.game_model import GameModel
from minehunter_qt.model.score_keeper import Ranking, ScoreKeeper
from minehunter_qt.model.settings import Settings
from minehunter_qt.storage.paths import Folders, resource
from minehunter_qt.ui import crash_report
from minehunter_qt.ui.commentary import Commentary
from minehunter_qt.ui.dialog_opener import DialogOpener
from minehunter_qt.ui.main_window import MainWindow
from minehunter_qt.ui.themes import ThemeSwitch

# Work that the first frame does not need waits until it has been painted.
_AFTER_FIRST_PAINT_MS = 150


class MineHunter(QObject):
    """One window with everything behind it."""

    def __init__(
        self,
        folders: Folders,
        level: Level | None = None,
        clock: Clock | None = None,
        random: Random | None = None,
    ) -> None:
        super().__init__()
        self.settings = settings = Settings(folders.settings_file)
        self.model = model = GameModel(level or settings.level, clock or Clock(), random or Random())
        self.scores = ScoreKeeper(folders, settings)
        self.themes = ThemeSwitch(settings)
        self.window = window = MainWindow(model, settings, self.themes)
        self.commentary = Commentary(model, settings, window.messages)
        self.dialogs = DialogOpener(window, model, settings, self.scores, self.themes)

        self._connect_commands()
        model.finished.connect(self._on_finished)
        self.scores.ranked.connect(self._on_ranked)
        self.scores.problem.connect(self.dialogs.problem)
        self.dialogs.level_chosen.connect(self.new_game)
        self.dialogs.new_game_requested.connect(window.commands.new.trigger)
        window.closing.connect(self._shut_down)
        window.fit.restore(same_level=model.level == settings.level)

    def show(self) -> None:
        self.window.show()
        QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self, self.scores.refresh)

    def new_game(self, level: Level) -> None:
        is_another_size = level != self.model.level
        self.model.new_game(level)
        self.window.board.setFocus()
        if is_another_size:
            self.window.fit.fit()
            self._remember_level()

    def _connect_commands(self) -> None:
        window, dialogs, commands = self.window, self.dialogs, self.window.commands
        for action, act in (
            (commands.new, lambda: self.new_game(self.model.level)),
            (commands.pause, self.model.toggle_pause),
            (commands.custom, self._ask_for_custom_level),
            (commands.quit, window.close),
            (commands.zoom_in, window.fit.zoom_in),
            (commands.zoom_out, window.fit.zoom_out),
            (commands.zoom_reset, window.fit.reset_zoom),
            (commands.full_screen, lambda: window.set_full_screen(not window.isFullScreen())),
            (commands.best_times, dialogs.best_times),
            (commands.preferences, dialogs.preferences),
            (commands.how_to_play, dialogs.how_to_play),
            (commands.about, dialogs.about),
            *((action, partial(self.new_game, level)) for level, action in commands.levels.items()),
            *(
                (action, partial(setattr, self.settings, "theme", theme))
                for theme, action in commands.themes.items()
            ),
        ):
            action.triggered.connect(lambda _checked=False, act=act: act())
        commands.themes[self.settings.theme].setChecked(True)

    def _ask_for_custom_level(self) -> None:
        self.window.commands.tick_level(self.model.level)  # Nothing has changed until the dialog is accepted.
        self.dialogs.custom()

    def _on_finished(self, record: Record) -> None:
        if self.model.position.status is Status.WON:
            self.settings.has_won = True
            if record.can_rank:
                self.scores.add_win(record)

    def _on_ranked(self, ranking: Ranking) -> None:
        # The answer comes from another thread. By then the player may be in the next game.
        if ranking.score.id == self.model.game.header.id:
            self.commentary.announce(ranking)
            self.dialogs.best_times().highlight(ranking.score)

    def _remember_level(self) -> None:
        self.settings.level = self.model.level
        self.window.fit.remember()

    def _shut_down(self) -> None:
        self.dialogs.close_all()
        self._remember_level()
        self.scores.close()
        self.settings.save()


def make_application() -> QApplication:
    application = QApplication(sys.argv[:1])
    application.setApplicationName("minehunter")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("minehunter")
    if sys.platform == "win32" and not getattr(sys, "frozen", False):
        import ctypes

        # Otherwise the taskbar groups the window under Python, with Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("MineHunter.Game")
    application.setWindowIcon(QIcon(str(resource("icons", "minehunter.svg"))))
    return application


def run(level: Level | None) -> int:
    application = make_application()
    folders = Folders.of_player()
    crash_report.install(folders.log)
    # Python's own handler would wait for the next slot to run, and then raise inside it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    game = MineHunter(folders, level)
    game.show()
    return application.exec()

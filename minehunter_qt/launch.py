"""Starts the game in two steps: the board goes on the screen, and then everything behind it is loaded."""

from __future__ import annotations

import gc
import signal
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, QEventLoop
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from minehunter_qt import __version__
from minehunter_qt.core.clock import Clock
from minehunter_qt.core.game_model import GameModel
from minehunter_qt.core.settings import Settings
from minehunter_qt.core.stage import Stage
from minehunter_qt.engine.levels import Level
from minehunter_qt.storage.paths import SAVE_EXTENSION, Folders
from minehunter_qt.widgets.language import install_language
from minehunter_qt.widgets.theme_switch import ThemeSwitch
from minehunter_qt.window.main_window import MainWindow

# A window that starts minimised is never painted.
_FIRST_PAINT_SECONDS = 0.2


class Application(QApplication):
    """Takes the files that Finder and the Dock send, and keeps one that comes before anything can open it."""

    def __init__(self) -> None:
        self.early_file: Path | None = None
        self.open_file: Callable[[Path], None] = partial(setattr, self, "early_file")
        super().__init__(sys.argv[:1])

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        # macOS also sends what is on the command line, such as the script that Python is running.
        if event.file() and event.file() not in sys.orig_argv:
            self.open_file(Path(event.file()))
        return True


def make_application() -> Application:
    application = Application()
    application.setApplicationName("minehunter")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("minehunter")
    if sys.platform == "win32" and not getattr(sys, "frozen", False):
        import ctypes

        # Otherwise the taskbar groups the window under Python, with Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("MineHunter.Game")
    return application


def make_window(
    folders: Folders,
    level: Level | None = None,
    clock: Clock | None = None,
    random: Random | None = None,
    platform: str = sys.platform,
) -> MainWindow:
    """The window with a new game in it. `app.assemble` brings it to life."""
    settings = Settings(folders.settings_file)
    install_language(settings.language)
    model = GameModel(level or settings.level, settings.mode, clock or Clock(), random or Random())
    window = MainWindow(Stage(model), settings, ThemeSwitch(settings), platform)
    window.fit.restore()
    return window


def run(level: Level | None, file: Path | None) -> int:
    """Run the game, and return its exit code. A level starts a new game and leaves the saves alone."""
    application = make_application()
    # Python's own handler would wait for the next slot to run, and then raise inside it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folders = Folders.of_player()
    window = make_window(folders, level)
    resumes = level is None and file is None and any(folders.saves.glob(f"*{SAVE_EXTENSION}"))
    if not resumes:  # A new board must not flash up before a saved one.
        _paint(window)

    from minehunter_qt.app import assemble
    from minehunter_qt.window import crash_report

    crash_report.install(folders.log)
    context = assemble(folders, window)
    if resumes:
        context.games.resume()
    context.start()
    application.open_file = partial(context.commands.run, "open_file")
    if file := file or application.early_file:
        # A replay goes in front of the unfinished game. A board would replace it, so leaves it saved.
        context.commands.run("open_file", file, level is None)
    # What start-up built lives until the end, so no collection during a game need look through it.
    gc.freeze()
    gc.enable()
    return application.exec()


def _paint(window: MainWindow) -> None:
    """Show the window, and wait for its first paint. Clicks and keys stay in the queue, so none is lost."""
    window.show()
    deadline = time.monotonic() + _FIRST_PAINT_SECONDS
    while not window.board.has_painted and time.monotonic() < deadline:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        time.sleep(0.001)

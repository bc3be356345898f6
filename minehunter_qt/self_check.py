"""`minehunter --self-check`: proves that a build is whole, on a scratch profile."""

from __future__ import annotations

import importlib
import os
import pkgutil
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TypeVar

from PySide6.QtCore import QEvent, QEventLoop, QLibraryInfo, QLocale, QPointF, Qt, QTranslator
from PySide6.QtGui import QAction, QImageReader, QMouseEvent
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QWidget

import minehunter_qt
from minehunter_qt.app import MineHunter
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.engine.levels import EASY, Square
from minehunter_qt.engine.position import Face, Status
from minehunter_qt.features.best_times.dialog import BestTimesDialog
from minehunter_qt.features.best_times.remove_time import RemoveTimeBox
from minehunter_qt.features.files.import_dialog import ImportDialog
from minehunter_qt.features.help.manual import page_names
from minehunter_qt.features.learn.first_steps import FirstSteps
from minehunter_qt.features.learn.ladder import LadderDialog
from minehunter_qt.features.learn.my_mistakes import MyMistakes
from minehunter_qt.features.learn.practice import Practice
from minehunter_qt.features.replay.bar import ReplayBar
from minehunter_qt.features.replay.session import Replay
from minehunter_qt.features.replay.time_panel import TimePanel
from minehunter_qt.features.statistics.dialog import StatisticsDialog
from minehunter_qt.launch import make_application, make_window
from minehunter_qt.storage.files import write_file
from minehunter_qt.storage.formats.source import player_name
from minehunter_qt.storage.history.statistics import Kind
from minehunter_qt.storage.paths import Folders, resource
from minehunter_qt.widgets.language import ENGLISH, OWN_NAME, languages, said_in

W = TypeVar("W", bound=QWidget)
_PATIENCE_SECONDS = 20


class SelfCheckError(Exception):
    """A part of the build is missing, or does not work."""


def run() -> int:
    failures: list[str] = []
    # An exception in a slot does not reach the caller.
    sys.excepthook = lambda *error: failures.append("".join(traceback.format_exception(*error)))
    # A native file dialog would wait for a person.
    make_application().setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:
            _check(Path(scratch))
        except SelfCheckError as error:
            failures.append(str(error))
        except Exception:
            failures.append(traceback.format_exc())
    report = "\n".join(["Self-check failed:", *failures]) if failures else "Self-check passed."
    print(report, file=sys.stderr if failures else sys.stdout)
    # A windowed program on Windows has nowhere to print.
    if log := os.environ.get("MINEHUNTER_SELF_CHECK_LOG"):
        with suppress(OSError):
            Path(log).write_text(report + "\n", encoding="utf-8")
    return 1 if failures else 0


def _check(scratch: Path) -> None:
    _check_modules()
    folders = Folders.under(scratch)
    game = MineHunter(folders, make_window(folders, EASY, random=Random(1)))
    game.show()
    try:
        _check_resources()
        _check_languages()
        _check_themes(game)
        _check_level_picker(game)
        _check_a_win(game)
        _check_best_times(game)
        _check_replays(game, scratch)
        _check_statistics(game)
        _check_import(game, scratch)
        _check_solver(game)
        _check_my_mistakes(game)
        _check_learn(game)
        commands = game.window.commands
        for action in (
            commands.custom,
            commands.calendar,
            commands.best_times,
            commands.open,
            commands.import_replays,
            commands.preferences,
            commands.how_to_play,
            commands.about,
        ):
            _check_dialog(game, action)
    finally:
        game.window.close()


def _expect(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise SelfCheckError(f"expected {what}")
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        time.sleep(0.005)


def _check_resources() -> None:
    pages = {name for platform in ("linux", "darwin") for name in page_names(platform)}
    files = [resource("help", f"{name}.md") for name in pages]
    files += [resource("icons", "symbols.svg"), resource("icons", "minehunter.svg")]
    if bundle := getattr(sys, "_MEIPASS", None):
        files += [Path(bundle, part) for part in Path(bundle, "parts.txt").read_text("utf-8").splitlines()]
    for file in files:
        if not (file.is_file() and file.read_bytes()):
            raise SelfCheckError(f"{file} is missing")
    if b"svg" not in [name.data() for name in QImageReader.supportedImageFormats()]:
        raise SelfCheckError("Qt's SVG image plugin is missing")
    # Without its own engine, a vector icon is loaded as a picture of one size.
    if QApplication.windowIcon().availableSizes():
        raise SelfCheckError("Qt's SVG icon plugin is missing")


def _check_languages() -> None:
    qts = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for code in set(languages()) - {ENGLISH}:
        if said_in(code, OWN_NAME) == OWN_NAME.text:
            raise SelfCheckError(f"the catalogue for {code} cannot be read")
        if not QTranslator().load(QLocale(code), "qtbase", "_", qts):
            raise SelfCheckError(f"Qt's catalogue for {code} is missing")


def _check_modules() -> None:
    """Much is imported only when it is first used, the readers of other programs' replays among it."""
    for module in pkgutil.walk_packages(minehunter_qt.__path__, "minehunter_qt."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)


def _check_themes(game: MineHunter) -> None:
    for action in game.window.commands.themes.values():
        action.trigger()
        tiles = Tiles(game.themes.theme, 32)
        if len({bytes(tiles[face].toImage().constBits()) for face in Face}) != len(Face):
            raise SelfCheckError("some squares are drawn alike")


def _check_level_picker(game: MineHunter) -> None:
    game.window.dashboard.level_picker.click()
    _expect("the list of levels", lambda: game.level_list.rows)
    game.level_list.grab()
    game.level_list.close()


def _check_a_win(game: MineHunter) -> None:
    game.window.commands.speed_figures.trigger()
    _click(game, Square(4, 4))
    _expect("the first click to open a square", lambda: game.model.game.layout)
    _expect("a tip", lambda: game.commentary.remark.is_standing)
    _expect("Speed Figures", lambda: game.window.figures)
    game.window.grab()
    layout = game.model.game.layout
    for square in game.model.level.squares():
        if layout and square not in layout.mines and game.model.position[square].can_open:
            _click(game, square)
    _expect("a win", lambda: game.model.position.status is Status.WON)
    _expect("the win in the score file", lambda: game.scores.has_read_file and game.scores.standings.scores())
    _expect("the buttons after a win", lambda: game.window.commands.review in game.commentary.remark.steps)
    game.window.grab()


def _check_best_times(game: MineHunter) -> None:
    _opened(game, BestTimesDialog).remove_button.click()
    _opened(game, RemoveTimeBox).remove_button.click()
    _expect("the time to be removed", lambda: game.scores.standings.removed)
    game.dialogs.close_all()


def _check_replays(game: MineHunter, scratch: Path) -> None:
    record = game.model.record()
    _expect("the game in the history", lambda: game.keeper.history.contains(record.header.id))
    # The code pages, and the statistics that tell them apart, are loaded only for such a name.
    _expect("a name in a code page", lambda: player_name("李华".encode("gbk"), ["cp1252", "gbk"]) == "李华")
    write_file(scratch / "game.evf", record)
    game.dialogs.files().open_file(scratch / "game.evf")
    _expect(
        "a reviewed replay", lambda: isinstance(game.stage.session, Replay) and game.stage.session.is_reviewed
    )
    bar = _opened(game, ReplayBar)
    bar.path.click()
    bar.time_went.click()
    panel = _opened(game, TimePanel)
    _expect("Where the Time Went", lambda: len(panel.findChildren(QLabel)) > 1)
    game.window.grab()
    game.stage.return_to_game()


def _check_statistics(game: MineHunter) -> None:
    game.window.commands.statistics.trigger()
    dialog = _opened(game, StatisticsDialog)
    _expect("the statistics of all levels", dialog.page.levels.isVisible)
    dialog.grab()
    dialog.page.levels.chosen.emit(Kind(EASY))
    _expect("the plots of a level", dialog.page.progress.isVisible)
    dialog.grab()
    game.dialogs.close_all()


def _check_import(game: MineHunter, scratch: Path) -> None:
    (folder := scratch / "replays").mkdir()
    record = game.model.record()
    # Without its last move it is another game, which the history lacks.
    write_file(folder / "game.evf", replace(record, moves=record.moves[:-1]))
    game.dialogs.files().import_requested.emit([folder])
    dialog = _opened(game, ImportDialog)
    _expect("the names in a folder of replays", lambda: dialog.boxes)
    dialog.grab()
    dialog.go_on.click()
    _expect("an imported game", lambda: dialog.importer.added and dialog.go_on.isVisible())
    dialog.grab()
    game.dialogs.close_all()


def _check_solver(game: MineHunter) -> None:
    commands, analyst = game.window.commands, game.analyst
    for action in (commands.new, commands.no_guess, commands.odds):
        action.trigger()
    _click(game, Square(4, 4))
    _expect("a no-guess board", lambda: game.model.is_running)
    game.model.set_window_active(True)
    commands.hint.trigger()
    _expect("a hint and the odds", lambda: analyst.hint.value and analyst.odds.value)
    game.window.grab()


def _check_my_mistakes(game: MineHunter) -> None:
    """On a no-guess board, any mine that is opened is a mistake."""
    if layout := game.model.game.layout:
        _click(game, min(layout.mines))
    _expect("the buttons after a loss", lambda: game.window.commands.retry in game.commentary.remark.steps)
    game.window.grab()
    _expect("the loss in the history", lambda: game.keeper.history.contains(game.model.game.header.id))
    game.window.commands.my_mistakes.trigger()
    _expect("a mistake", lambda: isinstance(game.stage.session, MyMistakes) and game.stage.session.puzzle)
    game.window.grab()
    game.stage.return_to_game()


def _check_learn(game: MineHunter) -> None:
    """A daily board needs a hash that a frozen build could lack."""
    game.window.commands.daily.trigger()
    _expect("the daily board", lambda: game.model.game.header.day)
    game.window.commands.first_steps.trigger()
    _expect("First Steps", lambda: isinstance(game.stage.session, FirstSteps))
    game.window.grab()
    game.window.commands.lessons.trigger()
    _opened(game, LadderDialog).start_button.click()
    _expect(
        "a lesson's puzzle", lambda: isinstance(game.stage.session, Practice) and game.stage.session.ready
    )
    game.window.grab()
    game.stage.return_to_game()


def _click(game: MineHunter, square: Square) -> None:
    game.model.set_window_active(True)  # Whatever else is on the desktop.
    board, left = game.window.board, Qt.MouseButton.LeftButton
    point = QPointF(board.rect_of(square).center())
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, Qt.MouseButton(0)),
    ):
        event = QMouseEvent(kind, point, point, left, held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(board.viewport(), event)


def _opened(game: MineHunter, kind: type[W]) -> W:
    """Wait for it to be shown, and paint it."""

    def shown() -> list[W]:
        return [widget for widget in game.window.findChildren(kind) if widget.isVisible()]

    _expect(kind.__name__, shown)
    (widget := shown()[0]).grab()
    return widget


def _open_dialogs(game: MineHunter) -> list[QDialog]:
    return [dialog for dialog in game.window.findChildren(QDialog) if dialog.isVisible()]


def _check_dialog(game: MineHunter, action: QAction) -> None:
    action.trigger()
    if not _open_dialogs(game):
        raise SelfCheckError(f"{action.text()} opened no dialog")
    for dialog in _open_dialogs(game):
        dialog.grab()
    game.dialogs.close_all()

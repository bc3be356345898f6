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
from pathlib import Path
from random import Random

from PySide6.QtCore import QEventLoop, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QApplication, QMessageBox

import minehunter_qt
from minehunter_qt.app import assemble
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.engine.levels import EASY, Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Face, Status
from minehunter_qt.features.sound.process import SILENT, SpeakerProcess
from minehunter_qt.launch import make_application, make_window
from minehunter_qt.storage.files import read_file, write_file
from minehunter_qt.storage.formats.source import player_name
from minehunter_qt.storage.paths import Folders, resource
from minehunter_qt.widgets.language import ENGLISH, OWN_NAME, languages, said_in
from minehunter_qt.widgets.theme import LIGHT
from minehunter_qt.window.context import Context

_PATIENCE_SECONDS = 20
_LOOK_SECONDS = 0.1  # for what a command begins in the background
_SKIPPED = ("quit", "close_window", "minimize", "paste", "paste_text")  # The clipboard is the player's.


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
    _check_speaker()
    os.environ[SILENT] = "1"
    folders = Folders.under(scratch)
    context = assemble(folders, make_window(folders, EASY, random=Random(1)))
    context.start()
    try:
        _check_resources()
        _check_languages()
        _check_files(context, scratch)
        for row in context.commands.rows.values():
            if row.menu and row.name not in _SKIPPED:
                _check_command(context, row.name)
    finally:
        context.window.close()


def _expect(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise SelfCheckError(f"expected {what}")
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        time.sleep(0.005)


def _check_resources() -> None:
    files = [resource("help", translated.name) for translated in resource("help").glob("*/*.md")]
    files += [resource("icons", "symbols.svg"), resource("icons", "minehunter.svg")]
    if bundle := getattr(sys, "_MEIPASS", None):
        files += [Path(bundle, part) for part in Path(bundle, "parts.txt").read_text("utf-8").splitlines()]
    for file in files:
        if not (file.is_file() and file.read_bytes()):
            raise SelfCheckError(f"{file} is missing")
    for kind in ("SVG", "JPEG"):
        if kind.lower().encode() not in [name.data() for name in QImageReader.supportedImageFormats()]:
            raise SelfCheckError(f"Qt's {kind} image plugin is missing")
    # Without its own engine, a vector icon is loaded as a picture of one size.
    if QApplication.windowIcon().availableSizes():
        raise SelfCheckError("Qt's SVG icon plugin is missing")
    tiles = Tiles(LIGHT, 32)
    if len({bytes(tiles[face].toImage().constBits()) for face in Face}) != len(Face):
        raise SelfCheckError("some squares are drawn alike")


def _check_languages() -> None:
    qts = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for code in set(languages()) - {ENGLISH}:
        if said_in(code, OWN_NAME) == OWN_NAME.text:
            raise SelfCheckError(f"the catalogue for {code} cannot be read")
        if not QTranslator().load(QLocale(code), "qtbase", "_", qts):
            raise SelfCheckError(f"Qt's catalogue for {code} is missing")


def _check_modules() -> None:
    """Import every module, since much is otherwise imported only when it is first used."""
    for module in pkgutil.walk_packages(minehunter_qt.__path__, "minehunter_qt."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)


def _check_speaker() -> None:
    speaker = SpeakerProcess()
    speaker.setStandardErrorFile("")  # so that it can be read
    speaker.setArguments([*speaker.arguments(), "--check"])
    speaker.start()
    if not speaker.waitForFinished(1000 * _PATIENCE_SECONDS) or speaker.exitCode():
        cause = bytes(speaker.readAllStandardError().data()).decode(errors="replace") or speaker.errorString()
        raise SelfCheckError(f"the speaker, {speaker.program()}, does not work: {cause}")


def _check_files(context: Context, scratch: Path) -> None:
    _win(context)
    record = context.model.record()
    _expect("the game in the history", lambda: context.games.history.contains(record.header.id))
    write_file(scratch / "game.evf", record)
    _expect("a replay that reads back", lambda: read_file(scratch / "game.evf").is_replay)
    # The code pages, and the statistics that tell them apart, are loaded only for such a name.
    _expect("a name in a code page", lambda: player_name("李华".encode("gbk"), ["cp1252", "gbk"]) == "李华")


def _check_command(context: Context, name: str) -> None:
    """Run a command after a win, or else during a game, and paint whatever it shows."""
    _win(context)
    if not context.commands[name].isEnabled():
        _begin(context)
    context.commands[name].trigger()
    until = time.monotonic() + _LOOK_SECONDS
    _expect(f"{name} to finish", lambda: time.monotonic() > until and not context.foreground.is_busy)
    for window in QApplication.topLevelWidgets():
        if isinstance(window, QMessageBox) and window.icon() is QMessageBox.Icon.Warning:
            raise SelfCheckError(window.text())
        if window.isVisible():
            window.grab()
    context.dialogs.close_all()


def _begin(context: Context) -> None:
    context.window.new_game(EASY)
    context.model.play(Move(Action.OPEN, Square(4, 4)))
    _expect("a square to open", lambda: context.model.position.opened)
    context.model.set_window_active(True)  # Whatever else is on the desktop.


def _win(context: Context) -> None:
    model = context.model
    context.stage.return_to_game()
    if model.position.status is not Status.WON:
        _begin(context)
        for square in EASY.squares():
            if model.game.layout and square not in model.game.layout.mines:
                model.play(Move(Action.OPEN, square))
        _expect("a win", lambda: model.position.status is Status.WON)

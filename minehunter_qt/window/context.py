"""The context: the running game, as a feature sees it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from minehunter_qt.board.annotation_layer import AnnotationLayer
from minehunter_qt.board.motion import Motion
from minehunter_qt.board.touch import TouchHandler
from minehunter_qt.core.annotations import Annotations
from minehunter_qt.core.file_writer import FileWriter
from minehunter_qt.core.game_keeper import GameKeeper
from minehunter_qt.core.player import player_name
from minehunter_qt.core.stop_signals import StopSignals
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Status
from minehunter_qt.storage.paths import Folders, resource
from minehunter_qt.window.dialogs import Dialogs
from minehunter_qt.window.foreground import Foreground
from minehunter_qt.window.game_status import GameStatus
from minehunter_qt.window.input_filter import InputFilter
from minehunter_qt.window.level_list import LevelList
from minehunter_qt.window.mac_commands import add_mac_commands
from minehunter_qt.window.main_window import MainWindow
from minehunter_qt.window.size_keeper import keep_apparent_sizes
from minehunter_qt.window.standard_commands import standard_commands
from minehunter_qt.window.status import StatusComposer, Turn

if TYPE_CHECKING:
    from minehunter_qt.storage.formats.reader import Reader
    from minehunter_qt.window.preference_section import PreferenceSection
    from minehunter_qt.window.progress_page import ProgressPage

T = TypeVar("T")

QUIT_SECONDS = 1.0
_STILL_WRITING = Message("Context", "A file is still being written. Quit again to give it up.")


class PageEntry(NamedTuple):
    """A page of Progress, which `commands.run("progress", name)` opens. Tabs are in the order of `place`."""

    name: str
    place: int
    caption: Message
    make: Callable[[], ProgressPage]


class Context(QObject):
    """A whole game with no feature, and the places where a feature adds to it.

    Besides the lists here, those are `commands.add`, `status.add_editor`, `board.add_layer`, `model.stores`,
    the window's `readout_editors`, and each of its methods that begins with `add_`.
    """

    started = Signal()  # Every feature is installed, and the window is on the screen.
    closing = Signal()  # The game is saved, and the program is about to end.
    sound_began = Signal(int)  # It lasts this many milliseconds, and speech should wait for its end.

    def __init__(self, folders: Folders, window: MainWindow) -> None:
        super().__init__()
        self.folders, self.window, self.settings = folders, window, window.settings
        self.stage, self.model, self.commands = window.stage, window.stage.model, window.commands
        self.board, self.platform = window.board, window.board.platform
        self.annotations = Annotations(self.stage, self.settings)
        self.games = GameKeeper(folders, self.model, lambda: player_name(self.settings))
        self.status = StatusComposer(self.stage, self.commands, window.messages)
        self.dialogs = Dialogs(window)
        self.foreground = Foreground(self.status, self.dialogs, self.commands)
        # Esc tries these in turn. Each puts something away, and says whether there was anything.
        self.escapes: list[Callable[[], bool]] = [self.foreground.cancel]
        self.preference_sections: list[Callable[[], PreferenceSection]] = []
        self.progress_pages: list[PageEntry] = []
        # Open, Paste and a drop offer these what they have got, on another thread, before all else.
        self.readers: list[Reader] = []
        self._parts: dict[Callable[[Context], Any], Any] = {}
        self._writers: list[FileWriter] = []
        self._has_refused_quit = self._has_shut_down = False
        self._stops = StopSignals(self)
        self._complete_window()
        self._connect()

    def part(self, make: Callable[[Context], T]) -> T:
        """The one `make(context)`, made when it is first asked for. This is how a feature loads late."""
        if make not in self._parts:
            self._parts[make] = make(self)
        return cast(T, self._parts[make])

    def new_writer(self) -> FileWriter:
        """A runner for writes that the player asks for, which Quit waits for."""
        self._writers.append(writer := FileWriter(self))
        writer.began.connect(lambda: setattr(self, "_has_refused_quit", False))
        return writer

    def start(self) -> None:
        """Show the window, once every feature is installed."""
        QApplication.setWindowIcon(QIcon(str(resource("icons", "minehunter.svg"))))
        self.window.readout.refresh()
        InputFilter(self.window)
        self.window.show()
        self.settings.check_file()
        self._remember_custom_level()
        self.started.emit()

    def _complete_window(self) -> None:
        """Add what the first frame could do without."""
        window, board = self.window, self.board
        self.commands.add(*standard_commands(self))
        if self.platform == "darwin":
            add_mac_commands(self.commands, window)
        board.add_layer(AnnotationLayer(board, self.annotations))
        board.add_layer(Motion(board))
        TouchHandler(board)
        LevelList(window.dashboard.level_picker, self.commands)
        keep_apparent_sizes(window)
        self.status.add_editor(Turn.WRITE, GameStatus(board, self.commands).write)

    def _connect(self) -> None:
        self.model.deal_failed.connect(self.dialogs.ask_for_ordinary_board)
        self.model.board_replaced.connect(self._remember_custom_level)
        self.model.state_changed.connect(self._remember_a_win)
        self.stage.board_replaced.connect(self.foreground.cancel)
        self.games.won.connect(lambda: setattr(self.settings, "has_won", True))  # in a run that was killed
        for part in (self.games, self.settings):
            part.problem.connect(self.dialogs.problem)
        for signal in (self.board.input_mode_changed, self.settings.changed, self.commands.keys_changed):
            signal.connect(self.status.refresh)
        self.status.changed.connect(self._follow_status)
        self.window.may_close = self._may_quit
        self.window.closing.connect(self._shut_down)
        self._stops.received.connect(self._stop)
        if application := QApplication.instance():  # A logout on Windows closes no window.
            application.aboutToQuit.connect(self._shut_down)

    def _follow_status(self) -> None:
        button = self.window.dashboard.new_button
        if button.is_next_step != self.status.message.leads_to_new:
            button.is_next_step = not button.is_next_step
            button.update()

    def _remember_custom_level(self) -> None:
        level = self.model.chosen_level
        if not level.is_fixed and level != self.settings.custom_level:
            self.settings.custom_level = level

    def _remember_a_win(self) -> None:
        if self.model.position.status is Status.WON and not self.settings.has_won:
            self.settings.has_won = True

    def _may_quit(self) -> bool:
        """Wait for the writes, and say whether to quit. One that fails now, or is slow, refuses one Quit."""
        if self._has_refused_quit or self._has_shut_down:
            return True
        ended_well = [writer.finish(QUIT_SECONDS) for writer in self._writers]
        if any(writer.is_busy for writer in self._writers):
            self._has_refused_quit = True
            self.dialogs.problem(_STILL_WRITING)
        return all(ended_well)

    def _stop(self) -> None:
        self._shut_down()
        self.window.close()

    def _shut_down(self) -> None:
        if self._has_shut_down:
            return
        self._has_shut_down = True
        self.foreground.cancel()
        for writer in [] if self._has_refused_quit else self._writers:  # A logout does not ask `_may_quit`.
            writer.finish(QUIT_SECONDS)
        self.dialogs.close_all()
        self.stage.return_to_game()
        self.model.close()
        self.games.close()
        self.closing.emit()
        self.window.remember_level()
        self.settings.save()
        self.dialogs.close_all()  # A box about a last failure would keep the program running.
        self._stops.close()

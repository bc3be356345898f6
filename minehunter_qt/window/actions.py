"""Every command, with its caption, its keys and its place in the menus."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from minehunter_qt.core.session import Ability
from minehunter_qt.core.settings import ThemeChoice
from minehunter_qt.core.stage import Stage
from minehunter_qt.core.text import level_size, translate
from minehunter_qt.engine.levels import BEGINNER, EASY, EXPERT, INTERMEDIATE, Level
from minehunter_qt.window.mac_menus import EDIT, MacMenus

Key = QKeySequence.StandardKey


class Actions(QObject):
    """The window's commands. `app.py` says what each does."""

    def __init__(self, window: QWidget, platform: str) -> None:
        super().__init__(window)
        self._window, self._is_mac = window, platform == "darwin"
        self.pause_captions = [self.tr("&Pause"), self.tr("&Continue"), self.tr("&Play", "a replay")]

        self.new = self._action(self.tr("&New"), *self._usual_first("F2", Key.New))
        self.pause = self._action(self.pause_captions[0], "P", "Pause")
        self.undo = self._action(self.tr("&Undo"), Key.Undo)
        self.hint = self._action(self.tr("&Hint"), "H")
        self.retry = self._action(self.tr("&Retry This Board"), "Ctrl+R")
        self.watch = self._action(self.tr("&Watch Replay"), "Ctrl+E")
        # These three are only for the buttons that follow an ending.
        self.new_game = self._action(self.tr("New Game"))
        self.play_no_guess = self._action(self.tr("Play No-Guess"))
        self.review = self._action(self.tr("Review"))
        self.retry.setData(self.tr("Retry", "the same board"))
        names = {
            EASY: self.tr("&Easy"),
            BEGINNER: self.tr("&Beginner"),
            INTERMEDIATE: self.tr("&Intermediate / Medium"),
            EXPERT: self.tr("E&xpert / Hard"),
        }
        self.levels = {
            level: self._action(self._level_caption(name, level), f"Ctrl+{digit}")
            for digit, (level, name) in enumerate(names.items(), start=1)
        }
        self.custom = self._action(self.tr("Cu&stom…"), "Ctrl+5")
        self.no_guess = self._action(self.tr("No-&Guess Boards"), "Ctrl+G")
        self.open = self._action(self.tr("&Open…"), Key.Open)
        # On macOS the Edit menu has the key, and passes it on.
        self.paste = self._action(self.tr("Pas&te Board"), *(() if self._is_mac else (Key.Paste,)))
        self.import_replays = self._action(self.tr("&Import My Replays…"))
        self.save_replay = self._action(self.tr("S&ave Replay…"), Key.Save)
        self.save_board = self._action(self.tr("Save Boar&d…"))
        self.quit = self._action(self.tr("&Quit"), "Ctrl+Q", role=QAction.MenuRole.QuitRole)

        self.first_steps = self._action(self.tr("&First Steps"))
        self.first_steps.setData(self.tr("Learn to Play in Two Minutes"))
        self.lessons = self._action(self.tr("&Lessons…"), "Ctrl+L")
        self.my_mistakes = self._action(self.tr("&My Mistakes"))
        self.daily = self._action(self.tr("&Daily Board"), "Ctrl+D")
        self.calendar = self._action(self.tr("Daily &Calendar…"))
        self.calendar.setData(self.tr("Calendar"))
        # These three are only for buttons: in a review, and below a daily board.
        self.practise = self._action(self.tr("Practise This"))
        self.copy_result = self._action(self.tr("Copy Result"))
        self.close_daily = self._action(self.tr("Close Daily", "goes back to the ordinary game"))

        self.themes = {
            ThemeChoice.SYSTEM: self._action(self.tr("Follow the &System's Theme")),
            ThemeChoice.LIGHT: self._action(self.tr("&Light")),
            ThemeChoice.DARK: self._action(self.tr("&Dark")),
            ThemeChoice.MONOCHROME: self._action(self.tr("&Monochrome")),
        }
        self.odds = self._action(self.tr("Odds of &a Mine"), "O")
        self.speed_figures = self._action(self.tr("S&peed Figures"))
        self.zoom_in = self._action(self.tr("Zoom &In"), Key.ZoomIn, "Ctrl+=")
        self.zoom_out = self._action(self.tr("Zoom &Out"), Key.ZoomOut)
        self.zoom_reset = self._action(self.tr("&Normal Size"), "Ctrl+0")
        self.full_screen = self._action(self.tr("&Full Screen"), Key.FullScreen, "F11")

        self.best_times = self._action(self.tr("&Best Times…"), "Ctrl+B")
        self.statistics = self._action(self.tr("&Statistics…"), "Ctrl+I")
        self.read_neighbours = self._action(self.tr("Read the &Neighbours"), "N")
        self.read_unmarked = self._action(self.tr("Read &Unmarked"), "U")
        self.read_clock = self._action(self.tr("Read the &Time"), "T")
        self.next_number = self._action(self.tr("&Jump to an Unfinished Number"), "J")
        self.preferences = self._action(
            self.tr("&Preferences…"), "Ctrl+,", role=QAction.MenuRole.PreferencesRole
        )
        self.how_to_play = self._action(self.tr("&How to Play"), *self._usual_first("F1", Key.HelpContents))
        self.about = self._action(self.tr("&About Mine Hunter"), role=QAction.MenuRole.AboutRole)

        self.escape = self._action(self.tr("Close Replay"), "Esc")

        for action in (self.no_guess, self.odds, self.speed_figures, self.full_screen):
            action.setCheckable(True)
        for action in (self.zoom_in, self.zoom_out):
            action.setAutoRepeat(True)
        self._one_of([*self.levels.values(), self.custom])
        self._one_of(self.themes.values())

    def fill(self, bar: QMenuBar) -> None:
        play = bar.addMenu(self.tr("&Play"))
        play.addActions([self.new, self.pause])
        undo = () if self._is_mac else (self.undo,)
        _fill(play.addMenu(self.tr("&This Game")), [*undo, self.hint, self.retry, self.watch])
        _fill(play, [*self.levels.values(), self.custom, self.no_guess])
        play.addSeparator()
        ways_in = [self.open, self.paste, self.import_replays]
        _fill(play.addMenu(self.tr("&Files")), ways_in, [self.save_replay, self.save_board])
        play.addAction(self.quit)
        mac_menus = MacMenus(self._window, self._action, self.undo, self.paste) if self._is_mac else None
        if mac_menus:
            _fill(bar.addMenu(translate(EDIT)), *mac_menus.edit)
        lessons = [self.first_steps, self.lessons, self.my_mistakes]
        _fill(bar.addMenu(self.tr("&Learn")), lessons, [self.daily, self.calendar])
        _fill(
            bar.addMenu(self.tr("&View")),
            self.themes.values(),
            [self.odds, self.speed_figures],
            [self.zoom_in, self.zoom_out, self.zoom_reset, self.full_screen],
        )
        info = bar.addMenu(self.tr("&Info"))
        info.addActions([self.best_times, self.statistics])
        readings = [self.read_neighbours, self.read_unmarked, self.read_clock]
        _fill(info.addMenu(self.tr("For Screen &Readers")), readings, [self.next_number])
        _fill(info, [self.preferences])
        if mac_menus:
            _fill(bar.addMenu(self.tr("Window")), *mac_menus.window)
        _fill(bar.addMenu(self.tr("&Help")), [self.how_to_play], [self.about])

    def follow(self, stage: Stage) -> None:
        """Offer what can be done now."""
        abilities = stage.session.abilities
        pause, carry_on, play = self.pause_captions
        self.pause.setText(
            carry_on if Ability.CONTINUE in abilities else play if Ability.PLAY in abilities else pause
        )
        for action, offer in (
            (self.pause, Ability.TOGGLE_PAUSE),
            (self.undo, Ability.UNDO),
            (self.retry, Ability.RETRY),
            (self.watch, Ability.WATCH),
            (self.review, Ability.WATCH),
            (self.save_replay, Ability.SAVE),
            (self.save_board, Ability.SAVE),
        ):
            action.setEnabled(bool(abilities & offer))
        self.hint.setEnabled(stage.session.takes_hints or bool(self.hint.data()))
        self.odds.setEnabled(stage.session.has_odds)
        self.levels.get(stage.model.chosen_level, self.custom).setChecked(True)

    def _usual_first(self, function_key: str, standard: Key) -> tuple[str | Key, ...]:
        """A menu shows an action's first key, and a Mac's function keys do other things."""
        return (standard, function_key) if self._is_mac else (function_key, standard)

    def _level_caption(self, name: str, level: Level) -> str:
        return self.tr("{name}  ({size})").format(name=name, size=level_size(level))

    def _action(
        self, caption: str, *keys: str | Key, role: QAction.MenuRole = QAction.MenuRole.NoRole
    ) -> QAction:
        action = QAction(caption, self)
        # A standard key may be empty here, or repeat one of ours, which would make both ambiguous.
        sequences: list[QKeySequence] = []
        for key in keys:
            bindings = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            sequences += [binding for binding in bindings if binding not in sequences]
        action.setShortcuts(sequences)
        action.setAutoRepeat(False)
        # Without a role, macOS would move an item according to its caption.
        action.setMenuRole(role)
        self._window.addAction(action)
        return action

    def _one_of(self, actions: Iterable[QAction]) -> None:
        group = QActionGroup(self)
        for action in actions:
            action.setCheckable(True)
            group.addAction(action)


def _fill(menu: QMenu, *sections: Iterable[QAction]) -> None:
    for section in sections:
        if not menu.isEmpty():
            menu.addSeparator()
        menu.addActions(list(section))

"""The commands that belong to no feature: those of the game, the board and the view."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from minehunter_qt.board.cursor import BOARD_KEYS
from minehunter_qt.board.view import BoardView
from minehunter_qt.core.commands import Command, Key, Menu
from minehunter_qt.core.session import Ability
from minehunter_qt.core.text import level_size, translate
from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import BEGINNER, EASY, EXPERT, INTERMEDIATE, Level
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action
from minehunter_qt.engine.position import Face
from minehunter_qt.window.custom_dialog import CustomDialog
from minehunter_qt.window.main_window import MainWindow

if TYPE_CHECKING:
    from minehunter_qt.window.context import Context

_LEVELS = {
    EASY: Message("Commands", "&Easy"),
    BEGINNER: Message("Commands", "&Beginner"),
    INTERMEDIATE: Message("Commands", "&Intermediate / Medium"),
    EXPERT: Message("Commands", "E&xpert / Hard"),
}
_NEXT_GAME = {
    Mode.CLASSIC: Message("Commands", "The next new game will have an ordinary board."),
    Mode.NO_GUESS: Message("Commands", "The next new game will have a no-guess board."),
}
_STEP, _JUMP = Message("Commands", "Move the cursor"), Message("Commands", "Move the cursor to an edge")
_FAR = 1000
_WAYS = {  # by the rows and columns that each moves by
    (-1, 0): Message("Commands", "up"),
    (1, 0): Message("Commands", "down"),
    (0, -1): Message("Commands", "left"),
    (0, 1): Message("Commands", "right"),
}
_CURSOR_KEYS = (
    ("cursor_up", _STEP, "Up", -1, 0),
    ("cursor_down", _STEP, "Down", 1, 0),
    ("cursor_left", _STEP, "Left", 0, -1),
    ("cursor_right", _STEP, "Right", 0, 1),
    ("cursor_to_left_edge", _JUMP, "Home", 0, -1),
    ("cursor_to_right_edge", _JUMP, "End", 0, 1),
    ("cursor_to_top_edge", _JUMP, "PgUp", -1, 0),
    ("cursor_to_bottom_edge", _JUMP, "PgDown", 1, 0),
)


def standard_commands(context: Context) -> Iterator[Command]:
    """The commands, but for New and Pause, which the window has added for its first frame."""
    yield from _board_commands(context.board)
    yield from _game_commands(context)
    yield from _level_commands(context)
    yield from _view_commands(context.window)


def _board_commands(board: BoardView) -> Iterator[Command]:
    on_board = partial(Command, scope=BOARD_KEYS)
    open_square = Message("Commands", "Open the square, or Examine a number")
    yield on_board("open_square", board.activate, open_square, ("Space", "Return"))
    flag = partial(board.toggle_mark, Face.FLAG, Action.FLAG)
    yield on_board("flag", flag, Message("Commands", "Flag"), ("F",))
    yield on_board("question_mark", board.toggle_question, Message("Commands", "Question mark"), ("Q",))
    for name, caption, key, down, right in _CURSOR_KEYS:
        far = _FAR if caption is _JUMP else 1
        step = partial(board.step, down * far, right * far)
        yield on_board(name, step, caption, (key,), detail=_WAYS[down, right], repeats=True)


def _game_commands(context: Context) -> Iterator[Command]:
    stage, is_mac = context.stage, context.platform == "darwin"
    yield Command(
        "undo",
        lambda: stage.session.undo(),
        Message("Commands", "&Undo"),
        (Key.Undo,),
        Menu.EDIT_UNDO if is_mac else Menu.PLAY_THIS_GAME,
        is_enabled=lambda: stage.session.can(Ability.UNDO),
    )
    yield Command(
        "retry",
        lambda: stage.model.retry(stage.session.game),
        Message("Commands", "&Retry This Board"),
        ("Ctrl+R",),
        Menu.PLAY_THIS_GAME,
        button_caption=Message("Commands", "Retry", "the same board"),
        is_enabled=lambda: stage.session.can(Ability.RETRY),
    )
    yield Command("play_no_guess", partial(_play_no_guess, context), Message("Commands", "Play No-Guess"))
    yield Command(
        "escape",
        partial(_back_out, context),
        Message("Commands", "Cancel, go back, or leave full screen"),
        ("Esc",),
    )
    yield Command(
        "quit",
        context.window.close,
        Message("Commands", "&Quit"),
        ("Ctrl+Q",),
        Menu.PLAY_QUIT,
        closes_dialogs=True,
        role=QAction.MenuRole.QuitRole,
    )


def _level_commands(context: Context) -> Iterator[Command]:
    def is_chosen(level: Level) -> bool:
        return context.model.chosen_level == level

    for digit, (level, name) in enumerate(_LEVELS.items(), start=1):
        yield Command(
            f"level_{level.name}",
            partial(context.window.new_game, level),
            Message("Commands", "{name}  ({size})").format(name=name, size=level_size(level)),
            (f"Ctrl+{digit}",),
            Menu.PLAY_LEVELS,
            is_checked=partial(is_chosen, level),
            group="level",
            closes_dialogs=True,
        )
    yield Command(
        "custom",
        partial(_ask_for_level, context),
        Message("Commands", "Cu&stom…"),
        ("Ctrl+5",),
        Menu.PLAY_LEVELS,
        note=lambda: Message("LevelList", "Your own size and number of mines"),
        is_checked=lambda: not context.model.chosen_level.is_fixed,
        group="level",
    )
    yield Command(
        "no_guess",
        partial(_switch_mode, context),
        Message("Commands", "No-Guess Boards"),
        ("Ctrl+G",),
        note=lambda: Message("LevelList", "Logic alone always wins"),
        is_checked=lambda: context.settings.mode is Mode.NO_GUESS,
    )


def _view_commands(window: MainWindow) -> Iterator[Command]:
    zoom, fit = partial(Command, menu=Menu.VIEW_ZOOM), window.fit
    yield zoom("zoom_in", fit.zoom_in, Message("Commands", "Zoom &In"), (Key.ZoomIn, "Ctrl+="), repeats=True)
    yield zoom("zoom_out", fit.zoom_out, Message("Commands", "Zoom &Out"), (Key.ZoomOut,), repeats=True)
    yield zoom("zoom_reset", fit.reset_zoom, Message("Commands", "&Normal Size"), ("Ctrl+0",))
    yield zoom(
        "full_screen",
        window.toggle_full_screen,
        Message("Commands", "&Full Screen"),
        (Key.FullScreen, "F11"),
        is_checked=window.isFullScreen,
    )


def _ask_for_level(context: Context) -> None:
    dialog = CustomDialog(context.settings.custom_level or context.model.chosen_level, context.window)
    dialog.accepted.connect(lambda: context.window.new_game(dialog.level()))
    context.dialogs.open(dialog)


def _switch_mode(context: Context) -> None:
    model, settings = context.model, context.settings
    settings.mode = mode = Mode.CLASSIC if settings.mode is Mode.NO_GUESS else Mode.NO_GUESS
    model.set_mode(mode)
    if model.day or model.game.header.mode is not mode:
        context.status.notify(translate(_NEXT_GAME[mode]))


def _play_no_guess(context: Context) -> None:
    context.settings.mode = Mode.NO_GUESS
    context.commands.run("new")


def _back_out(context: Context) -> None:
    """End one thing at a time: a wait, then what a feature has open, then the session, then full screen."""
    stage, model = context.stage, context.model
    if any(escape() for escape in context.escapes):
        return
    if model.is_dealing or stage.game_is_waiting:
        model.cancel_deal()
        stage.go_back()
    elif model.day:
        model.go_to(None)
    elif context.window.isFullScreen():
        context.window.toggle_full_screen()

"""How to make each move, in words that suit what the player is playing with, and with their own keys."""

from __future__ import annotations

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.board.view import BoardView
from minehunter_qt.core.commands import Commands
from minehunter_qt.core.text import listed, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action

_HOW = {
    Action.OPEN: {
        InputMode.MOUSE: Message("Tips", "Click a square to open it."),
        InputMode.TOUCH: Message("Tips", "Tap a square to open it."),
        InputMode.KEYBOARD: Message("Tips", "{arrows} move, and {open} opens a square."),
    },
    Action.FLAG: {
        InputMode.MOUSE: Message("Tips", "Right-click a mine to flag it."),
        InputMode.TOUCH: Message("Tips", "Touch and hold a mine to flag it."),
        InputMode.KEYBOARD: Message("Tips", "Press {flag} on a mine to flag it."),
    },
    Action.EXAMINE: {
        InputMode.MOUSE: Message("Tips", "Double-click the number to open them."),
        InputMode.TOUCH: Message("Tips", "Tap the number to open them."),
        InputMode.KEYBOARD: Message("Tips", "Press {open} on the number to open them."),
    },
}
_IN_FLAG_MODE = {
    (Action.OPEN, InputMode.MOUSE): Message("Tips", "Click and hold a square to open it."),
    (Action.OPEN, InputMode.TOUCH): Message("Tips", "Touch and hold a square to open it."),
    (Action.FLAG, InputMode.MOUSE): Message("Tips", "Click a mine to flag it."),
    (Action.FLAG, InputMode.TOUCH): Message("Tips", "Tap a mine to flag it."),
}
_ONE_CLICK = Message("Tips", "Click the number to open them.")
_MAC_FLAG = Message("Tips", "Option-click or right-click a mine to flag it.")
_ARROWS = Message("Tips", "Arrows", "the four keys, to begin a sentence")
_CURSOR_COMMANDS = ("cursor_up", "cursor_left", "cursor_down", "cursor_right")


def how_to(action: Action, board: BoardView) -> str:
    mode = InputMode.MOUSE if board.input_mode is InputMode.UNKNOWN else board.input_mode
    if board.tap_flags and (words := _IN_FLAG_MODE.get((action, mode))):
        return translate(words)
    if mode is InputMode.KEYBOARD:
        return translate(_HOW[action][mode].format(**board_keys(board.commands)))
    if (action, mode) == (Action.EXAMINE, InputMode.MOUSE) and board.settings.left_click_examines:
        return translate(_ONE_CLICK)
    is_mac_flag = (action, mode, board.platform) == (Action.FLAG, InputMode.MOUSE, "darwin")
    return translate(_MAC_FLAG if is_mac_flag else _HOW[action][mode])


def how_to_cancel(commands: Commands) -> str:
    return translate(Message("Tips", "Press {key} to cancel.").format(key=commands.key_name("escape")))


def board_keys(commands: Commands) -> dict[str, str]:
    """The values for a sentence's {arrows}, {open} and {flag}."""
    are_arrows = all(
        commands.rows[name].default_keys[0] in commands.keys_of(name) for name in _CURSOR_COMMANDS
    )
    return {
        "arrows": translate(_ARROWS) if are_arrows else listed(map(commands.key_name, _CURSOR_COMMANDS)),
        "open": commands.key_name("open_square"),
        "flag": commands.key_name("flag"),
    }

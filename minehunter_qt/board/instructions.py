"""How to make each move, in words that suit what the player is playing with."""

from __future__ import annotations

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.board.view import BoardView
from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action

_HOW = {
    Action.OPEN: {
        InputMode.MOUSE: Message("Tips", "Click a square to open it."),
        InputMode.TOUCH: Message("Tips", "Tap a square to open it."),
        InputMode.KEYBOARD: Message("Tips", "Arrows move, and Space opens a square."),
    },
    Action.FLAG: {
        InputMode.MOUSE: Message("Tips", "Right-click a mine to flag it."),
        InputMode.TOUCH: Message("Tips", "Touch and hold a mine to flag it."),
        InputMode.KEYBOARD: Message("Tips", "Press F on a mine to flag it."),
    },
    Action.EXAMINE: {
        InputMode.MOUSE: Message("Tips", "Double-click the number to open them."),
        InputMode.TOUCH: Message("Tips", "Tap the number to open them."),
        InputMode.KEYBOARD: Message("Tips", "Press Space on the number to open them."),
    },
}
_MAC_FLAG = Message("Tips", "Option-click or right-click a mine to flag it.")


def how_to(action: Action, board: BoardView) -> str:
    mode = InputMode.MOUSE if board.input_mode is InputMode.UNKNOWN else board.input_mode
    is_mac_flag = (action, mode, board.platform) == (Action.FLAG, InputMode.MOUSE, "darwin")
    return translate(_MAC_FLAG if is_mac_flag else _HOW[action][mode])

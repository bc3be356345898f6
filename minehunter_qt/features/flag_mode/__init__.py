"""Flag mode, for fingers and one-button mice: a tap or a click flags, and a long press opens."""

from __future__ import annotations

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.core.settings import Option, Options
from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context

_ON = Message("FlagMode", "Flag mode is on: a click or a tap flags, and a long press opens.")
_OFF = Message("FlagMode", "Flag mode is off.")


class FlagModeOptions(Options):
    """Whether the switch is above the board from the start, as it is once a touch has been seen."""

    flag_button = Option(False)


def install(context: Context) -> None:
    board, options = context.board, FlagModeOptions(context.settings)

    def switch() -> None:
        board.cancel_gesture()
        board.flag_mode = not board.flag_mode
        button.show()  # For a mouse it stays until the game quits.
        context.status.notify(translate(_ON if board.flag_mode else _OFF))

    def follow_input() -> None:
        if board.input_mode is InputMode.TOUCH:
            options.flag_button = True
            button.show()

    context.commands.add(
        Command(
            "flag_mode",
            switch,
            Message("FlagMode", "Fla&g Mode"),
            ("Ctrl+F",),
            Menu.VIEW_SWITCHES,
            is_checked=lambda: board.flag_mode,
        )
    )
    button = context.window.add_switch("flag_mode", "flag")
    button.setVisible(options.flag_button)
    board.input_mode_changed.connect(follow_input)

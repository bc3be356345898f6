"""Flag mode, for fingers and one-button mice: a tap or a click flags, and a long press opens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minehunter_qt.board.cursor import InputMode
from minehunter_qt.core.commands import Command, Menu
from minehunter_qt.core.settings import Option, Options, boolean
from minehunter_qt.core.text import translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.window.context import Context

if TYPE_CHECKING:
    from minehunter_qt.window.preference_section import PreferenceSection

_ON = Message("FlagMode", "Flag mode is on: a click or a tap flags, and a long press opens.")
_OFF = Message("FlagMode", "Flag mode is off.")


class FlagModeOptions(Options):
    """Whether the switch is above the board. None until a touch is seen or the mode is first used."""

    flag_button: Option[bool | None] = Option(None, boolean)


def install(context: Context) -> None:
    board, options = context.board, FlagModeOptions(context.settings)

    def switch() -> None:
        board.cancel_gesture()
        board.flag_mode = not board.flag_mode
        show_button()
        context.status.notify(translate(_ON if board.flag_mode else _OFF))

    def show_button() -> None:
        if options.flag_button is None and (board.flag_mode or board.input_mode is InputMode.TOUCH):
            options.flag_button = True
        button.setVisible(board.flag_mode or bool(options.flag_button))

    def make_section() -> PreferenceSection:
        from minehunter_qt.features.flag_mode.section import FlagModeSection

        return FlagModeSection(options)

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
    show_button()
    for signal in (board.input_mode_changed, context.settings.changed):
        signal.connect(show_button)
    context.preference_sections.append(make_section)

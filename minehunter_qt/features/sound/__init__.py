"""Sound: a short, quiet one for each move that changes the board, and for each ending."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer

from minehunter_qt.core.commands import Command
from minehunter_qt.core.settings import Option, Options, number_in
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import BoardChange
from minehunter_qt.window.context import Context

if TYPE_CHECKING:
    from minehunter_qt.features.sound.player import SoundPlayer
    from minehunter_qt.window.preference_section import PreferenceSection

VOLUMES = range(10, 101)


class SoundOptions(Options):
    """What the settings keep for sound."""

    plays_sound = Option(True)
    sound_volume = Option(60, number_in(VOLUMES))


def sound_options(context: Context) -> SoundOptions:
    return SoundOptions(context.settings)


def install(context: Context) -> None:
    options = context.part(sound_options)
    # A click only leaves a note here, so that sound adds nothing to the wait for its pixels.
    due: list[BoardChange | str] = []
    after_paint = QTimer(context, singleShot=True, interval=0)

    def player() -> SoundPlayer:
        from minehunter_qt.features.sound.player import SoundPlayer

        return context.part(SoundPlayer)

    def warm_up() -> None:
        if options.plays_sound:
            player().follow_switch()

    def play_soon(change_or_name: BoardChange | str) -> None:
        due.append(change_or_name)
        after_paint.start()

    def play_due() -> None:
        if options.plays_sound:
            player().play_last(due)
        due.clear()

    def preferences() -> PreferenceSection:
        from minehunter_qt.features.sound.section import SoundSection

        return SoundSection(player())

    context.commands.add(
        Command(
            "sound",
            lambda: player().switch(),
            Message("SoundSection", "Sound"),
            ("S",),
            is_checked=lambda: options.plays_sound,
        ),
        Command("play_sound", play_soon),
    )
    context.window.add_indicator("sound", "sound", "muted")
    context.preference_sections.append(preferences)
    context.stage.cells_changed.connect(play_soon)
    after_paint.timeout.connect(play_due)
    context.closing.connect(after_paint.stop)
    # The speaker starts while the first move is being aimed.
    for signal in (context.board.pointer_moved, context.board.input_mode_changed):
        signal.connect(warm_up, Qt.ConnectionType.SingleShotConnection)

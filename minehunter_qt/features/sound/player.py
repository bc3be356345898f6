"""Plays the game's sounds, as the player's settings ask."""

from __future__ import annotations

from PySide6.QtCore import QObject

from minehunter_qt.engine.moves import BoardChange
from minehunter_qt.features.sound import sound_options
from minehunter_qt.features.sound.moves import sound_of
from minehunter_qt.features.sound.process import SpeakerProcess
from minehunter_qt.speaker.sounds import length_ms
from minehunter_qt.window.context import Context


class SoundPlayer(QObject):
    """Keeps the speaker running for as long as sound is on."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.options, self.speaker = context.part(sound_options), SpeakerProcess(self)
        self._context = context
        context.settings.changed.connect(self._on_setting_changed)
        context.closing.connect(self.speaker.stop_for_good)

    def play_last(self, due: list[BoardChange | str]) -> None:
        """Each is a move, or a name in `speaker.sounds.SOUNDS`. The last sound would cut the others off."""
        names = (each if isinstance(each, str) else sound_of(each) for each in reversed(due))
        if (name := next(filter(None, names), None)) and self.speaker.play(name, self.options.sound_volume):
            self._context.sound_began.emit(length_ms(name))

    def switch(self) -> None:
        self.options.plays_sound = is_on = not self.options.plays_sound
        self._context.commands.run("announce", self.tr("Sound is on.") if is_on else self.tr("Sound is off."))

    def follow_switch(self) -> None:
        if self.options.plays_sound:
            self.speaker.warm_up()
        else:
            self.speaker.stop()

    def _on_setting_changed(self, key: str) -> None:
        if key == "plays_sound":
            self.follow_switch()

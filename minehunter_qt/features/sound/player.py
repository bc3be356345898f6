"""Plays the game's sounds, as the player's settings ask."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer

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
        self._context, self._due = context, ""
        self._after_paint = QTimer(self, singleShot=True, interval=0)
        self._after_paint.timeout.connect(self._play_due)
        context.settings.changed.connect(self._on_setting_changed)
        context.closing.connect(self.speaker.stop_for_good)

    def play(self, name: str) -> None:
        """Play one of `speaker.sounds.SOUNDS`. Of those that one move causes, only the last is heard."""
        self._due = name
        self._after_paint.start()

    def play_move(self, change: BoardChange) -> None:
        if name := sound_of(change):
            self.play(name)

    def switch(self) -> None:
        self.options.plays_sound = is_on = not self.options.plays_sound
        self._context.commands.run("announce", self.tr("Sound is on.") if is_on else self.tr("Sound is off."))

    def follow_switch(self) -> None:
        if self.options.plays_sound:
            self.speaker.warm_up()
        else:
            self.speaker.stop()

    def _play_due(self) -> None:
        if self.options.plays_sound and self.speaker.play(self._due, self.options.sound_volume):
            self._context.sound_began.emit(length_ms(self._due))

    def _on_setting_changed(self, key: str) -> None:
        if key == "plays_sound":
            self.follow_switch()

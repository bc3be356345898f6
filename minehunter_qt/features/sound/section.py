"""Sound's section of Preferences."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSlider

from minehunter_qt.features.sound import VOLUMES
from minehunter_qt.features.sound.player import SoundPlayer
from minehunter_qt.widgets.controls import CheckBox
from minehunter_qt.widgets.labels import label_for
from minehunter_qt.window.preference_section import PreferenceSection

_STEP = 10


class SoundSection(PreferenceSection):
    """The switch, and a volume that is heard as it is set."""

    def __init__(self, player: SoundPlayer) -> None:
        super().__init__(self.tr("Sound"))
        self._options, self._speaker = player.options, player.speaker
        self.plays_sound = CheckBox(self.tr("Play &sounds"), is_checked=self._options.plays_sound)
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(VOLUMES[0], VOLUMES[-1])
        self.volume.setSingleStep(_STEP)
        self.volume.setValue(self._options.sound_volume)
        # A drag is heard where it ends. In passing, each value would be a rattle.
        self.volume.setTracking(False)
        row = QHBoxLayout()
        row.addWidget(label_for(self.volume, self.tr("&Volume:")))
        row.addWidget(self.volume, 1)
        self.rows.addWidget(self.plays_sound)
        self.rows.addLayout(row)
        self._on_toggled(self._options.plays_sound)
        self.plays_sound.toggled.connect(self._on_toggled)
        self.volume.valueChanged.connect(self._preview)
        self.destroyed.connect(player.follow_switch)  # Cancel must not leave a muted game with a speaker.

    def apply(self) -> None:
        self._options.plays_sound = self.plays_sound.isChecked()
        self._options.sound_volume = self.volume.value()

    def _on_toggled(self, is_on: bool) -> None:
        self.volume.setEnabled(is_on)
        if is_on:
            self._speaker.warm_up()

    def _preview(self, volume: int) -> None:
        self._speaker.play("examine", volume)

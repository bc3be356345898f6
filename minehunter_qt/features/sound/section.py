"""Sound's section of Preferences."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSlider

from minehunter_qt.features.sound import VOLUMES
from minehunter_qt.features.sound.player import SoundPlayer
from minehunter_qt.widgets.labels import label_for
from minehunter_qt.window.preference_section import PreferenceSection

_STEP = 10


class SoundSection(PreferenceSection):
    """A volume that is heard as it is set. The switch is above the board."""

    def __init__(self, player: SoundPlayer) -> None:
        super().__init__(self.tr("Sound"))
        self._options, self._speaker = player.options, player.speaker
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(VOLUMES[0], VOLUMES[-1])
        self.volume.setSingleStep(_STEP)
        self.volume.setValue(self._options.sound_volume)
        # A drag is heard where it ends. In passing, each value would be a rattle.
        self.volume.setTracking(False)
        row = QHBoxLayout()
        row.addWidget(label_for(self.volume, self.tr("&Volume:")))
        row.addWidget(self.volume, 1)
        self.rows.addLayout(row)
        self.volume.valueChanged.connect(self._preview)
        self.destroyed.connect(player.follow_switch)  # A preview must not leave a muted game with a speaker.

    def apply(self) -> None:
        self._options.sound_volume = self.volume.value()

    def _preview(self, volume: int) -> None:
        self._speaker.play("examine", volume)

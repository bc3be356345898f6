"""Starts and stops the speaker, and sends it what to play. Nothing here waits for a sound system."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from PySide6.QtCore import QObject, QProcess

import minehunter_qt

# With this in the environment the speaker never starts. The tests and the self-check set it.
SILENT = "MINEHUNTER_SILENT"
_KILL_MS = 500


class SpeakerProcess(QProcess):
    """The program in `minehunter_qt.speaker`. If it has died, the next sound starts it again."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._may_start = SILENT not in os.environ
        if getattr(sys, "frozen", False):
            self.setProgram(str(Path(sys.executable).with_stem("minehunter-speaker")))
        else:
            self.setProgram(sys.executable)
            self.setArguments(["-m", "minehunter_qt.speaker"])
            # `-m` imports from the working folder, so that must be ours and not the player's.
            self.setWorkingDirectory(str(Path(minehunter_qt.__file__).parents[1]))
        # With no device, the system's libraries print dozens of lines.
        self.setStandardOutputFile(self.nullDevice())
        self.setStandardErrorFile(self.nullDevice())

    def warm_up(self) -> None:
        if self.state() is QProcess.ProcessState.NotRunning and self._may_start:
            self.start()

    def play(self, name: str, volume: int) -> bool:
        """Says whether the speaker is there to play it."""
        self.warm_up()
        is_there = self.state() is not QProcess.ProcessState.NotRunning
        return is_there and self.write(f"{name} {volume}\n".encode()) > 0

    def stop(self) -> None:
        self.kill()
        self.waitForFinished(_KILL_MS)

    def stop_for_good(self) -> None:
        self._may_start = False
        self.stop()

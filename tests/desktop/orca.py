"""Orca with its default settings, and a player who has only its speech and the keyboard.

MINEHUNTER_ORCA may hold a command that starts another Orca, such as one in a chroot.
"""

import os
import re
import shlex
import subprocess
import time
from pathlib import Path

from tests.desktop.harness import wait_for
from tests.desktop.screen_reader import start_bus

COMMAND = shlex.split(os.environ.get("MINEHUNTER_ORCA", "orca"))
_SPEECH = re.compile(r"SPEECH OUTPUT: '((?s:.*?))' ?(?:voice=\w+ ?)?(?:\{.*|None)?$", re.MULTILINE)
# Only silence shows that nothing is said twice.
_SILENCE_SECONDS = 0.4


class Orca:
    def __init__(self, desktop):
        self._desktop, self._read = desktop, 0
        home = Path(desktop.environment["HOME"])
        self._log = home / "orca.log"
        self._log.touch()
        customisations = home / ".local/share/orca/orca-customizations.py"
        customisations.parent.mkdir(parents=True)
        customisations.write_text(
            "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"
        )
        # Orca logs what it says even with no synthesiser, so none is started.
        desktop.environment["SPEECHD_CMD"] = "/bin/false"
        start_bus(desktop)
        options = ["--disable", "braille", "--debug-file", self._log]
        orca = desktop.start(*COMMAND, *options, stderr=subprocess.DEVNULL)
        desktop.callback(orca.kill)  # It may outlive SIGTERM.
        self.hear("Screen reader on")

    def _speech(self):
        return [words.strip() for words in _SPEECH.findall(self._log.read_text(errors="replace"))]

    def transcript(self):
        return " ".join(self._speech())

    def hear(self, words=""):
        """Wait for words that match the pattern, and then for silence. Returns what is new."""
        said = wait_for(
            lambda: self._speech()[self._read :], lambda said: said and re.search(words, " ".join(said))
        )
        while True:
            time.sleep(_SILENCE_SECONDS)
            said, before = self._speech()[self._read :], said
            if said == before:
                self._read += len(said)
                return " ".join(said)

    def tap(self, key):
        self._desktop.xdotool("key", key)

    def press(self, key, words=""):
        self.tap(key)
        return self.hear(words)

"""Measures of a sound, and a PulseAudio server of a test's own, which plays to nothing but a recording."""

import os
import subprocess
from array import array
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path
from threading import Thread
from time import perf_counter

from minehunter_qt.speaker.synthesis import RATE
from tests.desktop.harness import TIMEOUT, wait_for

PROGRAMS = ("pulseaudio", "pactl", "parec")
AUDIBLE = 0.0003


def peak(samples):
    return max(map(abs, samples), default=0)


def trimmed(samples):
    """Without the silence before and after."""
    heard = [at for at, sample in enumerate(samples) if sample]
    return samples[heard[0] : heard[-1] + 1]


def harshness(samples):
    """The peak of what lies above 8 kHz, as a share of the whole sound's. Only a click or a gap is there."""
    highs = [*[0] * 8, *samples, *[0] * 8]
    for _ in range(8):  # Each difference leaves 12 kHz whole, and takes a quarter off 6.5 kHz.
        highs = [(later - earlier) / 2 for earlier, later in pairwise(highs)]
    return peak(highs) / peak(samples)


class SoundServer:
    """A program that is given `variables` reaches this server, or else no device at all."""

    def __init__(self, folder):
        self._folder, self.process = Path(folder), None
        self.variables = {"PULSE_SERVER": f"unix:{self._folder / 'socket'}", "ALSA_CONFIG_PATH": os.devnull}
        own = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(folder))
        self._environment = os.environ | self.variables | own | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"}

    def __enter__(self):
        with ExitStack() as on_failure:
            on_failure.push(self)
            self.start()
            on_failure.pop_all()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        modules = (
            f"module-native-protocol-unix auth-anonymous=1 socket={self._folder / 'socket'}",
            f"module-null-sink sink_name=null rate={RATE} channels=1 format=float32le norewinds=1",
        )
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += [f"--load={module}" for module in modules]
        self.process = subprocess.Popen(command, env=self._environment, stderr=subprocess.DEVNULL)
        wait_for(lambda: self._list("sinks"))

    def stop(self):
        self.process.kill()
        self.process.wait(TIMEOUT)

    @property
    def is_in_use(self):
        return bool(self._list("sink-inputs"))

    @contextmanager
    def recording(self):
        command = ["parec", "-d", "null.monitor", "--latency-msec=2", "--format=float32le", "--channels=1"]
        options = {"env": self._environment, "stdout": subprocess.PIPE}
        with subprocess.Popen([*command, f"--rate={RATE}"], **options) as recorder:
            recording = Recording(recorder.stdout)
            try:
                wait_for(lambda: recording.samples)
                yield recording
            finally:
                recorder.kill()
                recording.join()

    def _list(self, kind):
        command = ["pactl", "list", "short", kind]
        return subprocess.run(command, env=self._environment, capture_output=True, timeout=TIMEOUT).stdout


class Recording(Thread):
    """The samples so far, and the `perf_counter` at which each audible batch of them arrived."""

    def __init__(self, pipe):
        super().__init__()
        self._pipe, self.samples, self.heard_at = pipe, array("f"), []
        self.start()

    def run(self):
        while batch := array("f", self._pipe.read(4 * RATE // 1000)):
            self.samples += batch
            if peak(batch) > AUDIBLE:
                self.heard_at.append(perf_counter())

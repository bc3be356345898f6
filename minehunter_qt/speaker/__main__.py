"""Plays each line of its input, such as `win 60`: a sound's name and a volume. It ends when the input does.

With `--check` it plays to no device, and says by its exit code whether it could.
"""

from __future__ import annotations

import os
import sys
from array import array
from collections.abc import Generator
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic, sleep
from typing import NamedTuple

from minehunter_qt.speaker.mixer import Mixer
from minehunter_qt.speaker.sounds import SOUNDS
from minehunter_qt.speaker.synthesis import RATE, samples_of

# miniaudio would load these, for streams from the web and for arrays. OpenSSL alone takes 5 MB.
sys.modules.update(dict.fromkeys(("ssl", "_hashlib", "numpy")))  # type: ignore[arg-type]

from miniaudio import Backend, Devices, MiniaudioError, PlaybackDevice, SampleFormat  # noqa: E402

# PipeWire answers as PulseAudio.
_BACKENDS = [Backend.WASAPI, Backend.COREAUDIO, Backend.PULSEAUDIO, Backend.ALSA]
_BUFFER_MS = 15  # Less leaves gaps on a busy machine, and more makes a sound late.
# An open device costs CPU and keeps the sound card awake, but some take a moment to wake.
_IDLE_SECONDS = 4
_LATE_SECONDS = 0.5


class Request(NamedTuple):
    """A line of the input, and when it came."""

    name: str
    volume: int
    seconds: float


class Output:
    """An open device, fed by a mixer."""

    def __init__(self, backends: list[Backend]) -> None:
        self.mixer = Mixer()
        self._device = PlaybackDevice(
            SampleFormat.FLOAT32, 1, RATE, _BUFFER_MS, backends=backends, app_name="Mine Hunter"
        )
        self._fed_at = monotonic()

    @property
    def has_stalled(self) -> bool:
        """Whether the device has stopped asking for samples. One that vanishes gives no other sign."""
        return monotonic() - self._fed_at > _LATE_SECONDS

    def play(self, request: Request) -> None:
        if monotonic() - request.seconds < _LATE_SECONDS:  # Or else it has waited for a server that hung.
            self.mixer.play(*request)
        if not self._device.running:
            next(feed := self._feed())
            self._device.start(feed)

    def close(self) -> None:
        self._device.close()

    def _feed(self) -> Generator[array[float], int, None]:
        count = yield array("f")
        while True:
            self._fed_at = monotonic()
            count = yield self.mixer.read(count)


def _listen(requests: SimpleQueue[Request]) -> None:
    try:
        for line in sys.stdin:
            name, volume = line.split()
            requests.put(Request(name, int(volume), monotonic()))
    finally:
        os._exit(0)  # An orderly exit would wait for the device, which may never answer.


def _serve(requests: SimpleQueue[Request]) -> None:
    """Open the device for a request, and play until the requests stop. One that stalls is opened anew."""
    request = requests.get()
    while True:
        output = Output(_BACKENDS)
        try:
            output.play(request)
            while (request := requests.get(timeout=_IDLE_SECONDS)) and not output.has_stalled:
                output.play(request)
        finally:
            output.close()


def main() -> None:
    if "--check" in sys.argv:
        output = Output([Backend.NULL])
        output.play(Request("open", 100, monotonic()))
        sleep(5 * _BUFFER_MS / 1000)
        output.close()
        return
    requests: SimpleQueue[Request] = SimpleQueue()
    Thread(target=_listen, args=(requests,), daemon=True).start()
    with suppress(MiniaudioError):
        Devices(_BACKENDS)  # This loads the system's libraries, so that the first sound need not.
    while True:
        for name in SOUNDS:  # They are made ahead, unless one is wanted now.
            if requests.empty():
                samples_of(name)
        with suppress(MiniaudioError, Empty):
            _serve(requests)


if __name__ == "__main__":
    main()

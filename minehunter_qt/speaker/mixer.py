"""Plays one sound at a time, so that no speed of play can pile them up."""

from __future__ import annotations

from array import array
from dataclasses import dataclass
from math import inf
from threading import Lock

from minehunter_qt.speaker.sounds import RECORD_PARTS_FROM_WIN_MS
from minehunter_qt.speaker.synthesis import SAMPLES_A_MS, samples_of

_FADE = 15 * SAMPLES_A_MS
# Sounds that come closer together than this grow softer, step by step. A loss or a win never does.
_HURRY_SECONDS = 0.25
_SOFTENING, _SOFTEST = 0.8, 0.45
_NEVER_SOFTER = ("solved", "loss", "win", "record")


@dataclass
class _Voice:
    name: str
    samples: array[float]
    gain: float
    played: int = 0
    cut_at: int | None = None

    @property
    def is_over(self) -> bool:
        end = len(self.samples)
        return self.played >= (end if self.cut_at is None else min(end, self.cut_at + _FADE))

    def add_to(self, mixed: list[float]) -> None:
        fade_left = inf if self.cut_at is None else self.cut_at + _FADE - self.played
        for at, sample in enumerate(self.samples[self.played : self.played + len(mixed)]):
            mixed[at] += self.gain * sample * min(max((fade_left - at) / _FADE, 0), 1)
        self.played += len(mixed)


class Mixer:
    """A new sound fades the last one out. One thread may `play` while the device's thread reads."""

    def __init__(self) -> None:
        self._voices: list[_Voice] = []
        self._lock = Lock()
        self._softness, self._last_seconds = 1.0, -inf

    def play(self, name: str, volume: int, seconds: float) -> None:
        """`volume` is a percentage, and `seconds` is the time by any clock."""
        is_hurried = seconds - self._last_seconds < _HURRY_SECONDS and name not in _NEVER_SOFTER
        self._softness = max(self._softness * _SOFTENING, _SOFTEST) if is_hurried else 1.0
        self._last_seconds = seconds
        gain = self._softness * (volume / 100) ** 2  # Squared, each step of the volume sounds about as large.
        samples = samples_of(name)
        with self._lock:
            if self._voices and (last := self._voices[-1]).cut_at is None:
                can_grow = last.name == "win" and last.played <= RECORD_PARTS_FROM_WIN_MS * SAMPLES_A_MS
                if name == "record" and can_grow:
                    last.name, last.samples = name, samples
                    return
                last.cut_at = last.played
            self._voices = [*(voice for voice in self._voices if voice.played), _Voice(name, samples, gain)]

    def read(self, count: int) -> array[float]:
        """The next samples, which are silence once all has been played."""
        mixed = [0.0] * count
        with self._lock:
            for voice in self._voices:
                voice.add_to(mixed)
            self._voices = [voice for voice in self._voices if not voice.is_over]
        return array("f", mixed)

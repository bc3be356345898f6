"""Turns notes into samples."""

from __future__ import annotations

from array import array
from functools import cache
from math import exp, sin, tau

from minehunter_qt.speaker.sounds import SOUNDS, length_ms

SAMPLES_A_MS = 24  # The highest overtone is below 7 kHz.
RATE = 1000 * SAMPLES_A_MS
_MIDDLE_C_HZ = 261.63
_ATTACK = 3 * SAMPLES_A_MS  # Any quicker start is heard as a click.


@cache
def samples_of(name: str) -> array[float]:
    """One channel at full volume, which begins and ends at nothing."""
    samples = array("f", [0]) * (length_ms(name) * SAMPLES_A_MS)
    for note in SOUNDS[name]:
        stroke, start = _stroke(note.pitch, note.lasts_ms), note.start_ms * SAMPLES_A_MS
        span = slice(start, start + len(stroke))
        mixed = [old + note.level * new for old, new in zip(samples[span], stroke, strict=True)]
        samples[span] = array("f", mixed)
    return samples


@cache
def _stroke(pitch: int, lasts_ms: int) -> array[float]:
    """A struck bar: a sine that dies away, with two overtones that die sooner."""
    count, step = lasts_ms * SAMPLES_A_MS, tau * _MIDDLE_C_HZ * 2 ** (pitch / 12) / RATE
    samples = array("f")
    for at in range(count):
        age, phase = at / count, at * step
        decay = exp(-3 * age) * (1 - age * age)
        rise = sin(tau / 4 * at / _ATTACK) ** 2 if at < _ATTACK else 1
        overtones = 0.25 * sin(2 * phase) + 0.1 * decay * sin(4 * phase)
        samples.append(rise * decay * (sin(phase) + decay * overtones))
    return samples

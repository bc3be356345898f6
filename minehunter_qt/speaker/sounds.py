"""Each sound, as a few notes for one soft mallet instrument."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

# Pitches are in semitones from middle C. All but the loss keep to this scale, in which no two notes clash.
_PENTATONIC = (7, 9, 12, 14, 16, 19, 21, 24)


class Note(NamedTuple):
    """One stroke. Its level is about its peak at full volume, where 1 is all that the device can play."""

    pitch: int
    start_ms: int
    lasts_ms: int
    level: float


def _run(pitches: Iterable[int], apart_ms: int, lasts_ms: int, level: float, start_ms: int = 0) -> list[Note]:
    return [Note(pitch, start_ms + at * apart_ms, lasts_ms, level) for at, pitch in enumerate(pitches)]


# From the smallest to the largest. Each climbs one note higher.
WAVES = {f"wave_{count}": _run(_PENTATONIC[:count], 34, 120, 0.17) for count in range(3, 9)}
_WIN = [*_run((12, 16, 19), 85, 260, 0.24), Note(24, 255, 420, 0.26), Note(0, 255, 420, 0.12)]

# A plain move's sound is over in 70 ms, so that there is silence between ten clicks a second.
SOUNDS = {
    "open": [Note(12, 0, 55, 0.22)],
    "flag": [Note(21, 0, 60, 0.18)],
    "unflag": [Note(4, 0, 60, 0.2)],
    "examine": _run((12, 19), 24, 46, 0.18),
    **WAVES,
    "solved": [Note(19, 0, 160, 0.22), Note(24, 80, 280, 0.24)],
    "loss": [Note(3, 0, 240, 0.26), Note(0, 110, 240, 0.26), Note(-5, 220, 420, 0.32)],
    "win": _WIN,
    # It begins as a win does, so it can take over from one that is being played.
    "record": [*_WIN, *_run((19, 24, 28), 85, 260, 0.2, 425), *_run((12, 28, 31), 12, 460, 0.14, 680)],
}
RECORD_PARTS_FROM_WIN_MS = SOUNDS["record"][len(_WIN)].start_ms


def length_ms(name: str) -> int:
    return max(note.start_ms + note.lasts_ms for note in SOUNDS[name])

"""The samples themselves. The `sound` benchmark checks the same at a sound server."""

from itertools import pairwise
from random import Random

import pytest

from minehunter_qt.speaker.mixer import Mixer
from minehunter_qt.speaker.sounds import SOUNDS, WAVES
from minehunter_qt.speaker.synthesis import RATE, SAMPLES_A_MS, samples_of
from tests.listening import harshness, peak

PLAIN_MOVES = ("open", "flag", "unflag", "examine")


def mixed(*plays, volume=100):
    """Each play is a name, and the milliseconds until the next."""
    mixer, samples = Mixer(), []
    for name, ms in plays:
        mixer.play(name, volume, len(samples) / RATE)
        samples += mixer.read(ms * SAMPLES_A_MS)
    return samples


def hertz(samples):
    return sum(one < 0 <= other for one, other in pairwise(samples)) * RATE / len(samples)


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_short_and_quiet_and_has_no_click(name):
    samples = samples_of(name)
    most_ms = 70 if name in PLAIN_MOVES else {"record": 1200, "win": 700, "loss": 700}.get(name, 400)
    assert len(samples) <= most_ms * SAMPLES_A_MS
    assert 0.1 < peak(samples) < 0.5
    assert harshness(samples) < 0.01
    assert 190 < hertz(samples) < 1600  # A laptop can play it, and it is not shrill.


def test_a_sound_that_is_cut_off_would_count_as_a_click():
    assert harshness(samples_of("win")[: 20 * SAMPLES_A_MS]) > 0.01


def test_opening_flagging_and_unflagging_are_far_apart_in_pitch():
    low, middle, high = (hertz(samples_of(name)) for name in ("unflag", "open", "flag"))
    assert middle > 1.4 * low and high > 1.4 * middle


def test_each_wave_is_longer_and_ends_higher_than_the_last():
    for small, large in pairwise(map(samples_of, WAVES)):
        assert len(large) > len(small)
        assert hertz(large[-2000:]) > hertz(small[-2000:])


def test_ten_clicks_a_second_stay_apart_and_grow_soft_until_a_rest():
    samples = mixed(*[("open", 100)] * 9, ("open", 400), ("open", 100))
    tenths = [samples[at : at + RATE // 10] for at in range(0, len(samples), RATE // 10)]
    assert not any(peak(tenth[70 * SAMPLES_A_MS :]) for tenth in tenths)
    assert peak(tenths[0]) > peak(tenths[1]) > peak(tenths[9]) > 0
    assert peak(tenths[9]) < peak(tenths[0]) / 2
    assert tenths[-1] == tenths[0]


def test_a_win_is_as_loud_after_a_rush_of_clicks():
    assert mixed(*[("open", 100)] * 5, ("win", 100))[-RATE // 10 :] == mixed(("win", 100))


@pytest.mark.parametrize("after_ms", [0, 40, 400])
def test_a_record_takes_over_from_a_win_without_a_seam(after_ms):
    assert mixed(("win", after_ms), ("record", 1300 - after_ms)) == mixed(("record", 1300))


def test_no_rush_of_sounds_clips_or_clicks():
    random = Random(1)
    samples = mixed(
        *[(random.choice([*SOUNDS]), random.choice([0, 15, 30, 90])) for _ in range(60)], ("open", 99)
    )
    assert peak(samples) < 0.6
    assert harshness(samples) < 0.01


def test_half_the_volume_is_a_quarter_of_the_level():
    assert peak(mixed(("flag", 60), volume=50)) == pytest.approx(peak(samples_of("flag")) / 4)

from math import cos, sin

import pytest

from minehunter_qt.engine.levels import EXPERT, Level
from minehunter_qt.engine.trail import OFF_BOARD, Recorder, Sample, Trail


def begun():
    recorder = Recorder(Trail())
    recorder.see(Sample(0, 8, 8))
    recorder.pin(0)
    return recorder


def test_the_path_joins_the_samples_on_the_board_and_is_scaled_to_16_pixel_squares():
    trail = Trail.of([Sample(0, 0, 0), Sample(1, 6, 8), Sample(2, 500, 3), Sample(3, 6, 28)], side=32)
    assert trail.path_lengths(Level(2, 2, 1)) == [0, 0, 5, 5, 15]


def test_a_trail_begins_with_the_first_move_that_the_pointer_is_on_the_board_for():
    recorder = Recorder(Trail())
    for sample in (Sample(0, 1, 1), Sample(0, 2, 2, 1), Sample(0, *OFF_BOARD)):
        recorder.see(sample)
    recorder.pin(0)
    recorder.see(Sample(700, 3, 3))
    recorder.pin(701)
    assert recorder.samples == [Sample(701, 3, 3)]


def test_a_burst_keeps_its_clicks_and_where_it_came_to_rest():
    recorder = begun()
    burst = [
        Sample(11, 9, 8),
        Sample(12, 10, 8, 1),
        Sample(13, 11, 8, 1),
        Sample(14, 12, 8),
        Sample(15, 13, 8),
    ]
    for sample in (*burst, Sample(16, 14, 8), Sample(900, 15, 8)):
        recorder.see(sample)
    assert recorder.samples[1:] == [burst[1], burst[3], Sample(16, 14, 8)]


@pytest.mark.parametrize(("minutes", "most"), [(5, 9_500), (60, 33_000)])
def test_a_mouse_that_never_rests_leaves_a_short_trail_with_much_of_its_path(minutes, most):
    recorder, times = begun(), range(1, 60_000 * minutes, 7)
    for time_ms in times:
        recorder.see(
            Sample(time_ms, 128 + int(100 * cos(time_ms / 500)), 128 + int(100 * sin(time_ms / 500)))
        )
    assert len(recorder.samples) < most
    assert Trail.of(recorder.samples).path_lengths(EXPERT)[-1] == pytest.approx(times[-1] / 5, rel=0.03)

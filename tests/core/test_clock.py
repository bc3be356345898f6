import pytest
from PySide6.QtCore import QTimer

from minehunter_qt.core.clock import Clock


@pytest.mark.parametrize(("platform", "expected"), [("win32", 3000), ("linux", 63000), ("darwin", 63000)])
def test_a_long_gap_is_sleep_only_where_the_system_clock_counts_sleep(qapp, time, platform, expected):
    clock = Clock(time, platform)
    clock.start()
    for step in (1, 60, 2):
        time.advance(step)
        shown = clock.time_ms
    assert shown == expected


def test_it_ticks_on_the_next_whole_second(qtbot, time):
    clock = Clock(time)
    clock.stop(at_ms=990)
    with qtbot.waitSignal(clock.ticked):
        clock.start()
        assert clock.findChild(QTimer).interval() == 10
    clock.stop()
    assert clock.time_ms == 990

from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from minehunter_qt.engine.progress import DailyBegun, DailyEnded
from minehunter_qt.features.daily import month
from minehunter_qt.features.daily.page import DailyPage
from tests.app.inspection import clipped, texts_of
from tests.pages import keeper_of, shown

LEFT = Qt.MouseButton.LeftButton
FIRST, TODAY = date(2026, 1, 20), date(2026, 3, 18)


def march(day):
    return date(2026, 3, day)


EVENTS = [
    *(DailyEnded(march(day), "a", 1000, False) for day in (1, 2, 3, 4)),
    DailyBegun(march(14), "a"),
    DailyBegun(march(15), "a"),
    DailyEnded(march(15), "b", 1000, False),
    DailyEnded(march(16), "a", 65250, True),
    DailyEnded(march(17), "a", 65250, False),
]
DIFFICULTIES = {
    14: "Expert · Hardest step: Two numbers",
    15: "Expert · Hardest step: Three numbers",
    16: "Easy · Hardest step: The 1-1 pattern",
    17: "Intermediate · Hardest step: The 1-2 pattern",
    18: "Intermediate · Hardest step: Subtracting flags",
}


@pytest.fixture
def daily(qtbot, monkeypatch, folders):
    monkeypatch.setattr(month, "FIRST_DAY", FIRST)

    def daily(events=EVENTS, today=TODAY):
        keeper = keeper_of(folders, events)
        keeper.today = lambda: today
        dialog = shown(qtbot, DailyPage(keeper))
        dialog.choices = []
        dialog.chosen.connect(dialog.choices.append)
        return dialog

    return daily


def press(dialog, keys):
    for key in keys.split():
        QTest.keyClick(dialog.focusWidget(), Qt.Key[f"Key_{key}"])
    return dialog.month.day


def centre(dialog, day):
    model = dialog.month.model()
    cells = (model.index(week, column) for week in range(model.rowCount()) for column in range(7))
    (cell,) = (cell for cell in cells if cell.data() == str(day))
    return dialog.month.visualRect(cell).center()


def click(dialog, day):
    QTest.mouseClick(dialog.month.viewport(), LEFT, pos=centre(dialog, day))
    return dialog.month.day


def test_it_opens_on_today_with_the_streaks_and_enter_plays(daily):
    dialog = daily()
    assert {"March 2026", "Current streak: 3 days", "Longest streak: 4 days"} <= set(
        texts_of(dialog.window())
    )
    press(dialog, "Return")
    assert (dialog.choices, dialog.window().result()) == ([TODAY], dialog.window().DialogCode.Accepted)


@pytest.mark.parametrize(
    ("day", "state", "spoken"),
    [
        (18, "Not played yet", "Today, Wednesday, March 18, 2026. Not played yet"),
        (17, "Solved in 1:05.250", "Tuesday, March 17, 2026. Solved in 1 minute 5.250 seconds"),
        (16, "Solved in 1:05.250, assisted", "1 minute 5.250 seconds, assisted"),
        (15, "Solved on a later try, so not timed", "2026. Solved on a later try, so not timed"),
        (14, "Tried, but not solved yet", "2026. Tried, but not solved yet"),
    ],
)
def test_a_days_state_is_shown_and_spoken(daily, day, state, spoken):
    click(dialog := daily(), day)
    cell = dialog.month.currentIndex()
    assert {state, DIFFICULTIES[day]} <= set(texts_of(dialog.window()))
    assert cell.data(Qt.ItemDataRole.AccessibleTextRole).endswith(spoken)
    assert dialog.month.accessibleDescription().endswith(spoken)
    assert cell.data(Qt.ItemDataRole.AccessibleDescriptionRole) == DIFFICULTIES[day]
    assert dialog.play_button.text() == ("&Play" if day == 18 else "&Open")
    QGuiApplication.processEvents()  # The buttons take their new widths.
    assert (dialog.copy_button.isEnabled(), clipped(dialog.window())) == (state.startswith("Solved"), [])


def test_the_keys_cross_months_and_stop_at_today_and_the_first_day(daily):
    dialog = daily()
    for keys, day in (
        ("Right Down End PageDown", TODAY),
        ("Up Left", march(10)),
        ("Home Left", date(2026, 2, 28)),
        ("PageUp PageUp", date(2026, 1, 28)),
        ("Up Up Left", FIRST),
        ("End PageDown", date(2026, 2, 28)),
        ("PageDown", TODAY),
    ):
        assert press(dialog, keys) == day
        assert dialog.month.currentIndex().data() == str(day.day)


def test_the_arrows_follow_a_right_to_left_calendar(daily):
    dialog = daily()
    dialog.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    assert press(dialog, "Right") == march(17)


def test_the_mouse_turns_the_months_and_plays_only_days_that_have_a_board(daily):
    dialog = daily()
    assert (click(dialog, 19), dialog.later_button.isEnabled()) == (TODAY, False)
    QTest.mouseDClick(dialog.month.viewport(), LEFT, pos=centre(dialog, 19))
    for _ in range(2):
        QTest.mouseClick(dialog.earlier_button, LEFT)
    assert (click(dialog, 19), dialog.earlier_button.isEnabled(), dialog.choices) == (FIRST, False, [])
    click(dialog, 25)
    QTest.mouseDClick(dialog.month.viewport(), LEFT, pos=centre(dialog, 25))
    assert dialog.choices == [date(2026, 1, 25)]


def test_days_that_were_tried_before_the_clock_was_put_back_can_be_chosen(daily):
    later = [march(25), date(2026, 7, 4), date.max]
    dialog = daily([DailyBegun(day, "a") for day in later])
    assert [press(dialog, "Right") for _ in range(4)] == [*later, date.max]
    assert [press(dialog, "PageUp") for _ in range(2)] == [later[1], later[0]]
    assert (click(dialog, 24), click(dialog, 18)) == (march(25), TODAY)


def test_a_clock_before_the_first_day_gets_the_first_board(daily):
    press(dialog := daily([], today=date(1970, 1, 1)), "Left Down PageUp Return")
    assert dialog.choices == [FIRST]


def test_copying_a_result_says_so_until_another_day_is_chosen(daily):
    press(dialog := daily(), "Left")
    QTest.mouseClick(dialog.copy_button, LEFT)
    assert (
        QGuiApplication.clipboard().text()
        == "Mine Hunter daily 2026-03-17: solved in 1:05.250 · streak: 3 days"
    )
    assert (dialog.copy_button.text(), dialog.isVisible(), dialog.choices) == ("&Copied", True, [])
    click(dialog, 16)
    assert dialog.copy_button.text() == "&Copy Result"

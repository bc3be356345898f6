import pytest

from minehunter_qt.engine.controls import QuestionMarks
from minehunter_qt.features.preferences.dialog import PreferencesDialog
from minehunter_qt.features.preferences.sections import DisplaySection, MouseSection
from minehunter_qt.widgets.theme import DARK


def preferences(settings):
    sections = DisplaySection(settings), MouseSection(settings)
    dialog = PreferencesDialog(sections)
    dialog.display, dialog.mouse = sections
    return dialog


@pytest.fixture
def dialog(settings, qtbot):
    dialog = preferences(settings)
    qtbot.addWidget(dialog)
    dialog.open()
    return dialog


def test_ok_keeps_the_mouse_choices(dialog, settings):
    dialog.mouse.question_marks.setCurrentText("Never")
    dialog.mouse.left_click_examines.click()
    dialog.ok_button.click()
    assert (settings.question_marks, settings.left_click_examines) == (QuestionMarks.NEVER, True)


@pytest.mark.parametrize("name", ["motion", "hides_clock", "dims_finished"])
def test_ok_keeps_each_display_choice_and_motion_follows_the_system_until_it_is_changed(
    dialog, settings, qtbot, name
):
    defaults = {"motion": None, "hides_clock": False, "dims_finished": False}
    (box := getattr(dialog.display, name)).click()
    dialog.ok_button.click()
    assert {key: getattr(settings, key) for key in defaults} == defaults | {name: box.isChecked()}
    qtbot.addWidget(again := preferences(settings))
    assert getattr(again.display, name).isChecked() == box.isChecked()
    again.reject()


def test_an_unticked_box_can_be_seen_in_the_dark(dialog):
    dialog.setPalette(DARK.palette())
    box = dialog.display.hides_clock
    picture = box.grab().toImage()
    assert max(picture.pixelColor(x, box.height() // 2).lightness() for x in range(8)) > 128


def test_cancel_changes_nothing(dialog, settings, folders):
    for box in (dialog.display.motion, dialog.display.hides_clock, dialog.display.dims_finished):
        box.click()
    dialog.mouse.question_marks.setCurrentText("Never")
    dialog.mouse.left_click_examines.click()
    dialog.reject()
    assert settings.save() and not folders.settings_file.exists()

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from minehunter_qt.features.themes.dialog import ThemeDialog
from minehunter_qt.widgets.theme import CLASSIC, DARK, LIGHT, MONOCHROME, THEMES


@pytest.fixture
def dialog(player, qtbot):
    player.window.themes.choice = "dark"
    player.commands["theme"].trigger()
    qtbot.waitUntil((dialog := player.dialog(ThemeDialog)).isActiveWindow)
    yield dialog
    player.window.themes.choice = "system"


def test_an_arrow_or_a_click_on_a_picture_shows_that_theme_at_once_and_esc_keeps_it(player, dialog):
    player.keys("Right")
    assert player.board.item.tiles.theme is CLASSIC
    button = dialog.choices["monochrome"]
    corner = button.mapTo(dialog, QPoint(button.width() - 12, 12))
    QTest.mouseClick(dialog.windowHandle(), Qt.MouseButton.LeftButton, pos=corner)
    assert player.board.item.tiles.theme is MONOCHROME
    player.keys("Escape")
    assert (player.dialogs(ThemeDialog), player.window.themes.choice) == ([], "monochrome")


def test_each_choice_is_a_named_radio_button_with_a_picture_in_its_own_colours(dialog):
    def covered_colours(name):
        image = dialog.choices[name].grab().toImage()
        down = {image.pixelColor(image.width() // 2 + 36, y).name() for y in range(12, 108)}
        return [theme for theme in THEMES if theme.covered in down]

    seen = {name: covered_colours(name) for name in dialog.choices}
    assert seen == {"system": [LIGHT, DARK]} | {theme.name: [theme] for theme in THEMES}
    heard = [QAccessible.queryAccessibleInterface(button) for button in dialog.choices.values()]
    assert {each.role() for each in heard} == {QAccessible.Role.RadioButton}
    assert [each.text(QAccessible.Text.Name) for each in heard if each.state().checked] == ["Dark"]

"""Which key stands in for which, on each system. Real layouts are played in desktop/test_layouts.py."""

import pytest
from PySide6.QtCore import Qt

from minehunter_qt.window.keyboard_layouts import is_command, stands_in_for, us_key

CONTROL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier


@pytest.mark.parametrize(
    ("key", "xkb", "windows", "mac"),
    [
        ("F", 41, 0x21, 0x03),
        ("Q", 24, 0x10, 0x0C),
        ("P", 33, 0x19, 0x23),
        ("Z", 52, 0x2C, 0x06),
        ("J", 44, 0x24, 0x26),
        ("5", 14, 0x06, 0x17),
        ("[", 34, 0x1A, 0x21),
        (".", 60, 0x34, 0x2F),
        ("", 36, 0x1C, 0x24),  # Return
    ],
)
def test_a_keys_place_on_each_system(key, xkb, windows, mac):
    assert {us_key("linux", xkb, 0), us_key("win32", windows, 0), us_key("darwin", 0, mac)} == {key}


@pytest.mark.parametrize(
    ("typed", "place"), [("А", "F"), ("&", "1"), ("/", "Q"), (";", "Q"), ("Ü", "["), ("$", "]")]
)
def test_a_key_stands_in_for_one_that_its_layout_lacks(typed, place):
    assert stands_in_for(ord(typed), place)


@pytest.mark.parametrize(("typed", "place"), [("U", "F"), ("Y", "Z"), (";", "Z"), ("'", "Q"), ("F", "F")])
def test_dvorak_and_german_keep_their_own_letters(typed, place):
    assert not stands_in_for(ord(typed), place)


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_keys_that_type_letters_are_no_commands(platform):
    assert is_command(platform, CONTROL) and not is_command(platform, CONTROL | ALT)
    assert is_command(platform, ALT) == (platform != "darwin")

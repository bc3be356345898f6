"""Which style shows each theme. Offscreen Qt has no native style, so a stand-in plays the system's part."""

from types import SimpleNamespace

import pytest
import shiboken6
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from minehunter_qt.widgets import theme_switch
from minehunter_qt.widgets.theme import DARK, LIGHT, THEMES
from minehunter_qt.widgets.theme_switch import ThemeOptions, ThemeSwitch, style_for

Scheme = Qt.ColorScheme


class Desktop(QObject):
    """Answers for Qt's style and its style hints as Windows does. A scheme of Unknown is high contrast."""

    colorSchemeChanged = Signal(object)

    def __init__(self, style, scheme):
        super().__init__()
        self.styles, self._own, self._asked = [style], scheme, None
        self.was_asked_for_style = False

    def style(self):
        self.was_asked_for_style = True
        return SimpleNamespace(name=lambda: self.styles[-1])

    def colorScheme(self):
        return self._own if self._asked is None or self._own is Scheme.Unknown else self._asked

    def setColorScheme(self, scheme):
        self._change(self._own, scheme)

    def unsetColorScheme(self):
        self._change(self._own, None)

    def turn(self, scheme):
        self._change(scheme, self._asked)

    def _change(self, own, asked):
        before, self._own, self._asked = self.colorScheme(), own, asked
        if self.colorScheme() is not before:
            self.colorSchemeChanged.emit(self.colorScheme())


@pytest.fixture
def start_on(settings, monkeypatch):
    """Starts a ThemeSwitch where Qt has that style and scheme, and returns the Desktop, which holds it."""
    desktops = []

    def start_on(style, scheme, platform="win32"):
        desktops.append(desktop := Desktop(style, scheme))
        monkeypatch.setattr(theme_switch, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(theme_switch, "QGuiApplication", SimpleNamespace(styleHints=lambda: desktop))
        monkeypatch.setattr(QApplication, "style", desktop.style)
        monkeypatch.setattr(QApplication, "setStyle", desktop.styles.append)
        desktop.switch = ThemeSwitch(settings)
        return desktop

    monkeypatch.delenv("QT_STYLE_OVERRIDE", raising=False)
    QApplication.setPalette(QPalette())
    yield start_on
    for desktop in desktops:
        shiboken6.delete(desktop.switch)
    QApplication.setPalette(QPalette())


def dialog_colour():
    return QApplication.palette().window().color().name()


SYSTEMS = {
    "light": (LIGHT, Scheme.Light),
    "dark": (DARK, Scheme.Dark),
    "high-contrast white": (LIGHT, Scheme.Unknown),
    "high-contrast black": (DARK, Scheme.Unknown),
}


@pytest.mark.parametrize(
    ("native", "system", "replaced_for"),
    [
        ("windowsvista", "light", "dark classic monochrome"),
        ("windowsvista", "dark", "system dark classic monochrome"),
        ("windowsvista", "high-contrast white", "light dark classic monochrome"),
        ("windowsvista", "high-contrast black", "light dark classic monochrome"),
        ("windows11", "light", "classic monochrome"),
        ("windows11", "dark", "classic monochrome"),
        ("windows11", "high-contrast white", "system light classic monochrome"),
        ("windows11", "high-contrast black", "light classic monochrome"),
        *((native, system, "") for native in ("macos", "fusion", "breeze", "windows") for system in SYSTEMS),
        *(("kvantum", system, "light dark classic monochrome") for system in SYSTEMS),
    ],
)
def test_fusion_stands_in_only_where_the_native_style_cannot_show_the_theme(native, system, replaced_for):
    followed, scheme = SYSTEMS[system]
    styles = {"system": style_for(native, followed, scheme, follows_system=True)}
    for theme in THEMES:
        answer = scheme if scheme is Scheme.Unknown else theme.scheme
        styles[theme.name] = style_for(native, theme, answer, follows_system=False)
    assert styles == {name: "fusion" if name in replaced_for else native for name in styles}


@pytest.mark.parametrize(("native", "style"), [("windows11", "fusion"), ("macos", "macos")])
def test_a_scheme_that_was_not_granted_changes_the_style_except_on_macos(native, style):
    """macOS tells Qt of the new scheme through an observer, so it may yet come."""
    assert style_for(native, DARK, Scheme.Light, follows_system=False) == style


def test_windows_10_gets_its_own_style_and_colours_back_after_dark(start_on, settings):
    native = dialog_colour()
    desktop = start_on("windowsvista", Scheme.Light)
    assert (desktop.styles, dialog_colour()) == (["windowsvista"], native)
    ThemeOptions(settings).theme = "dark"
    assert (desktop.styles[1:], dialog_colour()) == (["fusion"], DARK.window)
    ThemeOptions(settings).theme = "monochrome"
    ThemeOptions(settings).theme = "system"
    assert (desktop.styles[2:], dialog_colour()) == (["windowsvista"], native)


def test_a_dark_windows_10_is_followed_in_dialogs_too_until_it_turns_light(start_on):
    native = dialog_colour()
    desktop = start_on("windowsvista", Scheme.Dark)
    assert (desktop.styles[-1], desktop.switch.theme, dialog_colour()) == ("fusion", DARK, DARK.window)
    desktop.turn(Scheme.Light)
    assert (desktop.styles[-1], desktop.switch.theme, dialog_colour()) == ("windowsvista", LIGHT, native)


def test_a_chosen_theme_leaves_the_native_style_while_high_contrast_is_on(start_on, settings):
    ThemeOptions(settings).theme = "light"
    desktop = start_on("windows11", Scheme.Dark)
    desktop.turn(Scheme.Unknown)
    assert (desktop.styles, dialog_colour()) == (["windows11", "fusion"], LIGHT.window)
    desktop.turn(Scheme.Dark)
    assert (desktop.styles[2:], dialog_colour()) == (["windows11"], LIGHT.window)


def test_high_contrast_keeps_its_own_colours_in_another_style(start_on):
    native = dialog_colour()
    desktop = start_on("windows11", Scheme.Unknown)
    assert (desktop.styles[-1], desktop.switch.theme, dialog_colour()) == ("fusion", LIGHT, native)


def test_one_high_contrast_theme_is_followed_to_another(start_on, qapp, qtbot, monkeypatch):
    desktop = start_on("windows11", Scheme.Unknown)
    black = QPalette(QColor("black"))
    monkeypatch.setattr(QApplication, "palette", lambda: black)
    qapp.paletteChanged.emit(black)
    qtbot.waitUntil(lambda: desktop.switch.theme is DARK)
    assert desktop.styles == ["windows11", "fusion", "windows11"]


def test_the_themes_own_palette_is_not_taken_for_a_change_of_the_systems(start_on, qapp, qtbot):
    start_on("windowsvista", Scheme.Light).turn(Scheme.Dark)
    with qtbot.assertNotEmitted(qapp.paletteChanged, wait=50):
        pass


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_the_players_own_style_is_used_whenever_it_can_show_the_theme(
    start_on, settings, monkeypatch, platform
):
    monkeypatch.setenv("QT_STYLE_OVERRIDE", "Kvantum")
    desktop = start_on("kvantum", Scheme.Light, platform)
    ThemeOptions(settings).theme = "dark"
    ThemeOptions(settings).theme = "system"
    assert desktop.styles == ["kvantum", "fusion", "kvantum"]


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_the_launch_does_not_ask_for_a_style_that_shows_every_theme(start_on, settings, platform):
    ThemeOptions(settings).theme = "monochrome"
    desktop = start_on("its own", Scheme.Light, platform)
    assert (desktop.was_asked_for_style, desktop.styles) == (False, ["its own"])


@pytest.mark.parametrize(("platform_theme", "theme"), [("xdgdesktopportal", LIGHT), ("", DARK)])
def test_no_preference_from_the_portal_means_light_whatever_the_palette(
    start_on, monkeypatch, platform_theme, theme
):
    monkeypatch.setenv("QT_QPA_PLATFORMTHEME", platform_theme)
    monkeypatch.setattr(QApplication, "palette", DARK.palette)
    desktop = start_on("fusion", Scheme.Dark, "linux")
    desktop.turn(Scheme.Unknown)
    assert desktop.switch.theme is theme

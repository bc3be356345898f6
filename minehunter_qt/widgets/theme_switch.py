"""Follows the player's choice of theme, or the system's, in a style that can show it."""

from __future__ import annotations

import os
import sys
from typing import cast

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from minehunter_qt.core.settings import Option, Options, Settings
from minehunter_qt.widgets.theme import DARK, LIGHT, THEMES, Theme

SYSTEM = "system"  # the choice that is no theme's name
_BY_NAME = {theme.name: theme for theme in THEMES}
_FUSION, _WINDOWS_10, _WINDOWS_11 = "fusion", "windowsvista", "windows11"
# These paint with the palette, or for macOS in whichever of light and dark is asked for.
_SHOW_EVERY_THEME = (_FUSION, "windows", "breeze", "macos")


def _choice(text: str) -> str:
    return text if text == SYSTEM else _BY_NAME[text].name


class ThemeOptions(Options):
    """The stored choice."""

    theme = Option(SYSTEM, _choice)


def style_for(native: str, theme: Theme, scheme: Qt.ColorScheme, *, follows_system: bool) -> str:
    """The style that Qt started with if it can show that theme, or else Fusion.

    `scheme` is Qt's answer once a chosen theme's own has been asked for. In Windows' high-contrast mode that
    is Unknown, whatever was asked.
    """
    is_unknown = scheme is Qt.ColorScheme.Unknown
    if native in _SHOW_EVERY_THEME:
        can_show = True
    elif theme.draws_letters or theme.bevel:  # Any other style has colours and faint greys of its own.
        can_show = False
    elif native == _WINDOWS_10:  # It is always light, or in the colours of high contrast.
        can_show = follows_system if is_unknown else not theme.is_dark
    elif native == _WINDOWS_11:  # It follows the scheme, and takes high contrast to be dark.
        can_show = theme.is_dark if is_unknown else scheme is theme.scheme
    else:  # Some, such as Kvantum, paint in the desktop's colours whatever is asked.
        can_show = follows_system
    return native if can_show else _FUSION


class ThemeSwitch(QObject):
    """Holds the theme in use, and gives the application its colours and a style that can show them.

    When Windows or macOS is followed in its own style, dialogs keep its native colours. Qt has no native
    style for Linux.
    """

    changed = Signal(object)  # Theme

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._options = ThemeOptions(settings)
        self.theme = LIGHT
        self._style = self._native_style = _starting_style()
        self._apply_choice()
        settings.changed.connect(self._on_setting)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._choose_theme)
        if self._native_style in (_WINDOWS_10, _WINDOWS_11):
            # From one high-contrast theme to another, only the palette changes. Queued, since Qt is not done.
            application = cast("QApplication", QApplication.instance())
            application.paletteChanged.connect(self._on_palette, Qt.ConnectionType.QueuedConnection)

    @property
    def choice(self) -> str:
        """A theme's name, or `SYSTEM`."""
        return self._options.theme

    @choice.setter
    def choice(self, name: str) -> None:
        self._options.theme = name

    def _on_setting(self, key: str) -> None:
        if key == "theme":
            self._apply_choice()

    def _on_palette(self) -> None:
        if not QApplication.testAttribute(Qt.ApplicationAttribute.AA_SetPalette):  # It is the system's.
            self._choose_theme()

    def _apply_choice(self) -> None:
        hints = QGuiApplication.styleHints()
        if forced := _BY_NAME.get(self.choice):
            hints.setColorScheme(forced.scheme)
        else:
            hints.unsetColorScheme()
        self._choose_theme()

    def _choose_theme(self) -> None:
        forced, scheme = _BY_NAME.get(self.choice), QGuiApplication.styleHints().colorScheme()
        theme = forced or _take_system_colours(scheme)
        style = style_for(self._native_style, theme, scheme, follows_system=not forced)
        if style != self._style:
            self._style = style
            QApplication.setStyle(style)
            theme = forced or _take_system_colours(scheme)  # A style may bring colours of its own.
        # High contrast keeps the colours that the player has given Windows, in any style.
        stands_in = style != self._native_style and scheme is not Qt.ColorScheme.Unknown
        if forced or stands_in or sys.platform == "linux":
            QApplication.setPalette(theme.palette())
        if theme is not self.theme:
            self.theme = theme
            self.changed.emit(theme)


def uses_portal() -> bool:
    """Whether colours and file dialogs come from a Linux desktop's portal, as they do in the packages."""
    return os.environ.get("QT_QPA_PLATFORMTHEME") == "xdgdesktopportal"


def _starting_style() -> str:
    # Asking has PySide load every widget class before the first frame, so ask only where it may matter.
    if sys.platform == "win32" or os.environ.get("QT_STYLE_OVERRIDE"):
        return QApplication.style().name().lower()
    return "macos" if sys.platform == "darwin" else _FUSION


def _take_system_colours(scheme: Qt.ColorScheme) -> Theme:
    """Give the application the system's palette, and say which theme goes with it."""
    QApplication.setPalette(QPalette())
    # From the portal, Unknown means light, and Qt's palette stays as it was at launch.
    if scheme is Qt.ColorScheme.Unknown and not uses_portal():  # as on plain X11, and in high-contrast mode
        return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT
    return DARK if scheme is Qt.ColorScheme.Dark else LIGHT

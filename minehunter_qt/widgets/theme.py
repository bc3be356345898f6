"""The colours of each theme."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette


@dataclass(frozen=True)
class Theme:
    """The colours of the window and the board, and whether marks are drawn as letters."""

    window: str
    text: str
    quiet_text: str
    button: str
    accent: str
    on_accent: str
    open: str
    covered: str
    covered_won: str
    on_covered: str
    flag: str
    danger: str
    clue: str  # a circled number
    other_clue: str  # a boxed one
    shade: str
    numbers: tuple[str, ...]  # for 1 to 8
    finished: str  # a dimmed number
    is_dark: bool = False
    draws_letters: bool = False

    @property
    def scheme(self) -> Qt.ColorScheme:
        return Qt.ColorScheme.Dark if self.is_dark else Qt.ColorScheme.Light

    def palette(self) -> QPalette:
        palette = QPalette(QColor(self.button), QColor(self.window))
        role = QPalette.ColorRole
        for colour, roles in (
            (self.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
            (self.quiet_text, (role.PlaceholderText,)),
            (self.open, (role.Base, role.ToolTipBase)),
            (self.window, (role.AlternateBase,)),
            (self.accent, (role.Highlight, role.Accent, role.Link)),
            (self.on_accent, (role.HighlightedText,)),
        ):
            for each in roles:
                palette.setColor(each, QColor(colour))
        for each in (role.WindowText, role.Text, role.ButtonText):
            palette.setColor(QPalette.ColorGroup.Disabled, each, mix(self.text, self.window, 0.55))
        return palette


def mix(colour: str, other: str, share: float) -> QColor:
    """`colour`, moved by `share` of the way towards `other`."""
    one, two = QColor(colour), QColor(other)
    channels = ((one.red(), two.red()), (one.green(), two.green()), (one.blue(), two.blue()))
    red, green, blue = (round(start + (end - start) * share) for start, end in channels)
    return QColor(red, green, blue)


LIGHT = Theme(
    window="#eceff5",
    text="#16223a",
    quiet_text="#56627a",
    button="#fbfcfe",
    accent="#2f63c0",
    on_accent="#ffffff",
    open="#ffffff",
    covered="#5286d8",
    covered_won="#23875a",
    on_covered="#ffffff",
    flag="#ffd04d",
    danger="#cf2e3c",
    clue="#b85c00",
    other_clue="#8a2fc4",
    shade="#c3d2ec",
    numbers=("#1b5fd0", "#187a3c", "#cb2733", "#5b35b5", "#9a4a05", "#08757f", "#16223a", "#5f6675"),
    finished="#6f7686",
)
DARK = Theme(
    window="#12161f",
    text="#e9edf5",
    quiet_text="#a0abc0",
    button="#293142",
    accent="#84b1ff",
    on_accent="#0e1626",
    open="#1e2431",
    covered="#4a699f",
    covered_won="#267a55",
    on_covered="#ffffff",
    flag="#ffd04d",
    danger="#e5484d",
    clue="#ffd04d",
    other_clue="#e39bff",
    shade="#2c3b58",
    numbers=("#7db4ff", "#6fd693", "#ff8585", "#c3a2ff", "#ffb469", "#5fdbe0", "#f2f4f9", "#aeb6c7"),
    finished="#838c9f",
    is_dark=True,
)
MONOCHROME = Theme(
    window="#ffffff",
    text="#000000",
    quiet_text="#000000",
    button="#ffffff",
    accent="#000000",
    on_accent="#ffffff",
    open="#ffffff",
    covered="#222222",
    covered_won="#222222",
    on_covered="#ffffff",
    flag="#ffffff",
    danger="#000000",
    clue="#000000",
    other_clue="#000000",
    shade="#cfcfcf",
    numbers=("#000000",) * 8,
    finished="#666666",
    draws_letters=True,
)

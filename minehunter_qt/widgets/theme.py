"""The themes. To add one, write its value here and list it in `THEMES`."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette

from minehunter_qt.engine.messages import Message

# Qt has no roles for these two colours, so they take roles that the game has no other use for.
DANGER_ROLE, CLUE_ROLE = QPalette.ColorRole.BrightText, QPalette.ColorRole.LinkVisited
_LETTERS = {"flag": "hash", "mine": "star"}
_BLOCKS = {name: f"block-{name}" for name in ("flag", "mine", *(f"number-{count}" for count in range(1, 9)))}


class Theme(NamedTuple):
    """The colours of the window and the board. Only the board reads them here: widgets use the `palette`."""

    name: str  # as the settings store it
    caption: Message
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
    path: str  # of a replay's pointer
    press: str = "#ffd04d"  # the disc at that pointer's tip
    pointer: str = "#ffffff"
    shadow: str = "#000000"  # under a covered square, around the pointer, and the mine that went off
    glint: str = "#ffffff"  # on a mine, a bevel and the square under the pointer, and around a red mark
    mine: str = "#0e1626"
    cross: str = "#cf2e3c"  # over a wrong flag
    wave: str = ""  # One colour for all waves, where the theme's own would not show on every square.
    confetti: tuple[str, ...] = ("#ffc21a", "#f2545b", "#2fbf71", "#3d9bff", "#b76bf0")
    record: tuple[str, str, str] = ("#f5bd2e", "#16223a", "#cf2e3c")  # a record's plates, poles and flags
    # The plate and the ink of each of the solver's answers.
    safe_sign: tuple[str, str] = ("#17794a", "#ffffff")
    mine_sign: tuple[str, str] = ("#ffe08a", "#16223a")
    wrong_flag_sign: tuple[str, str] = ("#ffffff", "#16223a")
    guess_sign: tuple[str, str] = ("#6b34b8", "#ffffff")
    odds: tuple[str, str, str] = ("#17794a", "#2f5aa3", "#b3222f")  # for no risk, the least and the most
    is_dark: bool = False
    draws_letters: bool = False  # in place of flags and mines, and outlines in place of tints
    bevel: str = ""  # The shaded side of a raised square. With it, squares are sharp and symbols blocky.

    def symbol(self, name: str) -> str:
        """The picture that stands for this one in the theme."""
        return (_LETTERS if self.draws_letters else _BLOCKS if self.bevel else {}).get(name, name)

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
            (self.danger, (DANGER_ROLE,)),
            (self.clue, (CLUE_ROLE,)),
        ):
            for each in roles:
                palette.setColor(each, QColor(colour))
        for each in (role.WindowText, role.Text, role.ButtonText):
            palette.setColor(QPalette.ColorGroup.Disabled, each, mix(self.text, self.window, 0.55))
        return palette


def mix(colour: QColor | str, other: QColor | str, share: float) -> QColor:
    """`colour`, moved by `share` of the way towards `other`."""
    one, two = QColor(colour), QColor(other)
    channels = ((one.red(), two.red()), (one.green(), two.green()), (one.blue(), two.blue()))
    red, green, blue = (round(start + (end - start) * share) for start, end in channels)
    return QColor(red, green, blue)


def tint(palette: QPalette, share: float) -> QColor:
    """A card's colour with a share of the accent."""
    return mix(palette.base().color(), palette.accent().color(), share)


def edge_colour(palette: QPalette, fill: QColor, share: float) -> QColor:
    """The colour of an edge: a shade of the fill, or full ink where a card has the window's colour."""
    ink = palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Text)
    return ink if palette.base().color() == palette.window().color() else mix(fill, ink, share)


LIGHT = Theme(
    name="light",
    caption=Message("Theme", "&Light"),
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
    path="#b85c00",
)
DARK = Theme(
    name="dark",
    caption=Message("Theme", "&Dark"),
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
    path="#ffd04d",
    is_dark=True,
)
CLASSIC = Theme(
    name="classic",
    caption=Message("Theme", "&Classic"),
    window="#c6c6c6",
    text="#000000",
    quiet_text="#444444",
    button="#e4e4e4",
    accent="#000080",
    on_accent="#ffffff",
    open="#dadada",  # Lighter than a covered square, which lets the 3 be red and not maroon.
    covered="#c0c0c0",
    covered_won="#9fd0a4",
    on_covered="#000000",
    flag="#e60000",
    danger="#f00000",
    clue="#9c3f00",
    other_clue="#7a1fb0",
    shade="#b4c3e6",
    numbers=("#0000ff", "#006f00", "#c30000", "#000080", "#780000", "#006a6a", "#000000", "#5f5f5f"),
    finished="#5f5f5f",
    path="#9c3f00",
    mine="#000000",
    wave="#ffffff",
    record=("#f0c63c", "#000000", "#e60000"),
    odds=("#8fdc9c", "#f4f0dc", "#ff9c8f"),
    bevel="#787878",
)
MONOCHROME = Theme(
    name="monochrome",
    caption=Message("Theme", "&Monochrome"),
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
    path="#8c8c8c",
    press="#cfcfcf",
    wave="#808080",
    confetti=("#000000", "#ffffff"),
    record=("#222222", "#ffffff", "#ffffff"),
    safe_sign=("#ffffff", "#000000"),
    mine_sign=("#ffffff", "#000000"),
    wrong_flag_sign=("#ffffff", "#000000"),
    guess_sign=("#ffffff", "#000000"),
    odds=("#222222",) * 3,
    draws_letters=True,
)
THEMES = (LIGHT, DARK, CLASSIC, MONOCHROME)  # in the order that they are offered

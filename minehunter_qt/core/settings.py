"""Typed options over QSettings. Each is parsed alone, so a damaged one falls back on its own default."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QLocale, QObject, QSettings, QTimer, Signal

from minehunter_qt.core.settings_file import Contents, read_lines, unclear_line, write_values
from minehunter_qt.core.tell_once import TellOnce
from minehunter_qt.engine.controls import QuestionMarks
from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import EASY, Level, parse_level
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.paths import resource

FORMAT_VERSION = 1
SQUARE_SIZES = range(12, 129)
DEFAULT_SQUARE_SIZE = 36
LONG_PRESSES_MS = range(150, 1501)
_LARGEST_SIDE = 2000
_BOOLEANS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)

T = TypeVar("T")

_NOT_WRITTEN = Message(
    "Settings", "Your settings cannot be written to “{file}”, so they last until you quit."
)


class SideLimits(NamedTuple):
    """The zoom. Squares fill the window, but scroll rather than go below `least`, and stop at `most`."""

    least: int = SQUARE_SIZES.start
    most: int = _LARGEST_SIDE

    def __str__(self) -> str:
        return f"{self.least}-{self.most}"


def _side_limits(text: str) -> SideLimits:
    least, most = map(int, text.split("-"))
    if not SQUARE_SIZES.start <= least <= most <= _LARGEST_SIDE:
        raise ValueError(text)
    return SideLimits(least, most)


def _boolean(text: str) -> bool:
    return _BOOLEANS[text]


def _language(text: str) -> str:
    name = QLocale(text).name()
    for code in (name, name.partition("_")[0]):
        if code == "en" or resource("translations", f"minehunter_{code}.qm").is_file():
            return code
    raise ValueError(text)


def number_in(values: range) -> Callable[[str], int]:
    """The parser of an option that takes a whole number."""
    return lambda text: values[values.index(int(text))]


def _text(text: str) -> str:
    """The parser of an option that takes any text, as it stands."""
    return text


_PARSERS: dict[type, Callable[[str], Any]] = {bool: _boolean, int: int, str: _text}


class Option(Generic[T]):
    """One setting, stored as text under its attribute's name.

    `parse` raises on text that it cannot use. A switch needs none, nor does any number or any text.
    """

    def __init__(self, default: T, parse: Callable[[str], T] | None = None) -> None:
        self.default = default
        self._parse: Callable[[str], T] = parse or _PARSERS[type(default)]
        self.is_free_text = self._parse is _text

    def __set_name__(self, owner: type, name: str) -> None:
        self.key = name

    def __get__(self, options: Options | Settings, owner: type) -> T:
        text = options.store.read(self.key)
        value = self.value_of(text) if text else None
        return self.default if value is None else value

    def __set__(self, options: Options | Settings, value: T) -> None:
        settings = options.store
        is_new, text = value != self.__get__(settings, type(settings)), self.text_of(value)
        if text and self.value_of(text) is None:  # Or the player would be told of a fault that is ours.
            return
        settings.write(self.key, text)
        if is_new:
            settings.changed.emit(self.key)

    def value_of(self, text: str) -> T | None:
        """The value that the text spells, or None if it cannot be used."""
        try:
            return self._parse(text)
        except (ValueError, KeyError, ExplainedError):
            return None

    def text_of(self, value: T) -> str:
        if value is None:
            return ""
        if isinstance(value, Enum):
            return str(value.value)
        if isinstance(value, bytes):
            return value.hex()
        return str(value).lower() if isinstance(value, bool) else str(value)


class Settings(QObject):
    """The player's choices. A write would drop a line that was not read, so such a file is left alone."""

    changed = Signal(str)  # the name of an option, a feature's too
    problem = Signal(object)  # Message

    version = Option(FORMAT_VERSION)
    level = Option(EASY, parse_level)
    custom_level: Option[Level | None] = Option(None, parse_level)
    mode = Option(Mode.CLASSIC, Mode)
    language = Option("", _language)  # Empty follows the system.
    question_marks = Option(QuestionMarks.WITH_MODIFIER, QuestionMarks)
    left_click_examines = Option(False)
    examine_flags = Option(False)
    long_press_ms = Option(400, number_in(LONG_PRESSES_MS))  # Qt's 800 is meant for a menu.
    motion: Option[bool | None] = Option(None, _boolean)  # None follows the system.
    hides_clock = Option(False)
    dims_finished = Option(False)
    speed_figures = Option(False)
    score_file = Option(".HunterScores")  # See `score_files`.
    player_name = Option("")
    has_won = Option(False)
    took_first_steps = Option(False)
    has_flagged = Option(False)
    has_examined = Option(False)
    square_size = Option(DEFAULT_SQUARE_SIZE, number_in(SQUARE_SIZES))
    side_limits = Option(SideLimits(), _side_limits)
    panels_width = Option(0, number_in(range(_LARGEST_SIDE)))  # kept clear in the first frame
    geometry = Option(b"", bytes.fromhex)
    fit_is_due = Option(False)  # The geometry's normal size was for another level or zoom.

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path, self.store = Path(path), self
        self._options = _options_of(Settings)
        self._save_soon = QTimer(self, singleShot=True, interval=0)
        self._save_soon.timeout.connect(self.save)
        self._first_lines = read_lines(self.path)
        self._contents = Contents(self._first_lines, self._options)
        self._unsaved: dict[str, str] = {}
        self._tell_once = TellOnce(self.problem.emit)
        self._is_checked = False

    @property
    def score_files(self) -> tuple[str, ...]:
        """What `score_file` may mean: nothing if it cannot be made out, two if it may end in a comment."""
        named = None if "score_file" in self._unsaved else self._contents.score_files
        return (self.score_file,) if named is None else named

    @property
    def unclear_score_file(self) -> Message:
        """Why there are two `score_files`, and what follows from that."""
        return unclear_line(f"score_file={self.score_file}")

    def declare(self, options: type[Options]) -> None:
        self._options += _options_of(options)
        self._contents = Contents(self._contents.lines, self._options)

    def read(self, key: str) -> str | None:
        return self._unsaved.get(key, self._contents.texts.get(key))

    def write(self, key: str, text: str) -> None:
        self._unsaved[key] = text
        self._save_soon.start()

    def choices(self) -> dict[str, str]:
        """The text of each option that is not at its default, by key."""
        values = {option: option.__get__(self, Settings) for option in self._options}
        return {each.key: each.text_of(value) for each, value in values.items() if value != each.default}

    def adopt(self, choices: Mapping[str, str]) -> list[str]:
        """Take those `choices` whose options are at their defaults here, and say which they were."""
        own = self.choices()
        for option in self._options:
            text = None if option.key in own else choices.get(option.key)
            if text and (value := option.value_of(text)) is not None:
                option.__set__(self, value)
        return [key for key in self.choices() if key not in own]

    def check_file(self) -> None:
        """Report what was wrong with the file at the start, even if a write has tidied it since.

        Call it once every feature has declared its options. Until then nothing is reported.
        """
        self._is_checked = True
        self._report(Contents(self._first_lines, self._options))
        if self._unsaved:  # A save may have failed in silence.
            self._save_soon.start()

    def save(self) -> bool:
        """Write now, and say whether that worked. Each kind of failure is reported once."""
        self._save_soon.stop()
        # Read afresh, since the player or another copy may have changed the file.
        if not self._read_again():
            return False
        if not self._unsaved:
            return True
        store = QSettings(str(self.path), QSettings.Format.IniFormat)
        # And again after QSettings has, or we might undo a change that it has seen and we have not.
        if not self._read_again():
            return False
        if not write_values(store, {"version": str(FORMAT_VERSION)} | self._contents.texts | self._unsaved):
            if self._is_checked:
                self._tell_once(_NOT_WRITTEN.format(file=self.path))
            return False
        self._contents, self._unsaved = Contents(read_lines(self.path), self._options), {}
        return True

    def _read_again(self) -> bool:
        """Say whether the file may be written to. One that has been spoilt meanwhile changes no value."""
        self._report(contents := Contents(read_lines(self.path), self._options))
        if not contents.is_whole:
            return False
        score_files, self._contents = self.score_files, contents
        if self.score_files != score_files:
            self.changed.emit("score_file")
        return "score_file" in self._unsaved or not contents.has_two_score_files

    def _report(self, contents: Contents) -> None:
        if self._is_checked and (faults := contents.new_faults(self.path, self._tell_once)):
            self.problem.emit(faults)


class Options:
    """A feature's own settings. Subclass it, with an `Option` for each, and make one in `install`."""

    def __init__(self, settings: Settings) -> None:
        self.store = settings
        settings.declare(type(self))


def _options_of(owner: type) -> list[Option[Any]]:
    return [each for each in vars(owner).values() if isinstance(each, Option)]

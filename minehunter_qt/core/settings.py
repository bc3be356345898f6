"""Typed options over QSettings. Each is parsed alone, so a damaged one falls back on its own default."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from enum import Enum
from itertools import groupby
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QLocale, QObject, QSettings, QTimer, Signal

from minehunter_qt.core.settings_file import Line, read_lines, write_values
from minehunter_qt.engine.controls import QuestionMarks
from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import EASY, Level, parse_level
from minehunter_qt.engine.messages import ExplainedError, Message, sentences
from minehunter_qt.storage.paths import resource

FORMAT_VERSION = 1
SQUARE_SIZES = range(12, 129)
DEFAULT_SQUARE_SIZE = 36
_LARGEST_SIDE = 2000
_BOOLEANS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
_MOST_LINES_QUOTED, _LONGEST_QUOTE = 8, 40

T = TypeVar("T")

_NOT_WRITTEN = Message(
    "Settings", "Your settings cannot be written to “{file}”, so they last until you quit."
)
_FAULTY = Message("Settings", "Check the settings file “{file}”.")
_NOT_UTF8 = Message("Settings", "Save it as UTF-8, or these lines cannot be read: {lines}.")
_NO_SETTING = Message("Settings", "These lines name no setting: {lines}.")
_BAD_VALUE = Message("Settings", "These settings have no such value: {lines}.")
_REPEATED = Message("Settings", "These lines contradict earlier ones: {lines}.")
_UNCLEAR = Message(
    "Settings",
    "Put the value in double quotes, or it is unclear where it ends and a comment begins: {lines}.",
)
_LEFT_ALONE = Message("Settings", "Until that is put right, the file is left alone and no change is kept.")


class ThemeChoice(Enum):
    """A theme, or following the system."""

    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"
    MONOCHROME = "monochrome"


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


def _spell(value: object) -> str:
    if isinstance(value, Enum):
        return str(value.value)
    if isinstance(value, bytes):
        return value.hex()
    return str(value).lower() if isinstance(value, bool) else str(value)


def boolean(text: str) -> bool:
    return _BOOLEANS[text]


def _language(text: str) -> str:
    name = QLocale(text).name()
    for code in (name, name.partition("_")[0]):
        if code == "en" or resource("translations", f"minehunter_{code}.qm").is_file():
            return code
    raise ValueError(text)


def _square_size(text: str) -> int:
    return SQUARE_SIZES[SQUARE_SIZES.index(int(text))]


def _panels_width(text: str) -> int:
    return range(_LARGEST_SIDE).index(int(text))


def _text(text: str) -> str:
    """The parser of an option that takes any text, as it stands."""
    return text


def _letters_of(key: str) -> str:
    return re.sub(r"[\W_]", "", key).lower()


class Option(Generic[T]):
    """One setting, stored as text under its attribute's name. `parse` raises on text it cannot use."""

    def __init__(self, default: T, parse: Callable[[str], T]) -> None:
        self.default = default
        self._parse = parse
        self.is_free_text = parse is _text

    def __set_name__(self, owner: type, name: str) -> None:
        self.key = name

    def __get__(self, options: Options | Settings, owner: type) -> T:
        text = options.store.read(self.key)
        value = self.value_of(text) if text else None
        return self.default if value is None else value

    def __set__(self, options: Options | Settings, value: T) -> None:
        settings = options.store
        is_new, text = value != self.__get__(settings, type(settings)), _spell(value)
        if text and self.value_of(text) is None:  # Or the player would be told of a fault that is ours.
            return
        settings.write(self.key, text)
        if is_new:
            settings.changed.emit(self.key)

    def value_of(self, text: str) -> T | None:
        """None if the text cannot be used."""
        try:
            return self._parse(text)
        except (ValueError, KeyError, ExplainedError):
            return None


class _Fault(NamedTuple):
    cause: Message
    line: str


class _Contents:
    """What the file says, and what is wrong with it. Nothing but a comment is passed over."""

    def __init__(self, path: Path, options: Mapping[str, Option[Any]]) -> None:
        self._options = options
        self.texts: dict[str, str] = {}  # With unknown keys and bad values, which a newer copy may want.
        self.faults: dict[Hashable, _Fault] = {}
        self.is_whole = True  # Whether every line is in `texts`.
        self._score_files: set[tuple[str, ...]] = set()
        self._may_hide_score_file = False
        try:
            for line in read_lines(path):
                option = options.get(_letters_of(line.key))
                if option and not line.is_garbled:
                    self._take(option, line)
                else:
                    self._pass_over(line)
        except OSError as error:
            from minehunter_qt.storage.disk import cause_of  # noqa: PLC0415  # Kept out of the launch.

            self.faults[error.errno] = _Fault(cause_of(error), "")
            self.is_whole, self._may_hide_score_file = False, True

    @property
    def score_files(self) -> tuple[str, ...] | None:
        """As `Settings.score_files`, but None if the file names none."""
        if len(self._score_files) == 1:
            return next(iter(self._score_files))
        return () if self._score_files or self._may_hide_score_file else None

    @property
    def is_torn(self) -> bool:
        """Between two score files. A write would keep only one."""
        return sum(map(len, self._score_files)) > 1

    def _take(self, option: Option[Any], line: Line) -> None:
        key, text = option.key, line.value
        if not option.is_free_text:
            text = re.split("[#;]", text)[0].strip().strip("\"'“”‘’ ").lower()
        if not text.strip():  # That asks for the default.
            text = ""
        elif (value := option.value_of(text)) is None:
            self._note(_BAD_VALUE, line)
            text = line.value
        else:
            text = _spell(value)
        if key == "score_file":
            self._score_files.add((text or option.default,) if line.shorter is None else (text, line.shorter))
        elif option.is_free_text and line.shorter is not None:
            self._note(_UNCLEAR, line)
        if self.texts.get(key) not in (None, "", text):
            self._note(_REPEATED, line)
        self.texts[key] = text

    def _pass_over(self, line: Line) -> None:
        from difflib import get_close_matches  # noqa: PLC0415  # Kept out of the launch.

        self._note(_NOT_UTF8 if line.is_garbled else _NO_SETTING, line)
        if line.is_garbled or not _letters_of(line.key):
            self.is_whole = False
        else:
            self.texts["/".join(re.findall(r"[^\\/]+", f"{line.section}/{line.key}"))] = line.value
        key = _letters_of(line.key)
        self._may_hide_score_file |= (
            not key or "score" in key or get_close_matches(key, self._options, 1) == ["scorefile"]
        )

    def _note(self, cause: Message, line: Line) -> None:
        self.faults[cause.text, _letters_of(line.key) or line.text] = _Fault(cause, line.text)


def _quote(fault: Message, lines: Sequence[str]) -> Message:
    shown = ["".join(filter(str.isprintable, line[:_LONGEST_QUOTE])) for line in lines[:_MOST_LINES_QUOTED]]
    return fault.format(**fault.values, lines=", ".join([*shown, "…"][: len(lines)]))


class Settings(QObject):
    """The player's choices. A write would drop a line that was not read, so such a file is left alone."""

    changed = Signal(str)
    problem = Signal(object)  # Message

    version = Option(FORMAT_VERSION, int)
    level = Option(EASY, parse_level)
    custom_level: Option[Level | None] = Option(None, parse_level)
    mode = Option(Mode.CLASSIC, Mode)
    theme = Option(ThemeChoice.SYSTEM, ThemeChoice)
    language = Option("", _language)  # Empty follows the system.
    question_marks = Option(QuestionMarks.WITH_MODIFIER, QuestionMarks)
    left_click_examines = Option(False, boolean)
    motion: Option[bool | None] = Option(None, boolean)  # None follows the system.
    hides_clock = Option(False, boolean)
    dims_finished = Option(False, boolean)
    speed_figures = Option(False, boolean)
    score_file = Option(".HunterScores", _text)  # See `score_files`.
    player_name = Option("", _text)
    has_won = Option(False, boolean)
    has_flagged = Option(False, boolean)
    has_examined = Option(False, boolean)
    took_first_steps = Option(False, boolean)
    square_size = Option(DEFAULT_SQUARE_SIZE, _square_size)
    side_limits = Option(SideLimits(), _side_limits)
    panels_width = Option(0, _panels_width)  # kept clear in the first frame, before any panel is made
    geometry = Option(b"", bytes.fromhex)
    fit_is_due = Option(False, boolean)  # The geometry's normal size was for another level or zoom.

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path, self.store = Path(path), self
        self._options = _options_of(Settings)
        self._save_soon = QTimer(self, singleShot=True, interval=0)
        self._save_soon.timeout.connect(self.save)
        self._contents = _Contents(self.path, self._options)
        self._unsaved: dict[str, str] = {}
        self._told: set[Hashable] = set()

    @property
    def score_files(self) -> tuple[str, ...]:
        """What `score_file` may mean: nothing if it cannot be made out, two if it may end in a comment."""
        named = None if "score_file" in self._unsaved else self._contents.score_files
        return (self.score_file,) if named is None else named

    @property
    def unclear_score_file(self) -> Message:
        """Why there are two `score_files`, and what follows from that."""
        return sentences(_quote(_UNCLEAR, [f"score_file={self.score_file}"]), _LEFT_ALONE)

    def declare(self, options: type[Options]) -> None:
        self._options |= _options_of(options)
        self._contents = _Contents(self.path, self._options)

    def read(self, key: str) -> str | None:
        return self._unsaved.get(key, self._contents.texts.get(key))

    def write(self, key: str, text: str) -> None:
        self._unsaved[key] = text
        self._save_soon.start()

    def check_file(self) -> None:
        """Report what was wrong with the file when it was read."""
        self._report(self._contents)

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
            if _NOT_WRITTEN.text not in self._told:
                self._told.add(_NOT_WRITTEN.text)
                self.problem.emit(_NOT_WRITTEN.format(file=self.path))
            return False
        self._contents, self._unsaved = _Contents(self.path, self._options), {}
        return True

    def _read_again(self) -> bool:
        """Say whether the file may be written to. One that has been spoilt meanwhile changes no value."""
        self._report(contents := _Contents(self.path, self._options))
        if not contents.is_whole:
            return False
        score_files, self._contents = self.score_files, contents
        if self.score_files != score_files:
            self.changed.emit("score_file")
        return "score_file" in self._unsaved or not contents.is_torn

    def _report(self, contents: _Contents) -> None:
        """A key's fault is told once, however a write may respell its line."""
        news = [fault for name, fault in contents.faults.items() if name not in self._told]
        self._told |= contents.faults.keys()
        if news:
            by_cause = groupby(sorted(news, key=lambda fault: fault.cause.text), lambda fault: fault.cause)
            faults = [_quote(cause, [fault.line for fault in group]) for cause, group in by_cause]
            outcome = [] if contents.is_whole and not contents.is_torn else [_LEFT_ALONE]
            self.problem.emit(sentences(_FAULTY.format(file=self.path), *faults, *outcome))


class Options:
    """A feature's own settings. Subclass it, with an `Option` for each, and make one in `install`."""

    def __init__(self, settings: Settings) -> None:
        self.store = settings
        settings.declare(type(self))


def _options_of(owner: type) -> dict[str, Option[Any]]:
    return {_letters_of(key): each for key, each in vars(owner).items() if isinstance(each, Option)}

"""Typed options over QSettings. Each is parsed alone, so a damaged one falls back on its own default."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, QTimer, Signal

from minehunter_qt.engine.controls import QuestionMarks
from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import EASY, parse_level
from minehunter_qt.engine.messages import ExplainedError, Message

FORMAT_VERSION = 1
SQUARE_SIZES = range(12, 129)
DEFAULT_SQUARE_SIZE = 36

T = TypeVar("T")


class ThemeChoice(Enum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"
    MONOCHROME = "monochrome"


def _spell(value: object) -> str:
    if isinstance(value, Enum):
        return str(value.value)
    if isinstance(value, bytes):
        return value.hex()
    return str(value).lower() if isinstance(value, bool) else str(value)


def _boolean(text: str) -> bool:
    return bool(["false", "true"].index(text.lower()))


def _square_size(text: str) -> int:
    return SQUARE_SIZES[SQUARE_SIZES.index(int(text))]


def _path(text: str) -> str:
    if not text.strip() or "\0" in text:
        raise ValueError(text)
    return text


class Option(Generic[T]):
    """One setting, stored as text under its attribute's name. `parse` raises on text it cannot use."""

    def __init__(self, default: T, parse: Callable[[str], T]) -> None:
        self._default = default
        self._parse = parse

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = name

    def __get__(self, settings: Settings, owner: type) -> T:
        try:
            text = settings.store.value(self._key)
            if isinstance(text, list):  # QSettings splits a hand-typed value at its commas.
                text = ", ".join(text)
            return self._parse(text) if isinstance(text, str) else self._default
        except (ValueError, TypeError, RuntimeError, EOFError, ExplainedError):
            return self._default

    def __set__(self, settings: Settings, value: T) -> None:
        is_new = value != self.__get__(settings, type(settings))
        settings.store.setValue(self._key, _spell(value))
        if not settings.store.contains("version"):
            settings.store.setValue("version", str(FORMAT_VERSION))
        if is_new:
            settings.save_soon.start()
            settings.changed.emit(self._key)


class Settings(QObject):
    changed = Signal(str)
    problem = Signal(object)  # Message

    level = Option(EASY, parse_level)
    mode = Option(Mode.CLASSIC, Mode)
    theme = Option(ThemeChoice.SYSTEM, ThemeChoice)
    question_marks = Option(QuestionMarks.WITH_MODIFIER, QuestionMarks)
    left_click_examines = Option(False, _boolean)
    score_file = Option(".HunterScores", _path)
    player_name = Option("", str)
    has_won = Option(False, _boolean)
    square_size = Option(DEFAULT_SQUARE_SIZE, _square_size)
    geometry = Option(b"", bytes.fromhex)

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.store = QSettings(str(path), QSettings.Format.IniFormat, self)
        self.save_soon = QTimer(self, singleShot=True, interval=0)
        self.save_soon.timeout.connect(self.save)
        self._has_complained = False

    def save(self) -> bool:
        """Write now, and say whether that worked. The first failure is reported."""
        self.store.sync()
        worked = self.store.status() != QSettings.Status.AccessError
        if not (worked or self._has_complained):
            self._has_complained = True
            text = Message(
                "Settings", "Your settings cannot be written to “{file}”, so they last until you quit."
            )
            self.problem.emit(text.format(file=self.store.fileName()))
        return worked

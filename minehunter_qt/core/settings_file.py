"""Reads and checks `settings.ini` as people type it, and writes it so that it reads the same again.

QSettings writes the file, but cannot read for us: it skips a line that it does not understand, takes the
backslashes out of a Windows path, and lets one stray quote swallow the lines below.
"""

from __future__ import annotations

import errno
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import unquote

from PySide6.QtCore import QByteArray, QSettings, QTextStream

from minehunter_qt.core.tell_once import TellOnce
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.storage.disk import cause_of

if TYPE_CHECKING:
    from minehunter_qt.core.settings import Option

_MOST_BYTES = 65_536
_MOST_LINES_QUOTED, _LONGEST_QUOTE = 8, 40
# The last is a comment that QSettings has taken for a key, and written back.
_COMMENT_MARKS = ("#", ";", "%23")
# These are compiled only as they are needed, since the first frame waits for this module.
_SECTION = r"\[([^\]]*)\]\s*(?:[#;].*)?"
_SETTING = r"([^=:\0]+)[=:](.*)"
_QUOTED = r'"((?:[^"\\]|\\.)*)"\s*(?:[#;].*)?'
# No value of ours holds a control character, so QSettings has needed only these two escapes.
_ESCAPED = r'(?:[^\\]|\\[\\"])*'
# People begin a comment so, but a path or a name may hold the same. "#2" is a number.
_PERHAPS_A_COMMENT = r"\s#(?!\d)|;"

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


class Line(NamedTuple):
    """A line that is no comment. One that sets nothing has no key."""

    text: str
    fault: Message | None  # Why it cannot be read.
    section: str = ""
    key: str = ""
    value: str = ""
    shorter: str | None = None  # The value without what may be a comment or a stray quote, if it has any.


def read_lines(path: Path) -> list[Line]:
    """The file's lines. A missing file has none, and one that cannot be read has one that says why."""
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
        if len(data) > _MOST_BYTES:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        return [Line(str(error.errno), cause_of(error))]
    return list(_lines_in(data))


def _lines_in(data: bytes) -> Iterator[Line]:
    # Without a line's end, Qt would drop a last letter that it cannot decode.
    stream, section = QByteArray(data + b"\n"), ""
    for raw in QTextStream(stream).readAll().replace("\r", "\n").split("\n"):
        text = raw.strip(" \t")
        if not text.strip() or text.startswith(_COMMENT_MARKS):
            continue
        is_garbled = "\ufffd" in text and text.encode(errors="replace") not in data
        fault = _NOT_UTF8 if is_garbled else None
        if heading := re.fullmatch(_SECTION, text):
            section = "" if heading[1].strip().lower() == "general" else unquote(heading[1].strip())
        elif setting := re.fullmatch(_SETTING, text):
            yield Line(text, fault, section, unquote(setting[1].strip()), *_value_in(setting[2]))
        else:
            yield Line(text, fault)


def _value_in(text: str) -> tuple[str, str | None]:
    if set(text).isdisjoint(' \t"\\#;@'):
        return text, None
    if quoted := re.fullmatch(_QUOTED, text.lstrip()):
        value = _unescaped(quoted[1])
        return value.removesuffix(" ") if re.search(_PERHAPS_A_COMMENT, value) else value, None
    text = re.split(r"(?:^|\s);", text)[0].rstrip(" \t")
    shorter = re.sub(r'(?<!\\)"', "", re.split(_PERHAPS_A_COMMENT, text)[0])
    return _unescaped(text.lstrip(" \t")), None if shorter == text else _unescaped(shorter.strip())


def _unescaped(text: str) -> str:
    """Undo QSettings' escapes. One backslash that it would not have written shows that there are none."""
    text = re.sub(r"\\(.)", r"\1", text) if re.fullmatch(_ESCAPED, text) else text
    return text[1:] if text.startswith("@@") else text


class Contents:
    """What the lines say of these options, and what is wrong with them."""

    def __init__(self, lines: list[Line], options: Iterable[Option[Any]]) -> None:
        self.lines = lines
        self.texts: dict[str, str] = {}  # With unknown keys and bad values, which a newer copy may want.
        self.is_whole = True  # Whether every line is in `texts`.
        self._faults: dict[tuple[str, str], tuple[Message, str]] = {}
        self._score_files: set[tuple[str, ...]] = set()
        self._may_hide_score_file = False
        by_letters = {_letters_of(option.key): option for option in options}
        for line in lines:
            if not line.fault and (option := by_letters.get(_letters_of(line.key))):
                self._take(option, line)
            else:
                self._pass_over(line)

    @property
    def score_files(self) -> tuple[str, ...] | None:
        """What `score_file` may mean, as in `Settings.score_files`, or None if the file names none."""
        if len(self._score_files) == 1:
            return next(iter(self._score_files))
        return () if self._score_files or self._may_hide_score_file else None

    @property
    def has_two_score_files(self) -> bool:
        return sum(map(len, self._score_files)) > 1

    def new_faults(self, path: Path, told: TellOnce) -> Message | None:
        """The faults that have not been told. No write's respelling makes one new."""
        news = [fault for name, fault in self._faults.items() if told.is_news(name)]
        if not news:
            return None
        causes = sorted({cause.text: cause for cause, _ in news}.items())
        faults = [_quote(cause, [line for each, line in news if each is cause]) for _, cause in causes]
        outcome = [] if self.is_whole and not self.has_two_score_files else [_LEFT_ALONE]
        return sentences(_FAULTY.format(file=path), *faults, *outcome)

    def _take(self, option: Option[Any], line: Line) -> None:
        key, text = option.key, line.value
        if not option.is_free_text:
            text = text.partition("#")[0].partition(";")[0].strip().strip("\"'“”‘’ ").lower()
        if not text.strip():  # That asks for the default.
            text = ""
        elif (value := option.value_of(text)) is None:
            self._note(_BAD_VALUE, line)
            text = line.value
        else:
            text = option.text_of(value)
        if key == "score_file":
            self._score_files.add((text or option.default,) if line.shorter is None else (text, line.shorter))
        elif option.is_free_text and line.shorter is not None:
            self._note(_UNCLEAR, line)
        if self.texts.get(key) not in (None, "", text):
            self._note(_REPEATED, line)
        self.texts[key] = text

    def _pass_over(self, line: Line) -> None:
        self._note(line.fault or _NO_SETTING, line)
        key = _letters_of(line.key)
        if line.fault or not key:
            self.is_whole = False
        else:
            path = f"{line.section}/{line.key}".replace("\\", "/").split("/")
            self.texts["/".join(filter(None, path))] = line.value
        # A misspelt "score_file" still has one of its words, or nearly its letters.
        is_alike = "score" in key or "file" in key or len(set(key) ^ set("scorefile")) <= 2
        self._may_hide_score_file |= is_alike or not key

    def _note(self, cause: Message, line: Line) -> None:
        self._faults[cause.text, _letters_of(line.key) or line.text] = cause, line.text


def _letters_of(key: str) -> str:
    return "".join(filter(str.isalnum, key)).lower()


def _quote(fault: Message, lines: Sequence[str]) -> Message:
    shown = ["".join(filter(str.isprintable, line[:_LONGEST_QUOTE])) for line in lines[:_MOST_LINES_QUOTED]]
    return fault.format(**fault.values, lines=", ".join([*shown, "…"][: len(lines)]))


def unclear_line(line: str) -> Message:
    """The message that a line may end in a comment, and that the file is therefore not written to."""
    return sentences(_quote(_UNCLEAR, [line]), _LEFT_ALONE)


def write_values(store: QSettings, values: Mapping[str, str]) -> bool:
    """Make the file hold just these, and say whether it does. What another copy changes meanwhile stays."""
    if set(store.allKeys()) - values.keys():  # It has been typed in.
        store.clear()
    for key, value in values.items():
        # A last space has QSettings put the value in quotes, where no "#" can be taken for a comment.
        text = f"{value} " if re.search(_PERHAPS_A_COMMENT, value) else value
        if store.value(key) != text:
            store.setValue(key, text)
    store.sync()
    # A QSettings keeps its first error, which may be a line that it could not read. A new one tries again.
    return QSettings(store.fileName(), store.format()).status() != QSettings.Status.AccessError

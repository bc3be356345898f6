"""Opens and writes the replays and boards that the player names, and picks the format of each."""

from __future__ import annotations

import stat
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, never, stop_if
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.disk import NOT_A_NAME, NOT_REGULAR, cause_of, write_chosen_file
from minehunter_qt.storage.formats import avf, evf, json_board, mbf, mhreplay, rmv, text_board
from minehunter_qt.storage.formats import record as record_format
from minehunter_qt.storage.formats.opened import Opened, board, check_length
from minehunter_qt.storage.formats.source import MOST_BYTES, Source

_Reader = Callable[[Source], Opened]


class _Format(NamedTuple):
    extensions: tuple[str, ...]
    holds_moves: bool
    read: _Reader
    has_signature: Callable[[Source], bool] | None = None


# Signatures are tried in this order, so AVF's, which is the least sure, comes last.
_FORMATS = (
    _Format((record_format.EXTENSION,), True, mhreplay.read, mhreplay.has_signature),
    _Format((".rmv",), True, rmv.read, rmv.has_signature),
    _Format((".avf",), True, avf.read, avf.has_signature),
    _Format((".evf",), True, evf.read),
    _Format((".mbf", ".abf"), False, mbf.read),
)
REPLAY_EXTENSIONS = tuple(name for each in _FORMATS if each.holds_moves for name in each.extensions)
BOARD_EXTENSIONS = (*(name for each in _FORMATS if not each.holds_moves for name in each.extensions), ".txt")

_NOT_READ_YET = {
    ".mvf": "Minesweeper Clone",
    ".mvr": "Minesweeper X",
    ".umf": "Viennasweeper",
    ".fsvf": "FreeSweeper",
    ".evfs": "Metasweeper",
    ".rawvf": "RAWVF",
}

_EMPTY = Message("Files", "It is empty.")
_TOO_LARGE = Message("Files", "It is over the limit of {size} MB.").format(size=MOST_BYTES // 2**20)
_UNKNOWN = Message(
    "Files",
    "It is not a replay (.mhreplay, .avf, .evf, .rmv) or a board (.mbf, .abf, hex, or rows of * and .).",
)


def read_file(path: Path, cancelled: Cancelled = never) -> Opened:
    """Raises ExplainedError, which names the file, or CancelledError."""
    try:
        return _read(Source(_bytes_of(path), cancelled), path.suffix.lower())
    except ExplainedError as error:
        failure = Message("Files", "“{file}” cannot be opened. {cause}")
        raise type(error)(failure.format(file=path.name or path, cause=error.message)) from error


def read_text(text: str, cancelled: Cancelled = never) -> Opened:
    """A pasted board: the bytes of an .mbf file in hex, or rows of * and dots. Raises ExplainedError."""
    try:
        if len(text) > MOST_BYTES:
            raise ExplainedError(_TOO_LARGE)
        if opened := _typed_board(text.removeprefix("\ufeff"), cancelled):
            return opened
        raise ExplainedError(Message("Files", "A board is rows of * and . or an .mbf file’s bytes in hex."))
    except ExplainedError as error:
        failure = Message("Files", "The pasted text cannot be opened. {cause}")
        raise ExplainedError(failure.format(cause=error.message)) from error


def write_replay(path: Path, record: Record) -> None:
    """Raises ExplainedError."""
    _write(path, record_format.encode(record))


def write_board(path: Path, layout: Layout) -> None:
    """Raises ExplainedError."""
    _write(path, mbf.encode(layout))


def _write(path: Path, data: bytes) -> None:
    """Whatever we write, we can read: a game can be played past the limits of a file."""
    try:
        _read(Source(data), path.suffix.lower())
    except ExplainedError as error:
        failure = Message("Files", "“{file}” was not written, since it could not be opened again. {cause}")
        raise ExplainedError(failure.format(file=path.name, cause=error.message)) from error
    write_chosen_file(path, data)


def _bytes_of(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise ExplainedError(Message("Files", "It is a folder."))
        if not stat.S_ISREG(mode):  # Opening a pipe would wait for ever.
            raise ExplainedError(NOT_REGULAR)
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ExplainedError(cause_of(error)) from error
    except ValueError as error:
        raise ExplainedError(NOT_A_NAME) from error


def _read(source: Source, extension: str) -> Opened:
    source.check()
    if len(source.data) > MOST_BYTES:
        raise ExplainedError(_TOO_LARGE)
    text = source.text()
    if not source.data or (text is not None and not text.strip()):
        raise ExplainedError(_EMPTY)
    for each in _FORMATS:
        if each.has_signature and each.has_signature(source):
            return each.read(source)
    if extension in _NOT_READ_YET:
        unread = Message("Files", "It is a {program} replay ({extension}), a format that is not read yet.")
        raise ExplainedError(unread.format(program=_NOT_READ_YET[extension], extension=extension))
    if (
        text is not None
        and extension not in REPLAY_EXTENSIONS
        and (opened := _typed_board(text, source.cancelled))
    ):
        return opened
    return _read_unsigned(
        source, next((each.read for each in _FORMATS if extension in each.extensions), None)
    )


def _read_unsigned(source: Source, expected: _Reader | None) -> Opened:
    """EVF and MBF have no signature, but are too strict to pass for anything else, whatever their name."""
    failure = ExplainedError(_UNKNOWN)
    for read in dict.fromkeys([expected or evf.read, evf.read, mbf.read]):
        try:
            return read(source)
        except ExplainedError as error:
            if read is expected:
                failure = error
    raise failure


def _typed_board(text: str, cancelled: Cancelled) -> Opened | None:
    """None if the text does not even look like a board."""
    if mbf.looks_like_hex(text):
        check_length(text)
        return board(mbf.layout_from_hex(text))
    text = "\n".join(text.replace("\N{NO-BREAK SPACE}", " ").splitlines())
    if json_board.looks_like_json(text):
        read = json_board.boards_in
    elif text_board.looks_like_rows(text):
        read = text_board.boards_in
    else:
        return None
    boards = []
    for each in read(text):
        stop_if(cancelled)
        boards.append(each)
    return replace(boards[0], others=tuple(boards[1:]))

"""Opens and writes the replays and boards that the player names, and picks the format of each."""

from __future__ import annotations

import mimetypes
import stat
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from minehunter_qt.engine.cancelling import Cancelled, never
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.disk import (
    IS_A_FOLDER,
    NOT_A_NAME,
    cause_of,
    check_regular,
    failing_as,
    write_chosen_file,
)
from minehunter_qt.storage.formats import avf, evf, mbf, mhreplay, mvf, position_text, rawvf, rmv
from minehunter_qt.storage.formats import record as record_format
from minehunter_qt.storage.formats.export import Export, export
from minehunter_qt.storage.formats.mouse import Recording, replay
from minehunter_qt.storage.formats.opened import Opened
from minehunter_qt.storage.formats.reader import Claim, Reader
from minehunter_qt.storage.formats.source import EMPTY, MOST_BYTES, Source, check_byte_count
from minehunter_qt.storage.formats.typed import typed_board

# Another program's replay is a Recording, which has yet to be played.
_FormatReader = Callable[[Source], Opened | Recording]
# It returns the bytes, and tells what they leave out.
_Writer = Callable[[Record], tuple[bytes, Sequence[Message]]]


class _Format(NamedTuple):
    extensions: tuple[str, ...]
    holds_moves: bool
    read: _FormatReader
    has_signature: Callable[[Source], bool] | None = None
    write: _Writer | None = None


def _as_events(encode: Callable[[Export], bytes]) -> _Writer:
    return lambda record: (encode(exported := export(record)), exported.losses)


def _as_board(record: Record) -> tuple[bytes, Sequence[Message]]:
    assert record.layout is not None
    return mbf.encode(record.layout), ()


# Signatures are tried in this order, so the least sure come last.
_FORMATS = (
    _Format(
        (record_format.EXTENSION,),
        True,
        mhreplay.read,
        mhreplay.has_signature,
        lambda record: (record_format.encode(record), ()),
    ),
    _Format((".rmv",), True, rmv.read, rmv.has_signature),
    _Format((".mvf",), True, mvf.read, mvf.has_signature),
    _Format((".avf",), True, avf.read, avf.has_signature),
    _Format((".evf",), True, evf.read, write=_as_events(evf.encode)),
    _Format((".rawvf",), True, rawvf.read, rawvf.has_signature, _as_events(rawvf.encode)),
    _Format((".mbf", ".abf"), False, mbf.read, write=_as_board),
)
_BY_EXTENSION = {name: each for each in _FORMATS for name in each.extensions}
REPLAY_EXTENSIONS = tuple(name for name, each in _BY_EXTENSION.items() if each.holds_moves)
BOARD_EXTENSIONS = (*(name for name in _BY_EXTENSION if name not in REPLAY_EXTENSIONS), ".board", ".txt")
WRITTEN_EXTENSIONS = tuple(name for name, each in _BY_EXTENSION.items() if each.write)
UNREAD_REPLAYS = {
    ".mvr": "Minesweeper X",
    ".umf": "Viennasweeper",
    ".fsvf": "FreeSweeper",
    ".evfs": "Metasweeper",
}

_NOT_OPENED = Message("Files", "“{file}” cannot be opened. {cause}")
_NOT_PASTED = Message("Files", "The pasted text cannot be opened. {cause}")
_UNKNOWN = Message(
    "Files",
    "It is not a replay ({replays}) or a board (.mbf, .abf, .board, hex, a link, or rows of * and .).",
).format(replays=", ".join(REPLAY_EXTENSIONS))
_NOT_A_BOARD = Message(
    "Files",
    "A position is rows of dots, F and numbers. A board is a challenge's line, rows of * with dots or "
    "numbers, .board text, a PTTACG link, or an .mbf file in hex.",
)
_NOT_WRITABLE = Message("Files", "The formats that can be written are {formats}.").format(
    formats=", ".join(WRITTEN_EXTENSIONS)
)
_NO_MOVES = Message("Files", "A board has no moves, so it can be written only as .mbf.")
_NOT_READ_BACK = Message("Files", "It could not have been opened again. {cause}")


def read_file(path: Path, cancelled: Cancelled = never, languages: Sequence[str] = ()) -> Opened:
    """Open a replay or a board. Raises ExplainedError, which names the file, or CancelledError."""
    with failing_as(_NOT_OPENED, path):
        return read_contents(path, cancelled, languages)


def check_file(path: Path) -> None:
    """Raise ExplainedError if the window could not open it. A picture needs Qt, so is left to the window."""
    with failing_as(_NOT_OPENED, path):
        source = _source_of(path, never, ())
        if position_text.looks_like_one(source):
            position_text.read(source)
        elif not (mimetypes.guess_type(path)[0] or "").startswith("image/"):
            _read(source, source.extension)


def read_given(
    what: Path | str,
    readers: Sequence[Reader] = (),
    cancelled: Cancelled = never,
    languages: Sequence[str] = (),
) -> Claim | Opened:
    """Open a file or a pasted text, unless a reader claims it first. Raises ExplainedError."""
    path = what if isinstance(what, Path) else None
    extension = path.suffix.lower() if path else ""
    for reader in readers:
        if isinstance(reader.read, str) and extension in reader.extensions:
            return Claim(reader.read, path)
    limit = max([MOST_BYTES, *(each.most_bytes for each in readers if extension in each.extensions)])
    with failing_as(_NOT_OPENED if path else _NOT_PASTED, path):
        source = _source_of(path, cancelled, languages, limit) if path else _pasted(str(what), cancelled)
        check_byte_count(len(source.data), limit)
        if claim := next(filter(None, (each.read(source) for each in readers if callable(each.read))), None):
            return claim
        return _read(source, extension) if path else _read_pasted(str(what), source)


def read_contents(path: Path, cancelled: Cancelled, languages: Sequence[str]) -> Opened:
    """As `read_file`, but its error gives the cause alone."""
    source = _source_of(path, cancelled, languages)
    return _read(source, source.extension)


def player_of(path: Path, cancelled: Cancelled, languages: Sequence[str]) -> str | None:
    """A replay's player, or None for a board. It plays no events, so is quick, but may miss damage."""
    source = _source_of(path, cancelled, languages)
    if source.extension == ".txt" and not rawvf.has_signature(source):
        return None
    found = _parse(source, source.extension)
    return found.player if isinstance(found, Recording) or found.is_replay else None


def write_file(path: Path, record: Record, otherwise: str = "") -> Sequence[Message]:
    """Write a record in the format of the path's extension or, if that names none, of `otherwise`.

    Returns what the format had to leave out. Raises ExplainedError.
    """
    extension = path.suffix.lower()
    if extension not in (*REPLAY_EXTENSIONS, *BOARD_EXTENSIONS, *UNREAD_REPLAYS):
        extension = otherwise
    with failing_as(Message("Files", "“{file}” was not written. {cause}"), path):
        if not ((kind := _BY_EXTENSION.get(extension)) and kind.write):
            raise ExplainedError(_NOT_WRITABLE)
        if kind.holds_moves and not record.moves:
            raise ExplainedError(_NO_MOVES)
        data, losses = kind.write(record)
        with failing_as(_NOT_READ_BACK):  # A game can be played past the limits of a file.
            _read(Source(data), extension)
    write_chosen_file(path, data)
    return losses


def _pasted(text: str, cancelled: Cancelled) -> Source:
    check_byte_count(len(text))
    return Source(text.encode(errors="replace"), cancelled)


def _read_pasted(text: str, source: Source) -> Opened:
    """A board, or RAWVF."""
    if rawvf.has_signature(source):
        return _read(source, "")
    if opened := typed_board(text.removeprefix("\ufeff"), source.cancelled):
        return opened
    raise ExplainedError(_NOT_A_BOARD)


def _source_of(path: Path, cancelled: Cancelled, languages: Sequence[str], limit: int = MOST_BYTES) -> Source:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise ExplainedError(IS_A_FOLDER)
        check_regular(path)
        with path.open("rb") as file:
            return Source(file.read(limit + 1), cancelled, status.st_mtime, languages, path.suffix.lower())
    except OSError as error:
        raise ExplainedError(cause_of(error)) from error
    except ValueError as error:
        raise ExplainedError(NOT_A_NAME) from error


def _read(source: Source, extension: str) -> Opened:
    found = _parse(source, extension)
    return replay(found, source) if isinstance(found, Recording) else found


def _parse(source: Source, extension: str) -> Opened | Recording:
    source.check()
    check_byte_count(len(source.data))
    text = source.text
    if not source.data or (text is not None and not text.strip()):
        raise ExplainedError(EMPTY)
    for each in _FORMATS:
        if each.has_signature and each.has_signature(source):
            return each.read(source)
    if extension in UNREAD_REPLAYS:
        unread = Message("Files", "It is a {program} replay ({extension}), a format that is not read yet.")
        raise ExplainedError(unread.format(program=UNREAD_REPLAYS[extension], extension=extension))
    if (
        text is not None
        and extension not in REPLAY_EXTENSIONS
        and (opened := typed_board(text, source.cancelled))
    ):
        return opened
    return _parse_unsigned(source, _BY_EXTENSION[extension].read if extension in _BY_EXTENSION else None)


def _parse_unsigned(source: Source, expected: _FormatReader | None) -> Opened | Recording:
    """Try EVF, MBF and early MVF, which have no signature but are too strict to pass for anything else."""
    failure = ExplainedError(_UNKNOWN)
    for read in dict.fromkeys([expected or evf.read, evf.read, mbf.read, mvf.read]):
        try:
            return read(source)
        except ExplainedError as error:
            if read is expected:
                failure = error
    raise failure

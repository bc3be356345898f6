"""A backup's zip file: its manifest, its limits, and why one is refused. No name in it is used as a path."""

from __future__ import annotations

import json
import re
import stat
import struct
import zlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from datetime import date, datetime
from io import BufferedReader, FileIO
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage import endings, progress, saves
from minehunter_qt.storage.backup.work import Work
from minehunter_qt.storage.disk import cause_of, check_regular
from minehunter_qt.storage.formats import source
from minehunter_qt.storage.journal import DAMAGE, NEWER, NewerVersionError
from minehunter_qt.storage.scores import file as score_file

VERSION = 1
MANIFEST, HISTORY, SCORES = "backup.json", "history.sqlite3", "scores.txt"
PROGRESS, ENDINGS = progress.FILE_NAME, endings.FILE_NAME
SAVES, DAILIES = "saves/", "dailies/"

_ALWAYS = (HISTORY, SCORES, PROGRESS, ENDINGS)
_MB = 2**20
MOST_FILES = 50_000
MOST_HISTORY_BYTES = 2000 * _MB
MOST_OTHER_BYTES = 256 * _MB  # together, since they are read into memory
_MOST_BYTES_BY_NAME = {
    HISTORY: MOST_HISTORY_BYTES,
    MANIFEST: 2 * _MB,
    SCORES: score_file.MOST_BYTES,
    PROGRESS: progress.MOST_BYTES,
    ENDINGS: MOST_OTHER_BYTES,
    SAVES: saves.MOST_BYTES,
    DAILIES: source.MOST_BYTES,
}
_MOST_LISTING_BYTES = 16 * _MB
_FORMAT = "Mine Hunter backup"
_ZIP_SIGNATURE = b"PK\3\4"
_ENCRYPTED = 1
_LONGEST_NAME_SHOWN = 60
_ZIP_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, NotImplementedError)

_NOT_A_BACKUP = Message("Backup", "It is not a Mine Hunter backup.")
_CUT_OFF = Message("Backup", "It is cut off or damaged.")
_DAMAGED = Message("Backup", "“{name}” in it is missing or damaged.")
_OUTSIDE = Message("Backup", "“{name}” in it could lead outside the data folder.")
_TWICE = Message("Backup", "It holds “{name}” twice.")
_UNREAD_ZIP = Message("Backup", "It was zipped with a password, or by a method other than Deflate.")
_TOO_LARGE = Message("Backup", "It unpacks to more than the limit of {limit} MB.")
_TOO_MANY = Message("Backup", "It is over the limit of {limit} files.").format(limit=MOST_FILES)


class Manifest(NamedTuple):
    """What a backup says of itself. `dailies_begun` are days whose beginning the progress lacks."""

    made: datetime
    files: list[str]
    settings_version: int
    settings: Mapping[str, str]
    dailies_begun: list[date]

    def encode(self) -> bytes:
        fields = {"format": _FORMAT, "version": VERSION, **self._asdict()}
        return json.dumps(fields, indent=1, default=lambda when: when.isoformat()).encode()


def damaged(name: str) -> ExplainedError:
    return _naming(_DAMAGED, name)


def too_large(most_bytes: int) -> ExplainedError:
    return ExplainedError(_TOO_LARGE.format(limit=most_bytes // _MB))


def write_archive(
    target: BinaryIO, manifest: Manifest, files: Mapping[str, bytes], history: Path, work: Work
) -> None:
    """Raises OSError, CancelledError, or ExplainedError for a backup that would be refused."""
    files = {MANIFEST: manifest.encode(), **files}
    sizes = {name: len(data) for name, data in files.items()} | {HISTORY: history.stat().st_size}
    _check_sizes(sizes)
    work.count(sum(sizes.values()))
    # Most of a history is compressed already, so trying harder would only take longer.
    with ZipFile(target, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
            work.advance(len(data))
        with history.open("rb") as file, archive.open(HISTORY, "w") as packed:
            while chunk := file.read(_MB):
                work.advance(packed.write(chunk))


class Archive(ExitStack):
    """An open backup, whose names, sizes and manifest are sound. All of it raises only ExplainedError."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        with ExitStack() as stack:
            self._zip = _open_zip(path, stack)
            self._members = _members_of(self._zip)
            _check_sizes({MANIFEST: self.size_of(MANIFEST)})
            self.manifest = _decode_manifest(self.read(MANIFEST))
            _check_sizes({name: self.size_of(name) for name in [*self.manifest.files, *_ALWAYS]})
            self.push(stack.pop_all())

    def size_of(self, name: str) -> int:
        if name not in self._members:
            raise damaged(name)
        return self._members[name].file_size

    def read(self, name: str) -> bytes:
        return b"".join(self.chunks(name))

    def chunks(self, name: str) -> Iterator[bytes]:
        """zipfile stops at the size that was claimed. If there is more, the checksum is then wrong."""
        member = self._members[name]
        if member.flag_bits & _ENCRYPTED or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ExplainedError(_UNREAD_ZIP)  # The other methods cannot be unpacked a little at a time.
        with _reading(damaged(name)):
            if member.header_offset < 0:
                raise BadZipFile
            with self._zip.open(member) as file:
                while chunk := file.read(_MB):
                    yield chunk


class _ZipSource(BufferedReader):
    """zipfile takes the list of files in one read, and works through it before it can be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _MOST_LISTING_BYTES:
            raise ExplainedError(_TOO_MANY)
        return super().read(size)


def _open_zip(path: Path, stack: ExitStack) -> ZipFile:
    with _reading(ExplainedError(_CUT_OFF)):
        check_regular(path)
        file = stack.enter_context(_ZipSource(FileIO(path)))
        if not _ZIP_SIGNATURE.startswith(file.read(len(_ZIP_SIGNATURE))):
            raise ExplainedError(_NOT_A_BACKUP)
        return stack.enter_context(ZipFile(file))


@contextmanager
def _reading(damage: ExplainedError) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ExplainedError(cause_of(error)) from error
    except _ZIP_DAMAGE as error:
        raise damage from error


def _members_of(archive: ZipFile) -> dict[str, ZipInfo]:
    """The files by their names from the manifest's folder, which zipping again may have put deeper."""
    if len(archive.infolist()) > MOST_FILES:
        raise ExplainedError(_TOO_MANY)
    members: dict[PurePosixPath, ZipInfo] = {}
    for member in archive.infolist():
        name = member.orig_filename
        path = PurePosixPath(name)
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        if is_link or ".." in path.parts or re.search(r"^/|^[A-Za-z]:|[\\\0]", name):
            raise _naming(_OUTSIDE, name)
        if members.setdefault(path, member) is not member:
            raise _naming(_TWICE, name)
    tops = [path.parent for path in members if path.name == MANIFEST]
    if len(tops) != 1:
        raise _naming(_TWICE, MANIFEST) if tops else ExplainedError(_NOT_A_BACKUP)
    return {
        str(path.relative_to(tops[0])): each for path, each in members.items() if path.is_relative_to(tops[0])
    }


def _check_sizes(sizes: Mapping[str, int]) -> None:
    if len(sizes) > MOST_FILES:
        raise ExplainedError(_TOO_MANY)
    for name, size in sizes.items():
        folder, slash, _ = name.partition("/")
        if (most_bytes := _MOST_BYTES_BY_NAME.get(folder + slash)) is None:
            raise NewerVersionError(NEWER)
        if size > most_bytes:
            raise too_large(most_bytes)
    if sum(sizes.values()) - sizes.get(HISTORY, 0) > MOST_OTHER_BYTES:
        raise too_large(MOST_OTHER_BYTES)


def _decode_manifest(data: bytes) -> Manifest:
    try:
        return _manifest(json.loads(data))
    except (*DAMAGE, OverflowError) as error:
        raise damaged(MANIFEST) from error


def _manifest(fields: Any) -> Manifest:
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise ExplainedError(_NOT_A_BACKUP)
    if fields["version"] > VERSION:
        raise NewerVersionError(NEWER)
    made, files, settings = datetime.fromisoformat(fields["made"]), fields["files"], dict(fields["settings"])
    # Any other text could not be written to the settings and read back.
    are_texts = all(re.fullmatch(r"[^\0-\x1f\ud800-\udfff]{0,200}", text) for text in settings.values())
    if not (are_texts and made.tzinfo and made.year in range(1970, 3000) and isinstance(files, list)):
        raise ValueError
    days = [date.fromisoformat(day) for day in fields["dailies_begun"][:MOST_FILES]]
    return Manifest(
        made, list(dict.fromkeys(map(str, files))), int(fields["settings_version"]), settings, days
    )


def _naming(cause: Message, name: str) -> ExplainedError:
    return ExplainedError(cause.format(name="".join(filter(str.isprintable, name[:_LONGEST_NAME_SHOWN]))))

"""A backup that cannot be used is refused by its cause, and nothing is changed."""

import json
import sqlite3
import stat
import warnings
import zlib
from contextlib import closing
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.backup import archive
from tests.machines import BACKUP, game

HISTORY = archive.HISTORY
with ZipFile(BACKUP) as sample:
    FILES = {name: sample.read(name) for name in sample.namelist()}


@pytest.fixture
def zipped(tmp_path):
    def write(files, method=ZIP_DEFLATED, claims=None):
        with ZipFile(path := tmp_path / "other.zip", "w", method) as file, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of a name that comes twice
            for name, data in files.items() if isinstance(files, dict) else files:
                file.writestr(name, data)
            for name, size in (claims or {}).items():
                file.getinfo(name).file_size = size
        return path

    return write


@pytest.fixture
def cause(a):
    a.finish(game("here"))
    before = a.files()

    def refuse(path):
        with pytest.raises(ExplainedError) as refusal:
            a.restore(path)
        assert a.files() == before
        return str(refusal.value.message)

    return refuse


def edited(name, old, new):
    assert old in FILES[name]
    return FILES | {name: FILES[name].replace(old, new)}


def with_history(statement, *values):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.deserialize(FILES[HISTORY])
        database.execute(statement, values) if values else database.executescript(statement)
        return FILES | {HISTORY: database.serialize()}


def test_one_that_was_zipped_again_or_saved_by_an_editor_reads_like_a_clean_one(a, b, zipped):
    texts = {name: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n") for name, data in FILES.items()}
    files = {f"My backup/{name}": data for name, data in (texts | {HISTORY: FILES[HISTORY]}).items()}
    extras = ("My backup/", "My backup/saves/.DS_Store", "__MACOSX/My backup/._backup.json")
    assert a.restore(zipped(files | dict.fromkeys(extras, b""))) == b.restore(BACKUP)
    assert a.state() == b.state()


def test_what_is_no_backup(cause, zipped, tmp_path):
    assert cause(zipped({"notes.txt": b""})) == "It is not a Mine Hunter backup."
    assert cause(zipped({"backup.json": b"[]"})) == "It is not a Mine Hunter backup."
    assert cause(BACKUP.with_name("game-v2.mhreplay")) == "It is not a Mine Hunter backup."
    assert cause(tmp_path) == "It is not a regular file."
    assert cause(tmp_path / "missing") == "There is no such file or folder."
    assert "a method other than Deflate" in cause(zipped(FILES, ZIP_BZIP2))


def test_one_that_is_cut_off_or_has_a_wrong_byte(cause, tmp_path):
    data, path, random = BACKUP.read_bytes(), tmp_path / "bad", Random(1)
    for size in (0, 3, len(data) // 2, len(data) - 1):
        path.write_bytes(data[:size])
        assert cause(path) == "It is cut off or damaged."
    with ZipFile(BACKUP) as file:
        for member in file.infolist():
            place = (
                member.header_offset + 30 + len(member.filename) + random.randrange(member.compress_size - 1)
            )
            path.write_bytes(data[:place] + bytes([data[place] ^ 0xFF]) + data[place + 1 :])
            assert cause(path) == f"“{member.filename}” in it is missing or damaged."


def test_one_with_a_part_that_is_missing_or_damaged(cause, zipped):
    for name in FILES.keys() - {"backup.json"}:
        assert f"“{name}” in it" in cause(zipped({each: FILES[each] for each in FILES if each != name}))
    for name in FILES.keys() - {archive.ENDINGS}:
        assert f"“{name}” in it" in cause(zipped(FILES | {name: FILES[name][:50] + b"?\n"}))
    history = FILES[HISTORY]
    cells = history.index(b"\x0d\0\0\0\x07", 4096) + 8  # where the page of the seven games lists its rows
    swapped = (
        history[:cells] + history[cells + 2 : cells + 4] + history[cells : cells + 2] + history[cells + 4 :]
    )
    assert f"“{HISTORY}” in it" in cause(zipped(FILES | {HISTORY: swapped}))
    endless = "DROP TABLE records; CREATE VIEW records AS WITH RECURSIVE r(data) AS (SELECT 1 UNION ALL "
    for script in ("ALTER TABLE games DROP COLUMN clicks", endless + "SELECT 1 FROM r) SELECT * FROM r"):
        assert f"“{HISTORY}” in it" in cause(zipped(with_history(script)))


def test_a_newer_version_of_it_or_of_any_store_in_it(cause, zipped):
    newer = [
        edited("backup.json", b'"version": 1', b'"version": 2'),
        edited("backup.json", b'"settings_version": 1', b'"settings_version": 2'),
        edited("backup.json", b"endings-v1", b"endings-v2") | {"endings-v2.jsonl": b""},
        *(edited(name, b"version 1", b"version 2") for name in (archive.SCORES, archive.PROGRESS)),
        *(edited(name, b"version 2", b"version 4") for name in FILES if "/" in name),
        with_history("PRAGMA user_version = 99"),
        with_history("UPDATE records SET data = ?", zlib.compress(b"Mine Hunter game, version 4\n")),
    ]
    assert {cause(zipped(files)) for files in newer} == {"It is from a newer version of Mine Hunter."}


def test_a_name_that_could_lead_outside_or_comes_twice(cause, zipped):
    link, backslash = ZipInfo("saves/link"), ZipInfo()
    link.external_attr, backslash.filename = (stat.S_IFLNK | 0o777) << 16, "saves\\x"
    for name in ("../x", "saves/../../x", "/x", "C:x", "C:/x", backslash, link):
        assert "could lead outside the data folder" in cause(zipped([*FILES.items(), (name, b"")]))
    for name in ("scores.txt", "./scores.txt", "copy/backup.json"):
        assert "twice" in cause(zipped([*FILES.items(), (name, b"")]))


def test_one_past_a_limit_whatever_its_headers_claim(cause, zipped, monkeypatch):
    assert "limit of 2000 MB" in cause(zipped(FILES, claims={HISTORY: 2**31}))
    assert "limit of 256 MB" in cause(zipped(FILES, claims={archive.PROGRESS: 2**27, archive.ENDINGS: 2**27}))
    huge = FILES | {archive.SCORES: FILES[archive.SCORES].ljust(2**24 + 1)}
    assert "limit of 16 MB" in cause(zipped(huge))
    assert "damaged" in cause(zipped(huge, claims={archive.SCORES: len(FILES[archive.SCORES])}))
    monkeypatch.setattr("minehunter_qt.storage.saves.MOST_BYTES", 2**20)
    bomb = with_history("UPDATE records SET data = ?", zlib.compress(bytes(2**21)))
    assert "limit of 1 MB" in cause(zipped(bomb))
    monkeypatch.setattr(archive, "MOST_FILES", len(FILES) - 1)
    assert "files" in cause(BACKUP)


def test_a_history_runs_none_of_its_own_sql_and_its_odd_cells_become_plain_ones(a, zipped):
    script = """
        UPDATE games SET time_ms = 'soon', player = x'ff', fingerprint = NULL;
        CREATE TRIGGER "a ""trap" AFTER UPDATE ON games BEGIN DELETE FROM games; END;
    """
    assert a.restore(zipped(with_history(script))).games == 5
    assert set(a.history.file.rows("SELECT typeof(time_ms), typeof(player) FROM games")) == {
        ("integer", "text")
    }


def test_a_setting_that_the_settings_file_could_not_hold(cause, zipped):
    manifest = json.loads(FILES["backup.json"]) | {"settings": {"player_name": "a\nscore_file=b"}}
    assert "damaged" in cause(zipped(FILES | {"backup.json": json.dumps(manifest)}))

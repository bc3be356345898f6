import errno
import re
from codecs import BOM_UTF8
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path
from unittest import mock

import pytest

from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.progress import (
    DailyBegun,
    DailyEnded,
    Declined,
    DrillDone,
    MistakeSolved,
    Progress,
    PuzzleSolved,
)
from minehunter_qt.storage import journal
from minehunter_qt.storage import progress as storage
from minehunter_qt.storage.locking import lock_file
from minehunter_qt.storage.progress import ProgressFile

FIRST_LINE = b"Mine Hunter progress, version 1"
SAMPLE = (Path(__file__).parents[1] / "samples" / "progress-v1.jsonl").read_bytes()
BODY = SAMPLE.removeprefix(FIRST_LINE + b"\n")
WON, LOST = "9d4a8f281bbd56faf075941937574046", "17e08c3a2d540c8ceb1b4600c6950fd6"
EVENTS = [
    PuzzleSolved("1-2", True),
    PuzzleSolved("1-2", False),
    MistakeSolved("5c1f0e7ab39d4c62a8e07b1d94f3c520:17"),
    DailyBegun(date(2026, 3, 1), WON),
    DailyEnded(date(2026, 3, 1), WON, 65250, True),
    DailyEnded(date(2026, 3, 2), LOST, None, False),
]
ANOTHER = MistakeSolved("é\n" * 50)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "data").mkdir()
    return ProgressFile(tmp_path / "data")


def read(file, events):
    """Check that it holds just these events, and return its problem as text."""
    progress, problem = file.read()
    assert vars(progress) == vars(Progress(events))
    return problem and str(problem)


def without_ids(file):
    """Puzzles and drills have random ids, which the samples were written without."""
    return re.sub(rb', "id": "[0-9a-f]{12}"', b"", file.path.read_bytes())


def test_version_1_is_written_as_its_sample(tmp_path):
    file = ProgressFile(tmp_path / "new" / "folder")
    file.append(EVENTS[:2])
    file.append(EVENTS[2:])
    assert without_ids(file) == SAMPLE
    assert read(file, EVENTS) is None


def test_a_missing_or_empty_file_is_a_fresh_start_and_creates_nothing(file):
    file.append([])
    assert (read(file, []), list(file.path.parent.iterdir())) == (None, [])
    file.path.touch()
    assert (read(file, []), list(file.path.parent.iterdir())) == (None, [file.path])


@pytest.mark.parametrize(
    "data",
    [
        BOM_UTF8 + SAMPLE.replace(b"\n", b"\r\n"),
        b"\n" + SAMPLE.replace(b"\n", b" \n\n"),
        SAMPLE.rstrip(),
        SAMPLE.replace(b"}", b', "new": [1]}') + b'{"kind": "medal"}\n',
        SAMPLE + FIRST_LINE + b"\n",
    ],
    ids=["notepad", "blank lines", "no last line break", "unknown kinds and keys", "joined"],
)
def test_harmless_changes_read_as_clean_and_can_be_added_to(file, data):
    file.path.write_bytes(data)
    assert read(file, EVENTS) is None
    file.append([ANOTHER])
    assert read(file, [*EVENTS, ANOTHER]) is None
    assert file.path.read_bytes().startswith(data)


def test_a_kill_at_any_byte_costs_only_the_line_that_it_tore(file):
    for length in range(SAMPLE.index(b'{"kind": "mistake"')):
        file.path.write_bytes(SAMPLE[:length])
        whole = EVENTS[: SAMPLE[:length].count(b"}")]
        assert read(file, whole) is None
        file.append([ANOTHER])
        assert read(file, [*whole, ANOTHER]) is None


@pytest.mark.parametrize(
    "line",
    [
        b"\xff\0\xfe",
        b'{"kind": "puzzle", "tech',
        b"[1]",
        b"null",
        pytest.param(b"[" * 100_000, id="deep"),
        b'{"kind": 3}',
        b'{"kind": "puzzle", "technique": "1-2"}',
        b'{"kind": "puzzle", "technique": "1-2", "unaided": 1}',
        b'{"kind": "mistake", "key": "%s"}' % (b"k" * 101),
        b'{"kind": "daily-begun", "day": "2026-02-30", "game": "a"}',
        b'{"kind": "daily-ended", "day": "2026-02-03", "game": "a", "time_ms": -1, "assisted": false}',
        b'{"kind": "daily-ended", "day": "2026-02-03", "game": "a", "time_ms": true, "assisted": false}',
    ],
)
def test_a_damaged_file_is_set_aside_whole_and_its_good_lines_are_kept(file, line):
    unknown = b'{"kind": "medal"}\n'
    file.path.write_bytes(data := b"\n".join([FIRST_LINE, line, BODY + unknown]))
    assert "progress-damaged-1.jsonl" in read(file, EVENTS)
    assert file.path.with_name("progress-damaged-1.jsonl").read_bytes() == data
    assert (file.path.read_bytes(), read(file, EVENTS)) == (SAMPLE + unknown, None)


def test_other_damage_is_set_aside_under_the_next_name_with_what_was_added_since(file):
    damaged = [BODY, b"Shopping\n" + BODY, SAMPLE + b"eggs"]
    for number, data in enumerate(damaged, 1):
        file.path.write_bytes(data)
        file.append([ANOTHER])
        assert f"progress-damaged-{number}.jsonl" in read(file, [*EVENTS, ANOTHER])
        assert file.path.with_name(f"progress-damaged-{number}.jsonl").read_bytes().startswith(data)
        assert read(file, [*EVENTS, ANOTHER]) is None


def test_a_long_file_keeps_its_newest_lines(file):
    file.path.write_bytes(SAMPLE + b'{"kind": "medal", "for": "%s"}\n' % (b"x" * 2**20) * 17)
    file.append([ANOTHER])
    assert read(file, [*EVENTS, ANOTHER]) is None


def test_a_file_past_the_limit_is_refused_but_not_cut(file, monkeypatch):
    monkeypatch.setattr(storage, "MOST_BYTES", len(SAMPLE) - 1)
    file.path.write_bytes(SAMPLE)
    assert "over the limit" in read(file, [])
    file.append(EVENTS)
    assert without_ids(file) == SAMPLE + BODY


def test_lines_that_only_partly_fit_are_taken_back(file):
    resource = pytest.importorskip("resource")
    file.path.write_bytes(SAMPLE)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(SAMPLE) + len(BODY) // 2, limits[1]))
    try:
        with pytest.raises(ExplainedError):
            file.append(EVENTS)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert file.path.read_bytes() == SAMPLE


def test_a_full_disk_leaves_a_damaged_file_in_place_and_in_use(file):
    file.path.write_bytes(SAMPLE + b"eggs\n")
    with mock.patch.object(journal, "write_atomically", side_effect=OSError(errno.ENOSPC, "")):
        assert read(file, EVENTS).endswith("cannot be mended. The disk is full.")
    assert file.path.read_bytes() == SAMPLE + b"eggs\n"


def test_a_newer_file_is_left_alone(file):
    file.path.write_bytes(data := BOM_UTF8 + SAMPLE.replace(b"version 1", b"version 2") + b'{"torn')
    assert "newer version" in read(file, [])
    with pytest.raises(ExplainedError, match="newer version"):
        file.append(EVENTS)
    assert file.path.read_bytes() == data


def test_a_file_that_cannot_be_read_is_left_alone(file):
    file.path.write_bytes(SAMPLE)
    with mock.patch.object(Path, "open", side_effect=OSError(errno.EIO, "Input/output error")):
        assert read(file, []).endswith("Input/output error.")
        with pytest.raises(ExplainedError, match="Input/output error"):
            file.append(EVENTS)
    assert file.path.read_bytes() == SAMPLE


def test_a_folder_in_its_place_is_reported(file):
    file.path.mkdir()
    assert "not a regular file" in read(file, [])
    with pytest.raises(ExplainedError, match="not a regular file"):
        file.append(EVENTS)


def test_an_event_that_would_not_read_back_is_never_written(file):
    with pytest.raises(ValueError):
        file.append([MistakeSolved("k" * 101)])
    assert not file.path.exists()


def test_copies_that_mend_and_write_at_once_lose_nothing(file):
    def play(copy):
        for _ in range(10):
            ProgressFile(file.path.parent).append([PuzzleSolved(copy, True)])
            ProgressFile(file.path.parent).read()

    file.path.write_bytes(b"eggs\n")
    with ThreadPoolExecutor() as pool:
        list(pool.map(play, "abc"))
    assert [file.read()[0].solved(copy) for copy in "abc"] == [10, 10, 10]


def test_a_copy_that_has_stalled_with_the_lock_costs_no_progress(file, monkeypatch):
    monkeypatch.setattr(journal, "LOCK_SECONDS", 0.01)
    with lock_file(file.path.with_suffix(".lock"), 0):
        file.append(EVENTS)
    assert read(file, EVENTS) is None


def test_the_coachs_lines_are_written_as_their_sample(file):
    day = date(2027, 1, 4)
    events = [
        PuzzleSolved("guessing", True, day),
        MistakeSolved(f"{LOST}:17", day, was_missed=True),
        DrillDone("mixed", day, 12, 1),
        Declined("lesson 1-2", day),
    ]
    file.append(events)
    assert (
        without_ids(file) == (Path(__file__).parents[1] / "samples" / "progress-v1-coach.jsonl").read_bytes()
    )
    assert read(file, events) is None

"""What every journal does. Each store's own tests cover torn lines, damage and versions in its format."""

import errno
import os
from codecs import BOM_UTF8

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.journal import Format, HeldJournal, Journal, NewerVersionError, numbered_lines
from tests import disks
from tests.storage.shares import refusal

FORMAT = Format(b"Diary", 2, Message("Test", "{file} is newer."))


@pytest.fixture
def journal(tmp_path):
    return Journal(tmp_path / "diary.jsonl", FORMAT)


@pytest.mark.parametrize(
    ("data", "version"),
    [
        (b"Diary, version 2\n{}", 2),
        (BOM_UTF8 + b"\r\n Diary, version 1 \r\n", 1),
        (b"Diary, version 2.5\n", None),
        (b"Diary, version 0\n", None),
        (b"{}\nDiary, version 2\n", None),
        (b"", None),
    ],
)
def test_the_first_line_gives_the_version(data, version):
    assert FORMAT.version_in(data) == version


def test_a_newer_version_is_refused_whatever_follows_its_number():
    with pytest.raises(NewerVersionError, match="mine is newer"):
        FORMAT.version_in(b"Diary, version 3 (beta)\n", "mine")


@given(st.lists(st.sampled_from([b"a", b"\n", b"\r"])).map(b"".join))
def test_lines_are_numbered_as_an_editor_shows_them(data):
    assert list(numbered_lines(data)) == [pair for pair in enumerate(data.splitlines(), 1) if pair[1]]


def test_what_the_disk_refused_is_written_first_and_once(journal, tmp_path):
    with disks.full(tmp_path), pytest.raises(OSError):
        journal.append(b"[1]\n")
    journal.append(b"[2]\n")
    journal.append(b"[3]\n")
    assert journal.path.read_bytes() == b"Diary, version 2\n[1]\n[2]\n[3]\n"


def test_lines_that_a_share_refuses_only_at_closing_are_taken_back(journal, monkeypatch):
    journal.append(b"[1]\n")
    close = os.close

    def close_and_fail(descriptor):
        is_ours = os.path.samestat(os.fstat(descriptor), journal.path.stat())
        close(descriptor)
        if is_ours:
            raise refusal(errno.ENOSPC)

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(os, "close", close_and_fail)
        journal.append(b"[2]\n")
    journal.append(b"")
    assert journal.path.read_bytes() == b"Diary, version 2\n[1]\n[2]\n"


def test_a_journal_has_one_holder_at_a_time(journal):
    journal.append(b"[1]\n")
    held = HeldJournal.claim(journal.path)
    assert HeldJournal.claim(journal.path) is None
    held.close()
    HeldJournal.claim(journal.path).close()

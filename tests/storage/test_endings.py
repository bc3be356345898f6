import shutil
from pathlib import Path

from minehunter_qt.storage.endings import FILE_NAME, Endings
from tests import disks

SAMPLE = Path(__file__).parents[1] / "samples" / "endings-v1.jsonl"
WON, LOST = "9d4a8f281bbd56faf075941937574046", "17e08c3a2d540c8ceb1b4600c6950fd6"


def test_version_1_is_written_as_its_sample(tmp_path):
    Endings(tmp_path).note(WON, 576)
    Endings(tmp_path).note(LOST)
    assert (tmp_path / FILE_NAME).read_bytes() == SAMPLE.read_bytes()


def test_only_a_games_first_ending_counts(tmp_path):
    shutil.copy(SAMPLE, tmp_path)
    endings = Endings(tmp_path)
    endings.note(WON, 100)
    endings.note(LOST, 100)
    assert [endings.has_ended(game) for game in (WON, LOST, WON[:-1])] == [True, True, False]
    assert not endings.ended_otherwise(WON, 576)
    assert endings.ended_otherwise(WON, 100) and endings.ended_otherwise(LOST, 100)


def test_a_torn_line_costs_only_itself(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b'\xff\0["torn",57')
    Endings(tmp_path).note(LOST)
    assert [Endings(tmp_path).has_ended(game) for game in ("torn", LOST)] == [False, True]


def test_a_file_that_cannot_be_used_stops_no_win(tmp_path):
    (tmp_path / FILE_NAME).mkdir()
    Endings(tmp_path).note(WON, 576)
    assert not Endings(tmp_path).ended_otherwise(WON, 576)


def test_a_line_that_1_1_0_wrote_straight_after_a_torn_one_counts(tmp_path):
    (tmp_path / FILE_NAME).write_text(f'["torn",57["{LOST}",null]\n')
    assert Endings(tmp_path).has_ended(LOST)


def test_an_ending_that_the_disk_refused_is_still_the_first(tmp_path):
    endings = Endings(tmp_path)
    with disks.full(tmp_path):
        assert not endings.note(LOST)
    assert endings.note(LOST, 100)
    assert endings.ended_otherwise(LOST, 100)

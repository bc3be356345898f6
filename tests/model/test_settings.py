import shutil
from pathlib import Path

import pytest

from minehunter_qt.engine.controls import QuestionMarks
from minehunter_qt.engine.levels import EASY, Level
from minehunter_qt.model.settings import Settings, ThemeChoice

SAMPLE = Path(__file__).parents[1] / "samples" / "settings-1.ini"
STORED = {
    "level": Level(20, 30, 120),
    "theme": ThemeChoice.DARK,
    "question_marks": QuestionMarks.NEVER,
    "left_click_examines": True,
    "score_file": "Shared, with friends/scores",
    "player_name": "Zoë",
    "has_won": True,
    "square_size": 28,
}


def values(settings):
    return {key: getattr(settings, key) for key in STORED}


def test_the_first_run_is_easy(settings):
    assert settings.level == EASY
    assert settings.score_file == ".HunterScores"


def test_what_is_saved_is_read_back_from_the_disk(settings, folders, tmp_path):
    for key, value in STORED.items():
        setattr(settings, key, value)
    assert settings.save()
    # QSettings caches by path, so only a copy is really parsed.
    assert values(Settings(shutil.copy(folders.settings_file, tmp_path / "copy.ini"))) == STORED


@pytest.mark.parametrize(
    "dress", [lambda data: data, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")]
)
def test_version_1_opens_whole(qapp, tmp_path, dress):
    (tmp_path / "settings.ini").write_bytes(dress(SAMPLE.read_bytes()))
    assert values(Settings(tmp_path / "settings.ini")) == STORED


@pytest.mark.parametrize("junk", ["banana", "-7", "@Invalid()", "1, 2", "@ByteArray(x)", "9" * 5000])
@pytest.mark.parametrize("key", ["level", "theme", "question_marks", "left_click_examines", "square_size"])
def test_a_damaged_setting_falls_back_alone(settings, tmp_path, key, junk):
    lines = SAMPLE.read_text("utf-8").splitlines()
    damaged = [f"{key}={junk}" if line.startswith(f"{key}=") else line for line in lines]
    (tmp_path / "damaged.ini").write_text("\n".join(damaged), "utf-8")
    assert values(Settings(tmp_path / "damaged.ini")) == STORED | {key: getattr(settings, key)}

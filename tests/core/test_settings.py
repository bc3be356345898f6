import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PySide6.QtCore import QSettings

from minehunter_qt.core import settings as core
from minehunter_qt.core.settings import Option, Options, SideLimits, number_in
from minehunter_qt.engine.controls import QuestionMarks
from minehunter_qt.engine.levels import EASY, Level
from minehunter_qt.storage.names import clean_name
from minehunter_qt.widgets.theme_switch import ThemeOptions

SAMPLE = Path(__file__).parents[1] / "samples" / "settings-1.ini"
STORED = {
    "level": Level(20, 30, 120),
    "theme": "dark",
    "question_marks": QuestionMarks.NEVER,
    "left_click_examines": True,
    "score_file": "Shared, with friends/scores",
    "player_name": "Zoë",
    "has_won": True,
    "square_size": 28,
}


class Settings(core.Settings):
    """With the theme's option, which the sample has."""

    theme = vars(ThemeOptions)["theme"]

    def __init__(self, path):
        super().__init__(path)
        ThemeOptions(self)


@pytest.fixture
def settings(qapp, folders):
    return Settings(folders.settings_file)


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


@pytest.fixture
def typed(qapp, tmp_path):
    """Reads a settings file as the game does at its start. `told` has what it then says."""

    def typed(text, encoding="utf-8"):
        (path := tmp_path / "settings.ini").write_bytes(text.encode(encoding))
        settings = Settings(path)
        settings.told = told = []
        settings.problem.connect(lambda message: told.append(str(message)))
        settings.check_file()
        return settings

    return typed


CLEAN = SAMPLE.read_text("utf-8")
SPELLINGS = {
    "as written": (CLEAN, "utf-8"),
    "Notepad": (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
    "PowerShell": (CLEAN.replace("\n", "\r\n"), "utf-16"),
    "big-endian": ("\ufeff" + CLEAN, "utf-16-be"),
    **{
        new: (CLEAN.replace(old, new), "utf-8")
        for old, new in (
            ("\n", "\r"),
            ("\n", " \n\n\t"),
            ("\n", " ; why\n"),
            ("=", " = "),
            ("=", ": "),
            ("[General]\n", "\n"),
            ("[General]", "[GENERAL] # mine"),
            ("[General]", "[Settings]"),
            ("[General]", "# Bo's 27\" screen: theme=light\n[General]\n%23%20level=easy"),
            ("level", "Level"),
            ("score_file", "Score File"),
            ("question_marks", "question-marks"),
            ("dark", "Dark"),
            ("dark", "'dark'"),
            ("dark", "“DARK”"),
            ("dark", '"dark"  # at night'),
            ("dark", "dark#at night"),
            ("true", "Yes"),
            ("true", "on"),
            ("true", "1"),
            ('"Shared, with friends/scores"', "Shared, with friends/scores"),
            ('scores"', 'scores" # a "comment"'),
        )
    },
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_version_1_opens_whole_however_it_is_typed_and_is_written_back_clean(typed, spelling):
    settings = typed(*SPELLINGS[spelling])
    assert (values(settings), settings.score_files) == (STORED, (STORED["score_file"],))
    settings.square_size = 50
    assert settings.save()
    assert sorted(settings.path.read_text("utf-8").split("\n")) == sorted(
        CLEAN.replace("28", "50").split("\n")
    )
    assert settings.told == []


@pytest.mark.parametrize(
    ("text", "path"),
    [
        (r"C:\Users\Bo\new\times.txt", r"C:\Users\Bo\new\times.txt"),
        (r'"C:\temp\best times"', r"C:\temp\best times"),
        (r"\\nas\games\scores", r"\\nas\games\scores"),
        (r"C:\\Users\\Bo\\scores", r"C:\Users\Bo\scores"),
        ("C#/Team #2/a,b.txt", "C#/Team #2/a,b.txt"),
        ('"a # b; c"', "a # b; c"),
        ("", ".HunterScores"),
    ],
)
def test_a_typed_path_keeps_every_sign_through_a_write(typed, text, path):
    settings = typed(f"score_file={text}\n")
    settings.has_won = True
    assert settings.save()
    assert (settings.score_files, Settings(settings.path).score_files, settings.told) == (
        (path,),
        (path,),
        [],
    )


@given(st.text("\\\"'#;,=:@%[] \u3000antx0(é\ufffd💣").map(clean_name).filter(bool))
@example("@Invalid()")
@example("Bo # \ufffd")
def test_old_and_new_copies_read_what_the_other_writes(qapp, name):
    with tempfile.TemporaryDirectory() as folder:
        old = QSettings(f"{folder}/old.ini", QSettings.Format.IniFormat)
        old.setValue("player_name", name)
        old.sync()
        assert Settings(Path(folder, "old.ini")).player_name == name
        new = Settings(Path(folder, "new.ini"))
        new.player_name = name
        assert new.save() and new.player_name == name
        copy = shutil.copy(new.path, f"{folder}/copy.ini")
        assert clean_name(QSettings(copy, QSettings.Format.IniFormat).value("player_name")) == name


@pytest.mark.parametrize(
    ("text", "code"), [("DE", "de"), ("de_AT", "de"), ("pt-br", "pt_BR"), ("en_GB", "en")]
)
def test_a_language_is_known_by_any_of_its_codes(typed, text, code):
    assert typed(f"language={text}").language == code


@pytest.mark.parametrize(
    ("line", "cause", "is_kept"),
    [
        ("motion=sometimes", "no such value", True),
        ("language=Klingon", "no such value", True),
        ("hide_clock=true", "name no setting", True),
        ("hides_clock", "name no setting", False),
        ("theme=dark", "contradict", True),
        ("player_name=Bo # me", "double quotes", True),
    ],
)
def test_a_line_that_cannot_be_used_is_named_once_and_is_not_lost(typed, line, cause, is_kept):
    settings = typed(f"theme=light\n{line}\nlevel=expert\n")
    settings.has_won = True
    assert (settings.level.name, settings.save()) == ("expert", is_kept)
    [told] = settings.told
    assert line in told and cause in told and str(settings.path) in told
    assert line in settings.path.read_text("utf-8").replace('"', "")
    assert ("no change is kept" in told, Settings(settings.path).has_won) == (not is_kept, is_kept)


class Sounds(Options):
    plays_sounds = Option(False)
    tune = Option("")


def unchecked(path, text):
    """As the first frame has them, with the list of what they go on to say."""
    path.write_text(text, "utf-8")
    settings, told = Settings(path), []
    settings.problem.connect(lambda message: told.append(str(message)))
    return settings, told


def test_a_features_options_outlast_a_save_that_comes_before_they_are_declared(qapp, tmp_path):
    settings, told = unchecked(tmp_path / "a.ini", "[Mine]\nPlays Sounds: Yes # loud\ntune=Für Elise\n")
    settings.has_won = True
    assert settings.save()
    sounds = Sounds(settings)
    settings.check_file()
    assert (sounds.plays_sounds, sounds.tune, told) == (True, "Für Elise", [])
    sounds.plays_sounds = False
    assert settings.save()
    assert (Sounds(Settings(settings.path)).plays_sounds, told) == (False, [])


@pytest.mark.parametrize("line", ["plays_sounds=loud", "hide_clock=true", "theme=dark", "hides_clock"])
def test_a_fault_waits_for_the_check_although_a_save_comes_first(qapp, tmp_path, line):
    settings, told = unchecked(tmp_path / "a.ini", f"theme=light\n{line}\n")
    settings.has_won = True
    settings.save()
    Sounds(settings)
    assert told == []
    settings.check_file()
    settings.save()
    assert [line in each for each in told] == [True]


def test_a_write_that_fails_before_the_check_is_reported_after_it(qtbot, tmp_path):
    (tmp_path / "file").touch()
    settings = Settings(tmp_path / "file" / "settings.ini")
    settings.has_won = True
    with qtbot.assertNotEmitted(settings.problem):
        assert not settings.save()
    with qtbot.waitSignal(settings.problem) as told:
        settings.check_file()
    assert "cannot be written" in str(told.args[0])


@pytest.mark.parametrize("key", ["scor_file", "score_path", "scroe_flie", "scor_fil"])
def test_no_score_file_is_used_while_a_misspelt_key_may_name_it(typed, key):
    assert typed(f"{key}=team.txt").score_files == ()


def test_a_value_that_could_not_be_read_back_is_not_stored(typed):
    settings = typed("custom_level=20x30/120")
    settings.custom_level = Level(2, 4, 1)
    assert settings.save()
    assert (Settings(settings.path).custom_level, settings.told) == (Level(20, 30, 120), [])


@pytest.mark.parametrize("junk", ["banana", "-7", "@Invalid()", "1, 2", "@ByteArray(x)", "9" * 5000])
@pytest.mark.parametrize("key", ["level", "theme", "question_marks", "left_click_examines", "square_size"])
def test_a_damaged_setting_falls_back_alone(settings, tmp_path, key, junk):
    lines = SAMPLE.read_text("utf-8").splitlines()
    damaged = [f"{key}={junk}" if line.startswith(f"{key}=") else line for line in lines]
    (tmp_path / "damaged.ini").write_text("\n".join(damaged), "utf-8")
    assert values(Settings(tmp_path / "damaged.ini")) == STORED | {key: getattr(settings, key)}


@pytest.mark.parametrize(
    ("text", "limits"),
    [("40-2000", (40, 2000)), *((junk, SideLimits()) for junk in ("40", "0-0", "60-40", "12-99999", "a-b"))],
)
def test_a_zoom_that_cannot_be_shown_is_forgotten(qapp, tmp_path, text, limits):
    (tmp_path / "settings.ini").write_text(f"[General]\nside_limits={text}\n")
    assert Settings(tmp_path / "settings.ini").side_limits == limits


@pytest.mark.parametrize(
    ("data", "named"),
    [
        ((SAMPLE.parent / "faults" / "settings-cp1252.ini").read_bytes(), "UTF-8.*player_name=.*score_file="),
        (b"score_file=caf\xe9", "UTF-8.*score_file="),
        (CLEAN.encode("utf-16-le"), "player_name="),
        (b"\n" * 100_000, "too large"),
    ],
    ids=["cp1252", "last letter", "no BOM", "large"],
)
def test_a_file_that_cannot_be_read_is_named_once_and_never_written(typed, qtbot, data, named):
    settings = typed(data.decode("latin-1"), "latin-1")
    path, told = settings.path, settings.told
    assert (settings.score_files, settings.player_name) == ((), "")
    settings.square_size = 50
    assert not settings.save()
    assert settings.square_size == 50
    del settings
    assert [str(path) in each and bool(re.search(named, each)) for each in told] == [True]
    assert path.read_bytes() == data


def test_a_file_that_stops_being_utf_8_during_the_game_is_left_alone(settings, folders):
    settings.player_name = "Zoë"
    assert settings.save()
    data = folders.settings_file.read_text("utf-8").encode("cp1252")
    folders.settings_file.write_bytes(data)
    settings.has_won = True
    assert not settings.save()
    assert folders.settings_file.read_bytes() == data


def test_of_a_file_that_is_not_utf_8_only_the_whole_values_are_used(qapp, tmp_path):
    (tmp_path / "settings.ini").write_bytes("[General]\nplayer_name=Bo\nscore_file = café\n".encode("cp1252"))
    settings = Settings(tmp_path / "settings.ini")
    assert (settings.player_name, settings.score_files) == ("Bo", ())


COUNT = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from minehunter_qt.core.settings import Settings
application, settings, key = QCoreApplication(), Settings(Path(sys.argv[1])), sys.argv[2]
for count in map(str, range(40)):
    setattr(settings, key, count)
    assert settings.save() and getattr(Settings(settings.path), key) == count
"""


def test_two_running_copies_keep_each_others_changes(typed):
    path = typed("Theme: Dark\n").path
    copies = [
        subprocess.Popen([sys.executable, "-c", COUNT, path, key]) for key in ("player_name", "score_file")
    ]
    assert [copy.wait(60) for copy in copies] == [0, 0]
    settings = Settings(path)
    assert (settings.player_name, settings.score_file, settings.theme) == ("39", "39", "dark")


@pytest.mark.parametrize(("text", "count"), [("7", 7), ("21", 5), ("many", 5)])
def test_a_features_number_is_read_within_its_range(typed, text, count):
    class Mine(Options):
        count = Option(5, number_in(range(1, 21)))
        any_number = Option(0)

    options = Mine(typed(f"count={text}\nany_number=-3\n"))
    assert (options.count, options.any_number) == (count, -3)

"""The score file, as it is chosen in Preferences."""

import threading
from datetime import UTC, datetime

import pytest
from PySide6.QtWidgets import QFileDialog

from minehunter_qt.core import job
from minehunter_qt.features.best_times import score_file_section
from minehunter_qt.features.best_times.keeper import ScoreKeeper
from minehunter_qt.features.best_times.score_file_section import ScoreFileSection
from minehunter_qt.features.preferences.dialog import PreferencesDialog
from minehunter_qt.storage.scores.file import ScoreFile
from minehunter_qt.storage.scores.standings import Removal, Score
from tests.app.inspection import clipped


@pytest.fixture
def keeper(folders, settings):
    for file, name in (".HunterScores", "Ada"), ("theirs", "Bo"):
        score = Score(name, "easy", name, datetime(2026, 1, 1, tzinfo=UTC), 5000)
        ScoreFile(folders.home / file, folders.home).append([score])
    keeper = ScoreKeeper(folders, settings)
    yield keeper
    keeper.close()


@pytest.fixture
def dialog(settings, keeper, qtbot, monkeypatch):
    monkeypatch.setattr(score_file_section, "TYPING_PAUSE_MS", 0)
    dialog = PreferencesDialog([section := ScoreFileSection(settings, keeper)])
    dialog.scores = section
    qtbot.addWidget(dialog)
    dialog.open()
    qtbot.waitUntil(lambda: keeper.has_read_file)
    return dialog


def verdict_on(text, dialog, qtbot):
    dialog.scores.path_field.setText(text)
    qtbot.waitUntil(lambda: "Checking" not in dialog.scores.verdict.text())
    return dialog.scores.verdict.text()


def test_it_opens_on_the_file_in_use(dialog):
    assert dialog.scores.path_field.text() == ".HunterScores"
    assert dialog.scores.carry_over.isHidden()


def test_cancel_keeps_the_file_in_use_and_creates_no_other(dialog, settings, folders, qtbot):
    assert verdict_on(' "~/new" ', dialog, qtbot) == f"{folders.home / 'new'}\nThis file will be created."
    dialog.reject()
    assert settings.save() and not folders.settings_file.exists()
    assert not (folders.home / "new").exists()


def test_removed_times_are_not_counted(dialog, folders, qtbot):
    ScoreFile(folders.home / "theirs", folders.home).append([Removal("x", "Bo")])
    assert "0 best times." in verdict_on("theirs", dialog, qtbot)


def test_it_says_when_carrying_over_would_take_a_time_out(dialog, keeper, qtbot):
    keeper.remove("Ada")
    keeper.remove("Bo")
    verdict_on("new", dialog, qtbot)
    assert not dialog.scores.carry_over.isVisible()
    verdict_on("theirs", dialog, qtbot)
    assert dialog.scores.carry_over.isVisible() and dialog.scores.removals.isVisible()
    assert "takes out 1 time " in dialog.scores.removals.text()
    assert clipped(dialog) == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Enter the path"),
        ("games", "is a folder"),
        ("gone/x", "no folder"),
        ("diary", "not a Mine Hunter"),
    ],
)
def test_an_unusable_path_is_explained_and_cannot_be_chosen(dialog, settings, folders, qtbot, text, cause):
    (folders.home / "games").mkdir()
    (folders.home / "diary").write_text("Dear diary")
    assert cause in verdict_on(text, dialog, qtbot)
    assert not dialog.ok_button.isEnabled()
    dialog.accept()
    assert settings.score_file == ".HunterScores"


@pytest.mark.parametrize(("carry_over", "names"), [(True, {"Ada", "Bo"}), (False, {"Bo"})])
def test_another_file_counts_its_times_and_can_take_ours(dialog, keeper, settings, qtbot, carry_over, names):
    assert "1 best time." in verdict_on(" 'theirs' ", dialog, qtbot)
    assert not dialog.scores.removals.isVisible()
    assert dialog.scores.carry_over.isVisible()
    dialog.scores.carry_over.setChecked(carry_over)
    dialog.ok_button.click()
    assert settings.score_file == "theirs"
    qtbot.waitUntil(lambda: {score.name for score in keeper.standings.scores()} == names)


def test_ok_pressed_before_the_verdict_waits_for_it(dialog, settings, qtbot):
    dialog.scores.path_field.setText("theirs")
    with qtbot.waitSignal(dialog.accepted):
        dialog.ok_button.click()
        assert settings.score_file == ".HunterScores"
    assert settings.score_file == "theirs"


def test_a_stalled_path_holds_up_neither_another_check_nor_other_choices(dialog, qtbot, monkeypatch):
    released, check = threading.Event(), ScoreFile.check
    monkeypatch.setattr(job, "STALL_MS", 20)
    monkeypatch.setattr(
        ScoreFile, "check", lambda file: check(file) if "th" in file.path.name else released.wait()
    )
    try:
        assert "not responding" in verdict_on("stalled", dialog, qtbot)
        assert not dialog.ok_button.isEnabled()
        assert "not responding" in verdict_on(".HunterScores", dialog, qtbot)
        assert dialog.ok_button.isEnabled()
        dialog.scores.path_field.setText("theirs")
        qtbot.waitUntil(lambda: "1 best time" in dialog.scores.verdict.text())
    finally:
        released.set()


def test_browsing_fills_the_field(dialog, folders):
    dialog.scores.browse_button.click()
    browser = dialog.findChild(QFileDialog)
    browser.fileSelected.emit((folders.home / "theirs").as_posix())
    browser.reject()
    assert dialog.scores.path_field.text() == str(folders.home / "theirs")


def test_a_long_verdict_makes_room_for_itself(dialog, qtbot):
    width = dialog.width()
    verdict_on("a long name/" * 15 + "scores", dialog, qtbot)
    qtbot.waitUntil(
        lambda: (
            dialog.scores.verdict.height()
            >= dialog.scores.verdict.heightForWidth(dialog.scores.verdict.width())
        )
    )
    assert clipped(dialog) == []
    assert dialog.width() == width

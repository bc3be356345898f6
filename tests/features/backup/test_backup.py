"""Back Up and Restore in the window."""

from dataclasses import replace
from datetime import date
from threading import Event

import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from minehunter_qt.engine.game import Origin
from minehunter_qt.engine.levels import EASY, EXPERT, INTERMEDIATE
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.features.backup.dialog import BackupDialog
from minehunter_qt.features.coach.guide import Guide
from minehunter_qt.storage.backup import history
from minehunter_qt.storage.backup.archive import Archive
from minehunter_qt.window.progress import progress_keeper
from tests.machines import BACKUP, Machine, game


def choose(player, command, path):
    player.commands[command].trigger()
    (dialog := player.dialog(QFileDialog)).fileSelected.emit(str(path))
    dialog.close()


def outcome(player):
    dialog = player.dialog(BackupDialog)
    player.qtbot.waitUntil(lambda: dialog.leave.text() == "Close")
    said = f"{dialog.headline.text()}\n{dialog.words.text()}"
    dialog.leave.click()
    player.come_back(settle=False)
    return said


def restore(player, path=BACKUP):
    player.commands.run("open_file", path)
    player.dialog(BackupDialog).go_on.click()
    return outcome(player)


@pytest.fixture
def other(tmp_path):
    return Machine(tmp_path / "other")


def test_into_an_empty_home_everything_arrives_and_shows_at_once(player, qtbot):
    player.suggestion()
    said = restore(player)
    assert "• 5 games in the history\n• 1 best time\n" in said
    assert (player.window.themes.theme.name, player.settings.player_name) == ("dark", "Zoe")
    assert (player.model.level, player.model.is_paused) == (INTERMEDIATE, True)
    assert [score.name for score in player.scores.standings.scores()] == ["Zoe"]
    progress, coach = player.app.part(progress_keeper), player.app.part(Guide).keeper
    qtbot.waitUntil(lambda: progress.progress.day(date(2026, 12, 28)).is_solved and bool(coach.report.games))
    assert player.app.games.resume_daily(date(2026, 12, 29))
    assert restore(player) == "Restored\nThere was nothing new to add."


def test_a_played_home_keeps_its_game_its_choices_and_its_score_file(start, other):
    player = start()
    player.window.themes.choice, player.settings.score_file = "light", "mine.scores"
    player.begin()
    record = player.model.record()
    other.leave(game("g", result="abandoned"))
    chosen = {
        "theme": "dark",
        "hides_clock": "true",
        "level": "expert",
        "score_file": "x",
        "square_size": "20",
    }
    said = restore(player, other.back_up(settings=chosen | {"motion": "perhaps", "unheard_of": "1"}))
    assert "• 1 game in progress\n• 1 setting\nThe backup’s unfinished game opens when" in said
    assert (player.model.record(), player.settings.level, player.settings.hides_clock) == (record, EASY, True)
    assert (player.window.themes.choice, player.settings.score_file) == ("light", "mine.scores")
    player.come_back()
    player.lose()
    player.quit()
    assert start(resume=True).model.game.header.id == "g"


def test_undo_in_a_restored_game_does_not_go_back_to_the_board_before_it(player, other):
    player.lose()
    player.keys("F2")
    other.leave(game("g", result="abandoned"))
    restore(player, other.back_up())
    player.model.undo()
    assert player.model.game.header.id == "g"


def test_the_game_in_play_follows_what_became_of_it_elsewhere(player, other, folders):
    player.begin()
    record = player.model.record()
    further = replace(record, moves=(*record.moves, Move(Action.FLAG, player.mines()[0], 900)), time_ms=900)
    other.leave(further)
    assert "1 game in progress" in restore(player, other.back_up())
    assert (player.model.record().moves, player.model.time_ms) == (further.moves, 900)
    assert [each.moves for each in Machine(folders).unfinished()] == [further.moves]
    other.endings.note(record.header.id)
    restore(player, other.back_up())
    assert player.model.game.header.origin is Origin.RETRIED


def test_a_backup_has_the_open_game_and_no_setting_of_this_machine(start, other, tmp_path):
    player = start()
    player.settings.score_file = str(tmp_path / "scores")
    player.window.new_game(EXPERT)
    player.begin()
    choose(player, "back_up", path := tmp_path / "<b>mine.mhbackup")
    assert outcome(player) == "Backed up\n“<b>mine.mhbackup” holds:\n• 1 game in progress\n• 1 setting"
    with Archive(path) as backup:
        assert backup.manifest.settings == {"level": "expert"}
    other.restore(path)
    assert [each.moves for each in other.unfinished()] == [player.model.record().moves]


def test_a_refusal_names_the_file_and_the_cause(player, tmp_path):
    (path := tmp_path / "cut.mhbackup").write_bytes(BACKUP.read_bytes()[:-9])
    choose(player, "restore", path)
    assert player.dialog(QMessageBox).text() == "“cut.mhbackup” cannot be restored. It is cut off or damaged."


@pytest.mark.parametrize(
    ("owner", "stage", "said"),
    [
        (history, "check_history", "Nothing was restored\n"),
        (history.HistoryMerge, "run", "Restoring again adds the rest."),
    ],
)
def test_cancel_says_how_far_it_came(player, monkeypatch, owner, stage, said):
    reached, cancelled, work = Event(), Event(), getattr(owner, stage)
    monkeypatch.setattr(owner, stage, lambda *values: reached.set() or (cancelled.wait(9) and work(*values)))
    choose(player, "restore", BACKUP)
    (dialog := player.dialog(BackupDialog)).go_on.click()
    player.qtbot.waitUntil(reached.is_set)
    assert dialog.bar.isVisible()
    dialog.leave.click()
    cancelled.set()
    assert outcome(player).endswith(said)
    assert player.app.games.history.own_games() == []


def test_a_second_enter_does_not_cancel_what_the_first_began(player, monkeypatch):
    pressed, work = Event(), history.check_history
    monkeypatch.setattr(history, "check_history", lambda *values: pressed.wait(9) and work(*values))
    choose(player, "restore", BACKUP)
    player.qtbot.waitUntil(player.dialog(BackupDialog).isActiveWindow)
    player.keys("Return", "Return")
    pressed.set()
    assert outcome(player).startswith("Restored\n")


def test_the_next_start_removes_what_a_kill_left(start, folders, qtbot):
    folders.backup_work.mkdir(parents=True)
    (folders.backup_work / "history.sqlite3").touch()
    start()
    qtbot.waitUntil(lambda: not folders.backup_work.exists())


def test_a_challenges_time_arrives_and_is_no_fault_at_the_next_start(start, other):
    player = start()
    restore(player, other.back_up(settings={"challenge_ms": "5000"}))
    player.quit()
    player = start()
    assert (player.settings.read("challenge_ms"), player.dialogs(QMessageBox)) == ("5000", [])


def test_the_players_own_keys_travel_and_work_at_once(player, qtbot, tmp_path):
    player.settings.adopt({"key_flag": "Semicolon"})
    choose(player, "back_up", path := tmp_path / "keys.mhbackup")
    outcome(player)
    player.settings.write("key_flag", "")
    player.commands.rebind({})
    restore(player, path)
    qtbot.waitUntil(lambda: player.commands.key_name("flag") == ";")

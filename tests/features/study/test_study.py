import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Face, Status
from minehunter_qt.engine.study_position import Edge, StudyPosition
from minehunter_qt.features.files.controller import FileCommands
from minehunter_qt.features.study.panel import StudyPanel
from minehunter_qt.features.study.play_on import PlayOn
from minehunter_qt.features.study.session import Study
from minehunter_qt.features.study.size_dialog import SizeDialog
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.storage.formats import position_text
from tests.features.replay.test_replays import watching
from tests.player import CONTROL, RIGHT
from tests.solver.positions import tangled_position

ONE_TWO_ONE = ".....\n11211\n00000\n"


def answered(player):
    stage = player.app.stage
    player.qtbot.waitUntil(lambda: isinstance(stage.session, Study) and not stage.session._job.is_busy)
    QApplication.processEvents()
    return stage.session


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.commands["paste"].trigger()
    player.qtbot.waitUntil(lambda: not player.app.foreground.is_busy)


def study(player, text):
    paste(player, text)
    return answered(player)


def squares_with(player, sign):
    return sorted(square for square, its_sign in player.annotations.signs.items() if its_sign is sign)


def panel(player):
    return next(each for each in player.window.arrangement.panels.values() if isinstance(each, StudyPanel))


def play_from_here(player):
    player.commands["play_from_here"].trigger()
    player.qtbot.waitUntil(lambda: isinstance(player.app.stage.session, PlayOn))
    QApplication.processEvents()
    return player.app.stage.session


def test_a_pasted_position_shows_what_is_certain_and_with_a_total_the_odds(player):
    study(player, "1...\n....")
    assert "Nothing new is certain" in player.message() and "Give the mine total" in player.message()
    assert not (player.annotations.percents or player.commands["play_from_here"].isEnabled())
    study(player, "1...\n....\nMines: 2")
    assert player.annotations.percents[0, 1] == 33 and squares_with(player, Sign.GUESS)
    study(player, ONE_TWO_ONE)
    assert squares_with(player, Sign.SAFE) == [(0, 0), (0, 2), (0, 4)]
    assert player.message().startswith("Certain: 3 safe squares and 2 new mines")


def test_a_text_file_opens_as_a_position(player, tmp_path):
    (path := tmp_path / "stuck.txt").write_text(ONE_TWO_ONE, encoding="utf-16")
    player.app.part(FileCommands).open_file(path)
    assert answered(player).study.rows == tuple(ONE_TWO_ONE.split())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("...\n..", "Line 2 has 2 squares"),
        (ONE_TWO_ONE + "Mines: 1", "at least 2 mines"),
        ("?b=3&s=1&t=5&m=0", "cut short"),
    ],
)
def test_a_bad_paste_names_its_cause_and_the_position_stays(player, text, cause):
    before = study(player, "1.\n..")
    paste(player, text)
    assert cause in player.dialog(QMessageBox).text() and player.app.stage.session is before


def test_an_empty_grid_is_filled_by_mouse_finger_or_keyboard_and_undone(player):
    player.commands["study"].trigger()
    session = answered(player)
    player.click((0, 0))
    player.click(panel(player).brushes[Face.TWO])
    player.tap((0, 1))
    player.click((1, 0), RIGHT)
    player.keys("Right", "X", "Right", "Minus", "Right", "3", "Right", "8", "Delete")
    assert [row[:5] for row in session.study.rows[:2]] == ["12...", "FF-3."]
    assert session.study.supposed == {(1, 1)}
    for _ in range(4):
        player.keys("Z", modifiers=CONTROL)
    assert session.study.rows[1] == "FF......"


def test_supposing_a_mine_changes_the_answer_and_undo_takes_it_back(player):
    study(player, "..\n11")
    player.keys("Up", "X")
    answered(player)
    assert (squares_with(player, Sign.SUPPOSED_MINE), squares_with(player, Sign.SAFE)) == ([(0, 0)], [(0, 1)])
    player.commands["undo"].trigger()
    answered(player)
    assert not player.annotations.signs


def test_numbers_that_conflict_are_boxed_and_a_total_that_cannot_fit_is_told(player):
    study(player, "......1\n13111..\nMines: 4")
    assert "impossible" in player.message() and squares_with(player, Sign.BOXED) == [(1, 0), (1, 1)]
    study(player, ONE_TWO_ONE + "Mines: 2")
    panel(player).total.setValue(3)
    answered(player)
    assert "room for at most 2 mines" in player.message() and not player.annotations.signs


def test_a_cut_edge_adds_squares_that_are_neither_edited_nor_claimed(player):
    session = study(player, ".....\n11111\n00000\nMines: 2")
    assert squares_with(player, Sign.SAFE) == [(0, 2)]
    for edge in (Edge.LEFT, Edge.RIGHT):
        panel(player).edges[edge].click()
    answered(player)
    assert player.board.item.position.as_text()[1] == "?11111?"
    assert not (player.annotations.percents or player.commands["play_from_here"].isEnabled())
    assert all(0 < column < 6 for _, column in player.annotations.signs)
    before = session.study
    player.click((0, 0), RIGHT)
    assert session.study == before


def test_a_square_is_explained_step_by_step_in_both_directions(player):
    study(player, "1...\n11..\nMines: 2")
    player.click((0, 2))
    player.wait_for_message("Why it is safe · Step 1 of 2")
    assert not player.annotations.percents
    player.keys("H")
    assert "Step 2 of 2" in player.message()
    player.click(next(button for button in player.window.messages.buttons if button.isVisible()))
    assert "Step 1 of 2" in player.message()
    player.keys("H", modifiers=Qt.KeyboardModifier.ShiftModifier)
    assert player.message().startswith("Certain:") and player.annotations.percents


def test_a_fifty_fifty_is_shown_as_one(player):
    study(player, ".10\n.31\nFF1\nMines: 3")
    assert "This is a 50/50" in player.message() and squares_with(player, Sign.SHADED) == [(0, 0), (1, 0)]


def test_a_position_too_complex_to_count_says_so_and_shows_what_is_certain(player):
    layout, position = tangled_position()
    paste(player, position_text.encode(StudyPosition.of(position)))
    player.qtbot.waitUntil(lambda: "too complex" in player.message(), timeout=60_000)
    safe = squares_with(player, Sign.SAFE)
    assert safe and not layout.mines.intersection(safe) and not player.annotations.percents


def test_a_running_game_waits_behind_its_study_and_is_assisted(player):
    player.begin()
    position = player.model.position
    player.keys("T", modifiers=CONTROL)
    assert answered(player).position.rows == position.rows
    assert "assisted" in player.message() and not player.model.record().can_rank
    player.keys("Escape")
    assert player.model.is_paused and player.model.position is position
    assert not any(player.commands[name].isEnabled() for name in ("study", "copy_position"))


def test_copying_a_running_games_position_is_help_too_but_another_position_is_not(player):
    player.begin()
    study(player, ONE_TWO_ONE)
    player.keys("Escape", "P")
    assert player.model.record().can_rank
    player.commands["copy_position"].trigger()
    assert not player.model.record().can_rank
    assert QApplication.clipboard().text().split() == [*player.model.position.as_text(), "Mines:", "10"]


def test_a_board_that_is_yet_to_be_begun_keeps_its_mines_secret(start):
    player = start("expert")
    player.lose()
    player.commands["retry"].trigger()
    player.commands["study"].trigger()
    answered(player)
    assert play_from_here(player).game.layout != player.model.game.layout


def test_a_lost_game_is_played_on_from_before_its_last_move_and_never_counts(player):
    player.lose()
    record, before = player.model.record(), player.model.game.fatal_move[0]
    player.commands["study"].trigger()
    assert answered(player).position.rows == before.rows
    session = play_from_here(player)
    for square in record.layout.level.squares():
        if square not in record.layout.mines and session.position[square].can_open:
            player.click(square)
    assert session.position.status is Status.WON and "real game" in player.message()
    assert player.model.record() == record and not player.settings.has_won


def test_once_the_real_mines_no_longer_fit_a_layout_is_drawn(player):
    player.play_board("*100 .100")
    player.commands["study"].trigger()
    answered(player)
    player.keys("Down", "X")
    answered(player)
    session = play_from_here(player)
    assert session.game.layout.mines == {(1, 0)} and "drawn at random" in player.message()


def test_a_loss_there_gets_its_verdict_and_can_be_undone(player):
    study(player, ONE_TWO_ONE + "Mines: 2")
    session = play_from_here(player)
    player.click((0, 1))
    player.wait_for_message("showed that this square was a mine")
    player.commands["undo"].trigger()
    assert session.position.status is Status.PLAYING and not player.annotations.signs


def test_esc_leads_back_the_way_that_it_came(player):
    player.lose()
    player.commands["watch"].trigger()
    step = watching(player).step
    player.commands["study"].trigger()
    answered(player)
    play_from_here(player)
    player.keys("Escape")
    answered(player)
    player.keys("Escape")
    assert watching(player).step == step
    player.keys("Escape")
    assert not player.app.stage.game_is_waiting


def test_a_study_that_was_left_comes_back_with_undo(player):
    study(player, ONE_TWO_ONE)
    player.keys("Escape")
    player.commands["study"].trigger()
    player.commands["undo"].trigger()
    assert answered(player).study.rows == tuple(ONE_TWO_ONE.split())


def test_a_resized_and_copied_position_pastes_back(player):
    study(player, ONE_TWO_ONE + "Mines: 9\nCut: top")
    panel(player).size_button.click()
    dialog = player.dialog(SizeDialog)
    dialog.rows.setValue(2)
    dialog.columns.setValue(6)
    dialog.accept()
    player.come_back()
    resized = answered(player).study
    assert resized.rows == ("......", "11211.") and Square(2, 5) in player.board.item.position.level
    player.commands["copy_position"].trigger()
    copied = QApplication.clipboard().text()
    study(player, ONE_TWO_ONE)
    assert study(player, copied).study == resized


def test_of_many_unflagged_mines_only_those_that_still_matter_are_loud(player):
    study(player, ".........\n233333332\n000000000\n111000000\n1.1000000\n.11000000")
    assert squares_with(player, Sign.MINE) == [(4, 1)]
    assert squares_with(player, Sign.SETTLED_MINE) == [(0, column) for column in range(9)]

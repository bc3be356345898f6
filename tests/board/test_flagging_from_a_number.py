from minehunter_qt.engine.clicks import Clicks, count_clicks, mines_flagged
from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.moves import Action, Move, flagged_by
from minehunter_qt.engine.speed_figures import wasted_clicks
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.solver.coach.analyse import analyse
from minehunter_qt.solver.logic.techniques import Technique
from minehunter_qt.storage.files import read_file, write_file
from tests.boards import game_from, moves_from
from tests.features.learn.test_lessons import lesson_of, practise
from tests.player import MIDDLE

BOARD = "02*.. 02*.*"


def flagged_game():
    game = game_from(BOARD)
    return Record(game.header, game.layout, moves_from("open00 flag-around01 open03", every_ms=500), 1000)


def test_examine_flags_only_with_the_preference_and_only_what_must_be_mines(player):
    player.play_board("02*2. 02*.*")
    player.click((0, 1), MIDDLE)
    assert player.model.position.flags == 0
    player.settings.examine_flags = True
    player.board.play(Move(Action.QUESTION, player.mines()[0]))
    player.click((0, 3), MIDDLE)
    assert player.model.position.flags == 0
    player.click((0, 1), MIDDLE)
    assert player.model.position.as_text() == ["02F3.", "02F.."]
    player.commands.run("undo")
    assert player.model.position.as_text() == ["02?3.", "02..."]


def test_a_game_that_was_flagged_from_numbers_ranks(player):
    player.settings.examine_flags = True
    player.begin()
    for square in player.model.level.squares():
        if player.face(square).is_open:
            player.tap(square)
    assert Action.FLAG_AROUND in {move.action for move in player.model.game.moves}
    player.win()
    player.qtbot.waitUntil(lambda: len(player.scores.standings.top("easy")) == 1)


def test_it_is_one_useful_chord_and_the_game_is_no_no_flag_game():
    record = flagged_game()
    assert count_clicks(record.moves) == Clicks(left=2, chord=1)
    assert mines_flagged(record.moves, record.layout) == 2
    assert not wasted_clicks(Timeline(record))
    assert [routine[:2] for routine in analyse(record).routines] == [("all-mines", 1)]


def test_another_programs_format_gets_a_click_for_each_flag(tmp_path):
    losses = write_file(tmp_path / "a.evf", record := flagged_game())
    assert "click of its own" in str(losses[0])
    again = read_file(tmp_path / "a.evf").record
    assert again.moves[1:3] == tuple(move._replace(time_ms=500) for move in moves_from("flag02 flag12"))
    assert Game(again).position == Game(record).position


def test_it_works_in_a_puzzle(player):
    player.settings.examine_flags = True
    practise(player, next(iter(Technique)))
    before = (lesson := lesson_of(player)).position
    flags = {
        square: flagged_by(before, Move(Action.FLAG_AROUND, square)) for square in before.level.squares()
    }
    number = max(flags, key=lambda square: len(flags[square]))
    player.click(number, MIDDLE)
    assert lesson.is_unaided and lesson.position.flags - before.flags == len(flags[number]) > 0

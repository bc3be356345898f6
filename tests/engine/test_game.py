from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.metrics import measure
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.three_bv import ThreeBV
from minehunter_qt.engine.timeline import Timeline
from tests.boards import game_from, play, shown

UNDO = Move(Action.UNDO)


def test_undo_skips_wasted_clicks_and_stops_at_the_start_of_the_game():
    game = game_from("F.* 1..")
    play(game, Action.FLAG, 0, 2)
    play(game, Action.OPEN, 1, 0)
    game.play(UNDO)
    assert shown(game.position) == ["F..", "1.."]
    game.play(UNDO)
    assert (shown(game.position), game.status, game.can_undo) == (["F..", "..."], Status.PLAYING, False)


def test_a_game_keeps_its_first_ending():
    game = game_from("*. 1.")
    game.play(Move(Action.OPEN, Square(0, 0), 700))
    game.play(UNDO)
    play(game, Action.OPEN, 0, 1)
    play(game, Action.OPEN, 1, 1)
    assert game.status is Status.WON
    assert game.ending == (Status.LOST, 700, 2)
    assert game.record(0).is_assisted


def test_3bv_counts_openings_and_the_numbers_beside_no_blank():
    assert ThreeBV(game_from("..*.. ..... ..*..").layout).total == 3
    assert ThreeBV(game_from("*. .*").layout).total == 2


def test_an_unfinished_game_is_measured_by_the_part_that_is_done():
    game = game_from("0.*.. ..... ..*..")
    play(game, Action.OPEN, 0, 0)
    game.play(Move(Action.HINT))
    metrics = measure(game, 500)
    assert (metrics.solved, metrics.per_second, metrics.efficiency) == (1, 2.0, 0.5)
    assert measure(game, 0).per_second is None


def test_a_timeline_finds_the_step_for_a_time():
    game = game_from("*.. 1..")
    game.play(Move(Action.OPEN, Square(0, 2), 900))
    timeline = Timeline(game.record(900))
    assert [timeline.step_at(time) for time in (0, 899, 900)] == [1, 1, 2]
    assert timeline.positions[-1] == game.position

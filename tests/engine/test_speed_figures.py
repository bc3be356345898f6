from random import Random

import pytest

from minehunter_qt.engine.clicks import count_clicks, mines_flagged
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import FIXED_LEVELS, Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.speed_figures import Measurer, Waste
from minehunter_qt.engine.three_bv import ThreeBV
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.engine.zini import zini, zini_moves
from tests.boards import game_from, header_for, moves_from


@pytest.mark.parametrize(
    ("moves", "clicks"),
    [
        ("flag00 clear00 " * 12 + "open11", (1, 0, 0)),
        ("flag00 question00 clear00 " * 8 + "open11", (1, 0, 0)),
        ("flag00 clear00 flag01 open11", (1, 1, 0)),
        ("flag00 flag01 clear01 open11", (1, 3, 0)),
        ("flag00 question00 clear00 flag00 open11", (1, 4, 0)),
        ("examine00 left-miss right-miss open11", (1, 0, 0)),
        ("flag00 open00 left-miss open11", (3, 1, 0)),
        ("open11 flag00 clear00 left-miss right-miss examine11 hint undo", (2, 3, 1)),
        ("flag00 clear00", (0, 0, 0)),
    ],
)
def test_clicks_before_the_start_count_only_with_flags_to_show_for_them(moves, clicks):
    assert count_clicks(moves_from(moves)) == clicks


def test_a_no_flag_game_is_one_in_which_no_mine_was_flagged():
    layout = game_from("*.. ...").layout
    games = ["flag00 clear00 open11 flag01", "open11 flag00 clear00 flag00"]
    assert [mines_flagged(moves_from(moves), layout) for moves in games] == [0, 1]


@pytest.mark.parametrize(
    ("picture", "parts", "fewest"),
    [("*.... ..... .....", (1, 0, 1), 1), ("... .*. ...", (0, 1, 8), 5), ("..*.. ..... ..*..", (2, 1, 3), 3)],
)
def test_openings_islands_3bv_and_zini(picture, parts, fewest):
    board = ThreeBV(game_from(picture).layout)
    assert ((len(board.openings), board.islands, board.total), zini(board)) == (parts, fewest)


def test_the_figures_follow_a_game_and_each_wasted_click_has_its_kind():
    game = game_from("... .*. ... ..*")
    moves = moves_from("open00 open00 examine00 flag01 clear01 flag11 left-miss examine00 open32")
    measurer = Measurer(Timeline(Record(game.header, game.layout, moves)))
    assert measurer.wasted == {
        Waste.LEFT: [1],
        Waste.CHORD: [2],
        Waste.MARK: [3, 4],
        Waste.MISS: [6],
        Waste.MINE: [8],
    }
    start, end = measurer.at(0, 0), measurer.at(8, 2000)
    assert (start.solved, start.clicks, start.estimated_ms, start.correctness, start.throughput) == (
        0,
        0,
        None,
        None,
        None,
    )
    assert (end.kinds, end.solved, end.three_bv, end.path) == ((3, 3, 2), 3, 7, None)
    assert (end.efficiency, end.correctness, end.throughput) == (3 / 8, 3 / 8, 1)
    assert end.estimated_ms == pytest.approx(2000 * 7 / 3)


def test_a_wasted_click_does_not_end_a_wait():
    game = game_from("*.. ... ..*")
    moves = [
        Move(Action.OPEN, Square(0, column), time_ms) for column, time_ms in [(1, 0), (1, 300), (2, 900)]
    ]
    assert Timeline(Record(game.header, game.layout, tuple(moves))).waits == [(0, 900, 2)]


def test_zinis_clicks_clear_the_board_with_none_wasted():
    for seed in range(30):
        layout = deal(level := Random(seed).choice(FIXED_LEVELS), Square(0, 0), Random(seed))
        moves = tuple(zini_moves(ThreeBV(layout)))
        timeline = Timeline(Record(header_for(level), layout, moves))
        assert timeline.game.ending == (Status.WON, 0, zini(ThreeBV(layout)))
        assert not Measurer(timeline).wasted

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.layout import Layout, deal
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Face, Status
from tests.boards import game_from, header_for, play, shown


def test_a_safe_square_shows_its_count():
    game = game_from("*.* ... .*.")
    play(game, Action.OPEN, 1, 1)
    assert shown(game.position) == ["...", ".3.", "..."]
    assert game.status is Status.PLAYING


def test_a_blank_spreads_through_question_marks_and_leaves_flags():
    game = game_from("....* x.... .....")
    play(game, Action.QUESTION, 2, 2)
    play(game, Action.OPEN, 0, 1)
    assert shown(game.position) == ["0001.", "F0011", "00000"]


def test_the_spread_crosses_the_largest_board():
    level = Level(100, 100, 1)
    game = Game(Record(header_for(level), Layout(level, frozenset({Square(99, 99)}))))
    play(game, Action.OPEN, 0, 0)
    assert game.status is Status.WON


def test_a_win_needs_no_flags_and_then_shows_them():
    game = game_from("*1. 11.")
    play(game, Action.QUESTION, 0, 0)
    play(game, Action.OPEN, 0, 2)
    assert game.status is Status.WON
    assert shown(game.position) == ["F10", "110"]
    assert game.position.unmarked == 0


def test_a_loss_shows_the_blast_the_mines_and_the_wrong_flags():
    game = game_from("*F*x 2...")
    play(game, Action.OPEN, 0, 0)
    assert game.status is Status.LOST
    assert shown(game.position) == ["!F*X", "2..."]


def test_a_flag_protects_its_square_and_a_question_mark_does_not():
    game = game_from("F* 2.")
    play(game, Action.OPEN, 0, 0)
    assert game.status is Status.PLAYING
    play(game, Action.QUESTION, 0, 1)
    play(game, Action.OPEN, 0, 1)
    assert game.status is Status.LOST


def test_unmarked_counts_wrong_flags_but_no_question_marks_and_goes_negative():
    game = game_from("Fxx ...")
    play(game, Action.QUESTION, 1, 0)
    assert game.position.unmarked == -2
    play(game, Action.QUESTION, 0, 1)
    assert game.position.unmarked == -1


def test_examine_opens_the_other_neighbours():
    game = game_from("F..* .1.. ....")
    play(game, Action.QUESTION, 0, 1)
    play(game, Action.EXAMINE, 1, 1)
    assert shown(game.position) == ["F11F", "1111", "0000"]


@pytest.mark.parametrize("picture", ["**. .2. ...", "F*. .2. ...", "FFx .2. ..."])
def test_examine_with_another_number_of_flags_changes_nothing(picture):
    game = game_from(picture)
    before = game.position
    play(game, Action.EXAMINE, 1, 1)
    assert game.position is before


def test_a_question_mark_is_no_flag_for_examine():
    game = game_from("*.. .1. ...")
    play(game, Action.QUESTION, 0, 0)
    play(game, Action.EXAMINE, 1, 1)
    assert game.position.opened == 1


def test_examine_counts_a_blank_as_zero():
    game = game_from("0x..* .....")
    play(game, Action.CLEAR, 0, 1)
    play(game, Action.EXAMINE, 0, 0)
    assert game.position[Square(0, 1)] is Face.BLANK


@pytest.mark.parametrize("mine", [0, 1, 2, 3, 5, 6, 7, 8])
def test_examine_beside_a_wrong_flag_loses_showing_all_that_it_opened(mine):
    symbols = list("....1....")
    symbols[mine], symbols[8 - mine] = "*", "x"
    game = game_from(" ".join("".join(symbols[row : row + 3]) for row in (0, 3, 6)))
    play(game, Action.EXAMINE, 1, 1)
    assert game.status is Status.LOST
    assert game.position.opened == 7
    assert "".join(shown(game.position))[mine] == "!"


def test_a_finished_board_ignores_moves():
    game = game_from("*.. 1..")
    play(game, Action.OPEN, 0, 0)
    final = game.position
    for action in (Action.OPEN, Action.FLAG, Action.EXAMINE):
        play(game, action, 0, 2)
    assert game.position is final


CLICKS = [Action.OPEN, Action.EXAMINE, Action.FLAG, Action.QUESTION, Action.CLEAR]
MOVES = st.builds(Move, st.sampled_from(CLICKS), st.builds(Square, st.integers(0, 3), st.integers(0, 9)))


@given(st.integers(), st.integers(1, 12), st.lists(MOVES, max_size=60))
def test_any_game_keeps_the_invariants_and_its_record_rebuilds_it(seed, mines, moves):
    level = Level(4, 10, mines)
    layout = deal(level, Square(0, 0), Random(seed))
    game = Game(Record(header_for(level), layout))
    for move in moves:
        before = game.position
        game.play(move)
        after = game.position
        faces = {square: after[square] for square in level.squares()}
        numbers = {square: face for square, face in faces.items() if face.is_open}
        assert all(face == len(layout.mines & set(level.neighbours(at))) for at, face in numbers.items())
        assert not layout.mines & numbers.keys()
        assert after.opened == len(numbers) >= before.opened
        assert after.flags == sum(face in (Face.FLAG, Face.WRONG_FLAG) for face in faces.values())
        assert (after.status is Status.LOST) == (Face.BLAST in faces.values())
        assert after.status is Status.LOST or max(faces.values()) <= Face.FLAG
        assert after.changes_since(before) == [at for at, face in faces.items() if face is not before[at]]
    assert Game(game.record(0)).position == game.position

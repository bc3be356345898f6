import pytest

from minehunter_qt.engine.game import Mode, Origin
from minehunter_qt.engine.levels import EASY, EXPERT, Level
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.history.listing import Key, Listing, Order, list_games
from minehunter_qt.storage.history.statistics import Kind, Selection, Tally, detail, overview
from tests.histories import played

ON_EASY = Selection(Kind(EASY))


@pytest.fixture
def history(folders):
    return History(folders.data)


def test_no_games_give_no_figures(history):
    assert overview(history) == (Tally(), {}, True, False)
    figures = detail(history, ON_EASY)
    assert (figures.total.win_rate, figures.total.best_ms, figures.best_streak) == (None, None, 0)


def test_an_abandoned_game_is_no_loss_but_ends_a_streak(history):
    results = ["won", "won", "won", "abandoned", "won", "lost", "won", "won"]
    for number, result in enumerate(results, 1):
        history.add(played(f"g{number}", result, 1000 * number))
    figures = detail(history, ON_EASY)
    total = figures.total
    assert (total.games, total.won, total.lost, total.abandoned) == (8, 6, 1, 1)
    assert (total.win_rate, figures.streak, figures.best_streak) == (6 / 7, 2, 3)
    assert (total.best_ms, figures.typical_ms) == (1000, 4000)
    assert figures.best_speed == list_games(history, Listing())[0].three_bv
    assert overview(history).total == total


def test_a_win_in_no_time_has_no_speed(history):
    history.add(played("a", time_ms=0))
    figures = detail(history, ON_EASY)
    assert (figures.total.best_ms, figures.best_speed) == (0, None)


def test_a_practice_board_is_left_out_even_when_it_is_retried(history):
    history.add(played("again", mode=Mode.NO_GUESS, origin=Origin.RETRIED, needs="1-2"))
    assert overview(history) == (Tally(), {}, False, False)


def test_the_overview_has_every_game_but_the_imported_in_the_order_of_the_menu(history):
    custom, foreign = Level(5, 12, 9), Level(9, 9, 10)
    history.add(played("imported", level=Level(7, 7, 5), origin=Origin.IMPORTED))
    assert overview(history) == (Tally(), {}, False, False)
    history.add(played("retried import", level=foreign, origin=Origin.RETRIED))
    history.add(played("custom", level=custom))
    history.add(played("expert", "lost", level=EXPERT))
    history.add(played("no-guess", mode=Mode.NO_GUESS))
    history.add(played("plain"))
    history.add(played("hinted", hint=True))
    total, kinds, *_ = overview(history)
    assert (total.games, total.won, total.assisted_wins) == (6, 5, 2)
    assert [(*kind, tally.games) for kind, tally in kinds.items()] == [
        (EASY, Mode.CLASSIC, 2),
        (EASY, Mode.NO_GUESS, 1),
        (EXPERT, Mode.CLASSIC, 1),
        (custom, Mode.CLASSIC, 1),
        (foreign, Mode.CLASSIC, 1),
    ]
    assert {kind: detail(history, Selection(kind)).total for kind in kinds} == kinds


def test_assisted_wins_are_timed_only_until_there_is_another(history):
    def times():
        figures = detail(history, ON_EASY)
        total = overview(history).kinds[Kind(EASY)]
        return total.times_are_assisted, total.best_ms, figures.typical_ms, figures.timed_wins.times

    history.add(played("lost", "lost", 500))
    history.add(played("hinted", time_ms=1000, hint=True))
    assert times() == (True, 1000, 1000, [1000])
    history.add(played("plain", time_ms=9000))
    assert times() == (False, 9000, 9000, [9000])


def test_a_streak_runs_through_assisted_games_unless_they_are_left_out(history):
    for game_id, result, hint in [("a", "won", False), ("b", "lost", True), ("c", "won", False)]:
        history.add(played(game_id, result, hint=hint))
    assert detail(history, ON_EASY).streak == 1
    assert detail(history, ON_EASY._replace(with_assisted=False)).streak == 2


@pytest.mark.parametrize("junk", ["'x'", "x'ff00'", "-5", "9e999", "CAST(x'ff' AS TEXT)", "'0x0/5'"])
@pytest.mark.parametrize("cell", ["level", "mode", "assisted", "result", "time_ms", "date_ms", "clicks"])
def test_a_game_with_a_damaged_cell_still_counts(history, cell, junk):
    history.add(played("a"))
    history.add(played("b"))
    history.file.run(lambda database: database.execute(f"UPDATE games SET {cell} = {junk} WHERE id = 'a'"))
    total, kinds, *_ = overview(history)
    assert (total.games, list(kinds)) == (2, [Kind(EASY)])
    assert detail(history, ON_EASY).total == kinds[Kind(EASY)]
    for key in Key:
        assert {game.id for game in list_games(history, Listing(order=Order(key))) if game.date} == {"a", "b"}

import pytest

from minehunter_qt.engine.game import Origin
from minehunter_qt.engine.levels import BEGINNER, EASY, EXPERT, Level
from minehunter_qt.storage.history.games import History, Result
from minehunter_qt.storage.history.listing import Key, Listing, Order, list_games
from minehunter_qt.storage.history.statistics import Kind, Selection
from tests.histories import played


@pytest.fixture
def history(folders):
    return History(folders.data)


def ids(history, **listing):
    return [game.id for game in list_games(history, Listing(**listing))]


def test_the_latest_games_come_first_and_a_result_or_a_level_narrows_them(history):
    for result in Result:
        history.add(played(result.value, result.value))
    history.add(played("expert", level=EXPERT, hint=True))
    history.add(played("imported", origin=Origin.IMPORTED))
    assert ids(history) == ["expert", "abandoned", "lost", "won"]
    assert [ids(history, result=result) for result in Result] == [["expert", "won"], ["lost"], ["abandoned"]]
    assert ids(history, selection=Selection(Kind(EASY)), result=Result.WON) == ["won"]


def test_listed_games_need_the_history_no_longer(history):
    for game_id in "abc":
        history.add(played(game_id))
    games = list_games(history, Listing())
    history.file.path.unlink()
    assert (len(games), games[2].id, games.place_of("b"), games.place_of("z")) == (3, "a", 1, None)


def test_levels_sort_as_in_the_menu(history):
    for level in (EXPERT, Level(5, 12, 9), EASY, BEGINNER):
        history.add(played(level.name, level=level))
    assert ids(history, order=Order(Key.LEVEL, descending=False)) == ["easy", "beginner", "expert", "custom"]


def test_an_abandoned_game_has_no_rates(history):
    history.add(played("a", "abandoned", 40))
    (game,) = list_games(history, Listing())
    assert (game.solved, game.speed, game.efficiency) == (1, None, None)


@pytest.mark.parametrize("descending", [False, True])
@pytest.mark.parametrize("key", [Key.TIME, Key.SPEED, Key.EFFICIENCY])
def test_only_a_fair_win_heads_a_ranking_either_way(history, key, descending):
    # The id, the result, whether it was assisted, and then the time, the 3BV done and the clicks.
    games = [
        ("small", "won", False, 10_000, 10, 20),
        ("large", "won", False, 20_000, 40, 40),
        ("hinted", "won", True, 1000, 50, 10),
        ("long loss", "lost", False, 90_000, 5, 90),
        ("one-click loss", "lost", False, 100, 3, 2),
        ("restart", "abandoned", False, 10, 3, 1),
        ("left running", "abandoned", False, 900_000, 1, 99),
    ]
    statement = "UPDATE games SET time_ms = ?, solved = ?, clicks = ? WHERE id = ?"
    for game_id, result, hint, *_ in games:
        history.add(played(game_id, result, hint=hint))
    history.file.run(lambda database: database.executemany(statement, [(*g[3:], g[0]) for g in games]))
    assert ids(history, order=Order(key, descending)) == [
        *(["large", "small"] if descending else ["small", "large"]),
        *("hinted", "long loss", "one-click loss", "left running", "restart"),
    ]

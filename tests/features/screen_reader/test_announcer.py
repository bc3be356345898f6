"""What is said, and when. A real screen reader hears it in desktop/test_screen_reader.py."""

from types import SimpleNamespace

import pytest

from minehunter_qt.features.best_times.dialog import BestTimesDialog
from minehunter_qt.features.best_times.keeper import ScoreKeeper
from minehunter_qt.features.screen_reader import announcer
from minehunter_qt.features.screen_reader.voice import Voice
from minehunter_qt.solver.logic.techniques import Technique
from tests.features.learn.test_drills import answer, drill


@pytest.fixture
def said(monkeypatch):
    """All that is spoken, as if a screen reader were running."""
    said = []
    monkeypatch.setattr(announcer, "QAccessible", SimpleNamespace(isActive=lambda: True))
    monkeypatch.setattr(Voice, "speak", lambda _, text: said.append(text))
    return said


def test_a_new_player_hears_that_a_resumed_game_is_paused(start, said, qtbot):
    (player := start()).begin()
    player.quit()
    said.clear()
    start(resume=True)
    qtbot.waitUntil(lambda: any(said))
    assert "Paused" in " ".join(said)


def test_a_rank_that_comes_late_is_left_to_best_times_which_would_cut_it_off(start, said, qtbot, monkeypatch):
    add_win, wins = ScoreKeeper.add_win, []
    monkeypatch.setattr(ScoreKeeper, "add_win", lambda _, win: wins.append(win))
    (player := start()).win()
    qtbot.waitUntil(lambda: "Your first Mine Hunter win" in " ".join(said))
    add_win(player.scores, *wins)
    assert "A new Easy record!" in player.dialog(BestTimesDialog).headline.accessibleName()
    assert "record" not in " ".join(said)


def test_a_drill_does_not_repeat_its_task_when_the_first_move_solves_a_puzzle(player, said, qtbot):
    session = drill(player, Technique.ALL_MINES)
    while len(session.puzzle.safe | session.puzzle.mined) > 1:
        qtbot.waitUntil(lambda: bool(session.supply.ready))
        said.clear()
        session.go_on()
    qtbot.waitUntil(lambda: "Flag each" in " ".join(said))
    said.clear()
    answer(player, "keyboard")
    qtbot.waitUntil(lambda: "1 solved" in " ".join(said))
    assert "Flag each" not in " ".join(said)

"""Simulated players with a planted weakness, and with none."""

from dataclasses import replace

import pytest

from minehunter_qt.engine.analysis import Analysis, Encounter, Outcome, Routine
from minehunter_qt.engine.game import Origin
from minehunter_qt.engine.levels import INTERMEDIATE
from minehunter_qt.solver.coach.analyse import analyse
from minehunter_qt.solver.coach.diagnosis import diagnose
from minehunter_qt.solver.coach.trend import Trend
from minehunter_qt.solver.logic.skills import Habit
from minehunter_qt.solver.logic.techniques import Technique
from tests.solver.simulated import Simulated


def diagnosis_of(games):
    return diagnose([*filter(None, map(analyse, reversed(games)))])


@pytest.mark.parametrize(
    "player",
    [
        *(Simulated(slow=skill) for skill in ("1-2", "guessing", "searching", "clicks")),
        *(Simulated(wrong=skill) for skill in ("reduction", "guessing")),
        Simulated(slow="1-1", flags=False),
        Simulated(wrong="1-2", flags=False),
        Simulated(slow="two-numbers", noise=0.7),
    ],
    ids=lambda player: f"slow at {player.slow}" if player.slow else f"wrong at {player.wrong}",
)
def test_a_planted_weakness_is_named_first(player):
    first = diagnosis_of(player.games(25)).findings[0]
    assert (first.skill.value, first.is_weak) == (player.slow or player.wrong, True)


@pytest.mark.parametrize(
    "player",
    [Simulated(), Simulated(flags=False, noise=0.7, pattern_ms=300), Simulated(slow="1-2", is_hinted=True)],
    ids=["steady", "uneven with no flags", "slow only when hinted"],
)
def test_an_even_player_has_none(player):
    diagnosis = diagnosis_of(player.games(25))
    assert (diagnosis.games, diagnosis.weak) == (25, [])
    assert "No skill stands out" in str(diagnosis.summary)
    assert not any(finding.mistakes for finding in diagnosis.findings)


@pytest.mark.parametrize("call_ms", [15_000, 600_000])
def test_a_telephone_call_is_no_weakness(call_ms):
    *games, last = Simulated().games(6, level=INTERMEDIATE)
    others = [*map(analyse, games)]
    for step in range(5, 25):
        moves = [
            move._replace(time_ms=move.time_ms + call_ms * (at >= step)) for at, move in enumerate(last.moves)
        ]
        assert diagnose([analyse(replace(last, moves=tuple(moves))), *others]).weak == []


def test_two_games_are_too_few():
    diagnosis = diagnosis_of(Simulated(slow="clicks").games(2))
    assert diagnosis.findings[0].skill is Habit.CLICKS and diagnosis.weak == []
    assert "needs 3 more games" in str(diagnosis.summary)


def test_a_retried_board_is_no_evidence():
    (game,) = Simulated().games(1, level=INTERMEDIATE)
    assert analyse(game) and not analyse(replace(game, header=replace(game.header, origin=Origin.RETRIED)))


def game(*encounters):
    return Analysis(60_000, 300, (Routine("all-safe", 100, 300),), encounters)


def test_a_cost_is_the_time_beyond_the_pace_and_the_time_at_stake():
    met = (
        Encounter("1-2", 1, 1300),
        Encounter("1-2", 2, 1300),
        Encounter("1-2", 3, 300, Outcome.RISKED, 4000),
    )
    finding = diagnose([game(*met), game()]).of(Technique.ONE_TWO)
    assert (finding.met, finding.typical_ms, finding.mistakes, finding.cost_ms) == (3, 1300, 1, 3000)
    assert [moment.encounter.step for moment in finding.moments] == [3, 1]


@pytest.mark.parametrize(
    ("later_ms", "trend"), [(500, Trend.BETTER), (1000, Trend.STEADY), (2000, Trend.WORSE)]
)
def test_a_trend_sets_the_later_games_against_the_earlier(later_ms, trend):
    games = [game(Encounter("1-1", 1, ms + 10 * n)) for ms in (later_ms, 1000) for n in range(10)]
    assert diagnose(games).of(Technique.ONE_ONE).trend is trend
    assert diagnose(games[6:14]).of(Technique.ONE_ONE).trend is None

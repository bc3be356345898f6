import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.moves import Action, Move, apply
from minehunter_qt.engine.position import Face, Position, Status
from minehunter_qt.solver.generate import daily
from minehunter_qt.solver.generate.daily import daily_board
from minehunter_qt.solver.logic.techniques import Technique
from tests.boards import shown
from tests.solver.checking import View

MONDAY = date(2026, 12, 21)
# What `minehunter-cli daily --json` has printed. A failure here breaks a promise: never change the file.
PINNED = [
    json.loads(line) for line in (Path(__file__).parents[2] / "samples/daily.jsonl").read_bytes().splitlines()
]


def falls_to_two_numbers(board):
    position = apply(Position.covered(board.layout.level), Move(Action.OPEN, board.start), board.layout)
    assert position[board.start] is Face.BLANK
    while not position.status.is_over:
        view = View(shown(position), None)
        near = [
            (a, b) for a in view.clues for b in view.clues if a != b and view.clues[a][1] & view.clues[b][1]
        ]
        for sums in (
            [([a], []) for a in view.clues] + [([], [a]) for a in view.clues],
            [([a], [b]) for a, b in near],
        ):
            if decided := [each for each in (view.decided_by(*sides) for sides in sums) if any(each)]:
                break
        else:
            return False
        for action, side in ((Action.FLAG, 0), (Action.OPEN, 1)):
            for square in {square for each in decided for square in each[side]}:
                position = apply(position, Move(action, Square(*square)), board.layout)
    return position.status is Status.WON


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pinned: pinned["date"])
def test_a_dates_board_never_changes(pinned):
    board = daily_board(date.fromisoformat(pinned["date"]))
    assert [list(mine) for mine in sorted(board.layout.mines)] == pinned["mine_positions"]
    assert (list(board.start), board.technique.value) == (pinned["first"], pinned["technique"])


def test_the_week_grows_harder_and_only_sunday_needs_three_numbers():
    week = [daily_board(MONDAY + timedelta(days)) for days in range(7)]
    hardness = [(board.technique.rung, board.layout.level.area) for board in week]
    assert hardness == sorted(hardness) and week[-1].technique is Technique.THREE_NUMBERS
    assert [falls_to_two_numbers(week[day]) for day in (0, 3, 6)] == [True, True, False]


@pytest.mark.parametrize("weekday", range(7))
def test_a_search_that_finds_nothing_ends_in_a_spare_board_of_the_same_grade(monkeypatch, weekday):
    monkeypatch.setattr(daily, "MOST_DRAWS", 0)
    board = daily_board(MONDAY + timedelta(weekday))
    grade = daily.WEEK[weekday]
    times, undecided = daily._DailyDealer(grade)._climb(list(board.layout.mines), daily.Budget())
    assert times in grade.times and not undecided

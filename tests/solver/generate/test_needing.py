from itertools import product
from random import Random

import pytest

from minehunter_qt.engine.cancelling import CancelledError
from minehunter_qt.engine.levels import EASY, EXPERT, Level, Square
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.position import Status
from minehunter_qt.solver.generate import needing
from minehunter_qt.solver.generate.needing import deal_needing
from minehunter_qt.solver.logic.techniques import Technique
from tests.solver.checking import View
from tests.solver.playing import follow_hints

FIRST = Square(4, 4)


def hardest_rung(layout):
    """By the lowest rung each time, with none of the solver's code. 8 stands for any above three numbers."""
    shown, hardest = {FIRST: str(layout.number(FIRST))}, 0
    while not {*layout.level.squares()} - layout.mines <= shown.keys():
        view = View(
            ["".join(shown.get(at, ".") for at in product([row], range(8))) for row in range(8)], None
        )
        if (rung := view.lowest_rung()) == 8:
            return rung
        sums = view.sums_of(1 if rung < 3 else 2 if rung < 7 else 3)
        for add, subtract in (
            each for each in sums if not 2 < rung < 7 or view._rung_of_pair(*each[0], *each[1]) == rung
        ):
            mines, safe = view.decided_by(add, subtract)
            shown |= dict.fromkeys(mines, "F") | {at: str(layout.number(Square(*at))) for at in safe}
        hardest = max(hardest, rung)
    return hardest


@pytest.mark.parametrize("technique", Technique, ids=lambda technique: technique.value)
def test_a_board_needs_its_technique_and_no_guess(technique):
    random = Random(1)
    for _ in range(2):
        layout, guesses = deal_needing(technique, EASY, FIRST, random), []
        assert (follow_hints(layout, FIRST, guesses.append), guesses, len(layout.mines)) == (
            Status.WON,
            [],
            10,
        )
        assert hardest_rung(layout) == min(max(technique.rung, 2), 8)


def test_a_deal_can_be_cancelled_and_gives_up_with_its_cause(monkeypatch):
    with pytest.raises(CancelledError):
        deal_needing(Technique.CHAIN, EXPERT, FIRST, Random(1), lambda: True)
    monkeypatch.setattr(needing, "_WORK", 100_000)
    with pytest.raises(ExplainedError, match="No board of 5×10 with 1 mine that needs “Three numbers”"):
        deal_needing(Technique.THREE_NUMBERS, Level(5, 10, 1), FIRST, Random(1))

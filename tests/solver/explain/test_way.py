from collections import Counter
from itertools import groupby

from minehunter_qt.engine.levels import Square
from minehunter_qt.solver.explain.diagram import Sign
from minehunter_qt.solver.explain.proof import simplest_proof
from minehunter_qt.solver.explain.way import easiest_way, hardest_step
from minehunter_qt.solver.explain.way_pages import way_pages
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import certain_in
from minehunter_qt.solver.logic.grid import only
from minehunter_qt.solver.logic.knowledge import Knowledge
from minehunter_qt.solver.logic.techniques import Technique
from tests.solver.checking import View, check_proof
from tests.solver.positions import HARD, SAMPLES, position_from


def test_two_one_number_steps_beat_a_sum_and_the_second_shows_what_the_first_found():
    known = Knowledge.of(position_from("1.. 11.", 1))
    way = easiest_way(known, certain_in(known, Budget()), known.grid.mask_of([Square(0, 2)]), Budget())
    assert [proof.technique for proof in way] == [Technique.ALL_MINES, Technique.ALL_SAFE]
    first, second = way_pages(way, flags=0)
    assert (first.diagram.signs[0, 1], second.diagram.signs[0, 1]) == (Sign.MINE, Sign.SETTLED_MINE)
    assert str(second.words).startswith("A pale flag is") and str(second.caption).startswith("Step 2 of 2")


def test_each_step_follows_from_the_board_and_the_pages_before_it_alone():
    easier = Counter()
    for sample in [*HARD[::2], *SAMPLES[:8]]:
        rows = [row.replace("F", ".") for row in sample["view"]]
        known = Knowledge.of(position_from(" ".join(rows), sample["mines"]))
        certain, grid = certain_in(known, Budget()), known.grid
        for place in grid.places(known.unknown ^ certain.unknown)[::9] + grid.places(certain.safe)[:2]:
            way, told = easiest_way(known, certain, only(place), Budget()), [list(row) for row in rows]
            for _, together in groupby(way, key=lambda proof: proof.granted):
                view = View(["".join(row) for row in told], sample["mines"])
                for proof in together:
                    check_step(proof, view, told)
            assert way[-1].place == place
            alone = simplest_proof(known, certain, only(place), Budget()).technique
            assert hardest_step(way).technique.rung <= alone.rung or alone is Technique.MINE_COUNT
            easier[hardest_step(way).technique.rung < alone.rung] += 1
    assert easier[True] > 20 and easier[False] > 20


def check_step(proof, view, told):
    """Check a proof against a view, and then mark in the rows what its last page shows."""
    if proof.sum or proof.walk:
        check_proof(view, proof)
    for (row, column), sign in way_pages((proof,), 0)[-1].diagram.signs.items():
        told[row][column] = {Sign.MINE: "F", Sign.SAFE: "-"}.get(sign, told[row][column])

from collections import Counter
from random import Random

import pytest

from minehunter_qt.engine.cancelling import never
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.study_position import Edge, StudyPosition
from minehunter_qt.solver.explain.findings import findings, knowledge_of
from minehunter_qt.solver.generate.fitting import draw_mines
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.conflicts import conflicts
from minehunter_qt.solver.logic.knowledge import ContradictionError
from tests.solver.checking import View
from tests.solver.positions import SAMPLES, layouts_that_fit, small_position, tangled_position


def study_of(picture, total=None, *cut):
    return StudyPosition(tuple(picture.split()), total, frozenset(cut))


def certain(study):
    found = findings(study, Budget())
    return [
        {study.from_padded(at) for at in found.seen.grid.squares(mask)} for mask in (found.mines, found.safe)
    ]


def test_without_a_total_only_what_holds_for_any_is_claimed():
    for seed in range(100):
        rows = small_position(seed)[1].as_text()
        assert tuple(certain(StudyPosition(tuple(rows)))) == View(rows, None).certain()


def test_what_is_claimed_of_a_corner_holds_for_the_whole_board():
    claims = 0
    for seed, sample in enumerate(each for each in SAMPLES if min(each["rows"], each["columns"]) > 5):
        rows, random = sample["view"], Random(seed)
        top, left = random.randrange(len(rows) - 4), random.randrange(len(rows[0]) - 4)
        ends = {
            Edge.TOP: top,
            Edge.LEFT: left,
            Edge.BOTTOM: len(rows) - top - 5,
            Edge.RIGHT: len(rows[0]) - left - 5,
        }
        part = tuple(row[left : left + 5] for row in rows[top : top + 5])
        whole = certain(StudyPosition(tuple(rows), sample["mines"]))
        corner = StudyPosition(part, sample["mines"], frozenset(filter(ends.get, ends)))
        for claimed, true in zip(certain(corner), whole, strict=True):
            assert {(top + row, left + column) for row, column in claimed} <= true
            claims += len(claimed)
    assert claims > 50


def test_a_cut_edge_takes_away_the_wall_that_a_pattern_needs_and_the_odds():
    assert certain(study_of("..... 11111"))[1] == {(0, 2)}
    cut = study_of("..... 11111", 9, Edge.LEFT, Edge.RIGHT)
    assert certain(cut) == [set(), set()] and findings(cut, Budget()).counted is None


def test_a_total_that_a_corner_alone_exceeds_is_refused():
    with pytest.raises(ContradictionError, match="at least 2 mines"):
        findings(study_of("..... 11211", 1, Edge.TOP), Budget())


def test_a_supposed_mine_is_evidence_and_a_flag_is_not():
    study = study_of(".. 11")
    assert certain(study.showing(Square(0, 0), Face.FLAG))[1] == set()
    assert certain(study.showing(Square(0, 0), Face.MINE))[1] == {(0, 1)}


def test_a_position_too_complex_to_count_still_has_what_is_easy():
    layout, position = tangled_position()
    found = findings(StudyPosition.of(position), Budget(), is_quick=True)
    safe, mines = (set(found.seen.grid.squares(mask)) for mask in (found.safe, found.mines))
    assert found.is_too_complex and safe and mines <= layout.mines and not safe & layout.mines


@pytest.mark.parametrize(
    ("picture", "numbers"),
    [
        ("....... 1131111", [(1, 1), (1, 2)]),
        ("4.....8 1......", [(0, 0), (0, 6)]),
        ("..... 11211", []),
    ],
)
def test_only_the_numbers_that_conflict_are_found(picture, numbers):
    found = conflicts(knowledge_of(study_of(picture, 0)), Budget())
    rows = picture.split()
    alone = [
        "".join(s if (r, c) in found or s == "." else "-" for c, s in enumerate(row))
        for r, row in enumerate(rows)
    ]
    assert len(found) == len(numbers) and View(alone, None).fits({}) == (not numbers)


def test_layouts_are_drawn_evenly_from_those_that_fit():
    study, random = study_of(".1.1... .......", 3), Random(1)
    layouts = set(map(frozenset, layouts_that_fit(study.position)))
    drawn = Counter(draw_mines(knowledge_of(study), random, never) for _ in range(30 * len(layouts)))
    chi_square = sum((drawn[layout] - 30) ** 2 / 30 for layout in layouts)
    assert drawn.keys() == layouts and chi_square < 1.5 * len(layouts)

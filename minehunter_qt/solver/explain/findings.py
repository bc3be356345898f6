"""All that can be said of a position that someone has brought, which may be only a part of a board."""

from __future__ import annotations

from typing import NamedTuple

from minehunter_qt.engine.study_position import StudyPosition
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import Census, census, certain_in, check_total_is_enough
from minehunter_qt.solver.logic.knowledge import Knowledge, flags_of
from minehunter_qt.solver.logic.pairs import settled_by_pairs


class Findings(NamedTuple):
    """What is certain on the position's `padded` board. Only the squares `inside` are known to exist.

    It is `counted` only with a total and no cut edge. If it is too complex, `certain` has just what one or
    two numbers at a time decide.
    """

    seen: Knowledge
    certain: Knowledge
    inside: int
    flags: int
    counted: Census | None
    is_too_complex: bool

    @property
    def safe(self) -> int:
        return self.certain.safe & self.inside

    @property
    def mines(self) -> int:
        return self.certain.mines & self.inside

    @property
    def granted(self) -> Knowledge:
        """What a proof may start from: the supposed mines, and the flags that are proven."""
        return self.seen.given(mines=self.certain.mines & self.flags)


def knowledge_of(study: StudyPosition) -> Knowledge:
    seen = Knowledge.of(study.padded, knows_total=study.is_whole)
    return seen.given(mines=seen.grid.mask_of(map(study.to_padded, study.supposed)))


def findings(study: StudyPosition, budget: Budget, *, is_quick: bool = False) -> Findings:
    """Solve a position. A quick look gives a count up within a few frames. Raises ContradictionError."""
    seen = certain = knowledge_of(study)
    counted, is_too_complex = None, True
    with budget.attempt(0.2) as share:
        certain = settled_by_pairs(seen, share)
    with budget.attempt(0.01 if is_quick else 0.9) as share:
        if study.total is not None and study.cut:
            check_total_is_enough(certain, share)
        counted = census(certain, share) if seen.knows_total else None
        certain, is_too_complex = counted.certain() if counted else certain_in(certain, share), False
    squares = map(study.to_padded, study.position.level.squares())
    inside = seen.grid.mask_of(squares) if study.cut else seen.covered
    return Findings(seen, certain, inside, flags_of(study.padded), counted, is_too_complex)

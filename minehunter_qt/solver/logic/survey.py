"""Finds what is certain without letting one tangled corner hide the easy deductions elsewhere."""

from __future__ import annotations

from collections.abc import Iterator

from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.census import Census, census
from minehunter_qt.solver.logic.knowledge import Knowledge
from minehunter_qt.solver.logic.pairs import settled_by_pairs

_QUICK_SHARE = 0.04


def surveys(seen: Knowledge, budget: Budget) -> Iterator[tuple[Knowledge, Census | None]]:
    """What is certain, ever more thoroughly: stop at the first that is enough.

    The last comes with the census, and is complete. Asking for it may raise TooComplexError.
    """
    counted = None
    with budget.attempt(_QUICK_SHARE) as share:
        counted = census(seen, share)
    if counted is None:
        easy = settled_by_pairs(seen, budget)
        yield easy, None
        counted = census(easy, budget)
    yield counted.certain(), counted

"""Claims a pasted or opened text that is a position."""

from __future__ import annotations

from minehunter_qt.solver.explain.findings import findings
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.knowledge import ContradictionError
from minehunter_qt.storage.formats import position_text
from minehunter_qt.storage.formats.reader import Claim
from minehunter_qt.storage.formats.source import Source


def read_position(source: Source) -> Claim | None:
    """Numbers that conflict are let in, to be marked and mended. A total that cannot fit is refused."""
    if not position_text.looks_like_one(source):
        return None
    study = position_text.read(source)
    try:
        findings(study, Budget(source.cancelled), is_quick=True)
    except ContradictionError as error:
        if error.square is None:
            raise
    return Claim("study_position", study)

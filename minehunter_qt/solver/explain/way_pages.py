"""Turns a way into pages. What earlier steps found is drawn pale, so the words can treat it as flagged."""

from __future__ import annotations

from itertools import groupby

from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.explain.pages import why
from minehunter_qt.solver.explain.proof import Proof
from minehunter_qt.solver.explain.walk_reasons import STEP_OF
from minehunter_qt.solver.explain.way import Way, shown_by

_ALL_MINES = Message("Way", "Each circled number touches only as many covered squares as it says: all mines.")
_ALL_SAFE = Message("Way", "Each circled number already has all its mines, so the ticked squares are safe.")
LEGENDS = {
    Sign.SETTLED_MINE: Message("Way", "A pale flag is a mine that is already proven."),
    Sign.SETTLED_SAFE: Message("Way", "A pale tick is already proven safe, and counts as open."),
}
_CAPTION = Message("Way", "{step} · {technique}")


def way_pages(way: Way, flags: int) -> list[Page]:
    """A page for each step. One-number steps that do not depend on each other share theirs."""
    pages: list[Page] = []
    untold = dict(LEGENDS)
    for _, together in groupby(way, key=lambda proof: proof.granted.unknown):
        proofs = list(together)
        is_shared = len(proofs) > 1 and proofs[0].is_of_one_number
        for group in [proofs] if is_shared else [[proof] for proof in proofs]:
            for page in [_shared_page(group)] if is_shared else why(group[0], flags):
                page = with_settled(page, group, flags)
                legends = [untold.pop(sign) for sign in list(untold) if sign in page.diagram.signs.values()]
                words = sentences(*legends, page.words)
                signs = {way[-1].square: Sign.GOAL, **page.diagram.signs}
                pages.append(Page(words, page.diagram._replace(signs=signs), group[0].technique.title))
    if len(pages) == 1:
        return pages
    steps = [STEP_OF.format(step=step, steps=len(pages)) for step in range(1, len(pages) + 1)]
    return [
        page._replace(caption=_CAPTION.format(step=step, technique=page.caption))
        for step, page in zip(steps, pages, strict=True)
    ]


def with_settled(page: Page, proofs: list[Proof], flags: int) -> Page:
    """The page, with a sign on each square that its proofs take as known and that the board does not show."""
    known, grid = proofs[0].granted, proofs[0].granted.grid
    around = grid.touching(grid.mask_of(clue for proof in proofs for clue in proof.clues))
    if proofs[0].counts_mines:
        around = known.covered
    settled = {Sign.SETTLED_MINE: known.mines & ~flags, Sign.SETTLED_SAFE: known.safe}
    signs = {square: sign for sign, mask in settled.items() for square in grid.squares(mask & around)}
    return page._replace(diagram=page.diagram._replace(signs={**signs, **page.diagram.signs}))


def _shared_page(proofs: list[Proof]) -> Page:
    is_mine, decided = proofs[0].is_mine, shown_by(*proofs)
    signs = dict.fromkeys(proofs[0].granted.grid.squares(decided), Sign.MINE if is_mine else Sign.SAFE)
    signs |= {clue: Sign.CIRCLED for proof in proofs for clue in proof.clues}
    return Page(_ALL_MINES if is_mine else _ALL_SAFE, Diagram(signs))

"""Why nothing can tell a sealed group's layouts apart, in words and pictures."""

from __future__ import annotations

from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.solver.explain.diagram import Diagram, Page, Sign
from minehunter_qt.solver.logic.endgame import Endgame
from minehunter_qt.solver.logic.knowledge import Knowledge

WHY_SEALED = Message("Sealed", "Why nothing can tell")

_PAIR = Message(
    "Sealed",
    "One of the two shaded squares is a mine. Any number that can touch one touches both, "
    "so no later move can tell which.",
)
_ONE_WAY = Message(
    "Sealed", "The dashed squares show one way in which the mines could lie. It is only an example."
)
_ANOTHER_WAY = Message(
    "Sealed",
    "This way fits just as well. It has as many mines, and every number outside the dashed squares, "
    "open or not, stays the same.",
)


def sealed_pages(
    lead: Message | None, group: Endgame, place: int, certain: Knowledge, flags: int
) -> tuple[Page, ...]:
    """Any lead, with the reason; then a layout in which that place is safe, and one where it is a mine."""
    grid, ways = certain.grid, [group.mines_of(layout) for layout in group.layouts]
    reason = _PAIR
    if len(group.places) > 2:
        reason = Message(
            "Sealed",
            "The mines in the shaded squares can lie in %n way(s), and no move outside them can tell which.",
            "two or more",
            len(ways),
        )
    unflagged = grid.touching(grid.mask(group.places)) & certain.mines & ~flags
    around = dict.fromkeys(grid.squares(unflagged), Sign.SETTLED_MINE)
    pages = [
        Page(sentences(lead, reason) if lead else reason, Diagram({**around, **shaded(group, certain).signs}))
    ]
    for words, is_mine in ((_ONE_WAY, False), (_ANOTHER_WAY, True)):
        mines = next(way for way in ways if (place in way) == is_mine)
        signs = {
            grid.square(at): Sign.SUPPOSED_MINE if at in mines else Sign.SUPPOSED_SAFE for at in group.places
        }
        pages.append(Page(words, Diagram(around | signs)))
    return tuple(pages)


def shaded(group: Endgame, certain: Knowledge) -> Diagram:
    return Diagram(dict.fromkeys(map(certain.grid.square, group.places), Sign.SHADED))

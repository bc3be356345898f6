"""Which sound a move makes. It follows from the board alone, so it can give nothing away."""

from __future__ import annotations

from bisect import bisect_right

from minehunter_qt.engine.moves import Action, BoardChange
from minehunter_qt.engine.position import Face, Status
from minehunter_qt.speaker.sounds import WAVES

_MOST_EXAMINED = 8  # Any more have spread from a blank.
_LARGER_WAVES_FROM = (10, 20, 40, 80, 160)  # squares


def sound_of(change: BoardChange) -> str | None:
    """None for a wasted click, Undo, and a replay's step: only a move that is made now is heard."""
    move, _, after, cells = change
    if move is None or move.square is None or not cells:
        return None
    if after.status.is_over:
        return "win" if after.status is Status.WON else "loss"
    if not (face := after[cells[0]]).is_open:
        return "flag" if face is Face.FLAG else "unflag"
    if move.action is Action.EXAMINE and len(cells) <= _MOST_EXAMINED:
        return "examine"
    return "open" if len(cells) == 1 else list(WAVES)[bisect_right(_LARGER_WAVES_FROM, len(cells))]

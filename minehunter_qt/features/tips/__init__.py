"""Tips for a new player."""

from __future__ import annotations

from minehunter_qt.features.tips.tips import Tips
from minehunter_qt.window.context import Context
from minehunter_qt.window.status import Turn


def install(context: Context) -> None:
    context.status.add_editor(Turn.WRITE, context.part(Tips).write)

"""What Back Up and Restore say of what they did."""

from __future__ import annotations

from minehunter_qt.engine.messages import Message
from minehunter_qt.storage.backup.work import Tally

_ITEM = Message("Backup", "• {item}", "a line of a list")


def listing(heading: Message, tally: Tally) -> list[Message]:
    """A line for each kind of thing that was counted, under the heading. With none there are no lines."""
    items = [
        Message("Backup", "%n game(s) in the history", "", tally.games),
        Message("Backup", "%n best time(s)", "", tally.times),
        Message("Backup", "%n renamed or removed time(s)", "", tally.corrections),
        Message("Backup", "%n record(s) of progress", "", tally.progress),
        Message("Backup", "%n finished daily board(s)", "", tally.dailies),
        Message("Backup", "%n game(s) in progress", "", tally.saves),
        Message("Backup", "%n setting(s)", "", tally.settings),
    ]
    lines = [_ITEM.format(item=item) for item in items if item.count]
    return [heading, *lines] if lines else []

"""The best times in a backup: which of them travel, and which are added."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.storage.backup.archive import SCORES, damaged
from minehunter_qt.storage.backup.work import Tally
from minehunter_qt.storage.journal import NEWER
from minehunter_qt.storage.scores.file import ScoreFile
from minehunter_qt.storage.scores.format import FORMAT, decode
from minehunter_qt.storage.scores.outbox import Outbox
from minehunter_qt.storage.scores.standings import Entry, Removal, Rename, Score, Standings, worth_adding


def own_entries(file: ScoreFile | None, outbox: Outbox) -> tuple[list[Entry], Message | None]:
    """Those in the file and those that wait for it, and the reason if the file cannot be read."""
    # These are read first, since they may be delivered at any moment.
    waiting = [entry for batch in outbox.batches() for entry in batch.entries]
    try:
        contents = file.read() if file else None
    except ExplainedError as error:
        return waiting, error.message
    return [*(contents.entries if contents else ()), *waiting], None


def of_one_player(entries: Sequence[Entry], games: Container[str], name: str) -> list[Entry]:
    """The entries about those games, and about any that are signed with that name."""
    signed = {game for game, signature in Standings(entries).names.items() if signature == name}
    return [entry for entry in entries if (game := _game_of(entry)) in games or game in signed]


def decode_entries(data: bytes) -> Sequence[Entry]:
    if not FORMAT._replace(newer=NEWER).version_in(data) or (contents := decode(data, SCORES)).damaged:
        raise damaged(SCORES)
    return contents.entries


def new_entries(own: Sequence[Entry], offered: Sequence[Entry], barred: Container[str]) -> list[Entry]:
    """What is worth adding, without the times of `barred` games.

    Renames have no dates. So a name here gives way only to one that followed it in the backup.
    """
    own_names, offered_names = _namings(own), _namings(offered)
    stale: set[str] = set()
    for game in own_names.keys() & offered_names.keys():
        names, latest = offered_names[game], own_names[game][-1]
        stale.update(each for each, _ in names[: names.index(latest) if latest in names else None])
    return worth_adding(own, [entry for entry in offered if entry.id not in stale and entry.id not in barred])


def count_entries(entries: Sequence[Entry], tally: Tally) -> None:
    times = {entry.id for entry in entries if isinstance(entry, Score)}
    tally.times = len(Standings(entries).scores())
    tally.corrections = len({_game_of(entry) for entry in entries} - times)


def _namings(entries: Iterable[Entry]) -> dict[str, list[tuple[str, str]]]:
    """For each game, the id and the name of each entry that named it, from its time on."""
    namings = defaultdict(list)
    for entry in sorted(dict.fromkeys(entries), key=lambda entry: isinstance(entry, Rename)):
        if not isinstance(entry, Removal):
            namings[_game_of(entry)].append((entry.id, entry.name))
    return namings


def _game_of(entry: Entry) -> str:
    return entry.id if isinstance(entry, Score) else entry.game

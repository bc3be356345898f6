"""The saves, finished daily boards and endings in a backup."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.trail import Trail
from minehunter_qt.storage.backup.work import Work
from minehunter_qt.storage.formats import mhreplay
from minehunter_qt.storage.formats.record import decode_unclosed, encode
from minehunter_qt.storage.formats.source import Source
from minehunter_qt.storage.saves import Saves


class Saved(NamedTuple):
    """A save that is here. It `is_unfinished` unless it only waits for the history."""

    path: Path
    record: Record
    is_unfinished: bool


def read_replay(data: bytes, work: Work) -> Record:
    """Held to the limits of a file that is opened, since the window will have to play it."""
    return mhreplay.read(Source(data, work.cancelled)).record


def read_save(data: bytes, work: Work) -> Record:
    return read_replay(encode(decode_unclosed(data)), work)


def own_saves(saves: Saves, work: Work) -> tuple[list[Saved], list[Path]]:
    """The saves, newest first, even those that are open. Then the files that cannot be read."""
    found, unread = [], []
    for path, is_retired in saves.all():
        try:
            record = read_save(path.read_bytes(), work)
        except FileNotFoundError:
            continue  # Another copy has just finished that game.
        except (OSError, ExplainedError):
            unread.append(path)
        else:
            found.append(Saved(path, record, not is_retired and Game(record).status is Status.PLAYING))
    return found, unread


def count_endings(record: Record) -> int:
    """How often a game has ended. In a save, Undo has taken each of those back."""
    game, count = Game(Record(record.header, record.layout)), 0
    for move in record.moves:
        was_over = game.status.is_over
        game.play(move)
        count += game.status.is_over and not was_over
    return count


def played_on(own: Record, other: Record) -> Record | None:
    """Our game with the moves that were added to it elsewhere. None unless the other continues it."""
    count = len(own.moves)
    is_same = (own.header.id, own.layout, own.moves) == (other.header.id, other.layout, other.moves[:count])
    if not is_same or len(other.moves) == count:
        return None
    last_ms = max(own.trail.times_ms, default=-1)
    samples = [*own.trail.samples(), *(each for each in other.trail.samples() if each.time_ms > last_ms)]
    return replace(own, moves=other.moves, time_ms=max(own.time_ms, other.time_ms), trail=Trail.of(samples))


def catch_up(saves: Saves, path: Path, other: Record) -> bool:
    """Add to a save what was played elsewhere, unless a window has it open. Says whether it did."""
    with suppress(FileNotFoundError):
        if opened := saves.open(path):
            save, own = opened
            try:
                if record := played_on(own, other):
                    samples = record.trail.samples()[save.sample_count :]
                    save.append(record.moves[save.move_count :], record.time_ms, samples)
                    return True
            finally:
                save.close()
    return False


def endings_in(text: bytes) -> Mapping[str, list[bytes]]:
    """The lines of each game. It has several if Undo let it end again."""
    endings = defaultdict(list)
    for line in re.finditer(rb'\["([\w.-]{1,64})",(?:null|\d{1,12})\]', text):
        endings[line[1].decode()].append(line[0] + b"\n")
    return dict(endings)

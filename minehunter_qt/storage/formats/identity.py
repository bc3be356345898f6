"""What makes two records one game, and what is kept of two copies."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta

from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.moves import Action

_ZONE_STEP_SECONDS = 15 * 60
_BETWEEN_ZONES = timedelta(hours=26)


def fingerprint(record: Record) -> str:
    """A hash of a game up to its first ending: its mines, and where and when it tried to open squares.

    No format changes those, as some do marks, misses, aids, the date and clicks before the start.
    Histories store it, so to change it takes a step of theirs.
    """
    from hashlib import sha256  # noqa: PLC0415  # Kept out of the launch: it loads OpenSSL, 4 MB.

    game, moves = Game(Record(record.header, record.layout)), iter(record.moves)
    while game.first_opened is None and (move := next(moves, None)):
        game.play(move)
    tries = [
        (*square, at) for action, square, at in moves if square and action in (Action.OPEN, Action.EXAMINE)
    ]
    level, mines = record.header.level, sorted(map(tuple, record.layout.mines)) if record.layout else []
    facts: list[object] = [level.rows, level.columns, mines, tuple(game.first_opened or ()), tries]
    if not any(at for *_, at in tries):
        # Anyone on this board could have made that one click, so the date counts, as far as zones agree.
        facts.append(int(record.header.date.timestamp()) % _ZONE_STEP_SECONDS)
    return sha256(repr(facts).encode()).hexdigest()[:32]


def joined(first: Record, later: Record) -> Record:
    """One record of an imported game, with the first's id, and the moves and trail of the fuller copy.

    A later copy from the same program may be the same file, better read, so its name and aids count.
    One from another program may have lost something on the way, so it can only add them.
    """
    header, other = first.header, later.header
    programs = {each.recorded_by and each.recorded_by.program for each in (header, other)}
    is_read_again = len(programs) == 1
    if other.player and (is_read_again or not header.player):
        header = replace(header, player=other.player)
    differs = (later.is_assisted, other.mode) != (first.is_assisted, header.mode)
    if differs and (is_read_again or later.is_assisted):
        header = replace(header, mode=other.mode, recorded_by=other.recorded_by)
    # Where a date was missing or misread, it is that of a file, which is later, or else in 1970.
    if other.date.year > 1970 and (header.date.year == 1970 or other.date < header.date - _BETWEEN_ZONES):
        header = replace(header, date=other.date)
    return replace(max(first, later, key=_fullness), header=header)


def _fullness(record: Record) -> tuple[int, int, int]:
    questions = sum(move.action is Action.QUESTION for move in record.moves)
    return questions, len(record.moves), len(set(zip(record.trail.xs, record.trail.ys, strict=True)))

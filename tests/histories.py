"""Games for a history: single records, and whole careers."""

import math
import shutil
import sqlite3
import zlib
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

from minehunter_qt.engine.game import Game, Record
from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import EASY, Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.storage.formats.record import encode
from minehunter_qt.storage.history.games import Entry
from tests.boards import header_for, safe_squares


def played(game_id, result="won", time_ms=5000, level=EASY, *, hint=False, **header):
    """A game that ends at `time_ms`. All games of a level have the same board."""
    first = Square(0, 0)
    layout = deal(level, first, Random(1))
    game = Game(Record(replace(header_for(level, **header), id=game_id), layout))
    game.play(Move(Action.OPEN, first))
    if hint:
        game.play(Move(Action.HINT))
    squares = {"won": safe_squares(layout), "lost": [min(layout.mines)], "abandoned": []}[result]
    for square in squares:
        if not game.position[square].is_open:
            game.play(Move(Action.OPEN, square, time_ms))
    return game.record(time_ms)


def fill(history, count, *levels, assisted=0.0):
    """Add the games of a player who slowly improves, in one transaction. They share one record.

    Each is on any of the `levels`, or else on Easy. `assisted` is the share of them that had help.
    """
    random, levels = Random(count), levels or (EASY,)
    record = played("shared", level=levels[0])
    data = zlib.compress(encode(record))

    def row(index):
        level, result = random.choice(levels), random.choices(["won", "lost", "abandoned"], [6, 3, 1])[0]
        three_bv = random.randint(10, 28) * max(level.mines // 10, 1)
        solved = three_bv if result == "won" else random.randint(1, three_bv - 1)
        time_ms = solved * (600 + 900 * math.exp(-3 * index / count)) * random.lognormvariate(0, 0.2)
        date = record.header.date + timedelta(days=300 * index / count)
        game_id = f"{random.getrandbits(128):032x}"
        return (
            *(game_id, int(date.timestamp() * 1000), "Ada", str(level)),
            *(level.rows, level.columns, level.mines, "classic", "dealt", random.random() < assisted),
            *(result, int(time_ms), three_bv, solved, solved + random.randint(0, 12), index % 3, game_id),
        )

    def insert(database):
        database.executemany(f"INSERT INTO games VALUES (NULL{', ?' * 17}, 0, NULL)", map(row, range(count)))
        database.execute("INSERT OR IGNORE INTO records SELECT number, ? FROM games", (data,))

    history.file.run(insert, create=True)


def with_early_flags(record, toggles):
    """A mine's flag is set and cleared that many times before the start."""
    early = [Move((Action.FLAG, Action.CLEAR)[n % 2], min(record.layout.mines)) for n in range(toggles)]
    return replace(record, moves=(*early, *record.moves))


def as_version_1(history, *records):
    """Make it the first release's sample, with these games added as that release would have."""
    history.file.path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).with_name("samples") / "history-v1.sqlite3", history.file.path)
    with closing(sqlite3.connect(history.file.path)) as database, database:
        for record in records:
            _add_as_version_1(database, record)


def _add_as_version_1(database, record):
    row, data = Entry.of(record, "")
    row = {**row, "clicks": len(record.moves)}
    del row["flags"], row["fingerprint"]
    data = zlib.compress(zlib.decompress(data).replace(b"version 3", b"version 1"))
    number = database.execute(f"INSERT INTO games VALUES (NULL{', ?' * 15})", [*row.values()]).lastrowid
    database.execute("INSERT INTO records VALUES (?, ?)", (number, data))

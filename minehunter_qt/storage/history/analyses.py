"""Each game's analysis, which is worked out once and kept with its version."""

from __future__ import annotations

import json
import sqlite3
import time
import zlib
from collections.abc import Callable
from typing import NamedTuple

from minehunter_qt.engine.analysis import Analysis, Encounter, Outcome, Routine
from minehunter_qt.engine.cancelling import Cancelled, stop_if
from minehunter_qt.engine.game import Record
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.history.games import PLAYED_ELSEWHERE, History, unpack
from minehunter_qt.storage.history.statistics import Kind, whole_numbers
from minehunter_qt.storage.history.upgrade import finish_upgrade

_GAMES_A_BATCH = 50
_SECONDS_A_BATCH = 1.0
_SKIPPED = -1  # in place of a count of mistakes
_MAKE_DUE = "UPDATE games SET analysed = 0, mistakes = NULL"
_LATEST = "FROM games WHERE mistakes >= 0 ORDER BY date_ms DESC, number DESC"


class Analysed(NamedTuple):
    """A game that is evidence. `is_clean_win` is a win with no help."""

    id: str
    date_ms: int
    kind: Kind | None
    is_imported: bool
    is_clean_win: bool
    analysis: Analysis


class Backlog(NamedTuple):
    """The games that are `due` to be analysed, and those that were `skipped` as damaged or too complex.

    It `is_pressing` if some that are due may be among the latest.
    """

    due: int = 0
    skipped: int = 0
    is_pressing: bool = False


class Analyses(NamedTuple):
    """A history's analyses. `analyse` raises ExplainedError to skip a game, and each method if it fails.

    Only the `most` latest games that are evidence are ever read back.
    """

    history: History
    analyse: Callable[[Record, Cancelled], Analysis | None]
    version: int
    most: int

    def backlog(self, cancelled: Cancelled) -> Backlog:
        """What is left to do. It first upgrades the history, and drops the analyses of other versions."""

        def read(database: sqlite3.Connection) -> Backlog:
            for others in ("analysed > 0 AND analysed < ?", "analysed > ?"):  # Each is a range of the index.
                if database.execute(f"SELECT 1 FROM games WHERE {others}", [self.version]).fetchone():
                    database.execute(f"{_MAKE_DUE} WHERE {others}", [self.version])
            query = f"""SELECT (SELECT count(*) FROM games WHERE analysed = 0),
                (SELECT count(*) FROM games WHERE mistakes = {_SKIPPED}),
                EXISTS (SELECT 1 FROM games WHERE analysed = 0 AND date_ms >= ({self._oldest_wanted}))"""
            due, skipped, is_pressing = database.execute(query).fetchone()
            return Backlog(due, skipped, bool(is_pressing))

        finish_upgrade(self.history, cancelled)
        return self.history.file.run(read, cancelled=cancelled)

    def analyse_batch(self, cancelled: Cancelled) -> None:
        """Analyse about a second's worth of the latest games that are due. No lock is held meanwhile."""
        query = f"""
            SELECT number, CAST(data AS BLOB) FROM games LEFT JOIN records USING (number) WHERE analysed = 0
            ORDER BY date_ms DESC, number DESC LIMIT {_GAMES_A_BATCH}
        """
        done: list[tuple[int, bytes, int | None, bytes | None]] = []
        deadline = time.monotonic() + _SECONDS_A_BATCH
        for number, data in self.history.file.rows(query, cancelled=cancelled):
            stop_if(cancelled)
            done.append((number, data, *self._outcome_of(data, cancelled)))
            if time.monotonic() >= deadline:
                break

        def keep(database: sqlite3.Connection) -> None:
            # The game may have been cleared, or merged with a fuller copy, meanwhile.
            statement = """
                UPDATE games SET analysed = ?, mistakes = ?
                WHERE number = ? AND (SELECT CAST(data AS BLOB) FROM records WHERE number = games.number) IS ?
            """
            for number, record, mistakes, data in done:
                if database.execute(statement, (self.version, mistakes, number, record)).rowcount and data:
                    database.execute("INSERT OR REPLACE INTO analyses VALUES (?, ?)", (number, data))

        self.history.file.run(keep, cancelled=cancelled)

    def latest(self, cancelled: Cancelled) -> list[Analysed]:
        """The latest first. A game whose analysis is damaged is left out, and is due again."""
        query = f"""
            SELECT number, CAST(id AS TEXT), {whole_numbers("date_ms")}, level, mode, {PLAYED_ELSEWHERE},
                result = 'won' AND assisted = 0, (SELECT data FROM analyses WHERE number = games.number)
            {_LATEST} LIMIT {self.most}
        """

        def read(database: sqlite3.Connection) -> list[Analysed]:
            games = []
            for number, game_id, date_ms, level, mode, imported, won, data in database.execute(
                query
            ).fetchall():
                stop_if(cancelled)
                if analysis := _decode(data):
                    kind = Kind.of_cells(level, mode)
                    games.append(Analysed(game_id, date_ms, kind, bool(imported), bool(won), analysis))
                else:
                    database.execute(f"{_MAKE_DUE} WHERE number = ?", [number])
            return games

        return self.history.file.run(read, cancelled=cancelled)

    @property
    def _oldest_wanted(self) -> str:
        return f"SELECT ifnull((SELECT date_ms {_LATEST} LIMIT 1 OFFSET {self.most - 1}), 0)"

    def _outcome_of(self, data: bytes, cancelled: Cancelled) -> tuple[int | None, bytes | None]:
        """A stored record's mistakes, and its analysis as it is stored."""
        try:
            analysis = self.analyse(unpack(data), cancelled)
        except ExplainedError:
            return _SKIPPED, None
        return (analysis.mistakes, _encode(analysis)) if analysis else (None, None)


def _encode(analysis: Analysis) -> bytes:
    return zlib.compress(json.dumps(analysis, separators=(",", ":")).encode())


def _decode(data: bytes) -> Analysis | None:
    try:
        time_ms, pace_ms, routines, encounters = json.loads(zlib.decompress(data))
    except (zlib.error, TypeError):  # zlib's checksum vouches for the rest.
        return None
    return Analysis(
        time_ms,
        pace_ms,
        tuple(Routine(*each) for each in routines),
        tuple(Encounter(skill, step, ms, Outcome(how), stake) for skill, step, ms, how, stake in encounters),
    )

"""`coach`: print what each skill costs a player."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

from minehunter_qt.cli.arguments import Subparsers
from minehunter_qt.cli.output import progress_line, tell
from minehunter_qt.engine.analysis import Analysis
from minehunter_qt.engine.cancelling import never
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.solver.coach.analyse import VERSION, analyse
from minehunter_qt.solver.coach.diagnosis import MOST_GAMES, Diagnosis, Finding, diagnose
from minehunter_qt.solver.coach.words import claim, skipped_games
from minehunter_qt.storage.files import read_file
from minehunter_qt.storage.formats.identity import fingerprint
from minehunter_qt.storage.history.analyses import Analyses
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.importer import Importer, Skip
from minehunter_qt.storage.paths import Folders

_NO_REPLAYS = Message("Coach", "There is no replay that can be read.")


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "coach",
        help="tell what to practise",
        description=f"Print what each skill costs in the last {MOST_GAMES} games, the costliest first.",
    )
    parser.add_argument(
        "places", nargs="*", metavar="FILE or FOLDER", help="replays (default: the games in your history)"
    )
    parser.add_argument("--json", action="store_true", help="print a JSON object for each skill that was met")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    games, skipped = _of_files([*map(Path, options.places)]) if options.places else _of_history()
    diagnosis = diagnose(games)
    if skipped:
        tell(skipped_games(skipped))
    if options.json and diagnosis.games_needed:
        tell(diagnosis.summary)
    for line in map(_as_json, diagnosis.findings) if options.json else _as_text(diagnosis):
        print(line)
    return 0


def _of_history() -> tuple[list[Analysis], int]:
    """The latest games, and how many were skipped."""
    history = History(Folders.of_player().data)
    analyses = Analyses(history, analyse, VERSION, MOST_GAMES)
    while (backlog := analyses.backlog(never)).is_pressing:
        with progress_line("Analysing your latest games..."):
            analyses.analyse_batch(never)
    for notice in history.take_notices():
        tell(notice)
    return [game.analysis for game in analyses.latest(never)], backlog.skipped


def _of_files(places: Sequence[Path]) -> tuple[list[Analysis], int]:
    """Each file is read for its date, and again only if it is among the latest, so that few are held."""
    importer, games = Importer(places), list[Analysis]()
    with progress_line("Looking for replays..."):
        importer.find_players(never)
    files = sorted(file for theirs in importer.by_player.values() for file in theirs)
    dates: dict[str, tuple[datetime, int, str]] = {}  # by fingerprint, so that a copy counts once
    for place, file in enumerate(files):
        with progress_line(f"Reading file {place + 1} of {len(files)}..."):
            if record := importer.replay_in(file, never):
                dates[fingerprint(record)] = (record.header.date, place, file)
    for file, cause in importer.unreadable:
        tell(f"{file}: {cause}")
    if not dates:
        raise ExplainedError(_NO_REPLAYS)
    skipped = importer.skipped[Skip.UNREADABLE]
    for *_, file in sorted(dates.values(), reverse=True):
        try:
            games += filter(None, [analyse(read_file(Path(file)).record)])
        except ExplainedError:
            skipped += 1
        if len(games) == MOST_GAMES:
            break
    return games, skipped


def _as_json(finding: Finding) -> str:
    return json.dumps(
        {
            "skill": finding.skill.value,
            "met": finding.met,
            "typical_ms": finding.typical_ms,
            "mistakes": finding.mistakes,
            "cost_ms": finding.cost_ms,
            "weak": finding.is_weak,
        }
    )


def _as_text(diagnosis: Diagnosis) -> Iterator[str]:
    for finding in diagnosis.weak:
        yield str(claim(finding, f"{finding.cost_ms / 1000:.1f}"))
    if not diagnosis.weak:
        yield str(diagnosis.summary)
    if diagnosis.findings:
        yield f"\n{'Skill':<14}{'Met':>7}{'Typical':>10}{'Mistakes':>10}{'Cost a game':>13}"
    for each in diagnosis.findings:
        figures = (
            f"{each.met:>7}{each.typical_ms / 1000:>8.2f} s{each.mistakes:>10}{each.cost_ms / 1000:>11.1f} s"
        )
        yield f"{each.skill.value:<14}{figures}{'  weak' * each.is_weak}"

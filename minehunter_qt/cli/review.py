"""`review`: print the verdicts on a replay's moves."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from minehunter_qt.cli.arguments import Subparsers
from minehunter_qt.cli.output import listed
from minehunter_qt.engine.cancelling import never
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.solver.explain.pauses import longest_pauses
from minehunter_qt.solver.explain.review import Review, judge_step
from minehunter_qt.solver.explain.verdict import Verdict, VerdictKind
from minehunter_qt.solver.explain.way import hardest_step
from minehunter_qt.solver.logic.odds import percent_words
from minehunter_qt.storage.files import REPLAY_EXTENSIONS, read_file

_NO_MOVES = Message("Files", "“{file}” is a board, and has no moves to review.")


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "review",
        help="judge a replay's moves",
        description="Print a game's mistakes, the luck of its guesses, and its longest pauses.",
    )
    parser.add_argument("file", metavar="FILE", help=f"a replay ({', '.join(REPLAY_EXTENSIONS)})")
    parser.add_argument(
        "--json", action="store_true", help="print a JSON object for each move that opens a square"
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    opened = read_file(path := Path(options.file))
    if not opened.is_replay:
        raise ExplainedError(_NO_MOVES.format(file=path.name))
    timeline, review = Timeline(opened.record), Review()
    for step in range(len(timeline.moves)):
        review.add(judge_step(timeline, step, never))
    for line in (_as_json if options.json else _as_text)(timeline, review):
        print(line)
    return 0


def _as_json(timeline: Timeline, review: Review) -> Iterator[str]:
    for number, (move, judged) in enumerate(zip(timeline.moves, review.moves, strict=True), 1):
        if judged:
            verdict = judged if isinstance(judged, Verdict) else None
            yield json.dumps(
                {
                    "move": number,
                    "time_ms": move.time_ms,
                    "square": move.square,
                    "verdict": verdict and verdict.kind.value,
                    "risk": verdict and verdict.risk,
                    "least_risk": verdict and verdict.least_risk,
                    "better": verdict and verdict.better,
                }
            )


def _as_text(timeline: Timeline, review: Review) -> Iterator[str]:
    yield str(review.summary)
    if review.mistakes:
        yield "\nMistakes (squares are row,column from 0):"
    for step in review.mistakes:
        move, verdict = timeline.moves[step], review.moves[step]
        assert isinstance(verdict, Verdict) and move.square
        where = f"Move {step + 1} at {move.time_ms / 1000:.2f} s, {move.action.value} {listed([move.square])}"
        yield f"  {where}: {verdict.name} (risk {percent_words(verdict.risk)}).{_instead(verdict)}"
    if pauses := longest_pauses(timeline, never):
        yield "\nLongest pauses:"
    for pause in pauses:
        start_ms, length_ms, step = pause.wait
        when = f"{length_ms / 1000:.2f} s at {start_ms / 1000:.2f} s, before move {step + 1}"
        yield f"  {when}, near {listed([pause.place])}. {pause.caption}"


def _instead(verdict: Verdict) -> str:
    if verdict.better is None:
        return ""
    if verdict.kind is VerdictKind.NEEDLESS_RISK:
        return f" {listed([verdict.better])} was safe, by “{hardest_step(verdict.way).technique.title}”."
    return f" {listed([verdict.better])} was better."

"""The `minehunter` command. Qt is imported only after the arguments and the display have been checked."""

from __future__ import annotations

import argparse
import sys

from minehunter_qt import __version__
from minehunter_qt.engine.levels import parse_level
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.preflight import display_problem


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="minehunter", description="Play Mine Hunter.")
    parser.add_argument("--version", action="version", version=f"Mine Hunter {__version__}")
    parser.add_argument(
        "--level",
        help="start a new game: easy, beginner, intermediate (or medium), expert (or hard), "
        "or ROWSxCOLUMNS/MINES, such as 20x30/120",
    )
    parser.add_argument(
        "--self-check",
        action="store_true",
        help="try every part of this build on scratch settings, and report by the exit code",
    )
    return parser


def _refuse(reason: object, status: int) -> int:
    print(f"minehunter: {reason}", file=sys.stderr)
    return status


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        level = None if options.level is None else parse_level(options.level)
    except ExplainedError as error:
        return _refuse(error, 2)
    if problem := display_problem():
        return _refuse(problem, 1)

    if options.self_check:
        from minehunter_qt import self_check

        return self_check.run()

    from minehunter_qt.app import run

    return run(level)


if __name__ == "__main__":
    sys.exit(main())

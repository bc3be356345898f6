"""The `minehunter` command. Qt is imported only after the arguments and the display have been checked."""

from __future__ import annotations

import argparse
import gc
import os
import sys
from pathlib import Path

from minehunter_qt import __version__
from minehunter_qt.engine.levels import parse_level
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.preflight import display_problem


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="minehunter", description="Play Mine Hunter.")
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a replay to watch, a board to play, or a position or a screenshot to study",
    )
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


def _has_a_reader() -> bool:
    """Whether anyone sees standard error. If a file manager started us, the window must explain instead."""
    launchers = ("DESKTOP_STARTUP_ID", "XDG_ACTIVATION_TOKEN", "GIO_LAUNCHED_DESKTOP_FILE")
    return sys.stderr is not None and (
        sys.stderr.isatty() or not any(name in os.environ for name in launchers)
    )


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        level = None if options.level is None else parse_level(options.level)
    except ExplainedError as error:
        return _refuse(error, 2)
    if options.file is not None and _has_a_reader():
        from minehunter_qt.storage.files import check_file

        try:
            check_file(options.file)
        except ExplainedError as error:
            return _refuse(error, 1)
    if problem := display_problem():
        return _refuse(problem, 1)

    gc.disable()  # Until the launch is over: the imports make no garbage worth looking for.
    if options.self_check:
        from minehunter_qt import self_check

        gc.enable()
        return self_check.run()

    from minehunter_qt.launch import run

    return run(level, options.file)


if __name__ == "__main__":
    sys.exit(main())

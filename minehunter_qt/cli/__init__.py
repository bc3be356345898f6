"""`minehunter-cli`: the dealer, the solver and the file readers, with no window and no Qt.

Each command is a module whose `add_to(subparsers)` adds its parser, with a default `run(options)` that
returns the exit status. An ExplainedError from it becomes one line on standard error and status 1.
"""

from __future__ import annotations

import argparse
import errno
import io
import os
import sys

from minehunter_qt import __version__
from minehunter_qt.cli.output import tell
from minehunter_qt.engine.messages import ExplainedError

# What a shell reports for a program that SIGINT or SIGPIPE ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        options = _parser().parse_args(arguments)
        status: int = options.run(options)
        print(end="", flush=True)  # A write that fails must do so here, and not as Python exits.
    except ExplainedError as error:
        return _refuse(error)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        _drop_output()
        if error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL):
            return _PIPE_CLOSED
        return _refuse(f"The output cannot be written. {error.strerror}.")
    return status


def _parser() -> argparse.ArgumentParser:
    # Imported here so that Ctrl+C while they load ends quietly too.
    from minehunter_qt.cli import coach, convert, daily, deal, inspect, puzzle, review, solve

    parser = argparse.ArgumentParser(
        prog="minehunter-cli", description="Mine Hunter without the window. Rows and columns count from 0."
    )
    parser.add_argument("--version", action="version", version=f"Mine Hunter {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (deal, solve, inspect, review, coach, convert, puzzle, daily):
        command.add_to(subparsers)
    return parser


def _refuse(reason: object) -> int:
    tell(reason)
    return 1


def _drop_output() -> None:
    """Discard standard output. Python flushes it once more as it exits, and would report the same failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

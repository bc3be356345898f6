"""`convert`: write a replay or a board in another format."""

from __future__ import annotations

import argparse
from pathlib import Path

from minehunter_qt.cli.arguments import Subparsers
from minehunter_qt.cli.languages import own_languages
from minehunter_qt.cli.output import tell
from minehunter_qt.engine.messages import Message, sentences
from minehunter_qt.storage.files import WRITTEN_EXTENSIONS, read_file, write_file


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "convert",
        help="write a replay or a board in another format",
        description="Write FILE in the format of OUT's extension, replacing OUT. What that format cannot "
        "hold is told on standard error.",
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="anything that inspect reads")
    parser.add_argument("out", type=Path, metavar="OUT", help=f"ending in {', '.join(WRITTEN_EXTENSIONS)}")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    opened = read_file(options.file, languages=own_languages())
    losses = list(write_file(options.out, opened.record))
    if opened.others:
        losses.append(Message("Files", "It has the first of %n board(s).", "", 1 + len(opened.others)))
    if losses:
        tell(sentences(Message("Files", "“{file}” was written.").format(file=options.out.name), *losses))
    return 0

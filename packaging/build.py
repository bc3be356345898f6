"""Build a package of Mine Hunter in dist/, setting up what that needs in build/."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from bootstrap import say  # First, since it turns away a Python that is too old for the rest.

# isort: split
from linux import appimage, deb
from macos import dmg
from steps import BuildError
from windows import installer


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    targets = parser.add_subparsers(dest="target", required=True)
    for_debian = targets.add_parser("deb", help="a package for Debian and Ubuntu")
    for_linux = targets.add_parser("appimage", help="one file that runs on most Linux systems")
    targets.add_parser("windows", help="an installer; builds on Windows, and on Linux through Wine")
    targets.add_parser("macos", help="an application in a disk image; builds on a Mac")
    for_linux.add_argument(
        "--runtime",
        required=True,
        type=Path,
        metavar="FILE",
        help="the runtime for this machine, from the releases of AppImage/type2-runtime on GitHub",
    )
    for target in (for_debian, for_linux):
        target.add_argument("--homepage", metavar="URL", help="the project's page, for software centres")
        target.add_argument(
            "--portable",
            action="store_true",
            help="bundle conda-forge's Python and libraries, so that glibc 2.28 is enough; needs micromamba",
        )
    return parser


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    os.umask(0o022)  # Root installs the files, and everyone must be able to read them.
    try:
        if options.target == "deb":
            deb.build(options.homepage, options.portable)
        elif options.target == "appimage":
            appimage.build(options.runtime, options.homepage, options.portable)
        elif options.target == "windows":
            installer.build()
        else:
            dmg.build()
    except (BuildError, OSError) as error:
        say(f"build.py: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""What every package says about the game."""

import runpy
import tomllib
from dataclasses import dataclass
from pathlib import Path

import words

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"

NAME = "Mine Hunter"
COMMAND = "minehunter"
CLI_COMMAND = "minehunter-cli"
SPEAKER_COMMAND = "minehunter-speaker"  # The game starts it, to play its sounds.
# AppStream and macOS want a reversed domain. Nobody can own one under "local".
APP_ID = "local.minehunter.MineHunter"
NOTICES = "THIRD-PARTY-NOTICES.txt"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = runpy.run_path(str(ROOT / "minehunter_qt" / "__init__.py"))["__version__"]
DESCRIPTION: str = _PROJECT["description"]
DEPENDENCIES: list[str] = _PROJECT["dependencies"]


@dataclass(frozen=True)
class FileType:
    """A kind of file that the installers offer to open with the game."""

    name: words.Message
    mime: str
    extensions: tuple[str, ...]


OWN_FILES = FileType(words.OWN_REPLAY, "application/x-minehunter-replay", ("mhreplay",))
# Other programs own these, so the game is offered for them without becoming their default.
OTHERS_FILES = (
    FileType(words.OTHERS_REPLAY, "application/x-minesweeper-replay", ("avf", "rmv", "evf", "mvf", "rawvf")),
    FileType(words.OTHERS_BOARD, "application/x-minesweeper-board", ("mbf", "abf")),
)

"""Where the player's files and the game's own resources are."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

import platformdirs

SAVE_EXTENSION = ".mhsave"

_APP = "minehunter"


class Folders(NamedTuple):
    """Where a player's files are. Whoever writes a file creates its folder."""

    home: Path
    config: Path
    data: Path
    log: Path

    @classmethod
    def of_player(cls) -> Folders:
        if root := os.environ.get("MINEHUNTER_HOME"):
            return cls.under(Path(root).absolute())
        dirs = platformdirs.PlatformDirs(_APP, appauthor=False)
        return cls(Path.home(), dirs.user_config_path, dirs.user_data_path, dirs.user_log_path)

    @classmethod
    def under(cls, root: Path) -> Folders:
        """A whole profile inside one folder."""
        return cls(root, root / "config", root / "data", root / "log")

    @property
    def saves(self) -> Path:
        return self.data / "saves"

    @property
    def dailies(self) -> Path:
        return self.data / "dailies"

    @property
    def backup_work(self) -> Path:
        return self.data / "backup-work"

    @property
    def settings_file(self) -> Path:
        return self.config / "settings.ini"


def resource(*parts: str) -> Path:
    """A file of `resources/`, which a wheel carries inside the package and a checkout beside it."""
    package = Path(__file__).parent.parent
    inside = package / "resources"
    return (inside if inside.is_dir() else package.parent / "resources").joinpath(*parts)

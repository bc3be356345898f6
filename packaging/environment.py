"""The Python environments that the builds run in, kept under build/ from one build to the next."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bootstrap import say
from project import BUILD, DEPENDENCIES, PACKAGING
from steps import BuildError, empty_folder, run

# The pinned PySide6 has no wheels for anything later.
_NEWEST_PYTHON = (3, 13)


@dataclass(frozen=True)
class Toolchain:
    """A Python that can freeze the game for `system`, and how that system's programs are run here."""

    system: str
    python: Path
    launcher: tuple[str, ...] = ()
    variables: Mapping[str, str] | None = None


def freezing_requirements() -> list[str]:
    lines = (PACKAGING / "requirements.txt").read_text(encoding="utf-8").splitlines()
    return [*DEPENDENCIES, *(line for line in lines if line and not line.startswith("#"))]


def cached(folder: Path, recipe: Sequence[str], make: Callable[[], None]) -> None:
    """Fill the folder, unless an earlier build finished doing so, in this place and by this recipe."""
    stamp, wanted = folder / "recipe.txt", "\n".join([str(folder.resolve()), *recipe])
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    say(f"Setting up {folder}. This happens once, and can take a minute.")
    empty_folder(folder)
    make()
    stamp.write_text(wanted, encoding="utf-8")


def virtual_environment(name: str, requirements: Sequence[str], base: Path | None = None) -> Path:
    """Return its Python. `base` is the Python to make it from, if not this one."""
    folder = BUILD / name
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def make() -> None:
        run(base or sys.executable, "-m", "venv", folder)
        run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirements)

    origin = [str(base)] if base else [sys.base_prefix, sys.version]
    cached(folder, [*origin, *requirements], make)
    return python


def conda_environment(prefix: Path, arguments: Sequence[str], **system: str) -> None:
    """Install from conda-forge. `system` says what to take the target for, such as GLIBC="2.28"."""
    run(
        *("micromamba", "create", "--yes", "--quiet", "--prefix", prefix),
        *("--override-channels", "--channel", "conda-forge", *arguments),
        env=os.environ | {f"CONDA_OVERRIDE_{name}": version for name, version in system.items()},
    )


def native_toolchain() -> Toolchain:
    if sys.version_info[:2] > _NEWEST_PYTHON:
        raise BuildError("the packages need Python 3.11 to {}.{} to build".format(*_NEWEST_PYTHON))
    return Toolchain(sys.platform, virtual_environment("freezer", freezing_requirements()))

"""Running the build tools, and failing cleanly."""

import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from bootstrap import say
from project import DIST

_TIMEOUT_S = 30 * 60


class BuildError(Exception):
    """Stops the build. The message is all that the user sees."""


class ToolError(BuildError):
    """A tool ran, and failed."""

    def __init__(self, message: str, output: str) -> None:
        super().__init__(message)
        self.output = output


def require(tools: Mapping[str, str]) -> None:
    """Check for all the programs at once, before any work. Each comes with the package that holds it."""
    if missing := {tool: package for tool, package in tools.items() if not shutil.which(tool)}:
        packages = ", ".join(dict.fromkeys(missing.values()))
        raise BuildError(f"this target needs {', '.join(missing)} on the PATH: install {packages}")


def run(*command: str | Path, env: Mapping[str, str] | None = None, timeout: float = _TIMEOUT_S) -> str:
    """Return what the command prints, which is shown only if it fails."""
    name = Path(command[0]).name
    try:
        # Pipes all round: Windows programs under Wine cannot use a redirected file.
        result = subprocess.run(
            command, env=env, input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=timeout
        )
    except OSError as error:
        raise BuildError(f"cannot run {name}: {error.strerror}") from error
    except subprocess.TimeoutExpired as error:
        raise BuildError(f"{name} did not finish in {timeout:.0f} seconds") from error
    output = result.stdout.decode(errors="replace")
    if result.returncode:
        if output.strip():
            say(output.rstrip())
        raise ToolError(f"{name} failed with exit code {result.returncode}", output)
    return output


def empty_folder(path: Path) -> Path:
    if path.exists():
        shutil.rmtree(path)
    path.mkdir(parents=True)
    return path


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@contextmanager
def new_package(name: str) -> Iterator[Path]:
    """A path to write a package to. It takes its name in dist/ only once it is whole."""
    unfinished = empty_folder(DIST / f".{name}.unfinished")
    try:
        yield unfinished / name
        (unfinished / name).replace(DIST / name)
    finally:
        shutil.rmtree(unfinished)
    print(f"{DIST / name} ({(DIST / name).stat().st_size / 1e6:.1f} MB)")

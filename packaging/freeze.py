"""Freezes the game with PyInstaller, and proves the result before it is wrapped."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bootstrap import say
from environment import Toolchain
from project import BUILD, CLI_COMMAND, COMMAND, NAME, NOTICES, PACKAGING
from steps import BuildError, empty_folder, run

_CHECK_TIMEOUT_S = 300


@dataclass(frozen=True)
class Frozen:
    """What the spec leaves in a system's folder under build/. The packages are put together there too."""

    system: str
    work: Path

    @property
    def folder(self) -> Path:
        return self.work / "frozen" / (f"{NAME}.app" if self.system == "darwin" else COMMAND)

    @property
    def icons(self) -> Path:
        return self.work / "icons"

    @property
    def notices(self) -> Path:
        return self.work / NOTICES

    def program(self, name: str) -> Path:
        place = {"darwin": f"Contents/MacOS/{name}", "win32": f"{name}.exe"}
        return self.folder / place.get(self.system, name)


def freeze(toolchain: Toolchain) -> Frozen:
    say("Freezing the game")
    frozen = Frozen(toolchain.system, empty_folder(BUILD / toolchain.system))
    output = run(
        *toolchain.launcher,
        toolchain.python,
        *("-m", "PyInstaller", "--log-level=WARN", "--distpath", frozen.folder.parent),
        *("--workpath", frozen.work, PACKAGING / "minehunter.spec"),
        env=toolchain.variables,
    )
    for line in output.splitlines():
        if line.startswith("Warning: "):  # Ours. PyInstaller's are about parts of Qt that are left out.
            say(line)
    _check(frozen, toolchain)
    return frozen


def _check(frozen: Frozen, toolchain: Toolchain) -> None:
    say("Running the self-check")
    log = frozen.work / "self-check.log"
    # Without its search paths, the build environment cannot stand in for a library that is missing.
    variables = {
        name: value
        for name, value in (toolchain.variables or os.environ).items()
        if name not in ("WINEPATH", "LD_LIBRARY_PATH", "QT_PLUGIN_PATH")
    }
    variables["MINEHUNTER_SELF_CHECK_LOG"] = str(log)
    with _screen() as screen:
        for name, option in ((COMMAND, "--self-check"), (CLI_COMMAND, "--help")):
            command = (*toolchain.launcher, str(frozen.program(name)), option)
            try:
                run(*command, env=variables | screen, timeout=_CHECK_TIMEOUT_S)
            except BuildError as error:
                details = f"; see {log}" if log.exists() else ""
                raise BuildError(f"the frozen game fails `{name} {option}`: {error}{details}") from error


@contextmanager
def _screen() -> Iterator[dict[str, str]]:
    """The variables that give the game somewhere to draw: a real platform plugin, if one can be had."""
    if sys.platform == "linux" and shutil.which("Xvfb"):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                if not (server.stdout and (number := server.stdout.readline().strip())):
                    raise BuildError("Xvfb did not start")
                yield {
                    "DISPLAY": f":{int(number)}",
                    "QT_QPA_PLATFORM": "xcb",
                    "WINEQT_QPA_PLATFORM": "windows",
                }
            finally:
                server.terminate()
    elif sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        say("There is no display and no Xvfb, so the self-check runs offscreen.")
        yield {"QT_QPA_PLATFORM": "offscreen", "WINEQT_QPA_PLATFORM": "offscreen"}
    else:
        yield {}

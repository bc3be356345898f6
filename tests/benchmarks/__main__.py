"""Runs the benchmarks, one process each: python -m tests.benchmarks [NAME ...]"""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests import listening
from tests.desktop.harness import Desktop, not_on_path

SIDE_BY_SIDE = Path(__file__).parents[3] / "shared" / "tools" / "side-by-side"
PACKAGED = Path(__file__).parents[2] / "build" / "linux" / "frozen" / "minehunter" / "minehunter"


def module(name, **options):
    return subprocess.call([sys.executable, "-m", f"tests.benchmarks.{name}"], **options)


def skip(reason):
    print(f"Skipped: {reason}.")
    return 0


def kmines():
    if not (SIDE_BY_SIDE.exists() and shutil.which("kmines", path="/usr/games:/usr/bin")):
        return skip("it needs KMines and the side-by-side tool in ../shared")
    game = shlex.join([sys.executable, "-m", "minehunter_qt", "--level", "expert"])
    ours = ["--add", f"ours={game}", "--add", f"German=env LANGUAGE=de {game}"]
    if PACKAGED.exists():
        ours += ["--add", f"package={shlex.quote(str(PACKAGED))} --level expert"]
    options = ["--only", "kmines", *ours, "--rounds", "15", "--idle", "2"]
    return subprocess.call(["env", f"PYTHON={sys.executable}", SIDE_BY_SIDE, *options])


def on_a_desktop(name):
    if sys.platform != "linux":
        return skip("it needs Xvfb")
    with TemporaryDirectory() as scratch, Desktop(Path(scratch)) as desktop:
        desktop.open("1920x1200")
        return module(name, env=desktop.environment)


def sound():
    return skip("it needs PulseAudio") if not_on_path(*listening.PROGRAMS) else on_a_desktop("sound")


BENCHMARKS = {
    "kmines": kmines,
    "window": lambda: on_a_desktop("window"),
    "sound": sound,
    "history": lambda: module("history"),
    "backup": lambda: module("backup"),
    "coach": lambda: module("coach"),
    "replays": lambda: module("replays"),
    "review": lambda: module("review"),
    "screenshots": lambda: module("screenshots"),
    "solver": lambda: module("solver"),
    "learn": lambda: module("learn"),
    "win_rate": lambda: module("win_rate"),
}


def main(names):
    if unknown := set(names) - BENCHMARKS.keys():
        sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from {', '.join(BENCHMARKS)}.")
    failures = 0
    for name in names or BENCHMARKS:
        print(f"\n## {name}\n", flush=True)
        failures += BENCHMARKS[name]() != 0
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

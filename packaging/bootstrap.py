"""Set Mine Hunter up in .venv, then play, test or measure it.

usage: python3 packaging/bootstrap.py play [arguments for the game]
       python3 packaging/bootstrap.py test [arguments for pytest]
       python3 packaging/bootstrap.py benchmark [names]
"""

import sys

# An old Python must get this far, so the file keeps to the syntax of 3.6.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Mine Hunter needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

import json
import os
import runpy
import shutil
import subprocess
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
# The programs that the desktop tests run, and the Debian package of each.
TEST_PROGRAMS = {
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "xdotool": "xdotool",
    "dbus-daemon": "dbus",
    "setxkbmap": "x11-xkb-utils",
    "sway": "sway",
    "xrandr": "x11-xserver-utils",
}
# The tests of screen readers and of languages also need these, which are on no PATH.
TEST_FILES = {
    "/usr/share/dbus-1/services/org.a11y.Bus.service": "at-spi2-core",
    "/usr/lib/python3/dist-packages/pyatspi": "python3-pyatspi",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc": "fonts-noto-cjk",
}


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Run a set-up step. What it prints goes to stderr, which leaves stdout to the game."""
    try:
        return subprocess.call(command, stdout=2) == 0
    except OSError as error:
        say(str(error))
        return False


def is_debian() -> bool:
    return Path("/etc/debian_version").exists() and shutil.which("apt-get") is not None


def missing_from_system(testing: bool) -> dict[str, str]:
    """What a Linux system lacks, each with its Debian package."""
    preflight = runpy.run_path(str(ROOT / "minehunter_qt" / "preflight.py"))
    missing: dict[str, str] = {}
    for platform in ["xcb", "wayland"] if testing else preflight["qt_platforms"]()[:1]:
        missing |= preflight["missing_libraries"](platform)
    if not find_spec("ensurepip") and not is_current(read_stamp()):
        missing["Python's venv module"] = f"python3.{sys.version_info.minor}-venv"
    if is_debian() and not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        missing["a font"] = "fonts-dejavu-core"
    if testing:
        missing |= {name: package for name, package in TEST_PROGRAMS.items() if not shutil.which(name)}
    if testing and is_debian():
        missing |= {path: package for path, package in TEST_FILES.items() if not Path(path).exists()}
    return missing


def agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print(f"{question} [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def install_system_packages(missing: dict[str, str]) -> bool:
    """Install them on Debian and Ubuntu, after asking unless we are root. Otherwise name them."""
    if not missing:
        return True
    packages = sorted(set(missing.values()))
    if not is_debian():
        say("Install these with your package manager (Debian's names are in brackets):")
        say("\n".join(f"  {name} ({package})" for name, package in missing.items()))
        return False
    say(f"These system packages are missing: {' '.join(packages)}")
    is_root = sys.platform != "win32" and os.geteuid() == 0
    if is_root or (shutil.which("sudo") and agrees("Install them with sudo apt-get?")):
        apt = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        succeeds(*apt, "update")  # One unreachable source fails this, and need not stop the install.
        if succeeds(*apt, "install", "--yes", "--no-install-recommends", *packages):
            return True
    say(f"To install them, run as root: apt-get install {' '.join(packages)}")
    return False


def venv_python() -> Path:
    return VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def origin() -> list[str]:
    """A virtual environment works only in the place, and with the Python, that it was made for."""
    return [str(VENV), sys.base_prefix, f"{sys.version_info.major}.{sys.version_info.minor}"]


def read_stamp() -> dict[str, object] | None:
    """What the last finished set-up installed. None if this script did not make the environment."""
    try:
        return dict(json.loads((VENV / "bootstrap.json").read_bytes()))
    except OSError:
        return None
    except (ValueError, TypeError):
        return {}


def write_stamp(**stamp: object) -> None:
    (VENV / "bootstrap.json").write_text(json.dumps(stamp), encoding="utf-8")


def is_current(stamp: dict[str, object] | None) -> bool:
    return stamp is not None and stamp.get("origin") == origin() and venv_python().exists()


def make_venv() -> None:
    import venv

    if not find_spec("ensurepip"):
        sys.exit("This Python cannot make a virtual environment until its venv package is installed.")
    say(f"Making {VENV}")
    try:
        venv.create(VENV, clear=True, symlinks=sys.platform != "win32", with_pip=True)
        write_stamp()  # Ours but unfinished: if the install is cut short, the next run starts afresh.
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {VENV}: {error}")


def prepare_venv(extras: Sequence[str] = ()) -> Path:
    """Bring .venv up to date with pyproject.toml and these extras, and return its Python."""
    python, stamp = venv_python(), read_stamp()
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    if stamp and is_current(stamp):
        installed = str(stamp.get("extras", "")).split() if stamp.get("project") == project else None
        if installed is not None and set(extras) <= set(installed):
            return python
        extras = sorted({*extras, *(installed or [])})
    # An environment that someone made by hand is kept, as long as it works.
    elif not (stamp is None and python.exists() and succeeds(python, "-m", "pip", "--version")):
        make_venv()
    say("Installing the Python packages. This happens once, and can take a minute.")
    target = f"{ROOT}[{','.join(extras)}]" if extras else str(ROOT)
    if not succeeds(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target):
        sys.exit("Could not install the Python packages: see pip's message above.")
    write_stamp(origin=origin(), project=project, extras=" ".join(extras))
    return python


def hand_over(python: Path, *arguments: str) -> int:
    # -P keeps a module in the current folder from being taken for one of ours.
    command = [str(python), "-P", *arguments]
    if os.name == "posix":  # The exec of Windows neither quotes the arguments nor keeps the exit code.
        os.execv(python, command)
    return subprocess.call(command)


def main(arguments: Sequence[str]) -> int:
    command, *rest = arguments or [""]
    if command in ("-h", "--help"):
        print(__doc__, end="")
        return 0
    if command not in ("play", "test", "benchmark"):
        print(__doc__, end="", file=sys.stderr)
        return 2
    if sys.platform == "linux":
        # Go on without them if need be: the game and the tests say what they cannot do.
        install_system_packages(missing_from_system(testing=command != "play"))
    if command == "play":
        return hand_over(prepare_venv(), "-m", "minehunter_qt", *rest)
    python = prepare_venv(["test", "benchmark"] if command == "benchmark" else ["test"])
    os.chdir(ROOT)
    if command == "benchmark":
        return hand_over(python, "-m", "tests.benchmarks", *rest)
    workers = min((os.cpu_count() or 1) + 1, 4)  # One is usually waiting for a window.
    return hand_over(python, "-m", "pytest", f"--numprocesses={workers}", "--dist=worksteal", *rest)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

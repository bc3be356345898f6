"""The Debian package. It has no scripts: the system's triggers refresh the menus, icons and file types."""

import hashlib
import os
import shutil
import textwrap
from collections.abc import Sequence
from pathlib import Path

import words
from project import CLI_COMMAND, COMMAND, DESCRIPTION, NAME, VERSION
from steps import empty_folder, new_package, run, write

from linux import libraries, tree

# What no binary links to: the keyboard layouts that xkbcommon reads, and the icon theme's index.
_DATA_PACKAGES = ("hicolor-icon-theme", "xkb-data")
# The speaker loads whichever it finds. With neither, the game is silent.
_SOUND_PACKAGES = "libpulse0 | libasound2"


def build(homepage: str | None, is_portable: bool) -> None:
    tree.check_system({"dpkg": "dpkg", "dpkg-deb": "dpkg"}, is_portable)
    frozen, root = tree.assemble("deb", homepage, is_portable)
    links = empty_folder(root / "usr" / "bin")
    for name in (COMMAND, CLI_COMMAND):
        (links / name).symlink_to("/" / tree.GAME_FOLDER / name)
    shutil.copyfile(frozen.notices, empty_folder(root / "usr" / "share" / "doc" / COMMAND) / "copyright")

    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    architecture = run("dpkg", "--print-architecture").strip()
    dependencies = [*libraries.debian_dependencies(frozen.folder), *_DATA_PACKAGES]
    size = sum(path.stat().st_size for path in files)
    write(root / "DEBIAN" / "control", control(architecture, dependencies, size, homepage))
    write(root / "DEBIAN" / "md5sums", "".join(f"{_md5(path)}  {path.relative_to(root)}\n" for path in files))
    with new_package(f"{COMMAND}_{VERSION}_{architecture}.deb") as package:
        # Ubuntu's default is zstd, which Debian 11's dpkg cannot unpack.
        run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)


def control(architecture: str, dependencies: Sequence[str], size: int, homepage: str | None) -> str:
    maintainer = os.environ.get("DEBFULLNAME") or f"The {NAME} project"
    if address := os.environ.get("DEBEMAIL"):
        maintainer += f" <{address}>"
    paragraphs = (
        textwrap.fill(str(each), 79, initial_indent=" ", subsequent_indent=" ") for each in words.DESCRIPTION
    )
    fields = {
        "Package": COMMAND,
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": maintainer,
        "Installed-Size": str(size // 1024 + 1),
        "Depends": ", ".join(dependencies),
        "Recommends": _SOUND_PACKAGES,
        "Section": "games",
        "Priority": "optional",
        "Homepage": homepage,
        "Description": f"{DESCRIPTION}\n" + "\n .\n".join(paragraphs),
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items() if value)


def _md5(path: Path) -> str:
    return hashlib.md5(path.read_bytes(), usedforsecurity=False).hexdigest()

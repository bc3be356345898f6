"""Gathers the licence notices of what a frozen build holds. Runs inside the freezer."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from contents import Entry
from project import PACKAGING

_TEXTS = PACKAGING / "licenses"
# Their wheels carry no licence text, so it is kept in licenses/.
_QT = {"pyside6_essentials", "shiboken6"}
_PYTHON = {"python", "libpython"}  # conda-forge's packages of it.
_PUBLIC_DOMAIN = "blessing"  # SPDX's name for SQLite's terms, which ask for no notice.


def gather(entries: Iterable[Entry]) -> str:
    """`entries` are all the modules and binaries in the build. A module has its name, or a file's path."""
    entries = [entry for entry in entries if entry[2] != "SYMLINK"]
    introduction = _read(_TEXTS / "introduction.txt").format(qt=metadata.version("PySide6-Essentials"))
    sections = {f"Python {sys.version.split()[0]}": _python_licence()}
    sections |= _distributions({re.split(r"[./\\]", name)[0] for name, _, _ in entries})
    libraries = {Path(source) for _, source, kind in entries if kind == "BINARY"}
    for library in sorted(library for library in libraries if "site-packages" not in library.parts):
        if found := dict(_debian_package(library)) or dict(_conda_package(library)):
            sections |= found
        elif not library.is_relative_to(sys.base_prefix):  # Python's notice covers what it came with.
            _warn(library)
    for name in ("Qt-third-party", "ICU", "LGPL-3.0", "GPL-3.0", "Apache-2.0"):
        sections[name] = _read(_TEXTS / f"{name}.txt")
    rule = "=" * 78
    return introduction + "".join(f"\n{rule}\n{title}\n{rule}\n\n{text}" for title, text in sections.items())


def _warn(part: object) -> None:
    print(f"Warning: found no licence notice for {part}; add one before you distribute this")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").rstrip() + "\n"


def _python_licence() -> str:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return _read(next(path for folder in folders for path in folder.glob("LICENSE*.txt")))


def _distributions(packages: set[str]) -> dict[str, str]:
    owners = metadata.packages_distributions()
    # PyInstaller's bootloader and run-time hooks are in every build.
    names = {"pyinstaller", *(name for package in packages for name in owners.get(package, []))}
    sections = {}
    for name in sorted(names, key=str.lower):
        if name.lower().replace("-", "_") in _QT:
            continue
        files = [file for file in metadata.files(name) or [] if file.parts[0].endswith(".dist-info")]
        texts = [_read(Path(file.locate())) for file in files if re.match("LICEN|COPYING|NOTICE", file.name)]
        if not texts:
            _warn(name)
        sections[f"{name} {metadata.version(name)}"] = "\n".join(texts)
    return sections


def _debian_package(library: Path) -> Iterator[tuple[str, str]]:
    if sys.platform == "linux" and shutil.which("dpkg-query"):
        # dpkg knows a file by one name only, and /lib may be a link to /usr/lib.
        path = str(library.resolve())
        command = ["dpkg-query", "--search", path, path.removeprefix("/usr")]
        for line in subprocess.run(command, capture_output=True, text=True).stdout.splitlines():
            package = line.partition(":")[0]
            if (notice := Path("/usr/share/doc", package, "copyright")).exists():
                yield package, _read(notice)


def _conda_package(library: Path) -> Iterator[tuple[str, str]]:
    prefix = Path(sys.base_prefix)
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] not in _PYTHON and any(prefix / file == library for file in package["files"]):
            files = sorted(Path(package["extracted_package_dir"], "info", "licenses").rglob("*"))
            texts = [_read(file) for file in files if file.is_file() and file.suffix.lower() in ("", ".txt")]
            if not texts and package["license"] != _PUBLIC_DOMAIN:
                _warn(package["name"])
            heading = f"Licence: {package['license']}\n"
            yield f"{package['name']} {package['version']}", "\n".join([heading, *texts])

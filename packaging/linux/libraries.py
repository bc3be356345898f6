"""Which shared libraries go in the bundle, and which come from the player's system."""

import os
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from contents import Entry
from steps import BuildError, empty_folder, run

_GLIBC = ("libc.so.6", "libdl.so.2", "libm.so.6", "libpthread.so.0", "librt.so.1", "libutil.so.1")
# Every desktop has these, and they must match its drivers, fonts and services. Each has its Debian package.
FROM_HOST = {
    **dict.fromkeys((*_GLIBC, "libmvec.so.1", "ld-linux-x86-64.so.2", "ld-linux-aarch64.so.1"), "libc6"),
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libexpat.so.1": "libexpat1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libgcc_s.so.1": "libgcc-s1 | libgcc1",  # Its name up to Debian 10.
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libstdc++.so.6": "libstdc++6",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libwayland-egl.so.1": "libwayland-egl1",
    "libxcb.so.1": "libxcb1",
    # Mesa's drivers load these too, and may need newer ones than ours.
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
TOOLS = {"objdump": "binutils", "strip": "binutils"}


def _headers(*paths: str | Path) -> str:
    return run("objdump", "--private-headers", *paths, env=os.environ | {"LC_ALL": "C"})


def _needed(headers: str) -> set[str]:
    return set(re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.MULTILINE))


def trim(entries: list[Entry]) -> list[Entry]:
    """Keep the libraries that Python, its extensions and Qt's plugins reach other than through the host's."""
    by_name = {Path(entry[0]).name: entry for entry in entries if entry[2] in ("BINARY", "EXTENSION")}
    kept = {
        name
        for name, (place, _, kind) in by_name.items()
        if kind == "EXTENSION" or "/plugins/" in place or name.startswith("libpython")
    }
    found = kept
    while found := _needed(_headers(*(by_name[name][1] for name in found))) - kept - FROM_HOST.keys():
        if missing := found - by_name.keys():
            raise BuildError(
                f"the bundle needs libraries that this system lacks: {', '.join(sorted(missing))}"
            )
        kept = kept | found
    return [entry for entry in entries if entry[2] == "DATA" or Path(entry[0]).name in kept]


def stripped(entries: Iterable[Entry], folder: Path) -> list[Entry]:
    """Swap in copies without debugging symbols. A wheel's libraries have none, and strip can break them."""
    empty_folder(folder)
    result = []
    for place, source, kind in entries:
        if kind in ("BINARY", "EXTENSION") and "site-packages" not in Path(source).parts:
            source = str(shutil.copy(source, folder / Path(place).name))
            run("strip", "--strip-unneeded", source)
        result.append((place, source, kind))
    return result


def debian_dependencies(folder: Path) -> list[str]:
    """The packages that hold what the binaries in a frozen folder link to and it does not carry."""
    files = binaries(folder)
    packages = {FROM_HOST[name] for name in _needed(_headers(*files)) - {path.name for path in files}}
    major, minor, *_ = needed_versions(*files)["GLIBC"]
    return [f"libc6 (>= {major}.{minor})", *sorted(packages - {"libc6"})]


def needed_versions(*files: Path) -> dict[str, tuple[int, ...]]:
    """The newest version of each family of symbols that the binaries ask for, such as GLIBC: (2, 28)."""
    # Packed relocations are the one need that is named and not numbered.
    headers = _headers(*files).replace("GLIBC_ABI_DT_RELR", "GLIBC_2.36")
    # A reference is indented, unlike a version that the binary itself defines.
    references = re.findall(r"^ +0x\w+ 0x\w+ \d+ (\w+)_([\d.]+)$", headers, re.MULTILINE)
    return dict(sorted((family, tuple(map(int, number.split(".")))) for family, number in references))


def binaries(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and _is_elf(path))


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"

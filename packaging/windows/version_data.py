"""What Explorer and Task Manager show about a program."""

import re
from pathlib import Path

from project import NAME, VERSION


def numbers(version: str = VERSION) -> tuple[int, ...]:
    """Windows wants exactly four, and has no place for a suffix such as "rc1"."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def write(folder: Path, program: str, description: str) -> str:
    """Write it in PyInstaller's notation, and return the file's path."""
    strings = {
        "FileDescription": description,
        "FileVersion": VERSION,
        "InternalName": program,
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    table = ", ".join(f"StringStruct({key!r}, {value!r})" for key, value in strings.items())
    path = folder / f"{program}-version.txt"
    # 0x0409 and 0x04B0 stand for US English and Unicode.
    path.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers()}, prodvers={numbers()}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{table}])]), "
        "VarFileInfo([VarStruct('Translation', [0x0409, 0x04B0])])])",
        encoding="utf-8",
    )
    return str(path)

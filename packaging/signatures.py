"""Spares the frozen game the slowest part of importing PySide. Runs inside the freezer.

Shiboken keeps its Python code as source in a zip inside its library, and compiles all of it at every start,
unless it finds that code in `shiboken6/files.dir`. Most of it only describes signatures, which the game needs
for nothing but the message of a TypeError.
"""

import importlib
import py_compile
from pathlib import Path

from contents import Entry
from steps import write

_FOLDER = "shiboken6/files.dir"
# The library looks straight into the namespace of `mapping`, and aborts if that is empty.
_NEEDED_AT_START = ("__init__", "loader", "feature", "importhandler", "mapping")
# The import system asks every module for names such as __path__, and that is no use of it.
_AT_FIRST_USE = """
def __getattr__(name):
    if not name.startswith("__"):
        del globals()["__getattr__"]
        exec(compile({source!r}, __file__, "exec"), globals())
        if name in globals():
            return globals()[name]
    raise AttributeError(name)
"""


def compiled(work: Path) -> list[Entry]:
    """Shiboken's modules as bytecode. Those that the start does not need run at their first use."""
    importlib.import_module("shiboken6")
    archive = vars(importlib.import_module("shibokensupport").__loader__)["zfile"]
    entries = []
    for name in archive.namelist():
        if name.startswith("shibokensupport/") and name.endswith(".py"):
            source, file = archive.read(name).decode(), work / _FOLDER / name
            write(file, source if file.stem in _NEEDED_AT_START else _AT_FIRST_USE.format(source=source))
            py_compile.compile(str(file), f"{file}c", name, doraise=True)
            file.unlink()
            entries.append((f"{_FOLDER}/{name}c", f"{file}c", "DATA"))
    return entries

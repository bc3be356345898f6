"""Imports PySide without its writer of .pyi files, which takes a twelfth of the launch.

PySide keeps that tool as source inside a library and compiles it at every start, though only its own build
calls it. If a later PySide stops doing so, nothing here matches, and the import is an ordinary one.
"""

import builtins
import importlib
from typing import Any

_UNUSED = ("shibokensupport/signature/lib/pyi_generator.py", "shibokensupport/signature/lib/enum_sig.py")


def import_pyside() -> None:
    usual = builtins.compile

    def compile_if_used(source: Any, filename: Any, *arguments: Any, **options: Any) -> Any:
        return usual("" if filename in _UNUSED else source, filename, *arguments, **options)

    builtins.compile = compile_if_used
    try:
        importlib.import_module("PySide6")
    finally:
        builtins.compile = usual

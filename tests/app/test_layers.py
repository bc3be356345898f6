"""Limits on what the source uses, which import-linter cannot check: it sees all of PySide6 as one."""

import ast
import re
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[2] / "minehunter_qt"


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    ("pattern", "allowed"),
    [
        ("engine/**/*.py", ["minehunter_qt.engine"]),
        ("core/**/*.py", ["minehunter_qt", "PySide6.QtCore", "PySide6.QtGui"]),
        ("preflight.py", []),
    ],
)
def test_a_layer_imports_only_the_standard_library_and_what_it_is_allowed(pattern, allowed):
    paths = list(PACKAGE.glob(pattern))
    prefixes = tuple(f"{name}." for name in [*sys.stdlib_module_names, *allowed])
    strays = [
        (path.name, name) for path in paths for name in imports(path) if not f"{name}.".startswith(prefixes)
    ]
    assert paths
    assert strays == []


def test_a_group_that_repeats_possessively_is_atomic():
    """Python 3.11.2 matches any other wrongly, and the Python that runs the tests may be newer."""
    lines = [line for path in PACKAGE.rglob("*.py") for line in path.read_text("utf-8").splitlines()]
    repeats = [line for line in lines if re.search(r"\)[*+?]\+", line)]
    assert repeats
    assert [line for line in repeats if "(?>" not in line] == []

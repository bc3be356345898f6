"""Positions as text: a line a row, with a dot for a covered square and a digit for an open one.

Lines such as `Mines: 40`, `Cut: top, left` and `Supposed: 2,3 4,0` may stand above or below the rows.
"""

from __future__ import annotations

import re

from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.study_position import Edge, StudyPosition
from minehunter_qt.storage.formats.opened import check_size
from minehunter_qt.storage.formats.source import EMPTY, Source, check_byte_count
from minehunter_qt.storage.formats.text_board import checked_rows

MOST_BYTES = 2**20

_SYMBOLS = r"0-8.?Ff\-"
_ROW = re.compile(rf"[{_SYMBOLS}…\s]++")
_FIELD = re.compile(
    r"\s*+(mines|total|cut|supposed)(?: edges?| mines)?(?:\s*+[:=]|\s++(?=\d))(.*)", re.IGNORECASE
)
_COUNT = re.compile(r"^\s*+([0-9]++) *+mines?\s*+$", re.IGNORECASE)
# What a chat or a forum puts around text: a fence with any language's name, backticks and quote marks.
_MARKUP = re.compile(r"^\s*+(?:```|~~~)[`~]*+\s*+(?!f+\s*$)[a-z]*+\s*+$|^[\s>]*>|[`\ufeff]", re.IGNORECASE)
_NOT_A_SQUARE = Message(
    "Files",
    "Line {line} has {symbol} at character {character}, but a square is 0-8 or - if open, "
    "or . F or ? if covered.",
)
_NOT_A_TOTAL = Message("Files", "Line {line} should give the mines as a whole number, as in “Mines: 40”.")
_NOT_EDGES = Message("Files", "Line {line} should list cut edges from: top, bottom, left, right.")
_NOT_FLAGS = Message(
    "Files", "Line {line} should list flags by row and column from 0, as in “Supposed: 2,3”."
)


def encode(study: StudyPosition) -> str:
    lines = list(study.rows)
    if study.total is not None:
        lines.append(f"Mines: {study.total}")
    if study.cut:
        lines.append("Cut: " + ", ".join(edge.value for edge in Edge if edge in study.cut))
    if study.supposed:
        lines.append("Supposed: " + " ".join(f"{row},{column}" for row, column in sorted(study.supposed)))
    return "\n".join(lines) + "\n"


def looks_like_one(source: Source) -> bool:
    """Whether it is meant as a position, even a faulty one, and not as a board with its mines or in hex."""
    text = (source.text or "")[:MOST_BYTES]
    if "*" in text or "[" in text:
        return False
    lines = [line for _, line in _lines(text[: 2**16]) if line.strip()]
    rows = [line for line in lines if _ROW.fullmatch(line)]
    if any(map(_FIELD.match, lines)) or any(re.search(r"[.…]", row) for row in rows):
        return 2 * len(rows) >= sum(not _FIELD.match(line) for line in lines) > 0
    return len(rows) == len(lines) > 1 and any(len(word) != 2 for row in rows for word in row.split())


def read(source: Source) -> StudyPosition:
    """Raises ExplainedError, which counts lines from 1."""
    check_byte_count(len(source.data), MOST_BYTES)
    if source.text is None:
        raise ExplainedError(Message("Files", "It is not text in UTF-8 or UTF-16."))
    lines, fields = [], {}
    for number, line in _lines(source.text):
        if field := _FIELD.match(line):
            fields[field[1].lower().replace("total", "mines")] = number, field[2].strip().lower()
        else:
            lines.append((number, line))
    rows = tuple(
        row.upper().replace("?", ".") for row in checked_rows(lines, _SYMBOLS, _NOT_A_SQUARE).values()
    )
    if not rows:
        raise ExplainedError(EMPTY)
    check_size(len(rows), len(rows[0]))
    total, cut, supposed = (fields.get(name, (0, "")) for name in ("mines", "cut", "supposed"))
    return StudyPosition(rows, _total(*total), _edges(*cut), _supposed(*supposed, rows))


def _lines(text: str) -> list[tuple[int, str]]:
    """The numbered lines, without any sentences above or below the rows.

    Markup is blanked out, so that a message can still count characters.
    """
    lines = [
        (number, _COUNT.sub(r"Mines: \1", _MARKUP.sub(lambda found: " " * len(found[0]), line)))
        for number, line in enumerate(text.splitlines(), 1)
    ]
    rows = [number for number, line in lines if line.strip() and _ROW.fullmatch(line)]
    return [
        (number, line)
        for number, line in lines
        if not rows or rows[0] <= number <= rows[-1] or _FIELD.match(line) or not _is_prose(line)
    ]


def _is_prose(line: str) -> bool:
    """A row in another program's letters has few kinds of them, and must be refused, not dropped."""
    return len(set(filter(str.isalpha, line.lower()))) > 3


def _total(line: int, text: str) -> int | None:
    if not re.fullmatch(r"[0-9]{0,9}|\?", text):
        raise ExplainedError(_NOT_A_TOTAL.format(line=line))
    return int(text) if text.isdecimal() else None


def _edges(line: int, text: str) -> frozenset[Edge]:
    try:
        return frozenset(Edge(word) for word in re.findall(r"[^\s,]+", text) if word not in ("and", "none"))
    except ValueError:
        raise ExplainedError(_NOT_EDGES.format(line=line)) from None


def _supposed(line: int, text: str, rows: tuple[str, ...]) -> frozenset[Square]:
    flags = {
        f"{row},{at.start()}": Square(row, at.start())
        for row, each in enumerate(rows)
        for at in re.finditer("F", each)
    }
    if not flags.keys() >= set(text.split()):
        raise ExplainedError(_NOT_FLAGS.format(line=line))
    return frozenset(flags[word] for word in text.split())

"""One small game, and writers that put it into each of the community's formats."""

import json
import struct
from pathlib import Path

import pytest

REAL_FILES = Path(__file__).parents[2] / "shared" / "data" / "replays"

# 8×40, so that some clicks land more than 256 pixels from the left. Opening (7, 39) leaves only (0, 0).
ROWS, COLUMNS, MINES = 8, 40, [(0, 1), (1, 0), (1, 1)]
TIMESTAMP = 1_700_000_000


def click(row, column, time_ms, button="l"):
    return [(f"{button}c", row, column, time_ms), (f"{button}r", row, column, time_ms)]


START = click(7, 39, 0)
WIN = [*START, ("mv", 3, 3, 400), *click(1, 1, 700, "r"), *click(0, 0, 1500)]
LOSS = [*START, *click(1, 1, 900)]


def each_real_file():
    """Parametrizes a test over `path` and `expected`."""
    index = REAL_FILES / "expected.json"
    if not index.exists():
        return pytest.mark.skip(reason="the real replays are kept outside the repository, in ../shared")
    files = json.loads(index.read_bytes())
    cases = [pytest.param(REAL_FILES / name, expected, id=name) for name, expected in files.items()]
    return pytest.mark.parametrize(("path", "expected"), cases)


def _pixels(events, size=16):
    return [(kind, column * size + 3, row * size + 3, time_ms) for kind, row, column, time_ms in events]


def _places(squares):
    return len(squares).to_bytes(2) + b"".join(bytes([column, row]) for row, column in squares)


def mbf(rows=ROWS, columns=COLUMNS, mines=MINES):
    return bytes([columns, rows]) + _places(mines)


_EVF_KINDS = ["end", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"]


def evf(events=WIN, version=4, *, won=True, time_ms=0, name=b"Ann", marks=False, mode=0, size=16, **extras):
    """`extras` are for version 4: `transcoded`, `metrics` (their names), and `more` (bytes of events)."""
    summary = 0x80 * won + 0x08 * extras.get("transcoded", False)
    data = struct.pack(">BBBBBHBHH", version, summary, 0x80 * marks, ROWS, COLUMNS, len(MINES), size, mode, 2)
    area = ROWS * COLUMNS
    board = sum(1 << area - 1 - row * COLUMNS - column for row, column in MINES).to_bytes(area // 8)
    if version == 3:
        data += time_ms.to_bytes(3) + b"Test\0%s\0\0\0%d\0\0XX\0id\0" % (name, TIMESTAMP * 10**6) + board
        for kind, x, y, at in _pixels(events, size):
            data += bytes([_EVF_KINDS.index(kind)]) + at.to_bytes(3) + struct.pack(">HH", x, y)
        return data + bytes(33)
    data += struct.pack(">I2sQQ", time_ms, b"XX", TIMESTAMP * 10**6, 0) + b"Test\0"
    data += b"Converter\0gbk\0" * extras.get("transcoded", False) + name + b"\0\0\0" + b"\0\2\0\0" + board
    metrics = extras.get("metrics", [])
    data += len(metrics).to_bytes(2) + b"".join(metric + b"\0" for metric in metrics)
    last_x = last_y = last_at = 0
    for kind, x, y, at in _pixels(events, size):
        if at - last_at > 255:
            data, last_at = data + struct.pack(">BH", 255, at - last_at), at
        data += struct.pack(">BBhh", _EVF_KINDS.index(kind), at - last_at, x - last_x, y - last_y)
        last_x, last_y, last_at = x, y, at
    return data + extras.get("more", b"") + b"\0" + b"\0\4hash"


_RMV_KINDS = ["timestamp", "mv", "lc", "lr", "rc", "rr", "mc", "mr"]


def rmv(
    events=WIN, version=2, *, ending="win", name=b"Ann", marks=False, mode=0, size=16, flags=(), more=b""
):
    left, top = (12, 56) if version == 1 else (0, 0)
    video = b"".join(
        bytes([_RMV_KINDS.index(kind)]) + at.to_bytes(3) + struct.pack(">Bhh", 0, x + left, y + top)
        for kind, x, y, at in _pixels(events[1:], size)  # The first press is never recorded.
    )
    video += more + bytes([15 + ["blast", "win", "other"].index(ending)]) + events[-1][3].to_bytes(3)
    sections = [
        b"Test",
        b"\0\1" + bytes([len(name)]) + name,
        TIMESTAMP.to_bytes(4) + mbf(),
        _places(flags) if flags else b"",
        bytes([marks, 0, mode, 3]) + (b"" if version == 1 else bytes([2, 0, size])),
    ]
    sections = [b"\nNAME:%s#3BV:2#\n" % name, *sections] if version == 1 else [*sections, b"\0\0"]
    body = struct.pack(">6HIH", *map(len, sections), len(video), 4) + b"".join(sections) + video + b"hash"
    start = b"*rmv" + version.to_bytes(2) + (b"" if version == 1 else b"\0\1")
    return start + (len(start) + 4 + len(body)).to_bytes(4) + body


_AVF_KINDS = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}


def avf(events=WIN, *, name=b"Ann", marks=False, version=52, date=b"14.11.2023.12:00:00:000", noise=b"\5\7"):
    data = bytes([version, 9, 9, 9, 9, 6, COLUMNS - 1, ROWS - 1]) + len(MINES).to_bytes(2)
    data += b"".join(bytes([row + 1, column + 1]) for row, column in MINES)
    data += noise + (b"\x11" if marks else b"\x7f") + b"9[3|W40H8M3|%s|14.12:00:09:000|B2T9.99]\4\5\3" % date
    for kind, x, y, at in _pixels(events):
        (x1, x2), (y1, y2), (s1, s2) = x.to_bytes(2), y.to_bytes(2), (at // 1000 + 1).to_bytes(2)
        data += bytes([_AVF_KINDS[kind], x1, s2, x2, at % 1000 // 10, y1, s1, y2])
    data += b"\1" + bytes(7) + b"12345\rcs="
    if version == 0:
        return data + b"\7" * (len(events) + 1) + b"c" * 17 + b"\rSkin: 1\r%s\rFreeSweeper" % name
    data += b"c" * 16 + b"\r" + (b"RealTime: 1.50\rSkin: 3.1\r" if version >= 47 else b"") + name
    return data + b"\rMinesweeper Arbiter 0.52.3. Copyright \xa9 2005-2006 Dmitriy I. Sukhomlynov"

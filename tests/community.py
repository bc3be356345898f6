"""One small game, and writers that put it into each of the community's formats."""

import json
import struct
from math import cos, sin, sqrt
from pathlib import Path

import pytest

REAL_FILES = Path(__file__).parents[2] / "shared" / "data"

# 8×40, so that some clicks land more than 256 pixels from the left. Opening (7, 39) leaves only (0, 0).
ROWS, COLUMNS, MINES = 8, 40, [(0, 1), (1, 0), (1, 1)]
TIMESTAMP = 1_700_000_000


def click(row, column, time_ms, button="l"):
    return [(f"{button}c", row, column, time_ms), (f"{button}r", row, column, time_ms)]


START = click(7, 39, 0)
WIN = [*START, ("mv", 3, 3, 400), *click(1, 1, 700, "r"), *click(0, 0, 1500)]
LOSS = [*START, *click(1, 1, 900)]


def each_real_file(*extensions):
    """Parametrizes a test over `path` and `expected`."""
    cases = [
        pytest.param(index.with_name(name), expected, id=name)
        for index in sorted(REAL_FILES.glob("*replays/expected.json"))
        for name, expected in json.loads(index.read_bytes()).items()
        if name.endswith(extensions or "")
    ]
    if not cases:
        return pytest.mark.skip(reason="the real replays are kept outside the repository, in ../shared")
    return pytest.mark.parametrize(("path", "expected"), cases)


def _pixels(events, size=16):
    return [(kind, column * size + 3, row * size + 3, time_ms) for kind, row, column, time_ms in events]


def _places(squares):
    return len(squares).to_bytes(2) + b"".join(bytes([column, row]) for row, column in squares)


def mbf(rows=ROWS, columns=COLUMNS, mines=MINES):
    return bytes([columns, rows]) + _places(mines)


_EVF_KINDS = ["end", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"]


def evf(events=WIN, version=4, *, won=True, time_ms=0, name=b"Ann", marks=False, mode=0, size=16, **extras):
    """`extras` are `program`, `fair` and, before version 4, the text of the `date`.

    From version 4 they are `transcoded`, `metrics` (their names), and `more` (bytes of events).
    """
    summary = 0x80 * won + 0x20 * extras.get("fair", False) + 0x08 * extras.get("transcoded", False)
    data = bytes([version, summary, 0x80 * marks][: 3 if version >= 3 else 2])
    data += struct.pack(">BBHBHH", ROWS, COLUMNS, len(MINES), size, mode, 2)
    area, program = ROWS * COLUMNS, extras.get("program", "Test").encode() + b"\0"
    board = sum(1 << area - 1 - row * COLUMNS - column for row, column in MINES).to_bytes(area // 8)
    if version <= 3:
        date = extras.get("date", b"%d" % (TIMESTAMP * 10**6))
        data += time_ms.to_bytes(3) + program + b"%s\0\0\0%s\0%s\0XX\0" % (name, date, date)
        data += b"id\0" * (version >= 2) + board
        for kind, x, y, at in _pixels(events, size):
            data += bytes([_EVF_KINDS.index(kind)]) + at.to_bytes(3) + struct.pack(">HH", x, y)
        return data + bytes(33)
    data += struct.pack(">I2sQQ", time_ms, b"XX", TIMESTAMP * 10**6, 0) + program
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


def rawvf(events=WIN):
    rows = ["".join("0*"[(row, column) in MINES] for column in range(COLUMNS)) for row in range(ROWS)]
    heading = f"RawVF_Version: Rev5\nPlayer: Ann\nTimestamp: {TIMESTAMP}\nStatus: Won\n"
    size = f"Width: {COLUMNS}\nHeight: {ROWS}\nMines: 3\nBoard:"
    lines = [f"{at / 1000:.3f} {kind} ({x} {y})" for kind, x, y, at in _pixels(events)]
    return "\n".join([heading + size, *rows, "Events:", *lines, ""]).encode()


def _samples(events, bits, last_column):
    """Each event's time, place and held buttons. Clone's pixels end at 511, so clicks further out come in."""
    held = 0
    for kind, x, y, at in _pixels(
        [(kind, row, min(column, last_column), at) for kind, row, column, at in events]
    ):
        if kind != "mv":
            held = held | bits[kind[0]] if kind[1] == "c" else held & ~bits[kind[0]]
        yield at, x, y, held


def mvf(events=WIN, version=5):
    """Version 0 stands for 0.96, which has only the three usual sizes."""
    if version == 0:
        samples = list(_samples(events, {"l": 1, "m": 2, "r": 4}, 7))[:-1]
        video = b"".join(
            struct.pack(">BBBhhx", at // 1000, at % 1000 // 10, held, x, y) for at, x, y, held in samples
        )
        return mbf(8, 8) + b"\0\0" + video + b"\0\1\x32" + b"Ann".ljust(100) + b"\0" + b"c" * 20 + b"\0"
    key, size = 1234, 5 if version == 5 else 6
    a, b = sqrt(key), sqrt(key + 1000)
    waves = [cos(sqrt(a + 1000) + 1000), sin(sqrt(b)), cos(sqrt(a + 1000)), sin(sqrt(a) + 1000)]
    waves += [cos(sqrt(b + 1000)), sin(sqrt(b + 1000))]
    digits = "".join(f"{round(abs(wave) * 1e8):08}" for wave in waves[:size])
    places = [place for digit in "0123456789" for place, each in enumerate(digits) if each == digit]
    video = b""
    for at, x, y, held in _samples(events, {"r": 1, "m": 2, "l": 4}, 29):
        old = held | y << 3 | x << 12 | at % 1000 // 10 << 21 | at // 1000 << 28
        bits = old if size == 5 else held | y + 32 << 3 | x + 32 << 14 | at << 25
        video += sum((bits >> bit & 1) << place for bit, place in enumerate(places)).to_bytes(size, "little")
    data = (b"\x11\x4d".ljust(27) + b"%d" % version).ljust(74 if size == 5 else 71)
    data += struct.pack(">BBHBBBBB", 11, 14, 2023, 12, 0, 0, 4, 1)
    data += struct.pack(">HBHH6x", 1, 50, 2, 2) if size == 5 else (1500).to_bytes(3)
    data += b"\0" + mbf(mines=[(row + 1, column + 1) for row, column in MINES]) + b"\3Ann"
    return data + key.to_bytes(2) + len(events).to_bytes(3) + video

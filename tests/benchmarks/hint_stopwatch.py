"""Answers each position on stdin with the CPU seconds that its hint takes: the least of three.

It uses only what every release has had, so that it can time any of them.
"""

import json
import sys
from time import process_time

from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.position import Face, Position, Status
from minehunter_qt.solver.explain.hints import hint
from minehunter_qt.solver.logic.budget import Budget


def seconds(position):
    began = process_time()
    hint(position, Budget())
    return process_time() - began


for line in sys.stdin:
    rows, mines, opened = json.loads(line)
    level, flags = Level(len(rows), len(rows[0]), mines), sum(row.count(Face.FLAG) for row in rows)
    position = Position(level, tuple(map(bytes, rows)), Status.PLAYING, opened, flags)
    print(min(seconds(position) for _ in range(3)), flush=True)

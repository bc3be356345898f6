"""Answers each position on stdin with the CPU seconds that its hint takes: the least of three.

It uses only what every release has had, so that it can time any of them.
"""

import json
import sys
from io import BytesIO
from time import process_time

from minehunter_qt.solver.budget import Budget
from minehunter_qt.solver.hints import hint
from minehunter_qt.storage.formats.position_text import read_position


def seconds(position):
    began = process_time()
    hint(position, Budget())
    return process_time() - began


for line in sys.stdin:
    view, mines = json.loads(line)
    position = read_position(BytesIO("\n".join(view).encode()), mines)
    print(min(seconds(position) for _ in range(3)), flush=True)

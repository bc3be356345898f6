"""Reading pictures. Run: python -m tests.benchmarks.screenshots [FOLDER ...]

Each folder has pictures and an expected.json, as ../shared/data/screenshots does, which is the default.
"""

import json
import os
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random
from threading import Thread
from time import perf_counter, sleep

from PySide6.QtGui import QFontDatabase, QImage

from minehunter_qt.engine.cancelling import never
from minehunter_qt.engine.levels import EXPERT, INTERMEDIATE, Level
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.features.screenshot import forms
from minehunter_qt.features.screenshot.picture import found_in
from minehunter_qt.launch import make_application
from tests.benchmarks.comparing import in_turns, print_row
from tests.benchmarks.review import EXPERT_REPLAYS, time_a_review
from tests.features.screenshot.drawing import STYLES, desktop, encoded, played, scaled, window
from tests.features.screenshot.test_reader import SCREENSHOTS, view

VARIANTS = [(1, "PNG"), (0.75, "PNG"), (2, "PNG"), (1, "JPEG"), (1.25, "JPEG")]
FONTS = ("DejaVu Sans", "DejaVu Serif", "DejaVu Sans Mono", "Liberation Sans", "Noto Sans CJK JP")
DRAWN = 70


def speed():
    if not EXPERT_REPLAYS:
        print("The speed was not measured: it needs the real replays and screenshots in ../shared.")
        return True

    def first_reading(data):
        forms._forms.cache_clear()  # Most players read one picture a run.
        began, grid = perf_counter(), found_in(data, never).reading.grid
        assert (grid.rows, grid.columns) == (EXPERT.rows, EXPERT.columns)
        return perf_counter() - began

    windows = [file.read_bytes() for file in sorted(SCREENSHOTS.glob("*-exp*.png"))]
    screens = [
        encoded(desktop(scaled(QImage.fromData(each), 2), 3840, 2160, at)) for at, each in enumerate(windows)
    ]
    print("| Measure | This | `review` of an Expert AVF | Ratio | At most |\n|---|---|---|---|---|")
    met = []
    for name, pictures, most in (("An Expert window", windows, 10), ("A 4K screen", screens, 40)):
        times = in_turns(
            lambda pictures=pictures: sum(map(first_reading, pictures)) / len(pictures),
            lambda: time_a_review(EXPERT_REPLAYS),
        )
        met.append(print_row(name, *times, most=most))
    print(f"\nDuring a 4K reading, another thread waits {1000 * longest_wait(screens[0]):.0f} ms at most.\n")
    return all(met)


def longest_wait(data):
    (reader := Thread(target=found_in, args=(data, lambda: sleep(0)))).start()
    waits = []
    while reader.is_alive():
        began = perf_counter()
        sleep(0.001)
        waits.append(perf_counter() - began)
    return max(waits)


def drawn():
    fonts = [each for each in FONTS if QFontDatabase.hasFamily(each)] or [""]
    for seed in range(DRAWN):
        random, style = Random(seed), list(STYLES.values())[seed % len(STYLES)]
        side = max(16, round(style.side * random.uniform(0.8, 1.5)))
        style = replace(style, side=side, font=random.choice(fonts), is_bold=random.random() < 0.7)
        level = random.choice([Level(9, 9, 10), INTERMEDIATE, EXPERT, Level(12, 14, 55)])
        rows, _ = played(level, seed, random.uniform(0.1, 0.6), random.random(), random.choice([0, 0.1]))
        yield window(rows, style), rows


def in_folder(folder):
    for name, each in json.loads((folder / "expected.json").read_bytes()).items():
        if each.get("state", "playing") == "playing":
            yield QImage(str(folder / name)), each["view"]


def outcome(data, rows):
    try:
        reading = found_in(data, never).reading
    except ExplainedError:
        return "refused"
    if view(reading) == rows and not reading.cut:
        return "exact"
    return "doubted" if reading.doubts else "wrong"


def accuracy(name, pictures):
    tally = Counter(
        outcome(encoded(scaled(image, scale), kind, 75), rows)
        for image, rows in pictures
        for scale, kind in VARIANTS
    )
    is_met = tally["exact"] >= 0.9 * tally.total() and tally["wrong"] <= tally.total() / 50
    counts = " | ".join(str(tally[each]) for each in ("exact", "doubted", "refused", "wrong"))
    print(f"| {name} | {tally.total()} | {counts}{'' if is_met else ': missed'} |", flush=True)
    return is_met


def main(folders):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    make_application()
    met = [speed()]
    print("| Pictures | Readings | Exact | Wrong, with a doubt | Refused | Wrong, with none |")
    print("|---|---|---|---|---|---|")
    met.append(accuracy("Drawn", drawn()))
    met += [accuracy(each.name, in_folder(each)) for each in folders if each.exists()]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(list(map(Path, sys.argv[1:])) or [SCREENSHOTS]))

"""Reading, storing and importing replays. Run: python -m tests.benchmarks.replays"""

import gc
import os
import sys
from contextlib import redirect_stdout
from dataclasses import replace
from io import StringIO
from itertools import pairwise
from math import cos, pi
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import ms_toollib

from minehunter_qt import cli
from minehunter_qt.engine.levels import EXPERT
from minehunter_qt.engine.trail import Recorder, Sample, Trail, centre_of
from minehunter_qt.features.files.controller import FileCommands
from minehunter_qt.features.files.import_dialog import ImportDialog
from minehunter_qt.launch import make_application
from minehunter_qt.storage.files import read_file, write_file
from minehunter_qt.storage.history.games import Entry
from tests.benchmarks.comparing import in_turns, print_row
from tests.benchmarks.window import memory_mb, settle, start
from tests.community import REAL_FILES
from tests.histories import played

MOST_KB = 20
FEW, MANY = 1000, 10_000
EVF_LAST_EVENT = -9


def timed(work):
    began = perf_counter()
    work()
    return perf_counter() - began


def inspecting():
    files = [str(file) for file in sorted(REAL_FILES.glob("replays/expert*.avf"))] * 20
    if not files:
        print("`inspect` was not measured: it needs the real replays in ../shared.")
        return True

    def ours():
        with redirect_stdout(StringIO()):
            assert cli.main(["inspect", "--json", *files]) == 0

    def theirs():
        for file in files:
            video = ms_toollib.AvfVideo(file)
            video.parse()
            video.analyse()

    times = in_turns(lambda: timed(ours) / len(files), lambda: timed(theirs) / len(files))
    return print_row("`inspect` on an Expert AVF, against ms_toollib", *times, most=6, digits=2)


def expert_game(seconds):
    """A win by left clicks alone, with a shaky 1,000 Hz mouse that never rests between them."""
    record, random, recorder = played("expert", level=EXPERT), Random(1), Recorder(Trail())
    gap_ms = 1000 * seconds // len(record.moves)
    moves = [move._replace(time_ms=step * gap_ms) for step, move in enumerate(record.moves)]
    for last, move in pairwise([moves[0], *moves]):
        ends = list(zip(centre_of(last.square), centre_of(move.square), strict=True))
        for ms in range(min(gap_ms, move.time_ms)):
            share = (1 - cos(pi * ms / gap_ms)) / 2
            x, y = (round(start + (end - start) * share + random.uniform(-1, 1)) for start, end in ends)
            recorder.see(Sample(last.time_ms + ms, x, y, int(ms > gap_ms - 60)))
        recorder.see(Sample(move.time_ms, *(end + 1 for _, end in ends)))
        recorder.pin(move.time_ms)
    return replace(record, moves=tuple(moves), time_ms=moves[-1].time_ms, trail=Trail.of(recorder.samples))


def storing():
    games = {f"Ours, {seconds} s": expert_game(seconds) for seconds in (60, 300)}
    real = [read_file(file).record for file in REAL_FILES.glob("*replays/expert-*")]
    if real:
        games[f"The largest of {len(real)} real ones"] = max(
            real, key=lambda record: len(Entry.of(record, "").data)
        )
    print("\n| A stored Expert game | Samples | Size | At most |\n|---|---|---|---|")
    sizes = [len(Entry.of(record, "").data) / 1000 for record in games.values()]
    for (name, record), size in zip(games.items(), sizes, strict=True):
        print(
            f"| {name} | {len(record.trail)} | {size:.1f} KB | {MOST_KB} KB{': missed' * (size > MOST_KB)} |"
        )
    return max(sizes) <= MOST_KB


def import_in_window(scratch, count, data):
    """The seconds a file, the peak memory, and the longest that the window did not answer."""
    (folder := scratch / f"replays-{count}").mkdir()
    for number in range(count):
        pause = b"\xff" + number.to_bytes(2)  # It makes each another game.
        (folder / f"{number}.evf").write_bytes(data[:EVF_LAST_EVENT] + pause + data[EVF_LAST_EVENT:])
    game, waits = start(scratch / f"home-{count}", EXPERT), []
    gc.freeze()  # as the real launch does
    began = perf_counter()
    game.part(FileCommands).import_replays([folder])
    dialog = game.window.findChild(ImportDialog)
    while dialog.leave.text() != "Close":
        waits.append(timed(lambda: settle(0.001)))
        if dialog.go_on.isVisible() and not dialog.importer.added:
            dialog.go_on.click()
    seconds = perf_counter() - began
    assert dialog.importer.added == count
    game.window.close()
    return seconds / count, memory_mb("VmHWM"), max(waits)


def importing():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    make_application()
    with TemporaryDirectory() as scratch:
        write_file(file := Path(scratch, "expert.evf"), expert_game(60))
        few, many = (import_in_window(Path(scratch), count, file.read_bytes()) for count in (FEW, MANY))
    print(f"\n| Importing Expert EVFs | {MANY:,} | {FEW:,} | Ratio | At most |\n|---|---|---|---|---|")
    is_linear = print_row("Time a file", [many[0]], [few[0]], most=1.2, digits=1)
    is_flat = many[1] <= 1.1 * few[1]
    limit = "1.10" if is_flat else "1.10: missed"
    print(f"| Peak memory | {many[1]:.0f} MB | {few[1]:.0f} MB | {many[1] / few[1]:.2f} | {limit} |")
    print_row("The window's longest wait", [many[2]], [few[2]])
    return is_linear and is_flat


def main():
    print("| Measure | This | Against | Ratio | At most |\n|---|---|---|---|---|")
    return 0 if all([inspecting(), storing(), importing()]) else 1


if __name__ == "__main__":
    sys.exit(main())

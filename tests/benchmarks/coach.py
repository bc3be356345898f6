"""The coach's first run, and opening Progress. Run: python -m tests.benchmarks.coach"""

import gc
import os
import sys
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import ms_toollib
from PySide6.QtCore import qInstallMessageHandler

from minehunter_qt.app import assemble
from minehunter_qt.engine.levels import EXPERT
from minehunter_qt.features.coach.guide import Guide
from minehunter_qt.features.coach.page import SkillsPage
from minehunter_qt.launch import make_application, make_window
from minehunter_qt.storage.files import read_file, write_file
from minehunter_qt.storage.history.games import Entry, History
from minehunter_qt.storage.paths import Folders
from tests.benchmarks.comparing import in_turns, print_row
from tests.benchmarks.window import settle
from tests.community import REAL_FILES
from tests.histories import fill
from tests.solver.simulated import Simulated

FEW, MANY, TURNS = 1000, 100_000, 5
FEATURES = ["high_risk_guess", "jump_judge", "needless_guess"]
# ms_toollib aborts the process on three of the four real MVF files.
VIDEOS = {".avf": "AvfVideo", ".evf": "EvfVideo", ".rmv": "RmvVideo"}


def their_seconds(files):
    """Of `analyse_for_features` alone."""
    total = 0
    for file in files:
        video = getattr(ms_toollib, VIDEOS[file.suffix])(str(file))
        video.parse()
        video.analyse()
        began = perf_counter()
        video.analyse_for_features(FEATURES)
        total += perf_counter() - began
    return total


def with_games(home, files, count):
    """A history whose games take the files' records in turn."""
    fill(history := History(Folders.under(home).data), count, EXPERT)
    records = [Entry.of(read_file(file).record, "").data for file in files]
    rows = [
        (data, number)
        for number, data in zip(range(count, max(count - FEW, 0), -1), cycle(records), strict=False)
    ]
    history.file.run(
        lambda database: database.executemany("UPDATE records SET data = ? WHERE number = ?", rows)
    )
    return home


def open_progress(home, is_done):
    """The seconds from the command until the page is painted with that, and the window's longest wait."""
    folders = Folders.under(home)
    game = assemble(folders, make_window(folders, EXPERT, random=Random(1)))
    game.window.show()
    gc.collect()
    gc.freeze()  # as the real launch does
    began, waits = perf_counter(), [0]
    game.commands.run("progress")
    while not ((page := game.window.findChild(SkillsPage)) and is_done(game.part(Guide).keeper)):
        last = perf_counter()
        settle(0.001)
        waits.append(perf_counter() - last)
    page.repaint()
    seconds = perf_counter() - began
    game.window.close()
    game.window.deleteLater()
    settle(0.05)
    return seconds, max(waits[len(waits) // 10 :])


def first_run(name, files, scratch):
    """The two sides take turns at a fifth of the games."""
    ours = theirs = wait = 0
    for turn in range(TURNS):
        home = with_games(scratch / f"{name} {turn}", files, FEW // TURNS)
        seconds, longest = open_progress(home, lambda keeper: not keeper.is_busy)
        ours, wait = ours + seconds, max(wait, longest)
        theirs += their_seconds(islice(cycle(files), FEW // TURNS))
    label = (
        f"A first run over {FEW:,} {name}, against ms_toollib; the window waits {1000 * wait:.0f} ms at most"
    )
    return print_row(label, [ours], [theirs], most=0.5)


def opening(files, scratch):
    homes = [with_games(scratch / str(count), files, count) for count in (MANY, FEW)]
    for home in homes:
        open_progress(home, lambda keeper: keeper.report and not keeper.report.backlog.is_pressing)
    times = in_turns(
        *(lambda home=home: open_progress(home, lambda keeper: keeper.report)[0] for home in homes)
    )
    return print_row(f"Opening Progress with {MANY:,} games, against {FEW:,}", *times, most=1.5)


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qInstallMessageHandler(lambda *_: None)  # Offscreen, Qt warns about each window's size hints.
    make_application()
    print("| Measure | This | Against | Ratio | At most |\n|---|---|---|---|---|")
    with TemporaryDirectory() as scratch:
        simulated = [Path(scratch, f"{number}.evf") for number in range(50)]
        for file, game in zip(simulated, Simulated().games(50), strict=True):
            write_file(file, game)
        verdicts = [opening(simulated, Path(scratch)), first_run("simulated games", simulated, Path(scratch))]
        if real := [file for file in sorted(REAL_FILES.glob("*replays/expert-*")) if file.suffix in VIDEOS]:
            verdicts.append(first_run("real games", real, Path(scratch)))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())

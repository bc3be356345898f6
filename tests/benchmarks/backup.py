"""Back Up and Restore with a long history, in the window. Run: python -m tests.benchmarks.backup"""

import sys
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import QEventLoop, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from minehunter_qt.app import assemble
from minehunter_qt.engine.levels import FIXED_LEVELS
from minehunter_qt.features.backup.controller import Backups
from minehunter_qt.features.backup.dialog import BackupDialog
from minehunter_qt.launch import make_window
from minehunter_qt.storage.history.games import History
from minehunter_qt.storage.paths import Folders
from tests.benchmarks.comparing import print_row
from tests.histories import fill

FEW, MANY = 10_000, 100_000
RECORD_BYTES = 7000  # A minute of Expert, with its trail.
MOST_RATIO = 12


def home_with(home, games):
    if games:
        fill(history := History(Folders.under(home).data), games, *FIXED_LEVELS)
        history.file.rows(f"UPDATE records SET data = CAST(data || randomblob({RECORD_BYTES}) AS BLOB)")
    return Folders.under(home)


def wait_until(is_done):
    """The seconds that it took, and the longest that the window was kept waiting."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=5), [perf_counter()]
    timer.timeout.connect(lambda: ticks.append(perf_counter()) or (is_done() and loop.quit()))
    timer.start()
    loop.exec()
    timer.stop()
    return ticks[-1] - ticks[0], max(after - before for before, after in pairwise(ticks))


def time_in_window(folders, begin, path):
    context = assemble(folders, make_window(folders), ["backup"])
    context.start()
    begin(context.part(Backups), path)
    wait_until(lambda: context.window.findChild(BackupDialog))
    dialog = context.window.findChild(BackupDialog)
    dialog.go_on.click()
    times = wait_until(dialog.bar.isHidden)
    assert dialog.headline.text() in ("Backed up", "Restored"), dialog.words.text()
    context.window.close()
    return times


def measure(games):
    with TemporaryDirectory() as scratch:
        path, source = Path(scratch, "backup"), home_with(Path(scratch, "source"), games)
        times = {"Back Up": time_in_window(source, Backups.back_up, path)}
        for name, home in {
            "Restore where it was made": source,
            "Restore into an empty home": home_with(Path(scratch, "empty"), 0),
            "Restore among as many other games": home_with(Path(scratch, "played"), games + 1),
        }.items():
            times[name] = time_in_window(home, Backups.offer, path)
    return times


def main():
    qInstallMessageHandler(lambda *_: None)  # Offscreen, Qt warns about each window's size hints.
    _application = QApplication(["benchmark", "-platform", "offscreen"])
    many, few = measure(MANY), measure(FEW)
    print(f"| Measure | {MANY:,} games | {FEW:,} games | Ratio | At most |\n|---|---|---|---|---|")
    verdicts = [print_row(name, many[name][:1], few[name][:1], MOST_RATIO) for name in many]
    print_row(
        "The window's longest wait", *([max(wait for _, wait in each.values())] for each in (many, few))
    )
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())

"""Judging replays, and answering edits in a study. Run: python -m tests.benchmarks.review"""

import os
import sys
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import ms_toollib
from PySide6.QtWidgets import QApplication

from minehunter_qt import cli
from minehunter_qt.core.answer import THINKING
from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import EXPERT, Square
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.study_position import StudyPosition
from minehunter_qt.features.study.controller import StudyController
from minehunter_qt.launch import make_application
from tests.benchmarks.comparing import in_turns, print_row
from tests.benchmarks.replays import timed
from tests.benchmarks.window import settle, start
from tests.community import REAL_FILES
from tests.solver.playing import follow_hints

FRAME_SECONDS = 1 / 60
EDITS = 300
EXPERT_REPLAYS = [str(file) for file in sorted(REAL_FILES.glob("replays/expert*.avf"))]


def time_a_review(files):
    def review_all():
        with redirect_stdout(StringIO()):
            assert not any(cli.main(["review", "--json", file]) for file in files)

    return timed(review_all) / len(files)


def judging():
    files = EXPERT_REPLAYS * 3
    if not files:
        print("`review` was not measured: it needs the real replays in ../shared.")
        return True

    def theirs():
        for file in files:
            video = ms_toollib.AvfVideo(file)
            video.parse()
            video.analyse()
            video.analyse_for_features(["high_risk_guess", "jump_judge", "needless_guess"])

    times = in_turns(lambda: time_a_review(files), lambda: timed(theirs) / len(files))
    return print_row("`review` of an Expert AVF, against ms_toollib", *times, most=0.4, digits=1)


def stuck_positions():
    positions, seed = [], 0
    while len(positions) < EDITS:
        follow_hints(deal(EXPERT, Square(0, 0), Random(seed := seed + 1)), Square(0, 0), positions.append)
    return positions[:EDITS]


def time_an_edit(controller, position, random):
    """Until what is certain and the odds are painted, and until the proof or the best guess is too."""
    controller.show(StudyPosition.of(position))
    session = controller.session
    while session._job.is_busy:
        settle(0.001)
    level, covered = position.level, position.squares_showing(Face.COVERED)
    square = random.choice(
        [at for at in covered if any(position[near].is_open for near in level.neighbours(at))] or covered
    )
    began, times = perf_counter(), []
    controller.model.set_face(square, random.choice([Face.MINE, Face.ONE, Face.TWO, Face.THREE]))
    for is_due in (lambda: session.answer.headline is THINKING, lambda: session._job.is_busy):
        while is_due():
            QApplication.processEvents()
        QApplication.processEvents()
        times.append(perf_counter() - began)
    return times


def editing():
    # Offscreen, Qt warns each time that the window is fitted.
    os.environ.update(QT_QPA_PLATFORM="offscreen", QT_LOGGING_RULES="default.warning=false")
    make_application()
    with TemporaryDirectory() as scratch:
        game, random = start(Path(scratch), EXPERT), Random(1)
        times = [time_an_edit(game.part(StudyController), each, random) for each in stuck_positions()]
        game.window.close()
    answers, wholes = zip(*times, strict=True)
    slow, frames = [quantiles(answers, n=20)[-1]], [2 * FRAME_SECONDS]
    return all(
        [
            print_row("An edit's answer, median, against two frames", answers, frames, most=1, digits=1),
            print_row("Its 95th percentile", slow, frames, most=1, digits=1),
            print_row("With its proof or best guess, median", wholes, frames, most=1, digits=1),
        ]
    )


def main():
    print("| Measure | This | Against | Ratio | At most |\n|---|---|---|---|---|")
    return 0 if all([judging(), editing()]) else 1


if __name__ == "__main__":
    sys.exit(main())

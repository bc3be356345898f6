"""Clicks, memory and replays in the real window, on Linux. Run: python -m tests.benchmarks window"""

import gc
import subprocess
import sys
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from minehunter_qt.app import assemble
from minehunter_qt.board.motion import Motion
from minehunter_qt.engine.game import Mode, Record
from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import EASY, EXPERT, Level, Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.features.files.controller import FileCommands
from minehunter_qt.launch import make_application, make_window
from minehunter_qt.storage.files import write_file
from minehunter_qt.storage.paths import Folders
from tests.boards import header_for, safe_squares

LARGEST = Level(36, 54, 500)
CLICKS = 300
FIRST = Square(4, 4)
CIRCLING_MOUSE = """
import itertools, math, sys, time
from Xlib import X, display
from Xlib.ext import xtest
screen, (x, y), began = display.Display(), map(int, sys.argv[1:]), time.perf_counter()
for ms in itertools.count():
    place = {"x": x + round(200 * math.cos(ms / 150)), "y": y + round(200 * math.sin(ms / 150))}
    xtest.fake_input(screen, X.MotionNotify, **place)
    screen.flush()
    time.sleep(max(began + ms / 1000 - time.perf_counter(), 0))
"""


def settle(seconds):
    """Unlike QTest.qWait, this lets other threads run."""
    deadline = perf_counter() + seconds
    while perf_counter() < deadline:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        sleep(0.001)


def memory_mb(field="VmRSS"):
    line = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith(field))
    return int(line.split()[1]) * 1024 / 1e6


def start(home, level):
    folders = Folders.under(Path(home))
    game = assemble(folders, make_window(folders, level, random=Random(1)))
    game.start()
    settle(0.6)
    return game


def time_to_paint(game, square):
    """From a right press until the frame has gone to the X server."""
    window, board = game.window, game.window.board
    game.model.set_window_active(True)
    event = (window.windowHandle(), Qt.MouseButton.RightButton, Qt.KeyboardModifier.NoModifier)
    point = board.viewport().mapTo(window, board.rect_of(square).center())
    board.has_painted = False
    began = perf_counter()
    QTest.mousePress(*event, point)
    while not board.has_painted:
        QApplication.processEvents()
    elapsed = perf_counter() - began
    QTest.mouseRelease(*event, point)
    settle(0.035)
    return elapsed


def play_long(game, moves):
    """Begins a game and adds marks to it. Returns a covered square."""
    game.model.set_window_active(True)
    game.model.play(Move(Action.OPEN, FIRST))
    mine = min(game.model.game.layout.mines)
    for _, action in zip(range(moves), cycle([Action.FLAG, Action.CLEAR]), strict=False):
        game.model.play(Move(action, mine))
    settle(0.3)
    return mine


def row(measure, ours, base, unit, target):
    verdict = "met" if ours / base <= target else "MISSED"
    print(f"| {measure} | {ours:.2f} {unit} | {base:.2f} {unit} | {ours / base:.2f} | {target}: {verdict} |")


def board_size(game):
    times = {EASY: [], LARGEST: []}
    for _ in range(5):  # In turns, so that both meet the same noise.
        for level, samples in times.items():
            game.window.new_game(level)
            square = play_long(game, 0)
            samples += [time_to_paint(game, square) for _ in range(CLICKS // 5)]
    row(
        "A one-square move, 36×54 against 8×8",
        1e3 * median(times[LARGEST]),
        1e3 * median(times[EASY]),
        "ms",
        1.5,
    )


def saving(game):
    game.window.new_game(LARGEST)
    square = play_long(game, 10_000)
    saved, unsaved = [], []
    for _ in range(CLICKS // 2):
        saved += [time_to_paint(game, square) for _ in range(2)]
        game.model.stores.remove(game.games)
        unsaved += [time_to_paint(game, square) for _ in range(2)]
        game.model.stores.append(game.games)
    row(
        "A click after 10,000 moves, saved against not", 1e3 * median(saved), 1e3 * median(unsaved), "ms", 1.1
    )


def recording(game):
    """A mouse circles over the board all the while, and reports 1,000 times a second."""
    game.window.new_game(EXPERT)
    square, board = play_long(game, 0), game.window.board
    centre = board.viewport().mapToGlobal(board.viewport().rect().center())
    recorded, unrecorded = [], []
    with subprocess.Popen([sys.executable, "-c", CIRCLING_MOUSE, str(centre.x()), str(centre.y())]) as mouse:
        for _ in range(CLICKS // 2):
            for times in (recorded, unrecorded):
                if times is unrecorded:
                    game.model.see_pointer = lambda *_: None
                time_to_paint(game, square)  # It saves what the other side left.
                for _ in range(2):
                    settle(0.2)
                    times.append(time_to_paint(game, square))
            del game.model.see_pointer
        mouse.kill()
    assert len(game.model.recorder.samples) > 2000
    measure = "A click while a 1,000 Hz mouse is recorded, against not"
    row(measure, 1e3 * median(recorded), 1e3 * median(unrecorded), "ms", 1.1)


def motion(game):
    """A ripple over a board that is nearly empty, and wins, in a window as large as the screen allows."""
    layer, frames = game.board.findChild(Motion), []

    def timed_frame():
        began = perf_counter()
        layer.advance()
        frames.append(perf_counter() - began)

    def ripple():
        game.model.play(Move(Action.OPEN, Square(18, 27)))

    def win():
        game.model.play(Move(Action.OPEN, Square(8, 8)))
        game.model.play(Move(Action.HINT))  # It must not rank, or Best Times would open.
        for square in safe_squares(game.model.game.layout):
            if not game.model.position[square].is_open:
                game.model.play(Move(Action.OPEN, square))
        game.board.paint_now()

    def record():
        win()
        game.board.show_record()

    layer._frames.timeout.disconnect()
    layer._frames.timeout.connect(timed_frame)
    for name, level, play in (
        ("a ripple over 36×54", Level(36, 54, 40), ripple),
        ("a win on 36×54", Level(36, 54, 200), win),
        ("a record on Expert", EXPERT, record),
    ):
        longest = []
        for _ in range(15):
            game.window.new_game(level)
            settle(0.4)
            game.model.set_window_active(True)
            play()
            settle(1.3)
            longest.append(max(frames))
            frames.clear()
        row(f"The longest frame of {name}, against 16 ms", 1e3 * median(longest), 16, "ms", 1.0)


def many_games(game):
    def play(games):
        for number in range(games):
            game.model.new_game(EXPERT if number % 10 == 0 else EASY, Mode.CLASSIC)
            game.model.set_window_active(True)
            game.model.play(Move(Action.OPEN, FIRST))
            layout = game.model.game.layout
            for square in safe_squares(layout) if number % 2 else [min(layout.mines)]:
                game.model.play(Move(Action.OPEN, square))
            settle(0.04)
            game.dialogs.close_all()
        settle(1)
        gc.collect()
        return memory_mb()

    warm = play(200)
    row("Memory after 1,000 more games, against before", play(1000), warm, "MB", 1.05)


def large_replay(game, home):
    level = Level(100, 100, 2000)
    layout = deal(level, FIRST, Random(1))
    # Four fronts advance at once, so that each step of the slider changes squares far apart.
    order = sorted(level.squares(), key=lambda square: (square.row % 25, square.column))
    moves = [Move(Action.OPEN, FIRST)] + [
        Move(Action.FLAG if square in layout.mines else Action.OPEN, square, 100 * index)
        for index, square in enumerate(order)
    ]
    file = Path(home, "large.mhreplay")
    write_file(file, Record(header_for(level), layout, tuple(moves), moves[-1].time_ms))
    game.part(FileCommands).open_file(file)
    while game.window.bar is None:
        settle(0.05)
    settle(0.5)
    slider, handle, frames = game.window.bar.slider, game.window.windowHandle(), []
    places = [slider.mapTo(game.window, QPoint(x, 10)) for x in range(20, slider.width() - 20, 10)]
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, places[0])
    for place in places + places[::-1]:
        began = perf_counter()
        QTest.mouseMove(handle, place)
        QApplication.processEvents()
        frames.append(perf_counter() - began)
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, places[0])
    row("A step of its slider, 100×100, against a 60 Hz frame", 1e3 * median(frames), 1e3 / 60, "ms", 1.0)
    settle(20)
    row("Peak memory while that replay is reviewed, against the limit", memory_mb("VmHWM"), 300, "MB", 1.0)


def main():
    make_application()
    print("| Measure | This | That | Ratio | At most |\n|---|---|---|---|---|")
    with TemporaryDirectory() as home:
        game = start(home, EASY)
        motion(game)  # First, or the coach would be reading the huge games that the others leave.
        board_size(game)
        saving(game)
        recording(game)
        many_games(game)
        large_replay(game, home)
        game.window.close()


if __name__ == "__main__":
    main()

"""Whole games in several processes on one profile, killed at random."""

import json
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

from tests.core.test_keeping_games import saves

# It prints each result once the deciding move has returned, which is when a player would see it.
_WINDOW = """
import json, sys, time
from random import Random
from minehunter_qt.app import assemble
from minehunter_qt.engine.levels import EASY, Square
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.launch import make_application, make_window
from minehunter_qt.storage.paths import Folders

application, folders, random = make_application(), Folders.of_player(), Random(sys.argv[1])
game = assemble(folders, make_window(folders, random=random))
game.games.resume()
model = game.model
while True:
    if model.is_paused:
        model.go_on()
    model.play(Move(Action.OPEN, Square(4, 4)))
    mines, loses = model.game.layout.mines, random.random() < 0.3
    for square in EASY.squares():
        if (loses or square not in mines) and model.position[square].can_open:
            model.play(Move(Action.OPEN, square))
            if model.is_running:
                application.processEvents()
                time.sleep(0.003)
    print(json.dumps([model.game.header.id, model.position.status.value, model.clock.time_ms]), flush=True)
    game.window.new_game(EASY)
"""


def test_no_result_that_was_shown_is_lost_or_counted_twice(start, qtbot, folders, pytestconfig):
    def play_and_kill(seed):
        random, command = Random(seed), [sys.executable, "-c", _WINDOW, str(seed)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=pytestconfig.rootpath, **pipes) as window:
            lines = [window.stdout.readline() for _ in range(random.randint(3, 6))]
            time.sleep(random.choice([0, random.uniform(0, 0.1)]))
            window.kill()
            lines += window.stdout.readlines()
            assert "Traceback" not in window.stderr.read()
        return [tuple(json.loads(line)) for line in lines if line.endswith("\n")]

    with ThreadPoolExecutor(3) as pool:
        shown = [result for results in pool.map(play_and_kill, range(6)) for result in results]
    assert len({game for game, *_ in shown}) == len(shown) >= 18

    # Each window holds one unfinished game, so that the next looks further back.
    players = [start(resume=True)]
    while players[-1].model.is_running:
        players.append(start(resume=True))

    def only_unfinished_games_are_left():
        assert len(saves(folders)) == len(players) - 1, saves(folders)

    qtbot.waitUntil(only_unfinished_games_are_left, timeout=30_000)
    with closing(sqlite3.connect(folders.data / "history.sqlite3")) as database:
        kept = set(database.execute("SELECT id, result, time_ms FROM games"))
    assert kept >= set(shown)

    def best_times():
        players[-1].scores.refresh()
        return [score.time_ms for score in players[-1].scores.standings.top("easy")]

    fastest = sorted(time_ms for _, result, time_ms in kept if result == "won")[:10]
    qtbot.waitUntil(lambda: best_times() == fastest, timeout=30_000)

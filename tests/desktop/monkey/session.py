"""The real game with the monkey beside it in one process: session.py SEED EVENTS OTHER_WINDOW

The monkey reads the game directly, and acts on it through the X server, but for touches, drops and scrolling
to a control. Faults go to stderr.
"""

import faulthandler
import json
import os
import sys
import traceback
from collections import Counter
from pathlib import Path
from random import Random

from PySide6.QtCore import QTimer, qInstallMessageHandler

from minehunter_qt import app, launch
from minehunter_qt.__main__ import main
from tests.desktop.monkey.fence import Fence
from tests.desktop.monkey.hands import Hands
from tests.desktop.monkey.referee import Referee
from tests.desktop.monkey.screens import Census
from tests.desktop.monkey.whims import Monkey

_HUNG_SECONDS = 120


class MonkeyGame(app.Context):
    running = None

    def start(self):
        folders, window = self.folders, self.window
        MonkeyGame.running = self
        self.tally = Counter()
        self.fence = Fence(Path.cwd())
        self.hands = Hands(self.tally)
        self.referee = Referee(self, folders, self.tally)
        self.census = Census(self)
        self.monkey = Monkey(self, self.hands, self.referee, Random(sys.argv[1]), sys.argv[3])
        self.steps = self.monkey.play(int(sys.argv[2]))
        qInstallMessageHandler(self.note_warning)
        self.timer = QTimer(self, interval=3, timeout=self.step)
        self.timer.start()
        window.closing.connect(self.timer.stop)
        super().start()

    def note_warning(self, _kind, _context, words):
        print(words, "The last antics:", *self.monkey.trail, sep="\n  ", file=sys.stderr, flush=True)

    def step(self):
        faulthandler.dump_traceback_later(_HUNG_SECONDS, exit=True)
        try:
            self.referee.check()
            self.census.look()
            next(self.steps)
        except Exception:
            traceback.print_exc()
            print("The last antics:", *self.monkey.trail, sep="\n  ", file=sys.stderr, flush=True)
            print(json.dumps(self.tally), flush=True)
            os._exit(1)


if __name__ == "__main__":
    faulthandler.enable()
    app.Context = MonkeyGame
    launch.Random = lambda: Random(sys.argv[1])
    status = main([])
    game = MonkeyGame.running
    game.hands.let_go()
    print(json.dumps(game.tally), flush=True)
    game.referee.check_history()
    sys.exit(status)

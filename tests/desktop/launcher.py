"""Runs the real game with seeded deals: launcher.py SEED [arguments for the game].

Each line on stdin is answered with the game's state, as a line of JSON. Nothing here acts on the game.
"""

import json
import os
import sys
from random import Random

from PySide6.QtCore import QEvent, QSocketNotifier, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QMessageBox, QPushButton

from minehunter_qt import app, launch
from minehunter_qt.__main__ import main
from minehunter_qt.engine.levels import Square
from minehunter_qt.features.best_times.ranker import Ranker
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.storage.scores.standings import TABLES
from minehunter_qt.window.click_guard import ClickGuard

FACES = ".12345678#?F*!X"  # In the order of Face.
MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class WatchedGame(app.Context):
    def start(self):
        self.clicks = self.keys = self.releases = 0
        self.problems = []
        if interval := os.environ.get("DOUBLE_CLICK_MS"):  # The desktop's setting, which Xvfb lacks.
            QApplication.setDoubleClickInterval(int(interval))
        for part in (self.part(Ranker).keeper, self.games, self.settings):
            part.problem.connect(lambda problem: self.problems.append(str(problem)))
        QApplication.instance().installEventFilter(self)
        self.questions = QSocketNotifier(0, QSocketNotifier.Type.Read, self)
        self.questions.activated.connect(self.answer)
        super().start()

    def eventFilter(self, watched, event):
        # Every key press is first offered as an override, even one that a shortcut then takes.
        if event.type() == QEvent.Type.ShortcutOverride and watched.isWindowType():
            self.keys += event.key() not in MODIFIERS
        elif event.type() == QEvent.Type.MouseButtonRelease and watched.isWindowType():
            self.clicks += 1
        elif event.type() == QEvent.Type.KeyRelease and watched.isWindowType():
            self.releases += 1
        return False

    def answer(self):
        if not os.read(0, 1):
            os._exit(1)  # The test has gone.
        print(json.dumps(self.state()), flush=True)

    def centre(self, row, column):
        board = self.window.board
        return board.viewport().mapToGlobal(board.rect_of(Square(row, column)).center()).toTuple()

    def state(self):
        model, level, focus = self.model, self.model.level, QApplication.focusWidget()
        board, active = self.window.board, QApplication.activeWindow()
        session, messages = self.stage.session.position.level, self.window.messages
        puzzle, popup = getattr(self.stage.session, "puzzle", None), QApplication.activePopupWidget()
        return {
            "window": self.window.winId(),
            "size": self.window.size().toTuple(),
            "active": self.window.isActiveWindow(),
            "has_focus": QApplication.focusWindow() is self.window.windowHandle(),
            "active_window": active and active.winId(),
            "active_title": active and active.windowTitle(),
            "editing": focus.text() if isinstance(focus, QLineEdit) else None,
            "corner": self.window.pos().toTuple(),
            "inside": self.window.geometry().topLeft().toTuple(),
            "side": board.square_side,
            "scrolls": bool(board.horizontalScrollBar().maximum() or board.verticalScrollBar().maximum()),
            "settled": not self.window.fit._settling.isActive(),
            "waking": self.window.findChild(ClickGuard)._waking.isActive(),
            "maximised": self.window.isMaximized(),
            "full_screen": self.window.isFullScreen(),
            "hinted": self.part(Analyst).hint.value is not None,
            "message": f"{messages.headline.text()}\n{messages.body.text()}",
            "answer": puzzle and {"safe": sorted(puzzle.safe), "mined": sorted(puzzle.mined)},
            "buttons": {
                button.text(): button.mapToGlobal(button.rect().center()).toTuple()
                for button in (active.findChildren(QPushButton) if active else [])
                if button.isVisible()
            },
            "items": {
                item.text().replace("&", ""): popup.mapToGlobal(popup.actionGeometry(item).center()).toTuple()
                for item in (popup.actions() if isinstance(popup, QMenu) else [])
            },
            "menu": popup is not None,
            "popup_has_focus": bool(popup) and QApplication.focusWindow() is popup.windowHandle(),
            "problems": self.problems,
            "boxes": [box.text() for box in self.window.findChildren(QMessageBox) if box.isVisible()],
            "id": model.game.header.id,
            "level": str(level),
            "status": model.position.status.value,
            "paused": model.is_paused,
            "time_ms": model.clock.time_ms,
            "board": ["".join(FACES[face] for face in row) for row in model.position.rows],
            "moves": [move.action.value for move in model.game.moves],
            "mines": sorted(model.game.layout.mines) if model.game.layout else [],
            "cursor": board.cursor_square,
            "centres": [
                [self.centre(row, column) for column in range(session.columns)] for row in range(session.rows)
            ],
            "best_times": [
                (score.name, score.time_ms)
                for table in TABLES
                for score in self.part(Ranker).keeper.standings.top(table)
            ],
            "clicks": self.clicks,
            "keys": self.keys,
            "releases": self.releases,
        }


if __name__ == "__main__":
    app.Context = WatchedGame
    launch.Random = lambda: Random(int(sys.argv[1]))
    sys.exit(main(sys.argv[2:]))

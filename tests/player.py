"""Plays the offscreen window through its window handle, so that Qt routes input as it does for a person."""

import threading
from functools import cache
from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from minehunter_qt.app import FEATURES, assemble
from minehunter_qt.core.clock import Clock
from minehunter_qt.engine.levels import Square
from minehunter_qt.features.best_times.ranker import Ranker
from minehunter_qt.features.coach.guide import Guide
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.launch import make_window
from minehunter_qt.widgets.button import ActionButton
from minehunter_qt.window.progress import progress_keeper
from tests.boards import game_from, safe_squares
from tests.crashes import undoing_writes

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier
CONTROL = Qt.KeyboardModifier.ControlModifier
PAST_THE_OPENING_MS = 2000  # A risk in a game's first second is excused.
_touch_screen = cache(QTest.createTouchDevice)


class Player:
    def __init__(
        self, qtbot, folders, time, level, seed=1, resume=False, platform="linux", features=FEATURES
    ):
        self.qtbot, self.time = qtbot, time
        self._folders, self._older_threads = folders, set(threading.enumerate())
        self.app = assemble(
            folders, make_window(folders, level, Clock(time, "linux"), Random(seed), platform), features
        )
        self.window, self.model, self.settings = self.app.window, self.app.model, self.app.settings
        self.board, self.commands = self.window.board, self.window.commands
        self.annotations = self.app.annotations
        self._has_quit = False
        if resume:
            self.app.games.resume()
        self.app.start()
        self.come_back()

    @property
    def scores(self):
        return self.app.part(Ranker).keeper

    @property
    def analyst(self):
        return self.app.part(Analyst)

    @property
    def hint_button(self):
        buttons = self.window.dashboard.findChildren(ActionButton)
        return next(button for button in buttons if button.action is self.commands["hint"])

    def quit(self):
        if not self._has_quit:
            self._has_quit = True
            self.window.close()
            self.window.deleteLater()
            self.app.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def crash(self):
        """Leave the files as a killed process would: nothing more is written, and the locks are free."""
        with undoing_writes(self._folders, self._older_threads):
            self.quit()

    def play_board(self, picture):
        """Continue a game drawn as for `game_from`."""
        self.model.resume(game_from(picture).record(PAST_THE_OPENING_MS))
        self.model.go_on()
        QApplication.processEvents()

    def wait_for_message(self, text):
        def check():
            assert text in (message := self.message()), message

        self.qtbot.waitUntil(check)

    def badges(self):
        QApplication.processEvents()
        return self.window.dashboard.badges.text()

    def level_name(self):
        QApplication.processEvents()
        return self.window.dashboard.level_picker.text()

    def come_back(self, settle=True):
        QApplication.processEvents()
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        if settle and self.model.is_running:
            self.qtbot.wait(120)  # Any click sooner is taken for the one that activated the window.

    def look_away(self):
        self._other = QWidget()
        self.qtbot.addWidget(self._other)
        self._other.show()
        self._other.activateWindow()
        self.qtbot.waitUntil(lambda: not self.window.isActiveWindow())

    def point(self, target):
        if isinstance(target, QWidget):
            return target.mapTo(self.window, target.rect().center())
        if isinstance(target, tuple):
            return self.board.viewport().mapTo(self.window, self.board.rect_of(Square(*target)).center())
        return target

    def press(self, target, button=LEFT, modifiers=PLAIN):
        QTest.mousePress(self.window.windowHandle(), button, modifiers, self.point(target))

    def release(self, target, button=LEFT, modifiers=PLAIN):
        QTest.mouseRelease(self.window.windowHandle(), button, modifiers, self.point(target))

    def move(self, target):
        QTest.mouseMove(self.window.windowHandle(), self.point(target))

    def click(self, target, button=LEFT, modifiers=PLAIN):
        QTest.mouseClick(self.window.windowHandle(), button, modifiers, self.point(target))

    def double_click(self, target, button=LEFT, modifiers=PLAIN):
        QTest.mouseDClick(self.window.windowHandle(), button, modifiers, self.point(target))

    def touch(self, **fingers):
        """One frame, such as `press={0: square}`, with `move` and `release` alike."""
        frame = QTest.touchEvent(self.window.windowHandle(), _touch_screen(), False)
        for state, targets in fingers.items():
            for finger, target in targets.items():
                getattr(frame, state)(finger, self.point(target), self.window.windowHandle())
        frame.commit()

    def tap(self, target, hold_ms=0):
        self.touch(press={0: target})
        self.qtbot.wait(hold_ms)
        self.touch(release={0: target})

    def wheel(self, target, notches, modifiers=PLAIN):
        QTest.wheelEvent(
            self.window.windowHandle(),
            self.point(target),
            QPoint(0, round(120 * notches)),
            QPoint(),
            modifiers,
        )

    def keys(self, *keys, modifiers=PLAIN):
        for key in keys:
            self.qtbot.waitUntil(lambda: QApplication.focusWindow() is not None)
            QTest.keyClick(QApplication.focusWindow(), getattr(Qt.Key, f"Key_{key}"), modifiers)

    def face(self, square):
        return self.model.position[Square(*square)]

    def covered_safe(self):
        return [square for square in safe_squares(self.model.game.layout) if self.face(square).can_open]

    def mines(self):
        return sorted(self.model.game.layout.mines)

    def begin(self, seconds=0):
        self.click((4, 4))
        if self.model.is_running:  # The words and buttons follow the board, from the event loop.
            QApplication.processEvents()
        self.time.advance(seconds)

    def win(self, seconds=5):
        if self.model.position.opened == 0:
            self.begin()
        self.time.advance(seconds)
        while squares := self.covered_safe():
            self.click(squares[0])
            assert self.face(squares[0]).is_open

    def lose(self, seconds=5):
        if self.model.position.opened == 0:
            self.begin()
        self.time.advance(seconds)
        self.click(next(mine for mine in self.mines() if self.face(mine).can_open))

    def message(self):
        QApplication.processEvents()
        while self.app.status._due.isActive():  # One round can leave a timer that is due for the next.
            QApplication.processEvents()
        return f"{self.window.messages.headline.text()}\n{self.window.messages.body.text()}"

    def suggestion(self):
        """The next step's words, once the coach has caught up with the history."""
        guide = self.app.part(Guide)
        self.qtbot.waitUntil(lambda: not (guide.keeper.is_busy or self.app.part(progress_keeper).is_reading))
        QApplication.processEvents()
        line = self.window.messages.suggestion
        return line.words.text() if line and line.isVisible() else ""

    def take_next_step(self, command="next_step"):
        assert self.suggestion()
        self.click(self.window.messages.suggestion.buttons[self.commands[command]])
        QApplication.processEvents()

    def screen(self):
        """The window as it was last painted, which `grab` would paint anew."""
        return self.window.screen().grabWindow(self.window.winId()).toImage()

    def sees_stale_pixels(self):
        QApplication.processEvents()  # The words follow the board, and are then painted in their turn.
        self.qtbot.wait(1)
        patched = self.screen()
        self.board.viewport().repaint()  # It is opaque, so the window's own repaint would skip it.
        return patched != self.screen()

    def dialogs(self, kind):
        return [dialog for dialog in self.window.findChildren(kind) if dialog.isVisible()]

    def dialog(self, kind):
        self.qtbot.waitUntil(lambda: bool(self.dialogs(kind)))
        (dialog,) = self.dialogs(kind)
        return dialog

"""What the monkey does. Each antic is a generator, and the game's event loop turns at every `yield`."""

import time
from collections import deque
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QWidget

from minehunter_qt.engine.position import Face
from minehunter_qt.model.learn.lesson import Lesson
from minehunter_qt.solver.figure import Sign
from tests.desktop.harness import LEFT, MIDDLE, RIGHT, TIMEOUT
from tests.desktop.monkey.referee import other_windows

_BUTTONS = (LEFT, LEFT, LEFT, RIGHT, RIGHT, MIDDLE, 4, 5, 8)
_MODIFIERS = ("shift", "ctrl", "alt", "super")
_MOVING_KEYS = "Up Down Left Right Home End Prior Next Tab space Return Escape"
_KEYS = (
    _MOVING_KEYS + " f q p h d o n u t j m w comma period bracketleft bracketright 1 7 BackSpace Delete alt"
)
_COMMANDS = (
    "F2 F2 ctrl+z ctrl+z ctrl+z ctrl+r ctrl+e ctrl+e ctrl+1 ctrl+1 ctrl+1 ctrl+2 ctrl+2 ctrl+3 ctrl+4 ctrl+5 "
    "ctrl+g ctrl+o ctrl+s ctrl+v ctrl+b ctrl+i ctrl+i ctrl+comma F1 F11 ctrl+equal ctrl+minus ctrl+0 p p h o "
    "ctrl+l ctrl+l ctrl+d h"
)
_PASTES = ("*....\n..*..\n.....\n", "08 08 00 02 00 00 03 04", "*.\n", "no board", "")


class Monkey:
    def __init__(self, game, hands, referee, random, other_window):
        self.game, self.hands, self.referee, self.random = game, hands, referee, random
        self.window, self.stage, self.model = game.window, game.stage, game.model
        self.other_window = other_window
        self.trail = deque(maxlen=30)

    def play(self, events):
        yield from self.wait(self.window.isActiveWindow, TIMEOUT)
        while self.game.tally["events"] < events:
            antics = self.choices()
            (antic,) = self.random.choices(list(antics), antics.values())
            self.trail.append(antic.__name__)
            yield from antic()
            yield
        deadline = time.monotonic() + 2 * TIMEOUT
        while time.monotonic() < deadline:
            yield from self.come_back()
            self.key("ctrl+q")
            yield from self.wait(seconds=0.2)
        raise AssertionError("the game does not quit")

    def choices(self):
        """Weighted so that the monkey gets somewhere."""
        always = {self.any_key: 6, self.fidget: 4, self.look_away: 1, self.resize: 0.6, self.settle: 3}
        front = QApplication.activeModalWidget() or QApplication.activeWindow()
        if isinstance(front, QFileDialog):
            return {self.choose_file: 1}
        if QApplication.activePopupWidget():
            return always | {self.poke: 25, self.come_back: 3}
        if front is None:
            return always | {self.come_back: 20, self.aimless_click: 5}
        if front is not self.window:
            self.game.tally[f"antics in {type(front).__name__}"] += 1
            return always | {self.poke: 25, self.come_back: 6}
        always |= {
            self.command: 9,
            self.menu: 3,
            self.poke: 2,
            self.aimless_click: 5,
            self.interrupt: 3,
            self.turn_wheel: 1,
        }
        if self.game.analyst.shows_odds:  # Otherwise half the games could not rank.
            always[self.hide_odds] = 3
        if isinstance(self.stage.shown, Lesson):
            return always | {self.study: 40, self.poke: 8, self.come_back: 2}
        if self.stage.game_is_waiting:
            return always | {self.poke: 25, self.any_key: 20, self.come_back: 3}
        if self.stage.shown.takes_moves:
            return always | {self.good_move: 25, self.play_on: 3, self.bad_move: 2, self.chord: 6}
        return always | {self.go_on: 30}

    def good_move(self):
        safe, mines = self.covered(mined=False), self.covered(mined=True)
        if mines and self.random.random() < 0.3:
            yield from self.click(self.random.choice(mines), RIGHT)
        elif safe:
            yield from self.click(self.random.choice(safe), LEFT)
        elif flags := self.stage.shown.position.squares_showing(Face.FLAG):
            yield from self.click(self.random.choice(flags), RIGHT)

    def play_on(self):
        for _ in range(40):
            if self.stage.shown.takes_moves and self.window.isActiveWindow():
                yield from self.good_move()

    def study(self):
        """Mark what a lesson asks for, or go on."""
        lesson = self.stage.shown
        puzzle, signs = getattr(lesson, "puzzle", None), self.window.board.item.signs
        answers = [(at, RIGHT if sign is Sign.MINE else LEFT) for at, sign in signs.items()]
        if puzzle:
            answers = [
                (at, RIGHT if at in puzzle.mined else LEFT) for at in sorted(puzzle.safe | puzzle.mined)
            ]
        answers = [answer for answer in answers if lesson.position[answer[0]].can_open]
        if lesson.takes_moves and answers and self.random.random() < 0.8:
            yield from self.click(*self.random.choice(answers))
        else:
            self.key(self.random.choice("ddh"))
            yield from self.wait(seconds=0.01)

    def bad_move(self):
        if mines := self.covered(mined=True):
            yield from self.click(self.random.choice(mines), LEFT)

    def chord(self):
        """Flag around a number, and Examine it in one of the many ways."""
        position = self.stage.shown.position
        if not (numbers := [at for at in position.level.squares() if Face.ONE <= position[at] <= Face.EIGHT]):
            return
        square = self.random.choice(numbers)
        for mine in sorted(set(self.covered(mined=True)) & set(position.level.neighbours(square))):
            yield from self.click(mine, RIGHT)
        self.point_at(square)
        way = self.random.choice([[LEFT, RIGHT], [RIGHT, LEFT], [MIDDLE], ["super", LEFT], [LEFT]])
        if way == [LEFT]:
            self.hands.tap(LEFT)
        for control in way:
            self.hands.down(control)
            yield
        for control in self.random.sample(way, len(way)):
            self.hands.up(control)

    def go_on(self):
        self.key(
            "p" if self.model.is_paused else self.random.choice(["F2", "F2", "ctrl+z", "ctrl+e", "ctrl+r"])
        )
        yield from self.wait(lambda: self.stage.shown.takes_moves or self.stage.game_is_waiting, 0.1)

    def hide_odds(self):
        self.key("o")
        yield

    def aimless_click(self):
        self.hands.move(self.somewhere_in(self.window.board))
        modifiers, button = self.random.sample(_MODIFIERS, self.random.choice([0, 0, 1, 2])), self.button()
        for _ in range(self.random.choice([1, 1, 2, 3])):
            self.hands.tap(*modifiers, button)
        yield

    def turn_wheel(self):
        """X has the wheel as buttons 4 and 5."""
        self.hands.move(self.somewhere_in(self.window.board))
        keys, way = self.random.choice([["ctrl"], []]), self.random.choice([4, 5])
        for _ in range(self.random.randint(1, 4)):
            self.hands.tap(*keys, way)
        yield

    def fidget(self):
        """Buttons go down and up in any order, while the pointer wanders on and off the window."""
        for _ in range(self.random.randint(2, 12)):
            if self.random.random() < 0.4:
                self.hands.move(self.somewhere_in(QApplication.activeWindow() or self.window, margin=30))
            else:
                button = self.button()
                (self.hands.up if button in self.hands.held else self.hands.down)(button)
            yield
        self.hands.let_go()

    def interrupt(self):
        """Something else happens while a square is held down."""
        self.hands.move(self.somewhere_in(self.window.board))
        self.hands.down(self.button())
        yield from self.wait(lambda: self.window.board.item.sunk, 0.02)
        yield from self.random.choice([self.command, self.menu, self.any_key, self.look_away, self.resize])()
        yield from self.settle()

    def any_key(self):
        self.key(self.random.choice(_KEYS.split()))
        yield

    def command(self):
        keys = self.random.choice(_COMMANDS.split())
        if keys == "ctrl+v":
            QApplication.clipboard().setText(self.random.choice(_PASTES))
        self.key(keys)
        yield from self.wait(seconds=self.random.choice([0, 0.01, 0.05]))

    def menu(self):
        self.key(f"alt+{self.random.choice('ppllvvih')}")
        yield from self.wait(QApplication.activePopupWidget, 0.1)
        for _ in range(self.random.randrange(10)):
            self.key("Down")
        if self.random.random() < 0.6:
            self.key("Return")
        yield

    def poke(self):
        """Click, and perhaps type in, any control of whatever is in front."""
        front = QApplication.activePopupWidget() or QApplication.activeWindow() or self.window
        kind = self.random.choice([QWidget, QWidget, QAbstractButton])
        controls = [control for control in front.findChildren(kind) if control.isVisible()]
        self.hands.move(self.somewhere_in(self.random.choice([front, *controls])))
        for _ in range(self.random.choice([1, 1, 2])):
            self.hands.tap(LEFT)
        yield from self.wait(seconds=0.01)
        if front is not self.window and self.random.random() < 0.3:
            self.key(self.random.choice([*_MOVING_KEYS.split(), "3", "a"]))

    def choose_file(self):
        dialog = QApplication.activeModalWidget() or QApplication.activeWindow()
        is_open = dialog.acceptMode() is QFileDialog.AcceptMode.AcceptOpen
        names = sorted(path.name for path in Path.cwd().glob("file*")) if is_open else []
        self.hands.manage("windowactivate", dialog.winId())
        yield from self.wait(seconds=0.05)
        if self.random.random() < 0.8:
            self.key("alt+n")
            self.key("ctrl+a")
            for letter in self.random.choice(names or [f"file{self.random.randrange(30)}"]):
                self.hands.tap(letter)
            self.key("Return")
        else:
            self.key("Escape")
        self.game.tally["antics in QFileDialog"] += 1
        yield from self.wait(seconds=0.05)

    def look_away(self):
        if self.random.random() < 0.3:
            self.hands.manage("windowminimize", self.window.winId())
        else:
            self.hands.manage("windowactivate", self.other_window)
        yield from self.wait(lambda: not QApplication.activeWindow(), 0.1)

    def come_back(self):
        """Back out of the menu, dialog, replay or lesson in front, or return to the window."""
        if not QApplication.activeWindow():
            self.hands.manage("windowactivate", self.window.winId())
            yield from self.wait(QApplication.activeWindow, 0.2)
        else:
            self.key("Escape")
            yield from self.wait(seconds=0.01)
            if self.window.isActiveWindow() and (dialogs := other_windows(self.window)):
                self.hands.manage("windowactivate", dialogs[0].winId())
                yield from self.wait(seconds=0.02)

    def resize(self):
        window = (QApplication.activeWindow() or self.window).winId()
        if self.random.random() < 0.7:
            self.hands.manage(
                "windowsize", window, self.random.randint(50, 1300), self.random.randint(50, 740)
            )
        else:
            self.hands.manage(
                "windowmove", window, self.random.randint(-50, 600), self.random.randint(0, 150)
            )
        yield from self.wait(seconds=0.02)

    def settle(self):
        self.hands.let_go()
        yield from self.wait(seconds=0.02)
        referee = self.referee
        for fault in (referee.stuck_fault, referee.pause_fault, referee.save_fault, referee.pixel_fault):
            deadline = time.monotonic() + TIMEOUT
            while found := fault():
                assert time.monotonic() < deadline, found
                yield from self.wait(seconds=0.02)

    def wait(self, condition=lambda: False, seconds=0):
        deadline = time.monotonic() + seconds
        yield
        while not condition() and time.monotonic() < deadline:
            yield

    def key(self, keys):
        self.trail.append(f"  {keys}")
        self.hands.tap(*keys.split("+"))

    def button(self):
        return self.random.choice(_BUTTONS)

    def click(self, square, button):
        before = self.stage.shown.position
        self.point_at(square)
        self.hands.tap(button)
        yield from self.wait(lambda: self.stage.shown.position is not before, 0.05)

    def point_at(self, square):
        board = self.window.board
        self.hands.move(board.viewport().mapToGlobal(board.rect_of(square).center()))

    def somewhere_in(self, widget, margin=0):
        x, y = (self.random.randint(-margin, side + margin) for side in widget.size().toTuple())
        return widget.mapToGlobal(QPoint(x, y))

    def covered(self, mined):
        position, layout = self.model.position, self.model.game.layout
        mines = layout.mines if layout else ()
        return [at for at in position.level.squares() if position[at].can_open and (at in mines) == mined]

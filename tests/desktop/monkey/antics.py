"""What the monkey does. Each antic is a generator, and the game's event loop turns at every `yield`."""

import time
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QWidget
from shiboken6 import isValid

from minehunter_qt.core.session import Ability
from minehunter_qt.engine.moves import Action
from minehunter_qt.engine.position import Face
from minehunter_qt.solver.explain.diagram import Sign
from tests.desktop.harness import LEFT, MIDDLE, RIGHT, TIMEOUT
from tests.desktop.monkey import archive
from tests.desktop.monkey.body import Body
from tests.desktop.monkey.referee import answers_of, other_windows
from tests.desktop.monkey.screens import open_windows

_BUTTONS = (LEFT, LEFT, LEFT, RIGHT, RIGHT, MIDDLE, 4, 5, 8)
_MODIFIERS = ("shift", "ctrl", "alt", "super")
_MOVING_KEYS = "Up Down Left Right Home End Prior Next Tab space Return Escape"
_KEYS = (
    _MOVING_KEYS + " f q p h d o n u t j m w comma period bracketleft bracketright 1 7 BackSpace Delete alt"
)
_COMMANDS = (
    "F2 F2 ctrl+z ctrl+z ctrl+z ctrl+r ctrl+e ctrl+e ctrl+1 ctrl+1 ctrl+1 ctrl+2 ctrl+2 ctrl+3 ctrl+4 ctrl+5 "
    "ctrl+g ctrl+o ctrl+s ctrl+v ctrl+b ctrl+i ctrl+i ctrl+comma F1 F11 ctrl+equal ctrl+minus ctrl+0 p p h o "
    "ctrl+l ctrl+l ctrl+d ctrl+f h"
)
_PASTES = ("*....\n..*..\n.....\n", "08 08 00 02 00 00 03 04", "*.\n", "no board", "")


class Antics(Body):
    def good_move(self):
        safe, mines = self.covered(mined=False), self.covered(mined=True)
        if mines and self.random.random() < 0.3:
            yield from self.click(self.random.choice(mines), RIGHT)
        elif safe:
            yield from self.click(self.random.choice(safe), LEFT)
        elif flags := self.stage.session.position.squares_showing(Face.FLAG):
            yield from self.click(self.random.choice(flags), RIGHT)

    def play_on(self):
        for _ in range(40):
            if self.stage.session.can(Ability.MOVE) and self.window.isActiveWindow():
                yield from self.good_move()

    def study(self):
        """Mark what a lesson asks for, or go on."""
        lesson = self.stage.session
        puzzle, signs = getattr(lesson, "puzzle", None), self.game.annotations.signs
        answers = [(at, RIGHT if sign is Sign.MINE else LEFT) for at, sign in signs.items()]
        if not (puzzle or signs) and (layout := lesson.game.layout):
            answers = [(at, LEFT) for at in layout.level.squares() if at not in layout.mines]
        if puzzle:
            safe, mined = answers_of(puzzle)
            answers = [(at, RIGHT if at in mined else LEFT) for at in sorted(safe | mined)]
        answers = [answer for answer in answers if lesson.position[answer[0]].can_open]
        if Action.EXAMINE in lesson.asks_for:
            answers = [(at, MIDDLE) for at, sign in signs.items() if sign is Sign.CIRCLED]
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
        position = self.stage.session.position
        if not (numbers := [at for at in position.level.squares() if Face.ONE <= position[at] <= Face.EIGHT]):
            return
        square = self.random.choice(numbers)
        for mine in sorted(set(self.covered(mined=True)) & set(position.level.neighbours(square))):
            yield from self.click(mine, RIGHT)
        self.hands.move(self.centre_of(square))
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
        yield from self.wait(lambda: self.stage.session.can(Ability.MOVE) or self.stage.game_is_waiting, 0.1)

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
        bar = self.window.menuBar()
        title = self.random.choice(bar.actions())
        keys = QKeySequence.mnemonic(title.text()).toString().lower()
        if keys and keys.isascii():
            self.key(keys)
        else:  # This keyboard lacks the language's letter.
            self.hands.move(bar.mapToGlobal(bar.actionGeometry(title).center()))
            self.hands.tap(LEFT)
        yield from self.wait(QApplication.activePopupWidget, 0.1)
        for _ in range(self.random.randrange(10)):
            self.key("Down")
        if self.random.random() < 0.6:
            self.key("Return")
        yield

    def poke(self):
        """Click, and perhaps type in, any control of whatever is in front."""
        is_in_dialog = bool(QApplication.activePopupWidget()) or not self.window.isActiveWindow()
        self.hands.move(self.aim_in_front(self.random.choice([QWidget, QWidget, QAbstractButton])))
        for _ in range(self.random.choice([1, 1, 2])):
            self.hands.tap(LEFT)
        yield from self.wait(seconds=0.01)
        if is_in_dialog and self.random.random() < 0.3:
            self.key(self.random.choice([*_MOVING_KEYS.split(), "3", "a"]))

    def finger(self):
        """Tap or stroke any control of whatever is in front."""
        self.fingers.put(self.aim_in_front(self.random.choice([QWidget, QAbstractButton])))
        yield from self.stroke(self.random.choice([0, 0, 3]))

    def touch_board(self):
        """A tap, a long press, a drag or a pinch, during which something else may happen."""
        way = self.random.choice(["tap", "tap", "tap", "hold", "drag", "pinch"])
        self.trail.append(f"  {way}")
        self.game.tally[f"touches: {way}"] += 1
        viewport, squares = self.window.board.viewport(), self.covered(mined=way == "hold")
        point = self.somewhere_in(viewport)
        if squares and not self.stage.game_is_waiting and self.random.random() < 0.7:
            aim = self.centre_of(self.random.choice(squares))
            point = aim if viewport.rect().contains(viewport.mapFromGlobal(aim)) else point
        self.fingers.put(point)
        if way == "pinch":
            self.fingers.put(self.somewhere_in(viewport))
        if self.random.random() < 0.2:
            yield from self.random.choice([self.command, self.any_key, self.look_away, self.aimless_click])()
        if way == "hold":
            yield from self.wait(seconds=self.window.settings.long_press_ms / 1000 + 0.03)
        yield from self.stroke(self.random.randint(1, 8) if way in ("drag", "pinch") else 0)

    def stroke(self, steps):
        """Slide the fingers that are down, and lift them."""
        ways = [QPoint(*(self.random.randint(-20, 20) for _ in "xy")) for _ in self.fingers.points]
        for _ in range(steps):
            yield
            self.fingers.slide(*ways)
        while self.fingers.points:
            yield
            self.fingers.lift()

    def choose_file(self):
        dialog = open_windows()["QFileDialog"]
        is_open = dialog.acceptMode() is QFileDialog.AcceptMode.AcceptOpen
        names = sorted(path.name for path in Path.cwd().glob("file*")) if is_open else []
        if dialog.fileMode() is QFileDialog.FileMode.Directory:
            names = [archive.FOLDER.name]
        self.hands.manage("windowactivate", dialog.winId())
        yield from self.wait(seconds=0.05)
        if isValid(dialog) and self.random.random() < 0.8:
            self.hands.move(self.somewhere_in(dialog.findChild(QLineEdit, "fileNameEdit"), margin=-4))
            self.hands.tap(LEFT)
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
        yield from self.wait(lambda: not QApplication.focusWindow(), 0.1)

    def come_back(self):
        """Back out of the menu, dialog, replay or lesson in front, or return to the window."""
        if not QApplication.focusWindow():
            self.hands.manage("windowactivate", self.window.winId())
            yield from self.wait(QApplication.focusWindow, 0.2)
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

    def button(self):
        return self.random.choice(_BUTTONS)

"""The monkey's small movements. Those that take time are generators, and the game runs at every `yield`."""

import time
from collections import deque

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from tests.desktop.harness import LEFT
from tests.desktop.monkey.fingers import Fingers


class Body:
    def __init__(self, game, hands, referee, random, other_window):
        self.game, self.hands, self.referee, self.random = game, hands, referee, random
        self.window, self.stage, self.model = game.window, game.stage, game.model
        self.commands, self.fingers = game.window.commands, Fingers(game.window, game.tally)
        self.other_window = other_window
        self.trail = deque(maxlen=40)

    def wait(self, condition=lambda: False, seconds=0):
        deadline = time.monotonic() + seconds
        yield
        while not condition() and time.monotonic() < deadline:
            yield

    def key(self, keys):
        self.trail.append(f"  {keys}")
        self.hands.tap(*keys.split("+"))

    def click(self, square, button):
        before = self.stage.session.position
        self.hands.move(self.centre_of(square))
        self.hands.tap(button)
        yield from self.wait(lambda: self.stage.session.position is not before, 0.05)

    def press(self, widget, rect=None):
        """Click or tap a control, or a part of one."""
        self.trail.append(f"  {type(widget).__name__} {widget.property('text') or ''}")
        for area in self.window.findChildren(QScrollArea):
            if area.widget() and area.widget().isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        point = widget.mapToGlobal((rect or widget.rect()).center())
        if self.random.random() < 0.2:
            self.trail.append("  by finger")
            self.fingers.put(point)
            yield
            self.fingers.lift()
        else:
            self.hands.move(point)
            self.hands.tap(LEFT)
        yield from self.wait(seconds=0.02)

    def centre_of(self, square):
        board = self.window.board
        return board.viewport().mapToGlobal(board.rect_of(square).center())

    def somewhere_in(self, widget, margin=0):
        x, y = (self.random.randint(-margin, side + margin) for side in widget.size().toTuple())
        return widget.mapToGlobal(QPoint(x, y))

    def aim_in_front(self, kind):
        """A point on any control of this kind, in whatever is in front."""
        front = QApplication.activePopupWidget() or QApplication.activeWindow() or self.window
        control = self.random.choice([front, *filter(QWidget.isVisible, front.findChildren(kind))])
        self.trail.append(f"  {type(control).__name__} in {type(front).__name__}")
        return self.somewhere_in(control)

    def covered(self, mined):
        position, layout = self.model.position, self.model.game.layout
        mines = layout.mines if layout else ()
        return [at for at in position.level.squares() if position[at].can_open and (at in mines) == mined]

"""Chooses what the monkey does next."""

import time

from PySide6.QtWidgets import QApplication, QFileDialog

from minehunter_qt.core.session import Ability
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.features.learn.lesson import Lesson
from tests.desktop.harness import TIMEOUT
from tests.desktop.monkey.errands import Errands

_EVENTS_BETWEEN_ERRANDS = (60, 280)


class Monkey(Errands):
    def play(self, events):
        yield from self.wait(self.window.isActiveWindow, TIMEOUT)
        tally, errands, due = self.game.tally, [], self.random.randint(*_EVENTS_BETWEEN_ERRANDS)
        while tally["events"] < events:
            if tally["events"] >= due:
                errands = errands or self.random.sample(self.errands(), len(self.errands()))
                yield from self.run_errand(errands.pop())
                due = tally["events"] + self.random.randint(*_EVENTS_BETWEEN_ERRANDS)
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
            return always | {self.poke: 25, self.finger: 3, self.come_back: 3}
        if front is None or not QApplication.focusWindow():
            return always | {self.come_back: 20, self.aimless_click: 5}
        if front is not self.window:
            self.game.tally[f"antics in {type(front).__name__}"] += 1
            return always | {self.poke: 25, self.finger: 4, self.come_back: 4}
        always |= {
            self.command: 9,
            self.menu: 3,
            self.poke: 2,
            self.aimless_click: 5,
            self.interrupt: 3,
            self.turn_wheel: 1,
            self.finger: 1,
            self.touch_board: 3,
        }
        if self.game.part(Analyst).shows_odds:  # Otherwise half the games could not rank.
            always[self.hide_odds] = 3
        if isinstance(self.stage.session, Lesson):
            return always | {self.study: 40, self.poke: 8, self.come_back: 2}
        if self.stage.game_is_waiting:
            return always | {self.poke: 25, self.any_key: 20, self.come_back: 3}
        if self.stage.session.can(Ability.MOVE):
            return always | {self.good_move: 25, self.play_on: 3, self.bad_move: 2, self.chord: 6}
        return always | {self.go_on: 30}

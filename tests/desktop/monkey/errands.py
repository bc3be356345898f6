"""Trips to the screens that chance alone seldom reaches. Each leaves the monkey there, to do its worst."""

from collections import Counter
from operator import attrgetter
from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu

from minehunter_qt.core.session import Ability
from minehunter_qt.engine.levels import EASY, Square
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.features.keys.keeper import KeyKeeper
from minehunter_qt.features.learn.lesson import Lesson
from minehunter_qt.window.level_list import LevelList
from tests.desktop.harness import LEFT, RIGHT
from tests.desktop.monkey import archive
from tests.desktop.monkey.antics import Antics
from tests.desktop.monkey.referee import other_windows
from tests.desktop.monkey.screens import open_windows
from tests.features.screenshot import drawing

_PATIENCE_SECONDS = 1
_PAST_THE_OPENING = 1.05  # seconds. A risk before that is no mistake.


class AstrayError(Exception):
    """What an errand needs next is not there. That is no fault: the window may be half off the screen."""


class Errands(Antics):
    """They go by objects and never by captions, so they work in any language."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.pressed = Counter()  # of the buttons under the board, so that each gets its turn

    def errands(self):
        return [
            *(self.pick_level, self.use_ending, self.take_first_steps, self.take_lesson, self.mend_mistakes),
            *(self.play_daily, self.browse_statistics, self.remove_time, self.study_replay),
            *(self.import_replays, self.import_replays, self.switch_figures, self.lose_by_force),
            *(self.open_any_dialog, self.open_any_dialog, self.use_ending, self.clear_history),
            *(self.leave_from_a_menu, self.study_position, self.study_position, self.take_challenge),
            *(self.paste_picture, self.browse_skills, self.take_drill, self.answer_next_step),
            *(self.back_up_and_restore, self.change_key, self.use_flag_mode, self.click_a_number),
        ]

    def run_errand(self, errand):
        self.trail.append(errand.__name__)
        try:
            yield from self.clear_the_way()
            yield from errand()
        except AstrayError:
            self.game.tally[f"errands astray: {errand.__name__}"] += 1
        self.game.tally["errands"] += 1

    def pick_level(self):
        levels = self.game.window.findChild(LevelList)
        yield from self.press(self.window.dashboard.level_picker)
        yield from self.need(levels.isVisible)
        if self.random.random() < 0.7:
            row = self.random.choice(list(levels.rows))
            yield from self.press(levels, levels.actionGeometry(row))

    def leave_from_a_menu(self):
        """It closes just as another window takes the focus."""
        yield from self.begin_easy_game()
        yield from self.press(self.window.dashboard.level_picker)
        yield from self.need(
            lambda: QApplication.focusWindow() is self.game.window.findChild(LevelList).windowHandle()
        )
        self.hands.manage("windowactivate", "--sync", self.other_window, "key", "Escape")
        # Qt sometimes takes the focus back as the menu closes, which leaves the other window over the board.
        self.hands.manage("windowraise", self.window.winId())
        yield from self.settle()

    def use_ending(self):
        yield from self.begin_easy_game()
        yield from self.random.choice([self.win, self.lose, self.lose])()
        yield from self.press_a_button_under_the_board()

    def lose_by_force(self):
        """Only a guess that could not be avoided brings Play No-Guess."""
        if self.commands["no_guess"].isChecked():
            self.key("ctrl+g")
        QApplication.clipboard().setText("*.\n..\n")
        yield from self.choose(self.commands["paste"])
        yield from self.need(lambda: self.model.position.level.mines == 1)
        yield from self.see_the_whole_board()
        yield from self.click(Square(1, 1), LEFT)
        yield from self.wait(seconds=_PAST_THE_OPENING)
        yield from self.lose()
        yield from self.press_under_the_board(self.commands["play_no_guess"])

    def take_first_steps(self):
        yield from self.choose(self.commands["first_steps"])
        yield from self.study_until(lambda lesson: lesson.leads_to, self.random.choice([8, 90, 90]))

    def take_lesson(self):
        yield from self.choose(self.commands["lessons"])
        yield from self.press_row("LadderPage", "rungs")
        yield from self.press_in("LadderPage", "default_button")
        yield from self.study_until(lambda lesson: getattr(lesson, "is_solved", False), 30)

    def take_drill(self):
        yield from self.choose(self.commands["lessons"])
        yield from self.press_row("LadderPage", "rungs")
        yield from self.press_in(
            "LadderPage", self.random.choice(["drill_button", "drill_button", "board_button"])
        )
        yield from self.wait(lambda: getattr(self.stage.session, "puzzle", None), _PATIENCE_SECONDS)
        if self.stage.game_is_waiting:
            yield from self.study_until(lambda lesson: getattr(lesson, "solved", 0) > 1, 30)

    def browse_skills(self):
        yield from self.choose(self.commands["progress"])
        if self.random.random() < 0.5:
            yield from self.press_row("SkillsPage", "moments")
        else:
            yield from self.press_row("SkillsPage", "skills")
            yield from self.press_in(
                "SkillsPage", self.random.choice(["default_button", "mix_button", "lesson_button"])
            )

    def answer_next_step(self):
        yield from self.begin_easy_game()
        yield from self.random.choice([self.win, self.lose])()
        yield from self.clear_the_way()
        yield from self.need(lambda: self.game.status.message.suggestion)
        yield from self.wait(seconds=0.1)
        yield from self.need(lambda: self.game.status.message.suggestion, 0)
        names = self.game.status.message.suggestion_buttons
        name = names[0] if self.random.random() < 0.8 else names[-1]
        yield from self.press(self.window.messages.suggestion.buttons[self.commands[name]])

    def mend_mistakes(self):
        yield from self.begin_easy_game()
        yield from self.wait(seconds=_PAST_THE_OPENING)
        yield from self.lose()
        if self.random.random() < 0.5:
            yield from self.choose(self.commands["my_mistakes"])
        else:
            yield from self.press_under_the_board(self.commands["watch"])
            yield from self.press_under_the_board(self.commands["practise"])
        yield from self.need(lambda: getattr(self.stage.session, "puzzle", None))
        yield from self.study_until(lambda lesson: getattr(lesson, "is_solved", False), 20)

    def play_daily(self):
        before = self.model.game
        yield from self.turn_progress_to(3)
        yield from self.find("DailyPage", "month")
        for _ in range(self.random.randrange(4)):
            self.key(self.random.choice(["Left", "Right", "Up", "Prior"]))
        yield from self.press_in("DailyPage", "play_button")
        yield from self.need(lambda: self.model.game is not before and self.window.isActiveWindow())
        if start := self.model.game.due_start:
            yield from self.click(start, LEFT)
        yield from (self.win if self.random.random() < 0.7 else self.lose)()
        yield from self.press_a_button_under_the_board()

    def turn_progress_to(self, place):
        yield from self.choose(self.commands["progress"])
        tabs = (yield from self.find("SkillsPage", "skills")).window().tabs.tabBar()
        yield from self.press(tabs, tabs.tabRect(place))

    def click_a_number(self):
        """Only a player who has never examined is offered one click for that."""
        yield from self.begin_easy_game()
        position, safe = self.model.position, set(self.covered(mined=False))
        numbers = [at for at in EASY.squares() if position[at].is_open and safe & set(EASY.neighbours(at))]
        for square in numbers[:1]:
            for mine in sorted(set(self.covered(mined=True)) & set(EASY.neighbours(square))):
                yield from self.click(mine, RIGHT)
            self.game.settings.has_examined = self.game.settings.left_click_examines = False
            yield from self.click(square, LEFT)
        yield from self.press_under_the_board(self.commands["one_click"])

    def clear_history(self):
        yield from self.turn_progress_to(1)
        yield from self.press_in("StatisticsPage", "clear_button")
        yield from self.need(lambda: "QMessageBox" in open_windows())
        yield from self.wait(seconds=0.05)
        if box := open_windows().get("QMessageBox"):
            yield from self.press(self.random.choice(box.buttons()))

    def browse_statistics(self):
        yield from self.turn_progress_to(1)
        yield from self.press_row("StatisticsPage", "figures.levels")
        yield from self.find("StatisticsPage", "figures.back_button")
        control = self.random.choice(["figures.back_button", "figures.no_flags_box", "export_button"])
        yield from self.press_in("StatisticsPage", control)

    def remove_time(self):
        yield from self.begin_easy_game()
        yield from self.win()
        yield from self.wait(lambda: "BestTimesDialog" in open_windows(), 1.5)  # after a record's confetti
        if "BestTimesDialog" not in open_windows():
            yield from self.choose(self.commands["best_times"])
        yield from self.press_row("BestTimesDialog", "times")
        yield from self.press_in("BestTimesDialog", "remove_button")
        if self.random.random() < 0.7:
            yield from self.press_in("RemoveTimeBox", "remove_button")

    def study_replay(self):
        yield from self.begin_easy_game()
        for _ in range(self.random.randrange(8)):
            yield from self.random.choice([self.good_move, self.chord, self.aimless_click])()
        yield from self.lose()
        yield from self.press_under_the_board(self.commands["watch"])
        for switch in self.random.sample(["bar.path", "bar.time_went"], 2):
            yield from self.press_in("MainWindow", switch)

        def buttons():
            panels = self.window.arrangement.panels.values()
            return [button for panel in panels for button in getattr(panel, "buttons", [])]

        yield from self.need(buttons)
        yield from self.press(self.random.choice(buttons()))
        yield from self.wait(seconds=0.1)  # That may have opened a lesson.
        if hasattr(self.window.bar, "fewest_clicks") and self.random.random() < 0.5:
            yield from self.press(self.window.bar.fewest_clicks)

    def study_position(self):
        yield from self.begin_easy_game()
        if self.random.random() < 0.3:  # An untouched board gives an empty grid.
            yield from self.choose(self.commands["new"])
        yield from self.choose(self.commands["study"])

        def controls():
            panels = self.window.arrangement.panels.values()
            return [
                each
                for panel in panels
                if hasattr(panel, "brushes")
                for each in panel.findChildren(QAbstractButton)
            ]

        for _ in range(self.random.randrange(8)):
            yield from self.need(controls)
            yield from self.press(self.random.choice(controls()))
            yield from self.aimless_click()
        yield from self.need(controls)
        yield from self.press(self.random.choice(self.window.bar.findChildren(QAbstractButton)[:2]))

    def paste_picture(self):
        rows = self.random.choice([drawing.IN_DOUBT, drawing.EVERY_FACE, drawing.played(EASY, seed=4)[0]])
        QApplication.clipboard().setImage(drawing.window(rows, drawing.STYLES["flat"]))
        yield from self.choose(self.commands["paste"])

        def controls():
            panels = [each for each in self.window.arrangement.panels.values() if hasattr(each, "box_button")]
            return [each for panel in panels for each in (panel.box_button, panel.view, panel.groups[0])]

        yield from self.need(lambda: controls() and not self.game.foreground.is_busy, seconds=3)
        yield from self.press(self.random.choice(controls()))

    def take_challenge(self):
        yield from self.begin_easy_game()
        yield from self.random.choice([self.win, self.lose])()
        yield from self.clear_the_way()
        for name in ("copy_board", "paste"):
            yield from self.choose(self.commands[name])

    def import_replays(self):
        archive.restock(self.random)
        if self.random.random() < 0.7:
            yield from self.choose(self.commands["import_replays"])
            yield from self.need(lambda: "QFileDialog" in open_windows())
            yield from self.choose_file()
        else:
            self.drop(self.random.choice([[archive.FOLDER], sorted(archive.FOLDER.iterdir())]))
        for _ in range(self.random.choice([0, 1, 1, 2, 2, 2])):
            yield from self.press_in("ImportDialog", "go_on", seconds=5)
        if "SkillsPage" in open_windows() and self.random.random() < 0.7:
            self.key("ctrl+Tab")
            yield from self.press_in("StatisticsPage", "figures.places")
            self.key("End")
            self.key("Return")
            yield from self.press_row("StatisticsPage", "figures.games")
            yield from self.press_in("StatisticsPage", "replay_button")

    def back_up_and_restore(self):
        if backups := sorted(Path.cwd().glob("*.mhbackup")):
            self.drop([self.random.choice(backups)])
            yield from self.press_in("BackupDialog", "go_on")
            yield from self.press_in("BackupDialog", "leave")
            yield from self.clear_the_way()
        yield from self.choose(self.commands["back_up"])
        yield from self.need(lambda: "QFileDialog" in open_windows())
        yield from self.choose_file()

    def switch_figures(self):
        yield from self.choose(self.commands["speed_figures"])

    def open_any_dialog(self):
        names = ("about", "custom", "how_to_play", "open", "preferences", "preferences", "save")
        names += ("theme",)
        yield from self.choose(self.commands[self.random.choice(names)])

    def change_key(self):
        yield from self.choose(self.commands["preferences"])
        tabs = (yield from self.find("PreferencesDialog", "tabs")).tabBar()
        yield from self.press(tabs, tabs.tabRect(tabs.count() - 1))
        yield from self.press_row("KeysSection", "table")
        yield from self.press_in("KeysSection", "change_button")
        yield from self.find("KeyDialog", "cancel_button")
        self.key(self.random.choice(["h", "k", "space", "ctrl+k"]))

    def use_flag_mode(self):
        self.game.settings.examine_flags = self.random.random() < 0.5
        yield from self.begin_easy_game()
        yield from self.choose(self.commands["flag_mode"])

    def clear_the_way(self):
        """Back to the player's own game, in a window that can be seen whole, with the usual controls."""
        keeper = self.game.part(KeyKeeper)
        keeper.choose({row.name: row.default_keys for row in keeper.rows})
        if self.window.board.flag_mode:
            self.commands.run("flag_mode")

        def is_clear():
            is_alone = not other_windows(self.window) and not self.stage.game_is_waiting
            return is_alone and self.window.isActiveWindow()

        for _ in range(8):
            if not is_clear():
                yield from self.come_back()
        yield from self.need(is_clear)
        if not self.window.screen().geometry().contains(self.window.geometry()):
            self.hands.manage("windowmove", self.window.winId(), 0, 0)
            yield from self.wait(seconds=0.05)

    def begin_easy_game(self):
        if self.game.part(Analyst).shows_odds:
            yield from self.hide_odds()
        before = self.model.game
        yield from self.choose(self.commands["level_easy"])
        yield from self.need(lambda: self.model.game is not before)
        yield from self.see_the_whole_board()
        yield from self.click(self.random.choice(self.covered(mined=False)), LEFT)
        yield from self.need(lambda: self.model.game.layout)

    def see_the_whole_board(self):
        board = self.window.board
        if board.horizontalScrollBar().maximum() or board.verticalScrollBar().maximum():
            self.key("ctrl+0")
        yield from self.wait(seconds=0.1)  # The window may be changing its size.

    def win(self):
        yield from self.see_the_whole_board()
        for square in self.covered(mined=False):
            if self.model.is_running and square in self.covered(mined=False):
                yield from self.click(square, LEFT)

    def lose(self):
        if self.stage.session.can(Ability.MOVE):
            yield from self.bad_move()

    def study_until(self, is_enough, most_steps):
        yield from self.need(lambda: isinstance(self.stage.session, Lesson))
        yield from self.see_the_whole_board()
        for _ in range(most_steps):
            if isinstance(lesson := self.stage.session, Lesson) and not is_enough(lesson):
                yield from self.study()

    def press_a_button_under_the_board(self):
        yield from self.need(lambda: self.game.status.message.buttons)
        steps = [self.commands[name] for name in self.game.status.message.buttons]
        yield from self.press_under_the_board(
            min(self.random.sample(steps, len(steps)), key=self.pressed.__getitem__)
        )

    def press_under_the_board(self, action):
        def buttons():
            return [
                each for each in self.window.messages.buttons if each.action is action and each.isVisible()
            ]

        yield from self.wait(seconds=0.1)  # A verdict can change the row.
        yield from self.need(buttons)
        self.pressed[action] += 1
        yield from self.press(buttons()[0])

    def choose(self, action):
        """Through the menus."""
        for menu, item in _way_to(action, self.window.menuBar()):
            yield from self.need(menu.isVisible)
            yield from self.press(menu, menu.actionGeometry(item))

    def press_in(self, window, control, seconds=_PATIENCE_SECONDS):
        yield from self.press((yield from self.find(window, control, seconds)))

    def press_row(self, window, control):
        view = yield from self.find(window, control)
        rects = [
            view.visualRect(view.model().index(row, 0)) for row in range(min(view.model().rowCount(), 10))
        ]
        if not (rects := [rect for rect in rects if view.viewport().rect().contains(rect.center())]):
            raise AstrayError
        yield from self.press(view.viewport(), self.random.choice(rects))

    def find(self, window, control, seconds=_PATIENCE_SECONDS):
        """A dialog is deleted when it closes, so it is looked up anew after every wait."""

        def look():
            top = open_windows().get(window)
            is_ready = top and top.isActiveWindow() and (not control.startswith("bar.") or top.bar)
            widget = attrgetter(control)(top) if is_ready else None
            return widget if widget and widget.isVisible() else None

        yield from self.need(look, seconds)
        yield from self.wait(seconds=0.03)  # for its layout
        yield from self.need(look, 0)
        return look()

    def need(self, condition, seconds=_PATIENCE_SECONDS):
        yield from self.wait(condition, seconds)
        if not condition():
            raise AstrayError

    def drop(self, places):
        """XTest cannot drag from another program, so the window is sent what Qt would send it."""
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(place.resolve()) for place in places])
        how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        for kind in (QDragEnterEvent, QDropEvent):
            QApplication.sendEvent(self.window, kind(QPoint(5, 5), *how))


def _way_to(action, menu):
    """Each menu on the way, with the item to choose in it."""
    if action in menu.actions():
        return [(menu, action)]
    for submenu in menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
        if submenu.menuAction() in menu.actions() and (way := _way_to(action, submenu)):
            return [(menu, submenu.menuAction()), *way]
    return []

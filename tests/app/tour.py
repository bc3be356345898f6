"""A walk through every state of the window, every menu and every dialog, for checks that apply to them all.

As a program, `tour.py CATALOGUES POINT_SIZE [PICTURES]` starts the game under the system's locale, and prints
the texts of each stop, what is clipped there at its least width and which letters clash, as JSON.
"""

import json
import sys
import time
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path
from threading import Event
from unittest import mock

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMenu, QMessageBox

from minehunter_qt import launch
from minehunter_qt.core.answer import THINKING
from minehunter_qt.core.commands import Menu
from minehunter_qt.core.text import translate
from minehunter_qt.engine.game import Mode
from minehunter_qt.engine.levels import EASY, EXPERT, INTERMEDIATE, Level
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.features.backup.controller import Backups
from minehunter_qt.features.backup.dialog import BackupDialog
from minehunter_qt.features.best_times import ranker
from minehunter_qt.features.best_times.dialog import BestTimesDialog
from minehunter_qt.features.best_times.score_file_section import ScoreFileSection
from minehunter_qt.features.coach import guide, steps
from minehunter_qt.features.coach.guide import Guide
from minehunter_qt.features.coach.page import SkillsPage
from minehunter_qt.features.files.controller import FileCommands
from minehunter_qt.features.files.import_dialog import ImportDialog
from minehunter_qt.features.help import manual
from minehunter_qt.features.help.manual import ManualDialog
from minehunter_qt.features.keys.key_dialog import KeyDialog
from minehunter_qt.features.keys.section import KeysSection
from minehunter_qt.features.learn.teacher import Teacher
from minehunter_qt.features.preferences.dialog import PreferencesDialog
from minehunter_qt.features.preferences.language_choice import LanguageChoice
from minehunter_qt.features.replay.time_panel import TimePanel
from minehunter_qt.features.replay.viewer import Viewer
from minehunter_qt.features.screenshot.face_menu import FaceMenu
from minehunter_qt.features.statistics.page import StatisticsPage
from minehunter_qt.solver.coach.diagnosis import Finding
from minehunter_qt.solver.explain.hints import hint
from minehunter_qt.solver.logic.budget import Budget
from minehunter_qt.solver.logic.skills import LESSONS, Habit
from minehunter_qt.solver.logic.techniques import Technique
from minehunter_qt.storage.files import write_file
from minehunter_qt.storage.history.statistics import Kind
from minehunter_qt.storage.importer import Importer
from minehunter_qt.storage.paths import Folders, resource
from minehunter_qt.storage.scores.file import ScoreFile
from minehunter_qt.storage.scores.standings import PLACES, TABLES, Score
from minehunter_qt.widgets import language
from minehunter_qt.window.crash_report import CrashReporter
from minehunter_qt.window.level_list import LevelList
from minehunter_qt.window.main_window import PAUSE_CAPTIONS
from minehunter_qt.window.progress import progress_keeper
from minehunter_qt.window.status import line_by_line
from tests.app.inspection import clashes, clipped, texts_of
from tests.boards import NEEDLESS
from tests.community import evf
from tests.features.screenshot.drawing import IN_DOUBT
from tests.features.screenshot.test_screenshot import panel as picture_panel
from tests.features.screenshot.test_screenshot import paste_picture
from tests.features.study.test_study import panel, paste, play_from_here, study
from tests.histories import fill, played
from tests.player import LEFT, MIDDLE, RIGHT, Player
from tests.solver.positions import HARD, position_from
from tests.solver.simulated import Simulated

NAME = "Ω" * 12
_LONG_VERDICTS = (
    ("an early guess", "*F2001... FF2001*.. 221001..*", (0, 0)),
    ("a poor guess", "22211 FF3F2 .*..*", (2, 1)),
)


def stops(player, folders):
    """Yields a name and the window to look at. The player must be new, on Easy."""
    player.settings.player_name = NAME
    for part in (
        _empty_dialogs,
        _games,
        _study,
        _picture,
        _lessons,
        _guessing_and_drills,
        _next_steps,
        _daily,
        _menus,
        _dialogs,
        _import,
        _backup,
        _boxes,
    ):
        for name, window in part(player, folders):
            if window is player.window and not name.startswith("largest"):
                window.resize(window.minimumSizeHint().width(), window.height())
            for _ in range(3):  # A layout may take more than one round to settle.
                QApplication.processEvents()
            yield name, window
        _close_dialogs(player)


def longest_hints():
    positions = [position_from(" ".join(sample["view"]), sample["mines"]) for sample in HARD]
    texts = [line_by_line(page.words) for position in positions for page in hint(position, Budget()).pages]
    return sorted(texts, key=len)[-5:]


def _close_dialogs(player):
    player.app.dialogs.close_all()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    player.come_back(settle=False)


def _statistics(player):
    player.commands["statistics"].trigger()
    dialog = player.dialog(StatisticsPage)
    player.qtbot.waitUntil(lambda: not dialog.is_busy)
    return dialog


def _skills(player):
    player.commands["progress"].trigger()
    page = player.dialog(SkillsPage)
    player.qtbot.waitUntil(lambda: not player.app.part(Guide).keeper.is_busy)
    return page


def _empty_dialogs(player, _):
    yield "no statistics", _statistics(player).window()
    yield "no skills", _skills(player).window()


def _games(player, _):
    window, commands, analyst, wait = (
        player.window,
        player.commands,
        player.analyst,
        player.qtbot.waitUntil,
    )
    assert player.suggestion()
    yield from _on_each_screen("new", window)
    player.begin()
    yield "tip", window
    commands["flag_mode"].trigger()
    yield "flag mode", window
    commands["flag_mode"].trigger()
    player.app.status.notify(longest_hints()[-1])
    yield "longest hint", window
    player.win(1234.5)
    yield "new record", player.dialog(BestTimesDialog)
    _close_dialogs(player)
    assert player.suggestion()
    yield "won", window
    player.settings.mode = Mode.NO_GUESS
    commands["new"].trigger()
    player.begin()
    wait(lambda: player.model.is_running)
    commands["retry"].trigger()
    yield "retried", window
    player.begin()
    player.click(player.mines()[-1], RIGHT)
    commands["hint"].trigger()
    wait(lambda: analyst.hint.value is not None)
    yield "hint", window
    commands["odds"].trigger()
    wait(lambda: bool(player.annotations.percents))
    for name in ("read_neighbours", "read_unmarked", "read_clock", "odds", "pause"):
        commands[name].trigger()
        yield name, window
    commands["pause"].trigger()
    player.lose()
    record = player.model.record()
    wait(lambda: analyst.verdict.value is not None)
    yield "lost", window
    player.play_board("*100 .100")
    player.settings.mode = Mode.CLASSIC
    _switch_on_extras(player)
    player.click((0, 0))
    wait(lambda: analyst.verdict.value is not None)
    yield "forced guess", window
    commands["undo"].trigger()
    player.click((0, 0))
    wait(lambda: analyst.verdict.value is not None)
    yield "lost again", window
    for name, picture, square in _LONG_VERDICTS:
        player.play_board(picture)
        player.click(square)
        wait(lambda: analyst.verdict.value is not None)
        assert str(analyst.verdict.value.name) == name
        yield name, window
        commands["watch"].trigger()
        wait(lambda: getattr(player.app.stage.session, "is_reviewed", False))
        yield f"{name}, reviewed", window
    moves = tuple(move._replace(time_ms=12_345 * step) for step, move in enumerate(record.moves))
    header = replace(record.header, player="Ω" * 40)
    replay = player.app.part(Viewer).show(
        Timeline(replace(record, header=header, moves=moves, time_ms=1_234_567))
    )
    wait(lambda: replay.is_reviewed)
    replay.seek(0)
    yield "replay of a long name", window
    replay.seek(replay.review.mistakes[0])
    yield "replay", window
    window.bar.time_went.click()
    wait(lambda: bool(window.findChild(TimePanel).buttons))
    window.findChild(TimePanel).buttons[1].click()
    yield "where the time went", window
    commands["fewest_clicks"].trigger()
    wait(lambda: player.app.stage.session is not replay)
    yield "fewest clicks", window
    player.settings.mode = Mode.CLASSIC
    player.window.new_game(Level(36, 54, 1200))
    yield from _on_each_screen("largest", window)
    player.window.new_game(EXPERT)
    player.lose()
    wait(lambda: analyst.verdict.value is not None)
    yield "largest fixed level, lost", window
    player.window.new_game(EASY)


def _switch_on_extras(player):
    """So that a panel that is off by default is looked at too. The odds have a stop of their own."""
    for name, row in player.commands.rows.items():
        if row.menu is Menu.VIEW_EXTRAS and name != "odds" and row.is_checked and not row.is_checked():
            player.commands.run(name)


def _on_each_screen(name, window):
    """The tour is on the first screen. The stop on the last has the plain name."""
    first, *others = QApplication.screens()
    for screen in others:
        yield f"{name}, on the first screen", window
        _move(window, screen)
    yield name, window
    if others:
        _move(window, first)


def _move(window, screen):
    window.setScreen(screen)
    window.move(screen.geometry().topLeft())
    QApplication.processEvents()
    window.fit.fit()


def _study(player, _):
    window, commands = player.window, player.commands
    window.new_game(EASY)
    commands["study"].trigger()
    yield "empty grid", window
    panel(player).size_button.click()
    yield "size of a position", player.dialog(QDialog)
    _close_dialogs(player)
    study(player, "F....\n11211\n00000\nCut: top")
    yield "cut position", window
    study(player, "1.......\n11......\n" + "........\n" * 6 + "Mines: 10")
    commands["hint"].trigger()
    commands["hint"].trigger()
    yield "a long proof", window
    study(player, ".10\n.31\nFF1\nMines: 3")
    yield "a 50-50", window
    play_from_here(player)
    yield "play from here", window
    paste(player, "?b=33&s=8&t=1234567&m=g0")
    yield "challenge", window
    player.click((2, 2))
    yield "challenge won", window
    window.new_game(EASY)


def _picture(player, _):
    paste_picture(player, IN_DOUBT)
    yield "picture in doubt", player.window
    picture_panel(player).groups[0].click()
    yield "what is this square", (menu := player.dialog(FaceMenu))
    menu.close()
    picture_panel(player).box_button.click()
    yield "find the board", player.dialog(QDialog)
    _close_dialogs(player)
    paste_picture(player)
    yield "picture studied", player.window
    player.window.new_game(EASY)


def _lessons(player, _):
    window, stage, wait = player.window, player.app.stage, player.qtbot.waitUntil
    learn = player.app.part(Teacher)
    learn.random.seed(1)
    player.commands["first_steps"].trigger()
    yield "first steps", window
    player.click((5, 1))
    yield "what a number means", window
    stage.session.go_on()
    for step, (square, button) in enumerate(
        (((3, 1), RIGHT), ((3, 0), LEFT), ((3, 6), RIGHT), ((4, 6), RIGHT), ((3, 5), MIDDLE), ((2, 0), LEFT))
    ):
        yield f"first steps {step}", window
        player.click(square, button)
    yield "first steps, a mine", window
    player.commands["lessons"].trigger()
    yield "ladder", player.dialog(QDialog)
    _close_dialogs(player)
    for technique in LESSONS:
        learn.practise(technique)
        stage.session.go_on()
        yield f"lesson {technique.value}", window
    learn.practise(Technique.MINE_COUNT)
    yield "where to look", window
    (lesson := stage.session).go_on()
    yield "example", window
    lesson.go_on()
    wait(lambda: lesson.puzzle is not None)
    yield "puzzle", window
    lesson.play(
        Move(Action.OPEN, min(lesson.puzzle.mined))
        if lesson.puzzle.mined
        else Move(Action.FLAG, min(lesson.puzzle.safe))
    )
    wait(lambda: lesson.explanation is not None)
    yield "correction", window
    player.commands["my_mistakes"].trigger()
    wait(lambda: stage.session.puzzle is not None)
    yield "my mistakes", window
    stage.return_to_game()


def _guessing_and_drills(player, _):
    window, stage, wait = player.window, player.app.stage, player.qtbot.waitUntil
    player.commands.run("lesson", Habit.GUESSING)
    lesson = stage.session
    for page in range(6):
        yield f"guessing {page}", window
        lesson.go_on()
    for question in range(3):
        wait(lambda: lesson.takes_moves)
        yield f"guess {question}", window
        lesson.play(Move(Action.OPEN, lesson.puzzle.hint.square))
        yield f"guess {question}, solved", window
        lesson.go_on()
    for skill in (Habit.CLICKS, Habit.SEARCHING):
        player.commands.run("drill", skill)
        wait(lambda: stage.session.takes_moves)
        yield f"drill of {skill.value}", window
    drill = stage.session
    drill.play(Move(Action.OPEN, drill.puzzle.hint.square))
    wait(lambda: drill.takes_moves)
    player.time.advance(60)
    drill._clock.ticked.emit()  # Its own tick may be a second away.
    assert drill.is_over
    yield "drill, over", window
    stage.return_to_game()
    player.commands.run("practice_board", Technique.CHAIN)
    wait(lambda: bool(player.model.game.header.needs))
    yield "practice board", window
    player.win()
    yield "practice board, won", window
    window.new_game(EASY)


def _next_steps(player, _):
    """Each below a loss, which leaves it the least room."""
    finding = Finding(Technique.CHAIN, 1, 1, 1, 123_400, True, None, ())
    player.play_board(NEEDLESS)
    player.click((0, 0))
    player.qtbot.waitUntil(lambda: player.analyst.verdict.value is not None)
    for step in (
        *(
            steps.SAME_POSITION,
            steps.good_news(Habit.SEARCHING),
            steps.daily(INTERMEDIATE, 365),
            steps.old_mistakes(12),
        ),
        steps.level_up(INTERMEDIATE, 5, 6),
        steps.hard_board(Technique.THREE_NUMBERS, EASY),
        steps.lesson(Technique.CHAIN, steps.cost_of(finding)),
        steps.drill(Habit.SEARCHING, steps.cost_of(finding._replace(skill=Habit.SEARCHING))),
    ):
        with mock.patch.object(guide, "next_step", return_value=step):
            player.app.status.refresh()
            assert player.suggestion()
            yield f"next step: {step.key}", player.window
    player.window.new_game(EASY)


def _daily(player, _):
    player.app.part(progress_keeper).today = lambda: date(2026, 12, 28)
    player.commands["daily"].trigger()
    player.qtbot.waitUntil(lambda: player.model.game.header.day is not None)
    yield "daily", player.window
    player.click(player.model.game.header.start)
    player.win(1234.5)
    yield "daily won", player.window
    player.commands["calendar"].trigger()
    yield "calendar", (calendar := player.dialog(QDialog))
    calendar.page.copy_button.click()
    yield "calendar, copied", calendar
    calendar.page.month.turn(-1)
    yield "calendar, not played", calendar
    _close_dialogs(player)
    player.window.new_game(EASY)


def _menus(player, _):
    for index, menu in enumerate(player.window.menuBar().findChildren(QMenu)):
        if not menu.isEmpty():
            menu.popup(player.window.pos())
            yield f"menu {index} {menu.title()}", menu
            menu.close()
    pause = player.commands["pause"]
    [play] = [menu for menu in player.window.menuBar().findChildren(QMenu) if pause in menu.actions()]
    for index, caption in enumerate(reversed([translate(caption) for caption in PAUSE_CAPTIONS.values()])):
        pause.setText(caption)
        play.popup(player.window.pos())
        yield f"menu with pause {index}", play
        play.close()
    picker = player.window.dashboard.level_picker
    picker.click()
    yield "levels", player.window.findChild(LevelList)
    player.window.findChild(LevelList).close()


def _dialogs(player, _):
    for name in ("custom", "about", "theme", "best_times"):
        player.commands[name].trigger()
        yield name, player.dialog(QDialog)
        _close_dialogs(player)
    yield from _best_times(player)
    player.commands["preferences"].trigger()
    dialog = player.dialog(PreferencesDialog)
    for name, path in (("preferences", "Ω"), ("bad path", "Ω/Ω/Ω")):
        dialog.findChild(ScoreFileSection).path_field.setText(path)
        player.qtbot.waitUntil(lambda: dialog.findChild(ScoreFileSection)._is_usable is not None)
        yield name, dialog
    languages = dialog.findChild(LanguageChoice).box
    languages.setCurrentIndex(languages.findData("en"))
    yield "another language", dialog
    yield from _controls(player, dialog)
    _close_dialogs(player)
    player.commands["how_to_play"].trigger()
    dialog = player.dialog(ManualDialog)
    for page in range(len(dialog.titles.rows)):
        dialog.titles.select(page)
        yield f"manual {page}", dialog
    _close_dialogs(player)
    yield from _diagnosis(player)
    fill(player.app.games.history, 2000, EASY, Level(36, 54, 1200), assisted=0.1)
    yield "statistics", (dialog := _statistics(player)).window()
    player.settings.speed_figures = True
    yield "statistics with speed figures", dialog.window()
    dialog.figures.levels.chosen.emit(Kind(Level(36, 54, 1200)))
    player.qtbot.waitUntil(lambda: not dialog.is_busy)
    yield "statistics of a level", dialog.window()
    player.settings.speed_figures = False
    dialog.clear_button.click()
    yield "clear history", player.dialog(QMessageBox)


def _controls(player, dialog):
    dialog.tabs.setCurrentIndex(1)
    yield "mouse and touch", dialog
    dialog.tabs.setCurrentIndex(2)
    yield "keys", dialog
    dialog.findChild(KeysSection).change_button.click()
    yield "new key", (asking := player.dialog(KeyDialog))
    QTest.keyClick(asking, "W")
    yield "clash of keys", asking


def _diagnosis(player):
    for game in Simulated(wrong="reduction", slow="clicks").games(5, level=INTERMEDIATE):
        player.app.games.history.add(game)
    page = _skills(player)
    for row in range(3):
        page.skills.select(row)
        yield f"skills {row}", page.window()
    player.app.part(Guide).keeper.stop()  # Or it would go on to the thousands that are added next.
    _close_dialogs(player)


def _best_times(player):
    scores, when = player.scores, datetime(2026, 12, 28, 12, tzinfo=UTC)
    player.commands["best_times"].trigger()
    dialog = player.dialog(BestTimesDialog)
    dialog.levels.setCurrentIndex(1)
    yield "no times", dialog
    ScoreFile(scores.path, scores.home).append(
        [Score(f"{table}{n}", table, NAME, when, 1_000_000 + n) for table in TABLES for n in range(PLACES)]
    )
    scores.refresh()
    player.qtbot.waitUntil(lambda: len(dialog.times.scores) == PLACES)
    yield "every time", dialog
    dialog.remove_button.click()
    yield "remove time", player.dialog(QMessageBox)
    _close_dialogs(player)


def _import(player, folders):
    (archive := folders.home / "Ω Ω").mkdir()
    (archive / "Ω.evf").write_bytes(evf(name=NAME.encode()))
    write_file(archive / "ΩΩΩ.evf", played("a", player=NAME))
    (archive / "ΩΩ.evf").write_bytes(evf()[:50])
    # The search is held, or its answer might come too late for the next stage to be laid out.
    seen, find = Event(), Importer.find_players
    with mock.patch.object(Importer, "find_players", lambda *arguments: seen.wait() and find(*arguments)):
        player.app.part(FileCommands).import_replays([archive])
        yield "looking for replays", (dialog := player.dialog(ImportDialog))
        seen.set()
    player.qtbot.waitUntil(dialog.go_on.isVisible)
    yield "whose replays", dialog
    dialog.go_on.click()
    player.qtbot.waitUntil(dialog.go_on.isVisible)
    yield "imported", dialog
    dialog.go_on.click()
    player.dialog(SkillsPage).activity.stop_button.click()
    (statistics := _statistics(player)).figures.show_imported(True)
    player.qtbot.waitUntil(lambda: not statistics.is_busy)
    yield "statistics of imported replays", statistics.window()


def _backup(player, folders):
    backups, path = player.app.part(Backups), folders.home / "Ω Ω Ω"
    backups.back_up(path)
    dialog = player.dialog(BackupDialog)
    player.qtbot.waitUntil(dialog.bar.isHidden)
    yield "backed up", dialog
    _close_dialogs(player)
    backups.offer(path)
    yield "restore this backup", player.dialog(BackupDialog)


def _boxes(player, folders):
    player.app.part(FileCommands).open_file(folders.home / "Ω")
    yield "problem", player.dialog(QMessageBox)
    _close_dialogs(player)
    player.model.deal_failed.emit(THINKING)
    yield "ordinary board", player.dialog(QMessageBox)
    _close_dialogs(player)
    player.commands["open"].trigger()
    yield "open", player.dialog(QFileDialog)
    _close_dialogs(player)
    reporter = CrashReporter(folders.home / "Ω", None)
    reporter._show("Ω", "Ω", True)
    yield "crash", reporter._box
    reporter._box.close()


class _Bot:
    """As much of pytest-qt's as a Player needs."""

    wait = staticmethod(QTest.qWait)

    def waitUntil(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline
            QApplication.processEvents()
            time.sleep(0.002)


class _Time(list):
    def __call__(self):
        return sum(self)

    advance = list.append


def main(catalogues, point_size, pictures=None):
    def scratch_first(*parts):
        return path if (path := Path(catalogues, *parts)).exists() else resource(*parts)

    with (
        mock.patch.object(language, "resource", scratch_first),
        mock.patch.object(manual, "resource", scratch_first),
        mock.patch.multiple(ranker, _WIN_MOMENT_MS=0, _RECORD_MOMENT_MS=0),
    ):
        application = launch.make_application()
        font = application.font()
        font.setPointSize(int(point_size))
        application.setFont(font)
        folders = Folders.of_player()
        player, report = Player(_Bot(), folders, _Time(), EASY), {}
        for name, window in stops(player, folders):
            report[name] = {
                "texts": texts_of(window),
                "clipped": clipped(window),
                "clashes": clashes(window),
                "scale": player.window.messages.body.font().pointSizeF() / int(point_size),
                "board_share": player.board.grid_size.width() / player.window.width(),
                "right_to_left": window.isRightToLeft(),
                "board_scrolls": player.board.verticalScrollBar().isVisible(),
            }
            if pictures:
                window.grab().save(str(Path(pictures, f"{name}.png")))
        player.quit()
    print(json.dumps(report))


if __name__ == "__main__":
    main(*sys.argv[1:])

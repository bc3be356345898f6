"""Builds everything behind the window, and connects it."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from minehunter_qt.board.motion import Motion
from minehunter_qt.board.touch import TouchHandler
from minehunter_qt.core.game_keeper import GameKeeper
from minehunter_qt.core.stop_signals import StopSignals
from minehunter_qt.core.text import translate
from minehunter_qt.engine.game import Mode, Record
from minehunter_qt.engine.levels import Level
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.position import Status
from minehunter_qt.engine.speed_figures import SpeedFigures
from minehunter_qt.features.best_times.keeper import Ranking, ScoreKeeper
from minehunter_qt.features.hints.analyst import Analyst
from minehunter_qt.features.hints.overlay import Overlay
from minehunter_qt.features.hints.words import turn_caption
from minehunter_qt.features.learn.bar import LessonBar
from minehunter_qt.features.learn.lesson import Lesson
from minehunter_qt.features.learn.words import describe_lesson
from minehunter_qt.features.replay.bar import ReplayBar
from minehunter_qt.features.replay.pointer import PointerItem
from minehunter_qt.features.replay.session import Replay
from minehunter_qt.features.replay.time_panel import TimePanel
from minehunter_qt.features.replay.words import describe_replay
from minehunter_qt.features.screen_reader.announcer import Announcer
from minehunter_qt.features.speed_figures.meter import SpeedMeter
from minehunter_qt.storage.history.past import Past
from minehunter_qt.storage.paths import Folders, resource
from minehunter_qt.window.dialogs import DialogOpener
from minehunter_qt.window.game_status import GameRemarks
from minehunter_qt.window.input_filter import InputFilter
from minehunter_qt.window.level_list import LevelList
from minehunter_qt.window.main_window import MainWindow
from minehunter_qt.window.size_keeper import keep_apparent_sizes
from minehunter_qt.window.status import StatusComposer

# Best Times waits for the sweep. Orca also misses a dialog that comes straight after a click.
_WIN_MOMENT_MS = 600
_NEXT_GAME = {
    Mode.CLASSIC: Message("MineHunter", "The next new game will have an ordinary board."),
    Mode.NO_GUESS: Message("MineHunter", "The next new game will have a no-guess board."),
}


class MineHunter(QObject):
    """The whole running game: it owns the parts, and says what each command does."""

    def __init__(self, folders: Folders, window: MainWindow) -> None:
        super().__init__()
        self.window = window
        self.settings = settings = window.settings
        self.themes = window.themes
        self.stage = stage = window.stage
        self.model = model = stage.model
        self.scores = scores = ScoreKeeper(folders, settings)
        self.keeper = keeper = GameKeeper(folders, model, lambda: scores.player_name)
        stage.board_replaced.connect(self._set_the_stage)
        self.analyst = Analyst(stage)

        self.level_list = LevelList(window.dashboard.level_picker, window.commands, self.themes)
        self.fingers = TouchHandler(window.board)
        keep_apparent_sizes(window)
        self.input_filter = InputFilter(window)
        self.overlay = Overlay(window.board, self.analyst)
        self.pointer = PointerItem(window.board)
        self.figures = SpeedMeter(stage, settings)
        self.motion = Motion(window.board)
        self._game_remarks = GameRemarks(window.board, self.analyst, window.commands)
        self.commentary = StatusComposer(stage, self.analyst, window.messages, self._game_remarks.describe)
        self.announcer = Announcer(window.board, self.commentary, self.analyst)
        self.dialogs = DialogOpener(window, scores, keeper, folders)
        self._after_win = QTimer(self, singleShot=True, interval=_WIN_MOMENT_MS)
        self._stops = StopSignals(self)
        self._has_shut_down = False

        self._connect_commands()
        self._connect_parts()

    def show(self) -> None:
        QApplication.setWindowIcon(QIcon(str(resource("icons", "minehunter.svg"))))
        self.window.show()
        self.settings.check_file()
        self._remember_custom_level()
        self.scores.refresh()
        self._look_for_wins()

    def resume_if_idle(self) -> None:
        if not self.model.game.moves:
            self.keeper.resume()

    def open_file(self, path: Path) -> None:
        """A file that the system has sent, while the window may be in the Dock."""
        self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
        self.dialogs.files().open_file(path)

    def new_game(self, level: Level) -> None:
        self.model.new_game(level, self.settings.mode)
        if level != self.settings.level:
            self._remember_level()

    def _connect_commands(self) -> None:
        window, dialogs, commands = self.window, self.dialogs, self.window.commands
        for action, act in (
            (commands.new, lambda: self.new_game(self.model.chosen_level)),
            (commands.new_game, commands.new.trigger),
            (commands.play_no_guess, self._play_no_guess),
            (commands.review, lambda: dialogs.files().review_this_game()),
            (commands.pause, lambda: self.stage.session.toggle_pause()),
            (commands.undo, lambda: self.stage.session.undo()),
            (commands.hint, self.analyst.ask_for_hint),
            (commands.retry, self.stage.retry),
            (commands.watch, lambda: dialogs.files().watch_this_game()),
            (commands.custom, self._ask_for_custom_level),
            (commands.no_guess, self._switch_mode),
            (commands.open, lambda: dialogs.files().choose_and_open()),
            (commands.paste, lambda: dialogs.files().paste()),
            (commands.import_replays, dialogs.import_replays),
            (commands.save_replay, lambda: dialogs.files().save_replay()),
            (commands.save_board, lambda: dialogs.files().save_board()),
            (commands.quit, window.close),
            (commands.first_steps, lambda: dialogs.learn().first_steps()),
            (commands.lessons, dialogs.lessons),
            (commands.my_mistakes, lambda: dialogs.learn().my_mistakes()),
            (commands.practise, lambda: dialogs.learn().my_mistakes(self.stage.session)),
            (commands.daily, lambda: dialogs.learn().play_todays_board()),
            (commands.calendar, dialogs.calendar),
            (commands.close_daily, lambda: self.model.go_to(None)),
            (commands.copy_result, lambda: dialogs.learn().copy_result()),
            (commands.odds, lambda: self.analyst.show_odds(commands.odds.isChecked())),
            (commands.speed_figures, self._switch_speed_figures),
            (commands.zoom_in, window.fit.zoom_in),
            (commands.zoom_out, window.fit.zoom_out),
            (commands.zoom_reset, window.fit.reset_zoom),
            (commands.full_screen, window.toggle_full_screen),
            (commands.best_times, dialogs.best_times),
            (commands.statistics, dialogs.statistics),
            (commands.read_neighbours, self.announcer.read_neighbours),
            (commands.read_unmarked, self.announcer.read_unmarked),
            (commands.read_clock, self.announcer.read_clock),
            (commands.next_number, self.announcer.jump_to_unfinished_number),
            (commands.preferences, dialogs.preferences),
            (commands.how_to_play, dialogs.how_to_play),
            (commands.about, dialogs.about),
            (commands.escape, self._back_out),
            *((action, partial(self.new_game, level)) for level, action in commands.levels.items()),
            *(
                (action, partial(setattr, self.settings, "theme", theme))
                for theme, action in commands.themes.items()
            ),
        ):
            action.triggered.connect(lambda _checked=False, act=act: act())
        commands.themes[self.settings.theme].setChecked(True)
        commands.no_guess.setChecked(self.settings.mode is Mode.NO_GUESS)
        commands.speed_figures.setChecked(self.settings.speed_figures)

    def _connect_parts(self) -> None:
        dialogs = self.dialogs
        self.model.deal_failed.connect(dialogs.offer_ordinary_board)
        self.model.ended.connect(self._on_ended)
        self.model.board_replaced.connect(self._remember_custom_level)
        self.model.board_replaced.connect(self._follow_daily_board)
        self._game_remarks.ending.daily_standing = lambda: dialogs.learn().daily_standing()
        for signal in (self.commentary.changed, self.analyst.advice_changed, self.stage.state_changed):
            signal.connect(self._offer_page)
        self.figures.changed.connect(self._show_figures)
        self.keeper.won.connect(self._on_won)
        self.keeper.archived.connect(self._look_for_wins)
        self.keeper.compared.connect(self._on_compared)
        self.settings.changed.connect(self._on_setting)
        self._game_remarks.tips.changed.connect(self.commentary.refresh)
        self.scores.ranked.connect(self._on_ranked)
        self._after_win.timeout.connect(self._ask_for_name)
        self.scores.changed.connect(self._on_scores_changed)
        self.window.board.input_mode_changed.connect(self.commentary.refresh)
        self.analyst.odds_switched.connect(self.window.commands.odds.setChecked)
        for part in (self.scores, self.keeper, self.settings):
            part.problem.connect(dialogs.problem)
        dialogs.notice.connect(self.commentary.notify)
        dialogs.daily_standing_changed.connect(self.commentary.refresh)
        dialogs.level_chosen.connect(self.new_game)
        self.window.dropped.connect(lambda data: dialogs.files().open_data(data))
        self.window.may_close = lambda: self._has_shut_down or dialogs.may_quit()
        self.window.closing.connect(self._shut_down)
        self._stops.received.connect(self._shut_down)
        self._stops.received.connect(self.window.close)
        if application := QApplication.instance():  # A logout on Windows closes no window.
            application.aboutToQuit.connect(self._shut_down)

    def _set_the_stage(self) -> None:
        """The one place that asks what is on show: each kind has its own words, and may have a bar."""
        window, tips = self.window, self._game_remarks.tips
        match self.stage.session:
            case Replay() as replay:
                practise = window.commands.practise
                self.commentary.describe = partial(describe_replay, replay, self.analyst, tips, practise)
                replay_bar = ReplayBar(replay, window.commands.escape, self.themes, window)
                replay_bar.time_went.action.toggled.connect(partial(self._show_where_time_went, replay))
                window.follow_board(replay_bar)
            case Lesson() as lesson if isinstance(window.bar, LessonBar) and window.bar.lesson is lesson:
                pass  # The next puzzle is fitted to the window, which would otherwise jump about.
            case Lesson() as lesson:
                self.commentary.describe = partial(describe_lesson, lesson, self.analyst, tips)
                lesson.interrupted.connect(self.analyst.dismiss)
                window.follow_board(self._lesson_bar(lesson))
            case _:
                self.commentary.describe = self._game_remarks.describe
                window.follow_board(None)

    def _show_where_time_went(self, replay: Replay, is_on: bool) -> None:
        panel = TimePanel(replay) if is_on else None
        if panel:
            panel.practice_chosen.connect(lambda technique: self.dialogs.learn().practise(technique))
        self.window.set_review_panel(panel)

    def _show_figures(self, figures: SpeedFigures | None) -> None:
        if self.window.figures:
            self.window.figures.show_figures(figures)

    def _lesson_bar(self, lesson: Lesson) -> LessonBar:
        bar = LessonBar(lesson, self.themes, self.window)
        bar.closed.connect(self.stage.go_back)
        bar.lesson_chosen.connect(lambda technique: self.dialogs.learn().practise(technique))
        bar.focus_released.connect(self.window.board.setFocus)
        return bar

    def _offer_page(self) -> None:
        caption = None if self.stage.session.is_hidden else turn_caption(self.analyst)
        self.window.offer_page(translate(caption) if caption else "")

    def _follow_daily_board(self) -> None:
        """A resumed one must have its ending noted, so Learn is loaded for it."""
        if self.model.day:
            self.dialogs.learn().daily.follow_progress()

    def _ask_for_custom_level(self) -> None:
        self.window.commands.follow(self.stage)  # The tick moves only if the dialog is accepted.
        self.dialogs.custom()

    def _switch_mode(self) -> None:
        self.settings.mode = mode = (
            Mode.NO_GUESS if self.window.commands.no_guess.isChecked() else Mode.CLASSIC
        )
        self.model.set_mode(mode)
        if self.model.day or self.model.game.header.mode is not mode:
            self.commentary.notify(translate(_NEXT_GAME[mode]))

    def _play_no_guess(self) -> None:
        self.settings.mode = Mode.NO_GUESS
        self.window.commands.no_guess.setChecked(True)
        self.window.commands.new.trigger()

    def _switch_speed_figures(self) -> None:
        self.settings.speed_figures = self.window.commands.speed_figures.isChecked()

    def _on_setting(self, key: str) -> None:
        if key == "speed_figures":
            self.window.commands.speed_figures.setChecked(self.settings.speed_figures)
        elif key == "mode":
            self.commentary.refresh()

    def _back_out(self) -> None:
        """Esc ends one thing at a time."""
        if self.dialogs.cancel_opening() or self.analyst.dismiss():
            return
        if self.model.is_dealing or self.stage.game_is_waiting:
            self.model.cancel_deal()
            self.stage.go_back()
        elif self.model.day:
            self.model.go_to(None)
        elif self.window.isFullScreen():
            self.window.toggle_full_screen()

    def _on_ended(self) -> None:
        if self.model.position.status is Status.WON:
            self.settings.has_won = True

    def _on_won(self, record: Record) -> None:
        self.settings.has_won = True  # It may be the win of a run that was killed.
        if record.can_rank:
            self.scores.add_win(record)
        elif record.header.day:
            self.dialogs.learn().daily.recover_win(record)

    def _look_for_wins(self) -> None:
        self._game_remarks.tips.look_for_wins(self.keeper.history)

    def _on_compared(self, game_id: str, past: Past) -> None:
        self._game_remarks.ending.past = (game_id, past)
        self.commentary.refresh()

    def _on_ranked(self, ranking: Ranking) -> None:
        # The answer comes from another thread. By then the player may be in the next game.
        if ranking.score.id == self.stage.session.game.header.id:
            self._game_remarks.ending.ranking = ranking
            self.commentary.refresh()
            self.announcer.wait_for_dialog(_WIN_MOMENT_MS)
            self._after_win.start()

    def _ask_for_name(self) -> None:
        ranking = self._game_remarks.ending.ranking
        if ranking and ranking.score.id == self.stage.session.game.header.id:
            self.announcer.hand_over_to(self.dialogs.best_times(ranking.score).headline)

    def _on_scores_changed(self) -> None:
        standings, ending = self.scores.standings, self._game_remarks.ending
        self.keeper.use_names(standings.names)
        if ending.ranking and ending.ranking.score.id in standings.removed:
            ending.ranking = None
            self.commentary.refresh()

    def _remember_custom_level(self) -> None:
        level = self.model.chosen_level
        if not level.is_fixed and level != self.settings.custom_level:
            self.settings.custom_level = level

    def _remember_level(self) -> None:
        self.settings.level = self.model.chosen_level
        self.window.fit.remember()

    def _shut_down(self) -> None:
        if self._has_shut_down:
            return
        self._has_shut_down = True
        self._after_win.stop()
        self.dialogs.close()
        self.stage.return_to_game()
        for part in (
            self.analyst,
            self.figures,
            self.model,
            self.keeper,
            self._game_remarks.tips,
            self.scores,
        ):
            part.close()
        self._remember_level()
        self.settings.save()
        self.dialogs.close_all()  # A box about a last failure would keep the program running.
        self._stops.close()

"""What must hold whatever the monkey does."""

import os
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from itertools import product
from math import dist

from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QDialog

from minehunter_qt.board.motion import Motion
from minehunter_qt.board.tiles import Tiles
from minehunter_qt.core.game_model import GameStore, PauseReason
from minehunter_qt.core.session import Ability
from minehunter_qt.core.text import number
from minehunter_qt.engine.game import Game, Origin
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.position import Status
from minehunter_qt.features.best_times.ranker import Ranker
from minehunter_qt.features.learn.lesson import Lesson
from minehunter_qt.features.replay.session import Replay
from minehunter_qt.features.replay.viewer import Viewer
from minehunter_qt.storage.formats.record import decode_unclosed
from minehunter_qt.storage.history.games import History


def answers_of(puzzle):
    """The squares to open, and those to flag. A puzzle on guessing has only the first."""
    return (puzzle.answers, frozenset()) if hasattr(puzzle, "answers") else (puzzle.safe, puzzle.mined)


def other_windows(window):
    return [other for other in QApplication.topLevelWidgets() if other.isVisible() and other is not window]


def _is_in_a_dialog():
    """A modal one, or one's menu. The clock must stop for these, whichever window the X server names."""
    widget = QApplication.activeModalWidget() or QApplication.activePopupWidget()
    while widget and not isinstance(widget, QDialog):
        widget = widget.parentWidget()
    return widget is not None


class Referee(GameStore):
    """`check` holds between any two events. The `..._fault` methods must come to None once input stops."""

    def __init__(self, game, folders, tally):
        super().__init__()
        self._game, self._folders, self._tally = game, folders, tally
        self._model, self._stage, self._window = game.model, game.stage, game.window
        self._folded = (None, None)
        self._paused_at = None
        self._results = {}
        # Kept from run to run, since a finished daily board outlasts Clear History.
        cleared = folders.home / "cleared-games"
        cleared.touch()
        self._cleared, self._unrankable = set(cleared.read_text().split()), set()
        game.model.stores.append(self)
        game.model.cells_changed.connect(self._note_move)
        game.stage.board_replaced.connect(self._note_board)
        clear = History.clear

        def clear_and_forget(history, *arguments):
            held = history.file.run(lambda database: database.execute("SELECT id FROM games").fetchall())
            clear(history, *arguments)
            self._cleared.update(list(self._results), *held)
            cleared.write_text(" ".join(self._cleared))
            tally["histories cleared"] += 1

        History.clear = clear_and_forget

    def check(self):
        model, item, is_waiting = self._model, self._window.board.item, self._stage.game_is_waiting
        position, record, notes = self._position(), model.record(), self._game.annotations
        assert item.position == position, "the board is not the record's"
        unmarked = self._window.dashboard.unmarked
        if not self._window.readout._due.isActive():  # It follows the board's paint.
            may_hide = is_waiting and not self._replay()  # a lesson or a study
            assert unmarked.text() == number(position.unmarked) or (may_hide and unmarked.isHidden())
        assert item.is_paused == (model.is_paused and not is_waiting)
        assert all(
            square in position.level for square in [*item.sunk, *notes.diagram.squares, *notes.percents]
        )
        assert not item.sunk or self._stage.session.can(Ability.MOVE), (
            "a square is sunk on a board that takes no moves"
        )
        assert not any(position[square].is_open for square in notes.percents), "the odds are stale"
        times = [move.time_ms for move in record.moves] + [record.time_ms]
        assert times == sorted(times), "the clock went back"

        is_in_play = model.is_running and not model.is_paused
        assert not (is_waiting and (is_in_play or model.is_dealing)), "a game goes on out of sight"
        assert not (is_in_play and (notes.percents or notes.signs)) or not record.can_rank, (
            "help is not logged"
        )
        stopped, self._paused_at = self._paused_at, None if is_in_play else record
        if stopped and not is_in_play and not model.is_running and stopped.moves == record.moves:
            assert stopped.time_ms == record.time_ms, "the clock runs with no game"
        if puzzle := getattr(self._lesson(), "puzzle", None):
            marked = {at for at in position.level.squares() if position[at] != puzzle.position[at]}
            safe, mined = answers_of(puzzle)
            assert all(at in (safe if position[at].is_open else mined) for at in marked)
        if not record.can_rank and model.game.ending is None:
            self._unrankable.add(record.header.id)
        assert not any(
            score.id in self._unrankable for score in self._game.part(Ranker).keeper.standings.scores()
        )

    def is_away(self):
        """The X server is asked, because Qt can be wrong about it when a menu closes."""
        return self._game.hands.focused_window() != self._window.winId()

    def stuck_fault(self):
        return "a square is stuck" if self._window.board.item.sunk else None

    def pause_fault(self):
        if not self._model.is_running:
            return None
        scene = f"Qt's focus is {QApplication.focusWindow()}, among {other_windows(self._window)}"
        if not self._model.is_paused:
            fault = f"the clock runs in a window that is not active. {scene}"
            return fault if self.is_away() or _is_in_a_dialog() else None
        is_waiting_for_focus = PauseReason.INACTIVE in self._model._pause and not _is_in_a_dialog()
        fault = f"the game waits in an active window. {scene}"
        return fault if is_waiting_for_focus and not self.is_away() else None

    def save_fault(self):
        if not self._model.is_running:
            return None
        record, saved = self._model.record(), []
        for path in self._folders.saves.glob("*.mhsave"):
            with suppress(FileNotFoundError):
                saved.append(decode_unclosed(path.read_bytes()))
        saved = [each for each in saved if each.header.id == record.header.id]
        if self._model.game.ending and record.header.origin is Origin.RETRIED:
            # Resumed after it had ended once. The list of endings says so, and its save need not.
            saved = [replace(each, header=each.header.as_retried()) for each in saved]
        # A running game is saved with the time of its next tick, which may be a little overdue.
        ahead_ms = [0] if self._model.is_paused else range(-100, 1001)
        if len(saved) != 1 or replace(saved[0], time_ms=record.time_ms, trail=record.trail) != record:
            return f"the game's saves are {saved}"
        # Movement alone waits for the next move or tick.
        samples = saved[0].trail.samples()
        if samples != record.trail.samples()[: len(samples)] or len(samples) < self._samples_at_last_move(
            record
        ):
            return "the save's trail is not the game's"
        if saved[0].time_ms - record.time_ms not in ahead_ms:
            return f"the save's clock says {saved[0].time_ms} and not {record.time_ms}"
        self._tally["checks of the save"] += 1
        return None

    def _samples_at_last_move(self, record):
        return record.trail.count_at(record.moves[-1].time_ms - 1)

    def pixel_fault(self):
        """The X server's pixels against a whole new painting, and against the tiles of the record."""
        window, board, replay = self._window, self._window.board, self._replay()
        viewport, item, notes, motion = (
            board.viewport(),
            board.item,
            self._game.annotations,
            board.findChild(Motion),
        )
        on_screen = QRect(viewport.mapToGlobal(QPoint()), viewport.size()) & window.screen().geometry()
        area = on_screen.translated(-viewport.mapToGlobal(QPoint()))
        is_covered = other_windows(window) or self.is_away() or area.isEmpty()
        if is_covered or (replay and replay.is_playing):
            return None
        if motion.is_moving:
            return "the motion does not end"
        shown = _image(window.screen().grabWindow(0, *on_screen.getRect()))
        whole = _image(window.grab(area.translated(viewport.mapTo(window, QPoint()))))
        # The rows may lie over the viewport, and Qt smooths a button's edge differently where it is cut.
        for row, image in product(
            filter(
                None, [window.dashboard, window.bar, window.messages, *window.arrangement.panels.values()]
            ),
            [shown, whole],
        ):
            with QPainter(image) as painter:
                painter.fillRect(QRect(row.mapToGlobal(QPoint()) - on_screen.topLeft(), row.size()), "black")
        if shown != whole:
            _keep_pictures(shown=shown, whole=whole)
            return "part of the board was not repainted"
        position, side = self._position(), item.tiles.side
        tiles = Tiles(window.themes.theme, side, position.status is Status.WON, item.tiles.is_record)
        corner = board.viewportTransform().map(QPointF()).toPoint() - area.topLeft()
        drawn_over = {*notes.diagram.squares, *notes.finished, item.keyboard_cursor, motion.hovered}
        for tagged in [*notes.diagram.groups, *notes.diagram.needs, *notes.diagram.letters]:
            drawn_over.update(position.level.neighbours(tagged))
        if self._stage.session.inherits("Study"):  # Only it draws the squares beyond a cut edge.
            study = self._stage.session.study
            squares = position.level.squares()
            drawn_over.update(each for each in squares if study.from_padded(each) not in study.position.level)
        drawn_over |= notes.percents.keys() - notes.unlabelled
        if replay and (pointer := self._game.part(Viewer).pointer.pointer) and pointer.passed:
            _, x, y, _ = pointer.trail.samples()[pointer.passed - 1]
            tip, reach = Square(y // pointer.trail.side, x // pointer.trail.side), 2 + 24 // side
            squares = position.level.squares()
            drawn_over.update(each for each in squares if pointer.shows_path or dist(each, tip) < 1.5 * reach)
        for square in position.level.squares():
            place = QRect(square.column * side, square.row * side, side, side).translated(corner)
            is_plain = square not in drawn_over
            is_seen = shown.rect().contains(place)
            if (
                is_plain
                and is_seen
                and (shown.copy(place) == _image(tiles[position[square]])) == item.is_paused
            ):
                _keep_pictures(shown=shown, square=shown.copy(place), tile=tiles[position[square]])
                return f"{square} is drawn wrongly"
        self._tally["checks of the pixels"] += 1
        return None

    def check_history(self):
        """After Quit, each game is there with its first result, unless it still waits in a file."""
        expected = {(game, result) for game, result in self._results.items() if game not in self._cleared}
        if expected and not any(self._folders.saves.glob("*.ended")):
            with closing(sqlite3.connect(self._folders.data / "history.sqlite3")) as database:
                kept = set(database.execute("SELECT id, result FROM games"))
            assert expected <= kept, f"the history lacks {expected - kept}, and has {kept - expected}"

    def _replay(self):
        return self._stage.session if isinstance(self._stage.session, Replay) else None

    def _lesson(self):
        return self._stage.session if isinstance(self._stage.session, Lesson) else None

    def _position(self):
        if self._stage.game_is_waiting and not self._replay():  # a lesson or a study, which has no record
            return self._stage.session.position
        replay = self._replay()
        record = replay.timeline.record if replay else self._model.game.record(0)
        record = replace(record, moves=record.moves[: replay.step if replay else None])
        if record != self._folded[0]:
            self._folded = (record, Game(record).position)
        return self._folded[1]

    def discard(self, record):
        self.save_ending(record)

    def save_ending(self, record):
        ending = Game(record).ending
        if record.header.id not in self._results:
            self._results[record.header.id] = result = ending.status.value if ending else "abandoned"
            self._tally[f"games {result}"] += 1
            self._tally["games that ranked"] += result == "won" and record.can_rank

    def _note_move(self, change):
        self._tally[f"moves: {change.move.action.value}"] += 1

    def _note_board(self):
        header = self._stage.session.game.header
        kind = "replay" if self._replay() else "resumed" if self._model.is_running else header.origin.value
        kind = f"{'daily, ' if header.day else ''}{kind}, {header.mode.value}"
        self._tally[f"boards: {type(lesson).__name__ if (lesson := self._lesson()) else kind}"] += 1


def _keep_pictures(**pictures):
    if folder := os.environ.get("MINEHUNTER_PICTURES"):
        for name, picture in pictures.items():
            picture.save(f"{folder}/{name}.png")


def _image(pixmap):
    return pixmap.toImage().convertToFormat(QImage.Format.Format_RGB32)

"""Puts studies on the stage, with their panel, buttons and words."""

from __future__ import annotations

from functools import partial
from random import Random

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QHBoxLayout, QWidget

from minehunter_qt.core.job import fork_random
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.study_position import StudyPosition
from minehunter_qt.features.study.beyond import BeyondLayer
from minehunter_qt.features.study.model import StudyModel
from minehunter_qt.features.study.panel import StudyPanel
from minehunter_qt.features.study.play_on import PlayOn, layout_for
from minehunter_qt.features.study.session import Study
from minehunter_qt.features.study.words import describe_play, describe_study
from minehunter_qt.storage.formats import position_text
from minehunter_qt.widgets.button import ActionButton
from minehunter_qt.window.context import Context
from minehunter_qt.window.status import StatusMessage, Turn

_DRAWING = Message("Study", "Drawing a layout that fits…")


class StudyController(QObject):
    """Begins a study from each of its sources, and copies and plays on from one."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.random, self.model = Random(), StudyModel(self)
        self._context, self._stage = context, context.stage
        context.board.add_layer(BeyondLayer(context.board))
        context.window.add_bar(Study, self._make_bar)
        context.window.add_panel(partial(StudyPanel, context, self.model), lambda: self.session is not None)
        context.status.add_editor(Turn.WRITE, self._describe)
        context.annotations.changed.connect(self._show_odds)
        self.model.brush_changed.connect(context.status.refresh)
        self.model.changed.connect(context.foreground.cancel)  # A layout being drawn would no longer fit.

    @property
    def session(self) -> Study | None:
        return self._stage.session if isinstance(self._stage.session, Study) else None

    @property
    def can_play(self) -> bool:
        found = self.session.answer.found if self.session else None
        if found is None or not (found.safe or found.certain.unknown):
            return False
        real = self.model.real_mines
        return found.counted is not None or (real is not None and self.model.study.fits(real))

    def study_this(self) -> None:
        session = self._stage.session
        # A board that has not been begun keeps its mines to itself, since it may yet rank.
        real_mines = session.game.layout if session.game.first_opened or self._stage.game_is_waiting else None
        is_running = self._is_game_running()
        self.show(self._take_position(), real_mines)
        if is_running:
            self._tell_of_help()

    def study_brought(self, study: StudyPosition) -> None:
        """Show a position from elsewhere. One that is the running game's own is help too."""
        game = self._stage.model
        if is_help := game.is_running and not game.game.aids_used and study.is_view_of(game.position):
            if game.is_paused:
                game.go_on()  # It takes no move while paused. The study pauses it again.
            game.play(Move(Action.HINT))
        self.show(study)
        if is_help:
            self._tell_of_help()

    def show(self, study: StudyPosition, real_mines: Layout | None = None) -> None:
        self.model.begin(study, real_mines)
        self._put_on_stage()

    def copy(self) -> None:
        is_help = self._is_game_running()
        QApplication.clipboard().setText(
            position_text.encode(self.model.study if self.session else self._take_position())
        )
        self._context.status.notify(
            self.tr("The position is copied. This game now counts as assisted.")
            if is_help
            else self.tr("The position is copied.")
        )

    def type_face(self, face: Face) -> None:
        if square := self._context.board.aim():
            self.model.set_face(square, face)

    def play_from_here(self) -> None:
        study, real = self.model.study, self.model.real_mines

        def begin(layout: Layout) -> None:
            self._stage.put_in_front(PlayOn(study.position, layout, is_real=layout is real))

        random = fork_random(self.random)
        self._context.foreground.start(_DRAWING, partial(layout_for, study, real, random), begin)

    def _tell_of_help(self) -> None:
        words = self.tr("Your game is kept, and now counts as assisted. {key} goes back to it.")
        self._context.status.notify(words.format(key=self._context.commands.key_name("escape")))

    def _is_game_running(self) -> bool:
        return not self._stage.game_is_waiting and self._stage.model.is_running

    def _take_position(self) -> StudyPosition:
        """The position on the stage. For a running game, that is as much help as a hint."""
        if self._is_game_running():
            self._stage.model.play(Move(Action.HINT))
        return StudyPosition.of(self._stage.session.last_in_play)

    def _put_on_stage(self) -> None:
        session = Study(self.model)
        session.resized.connect(self._put_on_stage)
        session.explanation_changed.connect(self._on_answer)
        session.reason_found.connect(partial(self._context.commands.run, "hint"))
        self._stage.put_in_front(session, self._put_on_stage)
        session.board_replaced.connect(self._context.window.fit.fit)  # A cut edge adds a line of squares.
        self._context.commands.catch_up()  # Or its buttons would first be painted as disabled.

    def _on_answer(self) -> None:
        self._show_odds()
        self._context.commands.refresh()

    def _show_odds(self) -> None:
        """Not during a proof, which they would drown."""
        if self.session:
            answer, annotations = self.session.answer, self._context.annotations
            annotations.show_odds(answer.odds if annotations.diagram == answer.diagram else None)

    def _make_bar(self, _: Study) -> QWidget:
        row = QHBoxLayout(bar := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        for name in ("undo", "play_from_here", "close_study"):
            row.addWidget(ActionButton(self._context.commands[name]))
        row.insertStretch(2)
        return bar

    def _describe(self, message: StatusMessage) -> StatusMessage:
        session = self._stage.session
        if isinstance(session, Study):
            return describe_study(session, self.model, self._context.board)
        return describe_play(session) if isinstance(session, PlayOn) else message

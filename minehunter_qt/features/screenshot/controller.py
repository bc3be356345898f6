"""Takes a picture to the study, by way of a question if its reading is in doubt."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData, QObject, QPoint, QRect
from PySide6.QtGui import QImage

from minehunter_qt.core.text import translate
from minehunter_qt.engine.cancelling import Cancelled
from minehunter_qt.engine.levels import Square
from minehunter_qt.engine.messages import ExplainedError, Message
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.study_position import StudyPosition
from minehunter_qt.features.screenshot.box_dialog import BoxDialog
from minehunter_qt.features.screenshot.face_menu import FaceMenu
from minehunter_qt.features.screenshot.panel import PicturePanel
from minehunter_qt.features.screenshot.picture import Found, found_in
from minehunter_qt.features.screenshot.reading import Reading, as_studied, corrected
from minehunter_qt.features.screenshot.session import HEADLINE, Check
from minehunter_qt.window.context import Context
from minehunter_qt.window.status import StatusMessage, Turn, line_by_line

_READING = Message("Screenshot", "Reading the screenshot…")
_NOT_USED = Message("Screenshot", "The screenshot cannot be used. {cause}")


class Screenshots(QObject):
    """Holds the last picture, in memory only. Its reading travels with the position, so Undo restores it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._stage = context, context.stage
        self._picture = QImage()
        context.status.add_editor(Turn.WRITE, self._describe)
        context.status.add_editor(Turn.ADD, self._tell_of_total)
        context.stage.state_changed.connect(self._follow_study)

    @property
    def reading(self) -> Reading | None:
        """That of the position on the stage, if it is of the last picture."""
        origin = self._stage.session.study and self._stage.session.study.origin
        return (
            origin if isinstance(origin, Reading) and origin.picture_key == self._picture.cacheKey() else None
        )

    def paste(self, data: QMimeData) -> None:
        """Where the system offers the encoded bytes, they are taken, since Qt would decode on this thread."""
        kind = next((kind for kind in ("image/png", "image/jpeg") if data.hasFormat(kind)), None)
        self._read(bytes(data.data(kind).data()) if kind else QImage(data.imageData() or QImage()))

    def choose(self) -> None:
        self._context.commands.run("open")
        self._context.status.notify(
            self.tr("Open a screenshot of any Minesweeper. You can also paste or drop one.")
        )

    def show(self, found: Found) -> None:
        self._picture = found.picture
        self._show(found.reading.study)

    def accept(self) -> None:
        if (study := self._stage.session.study) and self.reading:
            self._show(replace(study, origin=replace(self.reading, doubts=frozenset())))

    def make_panel(self) -> PicturePanel:
        panel = PicturePanel(
            self._context, lambda: Found(self._picture, self.reading) if self.reading else None
        )
        panel.group_picked.connect(self._ask_for_face)
        panel.box_button.clicked.connect(self._ask_for_box)
        return panel

    def _read(self, given: bytes | QImage, box: QRect | None = None) -> None:
        def work(cancelled: Cancelled) -> Found:
            try:
                return found_in(given, cancelled, box)
            except ExplainedError as error:
                raise ExplainedError(_NOT_USED.format(cause=error.message)) from error

        self._context.foreground.start(_READING, work, self.show)

    def _show(self, study: StudyPosition, earlier: tuple[StudyPosition, ...] = ()) -> None:
        reading = study.origin
        assert isinstance(reading, Reading)
        if reading.doubts:
            self._stage.put_in_front(session := Check(study, reading, earlier))
            session.undone.connect(lambda: self._show(earlier[-1], earlier[:-1]))
            session.square_picked.connect(self._on_square_picked)
        else:
            self._context.commands.run("study_position", study)

    def _follow_study(self) -> None:
        """An Undo can bring another position of the same size, which is no new board to the window."""
        if self._stage.session.study:
            self._context.window.update_panels()

    def _on_square_picked(self, square: Square) -> None:
        board = self._context.board
        if self.reading:
            self._ask_for_face(
                self.reading.group_at(square), board.mapToGlobal(board.rect_of(square).bottomRight())
            )

    def _ask_for_face(self, group: int, place: QPoint) -> None:
        if reading := self.reading:
            sample, count = Found(self._picture, reading).sample(group), len(reading.groups[group])
            menu = FaceMenu(self._context.window, sample, count, as_studied(reading.faces[group]))
            menu.chosen.connect(partial(self._correct, group))
            self._stage.board_replaced.connect(menu.close)
            menu.popup(place)

    def _correct(self, group: int, face: Face) -> None:
        session = self._stage.session
        if session.study and self.reading:
            earlier = (*session.earlier, session.study) if isinstance(session, Check) else ()
            self._show(corrected(session.study, group, face), earlier)

    def _ask_for_box(self) -> None:
        if reading := self.reading:
            dialog = BoxDialog(self._picture, reading.grid.bounds.toRect(), self._context.window)
            dialog.accepted.connect(lambda: self._read(dialog.picture, dialog.view.box))
            self._context.dialogs.open(dialog)

    def _describe(self, message: StatusMessage) -> StatusMessage:
        if not isinstance(session := self._stage.session, Check):
            return message
        buttons = ("accept_reading", *["undo"] * bool(session.earlier), "close_study")
        words = line_by_line(session.explanation.words)
        return StatusMessage(translate(HEADLINE), (words,), buttons, leads_with_button=True)

    def _tell_of_total(self, message: StatusMessage) -> StatusMessage:
        """An answer may rest on a total that the picture did not show."""
        session = self._stage.session
        total = session.study.total if session.study and not isinstance(session, Check) else None
        if total is None or not self.reading or total != self.reading.total:
            return message
        words = Message("Screenshot", "This assumes %n mine(s) in all, as is usual for this size.", "", total)
        return message._replace(lines=(line_by_line(words, *message.lines),))

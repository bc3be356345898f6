"""Lessons: the ladder of techniques, how far the player has climbed it, and what to learn next."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QItemSelectionModel, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPalette, QPen
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStackedWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from minehunter_qt.core.text import number, translate
from minehunter_qt.engine.messages import Message
from minehunter_qt.engine.progress import TO_LEARN, Progress
from minehunter_qt.solver.logic.techniques import TAUGHT, Technique, next_lesson
from minehunter_qt.widgets.card import (
    LEADING,
    PADDING,
    TRAILING,
    Card,
    Index,
    as_heading,
    draw_plate,
    quiet_colour,
    tint,
)
from minehunter_qt.widgets.dialog import TallDialog
from minehunter_qt.widgets.dialog_buttons import CLOSE
from minehunter_qt.widgets.labels import plain_label, scaled
from minehunter_qt.widgets.symbols import draw_symbol

_FINGER = 36  # pixels
_NEXT = Message("Lessons", "Next", "marks the lesson to take next")


class _RungPainter(QStyledItemDelegate):
    """Draws a lesson: its number, or a tick once it is learned, its title, and a pip for each puzzle."""

    def __init__(self, progress: Progress, rungs: QListWidget) -> None:
        super().__init__(rungs)
        self._progress, self._rungs = progress, rungs
        self._line = rungs.fontMetrics().height()
        self._bold = scaled(rungs.font(), 1, QFont.Weight.Bold)
        self._height = max(_FINGER, self._line * 3 // 2)
        self._title_start = self._height + self._line // 2
        self._pips_width = (TO_LEARN + 1) * self._line

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        words = QFontMetrics(self._bold).horizontalAdvance(index.data() + translate(_NEXT)) + self._line
        return QSize(self._title_start + words + self._pips_width, self._height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        technique, row, palette = TAUGHT[index.row()], option.rect, option.palette
        is_next = technique is next_lesson(self._progress.has_learned)

        def part(start: int, width: int) -> QRect:
            box = QRect(row.left() + start, row.top(), width, row.height())
            return QStyle.visualRect(option.direction, row, box)

        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(row, palette.base())  # The style may have drawn a selection of its own.
        if QStyle.StateFlag.State_Selected in option.state:
            edge = 2 if self._rungs.hasFocus() else 1
            draw_plate(painter, QRectF(row), tint(palette, 0.12), palette.accent().color(), edge)
        self._draw_badge(painter, QRectF(part(PADDING, self._height)), technique, palette)
        pips_start = row.width() - self._pips_width
        words = part(self._title_start, pips_start - self._title_start)
        painter.setFont(self._bold if is_next else option.font)
        painter.setPen(palette.text().color())
        painter.drawText(words, QStyle.visualAlignment(option.direction, LEADING), index.data())
        if is_next:
            painter.setPen(palette.link().color())
            painter.drawText(words, QStyle.visualAlignment(option.direction, TRAILING), translate(_NEXT))
        for pip in range(TO_LEARN):
            box = QRectF(part(pips_start + self._line // 2 + pip * self._line, self._line))
            self._draw_pip(painter, box, pip < self._progress.unaided(technique.value), palette)
        painter.restore()

    def _draw_badge(self, painter: QPainter, room: QRectF, technique: Technique, palette: QPalette) -> None:
        box = _square_in(room, round(room.height() / 3) * 2)
        if self._progress.has_learned(technique.value):
            draw_plate(painter, box, palette.highlight().color(), None)
            draw_symbol(painter, "tick", box, palette.highlightedText().color().name())
        else:
            draw_plate(painter, box, palette.base().color(), tint(palette, 0.5))
            painter.setFont(scaled(self._bold, 0.85))
            painter.setPen(quiet_colour(palette))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, number(technique.rung))

    @staticmethod
    def _draw_pip(painter: QPainter, room: QRectF, is_earned: bool, palette: QPalette) -> None:
        painter.setPen(QPen(palette.accent().color() if is_earned else tint(palette, 0.7), 1.2))
        painter.setBrush(palette.accent() if is_earned else palette.base())
        painter.drawEllipse(_square_in(room, round(room.width() * 0.6)))


def _square_in(room: QRectF, side: int) -> QRectF:
    square = QRectF(0, 0, side, side)
    square.moveCenter(room.center())
    return square


class Rungs(QListWidget):
    """A row for each of the techniques that are taught. One is always selected."""

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Lessons"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_RungPainter(progress, self))
        for technique in TAUGHT:
            item = QListWidgetItem(translate(technique.title), self)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, self._spoken(technique, progress))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, translate(technique.idea))
        self.setCurrentRow(TAUGHT.index(next_lesson(progress.has_learned) or TAUGHT[0]))

    def sizeHint(self) -> QSize:
        return QSize(self.sizeHintForColumn(0), self.count() * self.sizeHintForRow(0))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHintForColumn(0), 3 * self.sizeHintForRow(0))

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """Ctrl would otherwise leave the button with no lesson to start."""
        flag = QItemSelectionModel.SelectionFlag
        return flag.ClearAndSelect if index.isValid() else flag.NoUpdate

    @staticmethod
    def _spoken(technique: Technique, progress: Progress) -> str:
        if progress.has_learned(technique.value):
            words = Message("Lessons", "{title}, learned")
        elif technique is next_lesson(progress.has_learned):
            words = Message("Lessons", "{title}, next, {done} of %n puzzle(s)", "", TO_LEARN)
        else:
            words = Message("Lessons", "{title}, {done} of %n puzzle(s)", "", TO_LEARN)
        return translate(words.format(title=technique.title, done=progress.unaided(technique.value)))


class LadderDialog(TallDialog):
    """Opens on the first lesson that is not learned, but starts any."""

    ems_wide = 31
    chosen = Signal(object)  # Technique

    def __init__(self, progress: Progress, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Lessons"))
        learned = sum(progress.has_learned(technique.value) for technique in TAUGHT)
        headline = Message("Lessons", "{learned} of %n technique(s) learned", "", len(TAUGHT))
        rule = Message("Lessons", "%n puzzle(s) without a mistake or hint complete a lesson.", "", TO_LEARN)
        if learned == len(TAUGHT):
            rule = Message("Lessons", "Every lesson is complete. Practise any of them again.")
        self.headline = as_heading(plain_label(translate(headline.format(learned=learned))), 1.4)
        self.rule = plain_label(translate(rule))
        self.rule.setIndent(self.headline.indent())
        self.rungs = Rungs(progress)
        self.ideas = QStackedWidget()  # As high as the longest, so that choosing a lesson moves nothing.
        for technique in TAUGHT:
            self.ideas.addWidget(idea := plain_label(translate(technique.idea)))
            idea.setAlignment(LEADING)
        self._show_lesson(self.rungs.currentRow())
        buttons = QDialogButtonBox()
        self.start_button = buttons.addButton(self.tr("&Start Lesson"), buttons.ButtonRole.AcceptRole)
        buttons.addButton(translate(CLOSE), buttons.ButtonRole.RejectRole)

        layout = QVBoxLayout(self)
        layout.addWidget(self.headline)
        layout.addWidget(self.rule)
        layout.addSpacing(PADDING)
        for part, padding in ((self.rungs, PADDING), (self.ideas, 3 * PADDING)):
            layout.addWidget(card := Card(padding))
            card.rows.addWidget(part)
        layout.addStretch()
        layout.addWidget(buttons)
        self.start_button.setDefault(True)
        self.rungs.setFocus()

        self.rungs.currentRowChanged.connect(self._show_lesson)
        self.rungs.doubleClicked.connect(self._start)
        buttons.accepted.connect(self._start)
        buttons.rejected.connect(self.reject)

    def _show_lesson(self, row: int) -> None:
        self.ideas.setCurrentIndex(row)
        # When the focus arrives, Qt reports the list and not its lesson.
        self.rungs.setAccessibleDescription(self.rungs.item(row).data(Qt.ItemDataRole.AccessibleTextRole))

    def _start(self) -> None:
        self.chosen.emit(TAUGHT[self.rungs.currentRow()])
        self.accept()

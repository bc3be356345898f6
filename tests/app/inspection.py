"""What a window says, and whether all of it can be seen."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QFileDialog,
    QGraphicsView,
    QGroupBox,
    QLabel,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QTableView,
    QTextBrowser,
    QWidget,
)

from minehunter_qt.widgets.button import ActionButton
from minehunter_qt.widgets.cell import Tone, cell_width
from minehunter_qt.window.level_picker import LevelPicker

_MOST_ROWS = 14


def widgets_of(window):
    """Those on show. The inside of Qt's file dialog is not ours to check."""
    inside = [] if isinstance(window, QFileDialog) else window.findChildren(QWidget)
    return [window, *(each for each in inside if each.isVisible() and each.window() is window)]


def texts_of(window):
    texts = [window.windowTitle()]
    for widget in widgets_of(window):
        texts += [
            _plain(widget.toolTip()),
            widget.accessibleName(),
            widget.accessibleDescription(),
            *_shown_by(widget),
        ]
    return [text for text in dict.fromkeys(texts) if text]


def _plain(tip):
    return QTextDocumentFragment.fromHtml(tip).toPlainText()


def _shown_by(widget):
    match widget:
        case QLabel() | QAbstractButton():
            return [widget.text()]
        case QGroupBox():
            return [widget.title()]
        case QComboBox():
            return map(widget.itemText, range(widget.count()))
        case QTabBar():
            return map(widget.tabText, range(widget.count()))
        case QMenu() | QMenuBar():
            return [action.text() for action in widget.actions()]
        case QTextBrowser() | QPlainTextEdit():
            return [widget.toPlainText()]
        case QFileDialog():
            return [kind.partition(" (*")[0] for kind in widget.nameFilters()]
        case QTableView():
            model, roles = widget.model(), (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
            columns = range(model.columnCount(widget.rootIndex()))
            headings = [model.headerData(column, Qt.Orientation.Horizontal, roles[0]) for column in columns]
            tips = [_plain(cell.data(Qt.ItemDataRole.ToolTipRole)) for cell in _cells(widget)]
            return headings + tips + [cell.data(role) for cell in _cells(widget) for role in roles]
    return []


def _cells(table):
    model, root = table.model(), table.rootIndex()
    rows, columns = min(model.rowCount(root), _MOST_ROWS), model.columnCount(root)
    return [model.index(row, column) for row in range(rows) for column in range(columns)]


def clashes(window):
    """The captions that share their underlined letter with another."""
    captions = []
    for widget in widgets_of(window):
        if isinstance(widget, QMenu | QMenuBar | QAbstractButton | QGroupBox) or (
            isinstance(widget, QLabel) and widget.buddy()
        ):
            captions += _shown_by(widget)
    letters = [QKeySequence.mnemonic(caption).toString() for caption in captions]
    counts = Counter(filter(None, letters))
    return [caption for caption, letter in zip(captions, letters, strict=True) if counts[letter] > 1]


def clipped(window):
    size, room = window.frameSize(), window.screen().availableSize()
    faults = [] if size.boundedTo(room) == size else [f"the window is {size.toTuple()}"]
    if (
        isinstance(window, QMenu)
        and len({window.actionGeometry(each).x() for each in window.actions() if each.isVisible()}) > 1
    ):
        faults.append("the menu is too high for one column")
    for widget in widgets_of(window)[1:]:
        if not _fits(widget):
            faults.append(f"{type(widget).__name__} {next(iter(_shown_by(widget)), '')}")
    return faults


def _is_whole(table, index):
    cell = table.cell(index.row(), index.column())
    if cell.aside_tone is Tone.QUIET:  # a player's name
        cell = cell._replace(aside="")
    return cell_width(table, cell) <= table.columnWidth(index.column())


def _fits(widget):
    parent, metrics = widget.parentWidget(), widget.fontMetrics()
    scrolls = isinstance(parent.parentWidget(), QScrollArea | QGraphicsView)
    if not (scrolls or widget.size().isEmpty() or parent.rect().contains(widget.geometry())):
        return False
    match widget:
        case QScrollArea():
            return widget.widget().width() <= widget.viewport().width()
        case QLabel() if widget.wordWrap():
            return widget.heightForWidth(widget.width()) <= widget.height()
        case LevelPicker() if widget.text_scale < 0.75:  # as for the messages
            return False
        case ActionButton():
            return widget.sizeHint().width() <= widget.width()
        case QLabel() if widget.minimumSize() == widget.maximumSize():
            return metrics.horizontalAdvance(widget.text()) <= widget.width()
        case QLabel() | QAbstractButton() if widget.text():
            return widget.sizeHint().boundedTo(widget.size()) == widget.sizeHint()
        case QComboBox():
            widget.initStyleOption(option := QStyleOptionComboBox())
            parts = (
                QStyle.ComplexControl.CC_ComboBox,
                option,
                QStyle.SubControl.SC_ComboBoxEditField,
                widget,
            )
            return (
                metrics.horizontalAdvance(widget.currentText())
                <= widget.style().subControlRect(*parts).width()
            )
        case QTableView() if widget.horizontalHeader().isHidden():  # Only a player's name may be cut short.
            rows = widget.verticalHeader()
            return widget.viewport().height() >= min(rows.length(), 2 * rows.defaultSectionSize()) and all(
                _is_whole(widget, cell)
                for cell in _cells(widget)
                if not cell.flags() & Qt.ItemFlag.ItemIsEditable
            )
        case QTableView():
            header = widget.horizontalHeader()
            could_widen = widget.window().width() < 0.95 * widget.screen().availableSize().width()
            return (
                not (could_widen and widget.horizontalScrollBar().isVisible())
                and widget.viewport().height() >= 2 * widget.verticalHeader().defaultSectionSize()
                and all(header.sectionSizeHint(c) <= header.sectionSize(c) for c in range(header.count()))
                and all(_is_whole(widget, cell) for cell in _cells(widget))
            )
    return True

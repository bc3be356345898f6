"""The buttons, tables and dialogs that every feature is built of."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QStyleFactory, QWidget

from minehunter_qt.widgets.button import Button
from minehunter_qt.widgets.cell import Cell
from minehunter_qt.widgets.controls import CheckBox
from minehunter_qt.widgets.dialog import CLOSE, TallDialog, add_button
from minehunter_qt.widgets.labels import quiet_label
from minehunter_qt.widgets.table import Column, Table
from minehunter_qt.widgets.theme import THEMES


class Sample(TallDialog):
    ems_wide = 20

    def __init__(self, *parts):
        super().__init__("Sample", None)
        for part in parts:
            self.body.addWidget(part)
        self.close_button = add_button(self.buttons, CLOSE)


@pytest.fixture
def show(qtbot):
    dialogs = []

    def show(*parts):
        dialogs.append(dialog := Sample(*parts))
        qtbot.addWidget(dialog)
        with qtbot.waitActive(dialog):
            dialog.show()
        return dialog

    yield show
    QApplication.setPalette(QPalette())


def table_of(count):
    table, rows = Table(lines_a_row=4), [str(row) for row in range(count)]
    table.fill([Column("", Cell)], rows, samples=rows)
    table.select(0)
    return table


def ground_of(button):
    return button.grab().toImage().pixelColor(6, button.height() // 2)


def test_an_open_dialog_follows_each_theme(show):
    dialog = show(button := Button("Other"), note := quiet_label("Note"))
    dialog.close_button.setDefault(True)
    button.setAutoDefault(False)
    for theme in THEMES:
        QApplication.setPalette(theme.palette())
        QApplication.processEvents()
        seen = [ground_of(button), ground_of(dialog.close_button), note.palette().placeholderText().color()]
        assert seen == [QColor(colour) for colour in (theme.button, theme.accent, theme.quiet_text)]


def test_quiet_text_is_darker_than_a_systems_faint_placeholders(show):
    show(note := quiet_label("Note"))
    for grey in (0, 255):
        palette = QPalette(QColor(*[255 - grey] * 3))
        palette.setColor(QPalette.ColorRole.PlaceholderText, QColor(grey, grey, grey, 64))
        QApplication.setPalette(palette)
        QApplication.processEvents()
        colour = note.palette().placeholderText().color()
        assert (colour.red(), colour.alphaF()) == (grey, pytest.approx(0.7, abs=0.01))


def test_another_style_draws_the_buttons_of_a_dialog_and_not_those_of_the_window(show, qtbot):
    ours, qts, style = Button("Play"), QPushButton("Play"), QStyleFactory.create("windows")
    style.setParent(show(ours, qts))
    qtbot.addWidget(window := QWidget())
    (in_window := Button("Play")).setParent(window)
    usual = in_window.grab().toImage()
    for button in (ours, qts, in_window):
        button.setStyle(style)
        button.setAutoDefault(False)
        button.clearFocus()
    qtbot.waitUntil(lambda: ours.grab().toImage() == qts.grab().toImage())
    assert in_window.grab().toImage() == usual


def test_on_a_small_screen_a_table_scrolls_before_its_dialog_does(show):
    dialog = show(table := table_of(20), box := CheckBox("Last", is_checked=False))
    assert dialog.frameSize().height() <= dialog.screen().availableSize().height()
    assert table.verticalScrollBar().isVisible()
    assert box.visibleRegion().boundingRect() == box.rect()


def test_rows_that_have_no_room_scroll_to_the_focus_and_leave_the_buttons_in_view(show):
    boxes = [CheckBox(str(number), is_checked=False) for number in range(80)]
    dialog = show(*boxes)
    assert boxes[-1].visibleRegion().isEmpty() and not dialog.close_button.visibleRegion().isEmpty()
    dialog.close_button.setFocus()
    QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Backtab)
    assert boxes[-1].hasFocus() and not boxes[-1].visibleRegion().isEmpty()


def test_home_and_end_go_to_the_ends_of_a_list(show):
    show(table := table_of(5))
    for key, row in ((Qt.Key.Key_End, 4), (Qt.Key.Key_Home, 0)):
        QTest.keyClick(table, key)
        assert table.row == row

"""Names, tab order and mnemonics everywhere. What a reader hears is in desktop/test_screen_reader.py."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QFileDialog, QLabel, QMenu, QMessageBox

from tests.app.inspection import clashes, clipped, widgets_of
from tests.app.tour import longest_hints, stops


def name_of(widget):
    """Its own name or its label's. On Linux a combo box is named after its value, which does not count."""
    interface = QAccessible.queryAccessibleInterface(widget)
    labels = [label.text() for label in widget.window().findChildren(QLabel) if label.buddy() is widget]
    name = interface.text(QAccessible.Text.Name)
    if interface.role() is QAccessible.Role.ComboBox:
        name = widget.accessibleName()
    return name or "".join(labels)


def controls_of(window):
    controls = set()
    for widget in widgets_of(window)[1:]:
        if widget.isEnabled() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            while widget.focusProxy():
                widget = widget.focusProxy()
            controls.add(widget)
    return {widget for widget in controls if widget.isVisible()}


def tab_order(window):
    order = []
    while window.focusNextChild() and window.focusWidget() not in order:
        order.append(window.focusWidget())
    return order


def is_in_a_panel(control):
    arrangement = getattr(control.window(), "arrangement", None)
    return bool(arrangement) and any(panel.isAncestorOf(control) for panel in arrangement.panels.values())


def goes_back(before, after):
    """Whether Tab leads up the window, or leftwards along a row. The panels are a column after the rest."""
    if is_in_a_panel(before) != is_in_a_panel(after):
        return is_in_a_panel(before)
    first, second = (
        each.rect().translated(each.mapToGlobal(each.rect().topLeft())) for each in (before, after)
    )
    return second.bottom() < first.top() or (second.top() < first.bottom() and second.right() < first.left())


@pytest.mark.qt_log_ignore("^This plugin does not support grabbing", extend=True)
def test_every_control_is_named_and_in_order_and_no_mnemonics_clash(player, folders):
    faults = []
    for stop, window in stops(player, folders):
        faults += [(stop, "clash", key) for key in clashes(window)]
        if isinstance(window, QMenu | QFileDialog):
            continue
        controls, order = controls_of(window), tab_order(window)
        faults += [(stop, "no name", type(control)) for control in controls if not name_of(control)]
        if stop == "new record":  # Tab ends the editing of the name.
            continue
        faults += [
            (stop, "out of reach", name_of(control)) for control in controls - {*order, window.focusWidget()}
        ]
        steps_back = sum(map(goes_back, order, order[1:] + order[:1]))
        if steps_back > 1 and not isinstance(window, QMessageBox):  # Once is the way round.
            faults.append((stop, "out of order", [name_of(control) for control in order]))
    assert faults == []


def test_the_longest_hints_fit_the_smallest_window(player):
    player.begin()
    player.window.resize(1, 1)
    player.come_back()
    board, body = player.board.geometry(), player.window.messages.body
    texts = list(longest_hints())
    assert texts
    for text in texts:
        player.app.status.notify(text)
        player.come_back()
        assert body.text().split() == text.split()
        assert (clipped(player.window), player.board.geometry()) == ([], board)
        assert body.font().pointSizeF() > 0.85 * player.window.font().pointSizeF()


def test_a_text_that_had_to_shrink_leaves_the_next_at_full_size(player):
    def size_of(text):
        player.app.status.notify(text)
        player.wait_for_message(text)
        assert clipped(player.window) == []
        return player.window.messages.body.font().pointSizeF()

    usual = player.window.font().pointSizeF()
    assert size_of("A long sentence. " * 28) < usual
    assert size_of("A short one.") == usual

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from minehunter_qt.engine.progress import PuzzleSolved
from minehunter_qt.features.learn.ladder import LadderPage
from minehunter_qt.solver.logic.skills import LESSONS, Habit
from minehunter_qt.solver.logic.techniques import Technique
from tests.app.inspection import clipped, texts_of
from tests.pages import keeper_of, shown

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def ladder(qtbot, folders):
    """Opens the dialog for a player with so many unaided puzzles of each technique."""

    def ladder(*unaided):
        events = [PuzzleSolved(skill.value, False) for skill in LESSONS]
        for skill, count in zip(LESSONS, unaided, strict=False):
            events += [PuzzleSolved(skill.value, True)] * count
        dialog = shown(qtbot, LadderPage(keeper_of(folders, events)))
        dialog.choices = []
        dialog.chosen.connect(
            lambda command, skill: dialog.choices.append(skill if command == "lesson" else (command, skill))
        )
        return dialog

    return ladder


def centre(dialog, row):
    return dialog.rungs.visualRect(dialog.rungs.model().index(row, 0)).center()


def test_enter_starts_the_first_lesson_that_is_not_learned(ladder):
    dialog = ladder(5, 2, 7)
    assert {"2 of 10 lessons learned", str(Technique.ALL_SAFE.idea)} <= set(texts_of(dialog.window()))
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    assert (dialog.choices, dialog.isVisible()) == ([Technique.ALL_SAFE], False)


def test_a_screen_reader_gets_each_lessons_progress_and_idea(ladder):
    dialog = ladder(5, 2, 7)
    table = QAccessible.queryAccessibleInterface(dialog.rungs)

    def cell(row):
        return table.child(table.childCount() - 2 * (len(LESSONS) - row) + 1)  # Each has a heading before it.

    assert table.text(QAccessible.Text.Description) == "A satisfied number, next, 2 of 5 puzzles"
    assert [cell(row).text(QAccessible.Text.Name) for row in range(4)] == [
        "All must be mines, learned",
        "A satisfied number, next, 2 of 5 puzzles",
        "The 1-1 pattern, learned",
        "The 1-2 pattern, 0 of 5 puzzles",
    ]
    assert cell(3).text(QAccessible.Text.Description) == str(Technique.ONE_TWO.idea)


def test_no_lesson_is_locked_and_each_idea_fits(ladder):
    dialog = ladder()
    size = dialog.window().size()
    for row, technique in enumerate(LESSONS):
        QTest.mouseClick(dialog.rungs.viewport(), LEFT, pos=centre(dialog, row))
        assert str(technique.idea) in texts_of(dialog.window())
        assert (clipped(dialog.window()), dialog.window().size(), dialog.choices) == ([], size, [])
    assert not dialog.rungs.verticalScrollBar().isVisible()
    QTest.mouseClick(dialog.default_button, LEFT)
    assert dialog.choices == [Technique.MINE_COUNT]


def test_a_double_click_starts_a_lesson(ladder):
    dialog = ladder()
    for click in (QTest.mouseClick, QTest.mouseDClick):
        click(dialog.rungs.viewport(), LEFT, pos=centre(dialog, 2))
    assert dialog.choices == [Technique.ONE_ONE]


def test_it_says_what_completes_a_lesson_until_all_are_complete(ladder):
    assert ladder().rule.text() == "A lesson is learned after 5 puzzles with no mistake or hint."
    dialog = ladder(*[5] * len(LESSONS))
    assert dialog.rule.text().startswith("You have learned every lesson.")
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Escape)
    assert (dialog.choices, dialog.isVisible()) == ([], False)


def test_a_lesson_leads_to_its_drill_and_a_technique_to_a_board(ladder):
    dialog = ladder(5, 5)
    QTest.mouseClick(dialog.drill_button, LEFT)
    assert dialog.choices == [("drill", Technique.ONE_ONE)]
    dialog = ladder(*[5] * LESSONS.index(Habit.GUESSING))
    assert not dialog.board_button.isEnabled()
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Down)
    QTest.mouseClick(dialog.board_button, LEFT)
    assert dialog.choices == [("practice_board", Technique.THREE_NUMBERS)]

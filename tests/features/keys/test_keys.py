import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.position import Face
from minehunter_qt.features.help.key_table import KEY_LINK
from minehunter_qt.features.help.manual import ManualDialog
from minehunter_qt.features.keys.key_dialog import KeyDialog
from minehunter_qt.features.keys.section import KeysSection
from minehunter_qt.features.keys.spelling import Keys
from minehunter_qt.features.preferences.dialog import PreferencesDialog
from minehunter_qt.storage.paths import resource
from minehunter_qt.widgets.dialog import ScrollArea
from tests.player import CONTROL, PLAIN


def keys_page(player):
    player.commands["preferences"].trigger()
    (dialog := player.dialog(PreferencesDialog)).tabs.setCurrentIndex(2)
    return dialog.findChild(KeysSection)


def ask(player, page, name, button="change_button"):
    page.table.select([row.name for row in page.table.rows].index(name))
    getattr(page, button).click()
    player.qtbot.waitUntil((dialog := player.dialog(KeyDialog)).isActiveWindow)
    return dialog


def give(player, page, name, key, modifiers=PLAIN, button="change_button"):
    ask(player, page, name, button)
    player.keys(key, modifiers=modifiers)


def close(player, page, *, keep=True):
    (page.window().accept if keep else page.window().reject)()
    player.come_back(settle=False)


def typed(folders, *lines):
    folders.config.mkdir(exist_ok=True)
    folders.settings_file.write_text("\n".join(lines))


def test_new_keys_work_at_once_and_after_a_restart_and_the_old_ones_do_not(start):
    player = start()
    page = keys_page(player)
    give(player, page, "flag", "Semicolon")
    give(player, page, "cursor_right", "L", button="add_button")
    give(player, page, "new", "K", CONTROL)
    close(player, page)
    for _ in range(2):
        player.keys("L", "Right", "F")
        assert player.face((0, 2)) is Face.COVERED
        player.keys("Semicolon", "F2")
        assert player.face((0, 2)) is Face.FLAG
        player.keys("K", modifiers=CONTROL)
        assert player.face((0, 2)) is Face.COVERED and not player.dialogs(QMessageBox)
        player.quit()
        player = start()


def test_a_clash_is_shown_and_settled_either_way_and_one_button_brings_the_defaults_back(player, folders):
    page = keys_page(player)
    for answer, note in (("Escape", ""), ("Return", "“Hint” now has no key.")):
        dialog = ask(player, page, "flag")
        player.keys("H")
        assert dialog.prompt.text() == "H is already the key for “Hint”."
        player.keys(answer)
        assert page.note.text() == note
    QApplication.processEvents()
    assert not page.window().findChild(ScrollArea).verticalScrollBar().isVisible()
    close(player, page)
    player.keys("Right", "H")
    assert player.face((0, 1)) is Face.FLAG and player.commands["hint"].shortcuts() == []
    for keep, key in ((False, ""), (True, "H")):
        (page := keys_page(player)).defaults_button.click()
        close(player, page, keep=keep)
        assert player.commands["hint"].shortcut().toString() == key
    player.settings.save()
    assert "key_flag=\n" in folders.settings_file.read_text()


def test_a_key_that_the_window_needs_is_refused_and_another_alphabets_counts_by_its_place(player):
    dialog = ask(player, page := keys_page(player), "flag")
    player.keys("P", modifiers=Qt.KeyboardModifier.AltModifier)
    assert dialog.isVisible() and "menus" in dialog.note.text()
    g_on_x11 = 42
    press = QKeyEvent(QEvent.Type.KeyPress, ord("П"), PLAIN, g_on_x11, 0, 0, "п")
    QApplication.sendEvent(dialog.windowHandle(), press)
    assert page.table.cell(page.table.row, 1).shown == "G"


def test_find_narrows_the_list_by_words_or_by_key(player):
    page = keys_page(player)
    assert {row.name for row in page.table.rows} == {
        n for n, r in player.commands.rows.items() if r.menu or r.keys
    }
    assert len({page.table.cell(row).shown for row in range(len(page.table.rows))}) == len(page.table.rows)
    for words, names in (("question", ["question_mark"]), ("ctrl+q", ["quit"]), ("zzz", [])):
        page.search.setText(words)
        assert [row.name for row in page.table.rows] == names
    assert not page.change_button.isEnabled()


def test_menus_tips_and_help_name_the_keys_in_force(start, folders):
    typed(
        folders, "key_pause=B", "key_hint=Ctrl+J", "key_open_square=E", "key_cursor_up=I", "key_escape=none"
    )
    player = start()
    player.keys("Right")
    player.wait_for_message("I, Left, Down, Right move, E opens.")
    player.keys("E", "B")
    player.wait_for_message("Press B to continue.")
    assert player.commands["hint"].shortcut().toString() == "Ctrl+J"
    assert player.hint_button.toolTip() == "Hint (Ctrl+J)"
    player.commands["how_to_play"].trigger()
    pages = player.dialog(ManualDialog).pages
    text = "".join(pages.widget(page).toPlainText() for page in range(pages.count()))
    assert "Ctrl+J\nHint" in text and "Hint (Ctrl+J)" in text and "Odds of a Mine (O)" in text
    assert "(H)" not in text and "Esc goes" not in text and "key:" not in text


def test_each_language_of_the_help_links_the_same_keys_to_commands_that_exist(player):
    def linked(folder):
        pages = sorted(folder.glob("*.md"))
        return [
            sorted(names for _, names in KEY_LINK.findall(page.read_text(encoding="utf-8"))) for page in pages
        ]

    english = linked(resource("help"))
    assert all(name in player.commands for page in english for names in page for name in names.split(","))
    for folder in resource("help").glob("*/"):
        assert linked(folder) == english, folder.name


def test_a_key_that_cannot_be_read_falls_back_on_its_default_with_a_message(start, folders):
    typed(folders, "key_flag=Frog", "Key Hint = ctrl + j  # mine")
    player = start()
    assert "key_flag=Frog" in player.dialog(QMessageBox).text()
    assert [player.commands.key_name(name) for name in ("flag", "hint")] == ["F", "Ctrl+J"]


def test_typed_keys_beat_defaults_and_a_clash_between_two_of_them_is_told(start, folders):
    typed(folders, "key_flag=H, G", "key_odds=G", "key_retry=Alt+Backspace")
    player = start()
    assert "G to both “Flag” and “Odds of a Mine”" in player.dialog(QMessageBox).text()
    keys = {
        name: [key.toString() for key in player.commands[name].shortcuts()] for name in player.commands.rows
    }
    assert (keys["flag"], keys["hint"], keys["odds"]) == (["H", "G"], [], [])
    assert "Ctrl+Z" in keys["undo"] and "Alt+Backspace" not in keys["undo"]


def test_space_may_deal_a_new_game_but_still_presses_a_button_that_has_the_focus(start, folders):
    typed(folders, "key_new=Space")
    player = start()
    player.begin()
    player.window.dashboard.pause_button.setFocus()
    player.keys("Space")
    assert player.model.is_paused
    player.board.setFocus()
    player.keys("Space")
    assert player.model.position.opened == 0


@pytest.mark.parametrize(
    "keys", [(), (",", "Ctrl+,"), ("Ctrl++", "+"), ("#", ";", "'", '"'), ("Ü", "Shift+F5")]
)
def test_any_keys_read_back_as_they_were_spelt(qapp, keys):
    assert Keys.parse(str(Keys(keys)).lower()) == keys


@pytest.mark.parametrize(
    "text", ["frog", "ctrl+", "shift", "tab", "alt+p", "f, frog", "g h", "a, b, c, d, e"]
)
def test_what_is_no_usable_key_is_refused(qapp, text):
    with pytest.raises((ValueError, ExplainedError)):
        Keys.parse(text)

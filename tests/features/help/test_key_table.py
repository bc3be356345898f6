from minehunter_qt.core.commands import Command
from minehunter_qt.features.help.manual import ManualDialog


def controls(player):
    player.commands["how_to_play"].trigger()
    return player.dialog(ManualDialog).pages.widget(1).toPlainText()


def test_the_page_of_controls_lists_the_keys_of_the_commands_that_there_are(start):
    player = start(features=["help"])
    player.commands.add(Command("dig", print, "&Dig | *Deep*…", ("Ctrl+K", "]")))
    page = controls(player)
    assert "Up, Down, Left, Right\nMove the cursor" in page
    assert "Ctrl+K, ]\nDig | *Deep*\n" in page
    assert "Hint" not in page and "{keys}" not in page

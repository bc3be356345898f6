"""The game as Orca speaks it. Every decision here is made from its speech."""

import re
import time

import pytest

from minehunter_qt.features.learn.drill import SECONDS
from tests.desktop.harness import TIMEOUT, not_on_path, require
from tests.desktop.orca import COMMAND, Orca
from tests.desktop.playing import safe_squares
from tests.desktop.screen_reader import parse, places_in

# It takes minutes, and an account can run only one Orca.
pytestmark = pytest.mark.slow


@pytest.fixture
def orca(desktop):
    require(not_on_path(COMMAND[0], "dbus-daemon"))
    return Orca(desktop)


def once(words, speech):
    assert speech.count(words) == 1, speech
    return speech


def begin(desktop, orca, *arguments):
    desktop.start_game(*arguments)
    once("Space opens", once("Open every square", orca.hear("row 1, column 1, covered")))
    once("New to Minesweeper", orca.hear("Learn to Play"))
    for key, place in (("Down", (1, 0)), ("Right", (1, 1)), ("Down", (2, 1)), ("Right", (2, 2))):
        speech = orca.press(key, "row")
        assert places_in(speech) == [place] and len(speech.split()) <= 12, speech


def test_a_game_is_won_from_the_speech_alone(desktop, orca):
    begin(desktop, orca)
    once("Opened", speech := orca.press("space", "Opened"))
    flags = 0
    while "You won" not in speech:
        hint = once("Hint: ", orca.press("h", "Hint: "))
        if "where to look" in hint:
            hint = once("Shaded: ", orca.press("h", "Shaded: "))
        if "Mine: " in hint:
            flags += 1
            speech = once(f"Flagged, {10 - flags} unmarked.", orca.press("f", "Flagged"))
        else:
            speech = orca.press("space", "Opened|You won")
            assert len(re.findall("Opened|You won", speech)) == 1, speech
    assert "click" not in orca.transcript().lower()


def test_readings_the_odds_a_pause_a_loss_and_its_replay_are_each_spoken_once(desktop, orca):
    begin(desktop, orca)
    orca.press("space", "Opened")
    for key, words in (
        ("u", "10 unmarked."),
        ("u", "10 unmarked."),
        ("n", "Neighbours: "),
        ("t", "second"),
        ("o", "Odds on."),
        ("o", "Odds off."),
        ("p", "Paused. Press P to continue."),
        ("p", "Continued."),
    ):
        once(words, orca.press(key, words))
    while "Mine: " not in orca.press("h", "Hint: "):
        orca.press("space", "Opened")
    once("this square was a mine", once("You hit a mine", orca.press("space", "You hit a mine")))
    once("a certain mine", once("The losing move", orca.press("ctrl+e", "The losing move")))
    once("You hit a mine", orca.press("Escape", "You hit a mine"))
    once("16 by 30 board.", orca.press("ctrl+4", "16 by 30 board."))
    assert len(orca.press("Down", "row").split()) <= 12
    for key, words in (("ctrl+5", "Width"), ("ctrl+comma", "Animate the board"), ("ctrl+b", "Close")):
        orca.press(key, "Preferences" if key == "ctrl+comma" else "dialog")
        orca.press("Tab", words)
        assert len(places_in(orca.press("Escape", "row"))) == 1
    assert not re.search("&|ampersand|Right-click|Click the", orca.transcript())


def test_a_win_that_ranks_is_spoken_by_the_dialog_that_it_opens(desktop, orca):
    game = desktop.start_game()
    orca.hear("row 1")
    state = game.click((4, 4))
    while state.status != "won":
        orca.hear("Opened")
        state = game.click(safe_squares(state)[0])
    speech = once("You won in", orca.hear("new Easy record"))
    assert speech.index("Best Times") < speech.index("You won in")


def test_the_level_picker_says_how_hard_each_level_is(desktop, orca):
    begin(desktop, orca)
    orca.press("Tab", "Learn to Play")
    orca.press("Tab", "No Thanks")
    orca.press("Tab", "Easy")
    orca.press("space", "Small and quick")
    orca.press("Down", "gentlest")
    once("10 by 10 board.", orca.press("Return", "10 by 10 board."))


def test_a_resumed_game_says_that_it_is_paused_and_how_to_go_on(desktop, orca):
    game = desktop.start_game()
    game.click((4, 4))
    orca.hear("Opened")
    game.quit()
    desktop.start_game()
    assert "lick" not in once("Paused.", orca.hear("press P"))


def test_the_game_speaks_in_the_systems_language(desktop, orca):
    desktop.start_game(under=("env", "LANGUAGE=de"))
    orca.hear("Zeile 1, Spalte 1")
    once("Zeile 2, Spalte 1", orca.press("Down", "Zeile"))
    orca.press("space", "[Aa]ufgedeckt")
    once("Tipp: ", orca.press("h", "Tipp: "))
    once("Sprache", orca.press("ctrl+comma", "Sprache"))
    assert not re.search(r"\b(row|covered|square)", orca.transcript())


def test_flag_mode_is_switched_and_a_clash_of_keys_is_settled_by_ear(desktop, orca):
    begin(desktop, orca)
    once("Flag mode is on", orca.press("ctrl+f", "Flag mode is on"))
    once("Sound is off", orca.press("s", "Sound is off"))
    for key, words in (
        ("ctrl+comma", "Preferences"),
        ("shift+Tab", "General"),
        ("Right", "Mouse and Touch"),
        ("Right", "Keys"),
        ("Tab", "Find"),
        ("Tab", "Restore Defaults"),
        ("Tab", "Open the square.*Space"),
        ("Down", "Flag: F"),
        ("Return", "Press the new key for “Flag”"),
        ("h", "H is already the key for “Hint”"),
        ("Return", "Flag: H"),
    ):
        orca.press(key, words)


def read_puzzle(orca, size):
    """Every square's face, by walking the rows."""
    rows, columns = map(int, re.search(r"(\d+) by (\d+) board", size).groups())
    for key in ("End", "Next", "Home"):  # Orca is silent if the cursor is there already.
        orca.tap(key)
    faces, speech = {}, orca.press("Prior", "row 1, column 1")
    for row in range(rows):
        for key in [*["Left" if row % 2 else "Right"] * (columns - 1), "Down" * (row + 1 < rows)]:
            square, face = parse(re.search(r"row \d+, column \d+, \w+", speech).group())
            faces[square], speech = face, key and orca.press(key, "row")
    return faces, square


def test_a_drill_is_played_by_ear(desktop, orca):
    begin(desktop, orca)
    orca.press("ctrl+l", "All must be mines")
    speech = once("Solve as many as you can", orca.press("alt+d", "What is certain here"))
    for solved in (0, 1):
        faces, cursor = read_puzzle(orca, speech)
        mines, covered = set(), {at for at, face in faces.items() if face == "covered"}
        for (row, column), face in faces.items():
            around = {at for at in faces if max(abs(at[0] - row), abs(at[1] - column)) == 1}
            if face == str(sum(faces[at] in ("covered", "flag") for at in around)):
                mines |= around & covered
        assert mines
        for mine in sorted(mines):
            for axis, keys in enumerate([("Up", "Down"), ("Left", "Right")]):
                for _ in range(abs(mine[axis] - cursor[axis])):
                    orca.press(keys[mine[axis] > cursor[axis]], "row")
            cursor = mine
            if solved:  # The second is got wrong.
                once("Wrong: that is a mine", once("Circled: ", orca.press("space", "Circled: ")))
                break
            speech = orca.press("f", "Flagged")
        if not solved:
            assert "Flag each" not in once("1 solved", speech)  # There is no time to hear the task again.
    orca.press("d", "What is certain here")
    time.sleep(SECONDS - TIMEOUT)  # The rest is within a wait's patience.
    once("Time is up: 1 solved, 1 missed", orca.hear("Time is up"))


def test_a_loss_is_spoken_with_its_verdict_and_the_next_step_is_taken_by_ear(desktop, orca):
    begin(desktop, orca)
    for key, words in (("Tab", "Learn to Play"), ("Tab", "No Thanks")):
        orca.press(key, words)
    orca.tap("space")
    orca.press("space", "Opened")
    while "Mine: " not in orca.press("h", "Hint: "):
        orca.press("space", "Opened")
    speech = orca.press("space", "Tab leads to")
    for words in (
        "You hit a mine",
        "this square was a mine",
        "would have helped there",
        "F2 starts a new game",
    ):
        once(words, speech)
    orca.press("Tab", re.search(r"Tab leads to (Take the Lesson), No Thanks, Undo", speech).group(1))
    orca.press("space", "An example")

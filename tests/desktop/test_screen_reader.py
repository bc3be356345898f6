"""The game as a screen reader finds it, over AT-SPI and from another process."""

import re
from itertools import permutations

import pytest

from tests.desktop.harness import require, wait_for
from tests.desktop.screen_reader import ScreenReader, missing_packages, parse, places_in


@pytest.fixture
def reader(desktop):
    require(missing_packages())
    return ScreenReader(desktop)


def around(board, square):
    row, column = square
    block = {(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)}
    return (block - {square}) & board.keys()


def deduce(board):
    """A square and whether it is a mine, from one number or from two. None if they do not tell."""
    needs = []
    for square, face in board.items():
        unknown = {each for each in around(board, square) if board[each] == "covered"}
        if face.isdigit() and unknown:
            needs.append((unknown, int(face) - sum(board[each] == "flag" for each in around(board, square))))
    pairs = [(big - small, many - few) for (small, few), (big, many) in permutations(needs, 2) if small < big]
    for squares, mines in needs + pairs:
        if mines in (0, len(squares)):
            return min(squares), mines > 0
    return None


def begin(desktop, reader, *arguments):
    game = desktop.start_game(*arguments)
    assert reader.focus("row") == "row 1, column 1, covered"
    assert "New to Minesweeper? Tab leads to Learn to Play" in reader.hear("New to")
    assert reader.walk_to((2, 3)) == "row 3, column 4, covered"
    reader.ask("said")
    return game


def test_a_no_guess_game_is_won_by_ear(desktop, reader):
    begin(desktop, reader)
    reader.keys("ctrl+g")
    speech = reader.press("space", "Opened")
    assert re.search(r"Opened \d+ squares\.", speech)
    assert ["label", "No-guess", ""] in reader.ask("controls")
    heard, flags = "", 0
    while "You won" not in heard:
        if not (step := deduce(reader.checked_board())):
            hint = reader.press("h", "Hint: ")
            if "where to look" in hint:
                hint = reader.press("h", "Hint: ")
            step = places_in(hint)[0], "Mine: " in hint
        square, is_mine = step
        reader.walk_to(square)
        if is_mine:
            flags += 1
            heard = reader.press("f")
            assert heard.partition(" Tip: ")[0] == f"Flagged, {10 - flags} unmarked."
        else:
            heard = reader.press("space")
            result = (
                r"Opened: \d\.$|Opened \d+ squares\.$|You won in [\d.]+ seconds\. Your first Mine Hunter win"
            )
            assert re.match(result, heard.partition(" Tip: ")[0])
        speech += heard
    assert (speech.count("Press F on a mine"), speech.count("Tip: open many")) == (1, 1)
    assert re.search(r"F2 starts a new game\. Tab leads to [\w ]+, No Thanks, Watch Replay\.$", heard)
    faces = list(reader.checked_board().values())
    assert (faces.count("flag"), faces.count("covered")) == (10, 0)


def test_the_first_square_is_announced_with_the_odds_on(desktop, reader):
    begin(desktop, reader)
    assert reader.press("o").startswith("Odds on.")
    for _ in range(3):  # The odds of a later game come sooner.
        assert re.match(r"Opened \d+ squares\.", reader.press("space", "Opened"))
        wait_for(reader.board, lambda board: any("%" in name for name in board.values()))
        reader.press("F2", "8 by 8 board.")


def test_readings_a_hint_and_a_pause_that_gives_nothing_away(desktop, reader):
    game = begin(desktop, reader)
    reader.press("space", "Opened")
    reader.keys("j")
    number, face = parse(wait_for(reader.focus, lambda name: name[-1].isdigit()))
    board = reader.board()
    assert face == board[number]
    neighbours = reader.press("n").removeprefix("Neighbours: ").removesuffix(".").split(", ")
    assert [each.split()[-1] for each in neighbours] == [
        board[each] for each in sorted(around(board, number))
    ]
    assert reader.press("u") == reader.press("u") == "10 unmarked."
    assert re.fullmatch(r"\d+ seconds?\.", reader.press("t"))

    hint = reader.press("h", "Hint: ")
    square, clues = places_in(hint)[0], places_in(hint.partition("Circled: ")[2])
    board = reader.checked_board()
    assert re.fullmatch("covered, (ticked as safe|marked as a mine)", board[square])
    assert clues == [each for each in board if board[each].endswith(", circled")] != []
    assert parse(reader.focus())[0] == square
    assert places_in(reader.press("h", "Hint: ")) == places_in(hint)
    assert reader.press("o").startswith("Odds on. Each plain covered square's chance")
    board = wait_for(
        reader.board, lambda board: all("%" in name for name in board.values() if "covered" in name)
    )

    assert reader.press("p") == "Paused. Press P to continue."
    assert set(reader.checked_board().values()) == {"hidden"}
    assert reader.press("n") == reader.press("j") == "The game is paused."
    assert parse(reader.focus()) == (square, "hidden")
    assert not re.search("Hint: |circled|%", str(reader.ask("controls")))
    assert reader.press("p").startswith("Continued.")
    assert reader.checked_board() == board

    reader.press("f", "9 unmarked")
    assert reader.ask("labelled", "Unmarked") == ["9", "Unmarked"]
    (clock,) = (name for _, name, description in reader.ask("controls") if description == "Time")
    assert re.fullmatch(r"\d+:\d\d", clock)
    assert reader.ask("centre", 2 * 8 + 3) == pytest.approx(game.state().centres[2][3], abs=1)

    cursor = wait_for(reader.focus, lambda name: "flag" in name)
    reader.keys("ctrl+5")
    reader.focus("Height")
    reader.keys("Escape")
    wait_for(reader.focus, lambda name: name == cursor)


def test_no_ampersand_is_sent_and_a_square_can_be_pressed(desktop, reader):
    game = begin(desktop, reader)
    reader.board()
    reader.ask("press", 2 * 8 + 5)
    assert "Opened" in reader.hear() and game.state().cursor == [2, 5]
    for key in ("ctrl+5", "ctrl+comma", "ctrl+b", "ctrl+i"):
        reader.keys(key)
        game.wait_until(lambda state: state.active_title and not state.active)
        reader.keys("Escape")
        game.wait_until(lambda state: state.active)
    reader.hear("Continued")
    names = reader.ask("names_sent")
    assert "Mines:" in names
    assert [name for name in names if "&" in name] == []


def test_a_loss_its_replay_and_a_change_of_level(desktop, reader):
    begin(desktop, reader)
    reader.press("space", "Opened")
    while not (step := deduce(reader.checked_board()))[1]:
        reader.walk_to(step[0])
        reader.press("space", "Opened")
    reader.walk_to(mine := step[0])
    heard = reader.press("space", "Circled: ")
    assert heard.startswith("You hit a mine.") and "this square was a mine" in heard
    assert reader.checked_board()[mine] == "exploded mine"

    heard = reader.press("ctrl+e", "losing move")
    assert "a certain mine" in heard and places_in(heard)[0] == mine
    assert reader.checked_board()[mine] == "covered, marked as a mine, losing move"
    assert reader.press("comma", "Move").startswith("Move ")
    buttons = {name for role, name, _ in reader.ask("controls") if "button" in role}
    assert {"Step Back", "Step Forward", "Next Mistake", "Close Replay"} <= buttons
    assert "this square was a mine" in reader.press("Escape", "You hit a mine")

    assert reader.press("ctrl+2").startswith("10 by 10 board. 10 unmarked.")
    assert list(reader.board(fresh=True).values()) == ["covered"] * 100
    reader.walk_to((9, 9))
    reader.press("space", "Opened")
    assert reader.checked_board()[9, 9] == "blank"
    reader.press("ctrl+3", "16 by 16 board.")
    reader.board(fresh=True)
    reader.press("space", "Opened")
    reader.press("p", "Paused")
    wait_for(lambda: set(reader.board().values()), lambda faces: faces == {"hidden"})  # in several batches
    reader.walk_to((10, 10))
    reader.press("ctrl+1", "8 by 8 board.")
    assert (len(reader.board(fresh=True)), reader.focus("row 1,")) == (64, "row 1, column 1, covered")

    for _ in range(3):  # Each game costs a reader only the squares that change.
        reader.ask("renamed")
        opened = int(re.search(r"\d+", reader.press("space", "Opened"))[0])
        reader.press("F2", "8 by 8 board.")
        # The new names follow the words, and would be counted against the next game.
        wait_for(lambda: set(reader.board().values()), lambda faces: faces == {"covered"})
        assert reader.ask("renamed") <= 2 * opened + 2


def test_a_position_is_typed_and_its_answer_and_reason_are_heard(desktop, reader):
    game = begin(desktop, reader)
    desktop.xdotool("keydown", "alt", "key", "l")  # Let go in the same instant, Alt can close the menu again.
    game.wait_until(lambda state: state.popup_has_focus)
    desktop.xdotool("keyup", "alt")
    reader.keys("s")
    reader.hear("Fill in the position")
    reader.board(fresh=True)
    reader.walk_to((0, 0))
    heard = reader.press("3", "Mine: ")
    assert "Certain: 3 new mines" in heard and "Thinking" not in heard
    assert "touches only 3 covered squares" in reader.press("h", "Why it is a mine")
    assert "impossible" in reader.press("4", "Boxed: 4 at row 1, column 1")

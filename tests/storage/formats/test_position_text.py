import pytest

from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.study_position import Edge, StudyPosition
from minehunter_qt.storage.formats import mbf, position_text, pttacg
from minehunter_qt.storage.formats.source import Source

STUDY = StudyPosition(("..F..", "1121-"), 2, frozenset({Edge.TOP, Edge.LEFT}), frozenset({Square(0, 2)}))
TEXT = "..F..\n1121-\nMines: 2\nCut: top, left\nSupposed: 0,2\n"


def read(text):
    source = Source(text.encode())
    assert position_text.looks_like_one(source)
    return position_text.read(source)


def test_it_is_written_as_documented_and_read_back():
    assert position_text.encode(STUDY) == TEXT and read(TEXT) == STUDY


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        f"```\n{TEXT}```",
        f"```text\n{TEXT}```\n",
        f"Cut me some slack, which square?\n```\n{TEXT}```\nMines are hard. Thanks!",
        TEXT.replace("Mines: 2", "2 mines"),
        f"~~~\n{TEXT}~~~",
        f"```{TEXT.strip()}```",
        "".join(f"    {line}\n" for line in TEXT.splitlines()),
        "".join(f"> {line}\n" for line in TEXT.splitlines()),
        "total = 2\ncut edges: Left and Top\n\n. . f ? .\n1 1 2 1 -\n\nsupposed: 0,2",
    ],
)
def test_a_position_as_people_paste_it_reads_like_a_clean_one(text):
    assert read(text) == STUDY


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("```\n...\n..\n```", "Line 3 has 2 squares, but the first row has 3"),
        ("...\n.x.\n...", "Line 2 has 'x' at character 2"),
        ("UU1\n..1\n111", "Line 1 has 'U'"),
        ("...\nMines: many", "Line 2 should give the mines as a whole number"),
        ("...\nMines: -1", "whole number"),
        ("...\nCut: middle", "Line 2 should list cut edges"),
        ("...\nSupposed: 0,1", "Line 2 should list flags"),
        ("." * 101, "100 squares a side"),
    ],
)
def test_a_faulty_position_is_told_by_its_cause(text, cause):
    with pytest.raises(ExplainedError, match=cause):
        read(text)


def test_a_board_is_never_taken_for_a_position():
    layout = Layout(Level(8, 8, 2), frozenset({Square(0, 0), Square(4, 3)}))
    in_hex = mbf.encode(layout).hex(" ")
    boards = [
        "..*\n...",
        in_hex,
        in_hex[:14],
        in_hex.replace(" ", "\n", 2),
        pttacg.encode(layout),
        "Hello.",
        "",
    ]
    assert not any(position_text.looks_like_one(Source(text.encode())) for text in boards)

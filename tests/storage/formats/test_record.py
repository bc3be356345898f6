from codecs import BOM_UTF8
from pathlib import Path
from random import Random

import pytest

from minehunter_qt.engine.game import Game, Mode, Origin, Record, Style
from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import EASY, FIXED_LEVELS, Level, Square
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Status
from minehunter_qt.storage.formats import record as record_format
from minehunter_qt.storage.formats.record import decode, encode
from minehunter_qt.storage.journal import NewerVersionError
from tests.boards import header_for

SAMPLES = Path(__file__).parents[2] / "samples"
SAMPLE = (SAMPLES / "game-v1.mhreplay").read_bytes()
SAMPLE_2 = (SAMPLES / "game-v2.mhreplay").read_bytes()


def test_version_1_still_reads_and_differs_only_in_its_first_line():
    record = decode(SAMPLE)
    game = Game(record)
    assert (record.header.mode, record.header.origin) == (Mode.NO_GUESS, Origin.RETRIED)
    assert {move.action for move in record.moves} == set(Action) - {
        Action.LEFT_MISS,
        Action.RIGHT_MISS,
        Action.FLAG_AROUND,
    }
    assert (game.ending.status, game.status, record.time_ms) == (Status.LOST, Status.WON, 1900)
    assert encode(record) == SAMPLE.replace(b"version 1", b"version 3")


def test_version_2_has_a_trail_a_player_and_clicks_off_the_board():
    record = decode(SAMPLE_2)
    assert (record.header.player, record.header.recorded_by) == ("Zoë", ("Arbiter", Style.KNOWN_BOARD))
    assert {Action.LEFT_MISS, Action.RIGHT_MISS} < {move.action for move in record.moves}
    assert record.trail.samples()[:3] == [(0, 3, 4, 0), (40, 9, 2, 0), (90, 9, 2, 1)]
    assert encode(record) == SAMPLE_2.replace(b"version 2", b"version 3")


def test_version_3_flags_from_a_number_in_a_replay_and_in_a_save():
    replay, save = ((SAMPLES / f"game-v3.{kind}").read_bytes() for kind in ("mhreplay", "mhsave"))
    assert Game(record := decode(replay)).position.as_text() == ["02F.", "02F."]
    assert encode(record) == replay and record_format.decode_unclosed(save) == record


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"side":16', b'"side":0'),
        (b'"ms":[0,40', b'"ms":[0,-40'),
        (b'"ms":[0,40', b'"ms":[40'),
        (b'"x":[3', b'"x":[3.5'),
        (b'"x":[3', b'"x":["3"'),
        (b'"buttons":[0', b'"buttons":[8'),
        (b'"style":1', b'"style":11'),
        (b'"Zo\\u00eb"', b"7"),
        (b'["open",0,0,0]', b'{"trail":{"side":16,"ms":[5],"x":[0],"y":[0],"buttons":[0]}}\n["open",0,0,0]'),
    ],
)
def test_damage_to_what_version_2_adds_is_refused(old, new):
    assert old in SAMPLE_2
    with pytest.raises(ExplainedError, match="damaged at line"):
        decode(SAMPLE_2.replace(old, new))


def test_a_daily_board_keeps_its_day_and_never_ranks():
    sample = (SAMPLES / "daily-v1.mhreplay").read_bytes()
    record = decode(sample)
    assert (str(record.header.day), record.can_rank) == ("2026-12-28", False)
    assert encode(record) == sample.replace(b"version 1", b"version 3")
    with pytest.raises(ExplainedError):
        decode(sample.replace(b"2026-12-28", b"2026-13-28"))


@pytest.mark.parametrize("level", [*FIXED_LEVELS, Level(100, 100, 9999), Level(1, 2, 1)], ids=str)
def test_a_record_comes_back_as_it_went(level):
    moves = (Move(Action.OPEN, Square(0, 0)), Move(Action.UNDO, None, 12))
    record = Record(header_for(level), deal(level, Square(0, 0), Random(1)), moves, 5)
    assert decode(encode(record)) == record


def test_a_game_before_its_deal_needs_no_layout():
    moves = (Move(Action.FLAG, Square(0, 0)), Move(Action.OPEN, Square(0, 0)))
    record = Record(header_for(EASY), None, moves)
    assert decode(encode(record)) == record


def test_what_an_editor_adds_changes_nothing():
    assert decode(BOM_UTF8 + b"\r\n" + SAMPLE.replace(b"\n", b" \r\n\r\n")) == decode(SAMPLE)
    assert decode(SAMPLE.rstrip()) == decode(SAMPLE)


def test_a_file_cut_anywhere_is_refused_as_cut_off():
    for length in range(len(SAMPLE) - 1):
        with pytest.raises(ExplainedError, match="cut off"):
            decode(SAMPLE[:length])


def test_a_newer_version_is_told_from_damage():
    with pytest.raises(NewerVersionError, match="newer version"):
        decode(SAMPLE.replace(b"version 1", b"version 12"))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"Mine Hunter game", b"Mine Hunter scores", "first line"),
        (b'"custom"', b'"expert"', "line 2"),
        (b'"custom"', b'"impossible"', "line 2"),
        (b'"rows":2', b'"rows":101', "line 2"),
        (b'"rows":2', b'"rows":2.0', "line 2"),
        (b'"mines":2', b'"mines":8', "line 2"),
        (b'"5f0c"', b'"../x"', "line 2"),
        (b"+00:00", b"", "line 2"),
        (b'"2026', b'"0001', "line 2"),
        (b'"start":[0,0]', b'"start":[2,0]', "line 2"),
        (b"[[0,2],[1,3]]", b"[[0,2],[0,2]]", "line 3"),
        (b"[[0,2],[1,3]]", b"[[0,2],[1,4]]", "line 3"),
        (b"[[0,2],[1,3]]", b"[[0,2]]", "line 3"),
        (b'{"layout":[[0,2],[1,3]]}\n', b"", "no mines"),
        (b'["open",0,0,0]', b'["open",-1,0,0]', "line 5"),
        (b'["open",0,0,0]', b'["open",0]', "line 5"),
        (b'["open",0,0,0]', b'["open",true,0,0]', "line 5"),
        (b'["open",0,0,0]', b'["dig",0,0,0]', "line 5"),
        pytest.param(b'["open",0,0,0]', b"[" * 100_000, "line 5", id="deeply nested"),
        (b'["hint",400]', b'["hint",0,0,400]', "line 6"),
        (b'["hint",400]', b'["hint",-1]', "line 6"),
        (b'["hint",400]', b'{"layout":[[0,1],[1,3]]}', "line 6"),
        (b'["hint",400]\n', b"", "line 14"),
        (b'{"end":10}\n', b'{"end":10}\n["hint",2000]', "line 16"),
    ],
)
def test_damage_is_refused_with_its_place(old, new, cause):
    with pytest.raises(ExplainedError, match=cause):
        decode(SAMPLE.replace(old, new))


def test_whatever_decodes_can_be_played():
    random = Random(5)
    words = [b"null", b"[]", b"{}", b'""', b"1e999", b"-1", b"3", b"true", b"\n", b"\xff", b""]
    played = 0
    for _ in range(4000):
        place = random.randrange(len(SAMPLE))
        try:
            record = decode(SAMPLE[:place] + random.choice(words) + SAMPLE[place + random.randrange(6) :])
        except ExplainedError:
            continue
        Game(record)
        played += 1
    assert played


def test_each_version_has_a_sample_that_reads():
    for version in range(1, record_format.latest_version() + 1):
        assert decode((SAMPLES / f"game-v{version}.mhreplay").read_bytes()).moves


def test_an_older_version_takes_each_missing_step_in_order(monkeypatch):
    def retimed(change):
        return lambda line: {"time_ms": change(line["time_ms"])} if "time_ms" in line else line

    monkeypatch.setattr(
        record_format, "STEPS", {2: retimed(lambda ms: ms + 1), 3: retimed(lambda ms: ms * 10)}
    )
    records = [decode(SAMPLE.replace(b"version 1", b"version %d" % version)) for version in (1, 2, 3)]
    assert [record.time_ms for record in records] == [19_010, 19_000, 1900]
    assert encode(records[2]) == SAMPLE.replace(b"version 1", b"version 3")

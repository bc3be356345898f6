import os
import struct
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random

import pytest

from minehunter_qt.engine.cancelling import CancelledError, never
from minehunter_qt.engine.game import Game, Mode, Origin, Record
from minehunter_qt.engine.layout import Layout, deal
from minehunter_qt.engine.levels import EASY, Level, Square
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Status
from minehunter_qt.storage.files import read_file, read_given, write_file
from minehunter_qt.storage.formats import evf as evf_format
from minehunter_qt.storage.formats import mhreplay, source
from minehunter_qt.storage.formats.export import export
from minehunter_qt.storage.formats.record import decode, encode
from minehunter_qt.storage.formats.source import MOST_BYTES, MOST_MOVES
from minehunter_qt.storage.journal import NewerVersionError
from tests.boards import header_for
from tests.community import (
    LOSS,
    MINES,
    START,
    TIMESTAMP,
    WIN,
    avf,
    click,
    each_real_file,
    evf,
    mbf,
    mvf,
    rawvf,
    rmv,
)

OURS = (Path(__file__).parents[1] / "samples" / "game-v1.mhreplay").read_bytes()
WRITERS = {
    "avf.avf": avf,
    "old.avf": lambda *events, **options: avf(*events, version=45, date=b"14.12:00:00:000", **options),
    "3.evf": lambda *events, **options: evf(*events, version=3, **options),
    "4.evf": evf,
    "1.rmv": lambda *events, **options: rmv(*events, version=1, **options),
    "2.rmv": rmv,
}
# These cannot do all that the others can.
OTHER_WRITERS = {
    "97.mvf": mvf,
    "2007.mvf": partial(mvf, version=7),
    "96.mvf": partial(mvf, version=0),
    "a.rawvf": rawvf,
    **{f"{version}.evf": partial(evf, version=version) for version in range(3)},
}
FILES = {name: write() for name, write in (WRITERS | OTHER_WRITERS).items()} | {
    "a.mbf": mbf(),
    "a.mhreplay": OURS.rstrip(),
}
TYPED = {
    "rows.txt": b"..*.\n*...\n....\n",
    "hex.txt": mbf().hex(" ").encode(),
    "dealt.txt": b"2x10/1, start at row 0, column 5\n*.........\n..........\n\n" * 2,
    "digits.txt": b"01*1\n0111\n",
    "a.board": b"# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 4\nmines: 1\n[real]\n01*1\n0111\n",
    "link.txt": b"https://example.org/?b=42&m=40",
    "v2.mhreplay": (Path(__file__).parents[1] / "samples" / "game-v2.mhreplay").read_bytes(),
    "dealt.json": b'{"rows": 2, "columns": 10, "first": [0, 5], "mine_positions": [[0, 0]]}\n' * 2,
}
each_writer = pytest.mark.parametrize("file", WRITERS)


@pytest.fixture
def read(tmp_path):
    def read(name, data, *rest):
        (tmp_path / name).write_bytes(data)
        return read_file(tmp_path / name, *rest)

    return read


def outcome(opened):
    return Game(opened.record).status, opened.record.time_ms


def actions(opened):
    return " ".join(move.action.value for move in opened.record.moves)


def not_won(file, ending):
    return {"evf": {"won": False}, "rmv": {"ending": ending}, "avf": {}}[file[-3:]]


@each_real_file()
def test_real_files_keep_their_trail_and_can_be_saved_as_ours(path, expected):
    opened = read_file(path)
    assert opened.is_replay == bool(opened.record.trail) == ("result" in expected)
    assert decode(encode(opened.record)) == opened.record


@each_writer
def test_a_win_becomes_timed_moves_that_cannot_rank(read, file):
    opened = read(file, WRITERS[file]())
    record = opened.record
    assert record.moves == (
        Move(Action.OPEN, Square(7, 39), 0),
        Move(Action.FLAG, Square(1, 1), 700),
        Move(Action.OPEN, Square(0, 0), 1500),
    )
    assert (outcome(opened), opened.is_replay, opened.player) == ((Status.WON, 1500), True, "Ann")
    assert (record.layout.mines, record.header.start) == (set(MINES), (7, 39))
    assert record.header.origin is Origin.IMPORTED
    # No custom board ranks, whatever its origin.
    assert not replace(record, header=replace(record.header, level=EASY)).can_rank
    assert file == "old.avf" or (record.header.date.year, record.header.date.month) == (2023, 11)


@each_writer
def test_a_replay_ends_at_its_deciding_move(read, file):
    opened = read(file, WRITERS[file](LOSS + click(0, 0, 1200), **not_won(file, "blast")))
    assert (outcome(opened), actions(opened)) == ((Status.LOST, 900), "open open")


@each_writer
def test_an_unfinished_game_lasts_until_its_last_event(read, file):
    opened = read(file, WRITERS[file]([*START, ("mv", 2, 2, 2500)], **not_won(file, "other")))
    assert outcome(opened) == (Status.PLAYING, 2500)


@each_writer
def test_chords_and_releases_off_the_board(read, file):
    both = [("rc", 2, 2, 100), ("lc", 2, 2, 110), ("rr", 2, 2, 120), ("lr", 2, 2, 130)]
    dragged_off = [("lc", 1, 1, 300), ("lr", 8, 40, 310)]
    events = START + both + click(2, 2, 200, "m") + dragged_off + click(0, 0, 400)
    assert actions(read(file, WRITERS[file](events))) == "open examine examine left-miss open"


@each_writer
def test_question_marks_follow_the_file(read, file):
    events = START + click(0, 0, 100, "r") + click(0, 0, 200, "r") + click(0, 0, 300)
    assert actions(read(file, WRITERS[file](events, marks=True))) == "open flag question open"
    assert actions(read(file, WRITERS[file](events))) == "open flag clear open"


@each_writer
@pytest.mark.parametrize(
    ("name", "encoding", "languages"),
    [
        ("李华", "utf-8", ""),
        ("李华", "gbk", ""),
        ("Müller", "cp1252", ""),
        ("Jääskeläinen", "cp1252", ""),
        ("Сергей", "cp1251", "ru"),
        ("Bob :) #1", "ascii", ""),
        ("", "ascii", ""),
    ],
)
def test_no_name_makes_a_file_unreadable(read, file, name, encoding, languages):
    assert read(file, WRITERS[file](name=name.encode(encoding)), never, languages.split()).player == name


@pytest.mark.parametrize(
    ("languages", "encoding", "names"),
    [
        ("en C", "cp1252", "Seán Zoë Renée Chloë"),
        ("de ru-RU", "cp1252", "Jörg Süß Weiß Özdemir"),
        ("es", "cp1252", "Íñigo Ibáñez Peña Raúl"),
        ("fr", "cp1252", "Noël Éloïse Benoît Cœur"),
        ("pt_BR", "cp1252", "João CONCEIÇÃO Inês Simões"),
        ("pl", "cp1250", "Łoś Michał Żak Bąk"),
        ("en ru-Cyrl-RU", "cp1251", "Ян Юля ОЛЕГ Лёша"),
        ("ja", "cp932", "林 佐々木 ゆう ｱｷﾗ 髙橋"),
        ("zh_CN", "gbk", "土豆 毛璐 谢楠 王喆 张伟"),
        ("en zh-Hant-TW", "cp950", "陳怡君 許功 林志明"),
        ("en ko_KR.UTF-8", "cp949", "김민준 이 박서연"),
        ("en ar", "cp1256", "محمد علي نور"),
    ],
)
def test_a_name_reads_right_in_the_players_own_code_page_and_in_utf_8(read, languages, encoding, names):
    cases = [(name, each) for name in names.split() for each in (encoding, "utf-8")]
    for name, each in [*cases, *((name, "utf-8") for name in ("★Ann★", "«Max»", "Ann™", "ÅÄÖ", "ミク♪"))]:
        assert read("a.avf", avf(name=name.encode(each)), never, languages.split()).player == name


@each_writer
def test_a_name_in_no_encoding_is_still_one_line(read, file):
    player = read(file, WRITERS[file](name=b"\x81\xff\n\x1b!")).player
    assert player.isprintable() and player.endswith("!")


@pytest.mark.parametrize("write", [evf, rmv])
def test_squares_have_the_size_that_the_file_gives(read, write):
    assert outcome(read("game", write(size=30))) == (Status.WON, 1500)


def test_time_runs_from_the_first_square_opened(read):
    events = [("pf", 0, 1, 0), *click(1, 0, 100, "r"), ("lc", 7, 39, 200), ("lr", 7, 39, 450)]
    opened = read("a.evf", evf(events + click(0, 0, 1000)))
    assert actions(opened) == "flag flag open open"
    assert [move.time_ms for move in opened.record.moves] == [0, 0, 0, 550]


def test_rmv_flags_are_placed_before_the_first_click(read):
    opened = read("a.rmv", rmv(flags=[(0, 1)], size=24))
    assert opened.record.moves[0] == Move(Action.FLAG, Square(0, 1), 0)


def test_evf_events_that_do_not_name_a_button_or_a_direction(read):
    both = [("lc", 2, 2, 10), ("cc", 2, 2, 20), ("lr", 2, 2, 30), ("rr", 2, 2, 40)]
    toggles = [(kind, row, row, 50) for kind, row in [("r", 1), ("m", 2), ("l", 0)] for _ in range(2)]
    assert actions(read("a.evf", evf(START + both + toggles))) == "open examine flag examine open"


def test_evf_4_optional_parts_are_passed_over(read):
    more = b"\xc8\1\x27\x10" + struct.pack(">d", 0) + b"\xc9\1\x27\x11text\0" + b"\x6f\1\0\0" + b"\x52\0"
    opened = read("a.evf", evf(transcoded=True, metrics=[b"speed", b"note"], more=more))
    assert (outcome(opened), opened.player) == ((Status.WON, 1500), "Ann")


def test_an_evf_whose_question_mark_bit_means_off_still_wins(read):
    three_marks = [event for at in (100, 200, 300) for event in click(0, 0, at, "r")]
    events = START + three_marks + click(0, 0, 400)  # Only with question marks is the square left unflagged.
    assert outcome(read("a.evf", evf(events, marks=False))) == (Status.WON, 400)


def test_avf_oddities(read):
    assert outcome(read("a.avf", avf(noise=b"[\x11[]", date=b"31.2.2023.99:00:00"))) == (Status.WON, 1500)
    assert outcome(read("a.avf", avf(WIN[1:]))) == (Status.WON, 1500)
    shifted = [*START, ("sc", 2, 2, 100), ("lr", 2, 2, 200)]
    assert actions(read("a.avf", avf(shifted))) == "open examine"
    freesweeper = read("a.avf", avf(version=0))
    assert (outcome(freesweeper), freesweeper.player) == ((Status.WON, 1500), "Ann")


@pytest.mark.parametrize("write", [evf, rmv])
def test_modes_are_read_unless_their_rules_differ(read, write):
    assert outcome(read("game", write(mode=10))) == (Status.WON, 1500)
    with pytest.raises(ExplainedError, match="Flag Recursive"):
        read(f"game.{write.__name__}", write(mode=12))


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("new_name", ["GAME.EVF", "game.Mbf", "game.avf", "game.dat", "game"])
def test_content_counts_for_more_than_the_name(read, name, new_name):
    renamed, named = (read(each, FILES[name]).record for each in (new_name, name))
    assert (renamed.layout, renamed.moves) == (named.layout, named.moves)


def test_our_own_replay_keeps_its_header_through_notepad(read):
    for data in (OURS, OURS.decode().replace("\n", "\r\n").encode("utf-16")):
        assert read("a.mhreplay", data).record == decode(OURS)


def test_a_newer_replay_of_ours_is_named_as_such(read):
    with pytest.raises(NewerVersionError, match=r"a\.mhreplay.*newer"):
        read("a.mhreplay", OURS.replace(b"version 1", b"version 99"))


@pytest.mark.parametrize(
    "text",
    [
        "..*\n*..",
        "\ufeff\r\n . . *\r\n\r\n*\t.\xa0.\r\n\r\n",
        "12*\n*21",
        "1 2 *\r\n* 2 1\r\n",
        "00*\n*00",
        "1.*\n*2.",
        "# MINESWEEPER-BOARD v0.1\n# Render: ascii\nby: a:\nrows: 2\n[real]\n12*\n*21\n\n[view]\nUU#\nUUU",
        "[real]\n1\ufe0f\u20e32\ufe0f\u20e3\N{BOMB}\n\N{BOMB}21",
        " https://example.org/#/board?c=1&b=32&m=60\n",
        "?m=60&b=32",
        "03 02 00 02 02 00 00 01",
        "\ufeff03 02 00 02\r\n\r\n02 00  00 01\r\n",
        "0302000202000001",
        "0x03, 0x02, 0x00, 0x02, 0x02, 0x00, 0x00, 0x01",
    ],
)
def test_typed_boards_read_the_same_pasted_or_in_a_file(read, text):
    layout = Layout(Level(2, 3, 2), frozenset({Square(0, 2), Square(1, 0)}))
    files = [read("a.txt", text.encode()), read("a.ABF", text.lstrip("\ufeff").encode("utf-16"))]
    for opened in [read_given(text), *files]:
        assert (opened.record.layout, opened.record.moves, opened.is_replay) == (layout, (), False)
        assert opened.record.header.origin is Origin.IMPORTED


@pytest.mark.parametrize(("column", "start"), [(1, (0, 1)), (0, None), (10, None)])
def test_a_dealt_board_keeps_its_start_if_that_is_safe(column, start):
    rows = f"2x10/1, start at row 0, column {column}\n*.........\n.........."
    fields = f'{{"rows": 2, "columns": 10, "first": [0, {column}], "mine_positions": [[0, 0]]}}'
    assert [read_given(text).record.header.start for text in (rows, fields)] == [start, start]


def test_each_opening_of_a_board_is_a_new_unranked_game(read):
    first, second = (read("a.mbf", mbf(8, 8, [divmod(n, 8) for n in range(10)])).record for _ in range(2))
    assert first.header.id != second.header.id
    assert first.header.level == EASY and not first.can_rank


@pytest.mark.parametrize(
    ("size", "rows", "columns"),
    [("1", 9, 9), ("2", 16, 16), ("3", 16, 30), ("2005", 5, 20), ("811", 11, 8), ("9100", 100, 9)],
)
def test_a_link_gives_its_size_as_a_level_or_as_width_and_height(size, rows, columns):
    layout = read_given(f"?b={size}&m={'g'.ljust(-(-rows * columns // 5), '0')}").record.layout
    assert layout == Layout(Level(rows, columns, 1), frozenset({Square(0, 0)}))


@pytest.mark.parametrize("file", [*WRITERS, "97.mvf", "2007.mvf", "a.rawvf"])
def test_an_import_keeps_the_pointer_and_its_buttons_from_the_first_opening(read, file):
    events = [
        *click(7, 20, 0),
        ("mv", 3, 3, 400),
        *click(1, 1, 700, "r"),
        *click(0, 0, 1500),
        ("mv", 5, 5, 1500),
    ]
    assert read(file, (WRITERS | OTHER_WRITERS)[file](events)).record.trail.samples() == [
        *[(0, 323, 115, 0), (400, 51, 51, 0)],
        *[(700, 19, 19, 2), (700, 19, 19, 0), (1500, 3, 3, 1), (1500, 3, 3, 0)],
    ]


@pytest.mark.parametrize("file", OTHER_WRITERS)
def test_clone_text_and_early_evf_replays_give_their_game(read, file):
    opened = read(file, FILES[file])
    assert (outcome(opened), actions(opened), opened.player) == ((Status.WON, 1500), "open flag open", "Ann")
    assert (opened.record.header.date.year == 2023) == (file != "96.mvf")


def test_a_replay_with_no_date_takes_its_files(tmp_path):
    (path := tmp_path / "a.mvf").write_bytes(FILES["96.mvf"])
    os.utime(path, (10**9, 10**9))
    assert read_file(path).record.header.date.timestamp() == 10**9


def test_a_game_has_one_id_in_every_format(read):
    assert (
        len({read(name, write()).record.header.id for name, write in [("a", evf), ("b", rmv), ("c", rawvf)]})
        == 1
    )
    assert read("a", evf(LOSS, won=False)).record.header.id != read("a", evf()).record.header.id


@pytest.mark.parametrize(("mode", "is_assisted"), [(0, False), (1, True), (2, True), (5, False), (10, True)])
def test_a_known_board_or_a_forgiving_program_is_help(read, mode, is_assisted):
    assert read("a.evf", evf(mode=mode)).record.is_assisted == is_assisted


@pytest.mark.parametrize("version", range(5))
def test_only_metasweeper_means_an_aid_by_a_clear_fair_bit(read, tmp_path, version):
    for program, is_fair, is_assisted in [
        ("元3.2", False, True),
        ("元3.2", True, False),
        ("X", False, False),
    ]:
        record = read("a.evf", evf(version=version, program=program, fair=is_fair)).record
        write_file(tmp_path / "ours.evf", record)
        assert record.is_assisted == read_file(tmp_path / "ours.evf").record.is_assisted == is_assisted


def test_freesweepers_lucky_mode_is_help(read):
    data = avf(version=0)
    games = [read("a.avf", data[:2] + bits + data[3:]).record for bits in (b"\0", b"\1")]
    assert [game.is_assisted for game in games] == [False, True]


@pytest.mark.parametrize(
    ("line", "is_assisted", "mode"),
    [
        *((f"Mode: {word}", False, Mode.CLASSIC) for word in ("Classic", "Eff Boards", "PVP", "Density")),
        *((f"Mode: {word}", False, Mode.NO_GUESS) for word in ("No Guess", "ng", "Classic NG", "no-guess")),
        *(
            (f"Mode: {word}", True, Mode.CLASSIC)
            for word in ("Cheat (hinted)", "Upk", "lucky", "weak-solvable")
        ),
        *((line, True, Mode.CLASSIC) for line in ("Lives: 3", "Autoflag: on", "NonoMouse: On")),
        *((line, False, Mode.CLASSIC) for line in ("Lives: 1", "Autoflag: off", "SuperClick: On")),
    ],
)
def test_a_rawvf_is_assisted_only_if_it_names_an_aid(read, line, is_assisted, mode):
    record = read("a.rawvf", f"{line}\n".encode() + rawvf()).record
    assert (record.is_assisted, record.header.mode) == (is_assisted, mode)


@pytest.mark.parametrize(
    ("text", "timestamp"),
    [
        *((b"%d" % (TIMESTAMP * scale), TIMESTAMP) for scale in (1, 10**3, 10**6)),
        (b"2023-11-14T22:13:20.825Z", TIMESTAMP),
        (b"18.10.2022.20:15:35:6606", datetime(2022, 10, 18, 20, 15, 35).timestamp()),
    ],
)
def test_a_converted_file_keeps_the_date_in_its_first_programs_spelling(read, text, timestamp):
    for data in (evf(version=3, date=text), rawvf().replace(b"%d" % TIMESTAMP, text)):
        assert read("game", data).record.header.date.timestamp() == timestamp


def test_a_transcoded_evf_names_its_code_page(read):
    assert read("a.evf", evf(name="土豆".encode("gbk"), transcoded=True), never, ["ru"]).player == "土豆"


@pytest.mark.parametrize("status", [b"", b"Status: Lost\n"])
def test_a_rawvf_with_a_time_is_refused_wherever_it_is_cut(read, status):
    whole = rawvf(LOSS).replace(b"Status: Won\n", b"Time: 0.900\n" + status).rstrip()
    assert outcome(read("a.rawvf", whole)) == (Status.LOST, 900)
    for length in range(len(b"RawVF_Version:"), len(whole)):
        with pytest.raises(ExplainedError, match="cut off"):
            read("a.rawvf", whole[:length])


def test_a_rawvf_that_lasts_its_time_may_be_unfinished(read):
    data = rawvf([*START, ("mv", 3, 3, 2496)]).replace(b"Status: Won", b"Time: 2.50")
    assert outcome(read("a.rawvf", data)) == (Status.PLAYING, 2496)


def test_a_rawvf_can_give_its_result_among_its_events(read):
    data = rawvf(LOSS).replace(b"Status: Won\n", b"")
    assert outcome(read("a.rawvf", data + b"blast 2 2\n0.900 boom\n")) == (Status.LOST, 900)
    with pytest.raises(ExplainedError, match="result that it records"):
        read("a.rawvf", data + b"0.900 won\n")


RAW_HEADING = "Width: 3\nHeight: 2\nMines: 1\n{}\nBoard:\n000\n00*\n"


@pytest.mark.parametrize(
    ("field", "events", "moves"),
    [
        (
            "",
            "-0.30 lc 1 1 (3 3)\n-0.10 lr (3 3) ()\nnumber0 1 1\n0.000 start\n1.4 lc (40 3)\n1,5 LR (40 3)",
            "open open",
        ),
        ("SquareSize: 64", "0 lc (60 3)\n0 lr (60 3)\n1 rc (130 70)\n1 rr (130 70)", "open flag"),
        ("", "0 lr (3 3)\n1 rc (40 3)\n1 rr (40 3)\n2 mt (0 0)\n3 rc (40 3)", "open flag question"),
        ("marks: ON", "0 lr (3 3)\n1 rc (40 3)\n1 rr (40 3)\n2 mt\n3 rc (40 3)", "open flag clear"),
        ("QuestionMarks: on", "0 lr (3 3)\n1 rc (40 3)\n1 rr (40 3)\n3 rc (40 3)", "open flag question"),
        ("", "0 lr (3 3)\n1 sc (20 3)\n1 lr (20 3)", "open examine"),
        ("SuperClick: On", "0 lr (3 3)\n1 lc (20 3)\n1 lr (20 3)", "open examine"),
    ],
)
def test_rawvf_as_each_program_writes_it(read, field, events, moves):
    text = RAW_HEADING.format(field) + events
    files = [text.encode(), text.replace("\n", "\r\n").encode("utf-16"), b"Player: \xe9\r" + text.encode()]
    for opened in [read_given(text), *(read("a.txt", data) for data in files)]:
        assert actions(opened) == moves


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"Height: 8", b"Height: 9", "rows as 9, but it has 8"),
        (b"Mines: 3", b"Mines: three", "“Mines” is not a whole number"),
        (b"rc (19 19)", b"rc (19 ?)", "damaged at line 21"),
        (b"Status: Won", b"SquareSize: 0", "not in the RAWVF format"),
        (b"Status: Won", b"Time: 60", "cut off"),
        (b"Status: Won", b"Status: Lost", "result that it records"),
    ],
)
def test_damaged_rawvf_is_explained(read, old, new, cause):
    with pytest.raises(ExplainedError, match=cause):
        read("a.rawvf", rawvf().replace(old, new))


def test_a_plain_name_does_not_load_the_detector(tmp_path):
    (tmp_path / "a.evf").write_bytes(evf())
    code = "import sys, minehunter_qt.cli as cli; sys.exit(cli.main() or 'chardet' in sys.modules)"
    subprocess.run(
        [sys.executable, "-c", code, "inspect", tmp_path / "a.evf"], check=True, capture_output=True
    )


def test_the_largest_board_opens():
    assert read_given("\n".join(["* ." * 50] * 100)).record.header.level == Level(100, 100, 5000)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "rows of"),
        ("hello", "rows of"),
        ("..*\n\n*.", "Line 3 has 2 squares"),
        ("..*\n*o.", "Line 2 has 'o'"),
        ("11*\n*21", "Square 2 of line 1 shows 1, but its mines make it 2"),
        ("# MINESWEEPER-BOARD v0.1\n[view]\nUU1", r"no \[real\] section"),
        ("# MINESWEEPER-BOARD v0.1\nrows: 3\n[real]\n1*\n11", "rows as 3, but it has 2"),
        ("?b=32&m=6", "cut short"),
        ("?b=32&m=6w", "should be 2 of the characters"),
        ("?b=32&m=61", "off the board"),
        ("?b=7&m=60", "b=7"),
        ("?b=200200&m=0", "200×200"),
        ("Title\n..*", "Line 1 has 'T'"),
        ("...\n...", "at least one mine"),
        ("**\n**", "one safe square"),
        ("*" + "." * 100, "1×101"),
        pytest.param("*.\n" * 100_000, "too long", id="endless"),
        ("easy, start at row 4, column 4\n..*.....", "line 1 is for 8 rows, not 1"),
        ("..*\n\nRows: 1\n\n*o.", "Line 5 has 'o'"),
        ("*.\nRows: 0", "line 2 is for 0 rows"),
        ('{"rows": 2, "columns": 3, "mine_positions": [[0, 2], [1', "Line 1 is not a whole board"),
        ('{"rows": 2, "columns": 3, "mine_positions": [[0, 1.0]]}', "Line 1 is not a whole board"),
        ('{"rows": 2, "columns": 3, "mine_positions": [[0, 3]]}', "off the board"),
        ("03 02 00 02 02 00", "1 of 2 mines"),
        ("03 02 00 01 02 0", "“0”, after byte 5"),
        ("03 02 00 01 0g 00", "“0g”"),
    ],
)
def test_bad_text_is_explained(text, cause):
    with pytest.raises(ExplainedError, match=f"pasted text.*{cause}"):
        read_given(text)


BAD_FILES = {
    "empty.avf": (b"", "empty"),
    "blank.txt": (b"\xef\xbb\xbf\r\n", "empty"),
    "picture.png": (b"\x89PNG\r\n\x1a\n" + bytes(99), "not a replay"),
    "letter.txt": (b"Hello, world", "not a replay"),
    "page.avf": (b"<html>Not found</html>", "not in the AVF format"),
    "page.evf": (b"<html>Not found</html>", "not in the EVF format"),
    "page.rmv": (b"<html>Not found</html>", "not in the RMV format"),
    "x.MVR": (b"\x11\x4d" + bytes(99), r"Minesweeper X replay \(\.mvr\).*not read yet"),
    "page.mvf": (b"<html>Not found</html>", "not in the MVF format"),
    "page.rawvf": (b"<html>Not found</html>", "not in the RAWVF format"),
    "not won.mvf": (mvf(LOSS), "result that it records"),
    "new.evf": (evf(version=5), "version 5 of the EVF format"),
    "new.rmv": (rmv(version=3), "version 3 of the RMV format"),
    "big.mbf": (mbf(101, 100), "101×100.*100"),
    "outside.mbf": (mbf(mines=[(8, 0)]), "row 8, column 0.*off the board"),
    "twice.mbf": (mbf(mines=[(1, 2), (1, 2)]), "two mines at row 1, column 2"),
    "long.mbf": (mbf() + b"\0", "goes on after its 3 mines"),
    "not won.evf": (evf(LOSS), "result that it records"),
    "not lost.evf": (evf(won=False), "result that it records"),
    "lost too soon.evf": (evf(LOSS, won=False, time_ms=60_000), "result that it records"),
    "not won.rmv": (rmv(START), "result that it records"),
    "not lost.rmv": (rmv(ending="blast"), "result that it records"),
    "backwards.mhreplay": (OURS.replace(b"400]", b"900]"), "back in time"),
    "undealt.mhreplay": (encode(Record(header_for(EASY))), "no board"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_named_with_the_cause(read, name):
    data, cause = BAD_FILES[name]
    with pytest.raises(ExplainedError, match=f"“{name}”.*{cause}"):
        read(name, data)


@pytest.mark.parametrize("name", [name for name in FILES if name not in ("96.mvf", "a.rawvf")])
def test_a_file_cut_anywhere_gives_no_result(read, name):
    for length in range(1, len(FILES[name])):
        with pytest.raises(ExplainedError, match="cut off"):
            read(name, FILES[name][:length])


@pytest.mark.parametrize("name", ["96.mvf", "a.rawvf"])
def test_a_file_with_no_end_to_check_gives_no_other_result_when_cut(read, name):
    for length in range(1, len(FILES[name].rstrip())):
        with suppress(ExplainedError):
            opened = read(name, FILES[name][:length])  # The start of an old MVF is a whole MBF board.
            assert outcome(opened) == (Status.WON, 1500) or not opened.is_replay


def test_what_is_no_file_is_explained(tmp_path):
    for path, cause in [
        (tmp_path, "a folder"),
        (tmp_path / "gone", "no such"),
        (Path("a\0"), "not the name"),
    ]:
        with pytest.raises(ExplainedError, match=cause):
            read_file(path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes among its files")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe.avf")
    with pytest.raises(ExplainedError, match="not a regular file"):
        read_file(tmp_path / "pipe.avf")


def test_limits_are_stated(read, monkeypatch):
    with pytest.raises(ExplainedError, match="limit of 8 MB"):
        read("a.evf", evf().ljust(MOST_BYTES + 1))
    with pytest.raises(ExplainedError, match="limit of 100000 moves"):
        read("a.mhreplay", OURS.replace(b'["hint",400]\n', b'["hint",400]\n' * MOST_MOVES))
    monkeypatch.setattr(source, "MOST_EVENTS", 100)
    for name, write in (WRITERS | OTHER_WRITERS).items():
        with pytest.raises(ExplainedError, match="limit of 100 events"):
            read(name, write(WIN + [("mv", 0, 0, 1500)] * 100))
    monkeypatch.setattr(source, "MOST_MOVES", 2)
    with pytest.raises(ExplainedError, match="limit of 2 moves"):
        read("a.evf", evf())


def test_undo_cannot_make_a_small_file_slow(read, monkeypatch):
    monkeypatch.setattr(mhreplay, "MOST_SQUARES_UNDONE", 1000)
    again = (Move(Action.OPEN, Square(7, 39)), Move(Action.UNDO))
    record = read("a.mbf", mbf()).record
    assert read("a.mhreplay", encode(replace(record, moves=again * 3))).is_replay
    with pytest.raises(ExplainedError, match="taken back by Undo"):
        read("a.mhreplay", encode(replace(record, moves=again * 4)))


def test_a_game_that_lost_on_every_mine_of_the_largest_custom_board_opens(tmp_path):
    layout = deal(Level(36, 54, 1458), Square(0, 0), Random(1))
    moves = [move for mine in layout.mines for move in (Move(Action.OPEN, mine), Move(Action.UNDO))]
    write_file(tmp_path / "a.mhreplay", record := Record(header_for(layout.level), layout, tuple(moves)))
    assert read_file(tmp_path / "a.mhreplay").record == record


def test_a_game_that_could_not_be_opened_again_is_not_written(tmp_path):
    record = replace(decode(OURS), moves=(Move(Action.HINT),) * (MOST_MOVES + 1))
    with pytest.raises(ExplainedError, match=r"a\.mhreplay.*not written.*limit of 100000 moves"):
        write_file(tmp_path / "a.mhreplay", record)
    assert not (tmp_path / "a.mhreplay").exists()


@each_writer
def test_reading_can_be_cancelled_part_way(read, file):
    answers = iter([False, False])
    with pytest.raises(CancelledError):
        read(file, WRITERS[file](), lambda: next(answers, True))


@pytest.mark.parametrize("name", [*FILES, *TYPED])
def test_fuzzed_files_are_refused_or_give_a_sound_record(read, name):
    random = Random(name)
    whole, opened = (FILES | TYPED)[name], 0
    for _ in range(200):
        data = bytearray(whole)
        for _ in range(random.randint(1, 3)):
            place = random.randrange(len(data))
            new = random.choice([random.randbytes(1), b"\0", b"\xff", b"", random.randbytes(4)])
            data[place : place + random.choice([len(new), len(new), 2])] = new
        try:
            record = read(name, data).record
        except ExplainedError as error:
            assert name in str(error)
        else:
            assert decode(encode(record)) == record
            Game(record)
            with suppress(ExplainedError):
                evf_format.encode(export(record))
            opened += 1
    assert opened

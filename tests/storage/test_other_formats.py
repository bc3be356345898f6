"""What we write as EVF and RAWVF, and our figures beside those of the community's own libraries."""

import json
import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec
from random import Random

import pytest
from sweeping_view.avf import AVFReplay
from sweeping_view.rmv import RMVReplay

from minehunter_qt import __version__
from minehunter_qt.engine.game import Game, Mode, Origin, Record
from minehunter_qt.engine.layout import deal
from minehunter_qt.engine.levels import EASY, EXPERT, Square
from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.engine.position import Face
from minehunter_qt.engine.speed_figures import Measurer
from minehunter_qt.engine.timeline import Timeline
from minehunter_qt.engine.trail import Recorder, Sample, Trail
from minehunter_qt.storage.files import read_file, write_file
from minehunter_qt.storage.formats import avf, rmv
from minehunter_qt.storage.formats.source import Source
from tests import community
from tests.boards import game_from, header_for, moves_from
from tests.community import each_real_file
from tests.histories import played

each_format = pytest.mark.parametrize("extension", [".evf", ".rawvf"])
needs_toollib = pytest.mark.skipif(
    not find_spec("ms_toollib"), reason="ms_toollib is installed only on Linux"
)

# In a process of its own, since it aborts on a file that it does not like.
TOOLLIB = """
import json, sys, ms_toollib
for file in sys.argv[1:]:
    video = getattr(ms_toollib, file[-3:].title() + "Video")(file)
    video.parse(), video.analyse()
    video.current_time = 1e8
    names = "rtime bbbv bbbv_solved op isl zini left right double ioe corr thrp path"
    print(json.dumps({name: getattr(video, name) for name in names.split()}))
"""


def toollib(*files):
    lines = subprocess.check_output([sys.executable, "-c", TOOLLIB, *files], text=True).splitlines()
    return [json.loads(line) for line in lines]


def figures_of(record):
    """By ms_toollib's names."""
    all_of = Measurer(Timeline(record)).at(len(record.moves), record.time_ms)
    return {
        "rtime": all_of.time_ms / 1000,
        "bbbv": all_of.three_bv,
        "bbbv_solved": all_of.solved,
        "op": all_of.openings,
        "isl": all_of.islands,
        "zini": all_of.zini,
        "path": all_of.path,
        **dict(zip(("left", "right", "double"), all_of.kinds, strict=True)),
        "ioe": all_of.efficiency,
        "corr": all_of.correctness,
        "thrp": all_of.throughput,
    }


@pytest.fixture
def trip(tmp_path):
    def trip(record, extension):
        losses = write_file(tmp_path / f"a{extension}", record)
        return read_file(tmp_path / f"a{extension}").record, " ".join(map(str, losses))

    return trip


def clumsy_game(seed, level=EASY):
    """Mostly sound play, with every kind of waste, and with marks before the start."""
    random, first = Random(seed), Square(3, 3)
    layout = deal(level, first, random)
    game, squares, time_ms = Game(Record(header_for(level), layout)), list(level.squares()), 0
    # ms_toollib still counts a mine as flagged after all the flags are taken back before the start.
    early = random.sample([each for each in squares if each not in layout.mines and each != first], 2)
    while not game.ending and len(game.moves) < 3 * level.area:
        square = random.choice(squares if game.first_opened else early)
        action = random.choices(
            [Action.OPEN, Action.FLAG, Action.EXAMINE, Action.LEFT_MISS, Action.RIGHT_MISS], [8, 4, 6, 1, 1]
        )[0]
        if action is Action.OPEN and not game.first_opened:
            square = first
        elif action is Action.OPEN and square in layout.mines and random.random() < 0.98:
            action = Action.FLAG
        if action is Action.FLAG and game.position[square] is Face.FLAG:
            action = Action.CLEAR
        time_ms += random.choice([0, 90, 300, 70_000]) if game.first_opened else 0
        game.play(Move(action, None if "miss" in action.value else square, time_ms))
    return game.record(time_ms)


@each_format
@each_real_file("vf", "rmv")
def test_a_real_replay_keeps_its_figures_its_player_and_its_date(trip, path, expected, extension):
    record = read_file(path).record
    again, losses = trip(record, extension)
    if extension == ".rawvf":
        trail = record.trail
        xs, ys = (tuple(pixel * 16 // trail.side for pixel in each) for each in (trail.xs, trail.ys))
        record = replace(record, trail=replace(trail, xs=xs, ys=ys, side=16))
    assert figures_of(again) == pytest.approx(figures_of(record))
    assert (again.header.player, again.header.date) == (record.header.player, record.header.date)
    assert again.is_assisted == record.is_assisted
    assert losses or again.trail.buttons == record.trail.buttons


@needs_toollib
@each_real_file("vf", "rmv")
def test_toollib_gives_a_real_replay_and_our_evf_of_it_our_figures(tmp_path, path, expected):
    record = read_file(path).record
    write_file(ours := tmp_path / "a.evf", record)
    # It ignores question marks, and reads no RAWVF and only one MVF.
    is_read = not expected["question_marks"] and not expected["format"].startswith(
        ("RAWVF", "Clone 2", "Clone 0.96")
    )
    for theirs in toollib(ours, *[path] * is_read):
        assert theirs == pytest.approx(figures_of(record), rel=1e-3)


@needs_toollib
def test_toollib_counts_clumsy_games_as_we_do(tmp_path):
    records = {
        tmp_path / f"{seed}.evf": clumsy_game(seed, EASY if seed % 10 else EXPERT) for seed in range(60)
    }
    for file, record in records.items():
        write_file(file, record)
    for record, theirs in zip(records.values(), toollib(*records), strict=True):
        assert theirs | {"path": None} == pytest.approx(figures_of(record))


@needs_toollib
def test_toollib_reads_every_version_of_evf_as_we_do(tmp_path):
    files = [tmp_path / f"{version}.evf" for version in range(5)]
    for version, file in enumerate(files):
        file.write_bytes(community.evf(version=version, time_ms=1500, program="元3.1"))
    for file, theirs in zip(files, toollib(*files), strict=True):
        assert theirs == pytest.approx(figures_of(read_file(file).record))


@pytest.mark.parametrize("size", [5, 24, 64])
def test_our_rawvf_has_squares_of_16_pixels_whatever_the_source_had(tmp_path, size):
    (tmp_path / "a.evf").write_bytes(community.evf(size=size))
    write_file(tmp_path / "a.rawvf", record := read_file(tmp_path / "a.evf").record)
    again = read_file(tmp_path / "a.rawvf").record
    assert (again.moves, again.trail.side) == (record.moves, 16)


@each_real_file("avf", "rmv")
def test_sweeping_view_finds_the_same_events(path, expected):
    if "stray [" in expected["note"]:
        pytest.skip("sweeping-view cannot read this one")
    is_avf, data = path.suffix == ".avf", path.read_bytes()
    theirs = (AVFReplay if is_avf else RMVReplay).from_bytes(data).events[:-1]
    ours = list(zip(*(avf if is_avf else rmv).read(Source(data)).events, strict=True))[
        expected["preplaced_flags"] :
    ]
    signed = [
        (each["gametime"], (each["xpos"] + 2**15) % 2**16, (each["ypos"] + 2**15) % 2**16)
        for each in theirs
        if "xpos" in each
    ]
    assert [(time_ms, x + 2**15, y + 2**15) for _, time_ms, x, y in ours] == signed


@each_format
@pytest.mark.parametrize("seed", range(20))
def test_a_game_with_no_trail_keeps_its_figures_and_gains_no_path(trip, extension, seed):
    record = clumsy_game(seed)
    record = replace(record, time_ms=record.time_ms + (0 if Game(record).ending else 5000))
    again, losses = trip(record, extension)
    assert (figures_of(again), losses, len(again.trail)) == (figures_of(record), "", 0)


@pytest.mark.parametrize("extension", [".mhreplay", ".evf", ".rawvf"])
def test_the_longest_trail_that_we_record_can_be_written_and_opened(trip, extension):
    random, recorder = Random(1), Recorder(Trail())
    for time_ms in range(0, 120_000_000, 1000):  # A day and a half of leaps across the board.
        recorder.see(Sample(time_ms, random.randrange(480), random.randrange(256)))
        if not time_ms:
            recorder.pin(0)
    record = replace(played("a", "lost", time_ms, EXPERT), trail=Trail.of(recorder.samples))
    assert len(record.trail) == 100_000 <= len(trip(record, extension)[0].trail)


@each_format
def test_moves_by_key_or_modifier_are_clicked_along_the_trail(trip, extension):
    game = game_from("*.. ... ..*")
    # A left press with Shift flags, and then a key opens a square that the pointer is not on.
    trail = Trail.of(
        [Sample(0, 20, 3), Sample(50, 10, 3), Sample(100, 5, 3, 1), Sample(150, 5, 3), Sample(250, 5, 9)]
    )
    record = Record(game.header, game.layout, moves_from("open01 flag00 open10", 100), 250, trail)
    again, _ = trip(record, extension)
    assert (again.moves, again.time_ms) == (record.moves, 250)
    assert {(50, 10, 3, 0), (100, 5, 3, 2), (200, 8, 24, 1), (250, 5, 9, 0)} <= set(again.trail.samples())


@each_format
@pytest.mark.parametrize(
    "moves",
    [
        "open01 flag00 question00 clear00 question10 flag10 clear10 open10",
        "flag00 question00 clear00 flag00 open00 question22 open01",
    ],
)
def test_question_marks_are_left_out_but_their_clicks_still_count(trip, extension, moves):
    game = game_from("*.. ... ..*")
    record = Record(game.header, game.layout, moves_from(moves))
    again, losses = trip(record, extension)
    assert figures_of(again) == figures_of(record) and "question marks" in losses


@each_format
def test_undo_is_cut_off_after_an_ending_and_refused_before_one(trip, extension):
    game = game_from("*.. ... ..*")
    again, losses = trip(
        Record(game.header, game.layout, moves_from("open01 open00 undo open10", 10), 30), extension
    )
    assert (again.moves, again.time_ms) == (moves_from("open01 open00", 10), 10) and "first ending" in losses
    with pytest.raises(ExplainedError, match=r"not written.*Undo"):
        trip(Record(game.header, game.layout, moves_from("open01 open10 undo open00")), extension)


@pytest.mark.parametrize(
    ("record", "mode", "word"),
    [
        (played("a"), 4, "classic"),
        (played("a", mode=Mode.NO_GUESS), 5, "classic ng"),
        (played("a", origin=Origin.RETRIED), 1, "upk"),
        (played("a", origin=Origin.IMPORTED), 1, "upk"),
        (played("a", hint=True), 2, "cheat"),
    ],
)
def test_an_export_says_what_made_it_and_how_it_was_played(tmp_path, record, mode, word):
    for name in ("a.evf", "a.rawvf"):
        write_file(tmp_path / name, record)
    data = (tmp_path / "a.evf").read_bytes()
    # Completed and no-flag, but neither official nor fair.
    assert (data[:2], int.from_bytes(data[8:10])) == (b"\x04\x90", mode)
    assert f"Mine Hunter {__version__}".encode() + bytes(4 + 2) in data and data.endswith(bytes(3))
    lines = (tmp_path / "a.rawvf").read_text().splitlines()
    assert {"Program: Mine Hunter", f"Version: {__version__}", f"Mode: {word}"} <= set(lines)


def test_another_programs_game_is_marked_as_transcoded_however_often_it_is_converted(tmp_path, trip):
    (tmp_path / "in.avf").write_bytes(community.avf(name="Jääskeläinen".encode("cp1252")))
    record = read_file(tmp_path / "in.avf").record
    for extension in (".evf", ".rawvf", ".mhreplay", ".evf"):
        record, _ = trip(record, extension)
    data = (tmp_path / "a.evf").read_bytes()
    assert data[1] == 0x88 and f"Mine Hunter {__version__}, from Arbiter\0".encode() in data
    assert record.header.player == "Jääskeläinen"

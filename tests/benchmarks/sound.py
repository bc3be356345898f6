"""What sound costs, and what reaches a sound server, on Linux. Run: python -m tests.benchmarks sound

With MINEHUNTER_PICTURES set to a folder, each recording is saved there, as raw 32-bit floats.
"""

import os
import subprocess
import sys
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import QEventLoop, QTimer

from minehunter_qt.engine.levels import EXPERT
from minehunter_qt.engine.moves import Action, Move
from minehunter_qt.features.sound.player import SoundPlayer
from minehunter_qt.features.sound.process import SILENT
from minehunter_qt.launch import make_application
from minehunter_qt.speaker.sounds import SOUNDS, length_ms
from minehunter_qt.speaker.synthesis import SAMPLES_A_MS
from tests.benchmarks.comparing import in_turns, print_row
from tests.benchmarks.window import play_long, start, time_to_paint
from tests.boards import safe_squares
from tests.listening import AUDIBLE, SoundServer, harshness, peak, trimmed

TURNS = 12
IDLE_SECONDS = 5
# The real command, which says when every feature is installed and the board is on the screen.
GAME = """
import os, sys
from minehunter_qt import launch
from minehunter_qt.__main__ import main
def leave(*_):
    os._exit(0)
launch.Application.exec = leave
if sys.argv[1] == "without":
    import types
    sys.modules["minehunter_qt.features.sound"] = types.SimpleNamespace(install=lambda _: None)
main([])
"""


def wait(seconds):
    """In the event loop, which sleeps as the game's own does."""
    QTimer.singleShot(round(1000 * seconds), (loop := QEventLoop()).quit)
    loop.exec()


def time_launch(home, side):
    began = perf_counter()
    subprocess.check_call([sys.executable, "-c", GAME, side], env=os.environ | {"MINEHUNTER_HOME": home})
    return perf_counter() - began


def launch(home):
    sides = in_turns(*(partial(time_launch, home, side) for side in ("with", "without") * 2))
    with_sound, without, with_again, without_again = sides
    return print_row(
        "The whole launch, against no sound", with_sound + with_again, without + without_again, 1.05
    )


def clicks(game, square):
    """Muting ends the speaker, so the sides take turns of ten flags."""
    times, painted_at, paint_now = {True: [], False: []}, [], game.board.paint_now
    game.board.paint_now = lambda: (paint_now(), painted_at.append(perf_counter()))

    def time_to_pixels():
        """The frame has gone to the X server when the board's own `paint_now` returns."""
        painted_at.clear()
        began = perf_counter()
        for _ in ("flag", "clear"):  # Only the flag counts, or the median would lie between two kinds.
            time_to_paint(game, square)
        return painted_at[0] - began

    for is_on in (True, False) * TURNS:
        game.part(SoundPlayer).options.plays_sound = is_on
        wait(0.5)
        time_to_pixels()
        times[is_on] += [time_to_pixels() for _ in range(10)]
    game.part(SoundPlayer).options.plays_sound = True
    return print_row("Click to pixels, against muted", times[True], times[False], 1.05, digits=2)


def first_sample(game, square, recording, measure, pause, count):
    times = []
    for _ in range(count):
        wait(pause)
        began = perf_counter()
        time_to_paint(game, square)
        wait(0.1)
        times.append(next(at for at in recording.heard_at if at > began) - began)
    return print_row(f"Click to first sample, {measure}, against the limit", times, [0.03], 1, digits=1)


def record(recording, name, play, seconds):
    began = len(recording.samples)
    play()
    wait(seconds)
    samples = trimmed(recording.samples[began:])
    if folder := os.environ.get("MINEHUNTER_PICTURES"):
        Path(folder, f"{name}.f32").write_bytes(samples)
    return samples


def check(name, samples, lasts_ms):
    """A gap or a click would make it longer, or put energy above the highest overtone."""
    heard_ms, level, harsh = len(samples) / SAMPLES_A_MS, peak(samples), harshness(samples)
    is_met = 0.8 * lasts_ms < heard_ms <= lasts_ms + 1 and 0.02 < level < 0.2 and harsh < 0.01
    print(
        f"| {name} | {heard_ms:.0f} ms | {level:.3f} | {harsh:.4f} | {'' if is_met else 'missed'} |",
        flush=True,
    )
    return is_met


def each_sound(game, recording):
    for name in SOUNDS:
        play = partial(game.commands.run, "play_sound", name)
        yield check(name, record(recording, name, play, length_ms(name) / 1000 + 0.3), length_ms(name))


def ten_a_second(game, square, recording):
    def play():
        for _, action in zip(range(20), cycle([Action.FLAG, Action.CLEAR]), strict=False):
            game.model.play(Move(action, square))
            wait(0.1)

    game.model.play(Move(Action.CLEAR, square))
    wait(0.4)
    samples = record(recording, "ten a second", play, 0.2)
    blocks = [peak(samples[at : at + 5 * SAMPLES_A_MS]) for at in range(0, len(samples), 5 * SAMPLES_A_MS)]
    silent = sum(level < AUDIBLE for level in blocks) / len(blocks)
    last = peak(samples[len(samples) // 2 :]) / peak(samples)
    print(f"\nTen clicks a second: silent for {silent:.0%} of the time, and {last:.0%} as loud as the first.")
    return silent > 0.3 and last < 0.6


def real_record(game, recording):
    """The win is played while the game saves, ranks and animates it, and grows into a record 40 ms on."""
    layout = game.model.game.layout
    squares = safe_squares(layout)
    # No blank may open the last one.
    last = next(each for each in squares if all(map(layout.number, [each, *EXPERT.neighbours(each)])))
    for square in set(squares) - {last}:
        game.model.play(Move(Action.OPEN, square))
    wait(0.8)

    def play():
        game.model.play(Move(Action.OPEN, last))
        QTimer.singleShot(40, partial(game.commands.run, "play_sound", "record"))

    samples = record(recording, "a record in a game", play, 1.8)
    game.dialogs.close_all()
    return check("a record in a game", samples, length_ms("record"))


def cpu_ticks(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return int(fields[11]) + int(fields[12])


def memory(pid):
    lines = [line.split() for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()]
    return " and ".join(f"{int(line[1]) / 1024:.0f} MiB {line[0][:3].upper()}" for line in lines[1:3])


def idle(game, server):
    pids = os.getpid(), game.part(SoundPlayer).speaker.processId()
    wait(IDLE_SECONDS)
    before = [cpu_ticks(pid) for pid in pids]
    wait(2)
    ours, speakers = (cpu_ticks(pid) - ticks for pid, ticks in zip(pids, before, strict=True))
    print(
        f"Idle for 2 s, {IDLE_SECONDS} s after a sound: {ours} ticks in the game, {speakers} in the speaker."
    )
    print(f"The speaker takes {memory(pids[1])}.")
    return speakers == 0 and not server.is_in_use


def main():
    with TemporaryDirectory() as home, SoundServer(home) as server:
        os.environ.update(server.variables)
        del os.environ[SILENT]
        print("| Measure | This | Against | Ratio | At most |\n|---|---|---|---|---|")
        verdicts = [launch(home)]
        make_application()
        game = start(home, EXPERT)
        square = play_long(game, 0)
        verdicts.append(clicks(game, square))
        with server.recording() as recording:
            wait(1)
            verdicts.append(first_sample(game, square, recording, "in play", 0.2, 21))
            verdicts.append(first_sample(game, square, recording, "after a rest", IDLE_SECONDS, 3))
            print("\n| Sound | Length | Peak | Above 8 kHz, of the peak | |\n|---|---|---|---|---|")
            wait(0.3)
            verdicts += [*each_sound(game, recording), real_record(game, recording)]
            game.window.new_game(EXPERT)
            verdicts.append(ten_a_second(game, play_long(game, 0), recording))
        verdicts.append(idle(game, server))
        game.window.close()
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())

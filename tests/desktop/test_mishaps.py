"""The real window on a machine where something is really wrong."""

import os
import signal
import struct
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from minehunter_qt.storage.paths import Folders
from tests.core.test_keeping_games import results
from tests.desktop.harness import wait_for
from tests.desktop.test_playing import safe_squares, scores_in


def available(*command):
    """A command that runs another. The test is skipped where the system does not allow it."""
    with suppress(FileNotFoundError):
        if subprocess.run([*command, "true"], capture_output=True, check=False).returncode == 0:
            return command
    pytest.skip(f"{command[0]} cannot be used here")


def come_back(game):
    def activate():
        state = game.state()
        if not state.active:
            game.desktop.xdotool("windowactivate", state.window)
        return state.active

    wait_for(activate)


def win(game):
    """However often a box about a problem gets in the way."""
    while (state := game.state()).status != "won":
        come_back(game)
        game.click(safe_squares(state)[0] if state.mines else (4, 4))
    return game.wait_until(lambda state: state.best_times)


def told(game, *phrases):
    """Wait until the player can read each phrase, and check that nothing was said twice."""
    state = game.wait_until(lambda state: all(phrase in "".join(state.boxes) for phrase in phrases))
    assert len(state.problems) == len(set(state.problems))
    return state.problems


def quit(game):
    come_back(game)
    assert game.quit() == 0


def use_score_file(settings, path):
    path.parent.mkdir()
    path.touch()
    settings.score_file = str(path)
    settings.save()


def without_privileges():
    """Without these capabilities, permissions bind root too."""
    return available("setpriv", "--bounding-set=-all", "--inh-caps=-all") if os.geteuid() == 0 else ()


def test_a_read_only_home(desktop, folders):
    under = without_privileges()
    folders.home.chmod(0o555)
    game = desktop.start_game(under=under)
    win(game)
    assert len(told(game, "games may not be kept", "settings cannot be written", "is not writable")) == 3
    quit(game)


def test_a_game_lost_after_its_folder_turns_read_only_is_not_resumed(desktop, folders):
    under = without_privileges()
    game = desktop.start_game("--level", "intermediate", under=under)
    mine = game.click((8, 8)).mines[0]
    subprocess.run(["chmod", "-R", "a-w", folders.data], check=True)
    game.click(mine)
    told(game, "history.sqlite3” cannot be used. The file or its folder is read-only")
    quit(game)
    subprocess.run(["chmod", "-R", "u+w", folders.data], check=True)
    assert desktop.start_game().state().status == "ready"


def test_a_disk_that_fills_up_and_is_then_cleared(desktop, folders):
    # The mount belongs to the game's process, and goes with it.
    mount = 'mount -t tmpfs -o size=1m tmpfs "$HOME" && exec "$@"'
    game = desktop.start_game(under=available("unshare", "-Urm", "sh", "-c", mount, "sh"))
    inside = Folders.under(Path(f"/proc/{game.process.pid}/root{folders.home}"))
    with pytest.raises(OSError, match="No space"):
        (inside.home / "ballast").write_bytes(bytes(2**21))
    won = win(game)
    problems = told(game, "The disk is full. You can play on", "quitting may lose new times")
    assert len(problems) == 3  # The third is about the settings.

    (inside.home / "ballast").unlink()
    come_back(game)
    game.press("F2")
    with_disk = os.open(inside.home, os.O_RDONLY)  # Keeps the disk in being after the game has quit.
    try:
        quit(game)
        kept = Folders.under(Path(f"/proc/self/fd/{with_disk}"))
        assert [score.time_ms for score in scores_in(kept)] == [won.time_ms]
        copy = folders.data / "history.sqlite3"
        copy.parent.mkdir()
        copy.write_bytes((kept.data / copy.name).read_bytes())
        assert results(folders) == ["won"]
    finally:
        os.close(with_disk)


def test_a_share_that_vanishes_and_returns(desktop, settings, tmp_path):
    share = tmp_path / "share"
    use_score_file(settings, share / ".HunterScores")
    game = desktop.start_game()
    away = share.rename(tmp_path / "away")
    won = win(game)
    told(game, "There is no folder", "Your times are kept")
    assert not share.exists()
    away.rename(share)
    quit(game)
    assert [score.time_ms for score in scores_in(Folders.under(share))] == [won.time_ms]


def test_quit_works_while_the_box_about_a_problem_has_the_focus(desktop, settings, tmp_path):
    settings.score_file = str(tmp_path / "gone" / ".HunterScores")
    settings.save()
    game = desktop.start_game()
    game.wait_until(lambda state: state.boxes and list(state.buttons) == ["Close"])
    assert game.quit() == 0


def test_a_share_that_stalls_and_a_history_that_is_never_let_go(desktop, settings, folders, tmp_path):
    import fcntl

    share = Folders.under(tmp_path / "share")
    use_score_file(settings, share.home / ".HunterScores")
    folders.data.mkdir()
    with (
        (share.home / ".HunterScores").open("r+") as scores,
        (folders.data / "history.lock").open("w") as lock,
    ):
        fcntl.flock(lock, fcntl.LOCK_EX)
        # A lease makes another process's open() hang in the kernel, as a dead server does.
        fcntl.fcntl(scores, fcntl.F_SETSIG, signal.SIGURG)
        try:
            fcntl.fcntl(scores, fcntl.F_SETLEASE, fcntl.F_WRLCK)
        except OSError:
            pytest.skip("this file system has no leases")
        game = desktop.start_game()
        won = win(game)
        told(game, "is not responding. Your times are kept")
        quit(game)
    desktop.start_game()
    assert [score.time_ms for score in wait_for(lambda: scores_in(share))] == [won.time_ms]
    wait_for(lambda: not any(folders.saves.glob("*-*")))
    assert results(folders) == ["won"]


def test_a_home_with_spaces_and_accents_and_no_locale(desktop, tmp_path):
    home = tmp_path / "Zoë d'Août 100% #1?"
    home.mkdir()
    under = ("env", "-u", "MINEHUNTER_HOME", "-u", "LC_ALL", "LANG=C", f"HOME={home}")
    game = desktop.start_game("--level", "beginner", under=under)
    won = win(game)
    quit(game)
    assert (won.problems, [score.time_ms for score in scores_in(Folders.under(home))]) == ([], [won.time_ms])
    assert "beginner" in (home / ".config/minehunter/settings.ini").read_text()
    assert (home / ".local/share/minehunter/history.sqlite3").exists()


@pytest.mark.parametrize(("screen_width", "is_maximised"), [(1366, False), (3840, True)])
def test_a_window_last_seen_on_a_monitor_that_is_gone(desktop, settings, screen_width, is_maximised):
    # QWidget.saveGeometry, version 3.0: frame, normal geometry, screen, state, the screen's width, geometry.
    place = (4000, 900, 4599, 2099)
    fields = (0x1D9D0CB, 3, 0, *place, *place, 2, 2 * is_maximised, 0, screen_width, *place)
    settings.geometry = struct.pack(">IHH4i4iiBBi4i", *fields)
    settings.save()
    game = desktop.start_game()
    state = game.state()
    assert all(0 <= x < 1366 and 0 <= y < 768 for x, y in (state.corner, state.centres[-1][-1]))
    assert game.click((7, 7)).status == "playing"

"""The real speaker, at a sound server of the test's own, which comes, goes and hangs."""

import os
import signal
import sys
from tempfile import TemporaryDirectory

import pytest

from minehunter_qt.features.sound.player import SoundPlayer
from minehunter_qt.features.sound.process import SILENT
from tests.desktop.harness import TIMEOUT, not_on_path
from tests.listening import PROGRAMS, SoundServer, peak


@pytest.fixture
def server(monkeypatch):
    if sys.platform != "linux" or not_on_path(*PROGRAMS):
        pytest.skip("it needs PulseAudio")
    with TemporaryDirectory() as folder, SoundServer(folder) as server:  # A socket's path must be short.
        monkeypatch.delenv(SILENT)
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        yield server


def play_until_heard(player, server):
    with server.recording() as recording:

        def is_heard():
            player.commands.run("play_sound", "open")
            player.qtbot.wait(100)
            return bool(recording.heard_at)

        player.qtbot.waitUntil(is_heard, timeout=1000 * TIMEOUT)
    assert peak(recording.samples) < 0.1


def test_the_tests_are_silent(player):
    player.begin()
    player.qtbot.wait(1)
    assert not player.app.part(SoundPlayer).speaker.processId()


def test_sound_comes_back_after_each_mishap_and_a_hung_server_does_not_hold_up_quit(server, start, capfd):
    server.stop()
    player = start()
    player.begin()
    speaker = player.app.part(SoundPlayer).speaker
    player.qtbot.wait(500)
    server.start()
    play_until_heard(player, server)

    server.stop()
    server.start()
    play_until_heard(player, server)

    os.kill(speaker.processId(), signal.SIGKILL)
    play_until_heard(player, server)

    server.process.send_signal(signal.SIGSTOP)
    player.lose()
    process = speaker.processId()
    player.quit()
    with pytest.raises(ProcessLookupError):
        os.kill(process, 0)
    assert "ALSA" not in capfd.readouterr().err


def test_the_speaker_ends_with_a_game_that_is_killed_even_if_the_server_hangs(server, start):
    player = start()
    play_until_heard(player, server)
    server.process.send_signal(signal.SIGSTOP)
    speaker = player.app.part(SoundPlayer).speaker
    speaker.closeWriteChannel()
    assert speaker.waitForFinished(1000 * TIMEOUT)

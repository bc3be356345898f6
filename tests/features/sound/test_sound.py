"""What the game asks its speaker to play. The speaker itself is in test_devices.py."""

from time import perf_counter
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from minehunter_qt.app import FEATURES
from minehunter_qt.engine.layout import Layout
from minehunter_qt.engine.levels import Level, Square
from minehunter_qt.engine.moves import Action, BoardChange, Move, apply
from minehunter_qt.engine.position import Position
from minehunter_qt.features.preferences.dialog import PreferencesDialog
from minehunter_qt.features.screen_reader import announcer
from minehunter_qt.features.screen_reader.voice import Voice
from minehunter_qt.features.sound.moves import sound_of
from minehunter_qt.features.sound.process import SpeakerProcess
from minehunter_qt.features.sound.section import SoundSection
from minehunter_qt.solver.logic.techniques import Technique
from minehunter_qt.speaker.sounds import WAVES, length_ms
from minehunter_qt.widgets.button import ActionButton
from tests.features.learn.test_lessons import practise, solve
from tests.player import MIDDLE, RIGHT

BOARD = "*..*. 1112. 0001."


@pytest.fixture
def speaker(monkeypatch):
    """Stands in for the process. `heard()` takes the names that it has been sent."""
    speaker = SimpleNamespace(names=[], volume=None, is_running=False)

    def play(_, name, volume):
        speaker.names.append(name)
        speaker.volume, speaker.is_running, speaker.began = volume, True, perf_counter()
        return True

    def heard():
        QApplication.processEvents()
        names, speaker.names = speaker.names, []
        return names

    monkeypatch.setattr(SpeakerProcess, "play", play)
    monkeypatch.setattr(SpeakerProcess, "warm_up", lambda _: setattr(speaker, "is_running", True))
    monkeypatch.setattr(SpeakerProcess, "stop", lambda _: setattr(speaker, "is_running", False))
    speaker.heard = heard
    return speaker


def test_each_move_has_its_sound_and_one_that_changes_nothing_has_none(speaker, player):
    player.play_board(BOARD)
    for click, sounds in [
        (((1, 0), MIDDLE), []),
        (((0, 0), RIGHT), ["flag"]),
        (((0, 0),), []),
        (((1, 0), MIDDLE), ["examine"]),
        (((0, 0), RIGHT), ["unflag"]),
        (((0, 2),), ["open"]),
        (((0, 2),), []),
        (((0, 3),), ["loss"]),
        (((0, 0),), []),
    ]:
        player.click(*click)
        assert speaker.heard() == sounds, click


def test_the_wave_grows_with_the_opening():
    def sound(columns):
        level, move = Level(2, columns + 2, 1), Move(Action.OPEN, Square(0, 0))
        before = Position.covered(level)
        after = apply(before, move, Layout(level, frozenset([Square(0, columns)])))
        return sound_of(BoardChange.between(before, after, move))

    assert [sound(columns) for columns in (2, 5, 10, 20, 40, 80, 99)] == [*WAVES, "wave_8"]


def test_an_ending_is_heard_once_and_not_on_undo_resuming_or_in_a_replay(speaker, player, qtbot):
    player.play_board(BOARD)
    player.lose()
    lost = player.model.record()
    assert speaker.heard() == ["loss"]
    player.commands["undo"].trigger()
    assert speaker.heard() == []
    player.win()
    assert speaker.heard()[-1] == "win"
    player.model.resume(lost)
    player.commands["watch"].trigger()
    qtbot.waitUntil(lambda: player.app.stage.game_is_waiting)
    replay = player.app.stage.session
    replay.seek(replay.last_step)
    replay.seek(0)
    replay.speed = 1000
    replay.go_on()
    qtbot.waitUntil(lambda: replay.is_at_end)
    assert speaker.heard() == []


def test_a_solved_puzzle_is_heard(speaker, player):
    practise(player, Technique.ONE_ONE)
    solve(player)
    assert speaker.heard()[-1] == "solved"


def test_the_speaker_starts_when_the_player_takes_aim_and_never_in_a_muted_game(speaker, start):
    player = start()
    assert not speaker.is_running
    player.keys("Right")
    assert speaker.is_running
    player.keys("S")
    assert not speaker.is_running
    player.quit()

    player = start()
    player.move((1, 1))
    player.begin()
    player.commands.run("play_sound", "record")
    assert not (player.commands.is_checked("sound") or speaker.heard() or speaker.is_running)
    player.keys("S")
    player.commands.run("play_sound", "record")
    assert speaker.heard() == ["record"]


def test_the_volume_is_heard_as_it_is_set_and_kept_only_by_ok(speaker, player):
    def set_volume():
        player.commands["preferences"].trigger()
        section = (dialog := player.dialog(PreferencesDialog)).findChild(SoundSection)
        section.volume.triggerAction(section.volume.SliderAction.SliderSingleStepAdd)
        assert speaker.heard() and speaker.volume == 70
        return dialog

    player.keys("S")
    set_volume().reject()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not (player.commands.is_checked("sound") or speaker.is_running)
    set_volume().accept()
    player.come_back()
    player.keys("S")
    speaker.volume = None
    player.commands.run("play_sound", "win")
    assert speaker.heard() == ["win"] and speaker.volume == 70


@pytest.mark.parametrize("features", [FEATURES, FEATURES[::-1]], ids=["sound first", "speech first"])
def test_a_screen_reader_speaks_once_the_sound_is_over(speaker, start, qtbot, monkeypatch, features):
    said = {}
    monkeypatch.setattr(announcer, "QAccessible", SimpleNamespace(isActive=lambda: True))
    monkeypatch.setattr(Voice, "speak", lambda _, text: said.setdefault(text, perf_counter()))
    player = start(features=features)
    player.begin()
    (wave,) = speaker.heard()
    qtbot.waitUntil(lambda: "Opened" in " ".join(said))
    spoken_at = next(at for text, at in said.items() if "Opened" in text)
    assert 1000 * (spoken_at - speaker.began) >= length_ms(wave) - 1
    player.keys("S")
    qtbot.waitUntil(lambda: "Sound is off." in " ".join(said))


def test_one_click_above_the_board_turns_it_off_and_the_button_shows_that(player, speaker):
    buttons = player.window.dashboard.findChildren(ActionButton)
    button = next(each for each in buttons if each.action is player.commands["sound"])
    on = button.grab().toImage()
    player.click(button)
    player.begin()
    assert speaker.heard() == [] and button.grab().toImage() != on

from pathlib import PurePosixPath, PureWindowsPath

import pytest

from minehunter_qt.engine.messages import ExplainedError
from minehunter_qt.storage.scores.path import resolve

POSIX = PurePosixPath("/home/ada")
WINDOWS = PureWindowsPath(r"C:\Users\Ada")


@pytest.mark.parametrize(
    ("home", "pasted", "meant"),
    [
        (POSIX, ".HunterScores", "/home/ada/.HunterScores"),
        (POSIX, "  /srv/our scores \n", "/srv/our scores"),
        (POSIX, ' "~/games/scores" ', "/home/ada/games/scores"),
        (POSIX, "'/srv/ada's'", "/srv/ada's"),
        (POSIX, "“~//scores”", "/home/ada/scores"),
        (POSIX, "file:///srv/our%20scores", "/srv/our scores"),
        (WINDOWS, r'"D:\Our Games\scores"', r"D:\Our Games\scores"),
        (WINDOWS, "\u202ad:/scores", r"d:\scores"),
        (WINDOWS, r"\\server\share\scores", r"\\server\share\scores"),
        (WINDOWS, r"~\scores", r"C:\Users\Ada\scores"),
        (WINDOWS, r"games\scores", r"C:\Users\Ada\games\scores"),
        (WINDOWS, "file:///D:/scores", r"D:\scores"),
        (WINDOWS, "file://server/share/scores", r"\\server\share\scores"),
    ],
)
def test_a_path_is_taken_as_people_paste_it(home, pasted, meant):
    assert str(resolve(pasted, home)) == meant


@pytest.mark.parametrize(
    ("home", "pasted", "cause"),
    [
        (POSIX, ' "" ', "Enter the path"),
        (POSIX, "a\0b", "control characters"),
        (POSIX, "~", "folder"),
        (POSIX, "new/", "folder"),
        (POSIX, r"C:\scores", "Windows path"),
        (POSIX, r"\\server\share\scores", "Windows path"),
        (WINDOWS, "D:scores", "backslash"),
    ],
)
def test_text_that_names_no_file_is_explained(home, pasted, cause):
    with pytest.raises(ExplainedError, match=cause):
        resolve(pasted, home)

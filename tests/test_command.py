import pytest

from minehunter_qt import __version__
from minehunter_qt.__main__ import main


def test_a_wrong_level_gets_one_line_and_a_failing_exit(capsys):
    assert main(["--level", "99x99/1"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "2-36 rows" in line


@pytest.mark.parametrize(("flag", "expected"), [("--help", "ROWSxCOLUMNS/MINES"), ("--version", __version__)])
def test_help_and_version(capsys, flag, expected):
    with pytest.raises(SystemExit, match="0"):
        main([flag])
    assert expected in capsys.readouterr().out

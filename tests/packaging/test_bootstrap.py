import ast
import importlib.util
import io
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "packaging" / "bootstrap.py"
MISSING = {"libxcb-cursor.so.0": "libxcb-cursor0"}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="system packages are for Linux")


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "a checkout"
    for name in ("packaging/bootstrap.py", "minehunter_qt/preflight.py", "pyproject.toml"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SCRIPT.parent.parent / name, root / name)
    return root


@pytest.fixture
def load(monkeypatch):
    """Import a checkout's script, with the commands that it would run noted in `ran` instead."""
    create = venv.create
    monkeypatch.setattr(venv, "create", lambda path, **options: create(path, **options | {"with_pip": False}))

    def load(root):
        spec = importlib.util.spec_from_file_location("bootstrap", root / "packaging" / "bootstrap.py")
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        module.ran = []
        module.succeeds = lambda *command: not module.ran.append(" ".join(map(str, command)))
        module.find_spec = lambda name: True
        return module

    return load


@pytest.fixture
def bootstrap(load, checkout):
    return load(checkout)


def run(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=60, **options)


def test_an_old_python_is_told_what_is_needed():
    ast.parse(SCRIPT.read_bytes(), feature_version=(3, 6))
    result = run("-c", "import runpy, sys; sys.version_info = (3, 10); runpy.run_path(sys.argv[1])", SCRIPT)
    assert result.returncode == 1
    assert result.stderr.startswith("Mine Hunter needs Python 3.11 or later")


@pytest.mark.parametrize(("arguments", "code"), [([], 2), (["dance"], 2), (["--help"], 0)])
def test_usage_needs_only_the_standard_library(arguments, code):
    result = run("-S", SCRIPT, *arguments)
    assert result.returncode == code
    assert "bootstrap.py play" in result.stdout + result.stderr


def test_each_thing_is_installed_once(bootstrap, checkout):
    for extras in ([], [], ["test"], ["test"], []):
        assert bootstrap.prepare_venv(extras).exists()
    assert [command.partition(" -e ")[2] for command in bootstrap.ran] == [f"{checkout}", f"{checkout}[test]"]


def test_a_changed_project_is_installed_again_in_the_same_environment(bootstrap, checkout):
    bootstrap.prepare_venv()
    (checkout / ".venv" / "kept").touch()
    (checkout / "pyproject.toml").write_text("# changed")
    bootstrap.prepare_venv()
    assert len(bootstrap.ran) == 2
    assert (checkout / ".venv" / "kept").exists()


@pytest.mark.parametrize("mishap", ["moved", "python gone", "python upgraded", "damaged stamp"])
def test_a_stale_environment_is_made_afresh(bootstrap, load, checkout, monkeypatch, mishap):
    python = bootstrap.prepare_venv()
    (checkout / ".venv" / "stale").touch()
    if mishap == "moved":
        checkout = checkout.rename(checkout.with_name("elsewhere"))
    elif mishap == "python gone":
        python.unlink()
    elif mishap == "python upgraded":
        monkeypatch.setattr(sys, "base_prefix", sys.base_prefix + os.sep)
    else:
        (checkout / ".venv" / "bootstrap.json").write_text("[1")
    bootstrap = load(checkout)
    assert bootstrap.prepare_venv().exists()
    assert len(bootstrap.ran) == 1
    assert not (checkout / ".venv" / "stale").exists()


def test_a_failed_first_install_is_explained_and_tried_afresh(bootstrap, load, checkout):
    bootstrap.succeeds = lambda *command: False
    with pytest.raises(SystemExit, match="Could not install"):
        bootstrap.prepare_venv()
    (checkout / ".venv" / "half").touch()
    assert load(checkout).prepare_venv().exists()
    assert not (checkout / ".venv" / "half").exists()


def test_failing_to_add_the_test_tools_leaves_the_game_playable(bootstrap):
    python = bootstrap.prepare_venv()
    bootstrap.succeeds = lambda *command: False
    with pytest.raises(SystemExit):
        bootstrap.prepare_venv(["test"])
    assert bootstrap.prepare_venv() == python


def test_a_working_environment_made_by_hand_is_kept(bootstrap, checkout):
    venv.create(checkout / ".venv")
    (checkout / ".venv" / "kept").touch()
    bootstrap.prepare_venv()
    assert (checkout / ".venv" / "kept").exists()


def test_the_game_gets_the_arguments_and_the_folder_and_gives_the_exit_code(bootstrap, checkout, tmp_path):
    bootstrap.prepare_venv()
    (checkout / "minehunter_qt" / "__main__.py").write_text(
        "import os, sys; print(sys.argv[1:], os.path.exists('home')); sys.exit(7)"
    )
    (checkout / "minehunter_qt" / "__init__.py").touch()
    # With no PATH there is no apt-get to find.
    environment = os.environ | {"PYTHONPATH": str(checkout), "PATH": ""}
    result = run(bootstrap.__file__, "play", "--help", "two words", cwd=tmp_path, env=environment)
    assert (result.returncode, result.stdout) == (7, "['--help', 'two words'] True\n")


@linux_only
def test_the_tests_need_more_of_the_system_than_the_game(bootstrap, monkeypatch):
    monkeypatch.setenv("PATH", "")
    bootstrap.find_spec = lambda name: None
    for_play = set(bootstrap.missing_from_system(testing=False).values())
    assert f"python3.{sys.version_info.minor}-venv" in for_play
    assert set(bootstrap.missing_from_system(testing=True).values()) - for_play >= {
        "xvfb",
        "openbox",
        "xdotool",
    }


@linux_only
@pytest.mark.parametrize(
    ("user", "typed", "runner"),
    [(0, None, "env"), (1000, "\n", "sudo"), (1000, "n\n", None), (1000, "", None), (1000, None, None)],
    ids=["root", "agreed", "refused", "end of input", "no terminal"],
)
def test_debian_packages_are_installed_by_root_or_after_asking(
    bootstrap, monkeypatch, capsys, user, typed, runner
):
    keyboard = io.StringIO(typed)
    keyboard.isatty = lambda: typed is not None
    monkeypatch.setattr(sys, "stdin", keyboard)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(shutil, "which", lambda name: name)
    bootstrap.is_debian = lambda: True
    assert bootstrap.install_system_packages(MISSING) == bool(runner)
    if runner:
        assert bootstrap.ran[-1].startswith(runner)
        assert bootstrap.ran[-1].endswith("libxcb-cursor0")
    else:
        assert bootstrap.ran == []
        assert "apt-get install libxcb-cursor0" in capsys.readouterr().err


def test_other_distributions_are_told_what_is_missing(bootstrap, capsys):
    bootstrap.is_debian = lambda: False
    assert not bootstrap.install_system_packages(MISSING)
    assert bootstrap.ran == []
    assert "libxcb-cursor.so.0 (libxcb-cursor0)" in capsys.readouterr().err

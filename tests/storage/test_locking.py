import subprocess
import sys
import threading

import pytest

from minehunter_qt.storage.locking import locked, try_lock, unlock


@pytest.fixture
def handles(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"text")
    with path.open("r+b", buffering=0) as first, path.open("r+b", buffering=0) as second:
        yield first, second


def test_a_lock_keeps_others_out_until_it_is_released(handles):
    first, second = (file.fileno() for file in handles)
    assert try_lock(first)
    assert not try_lock(second)
    with pytest.raises(TimeoutError), locked(second, 0.01):
        pass
    unlock(first)
    assert try_lock(second)


def test_waiting_ends_when_the_holder_lets_go(handles):
    first, second = (file.fileno() for file in handles)
    assert try_lock(first)
    threading.Timer(0.02, unlock, [first]).start()
    with locked(second, 30):
        assert not try_lock(first)
    assert try_lock(first)


def test_a_lock_moves_nothing_and_hides_nothing(handles):
    first, second = handles
    first.seek(2)
    with locked(first.fileno(), 0):
        assert (first.read(), second.read()) == (b"xt", b"text")


def test_a_killed_process_leaves_no_lock(handles, pytestconfig):
    code = (
        "import sys; from minehunter_qt.storage.locking import try_lock\n"
        "file = open(sys.argv[1], 'r+b'); print(try_lock(file.fileno()), flush=True); input()"
    )
    file = handles[0]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", code, file.name], cwd=pytestconfig.rootpath, **pipes
    ) as child:
        assert child.stdout.readline().strip() == b"True"
        assert not try_lock(file.fileno())
        child.kill()
    with locked(file.fileno(), 30):
        assert not try_lock(handles[1].fileno())

import pytest

from tests.machines import Machine


@pytest.fixture
def a(tmp_path):
    return Machine(tmp_path / "a")


@pytest.fixture
def b(tmp_path):
    return Machine(tmp_path / "b")

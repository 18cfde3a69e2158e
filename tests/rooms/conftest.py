import pytest

from tests.rooms.hall import Hall


@pytest.fixture
def halls(tmp_path):
    """Starts a server. One that is given the same name finds the same files."""
    started = []

    def start(name="tables", **limits):
        started.append(Hall(tmp_path / name, **limits))
        return started[-1]

    yield start
    for each in started:
        each.close()


@pytest.fixture
def hall(halls):
    return halls()

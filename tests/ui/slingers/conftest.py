import pytest

from tests.ui.sitter import Sitter


@pytest.fixture
def sitter(tmp_path):
    return Sitter(tmp_path)


@pytest.fixture
def sit(sitter):
    """Sit down at one of the rule tests' positions."""
    return lambda game: sitter.sit(game.match)

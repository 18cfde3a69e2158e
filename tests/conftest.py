import gc

import pytest

pytest.register_assert_rewrite("tests.conformance", "tests.ui.sitter", "tests.terminal")

from potion_games.ui.presenters import hints  # noqa: E402
from tests.ui.headless import Headless  # noqa: E402

gc.set_threshold(100_000)  # Textual makes objects so fast that collecting them was a third of the tests' time


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test touches the real user's saves, or depends on their terminal."""
    monkeypatch.setenv("POTION_GAMES_HOME", str(tmp_path / "home"))
    for name in ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    monkeypatch.setattr(hints, "LEVEL", "normal")


@pytest.fixture(autouse=True)
def closed_apps():
    yield
    for app in list(Headless.running):
        app.close()

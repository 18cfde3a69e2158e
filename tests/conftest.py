import pytest

pytest.register_assert_rewrite("tests.conformance", "tests.ui.sitter", "tests.terminal")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test touches the real user's saves, or depends on their terminal."""
    monkeypatch.setenv("POTION_GAMES_HOME", str(tmp_path / "home"))
    for name in ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")

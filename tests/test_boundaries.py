"""Boundaries that imports alone don't show. The import contracts are in pyproject.toml."""

import ast
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

import potion_games

PACKAGE = Path(potion_games.__file__).parent
DRAWN = ("screens", "widgets", "drawing", "game", "games", "presenters", "report", "together")
WAYS_TO_A_STATE = {"guess", "imagine", "rehearse", "deal", "router", "tables", "match", "state"}


def attributes(source):
    return {node.attr for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute)}


def using(names, files):
    return [(path.name, found) for path in files if (found := attributes(path.read_bytes()) & names)]


def test_no_screen_or_widget_names_a_way_to_a_state():
    files = [path for folder in DRAWN for path in (PACKAGE / "ui" / folder).rglob("*.py")]
    assert len(files) > 50
    assert using(WAYS_TO_A_STATE, files) == []


def test_a_moves_arguments_are_read_only_where_they_are_spelt():
    files = [path for folder in ("engines", "bots", "ui/games") for path in (PACKAGE / folder).rglob("*.py")]
    assert {name for name, _ in using({"args"}, files)} == {"moves.py"}


@pytest.mark.parametrize(
    ("module", "line", "contract"),
    [
        ("ui/text.py", "def late():\n    import potion_games.ui.canvas", "No import circles"),
        ("ui/widgets/tile.py", "import potion_games.table.replay", "No screen or widget reaches a match"),
        ("ui/screens/menu.py", "import potion_games.engines.valley.state", "The app imports no engine's state"),
    ],
)
def test_the_import_contracts_refuse_what_they_should(module, line, contract, tmp_path):
    shutil.copytree(PACKAGE, tmp_path / PACKAGE.name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(PACKAGE.with_name("pyproject.toml"), tmp_path)
    with (tmp_path / PACKAGE.name / module).open("a") as file:
        print(line, file=file)
    command = [Path(sysconfig.get_path("scripts"), "lint-imports"), "--no-cache"]
    assert f"{contract} BROKEN" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

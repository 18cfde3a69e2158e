"""A file past a limit on size is refused by that limit, in a process whose memory is capped."""

import json
import os
import subprocess
import sys

import pytest

from potion_games import new_match
from potion_games.table import savefile

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (500_000_000, 500_000_000))
from pathlib import Path
from potion_games.core.errors import PotionGamesError
{}
for name in sys.argv[1:]:
    try:
        print(read(Path(name)))
    except PotionGamesError as error:
        print(error)
"""


@pytest.fixture
def capped(tmp_path):
    """Has `read` open a file with each content, and a sparse one of 4 GB. Returns a line for each."""

    def run(definition, *contents):
        paths = [tmp_path / str(number) / "settings.json" for number in range(len(contents) + 1)]
        for path, content in zip(paths, [*contents, ""], strict=True):
            path.parent.mkdir()
            path.write_text(content)
        os.truncate(paths[-1], 4_000_000_000)
        done = subprocess.run([sys.executable, "-c", CAPPED.format(definition), *paths], capture_output=True, text=True)
        for path in paths:
            path.unlink()
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()

    return run


def test_saves(capped):
    save = new_match("gemslingers").as_json()
    lists, mappings, bad_moves, huge = capped(
        "from potion_games import load_match as read",
        save.replace('"moves": []', f'"moves": [{"[]," * 20_000_000}[]]'),
        "[" + '{"a":{"b":0}},' * 1_000_000 + "0]",
        save.replace('"moves": []', f'"moves": [{"[]," * 1_000_000}[]]'),
    )
    assert "over the limit of 3,000,000 values" in lists
    assert "over the limit of 3,000,000 values" in mappings
    assert "it is damaged" in bad_moves
    assert "over the limit of 64,000,000 bytes" in huge


def test_neither_a_long_game_nor_the_text_of_its_cards_counts_toward_a_saves_values(tmp_path):
    document = {
        "cards": ['say "[{,:" \\' + "," * savefile.MOST_VALUES],
        "moves": [[0, "end"], [None, "timeout"]] * 300_000,
        "log": [[1, "draw", 0, "Ann drew.", [0]], [2, "note", None, "Time is up.", None]] * 150_000,
    }
    (tmp_path / "long.json").write_text(json.dumps(document))
    assert len(savefile.read(tmp_path / "long.json")["log"]) == 300_000


def test_settings(capped):
    definition = """
from potion_games.table.home import Home
from potion_games.table.settings import Settings
read = lambda path: Settings.load(Home.at(path.parent)).warning
"""
    within, *beyond = capped(definition, *(f'{{"x": [{"[]," * count}0]}}' for count in (300_000, 400_000)))
    assert within == ""
    assert beyond == ["The settings file can't be read, so the defaults are in use."] * 2


def test_key_files(capped):
    definition = "from potion_games.ssh.authorized_keys import AuthorizedKeys as read"
    *within, huge = capped(definition, "x\n" * 100_000, 'from="' + '\\"' * 400_000)
    assert ["must hold public keys" in line for line in within] == [True, True]
    assert "over the limit of 1,000,000 bytes" in huge

import json
import shutil

import pytest

from potion_games import SetupError, new_match
from potion_games.commands.arguments import read_cards, read_cards_by_game
from potion_games.commands.main import main
from potion_games.core.cards.files import builtin_folder


@pytest.fixture
def stored(tmp_path):
    def stored(game, name):
        return shutil.copytree(builtin_folder(game), tmp_path / "home" / "cards" / game / name)

    return stored


@pytest.mark.parametrize("command", ["play", "simulate", "cards check", "cards list"])
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--cards", "one", "--cards", "two"], "Give --cards once"),
        (["--cards", ""], "--cards is empty"),
        (["--cards", "mien"], "no card file or folder at mien. Your data folder has 'mine'."),
    ],
)
def test_a_second_an_empty_or_an_unknown_set_is_refused(command, flags, cause, stored, capsys, monkeypatch):
    monkeypatch.chdir(stored("gemslingers", "mine"))
    assert main([*command.split(), "gemslingers", *flags]) == 2
    assert cause in capsys.readouterr().err


def test_an_empty_path_is_not_the_current_folder(monkeypatch):
    monkeypatch.chdir(builtin_folder("valley"))
    with pytest.raises(SetupError, match="path of a folder or a file"):
        new_match("valley", cards="")


def test_a_set_in_the_data_folder_is_found_by_its_name(stored, capsys):
    gems = stored("gemslingers", "mine") / "gems.yaml"
    gems.write_text(gems.read_text().replace("name: Ruby", "name: Spinel"))
    assert main(["cards", "list", "gemslingers", "--cards", "mine", "--json"]) == 0
    assert "Spinel" in [card["name"] for card in json.loads(capsys.readouterr().out)]


def test_a_name_needs_no_suffix_and_a_path_comes_before_it(stored, tmp_path, monkeypatch):
    file = stored("valley", "other").with_name("house.yaml")
    file.touch()
    monkeypatch.chdir(tmp_path)
    assert read_cards(["house"], "valley") == read_cards(["house.yaml"], "valley") == file
    (tmp_path / "house").mkdir()
    assert read_cards(["house"], "valley").resolve() == tmp_path / "house"


def test_without_a_game_each_set_goes_to_its_own(stored):
    mine = {game: stored(game, "mine") for game in ("slingers", "valley")}
    gems = builtin_folder("gemslingers")
    assert read_cards_by_game(["mine", str(gems)]) == mine | {"gemslingers": gems}
    with pytest.raises(SetupError, match="two sets for Potion Valley"):
        read_cards_by_game(["mine", str(builtin_folder("valley"))])

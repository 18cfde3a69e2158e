"""What a command line opens, and what it says on the first screen."""

import shutil

import pytest

from potion_games import GAMES, load_match
from potion_games.commands import launch, play
from potion_games.commands.main import main
from potion_games.core.cards.files import builtin_folder
from potion_games.table import tables
from potion_games.table.players import Player, level_meant
from potion_games.ui.navigation import Say, ShowGame
from tests.playing import under_way
from tests.terminal import COMMAND, Terminal


@pytest.fixture
def opened(monkeypatch):
    """Runs a command up to the point where the app would start, and returns what it would have been asked to do."""
    apps = []
    for module in (launch, play):
        monkeypatch.setattr(module, "require_terminal", lambda: None)
    monkeypatch.setattr(launch, "run_app", lambda app: apps.append(app) or 0)

    def run(*arguments):
        assert main(list(map(str, arguments))) == 0
        return list(apps[-1].context.requests)

    yield run
    for app in apps:
        app.router.tables.close_all()


@pytest.fixture
def kitchen(tmp_path):
    folder = shutil.copytree(builtin_folder("gemslingers"), tmp_path / "kitchen")
    for file in folder.glob("*.yaml"):
        file.write_text(file.read_text().replace("name: Ruby", "name: Beetroot"))
    return folder


def card_names(request):
    return {entry.name for entry in request.feed.engine.cards.entries()}


def test_players_may_be_a_number(opened, tmp_path):
    opened("play", "explosion", "--players", "3")
    (save,) = tmp_path.glob("home/saves/*.json")
    assert load_match(save).players == [Player("Player 1"), Player("Player 2"), Player("Player 3")]


@pytest.mark.parametrize(
    ("name", "level"), [("hard", "hard"), ("Easy bot", "easy"), ("bot-hard", "hard"), ("Richard", None), ("Bo", None)]
)
def test_a_name_that_looks_like_a_bots_level(name, level):
    assert level_meant(Player(name)) == level


def test_the_first_screen_of_a_game_tells_of_a_person_named_hard_and_of_damaged_settings(tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "settings.json").write_text("{")
    with Terminal(COMMAND, "play", "explosion", "--players", "Ann,hard") as terminal:
        terminal.wait_for("For a bot, write bot:hard.")
        terminal.wait_until(lambda: "The settings file can't be read" in " ".join(terminal.text.split()))


def test_resuming_past_a_damaged_save_says_why_without_its_path(opened, tmp_path):
    under_way().save(tmp_path / "home" / "saves" / "good.json")
    (tmp_path / "home" / "saves" / "zz.json").write_text("{")
    game, say = opened("resume")
    assert (type(game), type(say)) == (ShowGame, Say)
    assert say.text.startswith("The latest save can't be opened: it is damaged")


@pytest.mark.parametrize("game", [[], ["gemslingers"]])
def test_a_demo_shows_the_set_that_is_given_and_only_its_game(opened, kitchen, game):
    (demo,) = opened("demo", *game, "--cards", kitchen)
    assert "Beetroot" in card_names(demo)
    assert demo.screen.presenter._following == ["gemslingers"]


def test_a_guests_demo_starts_with_the_hosts_cards_and_goes_on_to_the_other_games(opened, kitchen, monkeypatch):
    monkeypatch.setenv("POTION_GAMES_GUEST_CARDS_GEMSLINGERS", str(kitchen))
    (demo,) = opened("--guest", "demo")
    assert "Beetroot" in card_names(demo)
    assert sorted(demo.screen.presenter._following) == sorted(GAMES)


def test_a_demo_whose_games_never_reach_midgame_is_shown_from_the_start(opened, monkeypatch):
    monkeypatch.setattr(tables, "DEMO_OPENING_MOVES", 2)
    (demo,) = opened("demo", "gemslingers")
    assert demo.screen.presenter.update.view.round <= 1

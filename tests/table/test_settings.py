import json

import pytest

from potion_games.table.home import Home
from potion_games.table.players import Player
from potion_games.table.settings import Settings

FORMAT_1 = {
    "format": 1,
    "theme": "light",
    "ascii": True,
    "animation": False,
    "bot_speed": "fast",
    "last_call": "stashing",
    "played": ["valley"],
    "players": [{"name": "Zoë", "bot": None}, {"name": "Sage", "bot": "hard"}],
}


def load(folder, text, **overrides):
    (folder / "settings.json").write_text(text)
    return Settings.load(Home.at(folder), overrides)


def test_released_settings_open_whole(tmp_path):
    settings = load(tmp_path, json.dumps(FORMAT_1))
    assert all(settings[name] == FORMAT_1[name] for name in ("theme", "ascii", "animation", "bot_speed", "last_call"))
    assert settings.players == [Player("Zoë"), Player("Sage", "hard")]
    assert settings.has_played("valley") and not settings.has_played("slingers")


def test_a_change_keeps_unknown_keys_and_stores_no_flag_of_this_run(tmp_path):
    load(tmp_path, '{"format": 2, "future": 1}', ascii=True).change(theme="contrast")
    assert json.loads((tmp_path / "settings.json").read_text()) == {"format": 2, "future": 1, "theme": "contrast"}


@pytest.mark.parametrize("text", ["{", "[]", "\0"])
def test_damaged_settings_give_the_defaults_and_are_set_aside(tmp_path, text):
    settings = load(tmp_path, text)
    assert settings["theme"] == "dark"
    assert "can't be read" in settings.warning
    settings.change(theme="light")
    assert (tmp_path / "settings.damaged").read_text() == text


@pytest.mark.parametrize("text", ["{}", "{"])
def test_settings_kept_behind_a_link_stay_there(tmp_path, text):
    (tmp_path / "settings.json").symlink_to("dotfile.json")
    load(tmp_path, text).change(theme="light")
    assert (tmp_path / "settings.json").is_symlink()
    assert json.loads((tmp_path / "dotfile.json").read_text())["theme"] == "light"


def test_one_bad_value_spoils_no_other(tmp_path):
    settings = load(tmp_path, json.dumps(FORMAT_1 | {"theme": [], "players": [3, {"name": "\x1b"}, {"name": "Bo"}]}))
    assert (settings["theme"], settings["bot_speed"], settings.players) == ("dark", "fast", [Player("Bo")])


def test_two_running_copies_keep_each_others_changes(tmp_path):
    one, other = load(tmp_path, json.dumps(FORMAT_1)), Settings.load(Home.at(tmp_path))
    one.change(theme="contrast")
    other.remember_table("slingers")
    assert Settings.load(Home.at(tmp_path))["theme"] == "contrast"

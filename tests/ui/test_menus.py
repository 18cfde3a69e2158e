"""The screens round the games: menu, set-up, saves, cards and settings."""

import re
import shutil

import pytest
from textual import events

from potion_games import GAMES
from potion_games.core.cards.files import builtin_folder
from potion_games.table.players import Player
from potion_games.ui.game.screen import GameScreen
from potion_games.ui.navigation import ToMenu
from tests.playing import finished, under_way
from tests.ui.sitter import Sitter


def set_up(folder, game):
    sitter = Sitter(folder).press(str(GAMES.index(game) + 1))
    return sitter.choose("Play") if sitter.dialog else sitter


def option(sitter, name):
    """Click an option's row."""
    rows, region = [row.name for row in sitter.screen.rows], sitter.screen.options.content_region
    return sitter.click_at(region.x + 3, region.y + rows.index(name)).wait()


@pytest.mark.parametrize("game", GAMES)
def test_enter_alone_starts_a_game_against_a_bot(game, tmp_path):
    match = set_up(tmp_path, game).press("enter").match
    assert (match.game.id, [player.bot for player in match.players]) == (game, [None, "normal"])


def test_learn_is_offered_first_until_the_game_has_been_played(tmp_path):
    assert Sitter(tmp_path).press("enter").dialog.chosen.label == "Learn it"
    set_up(tmp_path, "explosion").press("enter")
    assert "Start the game" in Sitter(tmp_path).press("down", "enter").text


def test_names_are_typed_as_text_and_remembered(tmp_path):
    sitter = set_up(tmp_path, "valley").press("down", "enter").type("q [/] 小明").press("enter")
    sitter.press("a").type("Zoë").press("enter").press("up", "right", "enter", "s")
    players = [Player("q [/] 小明"), Player("Sage", "hard"), Player("Zoë")]
    assert sitter.match.players == players
    assert set_up(tmp_path, "gemslingers").screen.draft.players == players


def test_a_name_that_is_taken_is_refused_and_the_typing_is_kept(tmp_path):
    sitter = set_up(tmp_path, "valley").press("down", "enter").type("sage").press("enter")
    assert "Two players are called" in sitter.text
    assert sitter.screen.field.value == "sage"


def test_options_are_set_by_mouse_typing_and_ticking(tmp_path):
    sitter = option(set_up(tmp_path, "explosion"), "simple")
    option(sitter, "skill_tokens").type("12").press("enter")
    option(sitter, "kinds").choose("Wisdom").choose("Love").press("escape").click("Start the game")
    options = sitter.match.engine.options
    assert (options.simple, options.skill_tokens, options.kinds) == (True, 12, ("wisdom", "love"))


def test_options_that_clash_are_explained_and_nothing_starts(tmp_path):
    sitter = option(set_up(tmp_path, "explosion"), "simple")
    option(sitter, "kinds").choose("Balm").press("escape", "s")
    assert not isinstance(sitter.screen, GameScreen)
    assert "balm" in sitter.screen.message.lower()


@pytest.mark.parametrize("game", GAMES)
def test_every_preset_starts(game, tmp_path):
    for steps in range(len(set_up(tmp_path, game).screen.draft.presets)):
        sitter = set_up(tmp_path, game)
        for _ in range(steps):
            option(sitter, "preset")
        assert sitter.screen.draft.preset == list(sitter.screen.draft.presets)[steps]
        assert sitter.press("s").in_game


def test_restock_is_preselected_for_capture_unless_it_was_set_by_hand(tmp_path):
    sitter = option(set_up(tmp_path, "slingers"), "mode")
    assert sitter.screen.draft.values()["restock"]
    assert not option(sitter, "restock").press("s").match.engine.options.restock


@pytest.mark.parametrize("game", ["slingers", "valley", "gemslingers"])
def test_a_duel_has_a_fair_start_and_says_so_unless_it_is_played_by_the_book(game, tmp_path):
    sitter = set_up(tmp_path, game).press("enter")
    assert sitter.match.engine.options.fair_start
    assert "1 house rule: Fair start." in sitter.text
    sitter = set_up(tmp_path, game).press("right", "left")
    assert sitter.screen.draft.preset == "By the book"
    assert sitter.press("s").match.engine.options == sitter.match.engine.options_type()
    assert "house rule" not in sitter.text


def test_open_hands_are_never_remembered(tmp_path):
    sitter = set_up(tmp_path, "valley").press("down", "down", "right", "enter", "enter", "enter")
    assert "Pass the keyboard" not in option(sitter, "open_hands").press("s").text
    assert "Pass the keyboard" in set_up(tmp_path, "valley").press("s").text


def test_the_users_own_sets_are_offered_and_a_bad_one_is_explained(tmp_path):
    mine = shutil.copytree(builtin_folder("gemslingers"), tmp_path / "cards" / "gemslingers" / "mine")
    for file in mine.glob("*.yaml"):
        file.write_text(file.read_text().replace("name: Ruby", "name: Rubin"))
    (mine.parent / "broken.yml").write_text("format: 1\ngems: 3\n")
    sitter = option(set_up(tmp_path, "gemslingers"), "cards").choose("broken.yml")
    assert "needs a list of cards" in " ".join(sitter.text.replace("│", " ").split())
    option(sitter.press("escape"), "cards").choose("mine").press("s")
    assert sitter.match.engine.cards.gems[0].name == "Rubin"


@pytest.mark.parametrize("game", GAMES)
def test_the_card_browser_searches(game, tmp_path):
    sitter = Sitter(tmp_path).press("c", str(GAMES.index(game) + 1))
    last = sitter.screen.entries[-1]
    sitter.press("/").type(last.name.upper())
    assert len(sitter.screen.found()) < len(sitter.screen.entries)
    assert last.name in sitter.press("enter", "end").text
    assert "No card has those words" in sitter.press("/").type("qqq").text


def test_settings_take_effect_and_are_remembered(tmp_path):
    sitter = Sitter(tmp_path).press("t").click(" light   ").press("down", "enter")
    assert (sitter.screen.look.theme, sitter.screen.look.ascii) == ("light", True)
    assert Sitter(tmp_path).screen.look == sitter.screen.look


def test_continue_returns_to_the_same_prompt(tmp_path):
    first = Sitter(tmp_path).start("explosion").follow_hints(7)
    state = first.match.state
    assert "Continue" in first.press("m").choose("Main menu").text
    assert Sitter(tmp_path).press("enter").match.state == state


def test_saves_are_listed_resumed_and_deleted_though_one_is_damaged(tmp_path):
    match = under_way("valley", players=("Zoë", "[/]"))
    match.save(tmp_path / "saves" / "going.json")
    finished().save(tmp_path / "saves" / "over.json")
    (tmp_path / "saves" / "bad.json").write_text("{")
    sitter = Sitter(tmp_path).press("s")
    for text in ("Zoë, [/]", f"round {match.state.round}", "Can't be opened", " won", "1/1"):
        assert text in sitter.text
    assert sitter.click("Potion Valley").match.state == match.state
    sitter.go(ToMenu()).press("s")
    sitter.mouse(events.MouseMove, *sitter.find("bad.json")).press("d", "enter")
    assert (tmp_path / "saves" / "bad.json").exists()
    sitter.press("d", "y")
    assert sorted(path.stem for path in tmp_path.glob("saves/*.json")) == ["going", "over"]


def test_a_damaged_save_offers_the_previous_turn_and_is_left_as_it_is(tmp_path):
    first = Sitter(tmp_path).start("explosion").follow_hints(12)
    slot = first.table.autosave.slot
    first.close()
    slot.path.write_text("{")
    sitter = Sitter(tmp_path).press("enter")
    assert "This save is damaged" in sitter.text
    assert 0 < len(sitter.choose("previous turn").match.record) < 12
    assert slot.path.read_text() == "{"


def test_the_menu_is_walked_by_arrows_and_by_the_mouse_and_its_pointer_has_a_shape(tmp_path):
    sitter = Sitter(tmp_path, ascii=True, way_back="ssh code@host")
    assert re.search("> +Potion Valley +<", sitter.press("right", "tab").text)
    assert "> Return code <" in sitter.press("down", "right", "right", "right", "right").text
    assert re.search("> +Potion Valley +<", sitter.press("up").text)
    assert "> Demo <" in sitter.mouse(events.MouseMove, *sitter.find("  Demo  ")).text
    assert sitter.click("Gemslingers").dialog.heading == "Gemslingers"
    assert "Lesson" in sitter.press("escape").click("* Learn").text


def test_nothing_on_the_menu_is_cut_short_at_any_width(tmp_path):
    sitter = Sitter(tmp_path)
    assert [width for width in range(80, 170, 4) if "…" in sitter.resize(width, 30).text] == []


def test_in_ascii_the_title_is_spelt_out(tmp_path):
    assert "P O T I O N   G A M E S" in Sitter(tmp_path, ascii=True).text

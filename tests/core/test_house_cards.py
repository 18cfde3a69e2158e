"""Sets with `extends: built-in`."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from potion_games import GAMES, CardError, load_match, new_match
from potion_games.commands.cards import schema
from potion_games.commands.main import main
from potion_games.table.catalogue import CATALOGUE
from potion_games.table.setup import card_set, game_of
from tests.playing import advance

HEAD = "format: 1\nextends: built-in\n"
HOUSE = {
    "explosion": """
kinds:
  - {id: soup, name: Pea Soup, power: share, tiles: [{recipe: Y2 K2, points: 4, copies: 8, starter: true}]}
  - {id: wisdom, name: Old Wisdom, power: take_any, count: 2, tiles: [{recipe: R2, points: 1, copies: 8, starter: yes}]}
remove: abyssal
""",
    "slingers": """
potions:
  - {name: Pea Soup, damage: 1, buy: 1, copies: 9}
  - {name: EMBER  jar, damage: 7, buy: 1}
remove: [backdraught]
""",
    "valley": """
specials:
  - {name: Pea Soup, effects: {draw: 1}, copies: 9}
potions:
  - {name: Dawn Tonic, levels: {level: 1, quality: 9, time: 1, recipe: sun}}
remove:
  - Magpie
""",
    "gemslingers": """
gems:
  - {id: soup, name: Pea Soup, spell: Slurp, effects: {draw: 1}}
  - {id: ruby, name: Spinel, spell: Slip, effects: {spill: 1}}
remove: [Garnet, Dynamite Dot]
""",
}
GONE_AND_NEW = {
    "explosion": ({"Potion of Wisdom", "Abyssal Draft"}, {"Old Wisdom"}),
    "slingers": ({"Ember Jar", "Backdraught"}, {"EMBER jar"}),
    "valley": ({"Dawn Tonic 2", "Dawn Tonic 3", "Magpie"}, set()),
    "gemslingers": ({"Ruby", "Garnet", "Dynamite Dot"}, {"Spinel"}),
}


@pytest.fixture
def write(tmp_path):
    def write(text, name="house.yaml"):
        (path := tmp_path / name).write_text(text, encoding="utf-8")
        return path

    return write


def names(cards):
    return {entry.name for entry in cards.entries()}


@pytest.mark.parametrize("game", GAMES)
def test_one_file_adds_replaces_and_removes(game, write):
    path, built_in = write(HEAD + HOUSE[game]), card_set(CATALOGUE[game], None)
    before, (gone, new) = built_in.as_data(), GONE_AND_NEW[game]
    assert gone <= names(built_in)
    assert names(card_set(CATALOGUE[game], path)) == names(built_in) - gone | new | {"Pea Soup"}
    assert built_in.as_data() == before
    assert game_of(path).id == game
    jsonschema.validate(yaml.safe_load(path.read_text()), schema(CATALOGUE[game]))


@pytest.mark.parametrize("game", GAMES)
def test_the_line_alone_gives_the_built_in_set(game, write):
    cards = card_set(CATALOGUE[game], write("Format: 1\nExtends: Built In\nremove:\n"))
    assert cards.as_data() == card_set(CATALOGUE[game], None).as_data()
    assert not cards.house_entries()


@pytest.mark.parametrize("game", GAMES)
def test_a_save_carries_the_merged_cards(game, write, tmp_path):
    path = write(HEAD + HOUSE[game])
    match = advance(new_match(game, 2, 1, cards=path), 40)
    match.save(tmp_path / "game.json")
    path.unlink()
    resumed = load_match(tmp_path / "game.json")
    assert resumed.engine.cards.entries() == match.engine.cards.entries()
    assert resumed.view(0) == match.view(0)


def test_a_replacement_is_whole_and_keeps_the_place_of_the_old_card(write):
    place = [each.name for each in card_set(CATALOGUE["slingers"], None).potions].index("Ember Jar")
    jar = card_set(CATALOGUE["slingers"], write(HEAD + HOUSE["slingers"])).potions[place]
    assert (jar.damage, jar.quality, jar.copies, jar.flavour) == (7, None, 1, "")


def test_the_line_in_one_file_holds_for_its_folder(write, tmp_path):
    write(HEAD + "remove: [Ember Jar]\n", "one.yaml")
    write("format: 1\npotions: [{name: Pea Soup, buy: 1}]\n", "two.yaml")
    changes = card_set(CATALOGUE["slingers"], tmp_path).origin.changes
    assert (changes.added, changes.replaced, changes.removed) == (["Pea Soup"], [], ["Ember Jar"])


def test_the_example_that_opens_the_page_works_with_the_commands_under_it(write, tmp_path, monkeypatch, capsys):
    page = (Path(__file__).parents[2] / "cards" / "README.md").read_text(encoding="utf-8")
    example, commands = re.findall(r"```\w+\n(.*?)```", page, re.S)[:2]
    write(example)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("potion_games.commands.cards.find_cycles", lambda *_: [])  # seconds, and tested elsewhere
    check, listing, simulate, play = (line.partition("#")[0].split()[1:] for line in commands.splitlines())

    assert main(check) == 0
    changes = ["Added: Hot Sauce and Iced Tea.", "Replaced: Ember Jar.", "Removed: Backdraught."]
    assert capsys.readouterr().out.splitlines()[1:] == changes
    assert main([*check, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["removed"] == ["Backdraught"]
    assert main(listing) == 0
    last = [line for line in capsys.readouterr().out.splitlines() if not line.startswith(" ")][-4:]
    assert ["house card" in line for line in last] == [False, True, True, True]
    assert main([*simulate, "--games=1", "--jobs=1"]) == 0
    assert "Hot Sauce" in " ".join(capsys.readouterr().out.split())
    assert main(play) == 2
    assert "needs a terminal" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("game", "cards"),
    [
        ("explosion", "professors: [{id: me, name: Me, rule: help_repeats}]"),
        ("slingers", "potions: [{name: A, buy: 1}, {name: B, buy: 2}, {name: C, buy: 3}]"),
        ("valley", "ingredients: [{name: Leek, attributes: [sun, aid]}]"),
        ("gemslingers", "gems: [{id: jet, name: Jet, spell: Dig, effects: {draw: 1}}]"),
    ],
)
def test_a_few_cards_without_the_line_are_told_of_it(game, cards, write):
    with pytest.raises(CardError, match="add the line 'extends: built-in' under 'format: 1'"):
        new_match(game, cards=write(f"format: 1\n{cards}"))
    assert new_match(game, cards=write(HEAD + cards)).actor is not None


def test_a_set_that_has_the_line_is_not_told_of_it(write):
    with pytest.raises(CardError, match="3 players need 3 gemslingers") as refusal:
        leaving = [each.name for each in card_set(CATALOGUE["gemslingers"], None).gemslingers[2:]]
        new_match("gemslingers", 3, cards=write(f"{HEAD}remove: [{', '.join(leaving)}]"))
    assert "extends" not in str(refusal.value)


@pytest.mark.parametrize(
    ("game", "text", "told"),
    [
        ("slingers", "format: 1\nextends: base", "line 2: only the built-in set can be extended, not 'base'"),
        ("slingers", "format: 1\nremove: Ember Jar", "line 2: 'remove' takes cards out of the built-in set, so it"),
        ("slingers", HEAD + "remove:\n- Ember Jar\n- Ember Jr", "line 5: the built-in set has no card 'Ember Jr'"),
        ("slingers", HEAD + "remove: Ember Jr", "Did you mean 'Ember Jar'?"),
        ("slingers", HEAD + "remove: Ember Jar, Backdraught", "'remove: [Ember Jar, Backdraught]'"),
        ("slingers", HEAD + "remove: {potions: [Ember Jar]}", "takes the cards' names and nothing else"),
        ("slingers", HEAD + "potions: [{name: Ember Jar, remove: true}]", "write 'remove: [its name]'"),
        ("slingers", HEAD + "potions: [{name: Ember Jar, damage: 3}]", "It replaces the built-in card whole"),
        ("slingers", HEAD + "potions:\n- {name: A, buy: 1}\n- {name: Ember Jar, buy: x}", "line 5: 'Ember Jar', buy"),
        ("slingers", HEAD + "potions:\n" + "- {name: Ember Jar, buy: 1}\n" * 2, "line 5: 'Ember Jar', name: another"),
        ("slingers", HEAD + "potions: [{name: Clay Jug, buy: 1}]", "the built-in 'Clay Jug', name: a card in potions"),
        ("gemslingers", HEAD + "remove: ruby", "the built-in 'Red Hattie', affinity: there is no gem"),
    ],
)
def test_a_mistake_in_house_cards_is_explained(game, text, told, write):
    with pytest.raises(CardError) as refusal:
        card_set(CATALOGUE[game], write(text))
    assert told in str(refusal.value)

"""What a designer is told: the cause and what to write."""

import json
import os

import pytest
import yaml

from potion_games import GAMES, CardError
from potion_games.commands.main import main
from potion_games.core.cards import reader
from potion_games.core.cards.files import builtin_folder
from potion_games.table.catalogue import CATALOGUE
from potion_games.table.setup import card_set

HEAD = "format: 1\nextends: built-in\n"
FIZZ = HEAD + "potions:\n  - name: Fizz\n    buy: 2\n"
"""What follows it is on line 6."""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "set").mkdir()
    return tmp_path / "set"


@pytest.fixture
def load(folder):
    def load(text, game="slingers"):
        (folder / "cards.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return card_set(CATALOGUE[game], folder)

    return load


@pytest.fixture
def told(load):
    def told(text, game="slingers"):
        with pytest.raises(CardError) as refusal:
            load(text, game)
        return str(refusal.value).splitlines()

    return told


@pytest.mark.parametrize("parser", [reader._PARSER, yaml.BaseLoader], ids=["the best", "pure Python"])
@pytest.mark.parametrize(
    ("typed", "line", "advice"),
    [
        ("  - {name: Pop, buy: 1}\n    name: Bang\n    buy: 3", 7, "Start a new card with '- name: Bang'"),
        ("    name: Bang\n    buy: 3", 6, "A new card needs a dash: '- name: Bang'"),
        ("  name: Bang\n    buy: 3", 6, "a dash is missing. Start the card with '- name: Bang'"),
        (
            "vessels:\n    name: Mug\n    buy: 1\n  - name: Cup",
            7,
            "a dash is missing. Start the card with '- name: Mug'",
        ),
        ("  -name: Bang\n    buy: 3", 6, "a space is missing after the dash"),
        ("  – name: Bang\n    buy: 3", 6, "start with a plain dash"),
        ("   - name: Bang\n     buy: 3", 6, "doesn't line up with the one on line 4. Indent it by 2 spaces"),
        ("      - {heal: 1}", 6, "'buy' above already has a value. Put the list's own key on a line before it"),
        ("     sell: 1", 6, "doesn't line up with the one on line 5. Indent both by 4 spaces"),
        ("   sell: 1", 6, "doesn't line up with the one on line 5. Indent both by 4 spaces"),
        ('    flavour: "Duck," she said.', 6, """Write flavour: '"Duck," she said.' instead"""),
        ("    flavour: 'A witch's tipple'", 6, """Write flavour: "A witch's tipple" instead"""),
        ('    flavour: "Duck\n  - name: Pop\n    flavour: "Too late."', 6, "a quote is opened and never closed"),
        ('    flavour: "Up\\down"', 6, "a backslash between double quotes must be written twice"),
        ("    flavour: *hic* Lovely", 6, 'Write flavour: "*hic* Lovely" instead'),
        ("    flavour: [Rare] Lovely", 6, 'Write flavour: "[Rare] Lovely" instead'),
        ("    flavour: @home", 6, 'Write flavour: "@home" instead'),
        ("    flavour: Warning: very hot", 6, 'Write flavour: "Warning: very hot" instead'),
        ("    thrown: heal: 1", 6, "Write thrown: {heal: 1}"),
        ("    sell: 1, damage: 1", 6, "Give each key a line of its own"),
        ("    sell:1\n    damage: 1", 6, "a space is missing after the colon. Write 'sell: 1'"),
        ("    sell = 1", 6, "Write 'sell: 1'"),
        ("  - name Bang\n    buy: 3", 6, "a colon is missing. Write 'name: Bang'"),
        ("vessels\n  - name: Mug", 6, "a colon is missing. Write 'vessels:'"),
        ("  - {name: Bang buy: 3}", 6, "a comma is missing before 'buy'"),
        ("  - {name: Bang, buy: 3\n  - {name: Pop, buy: 3}", 6, "'{' needs its '}'"),
        ("  - {name: Bang, buy: 3}}", 6, "a '}' here closes nothing"),
        ("  - {name: Bang, buy: 3},\n  - {name: Pop, buy: 3}", 6, "no comma goes between cards"),
        ("    // cheap", 6, "a comment starts with '#'"),
        ("<<<<<<< HEAD\n    sell: 1", 6, "left from a merge"),
    ],
)
def test_a_slip_in_the_yaml_gets_one_line_of_advice(told, typed, line, advice, parser, monkeypatch):
    card_set(CATALOGUE["slingers"], None)
    monkeypatch.setattr(reader, "_PARSER", parser)
    (problem,) = told(f"{FIZZ}{typed}\n")
    assert f"cards.yaml, line {line}: " in problem
    assert advice in problem


@pytest.mark.parametrize(
    ("game", "typed", "advice"),
    [
        ("gemslingers", "gems:\n- id: jet\n  name: Jet\n  spell: Dig\n  effects:\n  - draw 3", "Write 'draw: 3'"),
        ("gemslingers", "gems: [{id: j, name: J, spell: S, effects: [Hold up 2 gems]}]", "Write 'hold_up: 2'"),
        ("gemslingers", "gems: [{id: j, name: J, spell: S, effects: negate}]", "Write 'effects: {negate: true}'"),
        ("gemslingers", "gems: [{id: j, name: J, effects: {draw: 1}}]", "it is missing. Add it, as in 'spell: ...'"),
        ("gemslingers", "gems: [{id: j, name: J, spell: S, effects: {mirror: on, unless: j ruby}}]", "[j, ruby]"),
        ("gemslingers", "gems: [{id: Café., name: J, spell: S, effects: {draw: 1}}]", "such as 'cafe'"),
        ("gemslingers", "gems: [{id: ｊｅｔ, name: J, spell: S, effects: {draw: 1}}]", "characters. Write 'jet'"),
        ("gemslingers", "gems: [{id: j, name: J, spell: S, effects: {draw: ２}}]", "full-width characters. Write '2'"),
        ("valley", "ingredients:\n- name: Leek\n  attributes: dew, low", "Write 'attributes: [dew, low]'"),
        ("valley", "ingredients: [{name: Leek, attributes: dew + low}]", "Write 'attributes: [dew, low]'"),
        ("valley", "ingredients: [{name: Leek, attributes: [dew low]}]", "For several, write [dew, low]"),
        ("valley", "ingredients: [{name: Leek, attributes: [dew, low, aid]}]", "it may list 2 at most"),
        ("valley", "ingredients: [{name: Leek, attributes: []}]", "it can't be empty"),
        ("valley", "specials: [{name: Spy, effects: [peek each rival]}]", "Write 'peek: each_rival'"),
        ("explosion", "kinds: [{id: a, name: A, power: share, tiles: [{recipe: [Y1, B3], points: 1}]}]", "e: Y1 B3'"),
        ("explosion", "kinds: [{id: a, name: A, power: share, tiles: [{recipe: {Y: 1}, points: 1}]}]", "recipe: Y1'"),
        ("explosion", "kinds: [{id: a, name: A, power: share, tiles: {recipe: Y1, points: 1}}]", "a dash before each"),
        ("slingers", "potions: [{name: A, buy: 1, thrown: Deal 2 damage}]", "Write 'thrown: {damage: 2}'"),
        ("slingers", "potions: [{name: A, buy: 1, mixed: {if: hot, heal: 1}}]", "as in 'if: {loaded: hot}'"),
        ("slingers", "potions: [{name: A, buy: 1, heal: 1}]", "It goes under 'thrown' or 'mixed'"),
        ("slingers", "potions: [{name: A, buy: 1, thrown: {heal: 1, sell: 1}}]", "It belongs to the card itself"),
        ("slingers", "potions: [{name: A, buy: 1, rings: []}]", "It is a section"),
        ("slingers", "potions: [{name: A, buy: 1, sell 1}]", "Write 'sell: 1'"),
        ("slingers", "potions: [{name: Salt, Pepper, buy: 1}]", "Between braces a comma ends a value"),
        ("slingers", "potions: [{name: A, buy: 1, quality: [hot, wet]}]", "it needs one word: hot, cold, wet or dry"),
        ("slingers", "potions: [{name: A, buy: 1, flavour: [Rare]}]", "put quotes round it"),
        ("slingers", f"potions: [{{name: {'A' * 61}, buy: 1}}]", "60 characters at most, and has 61"),
        ("slingers", "potions:\n- name: A\n  buy: 1\n- sell: 1", "delete the dash before it"),
        ("slingers", "potions:\n- name: A\n  buy: 1\nsell: 1", "'sell' belongs to a card"),
    ],
)
def test_a_value_of_the_wrong_shape_gets_one_line_of_advice(told, game, typed, advice):
    (problem,) = told(HEAD + typed, game)
    assert advice in problem


def test_the_other_english_spellings_are_accepted_but_ids_and_text_stay_as_typed(load):
    ring = load(HEAD + "rings: [{name: Armor, buy: 1, Armor: 2, artefact bonus: 1, flavor: color}]").rings[-1]
    assert (ring.name, ring.armour, ring.artifact_bonus, ring.flavour) == ("Armor", 2, 1, "color")
    gem = load(HEAD + "gems: [{id: color, name: C, color: red, spell: S, effects: {draw: 1}}]", "gemslingers").gems[-1]
    assert (gem.id, gem.colour) == ("color", "red")
    kind = "kinds: [{id: a, name: A, power: Recolor, tiles: [{recipe: R1, points: 1}]}]"
    assert load(HEAD + kind, "explosion").kinds[-1].power == "recolour"


@pytest.mark.parametrize("asked", GAMES)
def test_another_games_set_gets_one_line_that_names_the_game(asked):
    for game in set(GAMES) - {asked}:
        with pytest.raises(CardError) as refusal:
            card_set(CATALOGUE[asked], builtin_folder(game))
        (problem,) = str(refusal.value).splitlines()
        assert f"these are cards for {CATALOGUE[game].title}, not {CATALOGUE[asked].title}" in problem


def test_two_games_have_potions_and_a_mistake_is_not_taken_for_the_other_game(told):
    assert "cards for PotionSlingers" in told(FIZZ, "valley")[0]
    assert "cards for Gemslingers" in told(HEAD + "remove: [Ruby, Red Hattie]", "valley")[0]
    assert "It goes under 'levels'" in told(HEAD + "potions: [{name: Fizz, quality: 5}]", "valley")[-1]


@pytest.mark.parametrize(
    ("typed", "warning"),
    [
        (
            "  - name: Pop\n      quality wet\n    buy: 1",
            "line 6: 'name' runs on to the next line, and reads 'Pop qual",
        ),
        ("    flavour: Lovely\n      sell 1", "line 6: 'flavour' runs on to the next line, and reads 'Lovely sell 1'"),
        ("templates:\n  - {name: Pop, buy: 1}", "line 7: 'Pop' is under 'templates'"),
        ("    flavour: A long line that was\n      wrapped on purpose", ""),
        ('  - name: "Pop\n      Goes"\n    buy: 1', ""),
        ("templates:\n  a: &a {name: Mug, buy: 1, armour: 1}\nrings: [{<<: *a, name: Cup}]", ""),
    ],
)
def test_what_reads_but_may_be_a_slip_is_queried_and_still_loads(load, typed, warning):
    assert [warning in each for each in load(f"{FIZZ}{typed}\n").origin.warnings] == [True] * bool(warning)


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_the_built_in_set_has_no_warnings(game, folder):
    main(["cards", "copy", game, str(folder)])
    assert card_set(CATALOGUE[game], folder).origin.warnings == ()


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("extra/more.yaml", "subfolders aren't read"),
        ("more.yaml/deep/more.txt", "subfolders aren't read"),
        ("more.yaml.txt", "whose names end in .yaml or .yml"),
        ("more", "whose names end in .yaml or .yml"),
        ("more.xlsx", "whose names end in .yaml or .yml"),
        (".more.yaml", "its name starts with '.'"),
        ("~more.yml", "its name starts with '~'"),
        *[(name, "") for name in ("cards.yaml~", "._cards.yaml", ".cards.yaml.swp", ".git/more.yaml", "README.md")],
    ],
)
def test_cards_that_are_passed_over_are_named(load, folder, name, reason):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text("format: 1\npotions: [{name: Pop, buy: 1}]\n", encoding="utf-16")
    (folder / "notes.txt").write_text("Try a cheaper Fizz.")
    cards = load(FIZZ)
    assert cards.origin.changes.added == ["Fizz"]
    assert [str(folder / name) in each and reason in each for each in cards.origin.warnings] == [True] * bool(reason)


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_a_broken_link_is_named_and_a_link_in_a_circle_does_no_harm(load, folder):
    (folder / "gone.yaml").symlink_to("nowhere")
    assert "gone.yaml: it was passed over, because it is a link to nothing" in load(FIZZ).origin.warnings[0]
    (folder / "again").symlink_to(".")
    assert len(load(FIZZ).origin.warnings) <= 11


def test_a_refusal_tells_of_the_subfolder_that_holds_the_missing_cards(told, folder):
    (folder / "people").mkdir()
    (folder / "people" / "all.yaml").write_text("format: 1\n")
    with pytest.raises(CardError, match=r"holds no \.yaml or \.yml files.\n.*all.yaml: it was passed over"):
        card_set(CATALOGUE["gemslingers"], folder)
    assert "all.yaml: it was passed over" in told("format: 1\ngems: []\n", "gemslingers")[-1]


def test_each_command_gives_the_warnings(load, folder, capsys, monkeypatch):
    monkeypatch.setattr("potion_games.commands.cards.find_cycles", lambda *_: [])  # seconds, and tested elsewhere
    (warning,) = load(FIZZ.replace("Fizz", "Настой").encode("cp1251")).origin.warnings
    assert "was read as Windows-1252, which gives 'Íàñòîé'" in warning
    arguments = ["slingers", "--cards", str(folder)]
    assert main(["cards", "check", *arguments]) == 0
    assert f"Warning: {warning}" in capsys.readouterr().out
    assert main(["cards", "check", *arguments, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["warnings"] == [warning]
    for command in (["cards", "list"], ["simulate", "--games=1", "--jobs=1"]):
        assert main([*command, *arguments, "--json"]) == 0
        printed = capsys.readouterr()
        assert json.loads(printed.out) and printed.err == f"Warning: {warning}\n"


@pytest.mark.parametrize(
    "name", ["Crème brûlée", "“Œuf” – 5€", "°±²³", "ÀÉÎÕÜ", "★★★★★", "🔥🔥", "やまだの薬", "Зелье"]
)
def test_an_odd_name_reads_the_same_in_every_encoding_that_can_hold_it(load, name):
    text = f"# {name * 9} coding: latin-1\n" + FIZZ.replace("Fizz", name)
    encodings = {"utf-8": "", "utf-8-sig": "", "cp1252": "Windows-1252", "utf-32": "UTF-32"}
    for encoding, called in (encodings | dict.fromkeys(["utf-16", "utf-16-le", "utf-16-be"], "UTF-16")).items():
        if text.encode(encoding, "replace").decode(encoding) == text:
            cards = load(text.encode(encoding))
            assert cards.potions[-1].name == name
            said = [f"read as {called}, which gives '{name}'" in each for each in cards.origin.warnings]
            assert said == [True] * bool(called)

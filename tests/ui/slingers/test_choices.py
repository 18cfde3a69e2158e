"""Every ability and every prompt can be played from the screen."""

import pytest

from tests.engines.slingers.table import (
    Game,
    artifact,
    character,
    cold,
    hot,
    ring,
    seat,
    slingers,
    vessel,
    wet,
)
from tests.ui.slingers.reading import made, under, words

ABILITIES = {
    "name wet": ({"named_bonus": 1}, "a enter 3"),
    "take": ({"take": {"price": 1}}, "a enter"),
    "draw": ({"draw": {"price": 2}}, "a enter"),
    "sling 3 at 2": ({"sling": {"most": 3}}, "a enter enter"),
    "scavenge 2": ({"scavenge": 1}, "a enter down enter"),
    "conjure 2": ({"conjure": 1}, "a enter enter"),
    "tint 2 1 dry": ({"tint": 1}, "a enter enter 3"),
    "hurl 2 at 2": ({"hurl": 1}, "a enter right enter"),
    "swap 1 for 2": ({"swap": 1}, "a enter enter 2 enter"),
}


@pytest.mark.parametrize("move", ABILITIES)
def test_an_ability(sit, move):
    power, keys = ABILITIES[move]
    who = character(power, item={"armour": 1} if "take" in power else None)
    game = slingers(hot(), artifact(loaded=[wet()]), deck=[cold()], trash=[hot(), cold()], who=who)
    assert made(sit(game).press(*keys.split())) == [move]


def test_a_throw_names_its_own_quality_and_says_so(sit):
    sitter = sit(slingers(wet(2), who=character({"named_bonus": 1})))
    assert "3 damage, 10 → 7, from 2 + 1 (Character 0). This picks Wet" in words(sitter)
    assert made(sitter.press("t")) == ["name wet", "throw 1 at 2"]
    assert made(sitter.press("u")) == []


def test_a_throw_keeps_the_bonus_for_a_quality_that_more_potions_have(sit):
    sitter = sit(slingers(wet(), hot(), hot(), who=character({"named_bonus": 1}))).press("t", "t", "t")
    assert made(sitter) == ["throw 1 at 2", "name hot", "throw 1 at 2", "throw 1 at 2"]


PROMPTS = {
    "discard 2": ("discard", "choose a holster card to lose", "\n  Bo   Character", "right enter"),
    "smash 2": ("smash", "choose a card to trash in Bo's holster", "\n  Bo   Character", "right enter"),
    "sweep 2": ("sweep", "trash a market card", "\n  Ann   Character", "down enter"),
    "claim 2": ("claim", "take a free market card", "\n  Ann   Character", "2 enter"),
    "recover 3": ("recover", "recover a potion", "The trash", "down enter"),
    "pass": ("sweep", "trash a market card", "p Pass", "p"),
}


@pytest.mark.parametrize("answer", PROMPTS)
def test_a_prompt(sit, answer):
    verb, question, shown, keys = PROMPTS[answer]
    thrown = hot(thrown={verb: 2 if verb == "claim" else 1})
    sitter = sit(slingers(thrown, bo=seat(wet(), cold()), trash=[vessel(), wet()])).press("t")
    assert question in sitter.text
    assert shown in sitter.text
    assert made(sitter.press(*keys.split()))[1:] == [answer]
    assert sitter.screen.cursor.key == ("held", 1)


@pytest.mark.parametrize(("keys", "answer"), [("enter 2", "block 2 2"), ("p", "pass")])
def test_the_defender_blocks_or_takes_the_hit(sit, keys, answer):
    bo = seat(wet(), artifact(block=2, loaded=[hot(), cold()]))
    sitter = sit(slingers(hot(3), bo=bo))
    assert "It may be blocked." in words(sitter)
    assert "prevent 2 of the 3 damage" in words(sitter.press("t"))
    assert sitter.press("left", "enter").screen.message == "Point at a holster card that isn't greyed out."
    assert made(sitter.press("right", *keys.split()))[1:] == [answer]


def test_dropped_cards_go_under_the_deck_in_the_order_chosen(sit):
    sitter = sit(slingers(vessel(name="Jug", loaded=[hot(name="Ember"), wet(name="Brine")])))
    sitter.press("d", "down", "down", "enter", "enter")
    assert "from the top: Brine, Jug, Ember" in sitter.resize(120, 36).text


def test_the_defeated_are_looted_and_then_heckle(sit):
    bo = seat(wet(), deck=[ring(armour=1)], hp=1, essence=1)
    sitter = sit(Game(seat(hot()), bo, players=3, cruel=True, pips=0)).press("t", "enter", "e")
    assert "All that Bo owned" in sitter.text
    sitter.press("down", "enter").choose("On top of your deck")
    assert "out of the game" in under(sitter, "player", 2)
    assert made(sitter.press("3", "enter"))[2:] == ["loot 2 deck", "heckle 3"]


def test_picking_shows_style_stars_and_both_sides_and_refuses_a_taken_character(sitter):
    sitter.start("slingers")
    characters = sitter.match.engine.box.characters
    for size in (120, 36), (80, 24):
        sitter.resize(*size)
        for who in characters:
            sitter.go_to("pick", who.id)
            tile = under(sitter, "pick", who.id)
            assert (tile.count("★"), who.playstyle in tile) == (who.stars, True)
            assert set(f"{who.front_text} {who.flip_text} {who.back_text}".split()) <= set(sitter.text.split())
            assert "…" not in sitter.text
    sitter.press("enter").go_to("pick", characters[-1].id).press("enter")
    assert f"Ann has picked {characters[-1].name}." in sitter.text
    assert made(sitter) == [f"pick {characters[-1].id}"]

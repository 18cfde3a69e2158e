"""The card vocabulary, its wording, and what the audit catches in a save."""

import pytest
from pydantic import ValidationError

from potion_games import CardError, SetupError, new_match
from potion_games.engines.gemslingers.cards import GemCards
from potion_games.engines.gemslingers.pieces import Cast, Prompt
from tests.engines.gemslingers.table import CARDS, card_set, position


def test_rules_text_comes_from_the_effects():
    texts = {entry.name: entry.text for entry in CARDS.entries()}
    assert texts["Sapphire"] == "Discard 2 other gems from your pouch: draw 3 gems."
    assert texts["Opal"] == "Pay for and cast the top discard's spell, unless it is Opal, Aquamarine or Amethyst."
    assert texts["Garnet"].startswith("An opponent discards 2 gems from hand at random. They pick and discard")


def test_a_mirror_names_amethyst_only_if_it_cannot_copy_it():
    cards = card_set(amethyst={"effects": [{"salvage": True}]})
    assert cards.entries()[8].text.endswith("unless it is Opal or Aquamarine.")
    assert "cast opal" in position(pouches=["opal"], pile="amethyst", cards=cards).options()
    assert "cast opal" not in position(pouches=["opal"], pile="amethyst").options()


def test_a_salvage_that_follows_a_discard_says_which_gem_it_takes():
    ruby = card_set(ruby={"effects": [{"spill": 2}, {"salvage": True}]}).entries()[0]
    assert "the gem that was on top" in ruby.text


@pytest.mark.parametrize(
    ("effects", "cause"),
    [
        ([], "at least one effect"),
        ([{"negate": False}], "an effect needs one of"),
        ([{"draw": 1, "polish": 1}], "must be separate effects"),
        ([{"draw": 1, "unless": "ruby"}], "unless goes only with"),
        ([{"draw": 1}, {"draw": 2}], "each verb only once"),
        ([{"mirror": True}, {"draw": 1}], "only effect"),
        ([{"rustle": True}, {"draw": 1}], "rustle must be a spell's last effect"),
    ],
)
def test_effects_that_would_be_misread_are_refused(effects, cause):
    with pytest.raises(ValidationError, match=cause):
        card_set(ruby={"effects": effects})


def test_references_between_cards_are_checked():
    data = card_set(opal={"effects": [{"mirror": True, "unless": "rubby"}]}).as_data()
    data["gemslingers"][1]["affinity"] = "ruby"
    data["gemslingers"][2]["affinity"] = "jade"
    causes = [fault.cause for fault in GemCards(**data).faults()]
    assert len(causes) == 3
    assert "Did you mean 'ruby'?" in causes[0]
    assert causes[1] == "Ruby Kid already collects ruby"
    assert "no gem with the id 'jade'" in causes[2]


def test_an_affinity_with_too_few_copies_to_win_is_refused_except_in_all_or_nothing():
    cards = card_set(ruby={"copies": 5})
    with pytest.raises((CardError, SetupError), match="needs 6 copies of Ruby"):
        new_match("gemslingers", cards=cards)
    assert position(affinities="ruby opal", cards=cards, all_or_nothing=True).view(None).goals == (5, 10)


@pytest.mark.parametrize(
    ("field", "value", "problem"),
    [
        ("pile", [0], "lost, doubled or unknown"),
        ("pile", [99], "lost, doubled or unknown"),
        ("stashes", [0], "for each player"),
        ("asked", (7,), "seat is out of range"),
        ("asked", (), "waits for the wrong seats"),
        ("asked", (1,), "wrong seat is asked"),
        ("affinities", (1, 1), "dealt twice"),
        ("lasted", [1, 0], "have lasted"),
        ("prompt", Prompt.NEGATE, "spells in the air"),
        ("round", 0, "fit the round"),
    ],
)
def test_the_audit_names_what_is_impossible(field, value, problem):
    game = position()
    setattr(game.state, field, value)
    assert problem in " ".join(game.engine.audit(game.state))


def test_the_audit_refuses_a_spell_aimed_at_nothing():
    game = position(pouches=["ruby", "aquamarine opal"]).play("cast ruby 2 opal")
    game.state.casts = (Cast(0, 0, 0, 1, 3, None),)
    assert list(game.engine.audit(game.state)) == ["a spell is aimed at a gem that isn't there"]

"""The shipped set, and the mistakes that a card file can make."""

from collections import Counter

import pytest
from pydantic import ValidationError

from potion_games import CardError, new_match
from potion_games.core.cards.loader import builtin_cards
from potion_games.engines.slingers.cards import Artifact, Character, Potion, Ring, SlingersCards, Vessel
from tests.engines.slingers.table import (
    BO,
    Card,
    Game,
    artifact,
    character,
    cold,
    dry,
    hot,
    potion,
    seat,
    vessel,
    wet,
)

SHIPPED = builtin_cards("slingers", SlingersCards)
MARKET = [ware for ware in SHIPPED.wares if not ware.starter]


def fields(card, *without):
    return card.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude=set(without))


def test_the_four_qualities_are_even():
    qualities = Counter(each.quality for each in SHIPPED.potions if not each.starter for _ in range(each.copies))
    assert sorted(qualities.values()) == [13, 14, 14, 14]


def test_at_least_eighty_cards_differ_in_more_than_name():
    assert len({repr(fields(ware, "name", "flavour", "copies")) for ware in MARKET}) >= 80


def test_every_card_has_flavour_and_rules_text():
    assert all(entry.flavour and entry.text for entry in SHIPPED.entries())


def test_no_card_sells_for_more_than_it_costs():
    assert [ware.name for ware in MARKET if ware.sell > ware.buy] == []


def outcome(game, script):
    """What the script's legal moves do to the table, each choice getting its first answer."""
    for move in script:
        if game.allows(move):
            game.play(move)
        while game.state.pending:
            game.play(game.match.moves()[0])
    state = game.state
    return [(player.hp, len(player.holster), len(player.deck)) for player in state.players], state.pips, game.market


def proving_ground(*holster, hp=3):
    """Three players, so that splashes land; Bo has cards to lose and to throw."""
    return Game(
        seat(*holster, hp=hp),
        seat(potion(1), potion(2)),
        seat(),
        market={1: potion(name="Stock", buy=3)},
        trash=[potion()],
    )


def as_card(ware, **changes):
    return Card(f"{type(ware).__name__.lower()}s", **{**fields(ware, "copies"), **changes})


@pytest.mark.parametrize("ware", [ware for ware in MARKET if isinstance(ware, Potion)], ids=lambda ware: ware.name)
def test_each_potion_does_all_that_it_says(ware):
    def thrown(**changes):
        game = proving_ground(potion(0), potion(0), as_card(ware, **changes))
        return outcome(game, ["throw 1 at 2"] * 3)

    def mixed(**changes):
        return outcome(proving_ground(vessel(loaded=[as_card(ware, **changes), potion()])), ["throw 1 at 2"])

    assert thrown() != thrown(damage=0, thrown=[]) or mixed() != mixed(damage=0, mixed=[])
    assert (thrown() != thrown(thrown=[])) == bool(ware.thrown)
    assert (mixed() != mixed(mixed=[])) == bool(ware.mixed)


@pytest.mark.parametrize(
    "ware", [ware for ware in MARKET if isinstance(ware, Vessel | Artifact)], ids=lambda ware: ware.name
)
def test_each_effect_of_each_vessel_and_artifact_shows_in_play(ware):
    trigger = "thrown" if isinstance(ware, Vessel) else "used"
    effects = fields(ware).get(trigger, [])
    script = ["throw 1 at 2", "use 1 1 at 2", "use 1 1"] if effects else []
    for effect in effects:
        wanted = effect.get("if", {}).get("loaded", [None])
        results = []
        for played in (effect, {"if": {"thrown": 9}, "damage": 1}):
            potions = [potion(1, quality) for quality in (wanted * 3)[: 3 if trigger == "thrown" else 1]]
            results.append(outcome(proving_ground(as_card(ware, loaded=potions, **{trigger: played})), script))
        assert results[0] != results[1], effect
    if getattr(ware, "block", 0):
        game = Game(seat(potion(5)), seat(as_card(ware, loaded=[potion()])))
        game.play("throw 1 at 2", "block 1 1")
        assert game.hp(BO) == 10 - 5 + ware.block


@pytest.mark.parametrize("ware", [ware for ware in MARKET if isinstance(ware, Ring)], ids=lambda ware: ware.name)
def test_each_ring_changes_a_round_of_play(ware):
    def played(**powers):
        jug = vessel({"if": {"loaded": "hot"}, "damage": 1}, loaded=[wet(), dry()])
        holster = hot(), jug, artifact(loaded=[cold()]), Card("rings", **powers)
        game = proving_ground(*holster)
        script = ["tint 2 1 hot", "throw 1 at 2", "throw 1 at 2", "use 1 1 at 3", "end", "throw 2 at 1", "end", "end"]
        return outcome(game, [*script, "buy 1"])

    assert played(**fields(ware)) != played(free_drops=True)


@pytest.mark.parametrize(
    ("model", "card", "cause"),
    [
        (Potion, {"buy": 1, "thrown": {"if": {"hp": 3}}}, "needs a verb"),
        (Potion, {"buy": 1, "thrown": {"damage": "loaded"}}, "no potions are loaded"),
        (Potion, {"buy": 1, "thrown": {"damage": "lots"}}, "'loaded' or 'price'"),
        (Potion, {"damage": 1}, "needs a 'buy' price"),
        (Potion, {"starter": True, "buy": 1}, "no 'buy' price"),
        (Artifact, {"buy": 1}, "needs 'used' or 'block'"),
        (Artifact, {"buy": 1, "used": {"if": {"loaded": ["hot", "wet"]}, "heal": 1}}, "could never be met"),
        (Ring, {"buy": 1}, "needs a power"),
        (Ring, {"buy": 1, "turn_end": {"damage": 1}}, "'damage' doesn't work here"),
        (Ring, {"buy": 1, "turn_end": {"pips": 1}}, "'pips' doesn't work here"),
        (Ring, {"buy": 1, "sling": {"most": 1, "price": 2}}, "no pips could ever be slung"),
        (Character, {"id": "x", **character(flip={"pay": 1, "own": 2})}, "exactly one"),
        (Character, {"id": "x", **character(item={"armour": 1})}, "never come into play"),
        (Character, {"id": "x", **character({"ritual": True})}, "have an 'item'"),
    ],
)
def test_what_would_be_silently_ignored_is_refused(model, card, cause):
    with pytest.raises(ValidationError, match=cause):
        model.model_validate({"name": "X", **card})


@pytest.mark.parametrize(
    ("sections", "cause"),
    [
        ({"rings": [{"name": "X", "buy": 1, "conjure": 1}]}, "need a potion with 'starter: true'"),
        ({"rings": [{"name": "X", "buy": 1, "armour": 1}], "potions": [{"name": "x", "buy": 1}]}, "the same name"),
    ],
)
def test_faults_between_cards(sections, cause):
    assert any(cause in fault.cause for fault in SlingersCards.model_validate(sections).faults())


def test_a_set_too_small_for_the_table_is_refused():
    with pytest.raises(CardError, match="3 players need 3 characters"):
        new_match("slingers", 3, cards=SHIPPED.model_copy(update={"characters": SHIPPED.characters[:2]}))


def test_rules_text_is_made_from_the_effects():
    jug = Vessel.model_validate(vessel({"if": {"loaded": ["hot", "wet"]}, "damage": 3, "heal": 1}).fields)
    assert jug.text == "Deal the loaded damage. Hot + Wet: +3 damage and heal 1."
    oil = Potion.model_validate(potion(1, mixed={"damage": 2}, thrown={"if": {"hp": 4}, "pips": 1}).fields)
    assert oil.text == "1 damage. Thrown, at 4 HP or less: gain 1 pip. In a vessel: +2 damage."


def test_an_artifacts_text_counts_only_the_potion_that_it_spends():
    sling = Artifact.model_validate(artifact(used=[{"damage": "loaded"}, {"heal": "price"}]).fields)
    assert sling.text == "Deal the spent potion's damage. Heal the spent potion's buy price."

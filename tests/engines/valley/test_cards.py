"""The shipped set, and what a card file may not say."""

from collections import Counter

import pytest
from pydantic import ValidationError

from potion_games import new_match
from potion_games.core.cards.loader import builtin_cards
from potion_games.engines.valley.cards import Ingredient, Special, ValleyCards
from potion_games.engines.valley.events import Discarded, HadToDiscard, MissedCards, Skipped, Sought, Used
from potion_games.engines.valley.wording import item_text
from tests.engines.valley.position import ANN, BO, Position, board, card_set, special

CARDS = builtin_cards("valley", ValleyCards)


def test_the_set_has_the_planned_shape():
    assert Counter(attribute.kind for attribute in CARDS.attributes) == {"element": 4, "effect": 4, "strength": 3}
    assert sum(card.copies for card in CARDS.ingredients) == 104
    assert len({(card.cost, card.effects) for card in CARDS.ingredients}) >= 16
    assert sum(card.copies for card in CARDS.specials) == 26
    assert len(CARDS.specials) >= 16
    assert sum(card.equip is not None for card in CARDS.specials) >= 5
    assert [[level.level for level in family.levels] for family in CARDS.potions] == [[1, 2, 3]] * 16
    obsidian = next(family for family in CARDS.potions if family.name == "Obsidian Serum")
    assert len(obsidian.levels[2].recipe) == 6


def busy_table(name):
    """A position in which every effect has something to work on."""
    fillers = [each for each in ("Daisy", "Chalk", "Clover") if each != name]
    dawn = board("Dawn Tonic 1", "Marigold", "Marigold", "Sundrop", counters=3)
    siesta = board("Siesta Syrup 1", "Red Poppy", "Red Poppy", "Camomile", counters=3)
    curse = "Fruit Flies" if name != "Fruit Flies" else "Gilt Label"
    return Position(
        cards=CARDS,
        variation="alchemist",
        hand=[name, *fillers],
        rival=["Nettle", "Toadstool"],
        boards=[dawn, board()],
        rival_boards=[siesta, board("Marsh Venom 1", equips=[curse])],
        objectives=["Second Wind 1", "Burrow Brew 2"],
        discarded=["Truffle", "Market Day"],
        destroyed=["Catkin"],
        destroyed_potions=["Granite Balm 1"],
    )


@pytest.mark.parametrize("name", [card.name for card in (*CARDS.ingredients, *CARDS.specials)])
def test_every_effect_of_every_item_does_something(name):
    table = busy_table(name)
    card = next(index for index, item in enumerate(table.box.items) if item.name == name)
    events = table.play(f"use {card + 1}")
    while table.state.tasks:
        events += table.play(str(table.match.moves()[0]))
    kinds = {type(event) for event in events}
    assert kinds - {Used, Discarded, HadToDiscard}
    assert not kinds & {Skipped, MissedCards}
    assert all(event.card is not None for event in events if isinstance(event, Sought))


def test_every_potion_can_be_brewed_and_every_ingredient_fits_one():
    box = new_match("valley", seed=1).engine.box
    for potion in box.potions:
        table = Position(cards=CARDS, objectives=[potion.name])
        state, moves = table.state, []
        for attribute in potion.recipe:
            card = next(card for card in state.item_deck if attribute in box.items[card].attributes)
            state.item_deck.remove(card)
            state.players[ANN].hand = sorted([*state.players[ANN].hand, card])
            moves.append(f"{'add' if moves else 'claim 1'} 1 {card + 1} {box.words[attribute]}")
        table.changed()
        table.play(*moves)
        table.pass_turns(2 * potion.time)
        assert (table.score(ANN), table.score(BO)) == (potion.quality, 0)
    asked_for = {attribute for potion in box.potions for attribute in potion.recipe}
    assert all(set(item.attributes) <= asked_for for item in box.items)


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ({"cost": 1, "effects": [{"draw": 2}], "isolated": True}, "First discard 1. Draw 2. [Isolated]"),
        ({"effects": {"seek": "sun", "beyond_limit": True}}, "first Sun Ingredient, even past the hand limit."),
        ({"effects": {"delay": 2, "each": True}, "one_use": True}, "2 counters to every rival brew. Then Destroy"),
        ({"equip": {"to": "rival_board", "time": 1, "income": 1}}, "take 1 turn more and its owner draws 1 more"),
    ],
)
def test_rules_text_comes_from_the_effects(card, text):
    made = Special.model_validate({"name": "It", **card})
    assert text in item_text(made, made.equip)


@pytest.mark.parametrize(
    ("model", "card", "cause"),
    [
        (Special, {}, "either effects or an equip"),
        (Special, {"effects": {"each": True}}, "needs a verb"),
        (Special, {"effects": {"draw": 1, "steal": 1}}, "one verb"),
        (Special, {"effects": {"draw": 1, "each": True}}, "only with hasten or delay"),
        (Special, {"effects": {"hasten": 1, "beyond_limit": True}}, "puts cards in your hand"),
        (Special, {"effects": {"discard": 1}}, "could never be used"),
        (Special, {"equip": {"to": "own_board"}}, "needs something to do"),
        (Special, {"equip": {"to": "own_potion", "time": 1}}, "only on a board"),
        (Special, {"equip": {"to": "own_board", "time": 1}, "one_use": True}, "stays on the table"),
        (Ingredient, {"attributes": ["sun", "sun"]}, "are the same"),
        (Ingredient, {"attributes": "sun", "cost": 1}, "need effects"),
    ],
)
def test_what_would_be_ignored_is_refused(model, card, cause):
    with pytest.raises(ValidationError, match=cause):
        model.model_validate({"name": "It", **card})


def test_faults_between_cards_are_found():
    cards = card_set(special("Sun", {"seek": "sunn"}))
    assert [fault.cause for fault in cards.faults()] == [
        "there is no attribute 'sunn'. Did you mean 'sun'?",
        "an Ingredient has this name too",
    ]
    cards = card_set().model_copy(update={"ingredients": card_set().ingredients[:5]})
    assert [fault.cause for fault in cards.faults()] == ["no Ingredient has the attribute 'max'"]

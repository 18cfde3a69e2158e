"""Every built-in card, in each place where it can lie, is drawn in whole words."""

from dataclasses import replace
from functools import cache

import pytest

from potion_games import new_match
from potion_games.core.sight import Sight
from potion_games.engines.slingers import gists
from potion_games.engines.slingers.pieces import Held, Load
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, VERBS, VESSEL, Powers
from potion_games.ui.canvas import Canvas
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.panel import panel_height
from potion_games.ui.games.slingers.layout import Layout
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.geometry import FILL
from potion_games.ui.stills import Stills
from tests.engines.slingers.table import hot, ring, slingers
from tests.ui.slingers.reading import under
from tests.ui.stumps import stumps, text_in

NAMES = ["Wilhelmina W", "Bartholomew", "Cy", "Dee", "Evangelina", "Flo", "Gus", "Hal"]
SMALL, LARGE = (80, 24), (120, 36)
TABLES = pytest.mark.parametrize(
    ("players", "size"), [(4, SMALL), (8, SMALL), (4, LARGE), (8, LARGE), (4, (160, 48)), (8, (200, 50))]
)


@cache
def table(players):
    match = new_match("slingers", NAMES[:players], 1, {"mode": "capture"} if players > 4 else {})
    while not match.state.round:
        match.play(match.moves()[0])
    return match


def drawn(match, size, *, browsing="", own=(), **changes):
    """The table, with these changes to the view and, in `own`, to every player."""
    view = match.view(match.actor)
    view = replace(view, players=tuple(replace(player, **dict(own)) for player in view.players), **changes)
    scene = Scene(Sight(match.engine, view, []), [None] * len(view.names), 0, playing=False, last_target=None)
    scene.browsing, canvas = browsing, Canvas(*size, painted=True)
    layout = Layout(cursor := Cursor(), Stills(cursor))
    layout.draw(canvas, canvas.rect.rows(1, FILL, panel_height(canvas), 1)[1], scene)
    assert stumps(str(canvas), match) == []
    return canvas


def check(canvas, key, card):
    """A large screen has the whole rule, and a small one at least a wording of all of it."""
    text = text_in(canvas, canvas.spots[key].rect)
    assert card.name in text
    assert any(each in text for each in gists.of_card(card)[: 1 if canvas.roomy else None]), text


def batches(indexes, size):
    return [(indexes * 2)[start : start + size] for start in range(0, len(indexes), size)]


@TABLES
def test_in_the_market_the_deck_and_the_trash(players, size):
    match = table(players)
    cards = match.engine.box.cards
    for batch in map(tuple, batches(list(range(len(cards))), 6)):
        for spot, canvas in (
            ("market", drawn(match, size, market=batch, own={"deck": batch})),
            ("pile", drawn(match, size, trash=batch, browsing="trash")),
        ):
            for number, index in enumerate(batch, 1):
                check(canvas, (spot, number), cards[index])


@TABLES
def test_in_a_holster_with_any_load(players, size):
    match = table(players)
    cards = match.engine.box.cards
    potions = [Load(index, card.quality) for index, card in enumerate(cards) if card.kind is POTION]
    items = [index for index, card in enumerate(cards) if card.kind in (VESSEL, ARTIFACT)]
    places = [Held(index) for index in range(len(cards))]
    places += [Held(item, tuple(potions[item % 40 :][:count])) for item in items for count in (1, 5)]
    for batch in batches(places, 4):
        canvas = drawn(match, size, own={"holster": tuple(batch)})
        for number, held in enumerate(batch, 1):
            check(canvas, ("held", number), cards[held.card])
    for batch in batches(potions, 4):
        canvas = drawn(match, size, own={"holster": tuple(Held(items[0], (load,)) for load in batch)})
        for number, load in enumerate(batch, 1):
            text, card = text_in(canvas, canvas.spots["tucked", number, 1].rect), cards[load.card]
            assert f"{(card.quality or card.kind).title()} {card.damage} damage" in text
            assert card.name in text or size == SMALL


@TABLES
def test_every_character_on_either_side(players, size):
    match = table(players)
    for index, who in enumerate(match.engine.box.characters):
        for flipped, rules in (False, [who.front_text, who.flip_text]), (True, [who.flipped_text]):
            canvas = drawn(match, size, own={"character": index, "flipped": flipped})
            spot = canvas.spots["character",].rect
            assert who.name in text_in(canvas, spot)
            assert size == SMALL or all(rule in text_in(canvas, spot) for rule in rules)


def test_every_word_of_the_vocabulary_has_a_short_wording():
    assert set(gists._VERBS) == set(VERBS)
    assert {*gists._POWERS, *gists._TRIGGERS} == set(Powers.model_fields)


def test_a_users_card_is_shortened_and_one_too_wordy_for_that_says_so(sit):
    wordy = ring(armour=1, potion_bonus=1, vessel_bonus=1, artifact_bonus=1)
    sitter = sit(slingers(market={1: hot(2, thrown={"smash": 2}), 4: wordy}))
    assert "2 damage. Trash 2 rival cards." in under(sitter, "market", 1)
    assert "Potions deal +1. Vessels deal +1. And more." in under(sitter, "market", 4)

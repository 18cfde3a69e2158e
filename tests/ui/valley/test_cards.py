"""Every built-in card, in each place where it can lie, is drawn in whole words; from 120x36, with its whole rule."""

import random
import re
from dataclasses import replace

import pytest

from potion_games import new_match
from potion_games.core.sight import Sight
from potion_games.engines.valley.pieces import Board, Task
from potion_games.engines.valley.wording import equip_brief, equip_text
from potion_games.ui.canvas import Canvas
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.panel import News, draw_panel, panel_height
from potion_games.ui.games.valley import describe, pointing
from potion_games.ui.games.valley.item_cards import CardLook, card_width, draw_item_card
from potion_games.ui.games.valley.item_faces import Face
from potion_games.ui.games.valley.landscape import MEADOW_ROWS, draw_landscape
from potion_games.ui.games.valley.layout import Layout
from potion_games.ui.games.valley.pictures import ITEM_WIDTH
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.geometry import FILL
from potion_games.ui.stills import Stills
from tests.engines.valley.position import Position, special
from tests.ui.stumps import stumps, text_in, words

SMALL, ROOMY, LARGE, HUGE = (80, 24), (120, 36), (160, 48), (200, 50)
NAMES = ("Annabella", "Bo", "Cyrus", "Di", "Ed", "Flo")
TABLES = [(SMALL, 2), (SMALL, 6), (ROOMY, 6), ((116, 34), 4), (ROOMY, 2), (LARGE, 2), (HUGE, 6)]
VARIATIONS = ("novice", "advanced", "alchemist")


def table(players, variation="alchemist"):
    match = new_match("valley", NAMES[:players], 1, {"variation": variation})
    match.state.phase = "actions"
    return match, match.state, match.engine.box


def drawn(match, size, key=(), painted=True):
    """The table and the explanation as the first seat sees them, with the cursor on a spot."""
    engine, canvas, cursor = match.engine, Canvas(*size, painted=painted), Cursor()
    sight = Sight(engine, engine.view(match.state, 0), engine.moves(match.state, 0))
    scene, cursor.key = Scene(sight, pointing.choices(sight), set(match.state.players[0].hand[:1])), key
    _, area, panel, _ = canvas.rect.rows(1, FILL, panel_height(canvas), 1)
    Layout(cursor, Stills(cursor)).draw(canvas, area, scene)
    lines = describe.explain(scene, key, roomy=canvas.roomy) if key else []
    draw_panel(canvas, panel, lines, News(lambda *_: []), "")
    assert stumps(str(canvas), match) == [], str(canvas)
    return canvas


def face(canvas, key):
    """A board's spot may be only the first of its lines."""
    assert canvas.spots[key].visible, str(canvas)
    rect = canvas.spots[key].rect
    if key[0] == "board" and rect.height == 1:
        below = [spot.rect.y for spot in canvas.spots.values() if spot.rect.y > rect.y and spot.rect.x >= rect.x]
        rect = rect._replace(height=min(below) - rect.y)
    return text_in(canvas, rect)


def in_tens(cards):
    cards = list(cards)
    return [sorted(cards[start : start + 10]) for start in range(0, len(cards), 10)]


def check_items(match, size, word, cards, painted=True):
    box, canvas = match.engine.box, drawn(match, size, painted=painted)
    for card in cards:
        item, key = box.items[card], (word, card + 1)
        text = face(drawn(match, size, key) if painted and size <= ROOMY else canvas, key)
        assert item.name in text
        assert all(box.attributes[each].name in text for each in item.attributes)
        assert (item.brief if size == SMALL else item.text) in text, text
        assert size == SMALL or canvas.spots[key].visible


@pytest.mark.parametrize("variation", VARIATIONS)
@pytest.mark.parametrize(
    ("size", "players", "painted"),
    [(SMALL, 6, True), (ROOMY, 4, True), (ROOMY, 4, False), (LARGE, 4, True), (HUGE, 2, True)],
)
def test_an_item_in_the_hand(size, players, painted, variation):
    match, state, box = table(players, variation)
    wordiest_first = sorted(range(len(box.items)), key=lambda card: -len(box.items[card].text))
    for hand in in_tens(wordiest_first):
        state.players[0].hand = hand
        check_items(match, size, "card", hand, painted)


@pytest.mark.parametrize("height", [5, 6, 7])
def test_an_item_at_its_least_width_with_its_picture_beside_its_words(height):
    match, _, box = table(2)
    for card, item in enumerate(box.items):
        brief = Face(card, item.brief)
        canvas = Canvas(card_width(box, brief, height - 2, 80, ITEM_WIDTH), height, painted=True)
        draw_item_card(canvas, canvas.rect, box, brief, CardLook(canvas.rect.width, framed=False, dimmed=False))
        assert stumps(str(canvas), match) == [], str(canvas)
        assert item.brief in text_in(canvas, canvas.rect)


def test_a_cauldron_bears_an_initial_that_is_two_cells_wide():
    match = new_match("valley", ("Ann", "小明"), 1)
    sight = Sight(match.engine, match.engine.view(match.state, 0), ())
    canvas = Canvas(40, MEADOW_ROWS - 1, painted=True)
    draw_landscape(canvas, canvas.rect, Scene(sight, pointing.choices(sight), set()), (0, 1))
    assert text_in(canvas, canvas.rect) == "A 小"


@pytest.mark.parametrize("size", [SMALL, ROOMY])
def test_an_item_on_offer(size):
    match, state, box = table(6)
    state.tasks, state.in_use = (Task("keep"),), 0
    for offer in in_tens(random.Random(1).sample(range(len(box.items)), len(box.items))):
        state.foraged = tuple(offer)
        check_items(match, size, "offer", offer)


@pytest.mark.parametrize(("size", "players"), TABLES)
@pytest.mark.parametrize("painted", [True, False])
def test_a_potion_among_the_objectives_or_the_discards(size, painted, players):
    match, state, box = table(players)
    count = len(state.objectives)
    for start in range(0, len(box.potions), count):
        potions = list(range(len(box.potions)))[start : start + count]
        state.objectives, state.destroyed_potions, state.tasks = potions, (), ()
        places = [
            (drawn(match, size, (), painted), ("objective", place), each) for place, each in enumerate(potions, 1)
        ]
        state.objectives, state.destroyed_potions, state.tasks = [], tuple(potions), (Task("recover_potion"),)
        state.in_use, canvas = 0, drawn(match, size, (), painted)
        places += [(canvas, ("lost", each + 1), each) for each in potions if not box.potions[each].isolated]
        for canvas, key, index in places:
            potion, text = box.potions[index], face(canvas, key)
            assert potion.name in text
            assert sorted(word for word in re.findall(r"\w+", text.casefold()) if word in box.words) == sorted(
                box.words[each] for each in potion.recipe
            )
            assert re.search(rf"\b{potion.quality} (points, )?{potion.time}\b", text)
            assert size == SMALL or ("Isolated" in text) == potion.isolated


@pytest.mark.parametrize(("size", "players"), [(SMALL, 3), (ROOMY, 4), (LARGE, 2)])
@pytest.mark.parametrize("painted", [True, False])
def test_a_potion_on_a_board(size, painted, players):
    match, state, box = table(players)
    for index, potion in enumerate(box.potions):
        filling = Board(index, (None,) * len(potion.recipe))
        boards = filling, replace(filling, slots=(0,) * len(potion.recipe), counters=potion.time)
        state.players[0].boards, state.players[1].boards = list(boards), list(boards)
        canvas = drawn(match, size, ("board", 1, 1), painted)
        for seat in (1, 2):
            assert potion.name in face(canvas, ("board", seat, 2))
            assert {str(potion.quality), str(potion.time)} <= set(face(canvas, ("board", seat, 2)).split())
        assert {box.words[each] for each in potion.recipe} <= words(face(canvas, ("board", 1, 1)))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("size", "players"), [(SMALL, 2), (ROOMY, 4), (HUGE, 2)])
@pytest.mark.parametrize("painted", [True, False])
def test_an_equip_on_a_board(size, painted, players, seat):
    match, state, box = table(players)
    for card, item in enumerate(box.items):
        if item.equip:
            state.players[seat].boards = [Board(0, (0, 0, 0), 1, (card,))]
            key = "board", seat + 1, 1
            rule = equip_brief(item.equip) if size == SMALL else equip_text(item.equip, own=seat == 0)
            assert f"{item.name}: {rule}" in face(drawn(match, size, key, painted), key)


@pytest.mark.parametrize("size", [SMALL, ROOMY])
def test_a_users_wordy_card_is_wrapped_and_not_cut(size):
    effects = [{"forage": 3}, {"destroy": "objective"}, {"recover": "destroyed"}, {"peek": "each_rival"}] * 2
    match = Position(special("Almanac of Everything", *effects, cost=2), hand=["Almanac of Everything", "Sun"]).match
    card = match.state.players[0].hand[-1]
    item = match.engine.box.items[card]
    assert (item.text if size == ROOMY else item.brief) in face(drawn(match, size), ("card", card + 1))

"""Every built-in card, in each place where it can lie, can be read."""

from dataclasses import replace
from itertools import cycle, islice

import pytest

from potion_games import new_match
from potion_games.core.sight import Sight
from potion_games.engines.explosion.pieces import Brew, Player, Potion, Stack
from potion_games.engines.explosion.vocabulary import COUNTS, Power, Rule
from potion_games.engines.explosion.wording import power_summary, rule_summary
from potion_games.ui.canvas import Canvas
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.panel import panel_height
from potion_games.ui.games.explosion.card_list import wordings
from potion_games.ui.games.explosion.layout import Layout
from potion_games.ui.games.explosion.scene import Scene
from potion_games.ui.geometry import FILL
from potion_games.ui.stills import Stills
from tests.engines.explosion.table import EVERYTHING, card_file
from tests.ui.stumps import stumps, text_in

NAMES = ("Wolfgangerel", "Bo", "Cy", "Dee", "Eli", "Flo")


def drawn(match, view, size, at=(), painted=True):
    canvas, cursor = Canvas(*size, painted=painted), Cursor()
    cursor.key = at
    scene = Scene(Sight(match.engine, view, []), None, [None] * len(view.names))
    Layout(cursor, Stills(cursor)).draw(canvas, canvas.rect.rows(1, FILL, panel_height(canvas), 1)[1], scene, (), {})
    return canvas


def tables(match):
    """Every tile has its turn on a stack and a burner, and every kind on a shelf and in the draft."""
    box, view = match.engine.box, match.view(None)
    kinds, seats = len(view.kinds), len(view.names)
    for first in range(len(box.kinds)):
        chosen = sorted(islice(cycle(range(len(box.kinds))), first, first + kinds))
        tiles = {kind: [at for at, tile in enumerate(box.tiles) if tile.kind.index == kind] for kind in chosen}
        own, others = tiles[first], [each[-1] for kind, each in tiles.items() if kind != first]
        shelf = tuple(
            Potion(each[0], drunk) for each in tiles.values() for drunk in (False, True, True)[: 1 + first % 3]
        )
        teaching = tuple((first + step) % len(box.professors) for step in range(2))
        stacks = tuple(Stack(tile, 10) for tile in (own + others)[: len(view.stacks)])
        common = {"kinds": tuple(chosen), "stacks": stacks, "cauldron": "BKMRWWY"}
        for pair in (own[:2], own[2:]):
            burners = tuple(Brew.fresh(tile, box.tiles[tile].layers) for tile in pair)
            player = Player(burners, "BKR", shelf, teaching, helps=2, rewards=3, scoldings=1, skill_tokens=1)
            yield replace(view, **common, players=(player,) * seats, offer=(), prompt=None, round=1)
        offer = tuple(islice(cycle(each[0] for each in tiles.values()), 2 * seats))
        yield replace(view, **common, offer=offer)


def cards_at_spots(box, view):
    found = {("stack", at): box.tiles[top].kind for at, (top, _) in enumerate(view.stacks, 1)}
    found |= {("starter", at): box.tiles[tile].kind for at, tile in enumerate(view.offer, 1)}
    held = [box.tiles[each.tile].kind for each in (*view.player.shelf, *view.player.burners) if each]
    found |= {("potion", kind.id): kind for kind in held}
    return found | {("professor", index): box.professors[index] for index in view.player.professors}


@pytest.mark.parametrize(
    ("size", "painted", "step"),
    [
        ((80, 24), True, 1),
        ((120, 36), True, 1),
        ((160, 48), True, 8),
        ((200, 50), True, 8),
        ((80, 24), False, 4),
        ((120, 36), False, 4),
    ],
)
@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_every_card_shows_its_name_and_what_it_does(players, size, painted, step):
    match = new_match("explosion", NAMES[:players], 1, EVERYTHING)
    whole = size >= (160, 48) or (size == (120, 36) and players <= 4)
    for view in islice(tables(match), 0, None, step):
        canvas = drawn(match, view, size, painted=painted)
        assert stumps(str(canvas), match) == [], str(canvas)
        for key, card in cards_at_spots(match.engine.box, view).items():
            if not canvas.spots[key].visible:
                assert not whole, str(canvas)
                canvas = drawn(match, view, size, key, painted)
            text = text_in(canvas, canvas.spots[key].rect)
            assert card.label in text, str(canvas)
            assert any(each in text for each in wordings(card)[: 1 if whole else 2]), str(canvas)


def test_every_effect_that_a_card_file_can_name_has_words_that_fit_a_line_at_80_columns():
    for verbs, summary, room in ((Power, power_summary, 19), (Rule, rule_summary, 21)):
        assert max(len(summary(verb, count)) for verb in verbs for count in COUNTS.get(verb, [0])) <= room


def test_a_users_potion_gets_its_few_words_too(tmp_path):
    match = new_match("explosion", 2, 1, cards=card_file(tmp_path, *["power: take_any, count: 3"] * 6))
    assert "take any 3 marbles" in str(drawn(match, match.view(None), (80, 24)))

"""Every built-in gem, in each place where it can lie, is drawn in whole words."""

import pytest

from potion_games.core.cards.loader import builtin_cards
from potion_games.engines.gemslingers.cards import GemCards
from potion_games.ui.drawing.panel import panel_height
from potion_games.ui.geometry import FILL
from tests.engines.gemslingers.table import ANN, BO, IDS, position
from tests.ui.gemslingers.hands import seated
from tests.ui.gemslingers.scenes import largest
from tests.ui.sitter import Sitter
from tests.ui.stumps import stumps, text_in

SMALL, ROOMY, LARGE, LARGEST = (80, 24), (120, 36), (160, 48), (200, 50)


def table_text(sitter):
    """Without the panel, where a long explanation may be cut."""
    return "\n".join(sitter.text.splitlines()[: -1 - panel_height(sitter.canvas)])


def sit(sitter, hands, pouches, players, *moves, **more):
    game = position(hands, pouches, players=players, cards=builtin_cards("gemslingers", GemCards), **more)
    seated(sitter, game.play(*moves), open_hands=True)
    assert stumps(table_text(sitter), sitter.match) == [], sitter.text
    return sitter.match.engine.box


def words_at(sitter, *key):
    assert sitter.canvas.spots[key].visible
    return text_in(sitter.canvas, sitter.canvas.spots[key].rect)


TABLES = [(2, 3), (3, 6), (4, 5), (4, 10), (5, 7), (5, 10)]


@pytest.mark.parametrize(
    ("size", "players", "kinds", "in_ascii"),
    [
        *[(size, *table, False) for size in (SMALL, ROOMY) for table in TABLES],
        *[(size, 4, 10, True) for size in (SMALL, ROOMY)],
        (LARGE, 5, 10, False),
        (LARGEST, 3, 6, False),
    ],
)
def test_in_hand_and_in_pouches(tmp_path, size, players, kinds, in_ascii):
    sitter = Sitter(tmp_path, size, ascii=in_ascii)
    for start in range(0, len(IDS), kinds):
        ids = (IDS * 2)[start : start + kinds]
        gems, rest = " ".join(ids), [each for each in IDS if each not in ids]
        for place, hand, pouch in ((["hand"], gems, " ".join(rest)), (["pouch", ANN], "", gems)):
            box = sit(sitter, [hand], [pouch, *[gems] * 4], players)
            for each in ids:
                spell, card = box.spells[box.by_id[each]], words_at(sitter, *place, each)
                assert each.title() in card
                assert spell.text in card or (size == SMALL and spell.gist in card), sitter.text
                assert each.title() in words_at(sitter, "pouch", players - 1, each)
            for each in rest if size != SMALL and hand else ():
                rule, front = box.spells[box.by_id[each]].text, sitter.game._table.front
                beside = [text_in(sitter.canvas, part) for part in (front, *front.columns(FILL, FILL))]
                assert any(rule in text for text in (*beside, words_at(sitter, "pouch", ANN, each))), sitter.text


@pytest.mark.parametrize(("size", "players", "kinds"), [(LARGE, 2, 5), (LARGE, 3, 3), (LARGEST, 4, 3)])
def test_a_large_screen_gives_the_whole_rules_of_rivals_gems(tmp_path, size, players, kinds):
    sitter = Sitter(tmp_path, size)
    for start in range(0, len(IDS), kinds):
        ids = IDS[start : start + kinds]
        box = sit(sitter, [], ["", " ".join(ids)], players)
        assert all(box.spells[box.by_id[each]].text in words_at(sitter, "pouch", BO, each) for each in ids), sitter.text


@pytest.mark.parametrize("size", [SMALL, ROOMY])
def test_on_the_pile_and_in_the_air(tmp_path, size):
    sitter, aims = Sitter(tmp_path, size, last_call="always"), {"ruby": "2 opal", "topaz": "2 opal", "onyx": "2"}
    for gem, each in enumerate(IDS):
        spell = sit(sitter, [], [], 4, pile=each).spells[gem]
        assert each.title() in words_at(sitter, "pile")
        assert size == SMALL or spell.text in words_at(sitter, "pile"), sitter.text
        if each != "aquamarine":
            cast = f"cast {each} {(aims | {'garnet': '2'}).get(each, '')}"
            sit(sitter, ["ruby opal", "ruby"], [f"{each} ruby", "aquamarine opal"], 4, cast, pile="emerald")
            assert sitter.shown_seat == BO
            front = sitter.game._table.front
            assert spell.name in text_in(sitter.canvas, front)
            assert size == SMALL or spell.text in text_in(sitter.canvas, front._replace(width=26)), sitter.text


@pytest.mark.parametrize("size", [SMALL, ROOMY])
def test_at_the_largest_table_and_on_a_players_page(tmp_path, size):
    sitter = Sitter(tmp_path, size).sit(largest())
    assert stumps(table_text(sitter), sitter.match) == []
    page = " ".join(span if isinstance(span, str) else span[0] for line in sitter.game.player_page(BO) for span in line)
    assert all(spell.text in page for spell in sitter.match.engine.box.spells)


def test_eight_kinds_of_gem_are_still_cards_at_120x36(tmp_path):
    sitter, ids = Sitter(tmp_path, ROOMY), IDS[2:]
    sit(sitter, [" ".join(ids)], [], 2)
    corners = [sitter.canvas.at(*sitter.canvas.spots["hand", each].rect[:2]) for each in ids]
    assert set(corners) <= {"╭", "┏"}

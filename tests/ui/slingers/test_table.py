"""What the table shows: at every size, of every player, and while things move."""

import random
import re
from itertools import combinations

import pytest

from potion_games.ui.glyphs import GLYPHS
from tests.engines.slingers.hidden import reshuffle
from tests.engines.slingers.table import Game, character, hot, seat, slingers, vessel, wet
from tests.ui.sitter import SIZES, Sitter
from tests.ui.slingers import scenes
from tests.ui.slingers.reading import made, under
from tests.ui.stumps import stumps


@pytest.mark.parametrize("scene", [scenes.typical, scenes.largest])
def test_everything_has_its_own_place_and_an_explanation_at_every_size(sitter, scene):
    sitter.sit(scene())
    for size in [*SIZES[:-1], (160, 48), (240, 70)]:
        spots = sitter.resize(*size).canvas.spots
        cells = [
            {(x, y) for x in range(rect.x, rect.right) for y in range(rect.y, rect.bottom)}
            for rect in (spot.extent for spot in spots.values())
        ]
        assert all(each and all(0 <= x < size[0] and 0 < y < size[1] - 5 for x, y in each) for each in cells)
        assert not any(first & second for first, second in combinations(cells, 2))
        assert all(sitter.game.explain(key) for key in spots)
        assert {glyph for glyph in sitter.text if not glyph.isascii()} <= set(GLYPHS)


@pytest.mark.parametrize("scene", [scenes.typical, scenes.largest])
@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_no_explanation_is_cut_short(sitter, scene, size):
    sitter.sit(scene()).resize(*size).press("right")
    for key in list(sitter.canvas.spots):
        sitter.game.point_at(key)
        assert stumps(str(sitter.game.frame(*size)), sitter.match) == [], key


def test_eight_players_fit_the_smallest_terminal_and_all_can_be_reached(sitter):
    sitter.sit(scenes.largest())
    for number, (name, player) in enumerate(zip(scenes.NAMES, sitter.match.state.players, strict=True), 1):
        assert re.search(
            rf"{name}.*\(■{{{player.hp}}}·*\) ?{player.hp} HP ◆+ +★{player.cubes}\b", under(sitter, "player", number)
        )
    for key in list(sitter.canvas.spots):
        sitter.go_to(*key)


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 50)])
def test_the_gallery_has_both_sides_of_every_character_whole(sitter, size):
    sitter.start("slingers").resize(*size)
    for who in sitter.match.engine.box.characters:
        sitter.game.point_at(("pick", who.id))
        assert stumps(str(sitter.game.frame(*size)), sitter.match) == [], who.name


def test_a_rivals_holster_and_deck_can_be_inspected_but_not_played(sit):
    bo = seat(vessel(name="Jug", loaded=[wet(name="Brine")]), deck=[hot(name=f"Ember {n}") for n in range(1, 10)])
    sitter = sit(slingers(hot(), bo=bo)).go_to("player", 2)
    assert "Holster: Jug (1 loaded)." in sitter.text
    sitter.resize(120, 36).press("enter", "s", "t")
    assert "Brine" in under(sitter, "tucked", 1, 1)
    sitter.go_to("deck").press("enter")
    assert all(f"Ember {n}" in under(sitter.go_to("pile", n), "pile", n) for n in range(1, 10))
    sitter.press("escape", "escape")
    assert "Ann's holster" in sitter.text
    assert (made(sitter), sitter.screen.cursor.key) == ([], ("player", 2))


def test_a_long_trash_scrolls(sit):
    sitter = sit(slingers(trash=[hot(n, name=f"Dreg {n}") for n in range(1, 41)]))
    sitter.go_to("trash").press("enter")
    assert "Dreg 40" not in sitter.text
    assert "Dreg 40  40 damage." in sitter.go_to("pile", 40).text


def test_achievements_say_who_has_earned_them(sit):
    sitter = sit(Game(seat(), seat(earned=(0,)), feats=[{"name": "Turncoat", "feat": "flip"}]))
    sitter.go_to("feats").press("enter")
    assert re.search(r"Turncoat.*\n.*Earned by Bo\.", sitter.text)


def test_in_plain_glyphs_a_potion_flies_and_then_the_vial_drains(tmp_path):
    sitter = Sitter(tmp_path, animation=True, theme="contrast").sit(slingers(hot(6)).match)
    frames, began = [], sitter.now + 0.7
    sitter.watch = lambda sitter: frames.append((sitter.text, under(sitter, "player", 2)))
    sitter.press("t")
    flight = [
        row for text, _ in frames for row, line in enumerate(text.splitlines()) if re.search("[◖◗]|[◥◢]█[◣◤] ", line)
    ]
    levels = [int(found[1]) for _, corner in frames if (found := re.search(r"\) ?(\d+) HP", corner))]
    assert len(set(flight)) > 3
    assert flight == sorted(flight, reverse=True)
    assert levels == sorted(levels, reverse=True)
    assert {10, 7, 4} <= set(levels)
    assert sitter.now - began < 1
    assert sitter.clock.due is None


def test_in_a_crowd_a_hit_is_shown_on_its_targets_row_alone(tmp_path):
    sitter = Sitter(tmp_path, animation=True).sit(slingers(hot(3), players=8).match).press("t", "2")
    rows = []
    sitter.watch = lambda sitter: rows.extend(n for n, row in enumerate(sitter.text.splitlines()) if "−3" in row)
    sitter.press("enter")
    assert set(rows) == {sitter.canvas.spots["player", 2].rect.y}


def test_up_from_the_market_is_a_player_with_their_power_and_goal(sit):
    sitter = sit(slingers(who=character({"armour": 1}))).resize(120, 36).press("up")
    assert "Ann is Character 0. Every hit on you deals 1 less. To flip:" in sitter.text


def test_no_frame_depends_on_the_order_of_the_market_decks(tmp_path):
    def frames(match, folder):
        seen = []
        sitter = Sitter(tmp_path / folder, watch=lambda sitter: seen.append(sitter.text)).sit(match)
        seen.clear()
        for key in list(sitter.canvas.spots):
            sitter.go_to(*key)
        sitter.go_to("held", 1).press("t", "right", "escape", "enter")
        return seen

    match = scenes.typical()
    other = match.branch(match.state)
    reshuffle(other.state, 0, random.Random(1))
    assert other.state.decks != match.state.decks
    assert frames(match, "first") == frames(other, "second")

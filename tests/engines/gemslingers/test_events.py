import random

import pytest
from msgspec import json

from potion_games import new_match
from potion_games.core.events import Event, TurnBegan
from potion_games.core.moves import WRAP_UP
from potion_games.engines.gemslingers import events
from potion_games.engines.gemslingers.events import Attack, LastCall
from tests.engines.gemslingers.table import ANN, BO, CY, IDS, gems, position
from tests.engines.gemslingers.test_conformance import MIXES

TYPES = {*Event.__subclasses__(), *Attack.__subclasses__()} & {*filter(callable, vars(events).values())} - {Attack}
RUBY, AQUAMARINE, SAPPHIRE, TOPAZ, EMERALD, AMETHYST, DIAMOND, ONYX, OPAL, GARNET = range(len(IDS))


def told(game, *moves):
    return [event for move in moves for event in game.match.play(move)]


def only(kind, happened):
    (event,) = [each for each in happened if isinstance(each, kind)]
    return event


def test_every_type_of_event_happens_and_survives_json():
    happened = set(told(position(), *["end"] * 2 * 29))  # as far as the warning of a stall
    happened.update(new_match("gemslingers", 2, 0, {"fair_start": True}).log)
    for seed, mix in enumerate(MIXES):
        match, rng = new_match("gemslingers", 2 + seed % 4, seed, dict.fromkeys(mix, True)), random.Random(seed)
        happened.update(match.log)
        while match.actor is not None:
            if len(match.record) == 300:
                match.play(WRAP_UP)
            happened.update(match.play(rng.choice(match.moves())))
    assert set(map(type, happened)) == {*TYPES, TurnBegan}
    for event in happened:
        assert json.decode(json.encode(event), type=type(event)) == event
        assert event.reveals or event.seen_by is None


@pytest.mark.parametrize(
    ("moves", "kind", "particulars"),
    [
        (["cast ruby 2 topaz"], events.Shattered, {"spell": RUBY, "gem": TOPAZ}),
        (["cast opal 2 topaz"], events.Activated, {"gem": OPAL, "spell": RUBY, "target_gem": TOPAZ}),
        (["cast topaz 2 emerald", "discard ruby", "discard opal"], events.Rustled, {"gem": EMERALD}),
        (["cast onyx 2"], events.HeldUp, {"spell": ONYX, "count": 2}),
        (["cast onyx 2"], events.Found, {"gems": (DIAMOND, OPAL), "seen_by": (ANN, BO)}),
        (["cast garnet 2"], events.Spilled, {"gems": (DIAMOND, OPAL)}),
        (["cast garnet 2", "discard topaz"], events.CavedIn, {"spell": GARNET, "gems": (TOPAZ,)}),
    ],
)
def test_an_attack_names_who_made_it_and_on_whom(moves, kind, particulars):
    game = position(["", "diamond opal"], ["ruby topaz onyx opal garnet", "topaz emerald"], pile="ruby")
    event = only(kind, told(game, *moves))
    assert (event.seat, event.target) == (ANN, BO)
    assert {name: getattr(event, name) for name in particulars} == particulars


def test_a_negate_is_done_to_the_caster_of_the_spell():
    game = position(pouches=["emerald", "aquamarine"]).play("cast emerald")
    answer, negated = told(game, "cast aquamarine")
    assert (answer.seat, answer.target, answer.answers) == (BO, ANN, EMERALD)
    assert (type(negated), negated.seat, negated.target, negated.spell) == (events.Negated, BO, ANN, EMERALD)


@pytest.mark.parametrize("heavy_load", [False, True])
def test_each_turn_begins_with_an_event(heavy_load):
    game = position(players=3, heavy_load=heavy_load)
    firsts = [told(game, "end")[0] for _ in range(3)]
    assert firsts == [TurnBegan(BO, round=1), TurnBegan(CY, round=1), TurnBegan(ANN, round=2)]


def test_a_turn_under_heavy_load_begins_before_its_stash_and_not_again_after_it():
    game = position(pouches=["", "onyx"], heavy_load=True)
    assert told(game, "end") == [TurnBegan(BO, round=1)]
    assert [type(event) for event in told(game, "stash 1")] == [events.Stashed, events.Drew]


def test_the_rush_round_goes_by_turns_and_a_lightning_round_is_one_turn_for_all():
    match = new_match("gemslingers", 2, 1, {"lightning": True})
    happened = [*match.setup.start()[1], *(event for _ in range(4) for event in match.play("end"))]
    began = [(event.seat, event.round) for event in happened if isinstance(event, TurnBegan)]
    assert began == [(ANN, 0), (BO, 0), (None, 1), (None, 2)]


def test_each_last_call_tells_the_current_players_pouch_and_hand_size():
    game = position(["ruby opal opal"], ["topaz diamond", "ruby emerald"])
    assert told(game, "end") == [LastCall(ANN, pouch=tuple(gems("topaz diamond")), hand_size=3)]
    game.play("cast ruby 1 diamond")
    assert told(game, "end") == [LastCall(ANN, pouch=(TOPAZ,), hand_size=3)]


def test_no_last_call_opens_when_no_rival_can_cast():
    assert [type(event) for event in told(position(pouches=["ruby"]), "end")] == [TurnBegan, events.Drew]

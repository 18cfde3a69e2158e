import pytest

from potion_games import new_match
from potion_games.bots.gemslingers import hard
from potion_games.core.moves import Move
from tests.conformance import check_bots_are_blind
from tests.engines.gemslingers.hidden import reshuffle, reshuffle_face_up
from tests.engines.gemslingers.table import BO, card_set, position


@pytest.fixture(autouse=True)
def quick_search(monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 150)


def choice(game, level="normal"):
    return str(game.choose(game.actor, level))


@pytest.mark.parametrize(
    ("players", "options", "hidden"),
    [
        (2, {}, reshuffle),
        (4, {"heavy_load": True, "all_or_nothing": True}, reshuffle),
        (3, {"lightning": True}, reshuffle_face_up),
    ],
)
def test_bots_are_blind(players, options, hidden):
    check_bots_are_blind("gemslingers", players, options, hidden, prompts=25, stride=3)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_shatters_the_winning_gem_at_the_last_call(level):
    game = position(pouches=["diamond opal", "ruby"], stashes=[5, 0]).play("end")
    assert choice(game, level) == "cast ruby 1 diamond"


def test_normal_negates_an_attack_on_its_affinity_gem_but_not_on_junk():
    pouches = ["ruby", "aquamarine onyx sapphire"]
    assert choice(position(pouches=pouches).play("cast ruby 2 onyx")) == "cast aquamarine"
    assert choice(position(pouches=pouches).play("cast ruby 2 sapphire")) == "pass"


def test_normal_salvages_its_affinity_gem_out_of_turn():
    game = position(pouches=["", "amethyst"], pile="onyx").play("end")
    assert (game.actor, choice(game)) == (BO, "cast amethyst")


def test_normal_hoards_a_gem_that_a_rival_needs_only_in_all_or_nothing():
    assert choice(position(["onyx ruby opal"], stashes=[0, 4])).startswith("unique")
    assert choice(position(["onyx ruby opal"], stashes=[0, 8], all_or_nothing=True)) == "end"


@pytest.mark.parametrize(("slung", "move"), [(0, "cast emerald"), (10, "end")])
def test_normal_stops_digging_through_the_dregs_in_all_or_nothing(slung, move):
    game = position(pouches=["emerald"], cave="ruby opal topaz", rest="last hand", all_or_nothing=True)
    game.state.slung = slung
    assert choice(game) == move


def test_hard_never_considers_paying_with_an_affinity_gem_that_it_can_keep():
    game = position(pouches=["sapphire ruby opal diamond"]).play("cast sapphire")
    assert set(map(str, hard.candidates(game.engine.box, game.state, 0))) == {"discard ruby", "discard opal"}


def test_hard_discards_a_ruby_so_as_to_mirror_it():
    game = position(["ruby ruby"], ["opal", "onyx onyx"], stashes=[0, 5], pile="opal")
    while game.actor == 0:
        game.play(choice(game, "hard"))
    assert game.pouch(BO) == ""


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_cards_that_could_be_played_for_ever_do_not_hang_a_bot(level, monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 0)
    fountain = {"cost": 0, "effects": [{"draw": 4}]}
    cards = card_set(**dict.fromkeys(["ruby", "aquamarine", "topaz", "amethyst", "opal", "garnet", "onyx"], fountain))
    game = position(pouches=["ruby ruby ruby"], cards=cards)
    game.state.slung = 36 if level == "hard" else 0
    for _ in range(400):
        if game.state.turn == BO or game.result:
            return
        game.play(choice(game, level))
    pytest.fail("the turn never ended")


def test_a_hint_names_the_move_and_its_reason():
    game = position(pouches=["ruby", "onyx"])
    sight = game.sight(0)
    assert (
        game.game.strategy.why(sight, game.choose(0, "normal"))
        == "Cast Shatter with Ruby at Bo's Onyx: it would go into their stash."
    )


@pytest.mark.parametrize(
    ("table", "before", "move", "words"),
    [
        ({"pouches": ["ruby", "onyx"], "stashes": [0, 5]}, [], "cast ruby 2 onyx", "they have enough to win"),
        ({"pouches": ["ruby opal"]}, [], "cast ruby 1 opal", "at your Opal: that puts it on top"),
        ({"pouches": ["garnet", "onyx onyx"]}, [], "cast garnet 2", "they must discard an Onyx"),
        ({"pouches": ["onyx"], "hands": ["", "ruby opal ruby"]}, [], "cast onyx 2", "you take 2 gems"),
        ({"pouches": ["emerald"], "stashes": [4]}, [], "cast emerald", "6 of the 95 unseen gems are Diamonds"),
        ({"pouches": ["opal"], "hands": ["ruby ruby"]}, [], "pair ruby", "your Opal can then copy Shatter"),
        ({"pouches": ["ruby", "aquamarine onyx"]}, ["cast ruby 2 onyx"], "cast aquamarine", "saves your Onyx"),
        ({"hands": ["onyx ruby opal"], "stashes": [0, 8], "all_or_nothing": True}, [], "end", "Bo can't win while"),
        ({"pouches": ["diamond"], "stashes": [5]}, [], "end", "enough Diamonds to fill your stash"),
    ],
)
def test_a_hint_gives_the_fact_that_matters(table, before, move, words):
    game = position(**table).play(*before)
    assert words in game.game.strategy.why(game.sight(game.actor), Move.parse(move))


def test_every_listed_move_has_a_hint():
    match = new_match("gemslingers", 3, 5)
    while match.actor is not None:
        sight = match.sight(match.actor)
        assert all(match.game.strategy.why(sight, move).endswith(".") for move in sight.moves[-12:])
        match.play(match.choose(match.actor, "normal"))

import pytest

from potion_games import IllegalMove, new_match
from potion_games.core.moves import Move
from tests.conformance import check_bots_are_blind
from tests.engines.slingers.hidden import reshuffle
from tests.engines.slingers.table import BO, Game, artifact, bonus, character, hot, potion, ring, seat, slingers, vessel


def take_turn(game, level="normal"):
    """Let a bot play the turn, choosing again whenever a move is refused. Returns the moves it made."""
    match, made, turn = game.match, [], game.state.turn
    while match.actor is not None and match.state.turn == turn:
        move = match.choose(match.actor, level)
        try:
            match.play(move)
        except IllegalMove:
            assert move not in match.moves()
        else:
            made.append(str(move))
    return made


@pytest.mark.parametrize(("players", "options"), [(2, {}), (5, {"mode": "capture", "advanced": True})])
def test_no_bot_sees_the_market_decks(players, options):
    check_bots_are_blind("slingers", players, options, reshuffle, prompts=8, stride=7)


@pytest.mark.parametrize(
    ("players", "options"), [(2, {"advanced": True}), (4, {"mode": "capture", "achievements": True}), (8, {})]
)
def test_normal_finishes_games_and_every_legal_move_has_a_hint(players, options):
    match, explained = new_match("slingers", players, seed=players, options=options), set()
    while (seat := match.actor) is not None:
        for move in match.moves():
            if move.verb not in explained:
                explained.add(move.verb)
                assert match.game.strategy.why(match.sight(seat), move).endswith(".")
        match.play(match.choose(seat, "normal"))
    assert match.result.winners


def test_normal_picks_every_character():
    picks = {str(new_match("slingers", seed=seed).choose(0, "normal")) for seed in range(60)}
    assert len(picks) == 8


def test_normal_loads_a_vessel_for_its_bonus():
    game = slingers(hot(2), vessel(bonus("hot", damage=3)), hot(1))
    take_turn(game)
    assert game.hp(BO) == 10 - (2 + 1 + 3)


def test_normal_finishes_a_cube_with_a_small_potion_and_saves_the_vessel():
    game = slingers(vessel(name="Jug", loaded=[hot(4), hot(4)]), potion(1), bo=seat(hp=1))
    take_turn(game)
    assert (game.player(BO).essence, game.holster(0)) == (3, ["Jug"])


def test_normal_buys_and_draws_the_potion_that_takes_a_cube_and_the_hint_says_so():
    drawer = character({"draw": {"price": 2, "most": 1}})
    market = {1: potion(2, buy=1), 2: potion(3, buy=4, name="Enough"), 3: potion(5, buy=5)}
    game = slingers(potion(1), who=drawer, bo=seat(hp=4), market=market)
    game.play("throw 1 at 2")
    buy = game.match.choose(0, "normal")
    hint = game.match.game.strategy.why(game.match.sight(0), buy)
    assert hint == "Buy Enough: you can draw it at once, and empty Bo's vial this turn."
    assert take_turn(game) == ["buy 2", "draw", "throw 1 at 2", "end"]
    assert game.player(BO).essence == 3


def test_normal_aims_at_the_cube_that_it_can_capture():
    game = Game(seat(potion(3)), seat(hp=8), seat(hp=3), mode="capture")
    assert "throw 1 at 3" in take_turn(game)


def test_normal_smashes_the_item_that_keeps_a_rival_alive():
    undying = character({"take": {"price": 6}}, item={"undying": True})
    game = slingers(potion(0, thrown={"smash": 1}), bo=seat(ring(armour=2), "item", who=undying, essence=0, hp=0))
    take_turn(game)
    assert game.result.winners == (0,)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_card_that_could_be_played_for_ever_does_not_hang_a_bot(level):
    game = slingers(artifact(used={"pips": 3, "gain": 1}), potion(0))
    assert take_turn(game, level)[-1] == "end"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_gets_out_of_a_turn_whose_end_would_loop(level):
    game = Game(seat(ring(turn_end={"heal": 1}, healed=[{"recoil": 1}, {"heal": 1}]), hp=5))
    take_turn(game, level)
    assert game.state.turn == BO


def test_a_hint_names_the_move_and_what_it_brings():
    game = slingers(potion(3, name="Tonic"), bo=seat(hp=2))
    hint = game.match.game.strategy.why(game.sight, game.match.choose(0, "normal"))
    assert hint == "Throw Tonic at Bo: 3 damage, which takes their cube."


def test_normal_prepares_a_ritual():
    witch = character({"take": {"price": 6}, "ritual": True}, item={"undying": True})
    game = slingers("item", vessel(loaded=[potion()]), artifact(), potion(), who=witch, market={4: ring(armour=1)})
    take_turn(game)
    game.play("end")
    assert game.hp(BO) == 0


@pytest.mark.parametrize(("heckled", "answer"), [(4, "heckle 3"), (6, "pass")])
def test_the_defeated_heckle_only_the_leader_so_that_somebody_can_still_play(heckled, answer):
    game = Game(seat(hp=5), seat(essence=0, hp=0, out=True), seat(heckled=heckled), cruel=True)
    game.play("end")
    assert str(game.match.choose(BO, "normal")) == answer


def hint(game, move):
    return game.match.game.strategy.why(game.sight, Move.parse(move))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_potions_wait_for_a_vessel_in_the_deck(level):
    game = slingers(hot(2, name="A"), hot(2, name="B"), deck=[vessel(bonus("hot", damage=3))], pips=0)
    assert hint(game, "end") == "End your turn: keep A and B for the vessel in your deck."
    assert take_turn(game, level) == ["end"]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_ring_that_pays_for_itself_is_bought(level):
    game = slingers(market={4: ring(name="Band", buy=5, turn_end={"blast": 2})})
    take_turn(game, level)
    assert "Band" in game.deck(0)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_ring_is_used_before_it_is_sold(level):
    game = slingers(potion(1), ring(potion_bonus=1, sell=6), market={1: hot(9, buy=9)})
    take_turn(game, level)
    assert game.hp(BO) == 10 - 2


def test_normal_leaves_the_last_hp_to_a_ring_that_deals_them_anyway():
    game = slingers(ring(turn_end={"blast": 2}), potion(3, name="Kept"), bo=seat(hp=2))
    take_turn(game)
    assert (game.player(BO).essence, game.holster(0)[1]) == (3, "Kept")


def test_a_hint_to_buy_says_what_the_card_would_do():
    jug = vessel(bonus("hot", damage=3), name="Jug")
    game = slingers(deck=[hot(2, name="A"), potion(1, name="B")], market={4: jug})
    assert hint(game, "buy 4") == "Buy Jug: with A and B it deals 6, and you get both back."


def test_a_hint_to_buy_names_the_rival_who_is_denied():
    game = slingers(bo=seat(deck=[hot(3), hot(3)]), market={4: vessel(bonus("hot", damage=4), name="Jug")})
    assert hint(game, "buy 4") == "Buy Jug: that keeps it from Bo, who could make good use of it."


def test_a_hint_to_sell_names_what_the_pips_are_for():
    game = slingers(potion(0, name="Dud", sell=2), market={1: hot(9, name="Bomb", buy=8)})
    assert hint(game, "sell 1") == "Sell Dud for 2 pips: then you can afford Bomb."


def test_a_hint_to_sell_names_the_smash_that_is_coming():
    game = slingers(ring(name="Band", potion_bonus=2), bo=seat(deck=[potion(name="Hammer", thrown={"smash": 1})]))
    assert hint(game, "sell 1") == "Sell Band for 2 pips: Bo could smash it with Hammer before your next turn."


def test_a_hint_to_end_names_the_card_that_a_purchase_would_hold_up():
    game = slingers(deck=[potion(), potion(), potion(), potion(name="Fourth")])
    assert hint(game, "end") == "End your turn: a new card would keep Fourth out of your next holster."


def test_hard_buys_the_card_that_its_rival_needs():
    game = slingers(bo=seat(artifact()), market={1: potion(2), 4: ring(artifact_bonus=2)}, pips=3)
    assert [str(game.match.choose(0, level)) for level in ("normal", "hard")] == ["buy 1", "buy 4"]


def test_hard_reckons_with_a_rivals_free_draws():
    drawer = character({"draw": {"price": 0, "most": 1}})
    reader = seat(deck=[potion(damage) for damage in (1, 1, 1, 1, 3)], who=drawer)
    game = Game(seat(potion(3, thrown={"recoil": 2}), essence=1, hp=9), reader, pips=0)
    take_turn(game, "hard")
    assert game.hp(0) == 9


def test_normal_sells_the_item_that_makes_its_flip_and_the_hint_says_so():
    thrifty = character(flip={"trash_items": 1}, back={"hurl": 2})
    game = slingers(ring(name="Band", first_potion_bonus=2), who=thrifty, pips=0)
    assert hint(game, "sell 1") == "Sell Band for 2 pips: it counts towards your flip."
    assert take_turn(game)[:2] == ["sell 1", "flip"]


def test_normal_hurls_two_cards_to_take_a_cube():
    rings = [ring(name=name, buy=4, turn_start={"pips": 4}) for name in ("Left", "Right")]
    game = slingers(*rings, who=character({"hurl": 2}), bo=seat(hp=8), pips=0)
    take_turn(game)
    assert game.player(BO).essence == 3


def test_hard_does_not_hold_its_fire_to_get_more_turns_out_of_its_cards():
    game = slingers(ring(turn_start={"pips": 30}), potion(3, sell=0), pips=0)
    take_turn(game, "hard")
    assert game.hp(BO) == 10 - 3


def test_hard_takes_the_last_cube_of_an_undying_rival():
    undying = character({"take": {"price": 6}}, item={"undying": True})
    game = slingers(potion(3), bo=seat("item", who=undying, essence=1, hp=3), pips=0)
    take_turn(game, "hard")
    assert game.player(BO).essence == 0


def after_turn(match, level):
    """The match once a level has played the actor's turn, and `normal` has answered for everybody else."""
    match, turn = match.branch(match.state), match.state.turn
    while (seat := match.actor) is not None and match.state.turn == turn:
        match.play(match.choose(seat, level if seat == turn else "normal"))
    return match


def test_hints_take_every_cube_that_normal_would():
    match, cubes = new_match("slingers", seed=2), 0
    while match.actor is not None:
        rival, sound = 1 - match.state.turn, after_turn(match, "normal")
        if (left := sound.state.players[rival].essence) < match.state.players[rival].essence:
            assert after_turn(match, "hard").state.players[rival].essence == left
            cubes += 1
        match = sound
    assert cubes >= 4

from potion_games.core.moves import Move
from potion_games.engines.slingers import preview
from tests.engines.slingers.table import (
    ANN,
    BO,
    artifact,
    bonus,
    character,
    cold,
    hot,
    ring,
    seat,
    slingers,
    vessel,
    wet,
)


def test_aiming_shows_how_the_damage_adds_up_and_play_agrees():
    jug = vessel(bonus("hot", damage=3, heal=1), loaded=[hot(2, name="A"), wet(1, name="B")])
    game = slingers(jug, ring(name="Loop", vessel_bonus=2), bo=seat(ring(name="Shell", armour=1), hp=9))
    aim = preview.aim(game.sight, Move.parse("throw 1 at 2"))
    assert aim.parts == (("A", 2), ("B", 1), ("Hot", 3), ("Loop", 2), ("Shell", -1))
    assert (aim.damage, aim.before, aim.after, aim.effects) == (7, 9, 2, ("heal 1",))
    game.play("throw 1 at 2")
    assert game.hp(BO) == aim.after


def test_aiming_tells_of_duds_and_of_a_possible_block():
    shield = artifact(block=1, loaded=[hot()])
    game = slingers(vessel(bonus("hot", damage=3), loaded=[cold(2), wet(1)]), bo=seat(shield), advanced=True)
    aim = preview.aim(game.sight, Move.parse("throw 1 at 2"))
    assert (aim.damage, aim.duds, aim.blockable) == (1, 1, True)


def test_loading_a_dud_gets_a_warning_under_the_advanced_rules_only():
    holster, load = (cold(), artifact(bonus("hot", damage=1), name="Bellows")), Move.parse("load 1 into 2")
    assert preview.dud_warning(slingers(*holster).sight, load) == ""
    assert "Cold opposes the bonus of Bellows" in preview.dud_warning(slingers(*holster, advanced=True).sight, load)


def test_filling_an_item_loads_every_potion_but_the_duds():
    game = slingers(wet(), cold(name="Dud"), vessel(bonus("hot", damage=3), name="Jug"), hot(), advanced=True)
    game.play(*preview.fill(game.sight, 2))
    assert game.holster(ANN) == ["Dud", "Jug"]


def test_progress_within_a_turn_counts_only_for_the_player_whose_turn_it_is():
    spender = character(flip={"spend": 10})
    game = slingers(who=spender, bo=seat(who=spender))
    game.play("buy 4")
    mine, theirs = (preview.flip_progress(game.sight, each) for each in (ANN, BO))
    assert (mine.have, theirs.have, mine.need, mine.text) == (4, 0, 10, "Spend 10 pips in one turn.")


def test_a_potion_and_its_bonus_in_a_vessel_are_one_term_of_the_sum():
    game = slingers(vessel(loaded=[hot(2, name="A", mixed={"damage": 3}), wet(1, name="B")]))
    assert preview.aim(game.sight, Move.parse("throw 1 at 2")).parts == (("A", 2 + 3), ("B", 1))

from potion_games.ui.games.gemslingers.report import GemReporter
from tests.engines.gemslingers.table import ANN, BO, CY, position


def test_losses_that_do_not_all_fit_are_added_up():
    game = position(["", "opal opal opal"], ["ruby ruby onyx", "topaz topaz"])
    game.play("cast ruby 2 topaz", "cast ruby 2 topaz", "cast onyx 2")
    in_sum = GemReporter(game.engine, game.state.names).losses_in_sum(game.log, BO)
    assert in_sum == "You lost 2 Topazes from your pouch, 2 gems from your hand."


def test_a_lone_negate_that_is_lost_unasked_says_why():
    game = position(pouches=["ruby", "aquamarine"]).play("cast ruby 2 aquamarine")
    assert GemReporter(game.engine, game.state.names).losses(game.log, BO) == [
        "Ann's Shatter broke your Aquamarine, which can't be cast while it is the target."
    ]


def test_a_negated_spell_is_in_its_casters_line():
    game = position(pouches=["ruby", "aquamarine opal"], players=3).play("cast ruby 2 opal", "cast aquamarine")
    deeds = GemReporter(game.engine, game.state.names).deeds(game.log, ANN, CY)
    assert [deed.words for deed in deeds] == ["had Shatter Negated"]


def test_a_spell_that_was_negated_is_not_also_said_to_have_been_cast():
    game = position(pouches=["emerald", "aquamarine"], players=3).play("cast emerald", "cast aquamarine")
    deeds = GemReporter(game.engine, game.state.names).deeds(game.log, ANN, CY)
    assert [deed.words for deed in deeds] == ["had Dig Negated"]

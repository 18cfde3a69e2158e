from potion_games.ui.games.gemslingers.report import GemReporter
from tests.engines.gemslingers.table import BO, position


def test_losses_that_do_not_all_fit_are_added_up():
    game = position(["", "opal opal opal"], ["ruby ruby onyx", "topaz topaz"])
    game.play("cast ruby 2 topaz", "cast ruby 2 topaz", "cast onyx 2")
    in_sum = GemReporter(game.engine, game.state.names).losses_in_sum(game.log, BO)
    assert in_sum == "You lost 2 Topazes from your pouch, 2 gems from your hand."

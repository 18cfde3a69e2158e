"""Positions for screenshots, snapshots and benchmarks."""

from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.table.match import Match
from potion_games.table.players import read_players
from potion_games.table.setup import set_up


def _played(players, options, wanted, seed):
    """The first position that is wanted, in games between `normal` bots from this seed on."""
    while True:
        match = Match.begin(set_up("gemslingers", read_players(players.split(",")), seed, options, None))
        while match.actor is not None:
            if match.state.prompt is Prompt.PLAY and match.actor == 0 and wanted(match.state):
                return match
            match.play(match.choose(match.actor, "normal"))
        seed += 1


def typical() -> Match:
    def handsome(state):
        hand, kinds = state.hands[0], [len(set(pouch)) for pouch in state.pouches]
        full = len(set(hand)) == 6 and state.affinities[0] in hand
        return full and min(kinds) >= 2 and min(state.stashes) >= 1 and max(state.stashes) >= 3

    return _played("Ann,bot,bot", {}, handsome, seed=1)


def largest() -> Match:
    """Five players in every mode, each with all ten kinds of gem in hand or in the pouch, or both."""
    modes = {"lightning": True, "heavy_load": True, "all_or_nothing": True}
    match = _played("Ann,Bo,Cy,Di,Ed", modes, lambda state: state.round >= 12, seed=1)
    state = match.engine.copy(match.state)
    loose = sorted(gem for place in (state.cave, state.pile, *state.hands, *state.pouches) for gem in place)
    places = [state.hands[0], *state.pouches, *state.hands[1:]]
    for place in places:
        place[:] = dict.fromkeys(loose)
        for gem in place:
            loose.remove(gem)
    state.cave, state.pile, state.lasted = loose, [], [0] * 5
    return match.branch(state)

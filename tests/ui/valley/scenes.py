"""Positions for screenshots, snapshots and benchmarks."""

from potion_games.table.match import Match
from potion_games.table.players import read_players
from potion_games.table.setup import set_up


def played_until(players, seed, options, reached) -> Match:
    """The first position of a bots' game, at the first seat's actions, that is as `reached` asks."""
    while True:
        match = Match.begin(set_up("valley", read_players(players.split(",")), seed, options))
        while match.actor is not None:
            state = match.state
            if state.turn == 0 and state.phase == "actions" and not state.tasks and reached(state):
                return match
            match.play(match.choose(match.actor, "normal" if match.actor == 0 else "easy"))
        seed += 1


def typical() -> Match:
    def lively(state):
        ann = state.players[0]
        brewing = [any(board.counters for board in player.boards) for player in state.players]
        scored = all(player.score for player in state.players)
        return scored and brewing[0] and sum(brewing) > 1 and len(ann.boards) == 2 and len(ann.hand) >= 7

    return played_until("Ann,bot,bot", 1, {"variation": "alchemist"}, lively)


def largest() -> Match:
    options = {"variation": "alchemist", "split_deck": True, "objectives_cap": 0, "target": 90}
    match = played_until("Ann,Bo,Cy,Di,Ed,Flo", 1, options, lambda state: state.round >= 6)
    state = match.engine.copy(match.state)
    state.players[0].hand = sorted(state.players[0].hand + state.discarded + state.item_deck)
    state.discarded, state.item_deck = [], []
    return match.branch(state)

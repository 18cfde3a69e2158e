"""Positions for screenshots, snapshots and benchmarks."""

from potion_games.engines.valley import preview
from potion_games.engines.valley.pieces import Board
from potion_games.table.match import Match
from potion_games.table.players import read_players
from potion_games.table.setup import set_up


def played_to(round_, players, seed, options) -> Match:
    """A game that bots have played as far as the first seat's actions in this round."""
    match = Match.begin(set_up("valley", read_players(players.split(",")), seed, options))
    while (match.state.round, match.state.phase) != (round_, "actions"):
        match.play(match.choose(match.actor, "normal"))
    return match


def with_more(match, cards, boards) -> Match:
    """The same game, in which the first seat has drawn more cards and has more boards."""
    state = match.engine.copy(match.state)
    ann, drawn = state.players[0], (state.item_deck + state.discarded)[:cards]
    for card in drawn:
        (state.item_deck if card in state.item_deck else state.discarded).remove(card)
    ann.hand = sorted(ann.hand + drawn)
    ann.boards += [Board()] * boards
    return match.branch(state)


def typical() -> Match:
    match = with_more(played_to(6, "Ann,bot,bot", 10, {}), cards=6, boards=1)
    sight = match.sight(0)
    unready = [place for place in range(9) if preview.objective_fit(sight, place).missing]
    for move in preview.claim_and_fill(sight, unready[0], preview.free_board(sight, unready[0]))[:2]:
        match.play(move)
    return match


def largest() -> Match:
    options = {"variation": "alchemist", "split_deck": True, "objectives_cap": 0, "target": 90}
    return with_more(played_to(6, "Ann,Bo,Cy,Di,Ed,Flo", 1, options), cards=65, boards=3)

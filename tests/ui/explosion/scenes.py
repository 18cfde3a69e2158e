"""Positions for screenshots, snapshots and benchmarks."""

from potion_games.table.match import Match
from potion_games.table.players import read_players
from potion_games.table.setup import set_up

EVERYTHING = {"fifth_ingredient": True, "sixth_student": True, "serum": True}


def played_until(players, seed, options, ready) -> Match:
    match = Match.begin(set_up("explosion", read_players(players.split(",")), seed, options))
    while not ready(match.state):
        match.play(match.choose(match.actor, "normal"))
    return match


def typical() -> Match:
    return played_until("Ann,Bo,bot:hard", 23, {}, lambda state: state.round == 6)


def largest() -> Match:
    options = {**EVERYTHING, "kinds": "concoction,generosity", "professors": "explosiwa,thriftymind"}
    return played_until("Ann,Bo,Cy,Dee,Eli,Flo", 3, options, lambda state: state.round == 6)

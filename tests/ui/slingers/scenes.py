"""Seeded positions for screenshots and benchmarks. They name no card, so they outlive changes to the set."""

from potion_games.engines.slingers.pieces import Held, Load
from potion_games.table.match import Match
from potion_games.table.players import Player
from potion_games.table.setup import set_up

NAMES = ["Ann", "Bo", "Cy", "Dee", "Evangelina", "Flo", "Gus", "Hal"]


def _anns_turn(players, rounds, options):
    """A game that bots have played up to the start of Ann's turn."""
    match = Match.begin(set_up("slingers", players, 3, options))
    while match.state.round < rounds or match.actor != 0 or match.state.pending:
        match.play(match.choose(match.actor, "normal"))
    return match.branch(match.state)


def _arm_ann(match, *holster):
    """Each card is a kind and the qualities loaded into it. They are found in the market decks or the trash."""
    state, cards = match.state, match.engine.box.cards
    piles = [list(state.decks[0]), list(state.decks[1]), list(state.trash)]

    def take(family):
        found = [(pile, card) for pile in piles for card in pile if family in (cards[card].kind, cards[card].quality)]
        pile, card = found[0]
        pile.remove(card)
        return card

    ann = state.players[0]
    ann.deck = ann.owned
    ann.holster = tuple(
        Held(take(kind), tuple(Load(card, cards[card].quality) for card in map(take, loads)))
        for kind, *loads in map(str.split, holster)
    )
    state.decks, state.trash = (tuple(piles[0]), tuple(piles[1])), tuple(piles[2])
    return match.branch(state)


def typical() -> Match:
    players = [Player("Ann"), Player("Bo"), Player("Cy", "normal")]
    match = _anns_turn(players, 4, {"characters": "pluot,isadore,nickles"})
    return _arm_ann(match, "vessel hot wet", "artifact cold", "dry", "ring")


def largest() -> Match:
    options = {"mode": "capture", "achievements": True, "advanced": True, "cruel": True, "restock": True, "goal": 30}
    match = _anns_turn([Player(name) for name in NAMES], 8, options)
    return _arm_ann(match, "vessel hot wet hot wet wet", "artifact cold dry cold", "dry", "vessel cold")

"""What a player would mind losing, for the test of recaps."""

from collections import Counter

TABLES = [
    (3, {}),
    (5, {}),
    (2, {"characters": "sweetbitter,isadore"}),
    (4, {"mode": "capture", "achievements": True, "restock": True}),
    (3, {"mode": "capture", "cruel": True, "advanced": True, "restock": True}),
]
_PLENTY = 100


def belongings(state, seat):
    """A card that goes from the holster to the deck is a loss too, and so is a pip that hecklers will take."""
    player = state.players[seat]
    cards = [("owned", card) for card in player.owned]
    cards += [("holster", card) for held in player.holster for card in held.cards]
    figures = {"HP": player.total_hp, "Essence": player.essence, "cubes": player.cubes, "life": not player.out}
    return Counter(cards) + Counter(figures) + Counter(pips=_PLENTY - player.heckled)

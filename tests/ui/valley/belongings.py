"""What a player would mind losing, for the test of recaps."""

from collections import Counter

from potion_games import new_match

ALCHEMIST = {"variation": "alchemist", "ignore_isolated": True}
TABLES = [(3, ALCHEMIST), (5, ALCHEMIST), (4, {**ALCHEMIST, "split_deck": True, "target": 60}), (4, {}), (2, {})]
BOX = new_match("valley", options=ALCHEMIST).engine.box


def belongings(state, seat):
    """Beside the cards and points: how soon each brew ends, freedom from Equips, and the hand's secrecy."""
    player = state.players[seat]
    owned = Counter([("hand", card) for card in player.hand])
    owned.update(score=player.score, boards=len(player.boards), unseen=seat not in state.peeked)
    for place, board in enumerate(player.boards):
        owned.update((place, "card", card) for card in (*board.ingredients, *board.equips))
        owned[place, "room for Equips"] = 100 - len(board.equips)
        if board.potion is not None:
            owned[place, "points"] = BOX.points(board.potion, board)
            owned[place, "nearness"] = 100 - board.counters
    return owned

"""The hidden zones of Potion Valley, listed apart from the engine's own idea of them."""


def reshuffle(state, seat, rng):
    """Mix up both decks, every hand that `seat` can't see, and the cards that somebody else is foraging among."""
    on_turn = seat == state.turn
    hidden = [
        player
        for other, player in enumerate(state.players)
        if other != seat and not (on_turn and other in state.peeked)
    ]
    pool = [*state.item_deck, *(card for player in hidden for card in player.hand), *(() if on_turn else state.foraged)]
    rng.shuffle(pool)
    for player in hidden:
        player.hand = sorted(pool.pop() for _ in player.hand)
    if not on_turn:
        state.foraged = tuple(sorted(pool.pop() for _ in state.foraged))
    state.item_deck = pool
    rng.shuffle(state.potion_deck)

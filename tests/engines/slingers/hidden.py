"""The hidden zones of PotionSlingers, listed apart from the engine's own dealing."""


def reshuffle(state, seat, rng):
    state.decks = tuple(tuple(rng.sample(deck, len(deck))) for deck in state.decks)

"""What a player would mind losing, for the test of recaps."""

from collections import Counter

TABLES = [(3, {}), (5, {}), (4, {"heavy_load": True}), (3, {"lightning": True}), (2, {"all_or_nothing": True})]


def belongings(state, seat):
    """A gem that is paid for a spell, or cast, leaves by its owner's own move."""
    hand, pouch = (("hand", gem) for gem in state.hands[seat]), (("pouch", gem) for gem in state.pouches[seat])
    return Counter([*hand, *pouch, *["stash"] * state.stashes[seat]])

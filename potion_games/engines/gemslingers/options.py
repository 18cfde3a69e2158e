"""The alternate game modes. They combine freely."""

from potion_games.core.options import Options, option


class GemOptions(Options):
    lightning: bool = option(
        False,
        "Lightning Rounds",
        "Hands are face up, and all draw, act and stash together, one quick action at a time.",
    )
    heavy_load: bool = option(
        False, "Heavy Load", "Stash at the start of your turn, so your gems must last a round in your pouch."
    )
    all_or_nothing: bool = option(False, "All or Nothing", "You need every copy of your affinity gem, not just six.")

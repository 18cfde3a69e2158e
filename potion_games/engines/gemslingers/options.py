"""The alternate game modes. They combine freely."""

from potion_games.core.options import Options, option


class GemOptions(Options):
    lightning: bool = option(
        False,
        "Lightning Rounds",
        "All draw, act and stash together. At one keyboard, hands are face up.",
    )
    go_seconds: int = option(
        0,
        "Lightning clock (seconds)",
        "The seconds that a person has for a Lightning Round; 0 is no limit.",
        choices=(0, 15, 30, 60),
    )
    private_hands: bool = option(
        False, "Lightning: private hands", "Hands stay secret in Lightning Rounds, with the curtain between goes."
    )
    heavy_load: bool = option(
        False, "Heavy Load", "Stash at the start of your turn, so new gems must last a round in your pouch."
    )
    all_or_nothing: bool = option(False, "All or Nothing", "You need every copy of your affinity gem, not just six.")
    fair_start: bool = option(
        False,
        "Fair start",
        "House rule: with two or three players, early seats draw less in round 1. In Lightning, the lead passes left.",
        house_rule=True,
    )

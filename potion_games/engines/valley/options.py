"""The three variations and the makers' house rules."""

from potion_games.core.options import Options, option


class ValleyOptions(Options):
    variation: str = option(
        "advanced",
        "Variation",
        "Novice is brewing alone. Advanced adds the Specials. Alchemist adds the Ingredients' effects too.",
        choices=("advanced", "novice", "alchemist"),
    )
    target: int = option(30, "Target", "The score that wins. The makers also play to 60.", low=1)
    objectives_cap: int = option(
        9, "Most objectives", "Three objectives a player are laid out, up to this many. 0 lifts the cap.", high=99
    )
    split_deck: bool = option(
        False, "Split the deck", "House rule: deal out the whole Item Deck, with no hand limit. Raise the target too."
    )
    ignore_isolated: bool = option(False, "Ignore [Isolated]", "House rule: effects reach [Isolated] cards as well.")
    fair_start: bool = option(
        False,
        "Fair start",
        "House rule: two players finish the round in which the target is reached, and the higher score wins.",
        house_rule=True,
    )

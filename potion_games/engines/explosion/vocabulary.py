"""The words that card files use for what a potion or a professor does."""

from potion_games.core.cards.model import Keyword


class Power(Keyword):
    TAKE_ANY = "take_any"
    TAKE_MIXED = "take_mixed"
    TAKE_BOTTOM = "take_bottom"
    TAKE_RUN = "take_run"
    TAKE_ROW = "take_row"
    DISCARD_COLOUR = "discard_colour"
    DISCARD_ANY = "discard_any"
    SHARE = "share"
    STEAL_FLASK = "steal_flask"
    STEAL_EACH = "steal_each"
    STEAL_EXCHANGE = "steal_exchange"
    EXCHANGE = "exchange"
    PLACE_ANY = "place_any"
    RECOLOUR = "recolour"
    REPEAT = "repeat"


class Rule(Keyword):
    FORGIVE_HELP = "forgive_help"
    HELP_REPEATS = "help_repeats"
    EXCHANGE_FULL_FLASK = "exchange_full_flask"
    EXCHANGE_BIG_PICK = "exchange_big_pick"
    SCOLD_SPILLS = "scold_spills"
    SCOLD_UNTIDY = "scold_untidy"
    SCOLD_SLOW = "scold_slow"


class Expansion(Keyword):
    FIFTH_INGREDIENT = "fifth_ingredient"
    SIXTH_STUDENT = "sixth_student"
    SERUM = "serum"


COUNTS: dict[Power | Rule, range] = {
    Power.TAKE_ANY: range(1, 9),
    Power.TAKE_MIXED: range(2, 5),
    Power.TAKE_BOTTOM: range(1, 6),
    Power.TAKE_RUN: range(2, 9),
    Power.TAKE_ROW: range(2, 6),
    Power.DISCARD_COLOUR: range(1, 9),
    Power.DISCARD_ANY: range(1, 9),
    Power.EXCHANGE: range(1, 9),
    Power.PLACE_ANY: range(1, 9),
    Rule.FORGIVE_HELP: range(1, 9),
    Rule.EXCHANGE_BIG_PICK: range(1, 23),
    Rule.SCOLD_SPILLS: range(1, 10),
    Rule.SCOLD_UNTIDY: range(1, 10),
    Rule.SCOLD_SLOW: range(1, 10),
}
"""The words that have a number in them, and what it may be."""

DISCARDS = frozenset({Power.DISCARD_COLOUR, Power.DISCARD_ANY})
USES_CAULDRON = frozenset({Power.EXCHANGE, Power.STEAL_EXCHANGE, Rule.EXCHANGE_FULL_FLASK, Rule.EXCHANGE_BIG_PICK})

DRAWS = ("random", "random2", "each")
"""The words by which the professors option asks for a draw rather than name anyone."""

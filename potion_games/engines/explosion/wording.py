"""Rules text, made from the same words and numbers that the rules run on."""

from functools import cache

from potion_games.core.words import plural
from potion_games.engines.explosion.vocabulary import Power, Rule

_POWERS = {
    Power.TAKE_ANY: "Take any {marbles} from the dispenser.",
    Power.TAKE_MIXED: "Take {count} touching marbles of different colours from one track.",
    Power.TAKE_BOTTOM: "Take up to {marbles} of each colour from the bottom row.",
    Power.TAKE_RUN: "Take {count} or more touching marbles of one colour from one track.",
    Power.TAKE_ROW: "Take {count} or more side-by-side marbles of one colour from a row.",
    Power.DISCARD_COLOUR: "Discard up to {marbles} of one colour from one track.",
    Power.DISCARD_ANY: "Discard any {marbles} from one track.",
    Power.SHARE: "Take a marble per player from track 1 or 5; give each rival one.",
    Power.STEAL_FLASK: "Steal everything in one rival's flask.",
    Power.STEAL_EACH: "Steal one marble from each rival's flask.",
    Power.STEAL_EXCHANGE: "Steal one marble from a rival's flask and Exchange it.",
    Power.EXCHANGE: "Exchange {count} of your marbles at the Cauldron.",
    Power.PLACE_ANY: "Place up to {count} of your marbles in holes of any colour.",
    Power.RECOLOUR: "Turn your marbles of one colour into another for this turn.",
    Power.REPEAT: "Use again a potion that you have already drunk.",
}

_RULES = {
    Rule.FORGIVE_HELP: "Discard {marbles} of one colour to be rid of a Little Help.",
    Rule.HELP_REPEATS: "A Little Help may repeat a drunk potion, in place of a marble.",
    Rule.EXCHANGE_FULL_FLASK: "End a turn with a full flask, and you may Exchange a marble.",
    Rule.EXCHANGE_BIG_PICK: "If your pick wins {count} or more marbles, you may Exchange one.",
    Rule.SCOLD_SPILLS: "End your turn with marbles to discard, and you get {scoldings}.",
    Rule.SCOLD_UNTIDY: "Fill each tile from the bottom up, or it earns {scoldings}.",
    Rule.SCOLD_SLOW: "Each time the timer runs out in your turn, you get {scoldings}.",
}

_POWER_SUMMARIES = {
    Power.TAKE_ANY: "take any {marbles}",
    Power.TAKE_MIXED: "take {count} that differ",
    Power.TAKE_BOTTOM: "take bottom marbles",
    Power.TAKE_RUN: "take a matching run",
    Power.TAKE_ROW: "take a matching row",
    Power.DISCARD_COLOUR: "discard one colour",
    Power.DISCARD_ANY: "discard {marbles}",
    Power.SHARE: "share out marbles",
    Power.STEAL_FLASK: "steal a whole flask",
    Power.STEAL_EACH: "steal 1 per rival",
    Power.STEAL_EXCHANGE: "steal and Exchange",
    Power.EXCHANGE: "Exchange {marbles}",
    Power.PLACE_ANY: "place {count} anywhere",
    Power.RECOLOUR: "change one colour",
    Power.REPEAT: "use a potion again",
}

_RULE_SUMMARIES = {
    Rule.FORGIVE_HELP: "{count} alike repay a Help",
    Rule.HELP_REPEATS: "Help repeats a potion",
    Rule.EXCHANGE_FULL_FLASK: "full flask: Exchange",
    Rule.EXCHANGE_BIG_PICK: "pick {count} to Exchange",
    Rule.SCOLD_SPILLS: "scolds for discards",
    Rule.SCOLD_UNTIDY: "scolds skipped layers",
    Rule.SCOLD_SLOW: "scolds slow turns",
}


@cache
def power_text(power: Power, count: int) -> str:
    return _POWERS[power].format(count=count, marbles=plural(count, "marble"))


@cache
def rule_text(rule: Rule, count: int) -> str:
    return _RULES[rule].format(count=count, marbles=plural(count, "marble"), scoldings=plural(count, "Scolding"))


def power_summary(power: Power, count: int) -> str:
    """What a potion does, in at most 19 letters."""
    return _POWER_SUMMARIES[power].format(count=count, marbles=plural(count, "marble")).replace("any 1 ", "any ")


def rule_summary(rule: Rule, count: int) -> str:
    """What a professor does, in at most 21 letters."""
    return _RULE_SUMMARIES[rule].format(count=count)

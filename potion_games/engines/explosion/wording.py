"""Rules text, made from the same words and numbers that the rules run on."""

from functools import cache

from potion_games.core.words import plural
from potion_games.engines.explosion.vocabulary import Power, Rule

_POWERS = {
    Power.TAKE_ANY: "Take any {marbles} from the dispenser.",
    Power.TAKE_MIXED: "Take {count} touching marbles of different colours from one track.",
    Power.TAKE_BOTTOM: "Take up to {marbles} of each colour from the bottom row.",
    Power.TAKE_RUN: "Take {count} or more touching marbles of one colour from one track.",
    Power.TAKE_ROW: "Take {count} or more side-by-side marbles of one colour from one row.",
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
    Rule.FORGIVE_HELP: "Discard {marbles} of one colour to be rid of a Little Help token.",
    Rule.HELP_REPEATS: "A Little Help may use a drunk potion again, in place of a marble.",
    Rule.EXCHANGE_FULL_FLASK: "End your turn with a full flask, and you may Exchange one of its marbles.",
    Rule.EXCHANGE_BIG_PICK: "Win {count} or more marbles with your pick, and you may Exchange one.",
    Rule.SCOLD_SPILLS: "End your turn with marbles to discard, and you get {scoldings}.",
    Rule.SCOLD_UNTIDY: "Fill each tile from the bottom up, or it earns {scoldings} when done.",
    Rule.SCOLD_SLOW: "Each time the timer runs out in your turn, you get {scoldings}.",
}


@cache
def power_text(power: Power, count: int) -> str:
    return _POWERS[power].format(count=count, marbles=plural(count, "marble"))


@cache
def rule_text(rule: Rule, count: int) -> str:
    return _RULES[rule].format(count=count, marbles=plural(count, "marble"), scoldings=plural(count, "Scolding"))

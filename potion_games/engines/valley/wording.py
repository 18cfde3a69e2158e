"""The rules text of a card, generated from its effects."""

from collections.abc import Iterator
from itertools import groupby

from potion_games.core.words import listed, plural
from potion_games.engines.valley.vocabulary import Effect, Equip, ItemCard

ISOLATED = "[Isolated]"

_FIXED = {
    "peek rival": "See a rival's hand this turn",
    "peek each_rival": "See every hand this turn",
    "destroy card": "Destroy a random card in a rival's hand",
    "destroy equip": "You may Destroy an Equip",
    "destroy potion": "Destroy a rival's potion that isn't brewing yet",
    "destroy objective": "Destroy an objective",
    "recover ingredient": "Take a discarded Ingredient",
    "recover special": "Take a discarded Special",
    "recover destroyed": "Take a Destroyed Item",
    "recover potion": "Put a Destroyed or abandoned potion on your empty board",
    "mimic True": "Copy the latest discarded Special at no cost, passing over Equips and Isolated cards",
}
_BRIEF = {
    "draw": "draw {}",
    "share": "rivals draw {}",
    "forage": "pick 1 of {}",
    "seek": "find {}",
    "discard": "discard {}",
    "steal": "steal {} card{s}",
    "hasten": "hasten {} turn{s}",
    "hasten each": "hasten all by {}",
    "delay": "delay one by {}",
    "delay each": "delay all by {}",
    "peek rival": "see a hand",
    "peek each_rival": "see all hands",
    "destroy card": "destroy a card",
    "destroy equip": "destroy an Equip",
    "destroy potion": "destroy a potion",
    "destroy objective": "new objective",
    "recover ingredient": "reuse Ingredient",
    "recover special": "reuse a Special",
    "recover destroyed": "reuse Destroyed card",
    "recover potion": "reuse a lost potion",
    "gain_board": "gain {} board{s}",
    "mimic": "copy a Special",
    "quality": "{:+} point{s}",
    "time": "{:+} turn{s}",
    "income": "+{} card{s} a turn",
    "reward": "+{} card{s} a brew",
    "hand_limit": "{:+} hand limit",
    "protect": "guarded",
}
_EQUIP_PLACES = {
    "own_board": "your board",
    "own_potion": "your potion",
    "rival_board": "a rival's board",
    "rival_potion": "a rival's potion",
}


def item_text(card: ItemCard, equip: Equip | None = None) -> str:
    sentences = [f"First discard {card.cost}."] if card.cost else []
    sentences += [effect_text(effect) for effect in card.effects]
    if equip:
        sentences.append(f"Equip to {_EQUIP_PLACES[equip.to]}: {equip_text(equip, own=equip.to.own)}.")
    if card.one_use:
        sentences.append("Then Destroy this card.")
    if card.isolated:
        sentences.append(ISOLATED)
    return " ".join(sentences)


def item_brief(card: ItemCard, equip: Equip | None = None) -> str:
    """The same in a few words, for a small screen or the log: "discard 1, draw 2"."""
    if equip:
        return f"{'your' if equip.to.own else 'rival'} {'potion' if equip.to.potion else 'board'}: {equip_brief(equip)}"
    cost = [_brief("discard", card.cost)] if card.cost else []
    runs = [(words, len(list(run))) for words, run in groupby(map(_effect_brief, card.effects))]
    return ", ".join(cost + [words + {1: "", 2: " twice"}.get(times, f" {times} times") for words, times in runs])


def equip_text(equip: Equip, *, own: bool) -> str:
    """What an Equip does, once it is on the reader's `own` board or on another's."""
    return listed(_equip_clauses(equip, own))


def equip_brief(equip: Equip) -> str:
    return ", ".join(_brief(name, value) for name, value in equip if value and name != "to")


def _effect_brief(effect: Effect) -> str:
    verb = effect.verbs[0]
    value = getattr(effect, verb)
    if effect.seek:
        return _BRIEF[verb].format(value.replace("_", " ").title())
    return _BRIEF[f"{verb} {value}"] if isinstance(value, str) else _brief(verb + " each" * effect.each, value)


def _brief(word: str, count: int) -> str:
    return _BRIEF[word].format(count, s="s" * (abs(count) != 1))


def potion_text(recipe: list[str], isolated: bool) -> str:
    return f"Needs {listed(recipe)}." + (f" {ISOLATED}" if isolated else "")


def effect_text(effect: Effect) -> str:
    verb = effect.verbs[0]
    value = getattr(effect, verb)
    clause = _FIXED.get(f"{verb} {value}") or _clause(verb, value, effect.each)
    return clause + (", even past the hand limit." if effect.beyond_limit else ".")


def _clause(verb: str, value: int | str, each: bool) -> str:
    if isinstance(value, str):
        return f"Show and take the deck's first {value.replace('_', ' ').title()} Ingredient"
    counters = plural(value, "counter")
    return {
        "draw": f"Draw {value}",
        "share": f"Each rival draws {value}",
        "forage": f"Look at the top {plural(value, 'card')}, keep 1 (even Isolated) and discard the rest",
        "discard": f"Discard {value}",
        "steal": f"Steal {plural(value, 'random card')} from a rival",
        "hasten": f"Take {counters} off {'each' if each else 'one'} of your potions",
        "delay": f"Add {counters} to {'every' if each else 'one'} rival brew",
        "gain_board": f"Gain {plural(value, 'Alchemy Board')}",
    }[verb]


def _equip_clauses(equip: Equip, own: bool) -> Iterator[str]:
    draws = "draw" if own else "its owner draws"
    if equip.quality:
        yield f"{'it scores' if equip.to.potion else 'its potions score'} {equip.quality:+}"
    if equip.time:
        turns = plural(abs(equip.time), "turn")
        yield f"its brews take {turns} {'more' if equip.time > 0 else 'less (at least 1)'}"
    if equip.income:
        yield f"{draws} {equip.income} more each turn"
    if equip.reward:
        yield f"{draws} {equip.reward} when {'it finishes' if equip.to.potion else 'it finishes a potion'}"
    if equip.hand_limit:
        whose = "your" if own else "their"
        yield f"{whose} hand limit is {equip.hand_limit:+} (no card is lost when it drops)"
    if equip.protect:
        yield "rivals can't delay, destroy or equip what is on it"

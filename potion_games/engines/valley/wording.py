"""The rules text of a card, generated from its effects."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from potion_games.core.words import listed, plural

if TYPE_CHECKING:
    from potion_games.engines.valley.cards import Effect, Equip, ItemCard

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
    "mimic True": "Copy, without its cost, the latest discarded Special that is no Equip and not [Isolated]",
}
_HOSTS = {
    "own_board": "your board",
    "own_potion": "your potion",
    "rival_board": "a rival's board",
    "rival_potion": "a rival's potion",
}


def item_text(card: "ItemCard", equip: "Equip | None" = None) -> str:
    sentences = [f"Cost: discard {card.cost}."] if card.cost else []
    sentences += [effect_text(effect) for effect in card.effects]
    if equip:
        sentences.append(f"Equip to {_HOSTS[equip.to]}: {listed(_equip_clauses(equip))}.")
    if card.one_use:
        sentences.append("Then Destroy this card.")
    if card.isolated:
        sentences.append(ISOLATED)
    return " ".join(sentences)


def item_brief(card: "ItemCard", equip: "Equip | None" = None) -> str:
    """The same in a few words, for a small card: "Cost 1, draw 2"."""
    parts = [f"cost {card.cost}"] if card.cost else []
    for effect in card.effects:
        value = getattr(effect, effect.verbs[0])
        words = [effect.verbs[0], "" if value is True or effect.peek else str(value), "each" * effect.each]
        parts.append(" ".join(filter(None, words)).replace("_", " "))
    if equip:
        powers = [(name.replace("_", " "), value) for name, value in equip if value and name != "to"]
        parts = [name if value is True else f"{name} {value:+}" for name, value in powers]
        return f"{equip.to.replace('_', ' ').capitalize()}: {', '.join(parts)}"
    return ", ".join(parts).capitalize()


def potion_text(recipe: list[str], isolated: bool) -> str:
    return f"Needs {listed(recipe)}." + (f" {ISOLATED}" if isolated else "")


def effect_text(effect: "Effect") -> str:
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
        "forage": f"Look at the top {plural(value, 'card')}, keep 1 and discard the rest",
        "discard": f"Discard {value}",
        "steal": f"Steal {plural(value, 'random card')} from a rival",
        "hasten": f"Take {counters} off {'each' if each else 'one'} of your potions",
        "delay": f"Add {counters} to {'every' if each else 'one'} rival brew",
        "gain_board": f"Gain {plural(value, 'Alchemy Board')}",
    }[verb]


def _equip_clauses(equip: "Equip") -> Iterator[str]:
    draws = "draw" if equip.to.own else "its owner draws"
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
        whose = "your" if equip.to.own else "their"
        yield f"{whose} hand limit is {equip.hand_limit:+} (no card is lost when it drops)"
    if equip.protect:
        yield "rivals can't delay, destroy or equip what is on it"

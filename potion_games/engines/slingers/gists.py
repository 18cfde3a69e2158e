"""Rules in a few plain words, for where the whole text has no room. Like that, they are made from the effects."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from potion_games.core.words import plural
from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.cards import Character
from potion_games.engines.slingers.vocabulary import POTION, VESSEL, Effect, Powers, Total, given
from potion_games.engines.slingers.wording import some

_DEALS = {Total.LOADED: "loaded damage", Total.PRICE: "damage by loaded price"}
_TOTALS = {Total.LOADED: "loaded damage", Total.PRICE: "loaded price"}


_VERBS: dict[str, Callable[[Any], str]] = {
    "damage": lambda n: _DEALS.get(n, f"{n} damage"),
    "splash": lambda n: f"{n} to other rivals",
    "blast": lambda n: f"hit all for {n}",
    "recoil": lambda n: f"lose {n} HP",
    "heal": lambda n: f"heal {_TOTALS.get(n, n)}",
    "pips": lambda n: f"{_TOTALS[n]} in pips" if n in _TOTALS else f"+{plural(n, 'pip')}",
    "discard": lambda n: f"rival trashes {some(n, 'card')}",
    "smash": lambda n: "trash a rival's card" if n == 1 else f"trash {n} rival cards",
    "sweep": lambda n: f"trash {n} in market",
    "gain": lambda n: f"gain {some(n, 'potion')}",
    "recover": lambda n: f"recover {some(n, 'potion')}",
    "claim": lambda n: f"a free card up to {n} pips",
}
_CONDITIONS: dict[str, Callable[[Any], str]] = {
    "loaded": lambda qualities: " + ".join(quality.title() for quality in qualities),
    "potions": lambda n: f"with {plural(n, 'potion')}",
    "thrown": lambda n: f"after {some(n, 'throw')}",
    "hp": lambda n: f"at {n} HP or less",
}
_POWERS: dict[str, Callable[[Any], str]] = {
    "potion_bonus": lambda n: f"potions deal +{n}",
    "first_potion_bonus": lambda n: f"first potion deals +{n}",
    "named_bonus": lambda n: f"one quality a turn deals +{n}",
    "vessel_bonus": lambda n: f"vessels deal +{n}",
    "artifact_bonus": lambda n: f"artifacts deal +{n}",
    "armour": lambda n: f"hits on you deal {n} less",
    "punish": lambda n: f"rivals' Thrown effects cost them {n} HP",
    "undying": lambda _: "you can't be eliminated",
    "discount": lambda off: f"pay {plural(off.pips, 'pip')} less",
    "item_sale_bonus": lambda n: f"items sell for +{n}",
    "potion_sale_bonus": lambda n: f"potions sell for +{n}",
    "free_drops": lambda _: "free drops",
    "salvage": lambda n: f"keep {some(n, 'thrown potion')} each turn",
    "tint": lambda _: "change a quality",
    "conjure": lambda _: "load artifacts for free",
    "scavenge": lambda _: "buy from trash",
    "hurl": lambda _: "throw cards for their price",
    "sling": lambda sling: f"turn {plural(sling.most, 'pip')} into damage",
    "draw": lambda draw: f"draw {some(draw.most, 'card')} a turn",
    "swap": lambda _: "trade up a card",
}
_TRIGGERS = {
    "turn_start": "{} a turn",
    "turn_end": "{} a turn",
    "potion_thrown": "potions {}",
    "vessel_thrown": "vessels {}",
    "artifact_used": "artifacts {}",
    "healed": "when healed, {}",
}


def _only_adds_up(effect: Effect) -> bool:
    return effect == Effect(damage=Total.LOADED)  # not a constant, since making an Effect would slow the start


def _clause(effect: Effect, *, adds: bool = False) -> str:
    plus = "+" if adds and effect.damage and effect.damage not in _TOTALS else ""
    does = plus + ", ".join(_VERBS[name](getattr(effect, name)) for name in effect.verbs)
    if not effect.when:
        return does
    return f"{', '.join(_CONDITIONS[name](getattr(effect.when, name)) for name in given(effect.when))}: {does}"


def _powers(granted: Powers) -> list[str]:
    phrases = []
    for name in given(granted, Powers):
        value = getattr(granted, name)
        if name in _TRIGGERS:
            phrases += [_TRIGGERS[name].format(_clause(effect)) for effect in value]
        else:
            phrases.append(_POWERS[name](value))
    return phrases


def _sentences(phrases: list[str]) -> str:
    return " ".join(f"{phrase[:1].upper()}{phrase[1:]}." for phrase in phrases)


@lru_cache(maxsize=512)
def of_card(card: Card) -> tuple[str, ...]:
    """The whole text, and then ever shorter wordings that still tell all that the card does."""
    phrases, adds = [f"{card.damage} damage"] * (card.kind is POTION), card.kind is POTION
    for effect in card.effects:
        phrases.append(_clause(effect, adds=adds))
        adds = adds or bool(effect.damage and not effect.when)
    phrases += [f"in a vessel: {_clause(effect, adds=True)}" for effect in card.mixed]
    phrases += [f"a potion blocks {card.block} damage"] * bool(card.block)
    phrases += _powers(card.powers) if card.powers else []
    wordings = [card.text, _sentences(phrases)]
    if card.kind is VESSEL and phrases[1:] and _only_adds_up(card.effects[0]):  # which is what a vessel is for
        also = "" if card.effects[1].when else "also "
        wordings.append(_sentences([also + phrases[1], *phrases[2:]]))
    return *wordings, wordings[-1].removesuffix(".")


def of_character(who: Character, *, flipped: bool) -> tuple[str, ...]:
    side = who.flipped if flipped else who.front
    phrases = _powers(side)
    phrases += [f"take {who.item.name}"] if side.take and who.item else []
    phrases += ["a ritual"] * bool(side.ritual)
    return who.flipped_text if flipped else who.front_text, _sentences(phrases or ["no power"])

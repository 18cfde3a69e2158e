"""Rules text, made from the effects so that it can't drift from them."""

from collections.abc import Callable, Iterable
from typing import Any

from potion_games.core.words import listed, plural
from potion_games.engines.slingers.vocabulary import Condition, Effect, Feat, Flip, Powers, Side, Total, given

_TOTALS = {Total.LOADED: "the loaded damage", Total.PRICE: "the loaded buy price"}
_SPENT = {Total.LOADED: "the spent potion's damage", Total.PRICE: "the spent potion's buy price"}
"""An artifact counts only the one potion that it spends."""


def _times(count: int) -> str:
    return {1: "Once", 2: "Twice"}.get(count, f"{count} times") + " a turn"


def some(count: int, noun: str) -> str:
    return f"{'an' if noun[0] in 'aeio' else 'a'} {noun}" if count == 1 else plural(count, noun)


def _paying(price: int) -> str:
    return f"pay {price} to " if price else ""


def _sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


_VERBS: dict[str, Callable[[Any], str]] = {
    "damage": lambda n: f"deal {_TOTALS[n]}" if n in _TOTALS else f"{n} damage",
    "splash": lambda n: f"{n} damage to each other opponent",
    "blast": lambda n: f"{n} damage to every opponent",
    "recoil": lambda n: f"you lose {n} HP",
    "heal": lambda n: f"heal {_TOTALS.get(n, n)}",
    "pips": lambda n: f"gain {_TOTALS[n]} in pips" if n in _TOTALS else f"gain {plural(n, 'pip')}",
    "discard": lambda n: f"the target trashes {some(n, 'holster card')}",
    "smash": lambda n: f"trash {some(n, 'card')} of your choice in the target's holster",
    "sweep": lambda n: f"trash up to {plural(n, 'market card')}",
    "gain": lambda n: f"gain {some(n, 'starter potion')}",
    "recover": lambda n: f"put {some(n, 'potion')} from the trash on your deck",
    "claim": lambda n: f"take a market card priced up to {n} for free",
}
_CONDITIONS: dict[str, Callable[[Any], str]] = {
    "loaded": lambda qualities: " + ".join(quality.title() for quality in qualities),
    "potions": lambda n: f"with {n} or more potions",
    "thrown": lambda n: f"after {some(n, 'thrown potion')} this turn",
    "hp": lambda n: f"at {n} HP or less",
}
_POWERS: dict[str, Callable[[Any], str]] = {
    "potion_bonus": lambda n: f"your thrown potions deal +{n}",
    "first_potion_bonus": lambda n: f"the first potion you throw each turn deals +{n}",
    "named_bonus": lambda n: f"name a quality each turn: those potions deal +{n} when thrown",
    "vessel_bonus": lambda n: f"your vessels deal +{n}",
    "artifact_bonus": lambda n: f"your artifacts deal +{n}",
    "armour": lambda n: f"every hit on you deals {n} less",
    "punish": lambda n: f"an opponent who throws a potion with a Thrown effect takes {n} damage",
    "undying": lambda _: "you can't be eliminated (in Capture, you keep your holster)",
    "discount": lambda off: f"market cards cost you {off.pips} less, down to {off.least}",
    "item_sale_bonus": lambda n: f"anything but a potion sells for +{n}",
    "potion_sale_bonus": lambda n: f"potions sell for +{n}",
    "free_drops": lambda _: "your drops are free",
    "salvage": lambda n: f"{_times(n)}, a market potion you throw goes under your deck, not to the trash",
    "tint": lambda n: f"{_times(n)}, change a loaded potion's quality",
    "conjure": lambda n: f"{_times(n)}, load a fresh starter potion into an artifact",
    "scavenge": lambda n: f"{_times(n)}, buy a card from the trash",
    "hurl": lambda n: f"{_times(n)}, trash a holster card to deal its buy price in damage",
    "sling": lambda sling: f"turn up to {plural(sling.most, 'pip')} a turn into damage, {sling.price} for 1",
    "draw": lambda draw: f"{_times(draw.most)}, {_paying(draw.price)}move the top of your deck to your holster",
    "swap": lambda n: f"once a turn, trash a holster card to holster a market card priced up to {n} more",
}
_TRIGGERS = {
    "turn_start": "At the start of your turn",
    "turn_end": "At the end of your turn",
    "potion_thrown": "When you throw a potion",
    "vessel_thrown": "When you throw a vessel",
    "artifact_used": "When you use an artifact",
    "healed": "When you regain HP",
}
_FLIPS: dict[str, Callable[[int], str]] = {
    "qualities": lambda n: f"throw potions of {plural(n, 'quality', 'different qualities')}",
    "heal": lambda n: f"heal {n} HP in all",
    "artifacts": lambda n: f"deal damage with {some(n, 'artifact')} in one turn",
    "trash": lambda n: f"send {n} of your market cards to the trash",
    "trash_items": lambda n: f"send {n} of your market items to the trash",
    "kinds": lambda n: "buy a potion, vessel, artifact and ring" if n == 4 else f"buy {plural(n, 'kind')} of card",
    "spend": lambda n: f"spend {plural(n, 'pip')} in one turn",
    "pay": lambda n: f"pay {plural(n, 'pip')}",
    "own": lambda n: f"own {plural(n, 'card')}",
    "own_market": lambda n: f"own {plural(n, 'market card')} at once",
    "sales": lambda n: f"earn {plural(n, 'pip')} in all by selling",
    "essence": lambda n: f"lose a cube and be down to {'your last' if n == 1 else n}",
}
_FEATS: dict[Feat, Callable[[int], str]] = {
    Feat.FLIP: lambda _: "flip your character",
    Feat.RECORD: lambda _: "beat the record for damage in one turn",
    Feat.HIT_ALL: lambda _: "damage every opponent in one turn",
    Feat.DEPLETE: lambda n: f"take the last Essence of {some(n, 'opponent')} in one turn",
    Feat.RINGS: lambda n: f"buy {some(n, 'ring')} from the market in one turn",
    Feat.PIPS: lambda n: f"hold {n} or more pips",
    Feat.SURVIVE: lambda _: "be the only player who has never run out of Essence",
    Feat.THRIFT: lambda _: "spend no pips in your turn",
    Feat.DAMAGE: lambda n: f"deal {n} damage in one turn",
    Feat.THROW: lambda n: f"throw {some(n, 'potion')} in one turn",
}
_FEATS_DONE: dict[Feat, Callable[[int], str]] = {
    Feat.FLIP: lambda _: "flipping",
    Feat.RECORD: lambda _: "record damage",
    Feat.HIT_ALL: lambda _: "hitting everyone",
    Feat.DEPLETE: lambda n: f"taking {some(n, 'last cube')}",
    Feat.RINGS: lambda n: f"buying {some(n, 'ring')}",
    Feat.PIPS: lambda n: f"holding {plural(n, 'pip')}",
    Feat.SURVIVE: lambda _: "outlasting everyone",
    Feat.THRIFT: lambda _: "spending nothing",
    Feat.DAMAGE: lambda n: f"dealing {n} damage",
    Feat.THROW: lambda n: f"throwing {some(n, 'potion')}",
}


def verb(name: str, amount: int | Total) -> str:
    return _VERBS[name](amount)


def condition(when: Condition) -> str:
    return ", ".join(_CONDITIONS[name](getattr(when, name)) for name in given(when))


def _clause(effect: Effect, adds: bool) -> str:
    plus = "+" if adds and effect.damage and effect.damage not in _TOTALS else ""
    does = plus + listed(verb(name, getattr(effect, name)) for name in effect.verbs)
    return f"{condition(effect.when)}: {does}" if effect.when else does


def effects(listing: Iterable[Effect], *, adds: bool = False) -> str:
    """One sentence an effect. Damage reads "+3 damage" once there is some for it to add to."""
    sentences = []
    for effect in listing:
        sentences.append(_sentence(_clause(effect, adds)))
        adds = adds or bool(effect.damage and not effect.when)
    return " ".join(sentences)


def _triggered(trigger: str, listing: Iterable[Effect], *, adds: bool = False) -> str:
    return " ".join(f"{trigger}{',' if effect.when else ':'} {_clause(effect, adds)}." for effect in listing)


def potion(damage: int, thrown: Iterable[Effect], mixed: Iterable[Effect]) -> str:
    parts = f"{damage} damage.", _triggered("Thrown", thrown, adds=True), _triggered("In a vessel", mixed, adds=True)
    return " ".join(filter(None, parts))


def artifact(used: Iterable[Effect], block: int) -> str:
    blocks = f" When hit, you may spend a loaded potion to block {block} damage." if block else ""
    text = effects(used)
    for total, words in _TOTALS.items():
        text = text.replace(words, _SPENT[total])
    return (text + blocks).strip()


def powers(granted: Powers) -> str:
    return " ".join(
        _triggered(_TRIGGERS[name], value) if name in _TRIGGERS else _sentence(_POWERS[name](value))
        for name in given(granted, Powers)
        for value in [getattr(granted, name)]
    )


def side(face: Side, item: str) -> str:
    sentences = [powers(face)]
    if face.take:
        action = f"put {item} {'on top of your deck' if face.take.to_deck else 'in your holster'}"
        sentences.append(_sentence(f"{plural(face.take.price, 'pip')}: {action}" if face.take.price else action))
    if ritual := face.ritual_terms:
        vials = "the fullest rival vial" if ritual.one_vial else "every opponent's vial"
        items, burnt = ("a loaded item", "two") if ritual.items == 1 else ("two loaded items", "three")
        sentences.append(
            f"Start a turn with {item}, a ring and {items}, no starters: trash those {burnt} to empty {vials}."
        )
    return " ".join(filter(None, sentences)) or "No power."


def flip(needs: Flip) -> str:
    (name,) = given(needs)
    return _sentence(_FLIPS[name](getattr(needs, name)))


def achievement(feat: Feat, count: int, every_time: bool) -> str:
    return f"{_sentence(_FEATS[feat](count))} Pays {'every time' if every_time else 'each player once'}."


def feat_done(feat: Feat, count: int) -> str:
    """To follow "earned a cube for"."""
    return _FEATS_DONE[feat](count)

"""The faces of cards, at every size from one letter up."""

import re
from functools import lru_cache

from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.pieces import Load
from potion_games.engines.slingers.vocabulary import POTION, Condition, Effect, Powers, Total, given
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.slingers.art import Picture, draw_picture, picture
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.text import Line, Span, width_of, wrap

_COLOURS = {
    "hot": "red",
    "cold": "cyan",
    "wet": "blue",
    "dry": "yellow",
    "potion": "black",
    "vessel": "green",
    "artifact": "brown",
    "ring": "purple",
    "unique": "teal",
}
_SHORT = {
    "splash": "splash {}",
    "blast": "{} to all",
    "recoil": "lose {} HP",
    "heal": "heal {}",
    "pips": "+{}●",
    "discard": "discard",
    "smash": "smash",
    "sweep": "sweep {}",
    "gain": "+potion",
    "recover": "recover",
    "claim": "free card",
    "potion_bonus": "potions +{}",
    "first_potion_bonus": "1st potion +{}",
    "named_bonus": "named +{}",
    "vessel_bonus": "vessels +{}",
    "artifact_bonus": "artifact +{}",
    "armour": "armour {}",
    "discount": "prices −{0.pips}",
}
"""Effects and powers in a word or two, for cards too small for their text. Any other goes by its own name."""
_TRIGGERS = {"turn_start": "turn", "turn_end": "turn", "healed": "on heal"}
_SENTENCES = re.compile(r"(?<=\.) ")
WIDE = 18
"""From this width up, a card's name fits in its top edge."""


def family(card: Card, load: Load | None = None) -> str:
    """A potion's quality, or else the card's kind. No two start with the same letter."""
    return str((load.quality if load else card.quality) or card.kind)


def colour(card: Card, load: Load | None = None) -> str:
    return _COLOURS[family(card, load)]


def letter(card: Card, load: Load | None = None) -> Span:
    return family(card, load)[0].upper(), f"bold {colour(card, load)} chip"


def token(card: Card, load: Load | None = None) -> Span:
    """The letter, and a potion's damage."""
    text, ink = letter(card, load)
    return f"{text}{card.damage if card.kind is POTION else ' '}", ink


def listed_name(card: Card, width: int) -> str:
    """Where a starter's name would be cut, its kind says more than its first word."""
    return card.kind.title() if card.starter and width_of(card.name) > width else card.name


def label(card: Card) -> Span:
    return f" {family(card).title()} ", f"bold {colour(card)} chip"


def draw_face(canvas: Canvas, rect: Rect, card: Card, price: Line, *, lit: bool = True) -> None:
    """An unlit card has a grey frame: it can't be had just now."""
    ink, kind, wide = colour(card), family(card).title(), rect.width >= WIDE
    body = canvas.box(rect, [(card.name if wide else kind, f"bold {ink}")], ink if lit else "line")
    foot, brief = rect.row(-1).inset(1, 0), list(gist(card))
    if wide:
        canvas.line(foot, f" {kind} ", ink)
    else:
        if re.fullmatch(r"(\d+|sum) dmg", brief[0]):
            damage = brief.pop(0)
            damage = damage if damage[0].isdigit() else damage.removesuffix(" dmg")
            canvas.line(foot, damage if len(damage) + width_of(price) < foot.width else damage.replace(" ", ""), "bold")
        body = _draw_name(canvas, body, card.name, body.height - len(brief))
    canvas.line(foot, price, align="right")
    body = body.inset(int(rect.width > 22), 0)
    needed = len(wrap(card.text, body.width))
    if (wide or body.height > 4) and needed <= body.height:
        _draw_in_full(canvas, body, card, picture(card, min(body.height - needed, 6 if body.height > 9 else 3)))
    elif sum(len(wrap(phrase, body.width)) for phrase in brief) <= body.height:
        canvas.paragraphs(body, brief, "dim")
    else:
        for row, phrase in enumerate([*brief[: body.height - 1], ", ".join(brief[body.height - 1 :])]):
            canvas.line(body.row(row), phrase, "dim")


def _draw_name(canvas: Canvas, body: Rect, name: str, room: int) -> Rect:
    """On two rows if there is room, and otherwise cut to one. Returns what is left."""
    if room >= 2 and len(wrap(name, body.width)) == 2:
        return body.rows(canvas.paragraphs(body, [name], "bold"), FILL)[1]
    canvas.line(body, name, "bold")
    return body.rows(1, FILL)[1]


def _draw_in_full(canvas: Canvas, body: Rect, card: Card, art: Picture) -> None:
    """The text has a sentence to a line if there is room, and the flavour gets what is left."""
    if art:
        draw_picture(canvas, body, art, colour(card))
        body = body.rows(len(art), FILL)[1]
    sentences = _SENTENCES.split(card.text)
    apart = sum(len(wrap(sentence, body.width)) for sentence in sentences) <= body.height
    used = canvas.paragraphs(body, sentences if apart else [card.text], align="centre")
    if used + (flavour := len(wrap(card.flavour, body.width))) < body.height:
        canvas.paragraphs(body.rows(FILL, flavour)[1], [card.flavour], "italic faint", "centre")


@lru_cache(maxsize=512)
def gist(card: Card) -> tuple[str, ...]:
    """The card's text as a few short phrases. Damage that it always deals comes first, by itself."""
    parts = [f"{card.damage} dmg"] if card.kind is POTION else []
    for effect in card.effects:
        if effect.damage and not effect.when and not parts:
            parts.append(_brief(Effect(damage=effect.damage), adds=False))
            parts += filter(None, [_brief(effect.model_copy(update={"damage": 0}), adds=True)])
        else:
            parts.append(_brief(effect, adds=bool(parts)))
    parts += [f"mix {_brief(effect, adds=True)}" for effect in card.mixed]
    if card.block:
        parts.append(f"block {card.block}")
    for name in given(card.powers, Powers) if card.powers else ():
        value = getattr(card.powers, name)
        if isinstance(value, tuple):
            parts += [f"{_TRIGGERS.get(name, name.split('_')[0])}: {_brief(effect, adds=False)}" for effect in value]
        else:
            parts.append(_SHORT.get(name, name.replace("_", " ")).format(value))
    return tuple(parts)


def _brief(effect: Effect, *, adds: bool) -> str:
    words = [_when(effect.when)] if effect.when else []
    for verb in effect.verbs:
        amount = {Total.LOADED: "sum", Total.PRICE: "price"}.get(value := getattr(effect, verb), value)
        words.append(_SHORT.get(verb, "+{}" if adds else "{} dmg").format(amount))
    return " ".join(words)


def _when(when: Condition) -> str:
    if len(when.loaded) == 1:
        return when.loaded[0].title()
    if when.loaded:
        return "+".join(quality[0].upper() for quality in when.loaded)
    return f"{when.potions} in:" if when.potions else "combo" if when.thrown else "low HP"

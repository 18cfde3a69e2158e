"""How an attribute looks. One that you have is a chip in capitals, and one that you lack is in small letters."""

from collections.abc import Iterable, Sequence
from typing import Literal

from potion_games.engines.valley.box import Box
from potion_games.engines.valley.cards import TAG_WIDTH, Kind
from potion_games.engines.valley.preview import Fit
from potion_games.ui.text import Span, joined

Look = Literal["have", "could", "lack", "plain"]
Slot = tuple[int, Look]

_COLOURS = {
    Kind.ELEMENT: ("yellow", "blue", "brown", "cyan"),
    Kind.EFFECT: ("green", "purple", "pink", "teal"),
    Kind.STRENGTH: ("white", "orange", "red"),
}


def colour(box: Box, attribute: int) -> str:
    kind = box.attributes[attribute].kind
    first = next(index for index, each in enumerate(box.attributes) if each.kind is kind)
    return _COLOURS[kind][(attribute - first) % len(_COLOURS[kind])]


def tag(box: Box, attribute: int, look: Look = "have") -> Span:
    short, ink = box.attributes[attribute].short.ljust(TAG_WIDTH), colour(box, attribute)
    match look:
        case "have":
            return short.upper(), f"{ink} chip"
        case "could":
            return short.upper(), f"bold underline {ink}"
        case "lack":
            return short.lower(), "dim"
    return short, ink


def tags(box: Box, slots: Iterable[Slot], between: str = " ") -> list[Span]:
    return joined([[tag(box, *slot)] for slot in slots], between)


def tags_within(box: Box, slots: Sequence[Slot], width: int) -> list[Span]:
    """Without the gaps between them, if that is what it takes."""
    return tags(box, slots, " " if (TAG_WIDTH + 1) * len(slots) - 1 <= width else "")


def item_tags(box: Box, card: int, between: str = " ") -> list[Span]:
    return tags(box, ((attribute, "have") for attribute in box.items[card].attributes), between)


def fit_slots(fit: Fit, hand_shown: bool) -> list[Slot]:
    if not hand_shown:
        return [(attribute, "plain") for attribute in fit.needs]
    return [(each, "lack" if card is None else "have") for each, card in zip(fit.needs, fit.cards, strict=True)]


def of_kind(box: Box, slots: Iterable[Slot], kind: Kind) -> list[Slot]:
    return [slot for slot in slots if box.attributes[slot[0]].kind is kind]


def named(box: Box, attributes: Iterable[int], between: str = ", ") -> list[Span]:
    """Attributes by their whole names, for a sentence."""
    return joined([[(box.attributes[each].name, f"bold {colour(box, each)}")] for each in attributes], between)

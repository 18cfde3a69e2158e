"""How an attribute looks: a chip on a card. In a recipe it is one too if you have it, and in small letters if not."""

from collections.abc import Iterable, Sequence
from typing import Literal

from potion_games.engines.valley.box import Box
from potion_games.engines.valley.cards import TAG_WIDTH, Kind
from potion_games.engines.valley.preview import Fit
from potion_games.ui.text import Span, joined, width_of

Look = Literal["chip", "have", "could", "lack", "plain"]
Slot = tuple[int, Look]

_BEADED_WIDTH = 16
LABELLED_WIDTH = len("Strength ●Low ●Mid")

_COLOURS = {
    Kind.ELEMENT: ("yellow", "blue", "brown", "cyan"),
    Kind.EFFECT: ("green", "purple", "pink", "teal"),
    Kind.STRENGTH: ("white", "orange", "red"),
}


def colour(box: Box, attribute: int) -> str:
    kind = box.attributes[attribute].kind
    first = next(index for index, each in enumerate(box.attributes) if each.kind is kind)
    return _COLOURS[kind][(attribute - first) % len(_COLOURS[kind])]


def tag(box: Box, attribute: int, look: Look = "chip", *, whole: bool = False) -> Span:
    each, ink = box.attributes[attribute], colour(box, attribute)
    word = (each.name if whole else each.short).ljust(TAG_WIDTH)
    if look == "lack":
        return word.lower(), "dim"
    inks = {"chip": f"{ink} chip", "have": f"{ink} chip", "could": f"bold underline {ink}", "plain": ink}
    return word[0].upper() + word[1:], inks[look]


def tags(box: Box, slots: Iterable[Slot], between: str = " ") -> list[Span]:
    return joined([[tag(box, *slot)] for slot in slots], between)


def tags_within(box: Box, slots: Sequence[Slot], width: int) -> list[Span]:
    """Without the gaps between them, if that is what it takes."""
    return tags(box, slots, " " if (TAG_WIDTH + 1) * len(slots) - 1 <= width else "")


def item_tags(box: Box, card: int, between: str = " ") -> list[Span]:
    return tags(box, ((attribute, "chip") for attribute in box.items[card].attributes), between)


def kind_tags(box: Box, card: int) -> list[list[Span]]:
    """Each of an Ingredient's attributes, whole and after its kind: "Strength Max"."""
    attributes = box.items[card].attributes
    return [[(f"{box.attributes[each].kind.title()} ", "dim"), tag(box, each, whole=True)] for each in attributes]


def recipe_rows(box: Box, slots: Sequence[Slot], width: int) -> list[list[Span]]:
    """A row for each kind of attribute, named if there is room."""
    rows = []
    for kind in Kind:
        label = [(f"{kind.title():<9}", "dim")] * (width >= LABELLED_WIDTH)
        own = [slot for slot in slots if box.attributes[slot[0]].kind is kind]
        rows.append(label + slot_row(box, own, width - width_of(label)))
    return rows


def slot_row(box: Box, slots: Sequence[Slot], width: int) -> list[Span]:
    """In the fullest words that fit. With room, each slot has a bead, which is solid once it is covered."""
    if width < _BEADED_WIDTH:
        return tags_within(box, slots, width)
    ways = (joined([_beaded(box, slot, whole=whole) for slot in slots], " ") for whole in (True, False))
    return next((way for way in ways if width_of(way) <= width), []) or tags_within(box, slots, width)


def _beaded(box: Box, slot: Slot, *, whole: bool) -> list[Span]:
    attribute, look = slot
    bead = ("●", colour(box, attribute)) if look in ("have", "plain") else ("·", "dim")
    return [bead, tag(box, attribute, look, whole=whole)]


def fit_slots(fit: Fit, hand_shown: bool) -> list[Slot]:
    if not hand_shown:
        return [(attribute, "plain") for attribute in fit.needs]
    return [(each, "lack" if card is None else "have") for each, card in zip(fit.needs, fit.cards, strict=True)]


def named(box: Box, attributes: Iterable[int], between: str = ", ") -> list[Span]:
    """Attributes by their whole names, for a sentence."""
    return joined([[(box.attributes[each].name, f"bold {colour(box, each)}")] for each in attributes], between)

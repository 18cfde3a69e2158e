"""Makes a card set of what its files hold, and reports all that is wrong with it at once."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from typing import Any, TypeVar, cast

from pydantic import ValidationError

from potion_games.core.cards.documents import Documents, read_built_in
from potion_games.core.cards.files import builtin_folder
from potion_games.core.cards.model import CardModel, CardSet, Fault, Origin, Trail, card_label, card_marks
from potion_games.core.cards.sections import EXTENDS_LINE, FORMAT, MOST_PROBLEMS, REMOVE, Sections
from potion_games.core.errors import CardError
from potion_games.core.words import harmless, quoted, sentence

C = TypeVar("C", bound=CardSet)

MOST_CARDS = 10_000
MOST_PARTS = 1_000_000
"""Tiles and levels. Card format 1 counts their kind or family as one card, so this only keeps a deal within memory."""
_HOW_TO_EXTEND = f"If these cards are to join the built-in ones, add the line {EXTENDS_LINE} under 'format: {FORMAT}'."


def builtin_cards(game: str, cards_type: type[C]) -> C:
    return cast(C, _builtin_cards(game, cards_type))


@cache
def _builtin_cards(game: str, cards_type: type[CardSet]) -> CardSet:
    cards = load_cards(read_built_in(builtin_folder(game)), game, cards_type)
    cards.origin.could_extend = False
    return cards


def load_cards(documents: Documents, game: str, cards_type: type[C]) -> C:
    """Raises `CardError`, with the file, line and cause of every problem."""
    found, changes = Sections(documents, cards_type), None
    if found.extends:
        from potion_games.core.cards.extending import extend  # kept out of a built-in game's start

        changes = extend(found, builtin_cards(game, cards_type))
    origin = Origin(found.places, (*documents.warnings, *found.warnings), changes, could_extend=not found.extends)
    data, partial = found.data, not all(map(found.data.get, cards_type.model_fields))
    if excess := list(_excess({section: len(cards) for section, cards in data.items()}, MOST_CARDS, "cards")):
        raise _refusal(origin, data, excess)
    try:
        cards = cards_type.model_validate(data)
    except ValidationError as error:
        from potion_games.core.cards.complaints import complaints  # only a mistake pays for the import

        # Sections may seem missing only because their file couldn't be read.
        wrong = (fault for fault in complaints(error, cards_type, data) if found.whole or len(fault.trail) != 1)
        lacking = found.whole and any(
            field.is_required() and section not in data for section, field in cards_type.model_fields.items()
        )
        raise _refusal(origin, data, chain(_repeats(data), wrong), found.problems, offer_extends=lacking) from None
    cards._origin = origin
    between = list(islice(cards.faults(), MOST_PROBLEMS + 1)) if found.whole else []
    if (faults := [*_repeats(data), *between, *_too_many_copies(cards)]) or found.problems:
        raise _refusal(origin, data, faults, found.problems, offer_extends=partial and bool(between))
    return cards


def refuse(cards: CardSet, shortages: Iterable[Fault]) -> None:
    """Raise `CardError` if the set is short of anything, saying where in its files each shortage lies."""
    if faults := list(shortages):
        too_few = any(len(fault.trail) == 1 for fault in faults)
        raise _refusal(cards.origin, cards.as_data(), faults, offer_extends=too_few)


def describe(cards: CardSet, faults: Iterable[Fault]) -> list[str]:
    data = cards.as_data()
    return [_describe(fault, cards.origin, data) for fault in faults]


def _repeats(data: dict[str, list[Any]]) -> Iterator[Fault]:
    for section, cards in data.items():
        seen = set()
        for index, card in enumerate(cards):
            for mark in card_marks(card):
                if mark in seen:
                    yield Fault((section, index, mark[0]), f"another of the {section} has this {mark[0]}")
                seen.add(mark)


def _too_many_copies(cards: CardSet) -> Iterator[Fault]:
    copies = {section: sum(getattr(card, "copies", 1) for card in held) for section, held in cards}
    yield from _excess(copies, MOST_CARDS, "cards")
    yield from _excess({section: sum(map(_parts, held)) for section, held in cards}, MOST_PARTS, "tiles or levels")


def _parts(card: CardModel) -> int:
    return sum(getattr(part, "copies", 0) for _, value in card if isinstance(value, tuple) for part in value)


def _excess(counts: dict[str, int], most: int, things: str) -> Iterator[Fault]:
    total = 0
    for section, count in counts.items():
        total += count
        if total > most:
            yield Fault((section,), f"with these the set passes the limit of {most:,} {things}, copies included")
            return


def _describe(fault: Fault, origin: Origin, data: dict[str, list[Any]]) -> str:
    """`file, line 9: 'Clay Jug', buy: it must be 0 or more`."""
    trail, cause = fault
    known: Trail = ()
    for step in trail:
        if (*known, step) in origin.places:
            known = (*known, step)
    # Pydantic names the branches of a union in the trail too, as `int` or `enum[Quality]`.
    keys = [step for step in trail if isinstance(step, str) and "[" not in step and step not in ("int", "str")]
    if len(trail) >= 2 and (label := card_label(data[str(trail[0])][int(trail[1])])):
        keys[0] = quoted(label)
        if origin.changes and len(known) < 2:
            known, keys[0] = (), f"the built-in {keys[0]}"
            cause = f"{sentence(cause)} Replace that card too, or list it under '{REMOVE}'"
        elif origin.changes and len(known) == 2 and label in origin.changes.replaced:
            cause = f"{sentence(cause)} It replaces the built-in card whole, so give all of its keys"
    subject = harmless(", ".join(key[:55] for key in keys))
    place = origin.places.get(known, "The card set")
    return sentence(f"{place}: {subject}: {cause}" if subject else f"{place}: {cause}")


def _refusal(
    origin: Origin,
    data: dict[str, list[Any]],
    faults: Iterable[Fault],
    problems: Iterable[str] = (),
    *,
    offer_extends: bool = False,
) -> CardError:
    found = list(islice(chain(problems, (_describe(fault, origin, data) for fault in faults)), MOST_PROBLEMS + 1))
    lines = [*dict.fromkeys(found[:MOST_PROBLEMS]), *["... and more."] * (len(found) > MOST_PROBLEMS)]
    lines += [_HOW_TO_EXTEND] * (offer_extends and origin.could_extend)
    # A warning often tells the cause: the missing cards are in a subfolder, or a number ran on to the next line.
    return CardError("\n".join([*lines, *origin.warnings]))

"""`extends: built-in`: a few house cards, merged with the built-in set."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from potion_games.core.cards.model import CardSet, Changes, card_label, card_marks
from potion_games.core.cards.sections import MOST_PROBLEMS, REMOVE, Sections
from potion_games.core.words import quoted, sentence


def extend(own: Sections, built_in: CardSet) -> Changes:
    """Merge the built-in cards into a set's own. A card takes the place of the one with its name, or else its id."""
    changes, base = Changes(built_in), built_in.as_data()
    own.problems += islice(_remove(own.removals, base, changes), MOST_PROBLEMS + 1)
    moved: dict[tuple[str | int, ...], int] = {}
    for section in type(built_in).model_fields:
        cards = base.setdefault(section, [])
        slots = {mark: slot for slot, card in enumerate(cards) for mark in card_marks(card)}
        for index, card in enumerate(own.data.get(section, ())):
            slot = next((slots[mark] for mark in card_marks(card) if mark in slots), len(cards))
            if slot < len(cards):
                changes.replaced.append(card_label(cards[slot]))
                slots = {mark: other for mark, other in slots.items() if other != slot}
            else:
                changes.added.append(card_label(card))
            cards[slot : slot + 1] = [card]
            moved[section, index] = slot
    own.data = base
    own.places = {
        (trail[0], moved[trail[:2]], *trail[2:]) if len(trail) > 1 else trail: place
        for trail, place in own.places.items()
    }
    return changes


def _remove(removals: list[tuple[str, str]], base: dict[str, list[Any]], changes: Changes) -> Iterator[str]:
    known = {mark: (section, card) for section, cards in base.items() for card in cards for mark in card_marks(card)}
    for word, place in removals:
        if found := next((known[mark] for mark in card_marks({"name": word, "id": word}) if mark in known), None):
            section, card = found
            if card in base[section]:
                base[section].remove(card)
                changes.removed.append(card_label(card))
        else:
            advice = _advice(word, [card_label(card) for _, card in known.values()])
            yield sentence(f"{place}: the built-in set has no card {quoted(word)} to remove. {advice}")


def _advice(word: str, labels: list[str]) -> str:
    from difflib import get_close_matches  # only a mistake pays for the import

    if "," in word:
        return f"Put several in brackets: {quoted(f'{REMOVE}: [{word}]', 80)}"
    names = {label.casefold(): label for label in labels}
    nearest = get_close_matches(word.casefold(), names, n=1)
    return f"Did you mean '{names[nearest[0]]}'?" if nearest else "'cards list' shows their names"

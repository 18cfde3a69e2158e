"""A turn as the log tells it: chores merged, and a reason for whatever did nothing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from msgspec.structs import replace

from potion_games.core.events import Event
from potion_games.core.words import listed
from potion_games.engines.slingers import wording
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.events import (
    Achieved,
    Bought,
    Damaged,
    DealtNoDamage,
    Discarded,
    Drew,
    Healed,
    Loaded,
    Smashed,
    Sold,
    Swept,
    Threw,
    Trashed,
    TurnEnded,
    Used,
)

_ARROW = re.compile(r"(?<=\d) -> (?=\d)")
"""As events and saved logs spell it, so that any program can print them."""
_NEXT_ACTION = Threw | Used | Bought | Sold | Loaded | TurnEnded
"""By any of these, every choice that a shot brought has been made."""
_IN_VAIN: dict[str, tuple[type[Healed | Smashed | Discarded], str]] = {
    "heal": (Healed, "had nothing to heal"),
    "smash": (Smashed, "found the holster empty"),
    "discard": (Discarded, "found the holster empty"),
}


def log_lines(box: Box, names: Sequence[str], events: Sequence[Event]) -> list[Event]:
    told = [replace(event, text=_sentence(box, names, event)) for event in _with_reasons(box, events) if event.text]
    lines: list[Event] = []
    for chore, group in groupby(told, _chore):
        run = list(group)
        lines += [replace(run[0], text=_together(box, names, run))] if chore and run[1:] else run
    return lines


def _sentence(box: Box, names: Sequence[str], event: Event) -> str:
    text = _ARROW.sub(" → ", event.text)
    match event:
        case Achieved(seat=int(seat), achievement=index, cubes=cubes):
            feat = box.achievements[index]
            reason = wording.feat_done(feat.feat, feat.count)
            return f"{names[seat]} earned a cube for {reason} ({feat.name}): {cubes} of {box.goal}."
        case Damaged(before=0):
            return f"{text} The vial was already empty."
        case DealtNoDamage(prevented=prevented) if prevented:
            return f"{text.removesuffix('.')} by {_armour(box)}."
    return text


def _armour(box: Box) -> str:
    """The event doesn't name what prevented the damage, but most sets have only one thing that can."""
    sources = [card.name for card in box.cards if card.powers and card.powers.armour]
    sources += [who.name for who in box.characters if who.flipped.armour]
    return sources[0] if len(sources) == 1 else "armour"


def _with_reasons(box: Box, events: Sequence[Event]) -> Iterator[Event]:
    """After all that came of a shot comes what it failed to do."""
    reasons: list[Event] = []
    for index, event in enumerate(events):
        if isinstance(event, _NEXT_ACTION):
            yield from reasons
            reasons = []
        if isinstance(event, Threw | Used):
            results = list(takewhile(lambda each: not isinstance(each, _NEXT_ACTION), events[index + 1 :]))
            reasons = [Event(event.seat, text) for text in _failures(box, event, results)]
        yield event


def _failures(box: Box, shot: Threw | Used, results: Sequence[Event]) -> list[str]:
    card = box.cards[shot.card]
    if isinstance(shot, Used) and shot.dud:
        return [f"{box.cards[shot.potion].name} did nothing: its quality opposes the bonus of {card.name}."]
    verbs = {verb for effect in card.effects if not effect.when for verb in effect.verbs}
    return [
        f"{card.name} {reason}."
        for verb, (kind, reason) in _IN_VAIN.items()
        if verb in verbs and not any(isinstance(each, kind) and each.source == card.name for each in results)
    ]


def _chore(event: Event) -> tuple[object, ...]:
    """What the events of one run have in common; nothing, for an event that keeps its own line."""
    match event:
        case Loaded(item=item):
            return Loaded, item
        case Bought() | Swept() | Drew(price=0) | Sold(potions=()) | Trashed(potions=()):
            return (type(event),)
    return ()


def _together(box: Box, names: Sequence[str], run: Sequence[Event]) -> str:
    first, name = run[0], names[run[0].seat or 0]
    counts = Counter(each.card for each in run if isinstance(each, Loaded | Bought | Swept | Drew | Sold | Trashed))
    cards = listed(box.cards[card].name + f" ×{count}" * (count > 1) for card, count in counts.items())
    match first:
        case Loaded(item=item):
            return f"{name} loaded {cards} into {box.cards[item].name}."
        case Swept():
            return f"{name} swept {cards} off the market."
        case Bought() | Sold():
            return (
                f"{name} {first.kind} {cards} for {sum(each.price for each in run if isinstance(each, Bought | Sold))}."
            )
    return f"{name} {first.kind} {cards}."

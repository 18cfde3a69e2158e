"""Drawing from the Cave, and shuffling it anew."""

from bisect import insort
from functools import lru_cache

from potion_games.core.events import Log
from potion_games.core.words import plural
from potion_games.engines.gemslingers.events import Drew, DrewTogether, Shuffled
from potion_games.engines.gemslingers.pieces import HAND_SIZE
from potion_games.engines.gemslingers.state import GemState


def take(state: GemState, count: int, log: Log) -> list[int]:
    """Take gems off the Cave. With the Cave and the discard pile both empty, a draw takes what there is."""
    gems = state.cave[: -count - 1 : -1]
    del state.cave[len(state.cave) - len(gems) :]
    if len(gems) < count and state.pile:
        state.cave, state.pile = state.pile, []
        state.rng.shuffle(state.cave)
        log.add(Shuffled(None, "The Cave ran out, so the discard pile was shuffled into a new one.", reveals=True))
        gems += take(state, count - len(gems), log)
    return gems


def draw(state: GemState, seat: int, count: int, log: Log, spell: int | None = None) -> list[int]:
    gems = take(state, count, log)
    if gems:
        state.hands[seat] = sorted(state.hands[seat] + gems)
        log.add(_drew(state.names[seat], seat, len(gems), spell))
    return gems


@lru_cache(maxsize=1 << 10)
def _drew(name: str, seat: int, count: int, spell: int | None) -> Drew:
    return Drew(seat, f"{name} drew {plural(count, 'gem')}.", target=seat, reveals=True, count=count, spell=spell)


def draw_together(state: GemState, log: Log) -> None:
    """Lightning Rounds: a card each in turn, so that a short Cave is shared out evenly."""
    hands, seats = state.hands, state.round_from(state.turn)
    takers = [seat for size in range(HAND_SIZE) for seat in seats if len(hands[seat]) + size < HAND_SIZE]
    gems = take(state, len(takers), log)
    counts = [0] * len(seats)
    for seat, gem in zip(takers, gems, strict=False):
        insort(hands[seat], gem)
        counts[seat] += 1
    if gems:
        text = f"Everyone drew together: {plural(len(gems), 'gem')} in all."
        log.add(DrewTogether(None, text, reveals=True, counts=tuple(counts)))

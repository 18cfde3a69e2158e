"""Drawing from the Cave, and shuffling it anew."""

from potion_games.core.events import Log
from potion_games.core.words import plural
from potion_games.engines.gemslingers.pieces import HAND_SIZE
from potion_games.engines.gemslingers.state import GemState


def dig(state: GemState, count: int, log: Log) -> list[int]:
    """Take gems off the Cave. With the Cave and the discard pile both empty, a draw takes what there is."""
    gems = state.cave[: -count - 1 : -1]
    del state.cave[len(state.cave) - len(gems) :]
    if len(gems) < count and state.pile:
        state.cave, state.pile = state.pile, []
        state.rng.shuffle(state.cave)
        log.tell("shuffle", None, "The Cave ran out, so the discard pile was shuffled into a new one.", reveals=True)
        gems += dig(state, count - len(gems), log)
    return gems


def draw(state: GemState, seat: int, count: int, log: Log) -> list[int]:
    gems = dig(state, count, log)
    if gems:
        state.hands[seat] = sorted(state.hands[seat] + gems)
        log.tell("draw", seat, f"{state.names[seat]} drew {plural(len(gems), 'gem')}.", reveals=True, count=len(gems))
    return gems


def draw_together(state: GemState, log: Log) -> None:
    """Lightning Rounds: a card each in turn, so that a short Cave is shared out evenly."""
    hands = [state.hands[seat] for seat in (state.first, *state.after(state.first))]
    takers = [hand for size in range(HAND_SIZE) for hand in hands if len(hand) + size < HAND_SIZE]
    gems = dig(state, len(takers), log)
    for hand, gem in zip(takers, gems, strict=False):
        hand.append(gem)
    for hand in hands:
        hand.sort()
    if gems:
        log.tell("draw", None, f"Everyone drew together: {plural(len(gems), 'gem')} in all.", reveals=True)

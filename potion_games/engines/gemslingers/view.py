"""What a seat may know: everything but the other hands and the Cave."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from potion_games.core.rng import Rng
from potion_games.core.state import View
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.legal import to_act
from potion_games.engines.gemslingers.pieces import Cast, Prompt
from potion_games.engines.gemslingers.stash import at_stake
from potion_games.engines.gemslingers.state import GemState


@dataclass(frozen=True, slots=True, kw_only=True)
class GemView(View):
    """The fields mean what they do in the state, but for those described here."""

    affinities: tuple[int, ...]
    hands: tuple[tuple[int, ...] | None, ...]
    """None for a hand that is hidden."""
    hand_sizes: tuple[int, ...]
    pouches: tuple[tuple[int, ...], ...]
    stashes: tuple[int, ...]
    goals: tuple[int, ...]
    """The stash with which each seat wins."""
    at_stake: tuple[int, ...]
    """How many gems each seat could stash if the phase ended now."""
    lasted: tuple[int, ...]
    cave: int
    """How many gems it holds."""
    pile: tuple[int, ...]
    prompt: Prompt
    asked: tuple[int, ...]
    to_act: tuple[int, ...]
    """The seats asked, or where all act at once, all who are still to act."""
    casts: tuple[Cast, ...]
    step: int
    owed: int
    passed: tuple[int, ...]
    done: tuple[int, ...]
    reopened: tuple[int, ...]
    slung: int
    last_stash: int


def view_of(box: Box, state: GemState, seat: int | None) -> GemView:
    return GemView(
        **state.common(),
        seat=seat,
        actor=state.asked[0] if state.asked else None,
        affinities=state.affinities,
        hands=tuple(tuple(hand) if box.face_up or each == seat else None for each, hand in enumerate(state.hands)),
        hand_sizes=tuple(map(len, state.hands)),
        pouches=tuple(map(tuple, state.pouches)),
        stashes=tuple(state.stashes),
        goals=tuple(box.goals[gem] for gem in state.affinities),
        at_stake=tuple(at_stake(box, state, each) for each in range(len(state.names))),
        lasted=tuple(state.lasted),
        cave=len(state.cave),
        pile=tuple(state.pile),
        prompt=state.prompt,
        asked=state.asked,
        to_act=to_act(box, state),
        casts=state.casts,
        step=state.step,
        owed=state.owed,
        passed=state.passed,
        done=state.done,
        reopened=state.reopened,
        slung=state.slung,
        last_stash=state.last_stash,
    )


def unseen(box: Box, view: GemView) -> list[int]:
    """How many of each gem are in the Cave or in hidden hands."""
    seen = Counter(chain(view.pile, *view.pouches, *filter(None, view.hands), (cast.gem for cast in view.casts)))
    seen.update(dict(zip(view.affinities, view.stashes, strict=True)))
    return [copies - seen[gem] for gem, copies in enumerate(box.copies)]


def deal(box: Box, view: GemView, rng: Rng) -> GemState:
    gems = [gem for gem, copies in enumerate(unseen(box, view)) for _ in range(copies)]
    rng.shuffle(gems)
    hands = [
        sorted(gems.pop() for _ in range(size)) if hand is None else list(hand)
        for hand, size in zip(view.hands, view.hand_sizes, strict=True)
    ]
    return GemState(
        **view.common(),
        rng=rng.fork(),
        affinities=view.affinities,
        hands=hands,
        pouches=list(map(list, view.pouches)),
        stashes=list(view.stashes),
        lasted=list(view.lasted),
        cave=gems,
        pile=list(view.pile),
        prompt=view.prompt,
        asked=view.asked,
        casts=view.casts,
        step=view.step,
        owed=view.owed,
        passed=view.passed,
        done=view.done,
        reopened=view.reopened,
        slung=view.slung,
        last_stash=view.last_stash,
    )

"""Dealing a new game, and what a card set needs for that."""

from collections.abc import Iterable

from potion_games.core.cards.model import Fault
from potion_games.core.events import Log, TurnBegan
from potion_games.core.rng import Rng
from potion_games.engines.gemslingers import fair_start
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.events import AffinityDealt, RushBegan
from potion_games.engines.gemslingers.pieces import HAND_SIZE, RUSH
from potion_games.engines.gemslingers.state import GemState


def shortages(box: Box, players: int) -> Iterable[Fault]:
    if len(box.affinities) < players:
        yield Fault(("gemslingers",), f"{players} players need {players} gemslingers, not {len(box.affinities)}")
    if sum(box.copies) < HAND_SIZE * players:
        yield Fault(("gems",), f"{players} players need {HAND_SIZE * players} gem cards, not {sum(box.copies)}")
    for gem in box.affinities:
        if box.copies[gem] < box.goals[gem]:
            cause = f"a gemslinger needs {box.goals[gem]} copies of {box.names[gem]} to win, not {box.copies[gem]}"
            yield Fault(("gems", gem, "copies"), cause)


def start(box: Box, names: tuple[str, ...], first: int, rng: Rng, log: Log) -> GemState:
    cave = box.deck()
    rng.shuffle(cave)
    hands = [sorted(cave.pop() for _ in range(HAND_SIZE)) for _ in names]
    affinities = tuple(rng.sample(box.affinities, len(names)))
    for seat, gem in enumerate(affinities):
        log.add(AffinityDealt(seat, f"{names[seat]} collects {box.several[gem]}.", target=seat, gem=gem))
    if box.fair_start:
        log.add(fair_start.announcement(box, names, first))
    log.add(RushBegan(None, "The Rush Round began: everyone purifies, and nobody casts."))
    log.add(TurnBegan(first, round=0))
    return GemState(
        names=names,
        rng=rng,
        first=first,
        turn=first,
        round=0,
        affinities=affinities,
        hands=hands,
        pouches=[[] for _ in names],
        stashes=[0] * len(names),
        lasted=[0] * len(names),
        cave=cave,
        pile=[],
        prompt=RUSH,
        asked=(first,),
    )

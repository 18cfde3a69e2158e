"""Dealing a new game, and what a card set needs for that."""

from collections.abc import Iterable

from potion_games.core.cards.model import Fault
from potion_games.core.events import Log
from potion_games.core.rng import Rng
from potion_games.engines.gemslingers.pieces import HAND_SIZE, RUSH
from potion_games.engines.gemslingers.spellbook import Spellbook
from potion_games.engines.gemslingers.state import GemState


def shortages(book: Spellbook, players: int) -> Iterable[Fault]:
    if len(book.affinities) < players:
        yield Fault(("gemslingers",), f"{players} players need {players} gemslingers, not {len(book.affinities)}")
    if sum(book.copies) < HAND_SIZE * players:
        yield Fault(("gems",), f"{players} players need {HAND_SIZE * players} gem cards, not {sum(book.copies)}")
    for gem in book.affinities:
        if book.copies[gem] < book.goals[gem]:
            cause = f"a gemslinger needs {book.goals[gem]} copies of {book.names[gem]} to win, not {book.copies[gem]}"
            yield Fault(("gems", gem, "copies"), cause)


def start(book: Spellbook, names: tuple[str, ...], first: int, rng: Rng, log: Log) -> GemState:
    cave = book.deck()
    rng.shuffle(cave)
    hands = [sorted(cave.pop() for _ in range(HAND_SIZE)) for _ in names]
    affinities = tuple(rng.sample(book.affinities, len(names)))
    for seat, gem in enumerate(affinities):
        log.tell("affinity", seat, f"{names[seat]} collects {book.several[gem]}.")
    log.tell("round", None, "The Rush Round began: everyone purifies, and nobody casts.")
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

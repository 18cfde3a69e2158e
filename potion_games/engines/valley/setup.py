"""Dealing a new game."""

from collections.abc import Iterator

from potion_games.core.cards.model import Fault
from potion_games.core.events import Log
from potion_games.core.rng import Rng
from potion_games.engines.valley.box import STARTING_HAND, Box
from potion_games.engines.valley.events import FairStart, Started
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.state import Player, ValleyState
from potion_games.engines.valley.turn import begin_turn


def shortages(box: Box, players: int) -> Iterator[Fault]:
    items, potions = STARTING_HAND * players, box.objectives(players)
    if len(box.item_deck) < items:
        sort = "Ingredients" if box.options.variation == "novice" else "Ingredients and Specials"
        yield Fault(("ingredients",), f"{players} players need {items} {sort}, and the set has {len(box.item_deck)}")
    if len(box.potion_deck) < potions:
        yield Fault(("potions",), f"{players} players need {potions} potions, and the set has {len(box.potion_deck)}")


def start(box: Box, names: tuple[str, ...], first: int, rng: Rng, log: Log) -> ValleyState:
    items, potions = box.item_deck[:], box.potion_deck[:]
    rng.shuffle(items)
    rng.shuffle(potions)
    size = len(items) // len(names) if box.options.split_deck else STARTING_HAND
    state = ValleyState(
        names=names,
        rng=rng,
        first=first,
        turn=first,
        round=1,
        players=[Player(sorted(items.pop() for _ in range(size)), [Board()]) for _ in names],
        objectives=[potions.pop() for _ in range(box.objectives(len(names)))],
        item_deck=items,
        potion_deck=potions,
        discarded=[],
    )
    if box.finishes_round(len(names)):
        goal = f"The target is {box.target} points."
        fairness = "the round in which the target is reached is played out, and the higher score wins"
    else:
        goal = f"The first to {box.target} points wins."
        fairness = f"with {len(names)} players going first is no advantage, so nothing changes"
    log.add(Started(None, f"{names[first]} goes first. {goal}", first=first, winning_score=box.target))
    if box.options.fair_start:
        log.add(FairStart(None, f"Fair start: {fairness}."))
    begin_turn(box, state, log)
    return state

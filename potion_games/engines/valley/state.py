"""All of a game of Potion Valley at one prompt. The top of a deck or a pile is the end of its list."""

from dataclasses import dataclass

from potion_games.core.state import State
from potion_games.engines.valley.pieces import Board, Brewed, Phase, Task


@dataclass(slots=True)
class Player:
    hand: list[int]
    """In order of index, so that it says nothing of when each card came."""
    boards: list[Board]
    inventory: tuple[Brewed, ...] = ()
    score: int = 0


@dataclass(slots=True, kw_only=True)
class ValleyState(State):
    players: list[Player]
    objectives: list[int]
    item_deck: list[int]
    potion_deck: list[int]
    discarded: list[int]
    destroyed: tuple[int, ...] = ()
    abandoned_potions: tuple[int, ...] = ()
    destroyed_potions: tuple[int, ...] = ()
    phase: Phase = "destroy"
    in_use: int | None = None
    """The card whose effects are being carried out. It reaches the discard pile after them."""
    tasks: tuple[Task, ...] = ()
    """What is still to be carried out. Between moves, the first task is waiting for a choice."""
    foraged: tuple[int, ...] = ()
    """Cards off the Item Deck that the turn's player is choosing among."""
    peeked: tuple[int, ...] = ()
    """The seats whose hands the turn's player may see."""
    uses: int = 0
    """How many cards have been used for their effects this turn."""
    last_stir: int = 0
    """The latest round in which anyone drew, brewed or acted."""

    def copy(self) -> "ValleyState":
        return ValleyState(
            names=self.names,
            rng=self.rng.copy(),
            first=self.first,
            turn=self.turn,
            round=self.round,
            wrapping_up=self.wrapping_up,
            result=self.result,
            players=[Player(each.hand[:], each.boards[:], each.inventory, each.score) for each in self.players],
            objectives=self.objectives[:],
            item_deck=self.item_deck[:],
            potion_deck=self.potion_deck[:],
            discarded=self.discarded[:],
            destroyed=self.destroyed,
            abandoned_potions=self.abandoned_potions,
            destroyed_potions=self.destroyed_potions,
            phase=self.phase,
            in_use=self.in_use,
            tasks=self.tasks,
            foraged=self.foraged,
            peeked=self.peeked,
            uses=self.uses,
            last_stir=self.last_stir,
        )

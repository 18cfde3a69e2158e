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
    remade: bool = False
    """Whether the Item Deck has been remade this turn."""
    uses: int = 0
    """How many cards have been used for their effects this turn."""
    recoverers: tuple[int, ...] = ()
    """The cards that have taken Items back this turn. Until it ends, they can't be taken back."""
    last_stir: int = 0
    """The latest round in which anyone drew, brewed or acted."""
    last_round: bool = False
    """Under the fair start: somebody has reached the target, and the round is being played out."""

    @property
    def card_in_use(self) -> int:
        """For the effects, which only a card can have."""
        assert self.in_use is not None
        return self.in_use

    def copy(self) -> "ValleyState":
        twin = self.begin_copy()
        twin.players = [Player(each.hand[:], each.boards[:], each.inventory, each.score) for each in self.players]
        twin.objectives = self.objectives[:]
        twin.item_deck = self.item_deck[:]
        twin.potion_deck = self.potion_deck[:]
        twin.discarded = self.discarded[:]
        twin.destroyed = self.destroyed
        twin.abandoned_potions = self.abandoned_potions
        twin.destroyed_potions = self.destroyed_potions
        twin.phase = self.phase
        twin.in_use = self.in_use
        twin.tasks = self.tasks
        twin.foraged = self.foraged
        twin.peeked = self.peeked
        twin.remade = self.remade
        twin.uses = self.uses
        twin.recoverers = self.recoverers
        twin.last_stir = self.last_stir
        twin.last_round = self.last_round
        return twin

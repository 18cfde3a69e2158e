"""What the table sees: everything but the order of the two market decks."""

from collections import Counter
from dataclasses import dataclass

from potion_games.core.rng import Rng
from potion_games.core.state import View
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import Player, Tally, Task
from potion_games.engines.slingers.state import SlingersState


@dataclass(frozen=True, slots=True, kw_only=True)
class SlingersView(View):
    players: tuple[Player, ...]
    market: tuple[int | None, ...]
    """Three potions and then three items. None is a gap."""
    potions_left: int
    items_left: int
    trash: tuple[int, ...]
    pips: int
    tally: Tally
    pending: tuple[Task, ...]
    record: int
    last_loss: int

    @property
    def prompt(self) -> Task | None:
        """The choice that the actor faces, unless it is an ordinary turn."""
        return self.pending[0] if self.pending and not self.result else None


def view_of(state: SlingersState, seat: int | None) -> SlingersView:
    return SlingersView(
        **state.common(),
        seat=seat,
        actor=state.actor,
        players=tuple([player.copy() for player in state.players]),
        market=state.market,
        potions_left=len(state.decks[0]),
        items_left=len(state.decks[1]),
        trash=state.trash,
        pips=state.pips,
        tally=state.tally.copy(),
        pending=state.pending,
        record=state.record,
        last_loss=state.last_loss,
    )


PublicState = SlingersView | SlingersState
"""For code that reads only what the two share, which is all that lies open."""


def face_up(public: PublicState) -> list[int]:
    """Every card that isn't in a market deck."""
    return [
        *[card for card in public.market if card is not None],
        *public.trash,
        *[card for player in public.players for card in player.owned],
        *[card for task in public.pending for card in task.cards],
    ]


def deal(box: Box, view: SlingersView, rng: Rng) -> SlingersState:
    seen = Counter(face_up(view))
    potions, items = (list((Counter(lane) - seen).elements()) for lane in box.lanes)
    rng.shuffle(potions)
    rng.shuffle(items)
    return SlingersState(
        **view.common(),
        rng=rng.fork(),
        players=[player.copy() for player in view.players],
        market=view.market,
        decks=(tuple(potions), tuple(items)),
        trash=view.trash,
        pips=view.pips,
        tally=view.tally.copy(),
        pending=view.pending,
        record=view.record,
        last_loss=view.last_loss,
    )

"""What a seat may know of a game, and how to deal a game that fits that knowledge."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from potion_games.core.rng import Rng
from potion_games.core.state import View
from potion_games.engines.valley.box import Box
from potion_games.engines.valley.pieces import Board, Brewed, Phase, Task
from potion_games.engines.valley.state import Player, ValleyState


@dataclass(frozen=True, slots=True)
class PlayerView:
    hand: tuple[int, ...] | None
    """None unless it is the viewer's own, or the viewer has peeked at it."""
    hand_size: int
    hand_limit: int | None
    boards: tuple[Board, ...]
    inventory: tuple[Brewed, ...]
    score: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ValleyView(View):
    players: tuple[PlayerView, ...]
    objectives: tuple[int, ...]
    item_deck: int
    potion_deck: int
    discarded: tuple[int, ...]
    destroyed: tuple[int, ...]
    abandoned_potions: tuple[int, ...]
    destroyed_potions: tuple[int, ...]
    phase: Phase
    in_use: int | None
    tasks: tuple[Task, ...]
    foraged: tuple[int, ...] | None
    foraged_size: int
    peeked: tuple[int, ...]
    remade: bool
    uses: int
    recoverers: tuple[int, ...]
    last_stir: int
    last_round: bool

    @property
    def hand(self) -> tuple[int, ...]:
        """The viewer's own cards. The table has none."""
        return () if self.seat is None else self.players[self.seat].hand or ()


def make_view(box: Box, state: ValleyState, seat: int | None) -> ValleyView:
    open_hands = (seat, *state.peeked) if seat == state.turn else (seat,)
    return ValleyView(
        **state.common(),
        seat=seat,
        actor=None if state.result else state.turn,
        players=tuple(
            PlayerView(
                tuple(player.hand) if other in open_hands else None,
                len(player.hand),
                box.hand_limit(player.boards),
                tuple(player.boards),
                player.inventory,
                player.score,
            )
            for other, player in enumerate(state.players)
        ),
        objectives=tuple(state.objectives),
        item_deck=len(state.item_deck),
        potion_deck=len(state.potion_deck),
        discarded=tuple(state.discarded),
        destroyed=state.destroyed,
        abandoned_potions=state.abandoned_potions,
        destroyed_potions=state.destroyed_potions,
        phase=state.phase,
        in_use=state.in_use,
        tasks=state.tasks,
        foraged=state.foraged if seat == state.turn else None,
        foraged_size=len(state.foraged),
        peeked=state.peeked,
        remade=state.remade,
        uses=state.uses,
        recoverers=state.recoverers,
        last_stir=state.last_stir,
        last_round=state.last_round,
    )


def items_in_sight(table: ValleyState | ValleyView) -> Iterator[int]:
    """Every Item outside the deck that a view shows, or that a state holds."""
    yield from (*table.discarded, *table.destroyed, *(table.foraged or ()))
    if table.in_use is not None:
        yield table.in_use
    for player in table.players:
        yield from player.hand or ()
        for board in player.boards:
            yield from (*board.ingredients, *board.equips)


def potions_in_sight(table: ValleyState | ValleyView) -> Iterator[int]:
    yield from (*table.objectives, *table.abandoned_potions, *table.destroyed_potions)
    for player in table.players:
        yield from (brewed.potion for brewed in player.inventory)
        yield from (board.potion for board in player.boards if board.potion is not None)


def deal(box: Box, view: ValleyView, rng: Rng) -> ValleyState:
    items = _shuffled_rest(box.item_deck, items_in_sight(view), rng)

    def known_or_dealt(cards: tuple[int, ...] | None, size: int) -> list[int]:
        return sorted(items.pop() for _ in range(size)) if cards is None else list(cards)

    return ValleyState(
        **view.common(),
        rng=rng.fork(),
        players=[
            Player(known_or_dealt(each.hand, each.hand_size), list(each.boards), each.inventory, each.score)
            for each in view.players
        ],
        foraged=tuple(known_or_dealt(view.foraged, view.foraged_size)),
        objectives=list(view.objectives),
        item_deck=items,
        potion_deck=_shuffled_rest(box.potion_deck, potions_in_sight(view), rng),
        discarded=list(view.discarded),
        destroyed=view.destroyed,
        abandoned_potions=view.abandoned_potions,
        destroyed_potions=view.destroyed_potions,
        phase=view.phase,
        in_use=view.in_use,
        tasks=view.tasks,
        peeked=view.peeked,
        remade=view.remade,
        uses=view.uses,
        recoverers=view.recoverers,
        last_stir=view.last_stir,
        last_round=view.last_round,
    )


def _shuffled_rest(deck: list[int], seen: Iterable[int], rng: Rng) -> list[int]:
    rest = list((Counter(deck) - Counter(seen)).elements())
    rng.shuffle(rest)
    return rest

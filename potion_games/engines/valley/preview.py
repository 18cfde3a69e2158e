"""What the screen asks of a sight: how well the hand fits a recipe, and shortcuts made of ordinary moves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile
from math import inf
from typing import NamedTuple

from msgspec import Struct

from potion_games.core.events import Event, TurnBegan
from potion_games.core.moves import Move
from potion_games.engines.valley.box import BOARD_PRICE, BOARD_REFUND
from potion_games.engines.valley.countdown import Brew, arrival, lasts
from potion_games.engines.valley.engine import ValleySight
from potion_games.engines.valley.events import DrewCards, KeptCard, Recovered, Sought, StoleCards
from potion_games.engines.valley.hands import can_draw
from potion_games.engines.valley.moves import Add, Claim, Placing, add_move, claim_move, read
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.recipes import Matcher, least_useful_first, sparing_match


class Fit(Struct, frozen=True):
    """How the viewer's hand would fill some empty slots, sparing its most useful cards."""

    needs: tuple[int, ...]
    cards: tuple[int | None, ...]
    """The card for each of the needs, or None where the hand has none left."""

    @property
    def missing(self) -> list[int]:
        return [attribute for attribute, card in zip(self.needs, self.cards, strict=True) if card is None]

    @property
    def pairs(self) -> list[tuple[int, int]]:
        """Each card that would be placed, and the attribute that it would stand for."""
        return [(card, attribute) for attribute, card in zip(self.needs, self.cards, strict=True) if card is not None]


def potion_fit(sight: ValleySight, potion: int) -> Fit:
    view = sight.view
    others = [each for each in view.objectives if each != potion]
    return _fit(sight, sight.engine.box.potions[potion].recipe, others, view.players[sight.seat].boards)


def objective_fit(sight: ValleySight, place: int) -> Fit:
    return potion_fit(sight, sight.view.objectives[place])


def board_fit(sight: ValleySight, place: int) -> Fit:
    boards = sight.view.players[sight.seat].boards
    needs = tuple(sight.engine.box.needs(boards[place]))
    return _fit(sight, needs, sight.view.objectives, boards[:place] + boards[place + 1 :])


def _fit(sight: ValleySight, needs: tuple[int, ...], objectives: Sequence[int], boards: Sequence[Board]) -> Fit:
    """If the hand can fill other recipes as well as this one, it still can afterwards: own potions, then the best."""
    box, hand = sight.engine.box, sight.view.hand
    cards = sparing_match(box, needs, hand, objectives, boards)
    if not needs or None in cards:
        return Fit(needs, tuple(cards))
    best_first = sorted(objectives, key=lambda potion: -box.potions[potion].quality)
    matcher, besides = Matcher(box, hand), list[int]()
    for recipe in (*map(box.needs, boards), *(box.potions[potion].recipe for potion in best_first)):
        if not matcher.shortfall([*needs, *besides, *recipe]):
            besides += recipe
    left = Counter(hand) - Counter(card for card in cards if card is not None)
    if Matcher(box, list(left.elements())).shortfall(besides):
        cards = sparing_match(box, [*needs, *besides], hand, objectives, boards)[: len(needs)]
    return Fit(needs, tuple(cards))


def free_board(sight: ValleySight, objective: int) -> int | None:
    """The viewer's empty board on which an objective would score most, and then brew soonest."""
    box, potion = sight.engine.box, sight.view.objectives[objective]
    boards = sight.view.players[sight.seat].boards

    def merit(place: int) -> tuple[int, int]:
        return box.points(potion, boards[place]), -box.time(potion, boards[place])

    return max((place for place, board in enumerate(boards) if board.potion is None), key=merit, default=None)


def claim_and_fill(sight: ValleySight, objective: int, board: int) -> list[Move]:
    """Claim an objective and add all that fits. Empty if nothing does."""
    ways = _ways(sight, objective_fit(sight, objective))
    return [claim_move(objective, board, *ways[0]), *(add_move(board, *way) for way in ways[1:])] if ways else []


def fill(sight: ValleySight, board: int) -> list[Move]:
    """Add all that fits to the potion on a board."""
    return [add_move(board, *way) for way in _ways(sight, board_fit(sight, board))]


def _ways(sight: ValleySight, fit: Fit) -> list[tuple[int, str]]:
    return [(card, sight.engine.box.words[attribute]) for card, attribute in fit.pairs]


def placings(sight: ValleySight) -> list[tuple[Move, Placing]]:
    """The legal ways to put a card in a recipe, own potions first. An objective is claimed onto its `free_board`."""
    boards = [free_board(sight, place) for place in range(len(sight.view.objectives))]
    found = [
        (move, placing)
        for move in sight.moves
        if isinstance(placing := read(move), Placing)
        if isinstance(placing, Add) or placing.board == boards[placing.objective]
    ]
    return sorted(found, key=lambda way: isinstance(way[1], Claim))


def return_warning(sight: ValleySight, place: int) -> str:
    """What would hurt about returning a board, if anything."""
    box, player = sight.engine.box, sight.view.players[sight.seat]
    kept: list[Board] = [board for other, board in enumerate(player.boards) if other != place]
    limit = box.hand_limit(kept)
    if not kept:
        return f"It is your last board: you can't brew again until you spend {BOARD_PRICE} cards on another."
    if limit is not None and player.hand_size + BOARD_REFUND > limit:
        return f"Your hand has no room for both of the {BOARD_REFUND} cards."
    if not can_draw(sight.guess):
        return "There is nothing left to draw this turn."
    return "Its Equips will be discarded." if player.boards[place].equips else ""


class Ready(NamedTuple):
    """A potion that the viewer could set brewing now, with no board to build or clear."""

    potion: int
    brew: Brew
    board: int
    objective: int | None
    """None if it is on the board already."""


def ready_potions(sight: ValleySight) -> list[Ready]:
    """The best first: what reaches the target soonest, or else what scores most."""
    view, box = sight.view, sight.engine.box
    boards, matcher = view.players[sight.seat].boards, Matcher(box, view.hand)
    places: list[tuple[int, int, int | None]] = [
        (board.potion, place, None)
        for place, board in enumerate(boards)
        if board.potion is not None and board.filling and not matcher.shortfall(box.needs(board))
    ]
    for objective, potion in enumerate(view.objectives):
        if (place := free_board(sight, objective)) is not None and not matcher.shortfall(box.potions[potion].recipe):
            places.append((potion, place, objective))

    def rank(ready: Ready) -> tuple[float, int, int]:
        reached = arrival(box, view, sight.seat, [ready.brew])
        return reached.turns if reached else inf, -ready.brew.points, ready.brew.turns

    ready = [
        Ready(potion, Brew(box.time(potion, boards[place]), box.points(potion, boards[place])), place, objective)
        for potion, place, objective in places
    ]
    return sorted(ready, key=rank)


def unbrewed(sight: ValleySight) -> Ready | None:
    """The best ready potion, unless the game would be over before it made any difference."""
    view, box, seat = sight.view, sight.engine.box, sight.seat
    reached = arrival(box, view, seat)
    # Under the fair start the higher score wins, so points that come in the same turn still count.
    deadline = reached.turns + box.finishes_round(len(view.players)) if reached else inf
    for ready in ready_potions(sight):
        then = arrival(box, view, seat, [ready.brew])
        if lasts(view, seat, ready.brew.turns) and (
            not reached or (then and then != reached and then.turns < deadline)
        ):
            return ready
    return None


def spare_card(sight: ValleySight) -> int:
    """The card in the viewer's hand that the recipes on the table would miss least."""
    view, box = sight.view, sight.engine.box
    planned = [card for place in range(len(view.objectives)) for card in _if_whole(objective_fit(sight, place))]
    cards = least_useful_first(box, view.hand, view.objectives, view.players[sight.seat].boards)
    return min(cards, key=lambda card: (planned.count(card), not box.items[card].attributes))


def _if_whole(fit: Fit) -> list[int]:
    return [] if fit.missing else [card for card, _ in fit.pairs]


def fresh_cards(sight: ValleySight, latest: Iterable[Event]) -> set[int]:
    """The cards that the viewer has gained this turn. `latest` are the events from the newest back."""
    this_turn = takewhile(lambda event: not isinstance(event, TurnBegan), latest)
    return {card for event in this_turn for card in _cards_gained(event, sight.view.seat)}


def _cards_gained(event: Event, seat: int | None) -> tuple[int, ...]:
    match event:
        case DrewCards(cards=cards) if event.target == seat:
            return cards
        case StoleCards(cards=cards) if event.seat == seat:
            return cards
        case KeptCard(card=card) | Recovered(card=card) | Sought(card=int(card)) if event.target == seat:
            return (card,)
    return ()

"""What the screen asks of a sight: how well the hand fits a recipe, and shortcuts made of ordinary moves."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

from potion_games.core.events import Event, TurnBegan
from potion_games.core.moves import Move
from potion_games.engines.valley.box import BOARD_PRICE, BOARD_REFUND
from potion_games.engines.valley.engine import ValleySight
from potion_games.engines.valley.events import (
    Copied,
    Delayed,
    DestroyedPotion,
    DrewCards,
    Equipped,
    Finished,
    Hastened,
    KeptCard,
    Recovered,
    Sought,
    StoleCards,
)
from potion_games.engines.valley.hands import can_draw
from potion_games.engines.valley.moves import Add, Claim, Placing, add_move, claim_move, read, use_move
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.recipes import least_useful_first, sparing_match

_AIMED = {Hastened: "hasten", Delayed: "delay", Equipped: "go on", DestroyedPotion: "destroy"}


@dataclass(frozen=True, slots=True)
class Fit:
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
    view, box = sight.view, sight.engine.box
    recipe, others = box.potions[potion].recipe, [each for each in view.objectives if each != potion]
    return Fit(recipe, tuple(sparing_match(box, recipe, view.hand, others, view.players[sight.seat].boards)))


def objective_fit(sight: ValleySight, place: int) -> Fit:
    return potion_fit(sight, sight.view.objectives[place])


def board_fit(sight: ValleySight, place: int) -> Fit:
    view, box = sight.view, sight.engine.box
    boards = view.players[sight.seat].boards
    needs = tuple(box.needs(boards[place]))
    return Fit(
        needs, tuple(sparing_match(box, needs, view.hand, view.objectives, boards[:place] + boards[place + 1 :]))
    )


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


def unbrewed(sight: ValleySight) -> str | None:
    """The name of a potion that the viewer could set brewing now, with no board to build or clear."""
    view, box = sight.view, sight.engine.box
    for place, board in enumerate(view.players[sight.seat].boards):
        if board.potion is not None and board.filling and not board_fit(sight, place).missing:
            return box.potions[board.potion].name
    for place, potion in enumerate(view.objectives):
        if free_board(sight, place) is not None and not objective_fit(sight, place).missing:
            return box.potions[potion].name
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


def points_from(sight: ValleySight, choice: Move) -> int:
    """What a legal move would score at once."""
    _, events = sight.rehearse(choice)
    return sum(event.points for event in events if isinstance(event, Finished))


def outcome(sight: ValleySight, card: int) -> list[str]:
    """What using a card would settle with no further choice, as far as that doesn't hang on anything hidden."""
    view, box, clauses = sight.view, sight.engine.box, []
    for event in sight.rehearse(use_move(card))[1]:
        if isinstance(event, Copied):
            copied = box.items[event.copied]
            clauses.append(f"copy {copied.name} ({copied.brief})")
        elif isinstance(event, Finished):
            clauses.append(f"score {event.points}")
        elif isinstance(event, Hastened | Delayed | Equipped | DestroyedPotion) and event.target is not None:
            whose = "your" if event.target == view.turn else f"{view.names[event.target]}'s"
            thing = "board" if event.potion is None else box.potions[event.potion].name
            clauses.append(f"{_AIMED[type(event)]} {whose} {thing}")
    return clauses

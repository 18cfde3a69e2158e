"""What the screen asks of a sight: how well the hand fits a recipe, and shortcuts made of ordinary moves."""

from dataclasses import dataclass
from typing import Any, cast

from potion_games.core.moves import Move, move
from potion_games.core.sight import Sight
from potion_games.engines.valley.box import BOARD_PRICE, BOARD_REFUND, Box
from potion_games.engines.valley.engine import Valley
from potion_games.engines.valley.hands import can_draw
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.recipes import least_useful_first, sparing_match
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.view import ValleyView

ValleySight = Sight[Any, ValleyState, ValleyView]

_AIMED = {"hasten": "hasten", "delay": "delay", "equip": "go on", "destroy_potion": "destroy"}


def box_of(sight: ValleySight) -> Box:
    return cast(Valley, sight.engine).box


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
    view, box = sight.view, box_of(sight)
    recipe, others = box.potions[potion].recipe, [each for each in view.objectives if each != potion]
    return Fit(recipe, tuple(sparing_match(box, recipe, view.hand, others, view.players[sight.seat].boards)))


def objective_fit(sight: ValleySight, place: int) -> Fit:
    return potion_fit(sight, sight.view.objectives[place])


def board_fit(sight: ValleySight, place: int) -> Fit:
    view, box = sight.view, box_of(sight)
    boards = view.players[sight.seat].boards
    needs = tuple(box.needs(boards[place]))
    return Fit(
        needs, tuple(sparing_match(box, needs, view.hand, view.objectives, boards[:place] + boards[place + 1 :]))
    )


def free_board(sight: ValleySight, objective: int) -> int | None:
    """The viewer's empty board on which an objective would score most, and then brew soonest."""
    box, potion = box_of(sight), sight.view.objectives[objective]
    boards = sight.view.players[sight.seat].boards

    def merit(place: int) -> tuple[int, int]:
        return box.points(potion, boards[place]), -box.time(potion, boards[place])

    return max((place for place, board in enumerate(boards) if board.potion is None), key=merit, default=None)


def claim_and_fill(sight: ValleySight, objective: int, board: int) -> list[Move]:
    """Claim an objective and add all that fits. Empty if nothing does."""
    adds = _adds(sight, board, objective_fit(sight, objective))
    return [move("claim", objective + 1, *adds[0].args), *adds[1:]] if adds else []


def fill(sight: ValleySight, board: int) -> list[Move]:
    """Add all that fits to the potion on a board."""
    return _adds(sight, board, board_fit(sight, board))


def _adds(sight: ValleySight, board: int, fit: Fit) -> list[Move]:
    words = box_of(sight).words
    return [move("add", board + 1, card + 1, words[attribute]) for card, attribute in fit.pairs]


def return_warning(sight: ValleySight, place: int) -> str:
    """What would hurt about returning a board, if anything."""
    box, player = box_of(sight), sight.view.players[sight.seat]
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
    view, box = sight.view, box_of(sight)
    for place, board in enumerate(view.players[sight.seat].boards):
        if board.potion is not None and board.filling and not board_fit(sight, place).missing:
            return box.potions[board.potion].name
    for place, potion in enumerate(view.objectives):
        if free_board(sight, place) is not None and not objective_fit(sight, place).missing:
            return box.potions[potion].name
    return None


def spare_card(sight: ValleySight) -> int:
    """The card in the viewer's hand that the recipes on the table would miss least."""
    view, box = sight.view, box_of(sight)
    planned = [card for place in range(len(view.objectives)) for card in _if_whole(objective_fit(sight, place))]
    cards = least_useful_first(box, view.hand, view.objectives, view.players[sight.seat].boards)
    return min(cards, key=lambda card: (planned.count(card), not box.items[card].attributes))


def _if_whole(fit: Fit) -> list[int]:
    return [] if fit.missing else [card for card, _ in fit.pairs]


def points_from(sight: ValleySight, choice: Move) -> int:
    """What a legal move would score at once."""
    _, events = sight.rehearse(choice)
    return sum(event.data["points"] for event in events if event.kind == "finish")


def outcome(sight: ValleySight, card: int) -> list[str]:
    """What using a card would settle with no further choice, as far as that doesn't hang on anything hidden."""
    view, box, clauses = sight.view, box_of(sight), []
    for event in sight.rehearse(move("use", card + 1))[1]:
        if event.kind == "mimic":
            copied = box.items[event.data["copied"]]
            clauses.append(f"copy {copied.name} ({copied.brief})")
        elif event.kind == "finish":
            clauses.append(f"score {event.data['points']}")
        elif event.kind in _AIMED:
            seat = event.data.get("victim", view.turn)
            potion = view.players[seat].boards[event.data["board"]].potion
            whose = "your" if seat == view.turn else f"{view.names[seat]}'s"
            on_board = (equip := box.items[card].equip) and not equip.to.potion
            thing = "board" if potion is None or on_board else box.potions[potion].name
            clauses.append(f"{_AIMED[event.kind]} {whose} {thing}")
    return clauses

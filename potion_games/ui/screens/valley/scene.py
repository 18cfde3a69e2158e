"""What the parts of the screen need to know of one sight, worked out once for all of its frames."""

from collections import Counter
from functools import cached_property

from potion_games.core.moves import Move
from potion_games.engines.valley import preview
from potion_games.engines.valley.engine import ValleySight
from potion_games.engines.valley.moves import (
    Abandon,
    Add,
    Claim,
    DestroyObjective,
    Discard,
    NoArguments,
    Return,
    Revive,
    Take,
    TargetBoard,
    TargetEquip,
    TargetHand,
    Use,
    read,
)
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.preview import Fit
from potion_games.ui.canvas import SpotKey

KEEP_SPOT: SpotKey = ("keep",)
BUILD_SPOT: SpotKey = ("build",)


class Scene:
    """Spots count from 1: `("objective", 2)`, `("board", seat, 1)`, `("card", 17)`, `("seat", 3)`."""

    def __init__(self, sight: ValleySight) -> None:
        self.sight, self.view, self.box = sight, sight.view, sight.engine.box
        self.front = sight.seat
        """Whose boards and hand are drawn large."""
        self.player = self.view.players[self.front]
        self.hand_shown = self.view.seat is not None
        self.cards = Counter(self.view.hand)
        self.task = self.view.tasks[0] if self.view.tasks else None
        self.may_destroy = bool(sight.moves) and self.view.phase == "destroy"

    @cached_property
    def fits(self) -> list[Fit]:
        return [preview.objective_fit(self.sight, place) for place in range(len(self.view.objectives))]

    @cached_property
    def board_fits(self) -> list[Fit]:
        return [preview.board_fit(self.sight, place) for place in range(len(self.player.boards))]

    @cached_property
    def unbrewed(self) -> str | None:
        return preview.unbrewed(self.sight)

    @cached_property
    def choices(self) -> dict[SpotKey, list[Move]]:
        """The answers to a waiting effect, by the spot that stands for each."""
        found: dict[SpotKey, list[Move]] = {}
        for move in self.sight.moves if self.task else ():
            for spot in self.spots_of(move):
                found.setdefault(spot, []).append(move)
        return found

    def offered(self, word: str) -> list[int]:
        """The Items ("offer") or potions ("lost") laid out to be chosen from."""
        return [key[1] - 1 for key in self.choices if key[0] == word]

    def own_board(self, key: SpotKey) -> int | None:
        """The place of the front player's board at this spot, if that is what it is."""
        own = key[:2] == ("board", self.front + 1) and len(key) == 3 and key[2] <= len(self.player.boards)
        return key[2] - 1 if own else None

    def objective(self, key: SpotKey) -> int | None:
        there = len(key) == 2 and key[0] == "objective" and key[1] <= len(self.view.objectives)
        return key[1] - 1 if there else None

    def card(self, key: SpotKey) -> int | None:
        return key[1] - 1 if len(key) == 2 and key[0] == "card" and key[1] - 1 in self.cards else None

    def fit_at(self, key: SpotKey) -> Fit | None:
        if (place := self.objective(key)) is not None:
            return self.fits[place]
        return None if (place := self.own_board(key)) is None else self.board_fits[place]

    def potion_name(self, board: Board) -> str:
        return "Empty board" if board.potion is None else self.box.potions[board.potion].name

    def brewing_points(self, seat: int) -> int:
        boards = self.view.players[seat].boards
        return sum(self.box.points(each.potion, each) for each in boards if each.potion is not None and each.counters)

    def spots_of(self, move: Move) -> list[SpotKey]:
        own = self.view.turn + 1
        spots: list[SpotKey] = []
        match read(move):
            case Claim(objective=objective, card=card):
                spots = [("objective", objective + 1), ("card", card + 1)]
            case Add(board=board, card=card):
                spots = [("board", own, board + 1), ("card", card + 1)]
            case Abandon(board=board) | Return(board=board):
                spots = [("board", own, board + 1)]
            case TargetBoard(seat=seat, board=board) | TargetEquip(seat=seat, board=board):
                spots = [("board", seat + 1, board + 1)]
            case TargetHand(seat=seat):
                spots = [("seat", seat + 1)]
            case DestroyObjective(objective=objective):
                spots = [("objective", objective + 1)]
            case Use(card=card) | Discard(card=card):
                spots = [("card", card + 1)]
            case Take(card=card):
                spots = [("offer", card + 1)]
            case Revive(potion=potion):
                spots = [("lost", potion + 1)]
            case NoArguments(verb="keep"):
                spots = [KEEP_SPOT]
            case NoArguments(verb="build"):
                spots = [BUILD_SPOT]
        return spots

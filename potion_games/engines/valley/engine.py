"""Potion Valley behind the common contract."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from potion_games.core.cards.model import Fault
from potion_games.core.engine import Engine
from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.core.sight import Sight
from potion_games.engines.valley import legal, setup, turn
from potion_games.engines.valley.audit import audit
from potion_games.engines.valley.box import FAIR_START_PLAYERS, Box
from potion_games.engines.valley.cards import ValleyCards
from potion_games.engines.valley.options import ValleyOptions
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.view import ValleyView, deal, make_view

SPLIT_DECK_POINTS = 300
"""Shared among the players, this makes a target that one dealt hand seldom reaches alone."""


class Valley(Engine[ValleyCards, ValleyOptions, ValleyState, ValleyView]):
    cards_type = ValleyCards
    options_type = ValleyOptions
    state_type = ValleyState
    view_type = ValleyView
    presets: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "Advanced": {"variation": "advanced"},
        "Novice": {"variation": "novice"},
        "Alchemist": {"variation": "alchemist"},
        "Long Alchemist": {"variation": "alchemist", "target": 60},
    }
    fullest_options: ClassVar[Mapping[str, object]] = {"variation": "alchemist", "ignore_isolated": True}

    def __init__(self, cards: ValleyCards, options: ValleyOptions) -> None:
        super().__init__(cards, options)
        self.box = Box(cards, options)

    @classmethod
    def suggested(cls, options: ValleyOptions, players: int) -> dict[str, object]:
        target = {"target": max(60, SPLIT_DECK_POINTS // players // 10 * 10)} if options.split_deck else {}
        return {"fair_start": players <= FAIR_START_PLAYERS, **target}

    def shortages(self, players: int) -> Iterable[Fault]:
        return setup.shortages(self.box, players)

    def start(self, names: tuple[str, ...], first: int, rng: Rng, log: Log) -> ValleyState:
        return setup.start(self.box, names, first, rng, log)

    def copy(self, state: ValleyState) -> ValleyState:
        return state.copy()

    def actor(self, state: ValleyState) -> int | None:
        return None if state.result else state.turn

    def moves(self, state: ValleyState, seat: int) -> list[Move]:
        return legal.moves(self.box, state) if seat == state.turn and not state.result else []

    def refusal(self, state: ValleyState, seat: int, move: Move) -> str:
        return "The game is over." if state.result else legal.refusal(self.box, state, seat, move)

    def apply(self, state: ValleyState, seat: int, move: Move, log: Log) -> None:
        turn.apply(self.box, state, move, log)

    @property
    def secret_hands(self) -> bool:
        return True

    def view(self, state: ValleyState, seat: int | None) -> ValleyView:
        return make_view(self.box, state, seat)

    def deal(self, view: ValleyView, rng: Rng) -> ValleyState:
        return deal(self.box, view, rng)

    def standings(self, state: ValleyState) -> tuple[int, ...]:
        return tuple(player.score for player in state.players)

    def holdings(self, state: ValleyState, seat: int) -> dict[str, int]:
        player = state.players[seat]
        time = -sum(board.counters for board in player.boards)
        return {"cards": len(player.hand), "boards": len(player.boards), "points": player.score, "time": time}

    def audit(self, state: ValleyState) -> Iterable[str]:
        return audit(self.box, state)


ENGINE = Valley
ValleySight = Sight[Valley, ValleyState, ValleyView]

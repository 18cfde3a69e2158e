"""Potion Explosion behind the engine contract."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from potion_games.core.cards.model import Fault
from potion_games.core.engine import Choice, Engine
from potion_games.core.events import Log
from potion_games.core.moves import WRAP_UP, Move
from potion_games.core.rng import Rng
from potion_games.engines.explosion import audit, legal, refusals, scoring, setup, turn
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.cards import ExplosionCards
from potion_games.engines.explosion.moves import Timeout, read_as
from potion_games.engines.explosion.options import ExplosionOptions
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.view import ExplosionView, deal, view_of
from potion_games.engines.explosion.vocabulary import Expansion, Rule

_SETS = {
    None: "Base game",
    Expansion.FIFTH_INGREDIENT: "Fifth Ingredient",
    Expansion.SIXTH_STUDENT: "Sixth Student",
    Expansion.SERUM: "Variant",
}


class ExplosionEngine(Engine[ExplosionCards, ExplosionOptions, ExplosionState, ExplosionView]):
    cards_type = ExplosionCards
    options_type = ExplosionOptions
    state_type = ExplosionState
    view_type = ExplosionView
    presets: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "First game": {"simple": True},
        "Everything at once": {"fifth_ingredient": True, "sixth_student": True, "serum": True, "professors": "random2"},
    }

    def __init__(self, cards: ExplosionCards, options: ExplosionOptions) -> None:
        super().__init__(cards, options)
        self.box = Box(cards, options)

    @classmethod
    def choices(cls, option: str, cards: ExplosionCards) -> list[Choice]:
        if option == "kinds":
            kinds = sorted(cards.kinds, key=lambda kind: kind.expansion is not None)
            return [Choice(kind.id, kind.name, f"{_SETS[kind.expansion]}: {kind.text}") for kind in kinds]
        return [
            Choice("random", "One at random", "One professor for the whole table.", alone=True),
            Choice("random2", "Two at random", "Two professors for the whole table.", alone=True),
            Choice("each", "One each", "Every player gets a professor of their own.", alone=True),
            *(Choice(professor.id, professor.name, professor.text) for professor in cards.professors),
        ]

    def shortages(self, players: int) -> Iterable[Fault]:
        return list(setup.shortages(self.box, players))

    def start(self, names: tuple[str, ...], first: int, rng: Rng, log: Log) -> ExplosionState:
        return setup.start(self.box, names, first, rng, log)

    def copy(self, state: ExplosionState) -> ExplosionState:
        return state.copy()

    def actor(self, state: ExplosionState) -> int | None:
        return None if state.result else state.turn

    def moves(self, state: ExplosionState, seat: int) -> list[Move]:
        return legal.moves(self.box, state) if seat == state.turn and not state.result else []

    def refusal(self, state: ExplosionState, seat: int, move: Move) -> str:
        return refusals.refusal(self.box, state, seat, move)

    def apply(self, state: ExplosionState, seat: int, move: Move, log: Log) -> None:
        turn.play(self.box, state, move, log)

    def table_moves(self, state: ExplosionState) -> list[Move]:
        """A timeout is listed for every seat, so that one can be played again after an undo."""
        if state.result or state.tied:
            return super().table_moves(state)
        timed = [seat for seat, player in enumerate(state.players) if self.box.professor(player, Rule.SCOLD_SLOW)]
        return [*super().table_moves(state), *(Timeout(seat).move for seat in timed)]

    def apply_table_move(self, state: ExplosionState, move: Move, log: Log) -> None:
        if move == WRAP_UP:
            super().apply_table_move(state, move, log)
            return
        seat = read_as(Timeout, move).seat
        if professor := self.box.professor(state.players[seat], Rule.SCOLD_SLOW):
            turn.scold(state, seat, professor, f"ran out of {professor.label}'s time", log)

    def time_limit(self, state: ExplosionState, seat: int) -> tuple[int, Move] | None:
        """The seconds that this turn may take and the table move for when they run out, or None if it isn't timed."""
        if not state.round or state.tied or state.result or not self.box.professor(state.player, Rule.SCOLD_SLOW):
            return None
        return self.options.turn_seconds, Timeout(state.turn).move

    def view(self, state: ExplosionState, seat: int | None) -> ExplosionView:
        return view_of(state, seat)

    def deal(self, view: ExplosionView, rng: Rng) -> ExplosionState:
        return deal(view, rng)

    def standings(self, state: ExplosionState) -> tuple[int, ...]:
        return tuple(scoring.score(self.box, player) for player in state.players)

    def holdings(self, state: ExplosionState, seat: int) -> dict[str, int]:
        player = state.players[seat]
        marbles = state.supply if seat == state.turn else player.flask
        return {"marbles": len(marbles), "points": scoring.score(self.box, player)}

    def traits(self, state: ExplosionState, seat: int) -> dict[str, str]:
        if self.options.professors != ("each",):
            return {}
        return {"professor": self.box.professors[state.players[seat].professors[0]].label}

    def audit(self, state: ExplosionState) -> Iterable[str]:
        return audit.audit(self.box, state)


ENGINE = ExplosionEngine

"""Gemslingers behind the contract that all games share."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from potion_games.core.cards.model import Fault
from potion_games.core.engine import Audience, Engine
from potion_games.core.events import Log
from potion_games.core.moves import WRAP_UP, Move
from potion_games.core.rng import Rng
from potion_games.core.sight import Sight
from potion_games.engines.gemslingers import audit, fair_start, legal, lightning, setup, turn
from potion_games.engines.gemslingers.box import box_for
from potion_games.engines.gemslingers.cards import GemCards
from potion_games.engines.gemslingers.moves import END, PASS, read_timeout, timeout_move
from potion_games.engines.gemslingers.options import GemOptions
from potion_games.engines.gemslingers.pieces import LAST_CALL, NEGATE, PLAY, POLISH, RUSH, WAYS
from potion_games.engines.gemslingers.state import GemState
from potion_games.engines.gemslingers.view import GemView, deal, view_of


class Gemslingers(Engine[GemCards, GemOptions, GemState, GemView]):
    cards_type = GemCards
    options_type = GemOptions
    state_type = GemState
    state_version = 2
    view_type = GemView
    shared_options: ClassVar[Mapping[str, object]] = {"private_hands": True}
    score_name = "gems stashed"

    def __init__(self, cards: GemCards, options: GemOptions) -> None:
        super().__init__(cards, options)
        self.box = box_for(cards, options)

    @classmethod
    def suggested(cls, options: GemOptions, players: int) -> dict[str, object]:
        return {"fair_start": fair_start.is_needed(options, players)}

    def shortages(self, players: int) -> Iterable[Fault]:
        return setup.shortages(self.box, players)

    def start(self, names: tuple[str, ...], first: int, rng: Rng, log: Log) -> GemState:
        return setup.start(self.box, names, first, rng, log)

    def copy(self, state: GemState) -> GemState:
        return state.copy()

    def actor(self, state: GemState) -> int | None:
        return state.asked[0] if state.asked else None

    def deciders(self, state: GemState) -> tuple[int, ...]:
        # Hands are secret in the Rush Round, so it asks one seat at a time. The others may go ahead unasked.
        return state.asked if state.round == 0 else legal.to_act(self.box, state)

    def goes(self, state: GemState) -> tuple[int, ...]:
        return lightning.goes(self.box, state) if self.box.lightning and legal.may_sling(state) else ()

    def moves(self, state: GemState, seat: int) -> list[Move]:
        return legal.moves(self.box, state, seat)

    def refusal(self, state: GemState, seat: int, move: Move) -> str:
        return legal.refusal(self.box, state, seat, move)

    def apply(self, state: GemState, seat: int, move: Move, log: Log) -> None:
        turn.apply(self.box, state, seat, move, log)

    def table_moves(self, state: GemState) -> list[Move]:
        timed = self.goes(state) if self.options.go_seconds else ()
        return [*super().table_moves(state), *map(timeout_move, timed)]

    def apply_table_move(self, state: GemState, move: Move, log: Log) -> None:
        if move == WRAP_UP:
            super().apply_table_move(state, move, log)
        else:
            turn.time_out(self.box, state, read_timeout(move), log)

    def time_limit(self, state: GemState, seat: int) -> tuple[int, Move] | None:
        seconds = self.options.go_seconds
        return (seconds, timeout_move(seat)) if seconds and self.goes(state) else None

    def racers(self, state: GemState) -> tuple[int, ...]:
        return legal.to_act(self.box, state) if state.prompt is RUSH else self.goes(state)

    def passing(self, state: GemState) -> Move | None:
        return PASS if state.prompt in (NEGATE, LAST_CALL) else None

    def occasion(self, state: GemState, move: Move) -> object:
        """A Negate or a pass answers one spell. A cast made as the turn ends is in time for the last call."""
        turn = state.round, None if self.box.lightning or state.prompt is RUSH else state.turn
        if state.prompt is NEGATE or move in (PASS, END):
            return turn, state.prompt, state.slung, state.casts
        return turn, PLAY if state.prompt is LAST_CALL else state.prompt

    @property
    def secret_hands(self) -> bool:
        return not self.box.face_up

    def audience(self, state: GemState) -> Audience:
        if state.prompt in (NEGATE, LAST_CALL):
            return Audience.TABLE
        return Audience.ALONE if state.prompt in (RUSH, PLAY, POLISH) else Audience.PUBLIC

    def is_open(self, move: Move) -> bool:
        return self.box.face_up or (move.verb not in WAYS and move.verb != "polish")

    def view(self, state: GemState, seat: int | None) -> GemView:
        return view_of(self.box, state, seat)

    def deal(self, view: GemView, rng: Rng) -> GemState:
        return deal(self.box, view, rng)

    def standings(self, state: GemState) -> tuple[int, ...]:
        return tuple(state.stashes)

    def holdings(self, state: GemState, seat: int) -> dict[str, int]:
        hand, pouch = len(state.hands[seat]), len(state.pouches[seat])
        return {"gems in hand": hand, "gems in the pouch": pouch, "stashed gems": state.stashes[seat]}

    def traits(self, state: GemState, seat: int) -> dict[str, str]:
        return {"affinity": self.box.names[state.affinities[seat]]}

    def audit(self, state: GemState) -> Iterable[str]:
        return audit.audit(self.box, state)

    @classmethod
    def migrate(cls, snapshot: dict[str, Any], version: int) -> dict[str, Any]:
        """In state 1 seats acted strictly in order, so it only counted the passes of those before the turn."""
        turn, players, prompt = snapshot["turn"], len(snapshot["names"]), snapshot["prompt"]

        def before_turn(count: int) -> list[int]:
            return [seat % players for seat in range(turn - count, turn)]

        return {name: value for name, value in snapshot.items() if name != "passes"} | {
            "passed": before_turn(snapshot["passes"]) if prompt == "play" else [],
            "done": before_turn((turn - snapshot["first"]) % players) if prompt == "rush" else [],
        }


GemSight = Sight[Gemslingers, GemState, GemView]

ENGINE = Gemslingers

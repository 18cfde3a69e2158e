"""PotionSlingers, as the rest of the app sees it."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from potion_games.core.cards.model import Fault
from potion_games.core.engine import Choice, Engine
from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.slingers import legal, scoring, setup, turn
from potion_games.engines.slingers.audit import audit
from potion_games.engines.slingers.box import box_for
from potion_games.engines.slingers.cards import SlingersCards
from potion_games.engines.slingers.fair_start import FIRST_PIPS
from potion_games.engines.slingers.options import CROWD, SlingersOptions
from potion_games.engines.slingers.state import Context, SlingersState
from potion_games.engines.slingers.view import SlingersView, deal, view_of


class SlingersEngine(Engine[SlingersCards, SlingersOptions, SlingersState, SlingersView]):
    cards_type = SlingersCards
    options_type = SlingersOptions
    state_type = SlingersState
    view_type = SlingersView
    presets: ClassVar[Mapping[str, Mapping[str, object]]] = {
        "Elimination": {},
        "Capture": {"mode": "capture", "restock": True},
        "Trophy hunt": {"mode": "capture", "achievements": True, "restock": True},
        "No mercy": {"advanced": True, "cruel": True},
    }
    lists_by_seat = frozenset({"characters"})

    def __init__(self, cards: SlingersCards, options: SlingersOptions) -> None:
        super().__init__(cards, options)
        self.box = box_for(cards, options)
        self.score_name = "cubes" if self.box.capture else "HP"

    @classmethod
    def choices(cls, option: str, cards: SlingersCards) -> list[Choice]:
        return [Choice(who.id, who.name, who.front_text) for who in cards.characters if option == "characters"]

    @classmethod
    def suggested(cls, options: SlingersOptions, players: int) -> dict[str, object]:
        return {"restock": options.mode == "capture" or players >= CROWD, "fair_start": players in FIRST_PIPS}

    def shortages(self, players: int) -> Iterable[Fault]:
        return list(setup.shortages(self.box, players))

    def start(self, names: tuple[str, ...], first: int, rng: Rng, log: Log) -> SlingersState:
        return setup.start(self.box, names, first, rng, log)

    def copy(self, state: SlingersState) -> SlingersState:
        return state.copy()

    def actor(self, state: SlingersState) -> int | None:
        return state.actor if state.pending or state.result else state.turn

    def moves(self, state: SlingersState, seat: int) -> list[Move]:
        return legal.moves(self.box, state, seat)

    def refusal(self, state: SlingersState, seat: int, move: Move) -> str:
        return legal.refusal(self.box, state, seat, move)

    def apply(self, state: SlingersState, seat: int, move: Move, log: Log) -> None:
        turn.play(Context(self.box, state, log), move)

    def view(self, state: SlingersState, seat: int | None) -> SlingersView:
        return view_of(state, seat)

    def deal(self, view: SlingersView, rng: Rng) -> SlingersState:
        return deal(self.box, view, rng)

    def standings(self, state: SlingersState) -> tuple[int, ...]:
        return scoring.standings(self.box, state)

    def holdings(self, state: SlingersState, seat: int) -> dict[str, int]:
        player, pips = state.players[seat], state.pips * (seat == state.turn)
        return {"pips": pips, "HP": player.total_hp, "cubes": player.cubes, "cards": len(player.owned)}

    def traits(self, state: SlingersState, seat: int) -> dict[str, str]:
        character = state.players[seat].character
        return {} if character is None else {"character": self.box.characters[character].name}

    def audit(self, state: SlingersState) -> Iterable[str]:
        return audit(self.box, state)


ENGINE = SlingersEngine

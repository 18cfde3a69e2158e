"""All that is settled before the first card is dealt."""

import os
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from potion_games.core.cards.loader import builtin_cards, load_cards, refuse
from potion_games.core.cards.model import CardSet
from potion_games.core.engine import AnyEngine
from potion_games.core.errors import CardError, SetupError
from potion_games.core.events import Event, Log
from potion_games.core.rng import Rng
from potion_games.core.state import State
from potion_games.core.words import quoted
from potion_games.table.catalogue import CATALOGUE, Game, find_game
from potion_games.table.players import Player, check_players, table_names

CardSource = str | os.PathLike[str] | CardSet | None
MOST_SEED = 2**256


@dataclass(frozen=True, slots=True)
class Setup:
    game: Game
    players: tuple[Player, ...]
    seed: int
    engine: AnyEngine
    """The rules, with the cards and options."""

    def start(self) -> tuple[State, list[Event]]:
        first = self.engine.options.first
        seat = Rng.seeded(self.seed, "first").below(len(self.players)) if first == "random" else first - 1
        log = Log()
        return self.engine.start(table_names(self.players), seat, Rng.seeded(self.seed), log), log.events


def card_set(game: Game, source: CardSource) -> CardSet:
    cards_type: type[CardSet] = game.engine.cards_type
    if source is None:
        return builtin_cards(game.id, cards_type)
    if isinstance(source, cards_type):
        return source
    if not isinstance(source, str | os.PathLike) or source == "":
        raise SetupError("Give the cards as the path of a folder or a file.")
    return load_cards(source, cards_type)


def game_of(path: Path) -> Game:
    """The game that a set is for. Raises `CardError` if it suits none."""
    refusals = []
    for game in CATALOGUE.values():
        try:
            card_set(game, path)
        except CardError as refusal:
            refusals.append(refusal)
        else:
            return game
    raise min(refusals, key=lambda refusal: len(str(refusal)))


def with_house_rules(game: Game, players: int, given: Mapping[str, object]) -> dict[str, object]:
    """The options given, and the house rules that such a table needs unless they say otherwise. Raises `SetupError`."""
    options = game.engine.options_type.read(given)
    house_rules = {option.name for option in options.declared() if option.house_rule}
    needed = {name: value for name, value in game.engine.suggested(options, players).items() if name in house_rules}
    return {**needed, **options.model_dump(exclude_unset=True)}


def set_up(
    game_id: str,
    players: Sequence[Player],
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    cards: CardSource = None,
) -> Setup:
    """Check that all this makes a table. Raises `SetupError` or `CardError`."""
    game = find_game(game_id)
    check_players(game, players)
    if seed is None:
        seed = secrets.randbits(48)
    elif type(seed) is not int or abs(seed) > MOST_SEED:
        raise SetupError("The seed must be a whole number of up to 77 digits.")
    if not isinstance(options, Mapping | None):
        raise SetupError(f"Give the options as a mapping of names to values, not {quoted(options)}.")
    chosen = game.engine.options_type.read(options or {})
    if chosen.first != "random" and chosen.first > len(players):
        raise SetupError(f"The option first can't be {chosen.first}: the seats are 1 to {len(players)}.")
    engine = game.engine(card_set(game, cards), chosen)
    refuse(engine.cards, engine.shortages(len(players)))
    return Setup(game, tuple(players), seed, engine)

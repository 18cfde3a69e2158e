"""All that is settled before the first card is dealt."""

import os
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from potion_games.core.cards.documents import Documents, read_documents
from potion_games.core.cards.loader import builtin_cards, load_cards, refuse
from potion_games.core.cards.model import CardSet, fields_of, models_in
from potion_games.core.engine import AnyEngine
from potion_games.core.errors import CardError, SetupError
from potion_games.core.events import Event, Log
from potion_games.core.rng import Rng
from potion_games.core.state import State
from potion_games.core.words import harmless, quoted
from potion_games.table.catalogue import CATALOGUE, Game, find_game
from potion_games.table.players import Player, check_players, read_players, table_names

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
    documents = read_documents(Path(source))
    try:
        return load_cards(documents, game.id, cards_type)
    except CardError:
        if (meant := _meant_for(documents, game)) is game:
            raise
    cause = f"these are cards for {meant.title}, not {game.title}. Use them with the game '{meant.id}'"
    raise CardError(f"{harmless(str(source))}: {cause}.")


def game_of(path: Path) -> Game:
    """The game that a set is for. Raises `CardError` if it can't be used."""
    documents = read_documents(path)
    likeliest = min(CATALOGUE.values(), key=lambda game: len(_misfits(documents, game)))
    game = next((game for game in (likeliest, *CATALOGUE.values()) if _loads(documents, game)), likeliest)
    load_cards(documents, game.id, game.engine.cards_type)
    return game


def _meant_for(documents: Documents, game: Game) -> Game:
    """Another game than this one, for which a set has been refused, if the set is clearly that game's."""
    misfits = _misfits(documents, game)
    strange_sections = any(section not in game.engine.cards_type.model_fields for section, _ in misfits)
    for other in CATALOGUE.values() if misfits or not documents.keys() else ():
        theirs = _misfits(documents, other)
        if (strange_sections and 2 * len(theirs) < len(misfits)) or _loads(documents, other):
            return other
    return game


def _misfits(documents: Documents, game: Game) -> set[tuple[str, str]]:
    """The sections and keys of a set that this game's cards don't have."""
    sections = fields_of(game.engine.cards_type).items()
    cards = [(section, card) for section, field in sections for card in models_in(field.annotation)]
    return documents.keys() - {(section, key) for section, card in cards for key in fields_of(card)}


def _loads(documents: Documents, game: Game) -> bool:
    try:
        return not _misfits(documents, game) and bool(load_cards(documents, game.id, game.engine.cards_type).entries())
    except CardError:
        return False


def playable_set(game: str, path: Path) -> CardSet:
    """A set that serves the game's smallest table. Raises `SetupError` or `CardError`."""
    cards: CardSet = set_up(game, read_players(["bot"] * find_game(game).fewest), cards=path).engine.cards
    return cards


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

"""An engine as plain data, for another process to build its own from."""

import json
from functools import lru_cache
from typing import NamedTuple

from potion_games.core.engine import AnyEngine
from potion_games.table.catalogue import CATALOGUE

_MOST_KEPT = 32


class Rules(NamedTuple):
    """The cards and options are JSON."""

    game: str
    cards: str
    options: str


@lru_cache(_MOST_KEPT)
def rules_of(engine: AnyEngine) -> Rules:
    game = type(engine).__module__.split(".")[-2]
    return Rules(game, json.dumps(engine.cards.as_data()), engine.options.model_dump_json())


@lru_cache(_MOST_KEPT)
def engine_for(rules: Rules) -> AnyEngine:
    engine = CATALOGUE[rules.game].engine
    cards = engine.cards_type.model_validate(json.loads(rules.cards))
    return engine(cards, engine.options_type.read(json.loads(rules.options)))

"""The things on the table. None can be changed, so states and views share them freely."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from potion_games.engines.explosion.chain import Chain
from potion_games.engines.explosion.marbles import MANDRAGORA, WILD

Layers = tuple[tuple[str, int], ...]
"""A recipe: each layer's colour and holes, bottom first."""


class Brew(NamedTuple):
    """A tile on a burner."""

    tile: int
    placed: tuple[str, ...]
    """The marbles in each layer, as what they truly are."""
    bound: tuple[str, ...]
    """What each layer is committed to: its own colour, Mandragora, or "" while it could be either."""
    scoldings: int = 0

    @classmethod
    def fresh(cls, tile: int, layers: Layers) -> "Brew":
        return cls(tile, ("",) * len(layers), ("",) * len(layers))


class Need(NamedTuple):
    """A layer that still has holes."""

    layer: int
    colour: str
    bound: str
    holes: int

    @property
    def takes(self) -> str:
        return (self.bound or self.colour + MANDRAGORA) + WILD


@lru_cache(maxsize=1 << 12)
def needs(layers: Layers, brew: Brew) -> tuple[Need, ...]:
    return tuple(
        Need(layer, colour, brew.bound[layer], size - len(brew.placed[layer]))
        for layer, (colour, size) in enumerate(layers)
        if len(brew.placed[layer]) < size
    )


class Potion(NamedTuple):
    """A finished tile on the shelf."""

    tile: int
    drunk: bool = False


class Player(NamedTuple):
    burners: tuple[Brew | None, Brew | None] = (None, None)
    flask: str = ""
    shelf: tuple[Potion, ...] = ()
    professors: tuple[int, ...] = ()
    helps: int = 0
    rewards: int = 0
    scoldings: int = 0
    skill_tokens: int = 0
    feats: tuple[str, ...] = ()
    """What they have done that earns a Skill token, each once."""
    tiebreak: str = ""
    """The marbles of their tie-break pick."""

    # Most moves make one of these changes, for which `_replace` is several times slower.

    def with_flask(self, flask: str) -> "Player":
        return self if flask == self.flask else Player._make((self.burners, flask, *self[2:]))

    def with_helps(self, helps: int) -> "Player":
        return Player._make((*self[:4], helps, *self[5:]))

    def with_burner(self, burner: int, brew: Brew | None) -> "Player":
        return Player._make(((self.burners[0], brew) if burner else (brew, self.burners[1]), *self[1:]))


class Stack(NamedTuple):
    """A stack of tiles, as it looks from outside."""

    top: int | None
    height: int


class Ask(StrEnum):
    DRAFT = "draft"
    CHAIN = "chain"
    BIG_PICK = "big_pick"
    TAKE = "take"
    GIVE = "give"
    ROB = "rob"
    STEAL = "steal"
    EXCHANGE = "exchange"
    PLACE = "place"
    RECOLOUR = "recolour"
    REPEAT = "repeat"
    KEEP = "keep"
    FULL_FLASK = "full_flask"
    DRAW = "draw"
    TIEBREAK = "tiebreak"


class Prompt(NamedTuple):
    """A question that must be answered before the turn goes on."""

    ask: Ask
    kind: int = 0
    """The kind of potion that asks it, if one does."""
    times: int = 1
    """How often it is still to be asked."""
    marbles: str = ""
    """The marbles that it is about, if not about all the player's own."""
    seats: tuple[int, ...] = ()
    """The rivals still to be dealt with."""
    chain: Chain | None = None

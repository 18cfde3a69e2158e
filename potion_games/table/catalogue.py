"""The four games: what the menu says of each, and where its parts are. Importing this loads none of them."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, cast

from potion_games.core.errors import SetupError
from potion_games.core.words import quoted, suggestion

if TYPE_CHECKING:
    from potion_games.bots.strategy import AnyStrategy
    from potion_games.core.engine import AnyEngine
    from potion_games.core.events import Event


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    title: str
    blurb: str
    fewest: int
    most: int
    minutes: str
    has_orders: bool = False
    """Whether its strategy answers standing orders. Otherwise a start need not wait for its bots to be imported."""

    @property
    def engine(self) -> "type[AnyEngine]":
        return cast("type[AnyEngine]", import_module(f"potion_games.engines.{self.id}.engine").ENGINE)

    @property
    def strategy(self) -> "AnyStrategy":
        return cast("AnyStrategy", import_module(f"potion_games.bots.{self.id}.strategy").STRATEGY)

    @property
    def event_types(self) -> "list[type[Event]]":
        """The game's own, and those that all games share."""
        shared, own = import_module("potion_games.core.events"), import_module(f"potion_games.engines.{self.id}.events")
        found = (vars(shared) | vars(own)).values()
        return [each for each in found if isinstance(each, type) and issubclass(each, shared.Event)]


CATALOGUE = {
    game.id: game
    for game in (
        Game("explosion", "Potion Explosion", "Pull one marble, set off a chain, fill your bottles.", 2, 6, "30-45"),
        Game("slingers", "PotionSlingers", "Shop the market, load your holster, pelt your friends.", 2, 8, "30-60"),
        Game("valley", "Potion Valley", "Claim recipes, gather ingredients, brew your way to 30.", 2, 6, "20-40"),
        Game(
            "gemslingers",
            "Gemslingers",
            "Stash six of your gem while spells fly out of turn.",
            2,
            5,
            "15-30",
            has_orders=True,
        ),
    )
}
GAMES = tuple(CATALOGUE)


def find_game(name: object) -> Game:
    if not isinstance(name, str) or name not in CATALOGUE:
        raise SetupError(f"There is no game {quoted(name)}. {suggestion(str(name), GAMES)}")
    return CATALOGUE[name]

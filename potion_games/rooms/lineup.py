"""Who plays at a shared table, in the order of their seats."""

from dataclasses import dataclass

from potion_games.core.errors import SetupError
from potion_games.core.words import has_control, quoted
from potion_games.table.players import Player, name_key


@dataclass(slots=True)
class Place:
    name: str
    guest: str | None = None
    """Whose keyboard it is played from. It stays theirs while a bot stands in."""
    bot: str | None = None
    """The level of a bot that has the place for its own."""

    @property
    def player(self) -> Player:
        return Player(self.name, self.bot)


def check_name(name: str, taken: list[str]) -> str:
    """The name as it will be used. Raises `SetupError`."""
    if has_control(name):
        raise SetupError(f"The name {quoted(name)} has control characters in it. Use plain text.")
    if not name_key(name):
        raise SetupError("Type a name.")
    if name_key(name) in map(name_key, taken):
        raise SetupError(f"Someone here is called {quoted(name)} already. Choose another name.")
    return name.strip()

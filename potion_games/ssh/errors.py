"""What goes wrong for a host, and for a guest."""

from potion_games.core.errors import PotionGamesError


class ServeError(PotionGamesError):
    """The server can't start. The message is for the host."""


class Refusal(Exception):
    """A guest can't have what they asked for. The message is for the guest, so it says nothing of the host."""

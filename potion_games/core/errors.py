"""The mistakes a user can make. Each message names the cause and is fit to print as it is."""


class PotionGamesError(Exception):
    """The base of every error that is the user's to mend."""


class IllegalMove(PotionGamesError):
    """A move was refused, and nothing changed."""


class Runaway(IllegalMove):
    """A move was refused because a card's effects never came to an end."""


class SetupError(PotionGamesError):
    """The game, players or options asked for don't make a table."""


class CardError(PotionGamesError):
    """A card set can't be used. The message has one line for each problem."""


class SaveError(PotionGamesError):
    """A save can't be read or written."""

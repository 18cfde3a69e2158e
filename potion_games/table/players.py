"""Who sits at the table."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from potion_games.core.errors import SetupError
from potion_games.core.words import has_control, keyword, quoted, suggestion
from potion_games.table.catalogue import Game

LEVELS = ("random", "easy", "normal", "hard")
BOT_NAMES = ("Sage", "Fennel", "Rue", "Tansy", "Yarrow", "Sorrel", "Borage", "Clove")
NAME_CELLS = 12
_LOOK_ALIKES = str.maketrans("аеіјорсѕухαοκ", "aeijopcsyxaok")
"""Cyrillic and Greek letters that are drawn like Latin ones."""


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    bot: str | None = None
    """The level of the bot that plays this seat, if one does."""


def name_key(name: str) -> str:
    """The same for names that look the same, whatever their case, spacing, invisible marks or coding of accents."""
    visible = (each for each in unicodedata.normalize("NFKD", name) if unicodedata.category(each) != "Cf")
    return " ".join("".join(visible).casefold().translate(_LOOK_ALIKES).split())


def check_distinct(players: Sequence[Player]) -> None:
    """For a new table. A saved one opens with whatever names it has."""
    keys = [name_key(player.name) for player in players]
    for seat, player in enumerate(players):
        if not keys[seat]:
            raise SetupError(f"Player {seat + 1} needs a name.")
        if keys[seat] in keys[:seat]:
            raise SetupError(f"Two players are called {quoted(player.name)}. Give each a name of their own.")


def read_level(word: str) -> str:
    if keyword(word) not in LEVELS:
        raise SetupError(f"There is no bot level {quoted(word)}. {suggestion(word, LEVELS)}")
    return keyword(word)


def read_players(words: Sequence[str]) -> list[Player]:
    """Players from names, among which `bot` or `bot:LEVEL` seats a bot."""
    players: list[Player] = []
    for word in words:
        head, colon, level = word.partition(":")
        if keyword(head) == "bot":
            name = bot_name([*words, *(player.name for player in players)])
            players.append(Player(name, read_level(level) if colon else "normal"))
        else:
            players.append(Player(word.strip()))
    return players


def read_count(game: Game, text: str) -> int | None:
    """How many players, if the text is a number and not names. Raises `SetupError`."""
    if not re.fullmatch(r"\s*\d{1,9}\s*", text):
        return None
    check_count(game, int(text))
    return int(text)


def numbered_players(game: Game, count: int) -> list[Player]:
    check_count(game, count)
    return [Player(f"Player {seat}") for seat in range(1, count + 1)]


def level_meant(player: Player) -> str | None:
    """The bot that a person's name, such as "hard" or "bot-hard", looks like an attempt at."""
    words = [word for word in re.split(r"[\W_]+", player.name.casefold()) if word != "bot"]
    return words[0] if player.bot is None and len(words) == 1 and words[0] in LEVELS else None


def bot_name(taken: Sequence[str]) -> str:
    used = set(map(name_key, taken))
    return next((name for name in BOT_NAMES if name_key(name) not in used), f"Bot {len(taken) + 1}")


def check_count(game: Game, count: int) -> None:
    if not game.fewest <= count <= game.most:
        raise SetupError(f"{game.title} is for {game.fewest} to {game.most} players, not {count}.")


def check_players(game: Game, players: Sequence[Player]) -> None:
    check_count(game, len(players))
    seen = set()
    for seat, player in enumerate(players, 1):
        if not player.name.strip():
            raise SetupError(f"Player {seat} needs a name.")
        if has_control(player.name):
            raise SetupError(f"The name {quoted(player.name)} has control characters in it. Use plain text.")
        if player.name.casefold() in seen:
            raise SetupError(f"Two players are called {quoted(player.name)}. Give each a name of their own.")
        if player.bot is not None and player.bot not in LEVELS:
            raise SetupError(f"There is no bot level {quoted(player.bot)}. {suggestion(player.bot, LEVELS)}")
        seen.add(player.name.casefold())


def table_names(players: Sequence[Player]) -> tuple[str, ...]:
    """The names as the game uses them: cut to fit a log line, and still distinct."""
    names = [_shortened(player.name) for player in players]
    return tuple(f"{name[:-2]}…{seat}" if names.count(name) > 1 else name for seat, name in enumerate(names, 1))


def _shortened(name: str) -> str:
    widths = [2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in name]
    if sum(widths) <= NAME_CELLS:
        return name
    fitting = next(count for count in range(NAME_CELLS, 0, -1) if sum(widths[:count]) < NAME_CELLS)
    return name[:fitting] + "…"

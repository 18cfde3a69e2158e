"""What the app remembers between evenings. Reading it needs no pydantic, so that the menu opens at once."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from potion_games.core.errors import SaveError
from potion_games.core.words import has_control
from potion_games.table import savefile
from potion_games.table.home import Home
from potion_games.table.players import LEVELS, Player, name_key

FORMAT = 1
MOST_BYTES = 1_000_000
BOT_PAUSES = {"slow": 1.3, "normal": 0.65, "fast": 0.25, "instant": 0.0}
"""Seconds between a bot's moves."""


@dataclass(frozen=True, slots=True)
class Setting:
    label: str
    help: str
    choices: tuple[Any, ...]
    default: Any


SETTINGS = {
    "theme": Setting(
        "Colours",
        "For a dark or a light room, in high contrast, or in your terminal's own colours.",
        ("dark", "light", "contrast", "terminal"),
        "dark",
    ),
    "ascii": Setting("ASCII only", "For fonts and consoles that lack lines and shapes.", (False, True), False),
    "animation": Setting("Animation", "Marbles burst and potions fly. Any key skips it.", (False, True), True),
    "bot_speed": Setting("Bot speed", "How long bots pause between moves.", tuple(BOT_PAUSES), "normal"),
    "bell": Setting("Bell", "At a table shared over SSH, it rings when your turn comes.", (False, True), True),
    "last_call": Setting(
        "Gemslingers: ask me",
        "When to offer a spell out of turn. Stashing means always, but for last calls with no gem at stake.",
        ("matters", "always", "stashing", "never"),
        "matters",
    ),
}


@dataclass
class Settings:
    home: Home
    stored: dict[str, Any] = field(default_factory=dict)
    """The file's contents. Keys that this version doesn't know are kept."""
    overrides: dict[str, Any] = field(default_factory=dict)
    """From the command line, for this run alone."""
    warning: str = ""
    _unsaved: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def load(cls, home: Home, overrides: dict[str, Any] | None = None) -> "Settings":
        settings = cls(home, overrides=dict(overrides or {}))
        try:
            if not settings.path.exists():
                return settings
            stored = savefile.read(settings.path, MOST_BYTES)
        except (OSError, SaveError):
            stored = None
        if isinstance(stored, dict):
            settings.stored = stored
        else:
            settings.warning = "The settings file can't be read, so the defaults are in use."
        return settings

    @property
    def path(self) -> Path:
        return self.home.config / "settings.json"

    def __getitem__(self, name: str) -> Any:
        value, setting = self.overrides.get(name, self.stored.get(name)), SETTINGS[name]
        return next((choice for choice in setting.choices if choice == value), setting.default)

    @property
    def players(self) -> list[Player]:
        """Who sat at the last table."""
        players: dict[str, Player] = {}
        for each in self._list("players"):
            name = each.get("name") if isinstance(each, dict) else None
            if isinstance(name, str) and name_key(name) and not has_control(name):
                players.setdefault(name_key(name), Player(name, each["bot"] if each.get("bot") in LEVELS else None))
        return list(players.values())

    def has_played(self, game: str) -> bool:
        return game in self._list("played")

    def remember_table(self, game: str, players: list[Player] | None = None) -> None:
        """Note that a game was begun, and by whom. It isn't worth a warning if that can't be stored."""
        changes: dict[str, Any] = {"played": self._list("played") + ([] if self.has_played(game) else [game])}
        if players:
            changes["players"] = [{"name": player.name, "bot": player.bot} for player in players]
        with suppress(SaveError):
            self.change(**changes)

    def change(self, **values: Any) -> None:
        """Use and store new values. If storing raises `SaveError`, they still hold for this run."""
        for name in values:
            self.overrides.pop(name, None)
        latest = Settings.load(self.home)  # another running copy may have changed something else
        self._unsaved |= values
        self.stored = {"format": FORMAT, **self.stored, **latest.stored, **self._unsaved}
        if latest.warning:
            with suppress(OSError):
                if (real := Path(os.path.realpath(self.path))).is_file():  # a link to it is left in place
                    real.replace(real.with_suffix(".damaged"))
        self.home.write(self.path, json.dumps(self.stored, indent=2) + "\n")
        self._unsaved.clear()

    def _list(self, name: str) -> list[Any]:
        value = self.stored.get(name)
        return value if isinstance(value, list) else []

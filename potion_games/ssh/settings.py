"""All that a host decides about a server."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from potion_games.ssh.limits import Limits


@dataclass(frozen=True, slots=True)
class Settings:
    folder: Path
    """Where the host key and the guests' saves are kept."""
    host: str
    port: int
    password: str | None = field(default=None, repr=False)
    authorized_keys: Path | None = None
    public_host: str | None = None
    public_port: int | None = None
    limits: Limits = field(default_factory=Limits)
    app: str = "potion_games"
    """The module that each guest's process runs."""
    cards: Mapping[str, Path] = field(default_factory=dict)
    """By game, the set that guests get instead of the built-in one."""

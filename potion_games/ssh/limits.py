"""The limits that a host can set. Each is declared once, and its flag is made from that."""

from dataclasses import dataclass, field, fields

from potion_games.ssh.errors import ServeError

MOST = 1_000_000


def _limit(default: int, unit: str, summary: str, least: int = 1) -> int:
    return field(default=default, metadata={"unit": unit, "summary": summary, "least": least})


@dataclass(frozen=True, slots=True)
class Limits:
    max_guests: int = _limit(40, "N", "guests playing at once")
    max_connections: int = _limit(100, "N", "connections at once, playing or not")
    max_per_address: int = _limit(50, "N", "connections at once from one address")
    login_time: int = _limit(60, "SECONDS", "time to log in and ask for a terminal")
    login_tries: int = _limit(3, "N", "wrong passwords on one connection")
    idle_time: int = _limit(1800, "SECONDS", "time without a key or the mouse")
    max_columns: int = _limit(250, "N", "the widest that the app is drawn", least=80)
    max_rows: int = _limit(80, "N", "the tallest that the app is drawn", least=24)
    quota: int = _limit(10, "MB", "storage for each guest")
    keep_days: int = _limit(30, "DAYS", "how long saves are kept after a guest's last visit")
    max_tables: int = _limit(100, "N", "shared tables that are kept, in use or not")
    max_watchers: int = _limit(10, "N", "watchers at one shared table", least=0)
    max_stored: int = _limit(500, "N", "guests whose saves are kept")

    def __post_init__(self) -> None:
        for limit in fields(self):
            value, least = getattr(self, limit.name), limit.metadata["least"]
            if not least <= value <= MOST:
                raise ServeError(f"{flag(limit.name)} must be from {least} to {MOST:,}, not {value}.")


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")

"""The tally of an evening: who has won how many of the games that have just been played."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from itertools import takewhile

from potion_games.table.home import Home
from potion_games.table.players import name_key
from potion_games.table.savefile import Header
from potion_games.table.saves import Tally, listings

EVENING = timedelta(hours=12)


def evening_tally(home: Home, names: Sequence[str], unsaved: Iterable[Header] = ()) -> list[Tally]:
    """For each name, its finished games among the saves of the last hours and any others that are given."""
    since = datetime.now(UTC) - EVENING
    headers = (listing.header for listing in listings(home) if listing.header)
    tallies = [Tally() for _ in names]
    by_key = dict(zip(map(name_key, names), tallies, strict=True))
    for header in (*takewhile(lambda each: each.saved >= since, headers), *unsaved):
        for seat, player in enumerate(header.players):
            if header.winners is not None and (tally := by_key.get(name_key(player.name))):
                tally.played[header.game.id] += 1
                tally.won[header.game.id] += seat in header.winners
    return tallies

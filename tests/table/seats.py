"""Tables for tests that need no screen."""

from potion_games.table.local_seat import LocalSeat
from potion_games.table.seat import Pause
from potion_games.table.table import Table
from tests.clock import ManualClock


def hot_seat(match, autosave=None, clock=None):
    """A running table, and the seat of everyone at it."""
    table = Table(match, clock or ManualClock(), autosave)
    seat = LocalSeat(table, open_hands=True)
    seat.pause(Pause.NONE)
    return table, seat


def move(table, level="normal"):
    seat = table.match.actor
    table.play([(seat, table.match.choose(seat, level))])

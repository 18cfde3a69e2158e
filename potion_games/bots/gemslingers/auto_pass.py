"""The answers that standing orders give for people who would rather not be asked. They use public facts alone."""

from collections.abc import Iterable

from potion_games.bots.orders import Orders
from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.engines.gemslingers.engine import GemSight
from potion_games.engines.gemslingers.moves import END, PASS
from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.engines.gemslingers.preview import Preview
from potion_games.engines.gemslingers.view import GemView


def answer(table: GemSight, latest: Iterable[Event], seat: int, orders: Orders) -> Move | None:
    view, preview = table.view, Preview(table)
    passing = orders.passing == preview.this_turn
    if view.prompt in (Prompt.NEGATE, Prompt.LAST_CALL):
        idle = view.prompt is Prompt.LAST_CALL and not orders.idle_last_calls and not any(view.at_stake)
        return PASS if idle or (passing and not _concerns(view, seat)) else None
    ended = preview.reopened(latest)
    if ended and (ended.pouch, ended.hand_size) == (view.pouches[seat], view.hand_sizes[seat]):
        helpless = not view.hand_sizes[seat] and not preview.casts(seat)
        return END if passing or helpless else None
    return None


def _concerns(view: GemView, seat: int) -> bool:
    """Whether someone is about to win, or the spell in the air is by or at this player."""
    totals = zip(view.stashes, view.at_stake, view.goals, strict=True)
    winning = any(stash + more >= goal for stash, more, goal in totals)
    return winning or any(seat in (cast.seat, cast.victim) for cast in view.casts[:1])

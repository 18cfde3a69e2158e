"""The answers that standing orders give for people who would rather not be asked. They use public facts alone."""

from collections.abc import Iterable

from potion_games.bots.orders import Orders
from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.engines.gemslingers.engine import GemSight
from potion_games.engines.gemslingers.moves import END, PASS, stash_move
from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.engines.gemslingers.preview import Preview


def answer(table: GemSight, latest: Iterable[Event], seat: int, orders: Orders) -> Move | None:
    view, preview = table.view, Preview(table)
    passing = orders.passing == preview.this_turn
    if view.prompt is Prompt.STASH:
        return None if orders.ask_to_stash else stash_move(view.at_stake[seat])
    if view.prompt in (Prompt.NEGATE, Prompt.LAST_CALL):
        return None if _wants_asking(preview, seat, orders) and (not passing or _concerns(preview, seat)) else PASS
    ended = preview.reopened(latest)
    if ended and (ended.pouch, ended.hand_size) == (view.pouches[seat], view.hand_sizes[seat]):
        helpless = not view.hand_sizes[seat] and not preview.casts(seat)
        content = orders.asking == "never" or (orders.asking == "matters" and not _rivals_winning(preview, seat))
        return END if passing or helpless or content else None
    return None


def _wants_asking(preview: Preview, seat: int, orders: Orders) -> bool:
    if orders.asking == "matters":
        return _matters(preview, seat)
    if orders.asking == "stashing":
        return preview.view.prompt is Prompt.NEGATE or any(preview.view.at_stake)
    return orders.asking != "never"


def _matters(preview: Preview, seat: int) -> bool:
    """Whether to pass would let a spell hit this player, stop a spell of theirs, or help a rival to the win."""
    view = preview.view
    winning = _rivals_winning(preview, seat)
    if not view.casts:
        return bool(winning)
    first = view.casts[0]
    if seat in (cast.seat for cast in view.casts[-2::-2]):
        return True
    if len(view.casts) % 2 == 0:  # as things stand, the first spell is Negated
        return first.victim in winning
    return first.victim == seat or (first.seat != seat and preview.could_win(first))


def _rivals_winning(preview: Preview, seat: int) -> list[int]:
    return [rival for rival in range(len(preview.view.names)) if rival != seat and preview.about_to_win(rival)]


def _concerns(preview: Preview, seat: int) -> bool:
    """Whether someone is about to win, or the spell in the air is by or at this player."""
    winning = any(map(preview.about_to_win, range(len(preview.view.names))))
    return winning or any(seat in (cast.seat, cast.victim) for cast in preview.view.casts[:1])

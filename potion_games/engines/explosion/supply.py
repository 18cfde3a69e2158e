"""The marbles that the player has to hand: gaining them, spending them, varnishing them and Exchanging them."""

from potion_games.core.events import Log
from potion_games.engines.explosion.events import Exchanged
from potion_games.engines.explosion.marbles import NAMES, heap
from potion_games.engines.explosion.state import ExplosionState


def gain(state: ExplosionState, marbles: str) -> None:
    state.hand = heap(state.hand + marbles)


def spend(state: ExplosionState, colour: str, *, plain_first: bool = False) -> str:
    """Give up a marble that counts as this colour, and return what it truly is.

    The hand goes before the flask. Varnish won't last, so a varnished marble goes first unless `plain_first`.
    """
    if colour not in state.hand:
        state.player = state.player.with_flask(state.player.flask.replace(colour, "", 1))
        return colour
    coats = [coat for coat in state.varnished if coat[1] == colour]
    has_plain = state.hand.count(colour) > len(coats)
    state.hand = state.hand.replace(colour, "", 1)
    if not coats or (plain_first and has_plain):
        return colour
    at = state.varnished.index(coats[0])
    state.varnished = state.varnished[:at] + state.varnished[at + 1 :]
    return coats[0][0]


def varnish(state: ExplosionState, old: str, new: str, spared: int) -> int:
    """Recolour the player's marbles of one colour, but for those that are kept in the flask. Returns how many."""
    truths = [spend(state, old) for _ in range(state.supply.count(old) - spared)]
    gain(state, new * len(truths))
    state.varnished = tuple(sorted([*state.varnished, *(truth + new for truth in truths if truth != new)]))
    return len(truths)


def true_hand(hand: str, varnished: tuple[str, ...]) -> str:
    for truth, look in map(tuple, varnished):
        hand = hand.replace(look, "", 1) + truth
    return heap(hand)


def exchange(state: ExplosionState, given: str, taken: str, log: Log, played: tuple[str, ...] = ()) -> None:
    """Swap a marble with the Cauldron, for a Reward."""
    truth = spend(state, given, plain_first=True)
    state.cauldron = heap(state.cauldron.replace(taken, "", 1) + truth)
    gain(state, taken)
    state.player = state.player._replace(rewards=state.player.rewards + 1)
    text = f"{state.name} Exchanged a {NAMES[given]} for a {NAMES[taken]} and won a Reward (+1)."
    log.add(Exchanged(state.turn, text, target=state.turn, played=played, given=given, taken=taken))

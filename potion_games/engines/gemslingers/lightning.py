"""Who is still to act in a Lightning Round.

Any seat may take a quick action whenever no spell is in the air. A seat that passes is asked again after anyone's next
action. A seat that is done is asked again only if a spell touches it. The round is over when nobody is left to ask.
"""

from potion_games.core.events import Log
from potion_games.engines.gemslingers.activation import can_cast
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.events import Finished, Passed, Reopened
from potion_games.engines.gemslingers.fair_start import leader
from potion_games.engines.gemslingers.pieces import Cast
from potion_games.engines.gemslingers.purify import purifications
from potion_games.engines.gemslingers.state import GemState, without


def goes(box: Box, state: GemState) -> tuple[int, ...]:
    """Who is still to act, in an order that holds while one of them does all they want. Second goes come last."""
    waiting = state.still_to_act()
    order = [seat for seat in state.round_from(leader(box, state)) if seat not in state.reopened]
    return tuple([seat for seat in (*order, *state.reopened) if seat in waiting])


def begin_action(state: GemState, seat: int) -> None:
    """Play will go on from the left of whoever acts. A seat that was done is so no longer."""
    state.turn, state.passed = seat, ()
    if seat in state.done:
        state.done = without(state.done, seat)


def pass_action(state: GemState, seat: int, log: Log) -> None:
    state.passed += (seat,)
    log.add(Passed(seat))


def finish(state: GemState, seat: int, log: Log, how: str = "is done") -> None:
    state.passed, state.reopened = without(state.passed, seat), without(state.reopened, seat)
    state.done += (seat,)
    log.add(Finished(seat, f"{state.names[seat]} {how}."))


def ask_next(box: Box, state: GemState, log: Log) -> bool:
    """Ask the first seat still to act that has something to do, and pass for those before it. False if none has."""
    for seat in state.still_to_act():
        if purifications(box, state, seat) or can_cast(box, state, seat):
            state.turn, state.asked = seat, (seat,)
            return True
        pass_action(state, seat, log)
    return False


def reopen(box: Box, state: GemState, cast: Cast, log: Log) -> None:
    """A spell that went through touches its victim, and its caster unless all it did was Negate."""
    spell = box.spells[cast.spell]
    for seat in (cast.victim, cast.seat if spell.steps else None):
        if seat is not None and seat in state.done:
            state.done, state.reopened = without(state.done, seat), (*state.reopened, seat)
            text = f"{state.names[seat]} gets another go after the {spell.name}."
            log.add(Reopened(cast.seat, text, target=seat, spell=cast.spell))

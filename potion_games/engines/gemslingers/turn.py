"""The order of play: the Rush Round, turns with their last call, and Lightning Rounds."""

from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.engines.gemslingers import spells
from potion_games.engines.gemslingers.activation import can_cast
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.cave import draw, draw_together
from potion_games.engines.gemslingers.events import LastCall, Passed, TurnBegan
from potion_games.engines.gemslingers.moves import read_stash
from potion_games.engines.gemslingers.pieces import HAND_SIZE, LAST_CALL, PLAY, RUSH, STASH, WAYS
from potion_games.engines.gemslingers.purify import purifications, purify
from potion_games.engines.gemslingers.scoring import check_objective, close_round
from potion_games.engines.gemslingers.stash import stash, stashable
from potion_games.engines.gemslingers.state import GemState


def apply(box: Box, state: GemState, seat: int, move: Move, log: Log) -> None:
    verb = move.verb
    if verb in WAYS:
        purify(box, state, seat, box.notation.read_purification(move), log)
        if box.lightning and state.prompt is PLAY:
            _carry_on(box, state, log)
    elif verb == "end":
        _end(box, state, log)
    elif verb == "stash":
        stash(box, state, seat, read_stash(move), log)
        _after_stashing(box, state, log)
    elif verb == "pass" and len(state.asked) > 1:
        state.asked = tuple([each for each in state.asked if each != seat])
    elif verb == "pass" and state.prompt is LAST_CALL:
        _end_turn(box, state, log)
    else:
        if verb == "cast":
            spells.activate(box, state, seat, box.notation.read_activation(move), log)
        elif verb == "pass":
            spells.resolve(box, state, log)
        else:
            spells.choose(box, state, seat, box.notation.read_choice(move), log)
        if not state.casts:
            _carry_on(box, state, log)


def _carry_on(box: Box, state: GemState, log: Log) -> None:
    """An action is over. Even after a last call, the Purify and Activate Phase goes on."""
    state.prompt, state.asked = PLAY, (state.turn,)
    if box.lightning:
        state.passes = 0
        _next_action(box, state, log)


def _end(box: Box, state: GemState, log: Log) -> None:
    if state.prompt is RUSH:
        _pass_left(state)
        if state.turn == state.first:
            _begin_round(box, state, log)
        else:
            log.add(TurnBegan(state.turn, round=0))
    elif box.lightning:
        _pass_action(state, log)
        _next_action(box, state, log)
    else:
        _last_call(box, state, log)


def _pass_left(state: GemState) -> None:
    state.turn = (state.turn + 1) % len(state.names)
    state.asked = (state.turn,)


def _offer_stash(box: Box, state: GemState) -> bool:
    """Ask the Current Player how many gems to stash, if there are any."""
    state.prompt, state.asked = STASH, (state.turn,)
    return stashable(box, state, state.turn) > 0


def _after_stashing(box: Box, state: GemState, log: Log) -> None:
    if box.lightning:
        _pass_left(state)
        while state.turn != state.first:
            if _offer_stash(box, state):
                return
            _pass_left(state)
    check_objective(box, state, log)
    if state.result:
        return
    if box.lightning:
        _end_round(box, state, log)
    elif box.heavy_load:
        _draw_phase(state, log)
    else:
        _next_turn(box, state, log)


def _begin_round(box: Box, state: GemState, log: Log) -> None:
    state.round += 1
    state.turn = state.first
    if box.lightning:
        _begin_lightning_round(box, state, log)
    else:
        _begin_turn(box, state, log)


def _end_round(box: Box, state: GemState, log: Log) -> None:
    close_round(state, log)
    if not state.result:
        _begin_round(box, state, log)


# Taking turns


def _begin_turn(box: Box, state: GemState, log: Log) -> None:
    log.add(TurnBegan(state.turn, round=state.round))
    state.slung = 0
    if not (box.heavy_load and _offer_stash(box, state)):
        _draw_phase(state, log)


def _draw_phase(state: GemState, log: Log) -> None:
    draw(state, state.turn, max(0, HAND_SIZE - len(state.hands[state.turn])), log)
    state.prompt, state.asked = PLAY, (state.turn,)


def _last_call(box: Box, state: GemState, log: Log) -> None:
    """Ask the rivals who could still cast. With none, the turn ends at once."""
    turn = state.turn
    state.prompt = LAST_CALL
    state.asked = tuple([seat for seat in state.after(turn) if can_cast(box, state, seat)])
    if state.asked:
        log.add(LastCall(turn, pouch=tuple(state.pouches[turn]), hand_size=len(state.hands[turn])))
    else:
        _end_turn(box, state, log)


def _end_turn(box: Box, state: GemState, log: Log) -> None:
    if box.heavy_load or not _offer_stash(box, state):
        _next_turn(box, state, log)


def _next_turn(box: Box, state: GemState, log: Log) -> None:
    if (state.turn + 1) % len(state.names) == state.first:
        _end_round(box, state, log)
    else:
        _pass_left(state)
        _begin_turn(box, state, log)


# Lightning Rounds


def _begin_lightning_round(box: Box, state: GemState, log: Log) -> None:
    log.add(TurnBegan(None, round=state.round))
    if box.heavy_load:
        state.lasted = [pouch.count(gem) for pouch, gem in zip(state.pouches, state.affinities, strict=True)]
    state.slung = state.passes = 0
    draw_together(state, log)
    state.prompt, state.asked = PLAY, (state.turn,)


def _pass_action(state: GemState, log: Log) -> None:
    state.passes += 1
    log.add(Passed(state.turn, f"{state.names[state.turn]} passed."))


def _next_action(box: Box, state: GemState, log: Log) -> None:
    """Go round to the next player who has something to do. Once all have passed in a row, all stash."""
    while state.passes < len(state.names):
        _pass_left(state)
        if purifications(box, state, state.turn) or can_cast(box, state, state.turn):
            return
        _pass_action(state, log)
    state.turn = state.first
    if not _offer_stash(box, state):
        _after_stashing(box, state, log)

"""The order of play: the Rush Round, turns with their last call, and Lightning Rounds."""

from potion_games.core.events import Log, TurnBegan
from potion_games.core.moves import Move
from potion_games.engines.gemslingers import fair_start, lightning, spells
from potion_games.engines.gemslingers.activation import can_cast
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.cave import draw, draw_together
from potion_games.engines.gemslingers.events import LastCall
from potion_games.engines.gemslingers.moves import DONE, END, read_stash
from potion_games.engines.gemslingers.pieces import LAST_CALL, PLAY, RUSH, STASH, WAYS
from potion_games.engines.gemslingers.purify import purify
from potion_games.engines.gemslingers.scoring import check_objective, close_round
from potion_games.engines.gemslingers.stash import stash, stashable
from potion_games.engines.gemslingers.state import GemState, without


def apply(box: Box, state: GemState, seat: int, move: Move, log: Log) -> None:
    verb = move.verb
    if box.lightning and state.prompt is PLAY:
        _quick_action(box, state, seat, move, log)
    elif verb in WAYS:
        purify(box, state, seat, box.notation.read_purification(move), log)
    elif verb == "end" and state.prompt is RUSH:
        _end_rush(box, state, seat, log)
    elif verb == "end":
        _last_call(box, state, log)
    elif verb == "stash":
        stash(box, state, seat, read_stash(move), log)
        _after_stashing(box, state, log)
    elif verb == "pass" and len(state.asked) > 1:
        state.asked = without(state.asked, seat)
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
        _pass_left(state)
        _next_action(box, state, log)


def _end_rush(box: Box, state: GemState, seat: int, log: Log) -> None:
    state.done += (seat,)
    if not (waiting := state.still_to_act()):
        _begin_round(box, state, log)
    elif seat == state.turn:
        state.turn, state.asked = waiting[0], waiting[:1]
        log.add(TurnBegan(state.turn, round=0))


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
        _draw_phase(box, state, log)
    else:
        _next_turn(box, state, log)


def _begin_round(box: Box, state: GemState, log: Log) -> None:
    state.round += 1
    state.turn, state.done = state.first, ()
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
        _draw_phase(box, state, log)


def _draw_phase(box: Box, state: GemState, log: Log) -> None:
    draw(state, state.turn, max(0, fair_start.hand_size(box, state) - len(state.hands[state.turn])), log)
    state.prompt, state.asked = PLAY, (state.turn,)


def _last_call(box: Box, state: GemState, log: Log) -> None:
    """Ask the rivals who could still cast. With none, the turn ends at once."""
    turn = state.turn
    state.prompt = LAST_CALL
    state.asked = ()
    for seat in state.after(turn):
        if can_cast(box, state, seat):
            state.asked += (seat,)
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
    state.turn, state.slung = fair_start.leader(box, state), 0
    draw_together(state, log)
    state.prompt, state.asked = PLAY, (state.turn,)


def _quick_action(box: Box, state: GemState, seat: int, move: Move, log: Log) -> None:
    if move in (END, DONE):
        (lightning.pass_action if move == END else lightning.finish)(state, seat, log)
        _next_action(box, state, log)
        return
    lightning.begin_action(state, seat)
    if move.verb in WAYS:
        purify(box, state, seat, box.notation.read_purification(move), log)
    else:
        spells.activate(box, state, seat, box.notation.read_activation(move), log)
    if not state.casts:
        _carry_on(box, state, log)


def time_out(box: Box, state: GemState, seat: int, log: Log) -> None:
    lightning.finish(state, seat, log, "ran out of time")
    _next_action(box, state, log)


def _next_action(box: Box, state: GemState, log: Log) -> None:
    """Once nobody is left to ask, all stash."""
    if not lightning.ask_next(box, state, log):
        state.turn, state.passed, state.reopened = state.first, (), ()
        if not _offer_stash(box, state):
            _after_stashing(box, state, log)

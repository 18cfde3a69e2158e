"""The order of play: a move, all that follows from it, and the passing of the turn."""

from collections.abc import Callable

from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.slingers import essence, holster, market, prompts, scoring
from potion_games.engines.slingers.actions import ACTIONS
from potion_games.engines.slingers.effects import trigger
from potion_games.engines.slingers.pieces import CUBE_HP, TURN_PIPS, Held, Step, Tally, Task
from potion_games.engines.slingers.state import Arena
from potion_games.engines.slingers.tricks import TRICKS, ritual_offerings
from potion_games.engines.slingers.vial import wound


def play(arena: Arena, move: Move) -> None:
    state = arena.state
    if state.pending:
        prompts.answer(arena, move)
    else:
        player = state.players[state.turn]
        state.tally.moves += 1
        if action := ACTIONS.get(move.verb):
            action(arena, player, move)
        else:
            state.tally.used += (move.verb,)
            TRICKS[move.verb].perform(arena, player, move)
        if not state.pending and player.essence:
            return
    proceed(arena)


def proceed(arena: Arena) -> None:
    """Work through what is pending, until somebody has a real choice to make."""
    box, state = arena.box, arena.state
    while True:
        for player in state.players:
            if not player.essence and not player.out and not box.capture:
                essence.eliminate(arena)
                break
        if state.result or not state.pending:
            return
        task = state.pending[0]
        if step := _STEPS.get(task.step):
            state.pending = state.pending[1:]
            step(arena, task)
            if state.result:
                return
            continue
        answers = prompts.answers(box, state, task)
        if len(answers) > 1:
            return
        if answers:
            prompts.answer(arena, answers[0])
        else:
            state.pending = state.pending[1:]
            state.players[task.seat].deck += task.cards


def _begin(arena: Arena, task: Task) -> None:
    arena.state.round = 1
    if not arena.box.has_starters(len(arena.state.players)):
        arena.log.tell("begin", None, "This game has no starters: buy now, and throw next turn.")
    _start_turn(arena)


def _next_turn(arena: Arena, task: Task) -> None:
    state = arena.state
    player = state.players[state.turn]
    if state.tally.fired:
        player.holster = tuple(Held(held.card, held.loaded) for held in player.holster)
    state.pips, state.tally = 0, Tally()
    if not all(state.decks):
        scoring.check_for_moves(arena)
    seat = state.turn
    while not state.result:
        seat = (seat + 1) % len(state.players)
        if seat == state.first:
            scoring.close_round(arena)
            if state.result:
                return
            state.round += 1
        if not state.players[seat].out:
            state.turn = seat
            _start_turn(arena)
            return
        if arena.box.cruel(len(state.players)):
            state.turn = seat
            state.pending = Task(Step.HECKLE, seat), Task(Step.NEXT_TURN, seat)
            return


def _start_turn(arena: Arena) -> None:
    """Fill the holster and receive pips, which must come before anything else."""
    state = arena.state
    seat, player = state.turn, state.players[state.turn]
    arena.log.tell("turn", seat)
    market.refill(arena)
    holster.fill_holster(arena, seat)
    kit = arena.box.kit(player)
    state.pips = TURN_PIPS
    trigger(arena, kit.turn_start)
    if player.heckled:
        lost = min(state.pips, player.heckled)
        state.pips, player.heckled = state.pips - lost, 0
        arena.log.tell("heckled", seat, f"{state.names[seat]} lost {plural(lost, 'pip')} to the hecklers.")
    state.tally.most_pips = state.pips
    if kit.ritual:
        _ritual(arena)


def _ritual(arena: Arena) -> None:
    state = arena.state
    seat, player = state.turn, state.players[state.turn]
    if offerings := ritual_offerings(arena.box, player):
        player.holster = tuple(held for held in player.holster if held not in offerings)
        holster.trash(arena, seat, tuple(card for held in offerings for card in held.cards))
        arena.log.tell("ritual", seat, f"{state.names[seat]} completed the ritual, burning a ring and two items.")
        for other in state.opponents(seat):
            wound(arena, seat, other, CUBE_HP, f"{state.names[seat]} drained {state.names[other]}")


_STEPS: dict[Step, Callable[[Arena, Task], None]] = {
    Step.BEGIN: _begin,
    Step.SETTLE: essence.settle,
    Step.STRIP: essence.strip,
    Step.RESTART: essence.restart,
    Step.NEXT_TURN: _next_turn,
}

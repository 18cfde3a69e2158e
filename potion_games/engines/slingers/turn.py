"""The order of play: a move, all that follows from it, and the passing of the turn."""

from collections.abc import Callable

from potion_games.core.events import TurnBegan
from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.slingers import essence, events, fair_start, holster, market, prompts, scoring
from potion_games.engines.slingers.abilities import ABILITIES, ritual_offerings, ritual_victims
from potion_games.engines.slingers.actions import ACTIONS
from potion_games.engines.slingers.effects import trigger
from potion_games.engines.slingers.moves import read
from potion_games.engines.slingers.pieces import CUBE_HP, Held, Step, Tally, Task
from potion_games.engines.slingers.state import Context
from potion_games.engines.slingers.vial import wound
from potion_games.engines.slingers.vocabulary import Ritual


def play(context: Context, move: Move) -> None:
    state = context.state
    if state.pending:
        prompts.answer(context, move)
    else:
        seat = state.turn
        state.tally.moves += 1
        if action := ACTIONS.get(move.verb):
            action(context, seat, read(move))
        else:
            state.tally.used += (move.verb,)
            ABILITIES[move.verb].perform(context, seat, read(move))
        if not state.pending and state.players[seat].essence:
            return
    proceed(context)


def proceed(context: Context) -> None:
    """Work through what is pending, until somebody has a real choice to make."""
    box, state = context.box, context.state
    while True:
        for player in state.players:
            if not player.essence and not player.out and not box.capture:
                essence.eliminate(context)
                break
        if state.result or not state.pending:
            return
        task = state.pending[0]
        if step := _STEPS.get(task.step):
            state.pending = state.pending[1:]
            step(context, task)
            if state.result:
                return
            continue
        answers = prompts.answers(box, state, task)
        if len(answers) > 1:
            return
        if answers:
            prompts.answer(context, answers[0])
        else:
            state.pending = state.pending[1:]
            state.players[task.seat].deck += task.cards


def _begin(context: Context, task: Task) -> None:
    context.state.round = 1
    if not context.box.has_starters(len(context.state.players)):
        context.log.add(events.BeganWithoutStarters(None, "This game has no starters: buy now, and throw next turn."))
    _start_turn(context)


def _next_turn(context: Context, task: Task) -> None:
    state = context.state
    player = state.players[state.turn]
    if state.tally.fired:
        player.holster = tuple(Held(held.card, held.loaded) for held in player.holster)
    state.pips, state.tally = 0, Tally()
    if not all(state.decks):
        scoring.check_for_moves(context)
    seat = state.turn
    while not state.result:
        seat = (seat + 1) % len(state.players)
        if seat == state.first:
            scoring.close_round(context)
            if state.result:
                return
            state.round += 1
        if not state.players[seat].out:
            state.turn = seat
            _start_turn(context)
            return
        if context.box.cruel(len(state.players)):
            state.turn = seat
            state.pending = Task(Step.HECKLE, seat), Task(Step.NEXT_TURN, seat)
            return


def _start_turn(context: Context) -> None:
    """Fill the holster and receive pips, which must come before anything else."""
    state = context.state
    seat, player = state.turn, state.players[state.turn]
    context.log.add(TurnBegan(seat, round=state.round))
    market.refill(context)
    holster.fill_holster(context, seat)
    powers = context.box.powers(player)
    state.pips = fair_start.turn_pips(context.box, state, seat)
    trigger(context, powers.turn_start)
    if player.heckled:
        lost = min(state.pips, player.heckled)
        state.pips, player.heckled = state.pips - lost, 0
        text = f"{state.names[seat]} lost {plural(lost, 'pip')} to the hecklers."
        context.log.add(events.LostPips(None, text, target=seat, pips=lost))
    state.tally.most_pips = state.pips
    if powers.ritual:
        _ritual(context, powers.ritual)


def _ritual(context: Context, ritual: Ritual) -> None:
    state = context.state
    seat, player = state.turn, state.players[state.turn]
    if offerings := ritual_offerings(context.box, player, ritual.items):
        for held in offerings:
            holster.pull(player, player.holster.index(held))
        cards = tuple(card for held in offerings for card in held.cards)
        holster.trash(context, seat, cards)
        text = f"{state.names[seat]} completed the ritual, burning {listed(map(context.box.name_of, offerings))}."
        context.log.add(events.CompletedRitual(seat, text, target=seat, cards=cards))
        for other in ritual_victims(state.players, state.opponents(seat), ritual):
            wound(context, seat, other, CUBE_HP, "ritual", f"{state.names[seat]} drained {state.names[other]}")


_STEPS: dict[Step, Callable[[Context, Task], None]] = {
    Step.BEGIN: _begin,
    Step.SETTLE: essence.settle,
    Step.STRIP: essence.strip,
    Step.RESTART: essence.restart,
    Step.NEXT_TURN: _next_turn,
}

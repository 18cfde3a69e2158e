"""Losing cubes at the end of a turn, and what becomes of a player who has none left."""

from potion_games.core.words import plural
from potion_games.engines.slingers import events, holster, scoring
from potion_games.engines.slingers.achievements import award
from potion_games.engines.slingers.pieces import CUBE_HP, Step, Task, end_of_turn
from potion_games.engines.slingers.state import Context


def settle(context: Context, task: Task) -> None:
    """Remove each cube that is at 0 HP, and pay the turn's achievements."""
    box, state = context.box, context.state
    emptied = []
    for seat, player in enumerate(state.players):
        if not player.hp and player.essence:
            _lose_cube(context, seat)
            if not player.essence:
                emptied.append(seat)
    if box.achievements:
        award(context, [victor for seat in emptied if (victor := state.victor_over(seat)) != seat])
    state.record = max(state.record, state.tally.damage)
    if not box.capture:
        return
    if any(player.cubes >= box.goal for player in state.players):
        scoring.finish_capture(context)
        return
    for seat in reversed(emptied):
        losses = (
            () if box.powers(state.players[seat]).undying else (*_cruel_tasks(context, seat), Task(Step.DROP, seat))
        )
        state.pending = (*losses, Task(Step.RESTART, seat), *state.pending)


def _lose_cube(context: Context, seat: int) -> None:
    state = context.state
    player, name = state.players[seat], state.names[seat]
    player.essence -= 1
    player.lost += 1
    player.hp = CUBE_HP if player.essence else 0
    player.emptied = player.emptied or not player.essence
    state.last_loss = state.round
    victor = state.victor_over(seat)
    captured = context.box.capture and victor != seat
    if captured:
        captor = state.players[victor]
        captor.captured += 1
        text = f"{state.names[victor]} captured a cube from {name}: {captor.cubes} of {context.box.goal}."
    elif player.essence:
        text = f"{name} lost a cube, and has {plural(player.essence, 'cube')} left."
    else:
        undying = not context.box.capture and context.box.powers(player).undying
        text = f"{name} lost their last cube{', but refuses to fall' if undying else ''}."
    context.log.add(events.LostCube(victor, text, target=seat, left=player.essence, captured=captured))


def _cruel_tasks(context: Context, seat: int) -> tuple[Task, ...]:
    """What the Cruel rules do to a defeated player. Those who defeat themselves are looted by nobody."""
    state = context.state
    if not context.box.cruel(len(state.players)):
        return ()
    victor = state.victor_over(seat)
    looted = (Task(Step.LOOT, victor, seat),) if victor != seat else ()
    return *looted, Task(Step.STRIP, seat)


def eliminate(context: Context) -> None:
    """Put out whoever has no Essence and nothing to keep them up. An undying player can fall in mid-turn."""
    box, state = context.box, context.state
    fallen = [
        seat
        for seat, player in enumerate(state.players)
        if not player.essence and not player.out and not box.powers(player).undying
    ]
    for seat in fallen:
        state.players[seat].out = True
        context.log.add(events.Eliminated(state.victor_over(seat), f"{state.names[seat]} is out.", target=seat))
    if not fallen:
        return
    if len(state.standing()) <= 1:
        scoring.finish_elimination(context, fallen)
        return
    if state.turn in fallen and all(task.step is not Step.NEXT_TURN for task in state.pending):
        state.pending += end_of_turn(state.turn)
    state.pending = (*(task for seat in fallen for task in _cruel_tasks(context, seat)), *state.pending)


def strip(context: Context, task: Task) -> None:
    state, seat = context.state, task.seat
    player = state.players[seat]
    if cards := player.owned:
        player.holster, player.deck = (), ()
        holster.trash(context, seat, cards)
        text = f"{state.names[seat]} lost everything to the trash."
        context.log.add(events.Stripped(state.victor_over(seat), text, target=seat, cards=cards))


def restart(context: Context, task: Task) -> None:
    """In Capture an emptied player comes back with one cube."""
    state, seat = context.state, task.seat
    player = state.players[seat]
    player.essence, player.hp = 1, CUBE_HP
    if undying := context.box.powers(player).undying:
        text = f"{state.names[seat]} took a new cube, and kept the holster."
    else:
        player.deck += tuple(card for held in player.holster for card in held.cards)
        player.holster = ()
        holster.give_starters(context, seat)
        text = f"{state.names[seat]} ran out of Essence, and starts afresh with one cube."
    context.log.add(events.Restarted(state.victor_over(seat), text, target=seat, kept_holster=undying))

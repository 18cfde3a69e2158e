"""Losing cubes at the end of a turn, and what becomes of a player who has none left."""

from potion_games.core.words import plural
from potion_games.engines.slingers import holster, scoring
from potion_games.engines.slingers.achievements import award
from potion_games.engines.slingers.pieces import CUBE_HP, Step, Task, end_of_turn
from potion_games.engines.slingers.state import Arena


def settle(arena: Arena, task: Task) -> None:
    """Remove each cube that is at 0 HP, and pay the turn's achievements."""
    box, state = arena.box, arena.state
    emptied = []
    for seat, player in enumerate(state.players):
        if not player.hp and player.essence:
            _lose_cube(arena, seat)
            if not player.essence:
                emptied.append(seat)
    if box.achievements:
        award(arena, len([seat for seat in emptied if seat != state.turn]))
    state.record = max(state.record, state.tally.damage)
    if not box.capture:
        return
    if any(player.cubes >= box.goal for player in state.players):
        scoring.finish_capture(arena)
        return
    for seat in reversed(emptied):
        spared = box.kit(state.players[seat]).undying
        state.pending = (*(() if spared else _plunder(arena, seat)), Task(Step.RESTART, seat), *state.pending)


def _lose_cube(arena: Arena, seat: int) -> None:
    state = arena.state
    player, name = state.players[seat], state.names[seat]
    player.essence -= 1
    player.lost += 1
    player.hp = CUBE_HP if player.essence else 0
    player.emptied = player.emptied or not player.essence
    state.last_loss = state.round
    if arena.box.capture and seat != state.turn:
        captor = state.players[state.turn]
        captor.captured += 1
        text = f"{state.names[state.turn]} captured a cube from {name}: {captor.cubes} of {arena.box.goal}."
    elif player.essence:
        text = f"{name} lost a cube, and has {plural(player.essence, 'cube')} left."
    else:
        clings = not arena.box.capture and arena.box.kit(player).undying
        text = f"{name} lost their last cube{', but refuses to fall' if clings else ''}."
    arena.log.tell("cube", state.turn, text, target=seat)


def _plunder(arena: Arena, seat: int) -> tuple[Task, ...]:
    """What the Cruel rules do to a defeated player. Those who defeat themselves are looted by nobody."""
    state = arena.state
    if not arena.box.cruel(len(state.players)):
        return ()
    victor = dict(state.tally.felled).get(seat, state.turn)
    looted = (Task(Step.LOOT, victor, seat),) if victor != seat else ()
    return *looted, Task(Step.STRIP, seat)


def eliminate(arena: Arena) -> None:
    """Put out whoever has no Essence and nothing to keep them up. An undying player can fall in mid-turn."""
    box, state = arena.box, arena.state
    fallen = [
        seat
        for seat, player in enumerate(state.players)
        if not player.essence and not player.out and not box.kit(player).undying
    ]
    for seat in fallen:
        state.players[seat].out = True
        arena.log.tell("out", seat, f"{state.names[seat]} is out.")
    if not fallen:
        return
    if len(state.standing()) <= 1:
        scoring.finish_elimination(arena, fallen)
        return
    if state.turn in fallen and all(task.step is not Step.NEXT_TURN for task in state.pending):
        state.pending += end_of_turn(state.turn)
    state.pending = (*(task for seat in fallen for task in _plunder(arena, seat)), *state.pending)


def strip(arena: Arena, task: Task) -> None:
    player = arena.state.players[task.seat]
    if cards := player.owned:
        player.holster, player.deck = (), ()
        holster.trash(arena, task.seat, cards)
        arena.log.tell("strip", task.seat, f"{arena.state.names[task.seat]} lost everything to the trash.")


def restart(arena: Arena, task: Task) -> None:
    """In Capture an emptied player comes back with one cube."""
    player, name = arena.state.players[task.seat], arena.state.names[task.seat]
    player.essence, player.hp = 1, CUBE_HP
    if arena.box.kit(player).undying:
        arena.log.tell("restart", task.seat, f"{name} took a new cube, and kept the holster.")
        return
    player.deck += tuple(card for held in player.holster for card in held.cards)
    player.holster = ()
    holster.give_starters(arena, task.seat)
    arena.log.tell("restart", task.seat, f"{name} ran out of Essence, and starts afresh with one cube.")

"""Damage and healing. The vial shows one cube, so damage past 0 and healing past 10 are lost."""

from potion_games.engines.slingers.pieces import CUBE_HP, Step, Task
from potion_games.engines.slingers.shots import after_armour, can_block
from potion_games.engines.slingers.state import Arena


def strike(arena: Arena, seat: int, target: int, damage: int, source: str, lead: str) -> int:
    """Send damage at a player, who may be asked to block it. `lead` begins the log's line.

    Returns the damage that gets past the target's armour.
    """
    box, state = arena.box, arena.state
    defender = state.players[target]
    through = after_armour(box, defender, damage)
    if not through:
        arena.log.tell("miss", seat, f"{lead}: all its damage was prevented." if damage else f"{lead}.", target=target)
    elif can_block(box, defender):
        arena.log.tell("threat", seat, f"{lead}: {through} damage on its way.", target=target, amount=through)
        state.pending += (Task(Step.BLOCK, target, seat, through, source),)
    else:
        wound(arena, seat, target, through, lead)
    return through


def wound(arena: Arena, seat: int, target: int, damage: int, lead: str) -> None:
    """Damage that nothing more can prevent."""
    state = arena.state
    defender = state.players[target]
    before = defender.hp
    defender.hp = after = max(0, before - damage)
    if target != state.turn and after < before:
        state.tally.damage += before - after
        if target not in state.tally.hit:
            state.tally.hit += (target,)
    text = f"{lead}: {damage} damage, {before} -> {after}."
    arena.log.tell("damage", seat, text, target=target, amount=damage, before=before, after=after)


def heal(arena: Arena, seat: int, amount: int, source: str) -> int:
    """Returns the HP regained. A player without Essence has no cube to heal."""
    player = arena.state.players[seat]
    before = player.hp
    gained = min(amount, CUBE_HP - before) if player.essence else 0
    if gained:
        player.hp += gained
        player.healed += gained
        text = f"{arena.state.names[seat]} healed {gained} ({source}), {before} -> {player.hp}."
        arena.log.tell("heal", seat, text, target=seat, amount=gained, before=before, after=player.hp)
    return gained

"""Damage and healing. The vial shows one cube, so damage past 0 and healing past 10 are lost."""

from potion_games.engines.slingers.holster import replace
from potion_games.engines.slingers.pieces import CUBE_HP, Step, Task
from potion_games.engines.slingers.shots import after_armour, can_block
from potion_games.engines.slingers.state import Arena


def strike(arena: Arena, seat: int, target: int, damage: int, source: str, lead: str, artifact: int = 0) -> None:
    """Send damage at a player, who may be asked to block it. `lead` begins the log's line."""
    box, state = arena.box, arena.state
    defender = state.players[target]
    through = after_armour(box, defender, damage)
    if not through:
        arena.log.tell("miss", seat, f"{lead}: all its damage was prevented." if damage else f"{lead}.", target=target)
    elif can_block(box, defender):
        arena.log.tell("threat", seat, f"{lead}: {through} damage on its way.", target=target, amount=through)
        state.pending += (Task(Step.BLOCK, target, seat, through, source, artifact=artifact),)
    else:
        wound(arena, seat, target, through, lead, artifact)


def wound(arena: Arena, seat: int, target: int, damage: int, lead: str, artifact: int = 0) -> None:
    """Damage that nothing more can prevent. `artifact` is the holster place of the one that dealt it, if any did."""
    state, tally = arena.state, arena.state.tally
    defender = state.players[target]
    before = defender.hp
    defender.hp = after = max(0, before - damage)
    if before and not after:
        tally.felled += ((target, seat),)
    if target != state.turn and after < before:
        tally.damage += before - after
        if target not in tally.hit:
            tally.hit += (target,)
        if artifact and not (held := state.players[seat].holster[artifact - 1]).fired:
            replace(state.players[seat], artifact, held._replace(fired=True))
            tally.fired += 1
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

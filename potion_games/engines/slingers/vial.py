"""Damage and healing. The vial shows one cube, so damage past 0 and healing past 10 are lost."""

from potion_games.engines.slingers import events
from potion_games.engines.slingers.holster import replace
from potion_games.engines.slingers.pieces import CUBE_HP, Step, Task
from potion_games.engines.slingers.shots import after_armour, can_block
from potion_games.engines.slingers.state import Context


def strike(context: Context, seat: int, target: int, damage: int, source: str, lead: str, artifact: int = 0) -> None:
    """Send damage at a player, who may be asked to block it. `lead` begins the log's line."""
    box, state = context.box, context.state
    defender = state.players[target]
    through = after_armour(box, defender, damage)
    if not through:
        text = f"{lead}: all its damage was prevented." if damage else f"{lead}."
        context.log.add(events.DealtNoDamage(seat, text, target=target, source=source, prevented=damage))
    elif can_block(box, defender):
        text = f"{lead}: {through} damage on its way."
        context.log.add(events.Threatened(seat, text, target=target, source=source, amount=through))
        state.pending += (Task(Step.BLOCK, target, seat, through, source, artifact=artifact),)
    else:
        wound(context, seat, target, through, source, lead, artifact)


def wound(context: Context, seat: int, target: int, damage: int, source: str, lead: str, artifact: int = 0) -> None:
    """Damage that nothing more can prevent. `artifact` is as in `Task`."""
    state, tally = context.state, context.state.tally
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
            replace(state.players[seat], artifact - 1, held._replace(fired=True))
            tally.fired += 1
    text = f"{lead}: {damage} damage, {before} -> {after}."
    context.log.add(events.Damaged(seat, text, target=target, source=source, amount=damage, before=before, after=after))


def heal(context: Context, seat: int, amount: int, source: str) -> int:
    """Returns the HP regained. A player without Essence has no cube to heal."""
    player = context.state.players[seat]
    before = player.hp
    gained = min(amount, CUBE_HP - before) if player.essence else 0
    if gained:
        player.hp += gained
        player.healed += gained
        text = f"{context.state.names[seat]} healed {gained} ({source}), {before} -> {player.hp}."
        context.log.add(
            events.Healed(seat, text, target=seat, source=source, amount=gained, before=before, after=player.hp)
        )
    return gained

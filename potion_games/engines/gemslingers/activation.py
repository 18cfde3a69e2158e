"""Which gems can be activated, at what, and why not. Listing and refusing both ask the checks here."""

from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.gemslingers.box import Box, Spell
from potion_games.engines.gemslingers.moves import Activation
from potion_games.engines.gemslingers.pieces import ANY_GEM, NEGATE, NOTHING, OPPONENT, Verb
from potion_games.engines.gemslingers.state import GemState

_DRAW, _SALVAGE, _POLISH, _HOLD_UP, _SPILL = Verb.DRAW, Verb.SALVAGE, Verb.POLISH, Verb.HOLD_UP, Verb.SPILL


def source_of(box: Box, state: GemState, gem: int) -> int | str:
    """The gem whose spell this one would cast, or why there is none."""
    spell = box.spells[gem]
    if not spell.mirrors:
        return gem
    if not state.pile:
        return "The discard pile is empty."
    top = state.pile[-1]
    if top in spell.unless or (box.spells[top].mirrors and top in box.spells[top].unless):
        return f"{spell.name} can't copy the {box.names[top]} on the discard pile."
    if box.spells[top].mirrors:
        return f"The effects of {box.names[top]} never come to an end: it would copy itself for ever."
    return top


def cost_of(box: Box, gem: int, source: int) -> int:
    """A mirror pays its own cost and that of the spell it copies."""
    return box.spells[gem].cost + (0 if source == gem else box.spells[source].cost)


def _prepared(box: Box, state: GemState, gem: int, others: int) -> tuple[Spell, int] | str:
    """The spell that a gem would cast now, and how many of the pouch's `others` its cost would leave. Or why not."""
    source, spell = gem, box.spells[gem]
    cost = spell.cost
    if spell.mirrors:
        found = source_of(box, state, gem)
        if isinstance(found, str):
            return found
        source = found
        spell, cost = box.spells[source], cost_of(box, gem, source)
    if spell.negates is not (state.prompt is NEGATE):
        return "It answers another player's spell." if spell.negates else "Only a Negate can answer a spell."
    if others < cost:
        return f"{spell.name} needs {plural(cost, 'other gem')} in your pouch, and you have {others}."
    return spell, others - cost


def _why_no_effect(box: Box, state: GemState, seat: int, spell: Spell, victim: int) -> str:
    """Why a spell would do nothing at all, or "" if it would do something."""
    if spell.targeting:
        return ""
    reason = ""
    for verb, amount in spell.steps:
        if verb is _DRAW:
            reason = "" if state.cave or state.pile or spell.cost else "There is nothing left to draw."
        elif verb is _SALVAGE:
            reason = "" if state.pile else "The discard pile is empty."
            if state.pile and state.pile[-1] in spell.unless:
                reason = f"{spell.name} can't take the {box.names[state.pile[-1]]} on the discard pile."
        elif verb is _POLISH:
            reason = "" if state.hands[seat] else "Your hand is empty."
        elif verb is _HOLD_UP or verb is _SPILL:
            reason = "" if state.hands[victim] else f"{state.names[victim]}'s hand is empty."
        else:
            reason = "" if len(state.pouches[victim]) >= amount else f"{state.names[victim]}'s pouch is too small."
        if not reason:
            break
    return reason


def casts_of(box: Box, state: GemState, seat: int, gem: int, free: list[int]) -> list[Move]:
    """Every way to activate one of the seat's `free` gems."""
    prepared = _prepared(box, state, gem, len(free) - 1)
    if isinstance(prepared, str):
        return []
    (spell, spare), notation = prepared, box.notation
    if spell.aim is NOTHING:
        return [] if _why_no_effect(box, state, seat, spell, seat) else [notation.cast[gem]]
    moves: list[Move] = []
    for victim in state.after(seat):
        if spell.aim is not OPPONENT:
            moves += notation.casts_at_gems(gem, victim, tuple(state.free_gems(victim)))
        elif not _why_no_effect(box, state, seat, spell, victim):
            moves.append(notation.cast_at_player(gem, victim))
    if spell.aim is ANY_GEM and spare:  # a gem of one's own, if it is neither this one nor needed for the cost
        place = free.index(gem)
        moves += notation.casts_at_gems(gem, seat, (*free[:place], *free[place + 1 :]))
    return moves


def casts(box: Box, state: GemState, seat: int) -> list[Move]:
    if not state.pouches[seat]:
        return []
    free = state.free_gems(seat)
    moves: list[Move] = []
    usable, last = box.negators if state.prompt is NEGATE else box.openers, None
    for gem in free:
        if gem != last and gem in usable:
            moves += casts_of(box, state, seat, gem, free)
        last = gem
    return moves


def can_cast(box: Box, state: GemState, seat: int) -> bool:
    """Whether a seat could put a first spell in the air."""
    return _can_activate(box, state, seat, box.openers)


def can_negate(box: Box, state: GemState, seat: int) -> bool:
    """Whether a seat could answer the last spell in the air. Most pouches can be ruled out at a glance."""
    return not box.negators.isdisjoint(state.pouches[seat]) and _can_activate(box, state, seat, box.negators)


def _can_activate(box: Box, state: GemState, seat: int, kinds: frozenset[int]) -> bool:
    free = state.free_gems(seat)
    for gem in free:  # noqa: SIM110, as `any` with a generator is slower, and most moves ask this
        if gem in kinds and casts_of(box, state, seat, gem, free):
            return True
    return False


def why_not_activate(box: Box, state: GemState, seat: int, activation: Activation) -> str:
    """Why a gem can't be activated with this aim, by a seat that may cast now."""
    gem, victim, target = activation
    free, name = state.free_gems(seat), box.names[gem]
    if gem not in free:
        targeted = gem in state.pouches[seat]
        return f"Your {name} is targeted, so it can't be activated." if targeted else f"Your pouch holds no {name}."
    prepared = _prepared(box, state, gem, len(free) - 1)
    if isinstance(prepared, str):
        return prepared
    spell = prepared[0]
    if spell.aim is NOTHING:
        return _why_no_effect(box, state, seat, spell, seat) or f"{spell.name} takes no target."
    if victim is None and not casts_of(box, state, seat, gem, free):
        if spell.aim is OPPONENT and len(state.names) == 2:
            return _why_no_effect(box, state, seat, spell, 1 - seat)
        return f"{spell.name} has nothing to aim at."
    if victim == seat and spell.aim is not ANY_GEM:
        return f"{spell.name} must be aimed at an opponent."
    if spell.aim is OPPONENT:
        reason = "" if victim is None else _why_no_effect(box, state, seat, spell, victim)
        return reason or f"{spell.name} is aimed at a player: give a seat, and no gem."
    if victim is None or target is None:
        return f"{spell.name} is aimed at a gem: give a seat and a gem in that pouch."
    if target not in state.pouches[victim]:
        return f"{state.names[victim]}'s pouch holds no {box.names[target]}."
    if victim == seat and target in free and (target != gem or free.count(gem) > 1):
        return f"That {box.names[target]} is needed to pay the cost."
    return f"That {box.names[target]} is already part of a spell."

"""Sound play by rules of thumb: the `normal` bot, and everybody's play in the `hard` bot's rollouts.

It reads a whole state, for speed, but of the hidden things only the seat's own hand.
"""

from potion_games.bots.gemslingers.appraisal import HOARD, Appraisal
from potion_games.bots.gemslingers.purifying import ranked_purifications
from potion_games.core.moves import Move
from potion_games.engines.gemslingers.activation import casts, cost_of
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.moves import END, PASS, stash_move
from potion_games.engines.gemslingers.pieces import CAVE_IN, LAST_CALL, NEGATE, PAY, PLAY, POLISH, STASH
from potion_games.engines.gemslingers.stash import stashable
from potion_games.engines.gemslingers.state import GemState

MOST_SPELLS = 40
"""No bot casts once a turn has seen this many spells, since a user's cards may allow them without end."""
PATIENCE = 0.9
"""A spell is cast when it is worth this share of what its gem might bring later."""
DEADLOCK_MARKUP = 6
"""All or Nothing: how many times dearer a bot's own affinity gems grow as a deadlock drags on."""


def sound_move(box: Box, state: GemState, seat: int) -> Move:
    prompt, affinity = state.prompt, state.affinities[seat]
    if prompt is STASH:
        return stash_move(stashable(box, state, seat))
    answering = prompt is NEGATE or prompt is LAST_CALL
    choosing = prompt is PAY or prompt is CAVE_IN or prompt is POLISH
    if not (answering or choosing) and affinity in state.hands[seat]:
        return box.notation.affinity[affinity]
    appraisal = Appraisal(box, state, seat)
    if choosing:
        return ranked_choices(appraisal)[0]
    if answering or prompt is PLAY:
        spells = ranked_casts(appraisal)
        if spells and spells[0][0] > 0:
            return spells[0][1]
    if answering:
        return PASS
    purifications = ranked_purifications(appraisal)
    return purifications[0][1] if purifications else END


def ranked_choices(appraisal: Appraisal) -> list[Move]:
    """The answers to a prompt for one gem, the best first."""
    state, seat, notation = appraisal.state, appraisal.seat, appraisal.box.notation
    if state.prompt is POLISH:
        gems = sorted(dict.fromkeys(state.hands[seat]), key=lambda gem: -appraisal.worth(seat, gem))
        return [notation.polish[gem] for gem in gems]
    gems = sorted(dict.fromkeys(state.free_gems(seat)), key=lambda gem: _keeping(appraisal, gem))
    return [notation.discard[gem] for gem in gems]


def ranked_casts(appraisal: Appraisal) -> list[tuple[float, Move]]:
    """Each cast with what it gains over keeping the gem, the best first."""
    box, state, seat = appraisal.box, appraisal.state, appraisal.seat
    if state.slung >= MOST_SPELLS:
        return []
    top = state.pile[-1] if state.pile else None
    patience = PATIENCE * appraisal.persistence
    answer = _negating(appraisal) if state.casts else 0.0
    scored, priced = [], None
    for cast in casts(box, state, seat):
        gem, victim, target = box.notation.read_activation(cast)
        if gem != priced:
            priced = gem
            source = state.pile[-1] if box.spells[gem].mirrors else gem
            price = _price(appraisal, gem, cost_of(box, gem, source), patience)
        scored.append((answer + appraisal.benefit(seat, box.spells[source], victim, target, top) - price, cast))
    return sorted(scored, key=lambda each: -each[0])


def _negating(appraisal: Appraisal) -> float:
    """What one more Negate gains: it stops the first spell in the air, or saves it if it stands Negated."""
    in_the_air = appraisal.state.casts
    first = in_the_air[0]
    benefit = appraisal.benefit(first.seat, appraisal.box.spells[first.spell], first.victim, first.target, first.top)
    return -benefit if len(in_the_air) % 2 else benefit


def _price(appraisal: Appraisal, gem: int, cost: int, patience: float) -> float:
    """What it costs to part with the gem, and with the cheapest others that would pay for it."""
    price = _keeping(appraisal, gem)
    if gem != appraisal.state.affinities[appraisal.seat]:
        price *= patience
    if cost:
        others = list(appraisal.state.free_gems(appraisal.seat))
        others.remove(gem)
        price += sum(sorted([_keeping(appraisal, each) for each in others])[:cost]) * PATIENCE
    return price


def _keeping(appraisal: Appraisal, gem: int) -> float:
    box, seat = appraisal.box, appraisal.seat
    if gem == appraisal.state.affinities[seat] and box.goals[gem] == box.copies[gem]:
        # Every copy is needed, so casting them for their spell is what keeps a deadlock going.
        return appraisal.worth(seat, gem) * (1 + DEADLOCK_MARKUP * (1 - appraisal.persistence))
    return appraisal.worth(seat, gem) + (HOARD / 2 if appraisal.hoarded(seat, gem) else 0.0)

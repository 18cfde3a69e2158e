"""The `hard` bot: it tries the likely moves in imagined deals, playing each out by the rules of thumb."""

from collections import Counter
from math import exp

from potion_games.bots.gemslingers.appraisal import Appraisal
from potion_games.bots.gemslingers.normal import ranked_casts, ranked_choices, sound_move
from potion_games.bots.gemslingers.purifying import ranked_purifications
from potion_games.bots.search import Search
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.engine import GemSight
from potion_games.engines.gemslingers.moves import END, PASS
from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.engines.gemslingers.state import GemState
from potion_games.engines.gemslingers.worth import CARD, spell_worths

EFFORT = 1200
"""About how many moves are simulated for one decision."""
MARGIN = 0.002
"""By how much, as a chance of winning, a move must beat the sound one."""
MOST_CASTS, MOST_AIMS, MOST_OTHERS = 4, 2, 3
"""How many candidates are tried: spells, aims for one gem, and purifications or choices."""
HOPELESS = -0.5
"""A cast that the rules of thumb score below this isn't tried."""
UNSTASHED = 0.8
"""What is left of a gem's worth while it can still be attacked."""
STEEPNESS = 0.6
"""How fast the odds of winning grow with a lead in gems."""
LIGHTNING_ACTIONS = 6
"""A rollout lasts to the end of the turn, or in Lightning Rounds for this many quick actions each."""


def planned_move(sight: GemSight, rng: Rng) -> Move:
    box = sight.engine.box
    search: Search[GemState] = Search(
        policy=lambda state, seat, _: sound_move(box, state, seat),
        value=lambda state, seat: win_chance(box, state, seat),
        turns=len(sight.view.names) * LIGHTNING_ACTIONS if box.lightning else 1,
        effort=EFFORT,
        margin=MARGIN,
    )
    return search.best(sight, candidates(box, sight.guess, sight.seat), rng)


def candidates(box: Box, state: GemState, seat: int) -> list[Move]:
    """The moves worth trying, the sound one first."""
    sound, prompt = sound_move(box, state, seat), state.prompt
    appraisal = Appraisal(box, state, seat)
    if prompt is Prompt.STASH or sound.verb == "affinity":
        return [sound]
    if state.owed:
        return _likely_choices(appraisal)
    spells = [] if prompt is Prompt.RUSH else _likely_casts(appraisal)
    if prompt in (Prompt.NEGATE, Prompt.LAST_CALL):
        return [sound, PASS, *spells]
    purifications = [each for _, each in ranked_purifications(appraisal)[:MOST_OTHERS]]
    return [sound, *spells, *_mirror_setups(appraisal), *(purifications or [END])]


def _likely_choices(appraisal: Appraisal) -> list[Move]:
    """Luck in the rollouts must never cost an affinity gem, so that choice is left to the rules of thumb."""
    notation, affinity = appraisal.box.notation, appraisal.state.affinities[appraisal.seat]
    sound, *others = ranked_choices(appraisal)[:MOST_OTHERS]
    if sound == notation.polish[affinity]:
        return [sound]
    return [sound, *(each for each in others if each != notation.discard[affinity])]


def _likely_casts(appraisal: Appraisal) -> list[Move]:
    aims: Counter[int] = Counter()
    likely = []
    for score, cast in ranked_casts(appraisal):
        gem = appraisal.box.notation.read_activation(cast).gem
        aims[gem] += 1
        if aims[gem] <= MOST_AIMS and score > HOPELESS:
            likely.append(cast)
    return likely[:MOST_CASTS]


def _mirror_setups(appraisal: Appraisal) -> list[Move]:
    """Purifications that leave a strong gem on top of the discard pile, for a mirror in the pouch to copy."""
    box, state, seat = appraisal.box, appraisal.state, appraisal.seat
    kinds = sorted(set(state.hands[seat]), key=lambda gem: (appraisal.spell_worths[gem], gem))
    mirrors = [gem for gem in (*state.pouches[seat], *kinds) if box.spells[gem].mirrors]
    if not mirrors or state.prompt is Prompt.RUSH:
        return []
    setups = []
    for top in [gem for gem in kinds if gem not in box.spells[mirrors[0]].unless][-2:]:
        others = [gem for gem in kinds if gem != top]
        kept = others[-1] if others and mirrors[0] in state.pouches[seat] else mirrors[0]
        if state.hands[seat].count(top) > 1:
            setups.append(box.notation.pair[top])
        elif len(others) > 1 and kept in others:
            under = next(gem for gem in others if gem != kept)
            setups.append(box.notation.unique(kept, under, top))
    return setups


def win_chance(box: Box, state: GemState, seat: int) -> float:
    """A rough chance of winning. Rivals' hands count by size alone: their made-up contents would only add noise."""
    if state.result:
        return (seat in state.result.winners) / len(state.result.winners)
    worths, strengths = spell_worths(box), []
    for each, affinity in enumerate(state.affinities):
        gems = float(state.stashes[each] - box.goals[affinity])
        gems += UNSTASHED * sum([1.0 if gem == affinity else worths[gem] for gem in state.pouches[each]])
        if each == seat and each != state.turn:
            gems += UNSTASHED * state.hands[each].count(affinity)
        if each != state.turn:  # a gem left in hand is one fewer drawn
            gems -= len(state.hands[each]) * CARD / 4
        strengths.append(exp(STEEPNESS * gems))
    return strengths[seat] / sum(strengths)

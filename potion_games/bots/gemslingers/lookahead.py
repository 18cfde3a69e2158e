"""The `hard` bot: it tries the likely moves in imagined deals, playing each out by the rules of thumb."""

from math import exp

from potion_games.bots.gemslingers.appraisal import CARD, HOARD, Appraisal, spell_worths
from potion_games.bots.gemslingers.purifying import ranked_purifications
from potion_games.bots.gemslingers.thumb import ranked_casts, ranked_choices, sound_move
from potion_games.bots.search import Search
from potion_games.core.moves import Move, move
from potion_games.core.rng import Rng
from potion_games.core.sight import Sight
from potion_games.engines.gemslingers.legal import END, PASS
from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.engines.gemslingers.spellbook import Spellbook
from potion_games.engines.gemslingers.state import GemState
from potion_games.engines.gemslingers.view import GemView

EFFORT = 1000
"""About how many moves are simulated for one decision."""
TURNS = 1
MARGIN = 0.002
NC = 4
NP = 3
SLOPE = 0.6
POUCH = 0.8
HAND = 0.6


def planned_move(book: Spellbook, sight: Sight[GemState, GemView], rng: Rng) -> Move:
    search: Search[GemState] = Search(
        policy=lambda state, seat, _: sound_move(book, state, seat),
        value=lambda state, seat: prospects(book, state, seat),
        turns=TURNS * (len(sight.view.names) * 6 if book.lightning else 1),
        effort=EFFORT,
        margin=MARGIN,
    )
    return search.best(sight, candidates(book, sight.guess, sight.seat), rng)


def candidates(book: Spellbook, state: GemState, seat: int) -> list[Move]:
    """The moves worth trying, the sound one first."""
    sound, prompt = sound_move(book, state, seat), state.prompt
    appraisal = Appraisal(book, state, seat)
    if prompt is Prompt.STASH:
        return [sound]
    if state.owed:
        return ranked_choices(appraisal)[:3]
    spells = []
    if prompt is not Prompt.RUSH:
        tried: dict[object, int] = {}
        for score, cast in ranked_casts(appraisal):
            tried[cast.args[0]] = tried.get(cast.args[0], 0) + 1
            if tried[cast.args[0]] <= 2 and score > -0.5:
                spells.append(cast)
        spells = spells[:NC]
    if prompt in (Prompt.NEGATE, Prompt.LAST_CALL):
        return [sound, PASS, *spells]
    if sound.verb == "affinity":
        return [sound, *[cast for score, cast in ranked_casts(appraisal)[:1] if score > 0 and prompt is Prompt.PLAY]]
    purifications = [each for _, each in ranked_purifications(appraisal)[:NP]]
    return [sound, *spells, *purifications, *_baits(appraisal), *([] if purifications else [END])]


def _baits(appraisal: Appraisal) -> list[Move]:
    """Purifications that leave a strong gem on top of the discard pile, for a mirror in the pouch to copy."""
    book, state, seat = appraisal.book, appraisal.state, appraisal.seat
    kinds = sorted(set(state.hands[seat]), key=lambda gem: (appraisal.spell_worths[gem], gem))
    mirrors = [gem for gem in (*state.pouches[seat], *kinds) if book.spells[gem].mirrors]
    if not mirrors or state.prompt is Prompt.RUSH:
        return []
    baits = []
    for top in [gem for gem in kinds if gem not in book.spells[mirrors[0]].unless][-2:]:
        others = [gem for gem in kinds if gem != top]
        kept = others[-1] if others and mirrors[0] in state.pouches[seat] else mirrors[0]
        if state.hands[seat].count(top) > 1:
            baits.append(book.by_pair[top])
        elif len(others) > 1 and kept in others:
            under = next(gem for gem in others if gem != kept)
            baits.append(move("unique", book.ids[kept], book.ids[under], book.ids[top]))
    return baits


def prospects(book: Spellbook, state: GemState, seat: int) -> float:
    """A rough chance of winning."""
    if state.result:
        return (seat in state.result.winners) / len(state.result.winners)
    worths, strengths = spell_worths(book), []
    for each, affinity in enumerate(state.affinities):
        strength = float(state.stashes[each] - book.goals[affinity])
        strength += sum([0.8 if gem == affinity else worths[gem] * POUCH for gem in state.pouches[each]])
        for gem in state.hands[each]:
            strength += 0.8 if gem == affinity else worths[gem] * 0.3
        if each != state.turn:
            strength -= len(state.hands[each]) * CARD * HAND
        else:
            strength -= 10 * CARD * HAND
        strengths.append(exp(SLOPE * strength))
    return strengths[seat] / sum(strengths)

"""What a hint says of a move: what it is, and what is good about it."""

from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.moves import Activation, Purification, read_stash
from potion_games.engines.gemslingers.pieces import WAYS, Prompt, Verb, Way
from potion_games.engines.gemslingers.view import GemView

_STEP_REASONS = {
    Verb.DRAW: "more gems in hand are more chances of your own",
    Verb.SALVAGE: "the gem on the discard pile is worth having",
    Verb.POLISH: "it turns into the best gem in your hand",
    Verb.HOLD_UP: "their gems are more use in your hand",
    Verb.SPILL: "it shakes loose what they are holding back",
    Verb.CAVE_IN: "a thinner pouch has fewer answers",
}


def reason(box: Box, view: GemView, seat: int, move: Move) -> str:
    if move.verb == "stash":
        count = read_stash(move)
        if not count:
            return "Stash nothing: the gems stay in your pouch, ready to cast."
        return f"Stash {plural(count, 'gem')}: nothing can touch a stash."
    if move.verb == "pass":
        return "Pass: your gems will find a better moment."
    if move.verb in ("end", "done"):
        return f"{'Stop' if box.lightning and view.round else 'End'} here: nothing else is worth its price just now."
    if move.verb == "cast":
        return _cast_reason(box, view, seat, box.notation.read_activation(move))
    if move.verb in WAYS:
        return _purifying_reason(box, box.notation.read_purification(move))
    name = box.names[box.notation.read_choice(move)]
    if move.verb == "polish":
        return f"Put {name} into your pouch: it is the most useful gem in your hand."
    return f"Discard {name}: it is the gem you will miss least."


def _purifying_reason(box: Box, purification: Purification) -> str:
    way, gem, discards = purification
    name, spell = box.names[gem], box.spells[gem].name
    if way is Way.AFFINITY:
        return f"Purify {name}: your affinity gem costs nothing, and it is how you win."
    if way is Way.PAIR:
        return f"Purify {name} from a pair: you get {spell}, and room to draw."
    under, top = (box.names[each] for each in discards)
    return f"Purify {name}, discarding {under} and {top}: you get {spell}, and room to draw."


def _cast_reason(box: Box, view: GemView, seat: int, activation: Activation) -> str:
    gem, victim, target = activation
    spell = box.spells[view.pile[-1] if box.spells[gem].mirrors else gem]
    cast = f"Cast {spell.name} with {box.names[gem]}"
    if view.prompt is Prompt.NEGATE:
        first = view.casts[0]
        fate = "stopping" if len(view.casts) % 2 else "saving"
        return f"{cast}: {view.names[first.seat]}'s {box.spells[first.spell].name} is worth {fate}."
    if victim is None:
        return f"{cast}: {_STEP_REASONS[spell.steps[-1][0]]}."
    if target is None:
        return f"{cast} at {view.names[victim]}: {_STEP_REASONS[spell.steps[-1][0]]}."
    if target == view.affinities[victim]:
        good = "it would go into their stash"
    elif target == view.affinities[seat]:
        good = "it is one of the gems you need"
    else:
        good = f"that is one {box.spells[target].name} fewer for them"
    return f"{cast} at {view.names[victim]}'s {box.names[target]}: {good}."

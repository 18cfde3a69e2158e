"""What a hint says of a move: what it is, and what is good about it."""

from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.pieces import Prompt, Verb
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
        if not move.number(0):
            return "Stash nothing: the gems stay in your pouch, ready to cast."
        return f"Stash {plural(move.number(0), 'gem')}: nothing can touch a stash."
    if move.verb == "pass":
        return "Pass: your gems will find a better moment."
    if move.verb == "end":
        return f"{'Pass' if box.lightning and view.round else 'End here'}: nothing else is worth its price just now."
    gem = box.by_id[move.args[0]]
    name, spell = box.names[gem], box.spells[gem].name
    if move.verb == "cast":
        return _cast_reason(box, view, seat, move)
    if move.verb == "unique":
        under, top = (box.names[box.by_id[word]] for word in move.args[1:])
        return f"Purify {name}, discarding {under} and {top}: you get {spell}, and room to draw."
    return {
        "affinity": f"Purify {name}: your affinity gem costs nothing, and it is how you win.",
        "pair": f"Purify {name} from a pair: you get {spell}, and room to draw.",
        "polish": f"Put {name} into your pouch: it is the most useful gem in your hand.",
        "discard": f"Discard {name}: it is the gem you will miss least.",
    }[move.verb]


def _cast_reason(box: Box, view: GemView, seat: int, move: Move) -> str:
    gem = box.by_id[move.args[0]]
    spell = box.spells[view.pile[-1] if box.spells[gem].mirrors else gem]
    cast = f"Cast {spell.name} with {box.names[gem]}"
    if view.prompt is Prompt.NEGATE:
        first = view.casts[0]
        fate = "stopping" if len(view.casts) % 2 else "saving"
        return f"{cast}: {view.names[first.seat]}'s {box.spells[first.spell].name} is worth {fate}."
    if len(move.args) == 1:
        return f"{cast}: {_STEP_REASONS[spell.steps[-1][0]]}."
    victim = move.number(1) - 1
    if len(move.args) == 2:
        return f"{cast} at {view.names[victim]}: {_STEP_REASONS[spell.steps[-1][0]]}."
    target = box.by_id[move.args[2]]
    if target == view.affinities[victim]:
        good = "it would go into their stash"
    elif target == view.affinities[seat]:
        good = "it is one of the gems you need"
    else:
        good = f"that is one {box.spells[target].name} fewer for them"
    return f"{cast} at {view.names[victim]}'s {box.names[target]}: {good}."

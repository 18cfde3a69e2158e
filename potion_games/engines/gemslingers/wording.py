"""Rules text, generated from the effects so that it can't drift from them, and the English for gems."""

from collections.abc import Mapping, Sequence

from potion_games.core.words import listed, plural
from potion_games.engines.gemslingers.pieces import Verb
from potion_games.engines.gemslingers.vocabulary import Effect, Share, Whose


def one(name: str) -> str:
    """ "a Ruby", "an Opal"."""
    return f"{'an' if name[0].upper() in 'AEIOU' else 'a'} {name}"


def several(name: str) -> str:
    """ "Rubies", "Opals", "Onyxes"."""
    if name.endswith(("s", "x", "z", "ch", "sh")):
        return f"{name}es"
    return f"{name[:-1]}ies" if name.endswith("y") and name[-2:-1] not in "aeiou" else f"{name}s"


def spell_text(cost: int, effects: Sequence[Effect], names: Mapping[str, str], uncopied: Sequence[str]) -> str:
    """What a spell costs and does. `names` gives each gem id's name. No mirror can copy the `uncopied`."""
    opponent = "an opponent"
    sentences: list[str] = []
    for effect in effects:
        sentence = _effect_text(effect, opponent)
        if effect.salvage and (cost or sentences):  # other gems may have landed on it by then
            sentence = "take the gem that was on top of the discard pile at first into your hand"
        if "opponent" in sentence:
            opponent = "that opponent"
        if unless := dict.fromkeys((*effect.unless, *uncopied) if effect.mirror else effect.unless):
            sentence += f", unless it is {listed((names[each] for each in unless), 'or')}"
        sentences.append(sentence)
    if cost:
        others = "another gem" if cost == 1 else f"{cost} other gems"
        sentences[0] = f"discard {others} from your pouch: {sentences[0]}"
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def spell_gist(cost: int, effects: Sequence[Effect]) -> str:
    """The spell in a few words, for the face of a card."""
    gists = {
        Verb.DRAW: "draw {}",
        Verb.SALVAGE: "take the top discard",
        Verb.POLISH: "purify {} for free",
        Verb.HOLD_UP: "rob a hand of {}",
        Verb.SPILL: "spill {}" if effects[1:] else "spill {} from a hand",
        Verb.CAVE_IN: "halve a pouch" if any(each.cave_in is Share.HALF for each in effects) else "empty a pouch",
        Verb.SHATTER: "break a pouch gem",
        Verb.RUSTLE: "steal a pouch gem",
        Verb.NEGATE: "cancel a spell",
        Verb.MIRROR: "copy the top discard",
    }
    gist = ", ".join(gists[effect.verb].format(effect.amount) for effect in effects)
    return f"Pay {cost}: {gist}" if cost else gist.capitalize()


def _effect_text(effect: Effect, opponent: str) -> str:
    # A spell has one victim, so a shatter that follows another attack is held to that opponent.
    any_pouch = effect.shatter is Whose.ANY and opponent == "an opponent"
    gems = plural(effect.amount, "gem")
    first = opponent == "an opponent"
    victim, chooser = (
        ("an opponent discards", "an opponent picks and discards")
        if first
        else ("they discard", "they pick and discard")
    )
    return {
        Verb.DRAW: f"draw {gems}",
        Verb.SALVAGE: "take the top gem of the discard pile into your hand",
        Verb.POLISH: f"put any {'gem' if effect.polish == 1 else gems} from your hand into your pouch",
        Verb.HOLD_UP: f"take {gems} at random from {opponent}'s hand",
        Verb.SPILL: f"{opponent} discards {gems} from hand at random",
        Verb.CAVE_IN: f"{victim} their pouch"
        if effect.cave_in is Share.ALL
        else f"{chooser} half their pouch, rounded down",
        Verb.SHATTER: "discard a gem from " + ("any pouch" if any_pouch else f"{opponent}'s pouch"),
        Verb.RUSTLE: f"move a gem from {opponent}'s pouch to yours",
        Verb.NEGATE: "the spell just cast does nothing",
        Verb.MIRROR: "pay for and cast the top discard's spell",
    }[effect.verb]

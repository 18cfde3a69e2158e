"""The moves that a seat has, and the reason why it has no other."""

from potion_games.core.moves import Move
from potion_games.core.words import plural, quoted, suggestion
from potion_games.engines.gemslingers.activation import casts, why_not_activate
from potion_games.engines.gemslingers.box import Box
from potion_games.engines.gemslingers.moves import DONE, END, PASS, SPELLINGS, stash_move
from potion_games.engines.gemslingers.pieces import CAVE_IN, LAST_CALL, NEGATE, PAY, PLAY, POLISH, RUSH, STASH, WAYS
from potion_games.engines.gemslingers.purify import purifications, why_not_purify
from potion_games.engines.gemslingers.stash import stashable
from potion_games.engines.gemslingers.state import GemState

_VERBS = {
    RUSH: (*WAYS, "end"),
    PLAY: (*WAYS, "cast", "end"),
    NEGATE: ("cast", "pass"),
    LAST_CALL: ("cast", "pass"),
    PAY: ("discard",),
    CAVE_IN: ("discard",),
    POLISH: ("polish",),
    STASH: ("stash",),
}
_EXPECTED = {
    RUSH: "In the Rush Round you may only purify, or end.",
    PLAY: "Nothing asks for that now: purify, cast or end.",
    NEGATE: "A spell is in the air: Negate it or pass.",
    LAST_CALL: "This is the last call: cast a spell or pass.",
    PAY: "First discard gems from your pouch to pay for your spell.",
    CAVE_IN: "First choose the gems that your pouch loses.",
    POLISH: "First choose a gem from your hand for your pouch.",
    STASH: "First say how many gems to stash.",
}


def may_sling(state: GemState) -> bool:
    """Whether seats that aren't asked may cast."""
    return state.prompt is PLAY and state.result is None


def to_act(box: Box, state: GemState) -> tuple[int, ...]:
    """In the Rush Round and in Lightning Rounds all act at once, though one of them is the next in order."""
    together = state.prompt is RUSH or (box.lightning and state.prompt is PLAY)
    return state.still_to_act() if together and state.asked else state.asked


def moves(box: Box, state: GemState, seat: int) -> list[Move]:
    prompt = state.prompt
    if box.lightning and prompt is PLAY:
        return _quick_actions(box, state, seat)
    if prompt is RUSH:
        return [] if seat in state.done else [*purifications(box, state, seat), END]
    if seat not in state.asked:
        return casts(box, state, seat) if may_sling(state) else []
    if prompt is PLAY:
        found = purifications(box, state, seat)
        found += casts(box, state, seat)
        found.append(END)
        return found
    if prompt is NEGATE or prompt is LAST_CALL:
        return [PASS, *casts(box, state, seat)]
    if prompt is STASH:
        return [stash_move(count) for count in range(stashable(box, state, seat), -1, -1)]
    if prompt is POLISH:
        return [box.notation.polish[gem] for gem in dict.fromkeys(state.hands[seat])]
    return [box.notation.discard[gem] for gem in dict.fromkeys(state.free_gems(seat))]


def _quick_actions(box: Box, state: GemState, seat: int) -> list[Move]:
    if state.result:
        return []
    found = purifications(box, state, seat)
    found += casts(box, state, seat)
    if seat not in state.done:
        found.append(DONE)
        if seat not in state.passed:
            found.append(END)
    return found


def refusal(box: Box, state: GemState, seat: int, attempt: Move) -> str:
    verb, notation = attempt.verb, box.notation
    if verb not in SPELLINGS:
        return f"There is no move {quoted(verb)}. {suggestion(verb, SPELLINGS)}"
    quick = box.lightning and state.prompt is PLAY
    if quick and attempt in (END, DONE):
        return "You are already done with this round." if seat in state.done else "You have already passed."
    if seat not in to_act(box, state) and not ((quick or verb == "cast") and may_sling(state)):
        return _not_asked(box, state, seat, attempt)
    if verb == "done" and state.prompt in (RUSH, PLAY):
        return notation.malformed(attempt, len(state.names)) if quick else "That is for Lightning Rounds: use 'end'."
    if verb not in _VERBS[state.prompt]:
        return _EXPECTED[state.prompt]
    if verb == "stash":
        return f"You can stash from 0 to {plural(stashable(box, state, seat), 'gem')}."
    if fault := notation.malformed(attempt, len(state.names)):
        return fault
    if verb in WAYS:
        return why_not_purify(box, state, seat, notation.read_purification(attempt))
    if verb == "cast":
        return why_not_activate(box, state, seat, notation.read_activation(attempt))
    place = "in your hand" if verb == "polish" else "to spare in your pouch"
    return f"You have no {box.names[notation.read_choice(attempt)]} {place}."


def _not_asked(box: Box, state: GemState, seat: int, attempt: Move) -> str:
    waiting = f"Waiting for {state.names[state.asked[0]]}." if state.asked else "The game is over."
    if attempt.verb == "cast" and state.prompt is NEGATE:
        if state.casts[-1].seat == seat:
            return "You can't answer your own spell."
        if not box.negators.isdisjoint(cast.target for cast in state.casts if cast.victim == seat):
            return f"A gem that is targeted can't be activated. {waiting}"
    if attempt.verb == "cast" and state.prompt in (RUSH, STASH):
        return "Gems can be activated only in the Purify and Activate Phase."
    if state.prompt is RUSH:
        return f"You have ended your Rush Round. {waiting}"
    if attempt.verb in WAYS and seat != state.turn and not box.lightning:
        return f"You may purify only in your own turn. {waiting}"
    return waiting

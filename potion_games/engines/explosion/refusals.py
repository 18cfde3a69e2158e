"""What the game is asking, and why a move that `legal` doesn't list is no answer."""

from potion_games.core.moves import Move
from potion_games.core.words import plural, quoted
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.legal import answers, moves, why_useless
from potion_games.engines.explosion.marbles import FLASK, MANDRAGORA, NAMES, REACH, TRACKS, heap
from potion_games.engines.explosion.moves import (
    END,
    Draw,
    Drink,
    Help,
    HelpRepeat,
    Keep,
    Pick,
    Place,
    Repay,
    Take,
    attempted_slots,
    read,
)
from potion_games.engines.explosion.pieces import Ask, Prompt
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.vocabulary import DISCARDS, Power, Rule

_QUESTIONS = {
    Ask.DRAFT: "choose a starter tile",
    Ask.CHAIN: "decide about the wild marble",
    Ask.BIG_PICK: "Exchange one of your haul, or pass",
    Ask.ROB: "choose a flask to empty",
    Ask.STEAL: "choose a marble to steal",
    Ask.EXCHANGE: "choose a marble to Exchange",
    Ask.RECOLOUR: "choose the colours to change",
    Ask.REPEAT: "choose a potion to use again",
    Ask.KEEP: f"choose {FLASK} marbles to keep",
    Ask.FULL_FLASK: "Exchange a flask marble, or pass",
    Ask.DRAW: "choose a new tile",
    Ask.TIEBREAK: "make your tie-break pick",
}


def question(box: Box, names: tuple[str, ...], prompt: Prompt) -> str:
    """What a prompt asks, as a command with no capital and no stop."""
    match prompt.ask:
        case Ask.TAKE:
            power = box.kinds[prompt.kind].power
            what = "a marble" if power is Power.TAKE_ANY else "marbles"
            return f"choose {what} to {'discard' if power in DISCARDS else 'take'}"
        case Ask.GIVE:
            return f"choose a marble for {names[prompt.seats[0]]}"
        case Ask.PLACE:
            return f"place up to {plural(prompt.times, 'marble')} anywhere"
    return _QUESTIONS[prompt.ask]


def refusal(box: Box, state: ExplosionState, seat: int, move: Move) -> str:
    if seat != state.turn:
        return f"It is {state.name}'s turn."
    if (tidied := _in_order(move)) in moves(box, state):
        return f"List those marbles in order: '{tidied}'."
    if state.prompt:
        return _wrong_answer(box, state, state.prompt, move)
    if move.verb == "pick" and state.picked:
        return "You have made your pick for this turn."
    if move.verb == "help" and state.helped:
        return "You may ask for a Little Help only once a turn."
    if move.verb == "repay":
        return _unpaid(box, state)
    if move == END:
        return "You must make your pick before you end your turn."
    match read(move):
        case Pick() | Help():
            return _out_of_reach(state, move)
        case HelpRepeat(word) if not box.professor(state.player, Rule.HELP_REPEATS):
            return f"A Little Help takes a marble. No professor of yours lets it repeat {quoted(word)}."
        case Drink(word) | HelpRepeat(word):
            return _unusable(box, state, word, drunk=move.verb == "help")
        case Place(colour, burner, layer):
            return _misplaced(box, state, colour, burner, layer)
    return f"{quoted(move)} isn't a move that you can make now."


def _in_order(move: Move) -> Move:
    """The one spelling that is listed for a choice of several marbles."""
    match read(move):
        case Keep(marbles):
            return Keep(heap(marbles)).move
        case Repay(marbles):
            return Repay(heap(marbles)).move
        case Take(slots):
            return Take(tuple(sorted(slots))).move
    return move


def _wrong_answer(box: Box, state: ExplosionState, prompt: Prompt, move: Move) -> str:
    offered = answers(box, state, prompt)
    if not any(answer.verb == move.verb for answer in offered):
        return f"First {question(box, state.names, prompt)}."
    if move.verb == "take":
        return _out_of_reach(state, move) or f"Those don't go together. {box.kinds[prompt.kind].text}"
    match read(move):
        case Pick():
            return _out_of_reach(state, move)
        case Place(colour, burner, layer):
            return _misplaced(box, state, colour, burner, layer)
        case Draw(stack) if 0 <= stack < len(state.stacks):
            return "That stack is empty."
    return f"That isn't one of the choices. One that is: '{offered[0]}'."


def _out_of_reach(state: ExplosionState, move: Move) -> str:
    for slot in attempted_slots(move):
        if slot is None or not 0 <= slot.track < TRACKS or slot.row < 0:
            return f"The tracks are numbered from 1 to {TRACKS}, and the rows from 1 at the bottom."
        if slot.row >= REACH:
            return f"Only the lowest {REACH} marbles of a track are within reach."
        if slot.row >= len(state.tracks[slot.track]):
            return "There is no marble there."
    return ""


def _unusable(box: Box, state: ExplosionState, word: str, *, drunk: bool) -> str:
    kind = box.kind_named.get(word)
    if kind is None:
        return f"There is no potion {quoted(word)}."
    shelved = box.on_shelf(state.player.shelf)
    if kind not in (shelved.drunk if drunk else shelved.full):
        if kind in shelved.drunk + shelved.full:
            return f"You haven't drunk your {kind.label} yet." if drunk else f"You have drunk your {kind.label}."
        return f"You have no {kind.label} on your shelf."
    if drunk and kind.power is Power.REPEAT:
        return f"{kind.label} can't be repeated."
    return f"{kind.label} would do nothing: {why_useless(box, state, kind)}."


def _misplaced(box: Box, state: ExplosionState, colour: str, burner: int, layer: int) -> str:
    if colour not in NAMES:
        return f"There is no colour {quoted(colour)}. The letters are {' '.join(NAMES)}."
    brew = state.player.burners[burner] if burner in (0, 1) else None
    if brew is None:
        return "You have no tile there."
    need = next((need for need in box.needs(brew) if need.layer == layer), None)
    if need is None:
        return "That layer is full." if 0 <= layer < len(brew.placed) else "That tile has no such layer."
    if colour not in state.supply:
        return f"You have no {NAMES[colour]} marble."
    if need.bound == MANDRAGORA:
        return "That layer was begun with Mandragora, and must be finished with it."
    if colour == MANDRAGORA:
        return f"That layer was begun with {NAMES[need.colour]}, so Mandragora can't join it."
    return f"That layer takes {NAMES[need.colour]}."


def _unpaid(box: Box, state: ExplosionState) -> str:
    professor = box.professor(state.player, Rule.FORGIVE_HELP)
    if professor is None:
        return "No professor of yours lets you pay off a Little Help."
    if not state.player.helps:
        return "You have no Little Help token to pay off."
    return f"It takes {plural(professor.count, 'marble')} of yours, all of one colour."

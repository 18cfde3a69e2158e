"""The Objective Potions, and the deck that replaces them."""

from potion_games.core.events import Log
from potion_games.engines.valley.box import Box
from potion_games.engines.valley.events import DestroyedObjective, NewObjective, Reshuffled
from potion_games.engines.valley.state import ValleyState


def destroy_objective(box: Box, state: ValleyState, place: int, log: Log) -> None:
    potion = state.objectives[place]
    state.destroyed_potions += (potion,)
    text = f"{state.names[state.turn]} destroyed the objective {box.potions[potion].name}."
    log.add(DestroyedObjective(state.turn, text, objective=place, potion=potion))
    replace_objective(box, state, place, log)


def replace_objective(box: Box, state: ValleyState, place: int, log: Log) -> None:
    """Turn up a potion in place of one that has gone. With none to turn up, the row closes."""
    potion = _next_potion(state, log)
    if potion is None:
        del state.objectives[place]
    else:
        state.objectives[place] = potion
        log.add(NewObjective(None, reveals=True, objective=place, potion=potion))


def top_up_objectives(box: Box, state: ValleyState, log: Log) -> None:
    """Bring a row that has closed up back to its size, as potions come free."""
    while len(state.objectives) < box.objectives(len(state.players)):
        potion = _next_potion(state, log)
        if potion is None:
            return
        text = f"{box.potions[potion].name} became an objective."
        log.add(NewObjective(None, text, reveals=True, objective=len(state.objectives), potion=potion))
        state.objectives.append(potion)


def _next_potion(state: ValleyState, log: Log) -> int | None:
    # Our ruling, and the one way out for Destroyed cards: six players can empty this deck in six rounds.
    if not state.potion_deck and (state.destroyed_potions or state.abandoned_potions):
        state.potion_deck = [*state.destroyed_potions, *state.abandoned_potions]
        state.destroyed_potions = state.abandoned_potions = ()
        state.rng.shuffle(state.potion_deck)
        text = "Destroyed and abandoned potions were shuffled into a new Potion Deck."
        log.add(Reshuffled(None, text, deck="potions"))
    return state.potion_deck.pop() if state.potion_deck else None

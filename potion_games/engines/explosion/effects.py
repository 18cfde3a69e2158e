"""What potions do: the question that each one asks, and what comes of the answer."""

from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.explosion import brewing
from potion_games.engines.explosion.box import Box, Kind
from potion_games.engines.explosion.dispenser import lift, put_back, spots_of
from potion_games.engines.explosion.marbles import FLASK, NAMES, counted, heap, without
from potion_games.engines.explosion.pieces import Ask, Potion, Prompt
from potion_games.engines.explosion.selections import SELECTIONS
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.supply import gain, spend, varnish
from potion_games.engines.explosion.vocabulary import DISCARDS, Power

ASKS = {
    **dict.fromkeys(SELECTIONS, Ask.TAKE),
    Power.STEAL_FLASK: Ask.ROB,
    Power.STEAL_EACH: Ask.STEAL,
    Power.STEAL_EXCHANGE: Ask.STEAL,
    Power.EXCHANGE: Ask.EXCHANGE,
    Power.PLACE_ANY: Ask.PLACE,
    Power.RECOLOUR: Ask.RECOLOUR,
    Power.REPEAT: Ask.REPEAT,
}
_ONE_AT_A_TIME = frozenset({Power.TAKE_ANY, Power.EXCHANGE, Power.PLACE_ANY})


def activate(state: ExplosionState, kind: Kind) -> None:
    ask = ASKS[kind.power]
    victims = tuple(seat for seat in state.rivals if state.players[seat].flask) if ask is Ask.STEAL else ()
    state.prompt = Prompt(ask, kind.index, kind.count if kind.power in _ONE_AT_A_TIME else 1, seats=victims)


def count_off(state: ExplosionState) -> None:
    """The question has been answered once more."""
    if prompt := state.prompt:
        state.prompt = prompt._replace(times=prompt.times - 1) if prompt.times > 1 else None


def drink(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    kind, shelf = box.kind_named[move.word(0)], state.player.shelf
    at = next(at for at, (tile, drunk) in enumerate(shelf) if not drunk and box.tiles[tile].kind is kind)
    state.player = state.player._replace(shelf=(*shelf[:at], Potion(shelf[at].tile, True), *shelf[at + 1 :]))
    log.tell("drink", state.turn, f"{state.name} drank {kind.label}.", played=(kind.name,))
    activate(state, kind)


def repeat(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    kind = box.kind_named[move.word(0)]
    log.tell("repeat", state.turn, f"{state.name} used {kind.label} again.")
    activate(state, kind)


def take(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    assert state.prompt is not None
    kind, spots = box.kinds[state.prompt.kind], spots_of(move)
    marbles = lift(state, spots, log)
    count_off(state)
    if kind.power in DISCARDS:
        log.tell("discard", state.turn, f"{state.name} discarded {counted(marbles)} from track {spots[0][0]}.")
        put_back(state, marbles, log)
        return
    log.tell("take", state.turn, f"{state.name} took {counted(marbles)}.")
    gain(state, marbles)
    if kind.power is Power.SHARE:
        state.prompt = Prompt(Ask.GIVE, kind.index, marbles=heap(marbles), seats=state.rivals)


def give(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    assert state.prompt is not None
    seat, marble = move.number(0) - 1, spend(state, move.word(1), plain_first=True)
    rival, text = state.players[seat], f"{state.name} gave {state.names[seat]} a {NAMES[marble]}"
    if len(rival.flask) < FLASK:
        state.players[seat] = rival.with_flask(heap(rival.flask + marble))
        log.tell("give", state.turn, f"{text}.")
    else:
        log.tell("give", state.turn, f"{text}, but their flask was full.")
        put_back(state, marble, log)
    seats = state.prompt.seats[1:]
    state.prompt = state.prompt._replace(marbles=without(state.prompt.marbles, marble), seats=seats) if seats else None


def steal(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    """Take the named marble from a flask, or all of them if none is named."""
    prompt, seat = state.prompt, move.number(0) - 1
    assert prompt is not None
    rival = state.players[seat]
    marbles = rival.flask if prompt.ask is Ask.ROB else move.word(1)
    state.players[seat] = rival.with_flask(without(rival.flask, marbles))
    gain(state, marbles)
    log.tell("steal", state.turn, f"{state.name} stole {counted(marbles)} from {state.names[seat]}.")
    if box.kinds[prompt.kind].power is Power.STEAL_EXCHANGE:
        state.prompt = Prompt(Ask.EXCHANGE, prompt.kind, marbles=marbles)
    else:
        state.prompt = prompt._replace(seats=prompt.seats[1:]) if prompt.seats[1:] else None


def recolour(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    old, new, spared = move.word(0), move.word(1), move.number(2) if move.args[2:] else 0
    marbles = plural(varnish(state, old, new, spared), f"{NAMES[old]} marble")
    log.tell("recolour", state.turn, f"{state.name} turned {marbles} {NAMES[new]}.")
    state.prompt = None


def place(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    """An ordinary placing, or one of those that a potion allows."""
    if state.prompt and (brew := state.player.burners[move.number(1) - 1]):
        marble, hole = NAMES[move.word(0)], NAMES[box.tiles[brew.tile].layers[move.number(2) - 1][0]]
        log.tell("disguise", state.turn, f"{state.name} put a {marble} in a {hole} hole." if marble != hole else "")
    brewing.place(box, state, move, log)
    count_off(state)

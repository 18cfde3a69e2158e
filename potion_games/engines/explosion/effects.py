"""What potions do: the question that each one asks, and what comes of the answer."""

from potion_games.core.events import Log
from potion_games.core.words import plural
from potion_games.engines.explosion import brewing
from potion_games.engines.explosion.box import Box, Kind
from potion_games.engines.explosion.dispenser import put_back, take_out, tracks_of
from potion_games.engines.explosion.events import Discarded, Drank, Gave, Recoloured, Repeated, Stole, Took
from potion_games.engines.explosion.marbles import FLASK, NAMES, counted, heap, without
from potion_games.engines.explosion.moves import Drink, Give, Place, Recolour, Repeat, Steal, Take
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


def drink(box: Box, state: ExplosionState, move: Drink, log: Log) -> None:
    kind, shelf = box.kind_named[move.kind_id], state.player.shelf
    at = next(at for at, (tile, drunk) in enumerate(shelf) if not drunk and box.tiles[tile].kind is kind)
    state.player = state.player._replace(shelf=(*shelf[:at], Potion(shelf[at].tile, True), *shelf[at + 1 :]))
    log.add(Drank(state.turn, f"{state.name} drank {kind.label}.", played=(kind.name,), potion=kind.index))
    activate(state, kind)


def repeat(box: Box, state: ExplosionState, move: Repeat, log: Log) -> None:
    kind = box.kind_named[move.kind_id]
    log.add(Repeated(state.turn, f"{state.name} used {kind.label} again.", potion=kind.index, little_help=False))
    activate(state, kind)


def take(box: Box, state: ExplosionState, move: Take, log: Log) -> None:
    assert state.prompt is not None
    kind, tracks = box.kinds[state.prompt.kind], tracks_of(move.slots)
    marbles = take_out(state, move.slots, log)
    count_off(state)
    if kind.power in DISCARDS:
        text = f"{state.name} discarded {counted(marbles)} from track {tracks[0] + 1}."
        log.add(Discarded(state.turn, text, potion=kind.index, marbles=marbles, track=tracks[0]))
        put_back(state, marbles, log)
        return
    text = f"{state.name} took {counted(marbles)}."
    log.add(Took(state.turn, text, target=state.turn, potion=kind.index, marbles=marbles, tracks=tracks))
    gain(state, marbles)
    if kind.power is Power.SHARE:
        state.prompt = Prompt(Ask.GIVE, kind.index, marbles=heap(marbles), seats=state.rivals)


def give(box: Box, state: ExplosionState, move: Give, log: Log) -> None:
    assert state.prompt is not None
    rival, marble = state.players[move.seat], spend(state, move.colour, plain_first=True)
    kept = len(rival.flask) < FLASK
    ending = "." if kept else ", but their flask was full."
    text = f"{state.name} gave {state.names[move.seat]} a {NAMES[marble]}{ending}"
    log.add(Gave(state.turn, text, target=move.seat, potion=state.prompt.kind, marble=marble, kept=kept))
    if kept:
        state.players[move.seat] = rival.with_flask(heap(rival.flask + marble))
    else:
        put_back(state, marble, log)
    seats = state.prompt.seats[1:]
    state.prompt = state.prompt._replace(marbles=without(state.prompt.marbles, marble), seats=seats) if seats else None


def steal(box: Box, state: ExplosionState, move: Steal, log: Log) -> None:
    """Take the named marble from a flask, or all of them if none is named."""
    prompt, seat = state.prompt, move.seat
    assert prompt is not None
    rival = state.players[seat]
    marbles = move.colour or rival.flask
    state.players[seat] = rival.with_flask(without(rival.flask, marbles))
    gain(state, marbles)
    text = f"{state.name} stole {counted(marbles)} from {state.names[seat]}."
    log.add(Stole(state.turn, text, target=seat, potion=prompt.kind, marbles=marbles))
    if box.kinds[prompt.kind].power is Power.STEAL_EXCHANGE:
        state.prompt = Prompt(Ask.EXCHANGE, prompt.kind, marbles=marbles)
    else:
        state.prompt = prompt._replace(seats=prompt.seats[1:]) if prompt.seats[1:] else None


def recolour(box: Box, state: ExplosionState, move: Recolour, log: Log) -> None:
    old, new, spared = move
    count = varnish(state, old, new, spared)
    text = f"{state.name} turned {plural(count, f'{NAMES[old]} marble')} {NAMES[new]}."
    log.add(Recoloured(state.turn, text, old=old, new=new, count=count))
    state.prompt = None


def place(box: Box, state: ExplosionState, move: Place, log: Log) -> None:
    """An ordinary placing, or one of those that a potion allows."""
    brewing.place(box, state, move, log)
    count_off(state)

"""The course of a turn, from the pick to the next player, and the draft and the tie-break around the turns."""

from collections.abc import Callable

from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.explosion import effects, supply
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.brewing import take_tile
from potion_games.engines.explosion.chain import Reaction
from potion_games.engines.explosion.dispenser import lift, put_back, show_reaction, spots_of
from potion_games.engines.explosion.legal import answers
from potion_games.engines.explosion.marbles import FLASK, NAMES, counted, heap, without
from potion_games.engines.explosion.pieces import Ask, Prompt
from potion_games.engines.explosion.scoring import LITTLE_HELP, award_skill_tokens, declare_result, leaders
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.vocabulary import Rule


def play(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    """Make the move, and then answer for the player each question that has only one answer."""
    _VERBS[move.verb](box, state, move, log)
    while state.prompt and len(forced := answers(box, state, state.prompt, most=2)) < 2:
        if forced:
            _VERBS[forced[0].verb](box, state, forced[0], log)
        else:
            state.prompt = None  # a potion that works several times has nothing left to work on


def _draft(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    at, seats = move.number(0) - 1, len(state.players)
    take_tile(box, state, state.offer[at], log)
    state.offer = state.offer[:at] + state.offer[at + 1 :]
    # The snake: round the table, and then back again.
    left = len(state.offer)
    state.turn = (state.first + max(0, min(2 * seats - left, left - 1))) % seats
    if not left:
        state.round, state.prompt = 1, None


def _pick(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    track = move.number(0) - 1
    state.picked = True
    _follow(box, state, Reaction.pick(state.tracks[track], track, move.number(1) - 1), log)


def _steer(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    assert state.prompt is not None and state.prompt.chain is not None
    reaction = Reaction(state.tracks[state.prompt.chain.track], state.prompt.chain)
    reaction.answer(move)
    _follow(box, state, reaction, log)


def _follow(box: Box, state: ExplosionState, reaction: Reaction, log: Log) -> None:
    supply.gain(state, show_reaction(state, reaction, log))
    if reaction.stage != "over":
        state.prompt = Prompt(Ask.CHAIN, chain=reaction.chain)
        return
    state.prompt, haul = None, reaction.haul
    text = f"{state.name} picked a {NAMES[haul[0]]}"
    if reaction.explosions:
        text += f": {plural(reaction.explosions, 'explosion')}, {plural(len(haul), 'marble')}"
    # If anything rolled into view, it did so when the first marble of this move went.
    log.tell("pick", state.turn, f"{text}.", reveals=bool(log.events) and log.events[0].reveals)
    if state.tied:
        state.player, state.hand = state.player._replace(tiebreak=state.hand), ""
        _next_tiebreak(box, state, state.tied[state.tied.index(state.turn) + 1 :], log)
    elif (professor := box.professor(state.player, Rule.EXCHANGE_BIG_PICK)) and len(haul) >= professor.count:
        state.prompt = Prompt(Ask.BIG_PICK, marbles=heap(haul))


def _help(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    state.helped = True
    state.player = state.player.with_helps(state.player.helps + 1)
    text = f"{state.name} asked for a Little Help ({LITTLE_HELP})"
    if spots := spots_of(move):
        marble = lift(state, spots, log)
        supply.gain(state, marble)
        log.tell("help", state.turn, f"{text} and took a {NAMES[marble]}.")
    else:
        kind, played = box.kind_named[move.word(0)], _credit(box, state, Rule.HELP_REPEATS)
        log.tell("help", state.turn, f"{text} to use {kind.label} again.", played=played)
        effects.activate(state, kind)


def _repay(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    marbles = "".join([supply.spend(state, colour) for colour in move.word(0)])
    state.player = state.player.with_helps(state.player.helps - 1)
    text = f"{state.name} paid off a Little Help with {counted(move.word(0))} (+{-LITTLE_HELP})."
    log.tell("repay", state.turn, text, played=_credit(box, state, Rule.FORGIVE_HELP))
    put_back(state, marbles, log)


def _credit(box: Box, state: ExplosionState, rule: Rule) -> tuple[str, ...]:
    professor = box.professor(state.player, rule)
    return (professor.name,) if professor else ()


def _exchange(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    assert state.prompt is not None
    ask = state.prompt.ask
    rule = {Ask.BIG_PICK: Rule.EXCHANGE_BIG_PICK, Ask.FULL_FLASK: Rule.EXCHANGE_FULL_FLASK}.get(ask)
    supply.exchange(state, move.word(0), move.word(1), log, _credit(box, state, rule) if rule else ())
    effects.count_off(state)
    if ask is Ask.FULL_FLASK:
        state.player, state.hand = state.player.with_flask(heap(state.supply)), ""
        _refill(box, state, log)


def _pass(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    prompt, state.prompt = state.prompt, None
    if prompt and prompt.ask is Ask.FULL_FLASK:
        _refill(box, state, log)


def _end(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    if state.varnished:
        state.hand, state.varnished = supply.true_hand(state.hand, state.varnished), ()
    if len(state.supply) > FLASK:
        state.prompt = Prompt(Ask.KEEP)
    else:
        _stow(box, state, heap(state.supply), log)


def _keep(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    spilt = without(state.supply, move.word(0))
    log.tell("spill", state.turn, f"{state.name} put back {counted(spilt)}: the flask was full.")
    put_back(state, spilt, log)
    if professor := box.professor(state.player, Rule.SCOLD_SPILLS):
        scold(state, state.turn, professor.count, f"spilt, and {professor.label} saw", log, (professor.name,))
    _stow(box, state, move.word(0), log)


def scold(state: ExplosionState, seat: int, count: int, cause: str, log: Log, played: tuple[str, ...] = ()) -> None:
    state.players[seat] = state.players[seat]._replace(scoldings=state.players[seat].scoldings + count)
    log.tell("scold", seat, f"{state.names[seat]} {cause}: {plural(count, 'Scolding')} (-{count}).", played=played)


def _stow(box: Box, state: ExplosionState, kept: str, log: Log) -> None:
    state.player, state.hand = state.player.with_flask(kept), ""
    if len(kept) == FLASK and box.professor(state.player, Rule.EXCHANGE_FULL_FLASK):
        state.prompt = Prompt(Ask.FULL_FLASK)
    else:
        _refill(box, state, log)


def _refill(box: Box, state: ExplosionState, log: Log) -> None:
    if None in state.player.burners and any(state.stacks):
        state.prompt = Prompt(Ask.DRAW)
        return
    award_skill_tokens(box, state, log)
    state.prompt, state.picked, state.helped = None, False, False
    following = (state.turn + 1) % len(state.players)
    if following == state.first and state.last_round:
        _end_game(box, state, log)
    else:
        state.turn = following
        state.round += following == state.first


def _draw(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    at = move.number(0) - 1
    top, *rest = state.stacks[at]
    state.stacks[at] = tuple(rest)
    take_tile(box, state, top, log, reveals=bool(rest))
    if not any(state.stacks):
        log.tell("last_round", None, "That was the last tile, so this is the last round.")
    _refill(box, state, log)


def _end_game(box: Box, state: ExplosionState, log: Log) -> None:
    if len(tied := leaders(box, state)) > 1:
        state.tied = tied
        names = listed(state.names[seat] for seat in tied)
        log.tell("tie", None, f"{names} were level: one pick each, and the most marbles wins.")
    _next_tiebreak(box, state, state.tied, log)


def _next_tiebreak(box: Box, state: ExplosionState, waiting: tuple[int, ...], log: Log) -> None:
    if waiting and any(state.tracks):
        state.turn, state.picked, state.prompt = waiting[0], False, Prompt(Ask.TIEBREAK)
    else:
        declare_result(box, state, log)


_VERBS: dict[str, Callable[[Box, ExplosionState, Move, Log], None]] = {
    "draft": _draft,
    "pick": _pick,
    **dict.fromkeys(("explode", "stop", "absorb", "leave"), _steer),
    "help": _help,
    "place": effects.place,
    "drink": effects.drink,
    "repeat": effects.repeat,
    "take": effects.take,
    "give": effects.give,
    "steal": effects.steal,
    "recolour": effects.recolour,
    "exchange": _exchange,
    "repay": _repay,
    "pass": _pass,
    "end": _end,
    "keep": _keep,
    "draw": _draw,
}

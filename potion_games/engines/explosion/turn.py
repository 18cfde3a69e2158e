"""The course of a turn, from the pick to the next player, and the draft and the tie-break around the turns."""

from collections.abc import Callable
from typing import Any

from potion_games.core.events import Log, TurnBegan
from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.explosion import effects, supply
from potion_games.engines.explosion.box import Box, Professor
from potion_games.engines.explosion.brewing import take_tile
from potion_games.engines.explosion.chain import Reaction
from potion_games.engines.explosion.dispenser import apply_reaction, put_back, take_out
from potion_games.engines.explosion.events import (
    Helped,
    LastRoundCalled,
    Picked,
    Repaid,
    Repeated,
    Scolded,
    Spilt,
    Tied,
)
from potion_games.engines.explosion.legal import answers
from potion_games.engines.explosion.marbles import FLASK, NAMES, counted, heap, without
from potion_games.engines.explosion.moves import (
    Draft,
    Draw,
    Exchange,
    Explode,
    Help,
    HelpRepeat,
    Keep,
    Pick,
    Repay,
    VerbOnly,
    read,
)
from potion_games.engines.explosion.pieces import Ask, Prompt
from potion_games.engines.explosion.scoring import LITTLE_HELP, award_skill_tokens, declare_result, leaders
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.vocabulary import Rule

_KEEP, _DRAW = Prompt(Ask.KEEP), Prompt(Ask.DRAW)


def play(box: Box, state: ExplosionState, move: Move, log: Log) -> None:
    """Make the move, and then answer for the player each question that has only one answer."""
    _VERBS[move.verb](box, state, read(move), log)
    while state.prompt and len(forced := answers(box, state, state.prompt, most=2)) < 2:
        if forced:
            _VERBS[forced[0].verb](box, state, read(forced[0]), log)
        else:
            state.prompt = None  # a potion that works several times has nothing left to work on


def _draft(box: Box, state: ExplosionState, move: Draft, log: Log) -> None:
    at, seats = move.starter, len(state.players)
    tile, state.offer = state.offer[at], state.offer[:at] + state.offer[at + 1 :]
    take_tile(box, state, tile, None, log)
    # The draft goes round the table, and then back again.
    left = len(state.offer)
    state.turn = (state.first + max(0, min(2 * seats - left, left - 1))) % seats
    if not left:
        state.round, state.prompt = 1, None
        log.add(TurnBegan(state.turn, round=state.round))


def _pick(box: Box, state: ExplosionState, move: Pick, log: Log) -> None:
    track, row = move.slot
    state.picked = True
    _continue_pick(box, state, Reaction.pick(state.tracks[track], track, row), log)


def _answer_wild(box: Box, state: ExplosionState, answer: Explode | VerbOnly, log: Log) -> None:
    assert state.prompt is not None and state.prompt.chain is not None
    reaction = Reaction(state.tracks[state.prompt.chain.track], state.prompt.chain)
    reaction.answer(answer.move)
    _continue_pick(box, state, reaction, log)


def _continue_pick(box: Box, state: ExplosionState, reaction: Reaction, log: Log) -> None:
    supply.gain(state, apply_reaction(state, reaction, log))
    if reaction.stage != "over":
        state.prompt = Prompt(Ask.CHAIN, chain=reaction.chain)
        return
    state.prompt = None
    seat, haul, explosions = state.turn, reaction.haul, reaction.explosions
    text = f"{state.name} picked a {NAMES[haul[0]]} in track {reaction.track + 1}"
    if explosions:
        text += f": {plural(explosions, 'explosion')}, {plural(len(haul), 'marble')}"
    # If anything rolled into view, it did so when the first marble of this move went.
    reveals = bool(log.events) and log.events[0].reveals
    log.add(
        Picked(
            seat, f"{text}.", target=seat, reveals=reveals, track=reaction.track, marbles=haul, explosions=explosions
        )
    )
    if state.tied:
        state.player, state.hand = state.player._replace(tiebreak=state.hand), ""
        _next_tiebreak(box, state, state.tied[state.tied.index(state.turn) + 1 :], log)
    elif (professor := box.professor(state.player, Rule.EXCHANGE_BIG_PICK)) and len(haul) >= professor.count:
        state.prompt = Prompt(Ask.BIG_PICK, marbles=heap(haul))


def _help(box: Box, state: ExplosionState, move: Help | HelpRepeat, log: Log) -> None:
    seat, player = state.turn, state.player
    state.helped, state.players[seat] = True, player.with_helps(player.helps + 1)
    text = f"{state.name} asked for a Little Help ({LITTLE_HELP})"
    if isinstance(move, Help):
        (track, row), marble = move.slot, take_out(state, (move.slot,), log)
        supply.gain(state, marble)
        log.add(Helped(seat, f"{text} and took a {NAMES[marble]}.", target=seat, track=track, row=row, marble=marble))
    else:
        kind, played = box.kind_named[move.kind_id], _credit(box, state, Rule.HELP_REPEATS)
        text += f" to use {kind.label} again."
        log.add(Repeated(seat, text, target=seat, played=played, potion=kind.index, little_help=True))
        effects.activate(state, kind)


def _repay(box: Box, state: ExplosionState, move: Repay, log: Log) -> None:
    marbles = "".join([supply.spend(state, colour) for colour in move.marbles])
    state.player = state.player.with_helps(state.player.helps - 1)
    text = f"{state.name} paid off a Little Help with {counted(move.marbles)} (+{-LITTLE_HELP})."
    played = _credit(box, state, Rule.FORGIVE_HELP)
    log.add(Repaid(state.turn, text, target=state.turn, played=played, marbles=move.marbles))
    put_back(state, marbles, log)


def _credit(box: Box, state: ExplosionState, rule: Rule) -> tuple[str, ...]:
    professor = box.professor(state.player, rule)
    return (professor.name,) if professor else ()


def _exchange(box: Box, state: ExplosionState, move: Exchange, log: Log) -> None:
    assert state.prompt is not None
    ask = state.prompt.ask
    rule = {Ask.BIG_PICK: Rule.EXCHANGE_BIG_PICK, Ask.FULL_FLASK: Rule.EXCHANGE_FULL_FLASK}.get(ask)
    supply.exchange(state, move.given, move.taken, log, _credit(box, state, rule) if rule else ())
    effects.count_off(state)
    if ask is Ask.FULL_FLASK:
        state.player, state.hand = state.player.with_flask(heap(state.supply)), ""
        _finish_turn(box, state, log)


def _pass(box: Box, state: ExplosionState, move: VerbOnly, log: Log) -> None:
    prompt, state.prompt = state.prompt, None
    if prompt and prompt.ask is Ask.FULL_FLASK:
        _finish_turn(box, state, log)


def _end(box: Box, state: ExplosionState, move: VerbOnly, log: Log) -> None:
    if state.varnished:
        state.hand, state.varnished = supply.true_hand(state.hand, state.varnished), ()
    if len(marbles := state.supply) > FLASK:
        state.prompt = _KEEP
    else:
        _fill_flask(box, state, heap(marbles), log)


def _keep(box: Box, state: ExplosionState, move: Keep, log: Log) -> None:
    spilt = without(state.supply, move.marbles)
    text = f"{state.name} put back {counted(spilt)}: the flask was full."
    log.add(Spilt(state.turn, text, target=state.turn, marbles=spilt))
    put_back(state, spilt, log)
    if professor := box.professor(state.player, Rule.SCOLD_SPILLS):
        scold(state, state.turn, professor, f"spilt, and {professor.label} saw", log, (professor.name,))
    _fill_flask(box, state, move.marbles, log)


def scold(
    state: ExplosionState, seat: int, professor: Professor, cause: str, log: Log, played: tuple[str, ...] = ()
) -> None:
    count = professor.count
    state.players[seat] = state.players[seat]._replace(scoldings=state.players[seat].scoldings + count)
    text = f"{state.names[seat]} {cause}: {plural(count, 'Scolding')} (-{count})."
    log.add(
        Scolded(seat, text, target=seat, played=played, professor=professor.index, rule=professor.rule, count=count)
    )


def _fill_flask(box: Box, state: ExplosionState, kept: str, log: Log) -> None:
    player = state.player
    state.players[state.turn], state.hand = player.with_flask(kept), ""
    if len(kept) == FLASK and box.professor(player, Rule.EXCHANGE_FULL_FLASK):
        state.prompt = Prompt(Ask.FULL_FLASK)
    else:
        _finish_turn(box, state, log)


def _finish_turn(box: Box, state: ExplosionState, log: Log) -> None:
    """Ask for a tile while a burner is empty, and then go on to the next player."""
    if None in state.player.burners and any(state.stacks):
        state.prompt = _DRAW
        return
    award_skill_tokens(box, state, log)
    state.prompt, state.picked, state.helped = None, False, False
    following = (state.turn + 1) % len(state.players)
    if following == state.first and state.last_round:
        _end_game(box, state, log)
    else:
        state.turn = following
        state.round += following == state.first
        log.add(TurnBegan(following, round=state.round))


def _draw(box: Box, state: ExplosionState, move: Draw, log: Log) -> None:
    stack = state.stacks[move.stack]
    state.stacks[move.stack] = stack[1:]
    take_tile(box, state, stack[0], move.stack, log)
    if not any(state.stacks):
        log.add(LastRoundCalled(None, "That was the last tile, so this is the last round.", out_of="tiles"))
    _finish_turn(box, state, log)


def _end_game(box: Box, state: ExplosionState, log: Log) -> None:
    if len(tied := leaders(box, state)) > 1:
        state.tied = tied
        names = listed(state.names[seat] for seat in tied)
        log.add(Tied(None, f"{names} were level: one pick each, and the most marbles wins.", seats=tied))
    _next_tiebreak(box, state, state.tied, log)


def _next_tiebreak(box: Box, state: ExplosionState, waiting: tuple[int, ...], log: Log) -> None:
    if waiting and any(state.tracks):
        state.turn, state.picked, state.prompt = waiting[0], False, Prompt(Ask.TIEBREAK)
    else:
        declare_result(box, state, log)


_VERBS: dict[str, Callable[[Box, ExplosionState, Any, Log], None]] = {
    "draft": _draft,
    "pick": _pick,
    **dict.fromkeys(("explode", "stop", "absorb", "leave"), _answer_wild),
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
"""Each is given the record that its verb is read into."""

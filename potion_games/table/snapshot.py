"""A whole game as one JSON document, and back. The package's README describes the format."""

import json
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from hashlib import sha256
from typing import Annotated, Any

from msgspec import Struct
from pydantic import BaseModel, Field, TypeAdapter

from potion_games.bots.orders import Asking, Orders
from potion_games.core.engine import AnyEngine
from potion_games.core.errors import SaveError
from potion_games.core.events import Event, Note
from potion_games.core.moves import Move
from potion_games.core.state import State
from potion_games.core.words import harmless
from potion_games.table.catalogue import Game
from potion_games.table.savefile import FORMAT, Header
from potion_games.table.setup import Setup
from potion_games.table.update import LogEntry

TimerReading = tuple[int, int, float]
"""A round, a seat, and how many seconds of that turn's timer have gone."""


class Saved(Struct, frozen=True):
    setup: Setup
    state: State
    record: Sequence[tuple[int | None, Move]]
    log: Sequence[LogEntry]
    race: Sequence[tuple[int, ...]]
    start: State | None
    timer: TimerReading | None
    orders: Mapping[int, Orders]
    joined: Collection[int]


_Numbers = Annotated[tuple[int, ...], Field(fail_fast=True)]


class _Body(BaseModel, defer_build=True):
    state_version: int
    seed: int
    options: dict[str, Any]
    cards: dict[str, Any]
    state: dict[str, Any]
    start: dict[str, Any] | None = None
    seal: str
    # Describing every bad item of a huge list would take far more memory than the list does.
    moves: Annotated[list[tuple[int | None, str]], Field(fail_fast=True)]
    log: Annotated[list[tuple[int, str, int | None, str, _Numbers | None]], Field(fail_fast=True)]
    race: Annotated[list[_Numbers], Field(fail_fast=True)]
    clock: tuple[int, int, Annotated[float, Field(ge=0, le=1e6)]] | None = None
    orders: list[tuple[int, Asking | None, bool]] = []
    joined: list[int] = []


def encode(saved: Saved) -> str:
    setup, state, engine = saved.setup, saved.state, saved.setup.engine
    scores, winners = (state.result.scores, state.result.winners) if state.result else (engine.standings(state), None)
    header = Header(setup.game, setup.players, datetime.now(UTC), state.round, scores, winners)
    options, cards, rules_seal = _rules_as_json(engine)
    snapshot = _adapter(setup.game).dump_python(state, mode="json")
    start = [_adapter(setup.game).dump_python(saved.start, mode="json")] if saved.start else []
    lines = [
        (entry.at, event.kind, event.seat, event.text, event.seen_by)
        for entry in saved.log
        for event in entry.events
        if event.text
    ]
    orders = [(seat, each.asking, each.ask_to_stash) for seat, each in sorted(saved.orders.items())]
    parts = {
        "format": str(FORMAT),
        "header": json.dumps(header.as_data()),
        "state_version": str(engine.state_version),
        "seed": str(setup.seed),
        "options": options,
        "cards": cards,
        "state": json.dumps(snapshot),
        **({"start": json.dumps(start[0])} if start else {}),
        "seal": json.dumps(_seal(rules_seal, snapshot, *start)),
        "moves": json.dumps([(seat, _spelling(move)) for seat, move in saved.record]),
        "log": json.dumps(lines),
        "race": json.dumps(saved.race),
        "clock": json.dumps(saved.timer),
        **({"orders": json.dumps(orders)} if orders else {}),
        **({"joined": json.dumps(sorted(saved.joined))} if saved.joined else {}),
    }
    return "{" + ",\n".join(f'"{key}": {text}' for key, text in parts.items()) + "}\n"


def decode(document: object) -> Saved:
    """Raises `SaveError` with the cause alone; the caller knows the file."""
    header = Header.of(document)
    version = document.get("state_version") if isinstance(document, dict) else None
    if isinstance(version, int) and version > header.game.engine.state_version:
        raise SaveError("it comes from a newer version of Potion Games. Upgrade to open it")
    try:
        body = _Body.model_validate(document)
        if body.seal != _seal(_seal(body.options, body.cards), body.state, *filter(None, [body.start])):
            raise SaveError("it is damaged: its cards or position have changed since it was saved")
        saved = _restore(header, body)
        _check(saved)
    except SaveError:
        raise
    except Exception as error:  # Whatever an impossible state makes an engine raise, the file is to blame.
        raise SaveError("it is damaged: it doesn't describe a possible game") from error
    return saved


def _restore(header: Header, body: _Body) -> Saved:
    rules = header.game.engine
    engine = rules(rules.cards_type.model_validate(body.cards), rules.options_type.read(body.options))

    def state_of(data: dict[str, Any]) -> State:
        for version in range(body.state_version, rules.state_version):
            data = rules.migrate(data, version)
        return _adapter(header.game).validate_json(json.dumps(data))

    return Saved(
        Setup(header.game, header.players, body.seed, engine),
        state_of(body.state),
        [(seat, Move.parse(harmless(text))) for seat, text in body.moves],
        [LogEntry(at, 0, None, (_stored_event(kind, seat, text, to),)) for at, kind, seat, text, to in body.log],
        body.race,
        state_of(body.start) if body.start else None,
        body.clock,
        {seat: Orders(asking, ask_to_stash) for seat, asking, ask_to_stash in body.orders},
        body.joined,
    )


def _stored_event(kind: str, seat: int | None, text: str, seen_by: tuple[int, ...] | None) -> Event:
    """A save keeps an event's sentence, and not its particulars."""
    return (Note if kind == "note" else Event)(seat, harmless(text), seen_by=seen_by)


def _check(saved: Saved) -> None:
    engine, state, seats = saved.setup.engine, saved.state, range(len(saved.setup.players))
    named = {state.turn, state.first, *saved.orders, *(seat for seat, _ in saved.record)}
    named |= {event.seat for entry in saved.log for event in entry.events}
    if len(state.names) != len(seats) or not named <= {None, *seats}:
        raise SaveError("it is damaged: its players don't match its game")
    if not saved.race or any(len(standings) != len(seats) for standings in saved.race):
        raise SaveError("it is damaged: its scores don't match its players")
    if (flaw := next(iter(engine.audit(state)), None)) is not None:
        raise SaveError(f"it is damaged: {harmless(flaw).rstrip('.')}")
    actor = engine.actor(state)
    if (actor is None) == (state.result is None) or (actor is not None and not engine.moves(state, actor)):
        raise SaveError("it is damaged: nobody has a move to make")
    for seat in seats:
        engine.view(state, seat)


def _seal(*parts: object) -> str:
    """A checksum against accidents. It is no defence against someone who means to edit their own save."""
    return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


# The rest is cached because the game is saved after every move.


@lru_cache(maxsize=2)
def _rules_as_json(engine: AnyEngine) -> tuple[str, str, str]:
    options, cards = engine.options.model_dump(mode="json"), engine.cards.as_data()
    return json.dumps(options), json.dumps(cards), _seal(options, cards)


@cache
def _adapter(game: Game) -> TypeAdapter[State]:
    return TypeAdapter(game.engine.state_type)


@lru_cache(maxsize=4096)
def _spelling(move: Move) -> str:
    return str(move)

"""What a move would bring about, found by rehearsing it. Nothing here tells of what hangs on a hidden card."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.engines.valley import events as happened
from potion_games.engines.valley.engine import ValleySight
from potion_games.engines.valley.moves import Revive, TargetBoard, TargetEquip, Use, read, use_move
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.targets import targets
from potion_games.engines.valley.view import ValleyView

_AIMED = {
    happened.Hastened: "hasten",
    happened.Delayed: "delay",
    happened.Equipped: "go on",
    happened.DestroyedPotion: "destroy",
}


class Outcome(NamedTuple):
    clauses: list[str]
    """To follow "it would"."""
    obstacles: list[str]
    """Sentences on what it would fail to do."""
    wins: bool


def outcome(sight: ValleySight, *moves: Move) -> Outcome:
    """What legal moves would settle with no further choice, a cost aside."""
    view, box, clauses = sight.view, sight.engine.box, []
    state, events = _past_discards(sight, moves)[1:]
    for event in events:
        if isinstance(event, happened.Copied):
            clauses.append(f"copy {box.items[event.copied].name} ({box.items[event.copied].brief})")
        elif isinstance(event, happened.Finished):
            clauses.append(f"score {event.points}")
        elif isinstance(event, happened.Repriced):
            clauses.append(f"take it from {event.before} to {event.after} points")
        elif isinstance(event, happened.DestroyedEquip):
            potion = view.players[event.target or 0].boards[event.board].potion
            equip = box.items[event.card].equip
            where = box.potions[potion].name if potion is not None and equip and equip.to.potion else "board"
            clauses.append(f"destroy {box.items[event.card].name} on {_whose(view, event)} {where}")
        elif isinstance(event, happened.Hastened | happened.Delayed | happened.Equipped | happened.DestroyedPotion):
            thing = "board" if event.potion is None else box.potions[event.potion].name
            clauses.append(f"{_AIMED[type(event)]} {_whose(view, event)} {thing}")
        elif isinstance(event, happened.LastRound):
            clauses.append("make this the last round")
    obstacles = [each.text for each in events if isinstance(each, happened.Shielded | happened.Skipped) and each.text]
    obstacles = [text.replace(" found nothing ", " would find nothing ") for text in obstacles]
    return Outcome(clauses, obstacles, _won(sight, state))


def winning_card(sight: ValleySight) -> int | None:
    """A card in the hand that can win the game at once."""
    for move in sight.moves:
        if isinstance(use := read(move), Use):
            hastens = any(task.verb.startswith(("hasten", "mimic")) for task in sight.engine.box.items[use.card].tasks)
            if hastens and can_win(sight, move):
                return use.card
    return None


def can_win(sight: ValleySight, *moves: Move) -> bool:
    """Whether these moves win, with the right choice of the potions to hasten."""
    made, state, _ = _past_discards(sight, moves)
    if state.tasks and state.tasks[0].verb == "hasten" and len(made) <= _MOST_MOVES:
        return any(can_win(sight, *made, aim) for aim in _answers(sight, state))
    return _won(sight, state)


_MOST_MOVES = 4
"""Beyond so many, a card's choices are too many to try between two frames."""


def distinct(view: ValleyView, answers: Sequence[Move]) -> list[Move]:
    """One of each set of answers that differ only in which of a player's like boards they name."""
    found: dict[object, Move] = {}
    for move in answers:
        aim, likeness = read(move), object()
        if isinstance(aim, Revive | TargetBoard | TargetEquip):
            board = view.players[view.turn if isinstance(aim, Revive) else aim.seat].boards[aim.board]
            likeness = aim._replace(board=0), replace(board, gained=0)
        found[likeness] = move  # the last is the newest board, which can't be returned any sooner than the rest
    return list(found.values())


def using(sight: ValleySight, card: int) -> list[Move]:
    """The use of a card, and the answer to its question if all the answers come to the same."""
    use = use_move(card)
    if not sight.allows(use):
        return [use]
    state, events = sight.rehearse(use)
    if not state.tasks or any(event.reveals for event in events):
        return [use]
    answers = distinct(sight.engine.view(state, sight.seat), _answers(sight, state))
    return [use, *answers] if len(answers) == 1 else [use]


def _past_discards(sight: ValleySight, moves: Sequence[Move]) -> tuple[list[Move], ValleyState, list[Event]]:
    made = list(moves)
    state, events = sight.rehearse(*made)
    while state.tasks and state.tasks[0].verb == "discard":
        made.append(_answers(sight, state)[0])
        state, events = sight.rehearse(*made)
    return made, state, events


def _answers(sight: ValleySight, state: ValleyState) -> list[Move]:
    return targets(sight.engine.box, state, state.tasks[0])


def _won(sight: ValleySight, state: ValleyState) -> bool:
    return state.result is not None and state.result.winners == (sight.seat,)


def _whose(view: ValleyView, event: Event) -> str:
    return "your" if event.target == view.turn else f"{view.names[event.target or 0]}'s"

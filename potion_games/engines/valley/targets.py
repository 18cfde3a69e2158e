"""What each effect can be aimed at. Whether a card may be used, and what its prompts offer, both come from here."""

from collections.abc import Callable, Iterable, Iterator

from potion_games.core.moves import Move
from potion_games.engines.valley.box import Box
from potion_games.engines.valley.hands import can_draw
from potion_games.engines.valley.moves import (
    GO,
    SPARE,
    TargetHand,
    destroy_move,
    discard_move,
    read_as,
    revive_move,
    take_move,
    target_board_move,
    target_equip_move,
    target_hand_move,
)
from potion_games.engines.valley.pieces import Board, Task, Verb
from potion_games.engines.valley.state import ValleyState

Targets = Callable[[Box, ValleyState, Task], list[Move]]

AT_ONCE = [GO]
"""The one choice of an effect that can happen and has nothing to aim."""

FILLS_HAND: frozenset[Verb] = frozenset(
    {"draw", "forage", "seek", "steal", "recover_ingredient", "recover_special", "recover_destroyed"}
)


def targets(box: Box, state: ValleyState, task: Task) -> list[Move]:
    """The ways in which a task can be carried out. It has none if it would do nothing."""
    return _TARGETS[task.verb][0](box, state, task)


def lack(task: Task) -> str:
    """Why a task has no targets, in words that suit both its player and the log."""
    return _TARGETS[task.verb][1]


def rivals(state: ValleyState) -> list[int]:
    return [seat for seat in range(len(state.players)) if seat != state.turn]


def mimicked(box: Box, state: ValleyState) -> int | None:
    """The latest Special in the discard pile that can be copied."""
    for card in reversed(state.discarded):
        item = box.items[card]
        if not (item.attributes or item.equip or item.isolated):
            return card
    return None


def own_brews(box: Box, state: ValleyState, task: Task) -> list[Move]:
    return [aim for aim, board in _reachable(box, state, [state.turn], potion=True) if board.counters]


def rival_brews(box: Box, state: ValleyState, task: Task) -> list[Move]:
    return [aim for aim, board in _reachable(box, state, rivals(state), potion=True) if board.counters]


def _reachable(box: Box, state: ValleyState, seats: list[int], *, potion: bool) -> Iterator[tuple[Move, Board]]:
    """The boards, or the boards' potions, that neither protection nor [Isolated] keeps from the turn's player."""
    for seat in seats:
        for place, board in enumerate(state.players[seat].boards):
            if potion and (board.potion is None or box.potions[board.potion].isolated):
                continue
            if board.equips and seat != state.turn and any(equip.protect for equip in box.equips(board)):
                continue
            yield target_board_move(seat, place), board


def _rival_potions_being_filled(box: Box, state: ValleyState, task: Task) -> list[Move]:
    return [aim for aim, board in _reachable(box, state, rivals(state), potion=True) if not board.counters]


def _equip_places(box: Box, state: ValleyState, task: Task) -> list[Move]:
    equip = box.items[task.subject].equip
    assert equip is not None
    seats = [state.turn] if equip.to.own else rivals(state)
    return [aim for aim, _ in _reachable(box, state, seats, potion=equip.to.potion)]


def _equips(box: Box, state: ValleyState, task: Task) -> list[Move]:
    """Protection covers the Equips beside it. Sparing them all is a choice, since the only one may be a help."""
    found = []
    for seat, player in enumerate(state.players):
        for place, board in enumerate(player.boards):
            if board.equips:
                equipped = dict(zip(board.equips, box.equips(board), strict=True))
                protecting = [card for card, equip in equipped.items() if equip.protect and seat != state.turn]
                cards = [card for card in protecting or equipped if not box.items[card].isolated]
                found += [target_equip_move(seat, place, card) for card in cards]
    return [*found, SPARE] if found else []


def _rival_hands(box: Box, state: ValleyState, task: Task) -> list[Move]:
    return [target_hand_move(seat) for seat in rivals(state) if state.players[seat].hand]


def _unseen_hands(box: Box, state: ValleyState, task: Task) -> list[Move]:
    return [aim for aim in _rival_hands(box, state, task) if read_as(TargetHand, aim).seat not in state.peeked]


def _objectives(box: Box, state: ValleyState, task: Task) -> list[Move]:
    return [destroy_move(place) for place, each in enumerate(state.objectives) if not box.potions[each].isolated]


def _takes(cards: Iterable[int]) -> list[Move]:
    return list(map(take_move, sorted(set(cards))))


def _own_hand(box: Box, state: ValleyState, task: Task) -> list[Move]:
    return list(map(discard_move, dict.fromkeys(state.players[state.turn].hand)))


def _recoverable(box: Box, state: ValleyState, pile: Iterable[int]) -> list[int]:
    """Our ruling: a card that has recovered one this turn stays put, or two could fetch each other for ever."""
    return [card for card in set(pile).difference(state.recoverers) if not box.items[card].isolated]


def _discards(*, ingredients: bool) -> Targets:
    def of_that_sort(box: Box, state: ValleyState, task: Task) -> list[Move]:
        cards = _recoverable(box, state, state.discarded)
        return _takes(card for card in cards if bool(box.items[card].attributes) == ingredients)

    return of_that_sort


def _destroyed(box: Box, state: ValleyState, task: Task) -> list[Move]:
    return _takes(_recoverable(box, state, state.destroyed))


def _lost_potions(box: Box, state: ValleyState, task: Task) -> list[Move]:
    empty = [place for place, board in enumerate(state.players[state.turn].boards) if board.potion is None]
    lost = sorted({*state.destroyed_potions, *state.abandoned_potions}) if empty else []
    return [revive_move(potion, place) for potion in lost if not box.potions[potion].isolated for place in empty]


def _deck(box: Box, state: ValleyState, task: Task) -> list[Move]:
    return AT_ONCE if can_draw(state) else []


def _all_at_once(each: Targets) -> Targets:
    return lambda box, state, task: AT_ONCE if each(box, state, task) else []


_NO_DECK = "there is nothing left to draw"
_NO_HAND = "no rival holds a card"
_NO_PEEK = "no rival has cards still hidden"
_NO_BREW = "there is no brewing potion that it can reach"
_NO_RIVAL_BREW = "no rival has a brewing potion that it can reach"

_TARGETS: dict[Verb, tuple[Targets, str]] = {
    "draw": (_deck, _NO_DECK),
    "share": (_deck, _NO_DECK),
    "forage": (_deck, _NO_DECK),
    "seek": (_deck, _NO_DECK),
    "keep": (lambda box, state, task: _takes(state.foraged), _NO_DECK),
    "discard": (_own_hand, "the hand is empty"),
    "steal": (_rival_hands, _NO_HAND),
    "peek_rival": (_unseen_hands, _NO_PEEK),
    "peek_each_rival": (_all_at_once(_unseen_hands), _NO_PEEK),
    "hasten": (own_brews, _NO_BREW),
    "hasten_each": (_all_at_once(own_brews), _NO_BREW),
    "delay": (rival_brews, _NO_RIVAL_BREW),
    "delay_each": (_all_at_once(rival_brews), _NO_RIVAL_BREW),
    "destroy_card": (_rival_hands, _NO_HAND),
    "destroy_equip": (_equips, "there is no Equip that it can reach"),
    "destroy_potion": (_rival_potions_being_filled, "no rival is filling a potion that it can reach"),
    "destroy_objective": (_objectives, "there is no objective that it can reach"),
    "recover_ingredient": (_discards(ingredients=True), "there is no discarded Ingredient that it can reach"),
    "recover_special": (_discards(ingredients=False), "there is no discarded Special that it can reach"),
    "recover_destroyed": (_destroyed, "there is no Destroyed Item that it can reach"),
    "recover_potion": (_lost_potions, "it needs an empty board, and a Destroyed or abandoned potion"),
    "gain_board": (lambda box, state, task: AT_ONCE, ""),
    "mimic": (lambda box, state, task: [] if mimicked(box, state) is None else AT_ONCE, "there is no Special to copy"),
    "equip": (_equip_places, "there is nothing to equip it to, or only what is [Isolated] or protected"),
}

"""How cards reach a hand: the Item Deck and the hand limit."""

from bisect import insort

from potion_games.core.events import Log
from potion_games.core.words import listed, plural
from potion_games.engines.valley.box import BOARD_PRICE, Box
from potion_games.engines.valley.events import Drew, DrewCards, MissedCards, Reshuffled
from potion_games.engines.valley.state import ValleyState

NO_LIMIT = 1 << 30


def room(box: Box, state: ValleyState, seat: int) -> int:
    """How many more cards a hand may receive. Less than none, if it is past its limit."""
    player = state.players[seat]
    limit = box.hand_limit(player.boards)
    return NO_LIMIT if limit is None else limit - len(player.hand)


def receivable(box: Box, state: ValleyState, seat: int, count: int, log: Log, beyond_limit: bool = False) -> int:
    """How many of `count` cards the hand may receive. Tells the table when the limit holds some back."""
    allowed = count if beyond_limit else room(box, state, seat)
    if allowed >= count:
        return count
    missed = count - max(0, allowed)
    text = f"{state.names[seat]}'s hand is full and missed {plural(missed, 'card')}. A new board spends {BOARD_PRICE}."
    log.add(MissedCards(state.turn, text, target=seat, count=missed))
    return count - missed


def can_draw(state: ValleyState) -> bool:
    return bool(state.item_deck or (state.discarded and not state.remade))


def restock(state: ValleyState, log: Log) -> None:
    """Remake an empty Item Deck from the discards. Destroyed cards stay where they are.

    It happens once a turn at most. Otherwise, with a split deck, two cards could draw each other for ever.
    """
    if not state.item_deck and can_draw(state):
        state.item_deck, state.discarded, state.remade = state.discarded, [], True
        state.rng.shuffle(state.item_deck)
        log.add(Reshuffled(None, "The discards were shuffled into a new Item Deck.", deck="items"))


def off_the_deck(state: ValleyState, count: int, log: Log) -> list[int]:
    """Up to `count` cards off the top of the Item Deck."""
    cards = []
    for _ in range(count):
        if not state.item_deck:
            restock(state, log)
            if not state.item_deck:
                break
        cards.append(state.item_deck.pop())
    return cards


def draw(box: Box, state: ValleyState, seat: int, count: int, log: Log, *, beyond_limit: bool = False) -> None:
    """Draw what the limit and the deck allow. The table sees the hand grow, and needs no line about it."""
    cards = off_the_deck(state, receivable(box, state, seat, count, log, beyond_limit), log)
    if not cards:
        return
    state.last_stir = state.round
    name, hand = state.names[seat], state.players[seat].hand
    for card in cards:
        insort(hand, card)
    log.add(Drew(state.turn, target=seat, reveals=True, count=len(cards)))
    text = f"{name} drew {names_of(box, cards)}."
    log.add(DrewCards(state.turn, text, target=seat, seen_by=(seat,), reveals=True, cards=tuple(cards)))


def names_of(box: Box, cards: list[int]) -> str:
    return box.items[cards[0]].name if len(cards) == 1 else listed(box.items[card].name for card in cards)

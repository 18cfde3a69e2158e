"""What can't be true of a sound state."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from potion_games.core.words import has_control
from potion_games.engines.slingers import prompts
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import CUBE_HP, HOLSTER_SIZE, LANE_SIZE, Player, Step
from potion_games.engines.slingers.state import SlingersState
from potion_games.engines.slingers.view import face_up
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, UNIQUE, VESSEL


def audit(box: Box, state: SlingersState) -> Iterator[str]:
    seats = range(len(state.names))
    mentioned = [state.turn, state.first, *state.tally.hit, *chain(*state.tally.felled)]
    mentioned += [seat for task in state.pending for seat in (task.seat, task.other)]
    everything = [*face_up(state), *state.decks[0], *state.decks[1]]
    if len(state.players) != len(seats) or any(seat not in seats for seat in mentioned):
        yield "it names a seat that isn't at the table"
    elif any(not 0 <= card < len(box.cards) for card in everything):
        yield "it holds a card that isn't in the set"
    elif any(player.character not in (None, *range(len(box.characters))) for player in state.players):
        yield "it holds a character that isn't in the set"
    else:
        yield from _cards(box, state, everything)
        for name, player in zip(state.names, state.players, strict=True):
            yield from (f"{name} {fault}" for fault in _player(box, player))
        yield from _order_of_play(box, state)


def _cards(box: Box, state: SlingersState, everything: list[int]) -> Iterator[str]:
    cards = box.cards
    if Counter(card for card in everything if cards[card].buy) != Counter(box.lanes[0] + box.lanes[1]):
        yield "a market card is lost or doubled"
    if any(not cards[card].buy for card in state.trash):
        yield "the trash holds a starter or a unique item"
    if len(state.market) != 2 * LANE_SIZE:
        yield "the market is the wrong size"
    for lane, stalls in enumerate((state.market[:LANE_SIZE], state.market[LANE_SIZE:])):
        if not {*stalls, *state.decks[lane]} <= {*box.lanes[lane], None}:
            yield "a market lane holds a card that doesn't belong there"


def _player(box: Box, player: Player) -> Iterator[str]:
    cards = box.cards
    counts = player.essence, player.captured, player.lost, player.heckled, player.healed, player.trashed
    if min(*counts, player.trashed_items, player.sales) < 0 or not 0 <= player.hp <= (CUBE_HP if player.essence else 0):
        yield "has a count out of range"
    if player.out and (player.essence or box.capture):
        yield "is out, but shouldn't be"
    if any(not 0 <= index < len(box.achievements) for index in player.earned):
        yield "has an achievement that isn't in play"
    if len(player.holster) > HOLSTER_SIZE:
        yield "has an overfull holster"
    if [card for card in player.owned if cards[card].kind is UNIQUE] not in ([], [box.item(player)]):
        yield "has the wrong unique item"
    for held in player.holster:
        if held.loaded and cards[held.card].kind not in (VESSEL, ARTIFACT):
            yield "has potions in a card that can't hold them"
        if any(cards[load.card].kind is not POTION for load in held.loaded):
            yield "has loaded something other than a potion"


def _order_of_play(box: Box, state: SlingersState) -> Iterator[str]:
    tally, steps = state.tally, [task.step for task in state.pending]
    if min(state.pips, state.round, state.record, state.last_loss, tally.spent, tally.slung, tally.damage) < 0:
        yield "a count is below zero"
    if any(task.amount < 0 or has_control(task.source) for task in state.pending):
        yield "a pending choice is garbled"
    if any(not 0 <= task.artifact <= len(state.players[task.other].holster) for task in state.pending):
        yield "a pending hit comes from an artifact that isn't there"
    if any(bool(task.cards) != (task.step is Step.BURY) for task in state.pending):
        yield "a pending choice holds the wrong cards"
    picked = [player.character for player in state.players if player.character is not None]
    unpicked = [seat for seat, player in enumerate(state.players) if player.character is None]
    pickers = sorted(task.seat for task in state.pending if task.step is Step.PICK)
    if len(set(picked)) < len(picked) or pickers != unpicked:
        yield "the characters don't match the picking"
    elif unpicked and steps != [Step.PICK] * len(unpicked) + [Step.BEGIN]:
        yield "play has begun before the picking is over"
    if state.result:
        return
    if len(state.standing()) < 2:
        yield "the game should be over"
    elif state.pending and (steps[0] not in prompts.CHOICES or not prompts.answers(box, state, state.pending[0])):
        yield "the game waits for a choice that nobody can make"
    elif state.players[state.turn].out and Step.NEXT_TURN not in steps:
        yield "it is the turn of a player who is out"

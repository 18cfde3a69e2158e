"""What every player may do on their turn: buy, sell, load, throw, use, drop, trash and flip."""

from collections.abc import Callable
from typing import Any

from potion_games.engines.slingers import events, flips, holster, market
from potion_games.engines.slingers.effects import resolve, trigger
from potion_games.engines.slingers.moves import (
    BareMove,
    BuyMove,
    DropMove,
    LoadMove,
    SellMove,
    ThrowMove,
    TrashMove,
    UnloadMove,
    UseMove,
)
from potion_games.engines.slingers.pieces import Load, Player, end_of_turn
from potion_games.engines.slingers.powers import PlayerPowers
from potion_games.engines.slingers.shots import Shot, shot_of
from potion_games.engines.slingers.state import Context
from potion_games.engines.slingers.vial import strike
from potion_games.engines.slingers.vocabulary import POTION, RING

Action = Callable[[Context, int, Any], None]
"""It takes the seat whose turn it is, and the record that moves of its own verb are read into."""


def buy(context: Context, seat: int, args: BuyMove) -> None:
    box, state, stall = context.box, context.state, args.stall
    player, index = state.players[seat], market.on_sale(context, stall)
    card = box.cards[index]
    price = market.buy_price(box.powers(player), card)
    state.spend(price)
    state.tally.rings += card.kind is RING
    if flips.counts(box, player, "kinds") and card.kind not in player.kinds:
        player.kinds += (card.kind,)
    player.deck = (index, *player.deck)
    text = f"{state.names[seat]} bought {box.cards[index].name} for {price}."
    context.log.add(events.Bought(seat, text, target=seat, card=index, stall=stall, price=price))
    market.refill_stall(context, stall)


def sell(context: Context, seat: int, args: SellMove) -> None:
    box, state, place = context.box, context.state, args.place
    player = state.players[seat]
    powers, held = box.powers(player), holster.pull(player, place)
    price = market.sell_price(powers, box.cards[held.card])
    state.earn(price)
    if flips.counts(box, player, "sales"):
        player.sales += price
    holster.trash(context, seat, held.cards)
    text = f"{state.names[seat]} sold {box.name_of(held)} for {price}."
    context.log.add(
        events.Sold(seat, text, target=seat, card=held.card, potions=held.potions, place=place, price=price)
    )


def trash(context: Context, seat: int, args: TrashMove) -> None:
    held = holster.pull(context.state.players[seat], args.place)
    holster.trash(context, seat, held.cards)
    text = f"{context.state.names[seat]} trashed {context.box.name_of(held)}."
    context.log.add(events.Trashed(seat, text, target=seat, card=held.card, potions=held.potions, place=args.place))


def load(context: Context, seat: int, args: LoadMove) -> None:
    cards, player, (place, into) = context.box.cards, context.state.players[seat], args
    potion, item = player.holster[place].card, player.holster[into].card
    holster.add_loaded(player, into, Load(potion, cards[potion].quality))
    holster.pull(player, place)
    text = f"{context.state.names[seat]} loaded {cards[potion].name} into {cards[item].name}."
    context.log.add(events.Loaded(seat, text, card=potion, item=item, place=into - (place < into)))


def drop(context: Context, seat: int, args: DropMove) -> None:
    box, player = context.box, context.state.players[seat]
    price = market.drop_price(box.powers(player), box.cards[player.holster[args.place].card])
    context.state.spend(price)
    holster.drop(context, seat, args.place, price=price, aside=args.aside)


def unload(context: Context, seat: int, args: UnloadMove) -> None:
    cards, player = context.box.cards, context.state.players[seat]
    item, potion = player.holster[args.place].card, holster.take_loaded(player, args.place, args.position).card
    player.deck += (potion,)
    text = f"{context.state.names[seat]} dropped {cards[potion].name} from {cards[item].name}."
    context.log.add(events.Unloaded(seat, text, card=potion, item=item, place=args.place))


def fire(context: Context, shot: Shot, deed: str, target: int | None, artifact: int = 0) -> None:
    """Deal a shot's damage and then its effects. `artifact` is as in `Task`."""
    state, seat = context.state, context.state.turn
    if target is not None:
        lead = f"{state.names[seat]} {deed} at {'their own feet' if target == seat else state.names[target]}"
        strike(context, seat, target, shot.damage, shot.source, lead, artifact)
    if shot.effects:
        resolve(context, shot.effects, seat if target is None else target, shot.potions)


def throw(context: Context, seat: int, args: ThrowMove) -> None:
    box, state, (place, target) = context.box, context.state, args
    player = state.players[seat]
    powers, shot = box.powers(player), shot_of(box, player, state.tally, args)
    held = holster.pull(player, place)
    card = box.cards[held.card]
    played = tuple(box.cards[card].name for card in held.cards)
    context.log.add(events.Threw(seat, target=target, played=played, card=held.card, potions=held.potions, place=place))
    fire(context, shot, f"threw {card.name}", target)
    if card.kind is POTION:
        _after_potion(context, player, powers, held.card)
    else:
        holster.trash(context, seat, (held.card,))
        player.deck += held.potions
        trigger(context, powers.vessel_thrown)


def _after_potion(context: Context, player: Player, powers: PlayerPowers, index: int) -> None:
    box, state = context.box, context.state
    potion, seat, tally = box.cards[index], state.turn, state.tally
    if powers.salvage > tally.used.count("salvage") and not potion.starter:
        tally.used += ("salvage",)
        player.deck += (index,)
        text = f"{state.names[seat]} kept {potion.name}, under the deck."
        context.log.add(events.Salvaged(seat, text, target=seat, card=index))
    else:
        holster.trash(context, seat, (index,))
    if potion.quality and potion.quality not in player.qualities:
        player.qualities += (potion.quality,)
    trigger(context, powers.potion_thrown)
    tally.thrown += 1
    if potion.effects:
        for other in state.opponents(seat):
            for source, damage in box.powers(state.players[other]).punish:
                lead = f"{state.names[other]} punished {state.names[seat]} with {source}"
                strike(context, other, seat, damage, source, lead)


def use(context: Context, seat: int, args: UseMove) -> None:
    box, state, (place, position, target) = context.box, context.state, args
    player = state.players[seat]
    shot = shot_of(box, player, state.tally, args)
    item, potion = player.holster[place].card, holster.take_loaded(player, place, position).card
    holster.trash(context, seat, (potion,))
    dud = not shot.potions
    deed = f"{'wasted a dud in' if dud else 'used' if target is None else 'fired'} {shot.source}"
    text, played = f"{state.names[seat]} {deed}." if target is None else "", (shot.source, box.cards[potion].name)
    context.log.add(
        events.Used(seat, text, target=target, played=played, card=item, potion=potion, place=place, dud=dud)
    )
    fire(context, shot, deed, target, artifact=place + 1)
    if not dud:
        trigger(context, box.powers(player).artifact_used)


def flip(context: Context, seat: int, args: BareMove) -> None:
    state, player = context.state, context.state.players[seat]
    assert player.character is not None
    character = context.box.characters[player.character]
    player.flipped = to_back = not player.flipped
    price = character.flip.pay if to_back else 0
    state.spend(price)
    state.tally.used += ("flip",)
    text = f"{state.names[seat]} flipped {character.name} {'over' if to_back else 'back'}."
    context.log.add(events.Flipped(seat, text, target=seat, character=player.character, to_back=to_back, price=price))


def end(context: Context, seat: int, args: BareMove) -> None:
    state = context.state
    context.log.add(events.TurnEnded(seat))
    trigger(context, context.box.powers(state.players[seat]).turn_end)
    state.pending += end_of_turn(seat)


ACTIONS: dict[str, Action] = {
    action.__name__: action for action in (buy, sell, trash, load, drop, unload, throw, use, flip, end)
}

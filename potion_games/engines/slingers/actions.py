"""What every player may do on their turn: buy, sell, load, throw, use, drop, trash and flip."""

from collections.abc import Callable

from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.slingers import holster, market
from potion_games.engines.slingers.effects import resolve, trigger
from potion_games.engines.slingers.kit import Kit
from potion_games.engines.slingers.pieces import Held, Load, Player, Step, Task, end_of_turn
from potion_games.engines.slingers.shots import Shot, shot_of, target_of
from potion_games.engines.slingers.state import Arena
from potion_games.engines.slingers.vial import strike
from potion_games.engines.slingers.vocabulary import POTION, RING

Action = Callable[[Arena, Player, Move], None]


def tell(arena: Arena, kind: str, deed: str, **data: int) -> None:
    """Log a deed of the player whose turn it is."""
    seat = arena.state.turn
    arena.log.tell(kind, seat, f"{arena.state.names[seat]} {deed}.", **data)


def named(arena: Arena, held: Held) -> str:
    name = arena.box.cards[held.card].name
    return f"{name} (with {plural(len(held.loaded), 'potion')})" if held.loaded else name


def buy(arena: Arena, player: Player, move: Move) -> None:
    box, state, place = arena.box, arena.state, move.number(0)
    index = market.on_sale(arena, place)
    card = box.cards[index]
    price = market.buy_price(box.kit(player), card)
    state.spend(price)
    state.tally.rings += card.kind is RING
    player.deck = (index, *player.deck)
    tell(arena, "buy", f"bought {card.name} for {price}", card=index, place=place)
    market.replace(arena, place)


def sell(arena: Arena, player: Player, move: Move) -> None:
    kit = arena.box.kit(player)
    held = holster.pull(player, move.number(0))
    price = market.sell_price(kit, arena.box.cards[held.card])
    arena.state.earn(price)
    holster.trash(arena, arena.state.turn, held.cards)
    tell(arena, "sell", f"sold {named(arena, held)} for {price}", card=held.card)


def trash(arena: Arena, player: Player, move: Move) -> None:
    held = holster.pull(player, move.number(0))
    holster.trash(arena, arena.state.turn, held.cards)
    tell(arena, "trash", f"trashed {named(arena, held)}", card=held.card)


def load(arena: Arena, player: Player, move: Move) -> None:
    cards, place, into = arena.box.cards, move.number(0), move.number(2)
    potion, item = player.holster[place - 1].card, player.holster[into - 1].card
    holster.tuck(player, into, Load(potion, cards[potion].quality))
    holster.pull(player, place)
    tell(arena, "load", f"loaded {cards[potion].name} into {cards[item].name}", card=potion)


def drop(arena: Arena, player: Player, move: Move) -> None:
    state, kit = arena.state, arena.box.kit(player)
    held = holster.pull(player, move.number(0))
    state.spend(market.drop_price(kit, arena.box.cards[held.card]))
    if "aside" in move.args:
        tell(arena, "drop", f"set {named(arena, held)} aside", card=held.card)
        return
    tell(arena, "drop", f"dropped {named(arena, held)}", card=held.card)
    if held.loaded:
        state.pending += (Task(Step.BURY, state.turn, cards=held.cards),)
    else:
        player.deck += held.cards


def unload(arena: Arena, player: Player, move: Move) -> None:
    cards, item = arena.box.cards, player.holster[move.number(0) - 1].card
    potion = holster.untuck(player, move.number(0), move.number(1)).card
    player.deck += (potion,)
    tell(arena, "drop", f"dropped {cards[potion].name} from {cards[item].name}", card=potion)


def fire(arena: Arena, move: Move, shot: Shot, deed: str, played: tuple[int, ...]) -> None:
    """Deal a shot's damage and then its effects."""
    state, target = arena.state, target_of(move)
    seat, lead = state.turn, f"{state.names[state.turn]} {deed}"
    names = tuple([arena.box.cards[card].name for card in played])
    if target is None:
        arena.log.tell(move.verb, seat, f"{lead}.", played=names, cards=played, target=None)
    else:
        arena.log.tell(move.verb, seat, played=names, cards=played, target=target)
        lead += " at " + ("their own feet" if target == seat else state.names[target])
        strike(arena, seat, target, shot.damage, shot.source, lead, move.number(0) if move.verb == "use" else 0)
    if shot.effects:
        resolve(arena, shot.effects, seat if target is None else target, shot.potions)


def throw(arena: Arena, player: Player, move: Move) -> None:
    box, state = arena.box, arena.state
    kit, shot = box.kit(player), shot_of(box, player, state.tally, move)
    held = holster.pull(player, move.number(0))
    card = box.cards[held.card]
    fire(arena, move, shot, f"threw {card.name}", held.cards)
    if card.kind is POTION:
        _after_potion(arena, player, kit, held.card)
    else:
        holster.trash(arena, state.turn, (held.card,))
        player.deck += held.cards[1:]
        trigger(arena, kit.vessel_thrown)


def _after_potion(arena: Arena, player: Player, kit: Kit, index: int) -> None:
    box, state = arena.box, arena.state
    potion, seat, tally = box.cards[index], state.turn, state.tally
    if kit.salvage > tally.used.count("salvage") and not potion.starter:
        tally.used += ("salvage",)
        player.deck += (index,)
        tell(arena, "salvage", f"kept {potion.name}, under the deck", card=index)
    else:
        holster.trash(arena, seat, (index,))
    if potion.quality and potion.quality not in player.qualities:
        player.qualities += (potion.quality,)
    trigger(arena, kit.potion_thrown)
    tally.thrown += 1
    if potion.effects:
        for other in state.opponents(seat):
            for source, damage in box.kit(state.players[other]).punish:
                lead = f"{state.names[other]} punished {state.names[seat]} with {source}"
                strike(arena, other, seat, damage, source, lead)


def use(arena: Arena, player: Player, move: Move) -> None:
    box, state, place = arena.box, arena.state, move.number(0)
    shot = shot_of(box, player, state.tally, move)
    potion = holster.untuck(player, place, move.number(1)).card
    holster.trash(arena, state.turn, (potion,))
    deed = f"{'fired' if 'at' in move.args else 'used'} {shot.source}"
    if not shot.potions:
        deed = f"wasted a dud in {shot.source}"
    fire(arena, move, shot, deed, (player.holster[place - 1].card, potion))
    if shot.potions:
        trigger(arena, box.kit(player).artifact_used)


def flip(arena: Arena, player: Player, move: Move) -> None:
    assert player.character is not None
    character = arena.box.characters[player.character]
    if not player.flipped:
        arena.state.spend(character.flip.pay)
    player.flipped = not player.flipped
    arena.state.tally.used += ("flip",)
    tell(arena, "flip", f"flipped {character.name} {'over' if player.flipped else 'back'}")


def end(arena: Arena, player: Player, move: Move) -> None:
    state = arena.state
    trigger(arena, arena.box.kit(player).turn_end)
    state.pending += end_of_turn(state.turn)


ACTIONS: dict[str, Action] = {
    action.__name__: action for action in (buy, sell, trash, load, drop, unload, throw, use, flip, end)
}

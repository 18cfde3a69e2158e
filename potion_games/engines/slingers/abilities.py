"""Abilities, the extra actions that characters and rings grant: when each is allowed, and what it does."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.slingers import events, holster, market
from potion_games.engines.slingers.actions import Action, fire
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.moves import (
    DRAW,
    TAKE,
    BareMove,
    ConjureMove,
    HurlMove,
    NameMove,
    ScavengeMove,
    SlingMove,
    SwapMove,
    TintMove,
    write,
)
from potion_games.engines.slingers.pieces import HOLSTER_SIZE, Held, Load, Player
from potion_games.engines.slingers.powers import PlayerPowers
from potion_games.engines.slingers.shots import shot_of
from potion_games.engines.slingers.state import Context, SlingersState
from potion_games.engines.slingers.vocabulary import ARTIFACT, OPPOSITE, QUALITIES, RING, Quality, Ritual


class Ability(NamedTuple):
    offers: Callable[[Box, SlingersState, Player, PlayerPowers], list[Move]]
    perform: Action
    needs: Callable[[PlayerPowers], str]
    """What the ability takes, to explain any move that `offers` leaves out."""


_NAMES = [write(NameMove(quality)) for quality in QUALITIES]


def _name(context: Context, seat: int, args: NameMove) -> None:
    context.state.tally.named = args.quality
    text = f"{context.state.names[seat]} named {args.quality.title()} for this turn."
    context.log.add(events.NamedQuality(seat, text, quality=args.quality))


def _takes(box: Box, state: SlingersState, player: Player, powers: PlayerPowers) -> list[Move]:
    return [TAKE] if state.pips >= powers.take_price and box.item(player) not in player.owned else []


def _take(context: Context, seat: int, args: BareMove) -> None:
    box, state, player = context.box, context.state, context.state.players[seat]
    powers, item = box.powers(player), box.item(player)
    assert item is not None
    state.spend(powers.take_price)
    to_deck = powers.take_to_deck or len(player.holster) == HOLSTER_SIZE
    text = f"{state.names[seat]} put {box.cards[item].name} {'on the deck' if to_deck else 'in the holster'}."
    context.log.add(events.TookUniqueItem(seat, text, target=seat, card=item, price=powers.take_price, to_deck=to_deck))
    if to_deck:
        player.deck = (item, *player.deck)
    else:
        holster.put(context, seat, item)


def _conjures(box: Box, state: SlingersState, player: Player, powers: PlayerPowers) -> list[Move]:
    potion = box.cards[box.starter_potion]
    return [
        write(ConjureMove(place))
        for place, held in enumerate(player.holster)
        if box.cards[held.card].kind is ARTIFACT and not clashes(box, potion.quality, held.loaded)
    ]


def _conjure(context: Context, seat: int, args: ConjureMove) -> None:
    cards, player = context.box.cards, context.state.players[seat]
    potion, item = context.box.starter_potion, player.holster[args.place].card
    holster.add_loaded(player, args.place, Load(potion, cards[potion].quality))
    text = f"{context.state.names[seat]} loaded a fresh starter potion into {cards[item].name}."
    context.log.add(events.Conjured(seat, text, target=seat, card=potion, item=item, place=args.place))


def clashes(box: Box, quality: Quality | None, others: tuple[Load, ...]) -> bool:
    """Whether the Advanced rules forbid loading this quality beside these potions."""
    return box.advanced and quality is not None and any(OPPOSITE[quality] is load.quality for load in others)


def _tints(box: Box, state: SlingersState, player: Player, powers: PlayerPowers) -> list[Move]:
    return [
        write(TintMove(place, position, quality))
        for place, held in enumerate(player.holster)
        for position, load in enumerate(held.loaded)
        for quality in QUALITIES
        if quality is not load.quality
        and not clashes(box, quality, held.loaded[:position] + held.loaded[position + 1 :])
    ]


def _tint(context: Context, seat: int, args: TintMove) -> None:
    player, (place, position, quality) = context.state.players[seat], args
    held = player.holster[place]
    potion = held.loaded[position].card
    loaded = (*held.loaded[:position], Load(potion, quality), *held.loaded[position + 1 :])
    holster.replace(player, place, held._replace(loaded=loaded))
    text = f"{context.state.names[seat]} turned {context.box.cards[potion].name} {quality.title()}."
    context.log.add(events.Tinted(seat, text, card=potion, place=place, quality=quality))


def _hurls(box: Box, state: SlingersState, player: Player, powers: PlayerPowers) -> list[Move]:
    places = tuple([place for place, held in enumerate(player.holster) if box.cards[held.card].buy])
    return _hurl_moves(places, state.standing())


@lru_cache(maxsize=1 << 10)
def _hurl_moves(places: tuple[int, ...], targets: tuple[int, ...]) -> list[Move]:
    return [write(HurlMove(place, target)) for place in places for target in targets]


def _hurl(context: Context, seat: int, args: HurlMove) -> None:
    player, (place, target) = context.state.players[seat], args
    shot = shot_of(context.box, player, context.state.tally, args)
    held = holster.pull(player, place)
    holster.trash(context, seat, held.cards)
    context.log.add(
        events.Hurled(seat, target=target, played=(shot.source,), card=held.card, potions=held.potions, place=place)
    )
    fire(context, shot, f"hurled {shot.source}", target)


def _slings(box: Box, state: SlingersState, player: Player, powers: PlayerPowers) -> list[Move]:
    return _sling_moves(min(state.pips, powers.sling_most - state.tally.slung), powers.sling_price, state.standing())


@lru_cache(maxsize=1 << 10)
def _sling_moves(most: int, price: int, targets: tuple[int, ...]) -> list[Move]:
    return [write(SlingMove(pips, target)) for pips in range(price, most + 1, price) for target in targets]


def _sling(context: Context, seat: int, args: SlingMove) -> None:
    state, (pips, target) = context.state, args
    state.spend(pips)
    state.tally.slung += pips
    context.log.add(events.Slung(seat, target=target, pips=pips))
    fire(context, shot_of(context.box, state.players[seat], state.tally, args), f"slung {plural(pips, 'pip')}", target)


def _swaps(box: Box, state: SlingersState, player: Player, powers: PlayerPowers) -> list[Move]:
    stalls = [(stall, box.cards[card].buy) for stall, card in enumerate(state.market) if card is not None]
    limits = [box.cards[held.card].buy + powers.swap_margin for held in player.holster]
    return [write(SwapMove(place, stall)) for place, most in enumerate(limits) for stall, buy in stalls if buy <= most]


def _swap(context: Context, seat: int, args: SwapMove) -> None:
    state, (place, stall) = context.state, args
    held, card = holster.pull(state.players[seat], place), market.on_sale(context, stall)
    text = f"{state.names[seat]} traded {context.box.name_of(held)} for {context.box.cards[card].name}."
    context.log.add(
        events.Swapped(
            seat, text, target=seat, card=held.card, potions=held.potions, place=place, received=card, stall=stall
        )
    )
    holster.trash(context, seat, held.cards)
    holster.put(context, seat, card)
    market.refill_stall(context, stall)


def _draws(box: Box, state: SlingersState, player: Player, powers: PlayerPowers) -> list[Move]:
    allowed = player.deck and len(player.holster) < HOLSTER_SIZE and state.pips >= powers.draw_price
    return [DRAW] if allowed else []


def _draw(context: Context, seat: int, args: BareMove) -> None:
    box, state = context.box, context.state
    price = box.powers(state.players[seat]).draw_price
    state.spend(price)
    card = holster.draw(context, seat)
    text = f"{state.names[seat]} {f'paid {price} to draw' if price else 'drew'} {box.cards[card].name}."
    context.log.add(events.Drew(seat, text, target=seat, card=card, price=price))


def _scavenges(box: Box, state: SlingersState, player: Player, powers: PlayerPowers) -> list[Move]:
    cards, pips, price = box.cards, state.pips, market.scavenge_price
    return [write(ScavengeMove(n)) for n, card in enumerate(state.trash) if price(cards[card]) <= pips] if pips else []


def _scavenge(context: Context, seat: int, args: ScavengeMove) -> None:
    state, index = context.state, holster.untrash(context, seat, args.position)
    card = context.box.cards[index]
    price = market.scavenge_price(card)
    state.spend(price)
    text = f"{state.names[seat]} bought {card.name} from the trash for {price}."
    context.log.add(events.Scavenged(seat, text, target=seat, card=index, price=price))


ABILITIES = {
    "name": Ability(lambda *_: _NAMES, _name, lambda _: "Name hot, cold, wet or dry."),
    "take": Ability(
        _takes, _take, lambda powers: f"Needs {plural(powers.take_price, 'pip')}, and the item beside your character."
    ),
    "conjure": Ability(_conjures, _conjure, lambda _: "Needs an artifact in your holster that can take the potion."),
    "tint": Ability(_tints, _tint, lambda _: "Needs a loaded potion, and a new quality that may be loaded there."),
    "hurl": Ability(_hurls, _hurl, lambda _: "Needs a holster card with a buy price, and a player to hurl it at."),
    "sling": Ability(
        _slings,
        _sling,
        lambda powers: (
            f"Needs {plural(powers.sling_price, 'pip')} for each damage, and at most {powers.sling_most} a turn."
        ),
    ),
    "swap": Ability(
        _swaps,
        _swap,
        lambda powers: f"Needs a holster card, and a market card priced at most {powers.swap_margin} more.",
    ),
    "draw": Ability(_draws, _draw, lambda _: "Needs holster room, a card in your deck, and any pips that it costs."),
    "scavenge": Ability(_scavenges, _scavenge, lambda _: "Needs a card in the trash, and its full price in pips."),
}


def ritual_offerings(box: Box, player: Player, needed: int) -> list[Held]:
    """The ring and the loaded items that a ritual would trash, or nothing if the holster isn't ready for one."""
    bought = [held for held in player.holster if box.cards[held.card].buy]
    rings = [held for held in bought if box.cards[held.card].kind is RING]
    loaded = [held for held in bought if held.loaded]
    ready = rings and len(loaded) >= needed and any(held.card == box.item(player) for held in player.holster)
    return rings[:1] + loaded[:needed] if ready else []


def ritual_victims(players: Sequence[Player], opponents: list[int], ritual: Ritual) -> list[int]:
    """Of equally full vials, the one whose owner has more cubes left, and then the lower seat."""
    if not ritual.one_vial:
        return opponents
    return sorted(opponents, key=lambda seat: (-players[seat].hp, -players[seat].essence))[:1]

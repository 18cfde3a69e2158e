"""The extra actions that characters and rings grant: when each is allowed, and what it does."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from potion_games.core.moves import Move, move
from potion_games.core.words import plural
from potion_games.engines.slingers import holster, market
from potion_games.engines.slingers.actions import Action, fire, named, tell
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.kit import Kit
from potion_games.engines.slingers.pieces import HOLSTER_SIZE, Held, Load, Player
from potion_games.engines.slingers.shots import shot_of
from potion_games.engines.slingers.state import Arena, SlingersState
from potion_games.engines.slingers.vocabulary import ARTIFACT, OPPOSITE, QUALITIES, RING, Quality


class Trick(NamedTuple):
    offers: Callable[[Box, SlingersState, Player, Kit], list[Move]]
    perform: Action
    needs: Callable[[Kit], str]
    """What the trick takes, to explain any move that `offers` leaves out."""


_NAMES = [move("name", quality.value) for quality in QUALITIES]


def _name(arena: Arena, player: Player, chosen: Move) -> None:
    arena.state.tally.named = Quality(chosen.word(0))
    tell(arena, "name", f"named {chosen.word(0).title()} for this turn")


def _takes(box: Box, state: SlingersState, player: Player, kit: Kit) -> list[Move]:
    return [move("take")] if state.pips >= kit.take_price and box.item(player) not in player.owned else []


def _take(arena: Arena, player: Player, chosen: Move) -> None:
    kit, item = arena.box.kit(player), arena.box.item(player)
    assert item is not None
    arena.state.spend(kit.take_price)
    on_deck = kit.take_to_deck or len(player.holster) == HOLSTER_SIZE
    tell(arena, "take", f"put {arena.box.cards[item].name} {'on the deck' if on_deck else 'in the holster'}", card=item)
    if on_deck:
        player.deck = (item, *player.deck)
    else:
        holster.holster(arena, arena.state.turn, item)


def _conjures(box: Box, state: SlingersState, player: Player, kit: Kit) -> list[Move]:
    potion = box.cards[box.starter_potion]
    return [
        move("conjure", place)
        for place, held in enumerate(player.holster, 1)
        if box.cards[held.card].kind is ARTIFACT and not clashes(box, potion.quality, held.loaded)
    ]


def _conjure(arena: Arena, player: Player, chosen: Move) -> None:
    box, place = arena.box, chosen.number(0)
    holster.tuck(player, place, Load(box.starter_potion, box.cards[box.starter_potion].quality))
    item = box.cards[player.holster[place - 1].card]
    tell(arena, "load", f"loaded a fresh starter potion into {item.name}", card=box.starter_potion)


def clashes(box: Box, quality: Quality | None, others: tuple[Load, ...]) -> bool:
    """Whether the Advanced rules forbid loading this quality beside these potions."""
    return box.advanced and quality is not None and any(OPPOSITE[quality] is load.quality for load in others)


def _tints(box: Box, state: SlingersState, player: Player, kit: Kit) -> list[Move]:
    return [
        move("tint", place, position, quality.value)
        for place, held in enumerate(player.holster, 1)
        for position, load in enumerate(held.loaded, 1)
        for quality in QUALITIES
        if quality is not load.quality
        and not clashes(box, quality, held.loaded[: position - 1] + held.loaded[position:])
    ]


def _tint(arena: Arena, player: Player, chosen: Move) -> None:
    place, position, quality = chosen.number(0), chosen.number(1), Quality(chosen.word(2))
    held = player.holster[place - 1]
    potion = held.loaded[position - 1].card
    loaded = (*held.loaded[: position - 1], Load(potion, quality), *held.loaded[position:])
    holster.replace(player, place, held._replace(loaded=loaded))
    tell(arena, "tint", f"turned {arena.box.cards[potion].name} {quality.title()}", card=potion)


def _hurls(box: Box, state: SlingersState, player: Player, kit: Kit) -> list[Move]:
    targets = state.standing()
    places = [place for place, held in enumerate(player.holster, 1) if box.cards[held.card].buy]
    return [move("hurl", place, "at", target + 1) for place in places for target in targets]


def _hurl(arena: Arena, player: Player, chosen: Move) -> None:
    shot = shot_of(arena.box, player, arena.state.tally, chosen)
    held = holster.pull(player, chosen.number(0))
    holster.trash(arena, arena.state.turn, held.cards)
    fire(arena, chosen, shot, f"hurled {shot.source}", (held.card,))


def _slings(box: Box, state: SlingersState, player: Player, kit: Kit) -> list[Move]:
    return _sling_moves(min(state.pips, kit.sling_most - state.tally.slung), kit.sling_price, state.standing())


@lru_cache(maxsize=1 << 10)
def _sling_moves(most: int, price: int, targets: tuple[int, ...]) -> list[Move]:
    return [move("sling", pips, "at", target + 1) for pips in range(price, most + 1, price) for target in targets]


def _sling(arena: Arena, player: Player, chosen: Move) -> None:
    state, pips = arena.state, chosen.number(0)
    state.spend(pips)
    state.tally.slung += pips
    fire(arena, chosen, shot_of(arena.box, player, state.tally, chosen), f"slung {plural(pips, 'pip')}", ())


def _swaps(box: Box, state: SlingersState, player: Player, kit: Kit) -> list[Move]:
    stalls = [(stall, box.cards[card].buy) for stall, card in enumerate(state.market, 1) if card is not None]
    limits = [box.cards[held.card].buy + kit.swap_margin for held in player.holster]
    return [
        move("swap", place, "for", stall)
        for place, most in enumerate(limits, 1)
        for stall, buy in stalls
        if buy <= most
    ]


def _swap(arena: Arena, player: Player, chosen: Move) -> None:
    held, card = holster.pull(player, chosen.number(0)), market.on_sale(arena, chosen.number(2))
    tell(arena, "swap", f"traded {named(arena, held)} for {arena.box.cards[card].name}", card=card)
    holster.trash(arena, arena.state.turn, held.cards)
    holster.holster(arena, arena.state.turn, card)
    market.replace(arena, chosen.number(2))


def _draws(box: Box, state: SlingersState, player: Player, kit: Kit) -> list[Move]:
    allowed = player.deck and len(player.holster) < HOLSTER_SIZE and state.pips >= kit.draw_price
    return [move("draw")] if allowed else []


def _draw(arena: Arena, player: Player, chosen: Move) -> None:
    price = arena.box.kit(player).draw_price
    arena.state.spend(price)
    card = holster.draw(arena, arena.state.turn)
    tell(arena, "draw", f"{f'paid {price} to draw' if price else 'drew'} {arena.box.cards[card].name}", card=card)


def _scavenges(box: Box, state: SlingersState, player: Player, kit: Kit) -> list[Move]:
    cards, pips, price = box.cards, state.pips, market.scavenge_price
    return [move("scavenge", n) for n, card in enumerate(state.trash, 1) if price(cards[card]) <= pips] if pips else []


def _scavenge(arena: Arena, player: Player, chosen: Move) -> None:
    index = holster.untrash(arena, arena.state.turn, chosen.number(0))
    card = arena.box.cards[index]
    price = market.scavenge_price(card)
    arena.state.spend(price)
    arena.state.tally.rings += card.kind is RING
    tell(arena, "scavenge", f"bought {card.name} from the trash for {price}", card=index)


TRICKS = {
    "name": Trick(lambda *_: _NAMES, _name, lambda _: "Name hot, cold, wet or dry."),
    "take": Trick(
        _takes, _take, lambda kit: f"Needs {plural(kit.take_price, 'pip')}, and the item beside your character."
    ),
    "conjure": Trick(_conjures, _conjure, lambda _: "Needs an artifact in your holster that can take the potion."),
    "tint": Trick(_tints, _tint, lambda _: "Needs a loaded potion, and a new quality that may be loaded there."),
    "hurl": Trick(_hurls, _hurl, lambda _: "Needs a holster card with a buy price, and a player to hurl it at."),
    "sling": Trick(
        _slings,
        _sling,
        lambda kit: f"Needs {plural(kit.sling_price, 'pip')} for each damage, and at most {kit.sling_most} a turn.",
    ),
    "swap": Trick(
        _swaps, _swap, lambda kit: f"Needs a holster card, and a market card priced at most {kit.swap_margin} more."
    ),
    "draw": Trick(_draws, _draw, lambda _: "Needs holster room, a card in your deck, and any pips that it costs."),
    "scavenge": Trick(_scavenges, _scavenge, lambda _: "Needs a card in the trash, and its full price in pips."),
}


def ritual_offerings(box: Box, player: Player) -> list[Held]:
    """The ring and two loaded items that a ritual would trash, or nothing if the holster isn't ready for one."""
    bought = [held for held in player.holster if box.cards[held.card].buy]
    rings = [held for held in bought if box.cards[held.card].kind is RING]
    loaded = [held for held in bought if held.loaded]
    ready = len(rings) == 1 and len(loaded) == 2 and any(held.card == box.item(player) for held in player.holster)
    return rings + loaded if ready else []

"""How cards move between a player's deck, holster and the trash."""

from potion_games.core.words import listed
from potion_games.engines.slingers.pieces import HOLSTER_SIZE, Held, Load, Player
from potion_games.engines.slingers.state import Arena
from potion_games.engines.slingers.vocabulary import RING


def pull(player: Player, place: int) -> Held:
    """Take out the card at a place counted from 1, with its loaded potions."""
    holster = player.holster
    player.holster = holster[: place - 1] + holster[place:]
    return holster[place - 1]


def replace(player: Player, place: int, held: Held) -> None:
    player.holster = (*player.holster[: place - 1], held, *player.holster[place:])


def tuck(player: Player, place: int, load: Load) -> None:
    card, loaded, fired = player.holster[place - 1]
    replace(player, place, Held(card, (*loaded, load), fired))


def untuck(player: Player, place: int, position: int) -> Load:
    card, loaded, fired = player.holster[place - 1]
    replace(player, place, Held(card, loaded[: position - 1] + loaded[position:], fired))
    return loaded[position - 1]


def holster(arena: Arena, seat: int, card: int) -> None:
    """Put a card into the holster or, if that is full, on top of the deck."""
    player = arena.state.players[seat]
    if len(player.holster) >= HOLSTER_SIZE:
        player.deck = (card, *player.deck)
        return
    player.holster += (Held(card),)
    if arena.box.cards[card].powers is not None:
        arena.log.tell("wear", seat, played=(arena.box.cards[card].name,))


def draw(arena: Arena, seat: int) -> int:
    player = arena.state.players[seat]
    card, player.deck = player.deck[0], player.deck[1:]
    holster(arena, seat, card)
    return card


def fill_holster(arena: Arena, seat: int) -> None:
    player = arena.state.players[seat]
    if drawn := player.deck[: HOLSTER_SIZE - len(player.holster)]:
        player.deck = player.deck[len(drawn) :]
        box, names, worn = arena.box, [], []
        for index in drawn:
            card = box.cards[index]
            player.holster += (box.unloaded[index],)
            names.append(card.name)
            if card.powers is not None:
                worn.append(card.name)
        arena.log.tell("fill", seat, f"{arena.state.names[seat]} drew {listed(names)}.", played=tuple(worn))


def trash(arena: Arena, seat: int, cards: tuple[int, ...]) -> None:
    """Trash cards that a player owned. Starters vanish, and a unique item goes back beside its character."""
    state = arena.state
    for card in cards:
        if arena.box.cards[card].buy:
            state.trash = (card, *state.trash)
            state.players[seat].trashed += seat == state.turn


def untrash(arena: Arena, seat: int, position: int) -> int:
    """Move a card from the trash to the top of a player's deck."""
    state = arena.state
    card = state.trash[position - 1]
    state.trash = state.trash[: position - 1] + state.trash[position:]
    state.players[seat].deck = (card, *state.players[seat].deck)
    return card


def give_starters(arena: Arena, seat: int) -> None:
    box, player = arena.box, arena.state.players[seat]
    if box.has_starters(len(arena.state.players)):
        for card in box.starters:
            if box.cards[card].kind is RING:
                player.deck = (card, *player.deck)
            else:
                holster(arena, seat, card)

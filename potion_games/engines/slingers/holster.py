"""How cards move between a player's deck, holster and the trash."""

from potion_games.core.words import listed
from potion_games.engines.slingers import events, flips
from potion_games.engines.slingers.pieces import HOLSTER_SIZE, Held, Load, Player, Step, Task
from potion_games.engines.slingers.state import Context
from potion_games.engines.slingers.vocabulary import POTION, RING


def pull(player: Player, place: int) -> Held:
    """Take out the card at a place, with its loaded potions."""
    holster = player.holster
    player.holster = holster[:place] + holster[place + 1 :]
    return holster[place]


def replace(player: Player, place: int, held: Held) -> None:
    player.holster = (*player.holster[:place], held, *player.holster[place + 1 :])


def add_loaded(player: Player, place: int, load: Load) -> None:
    card, loaded, fired = player.holster[place]
    replace(player, place, Held(card, (*loaded, load), fired))


def take_loaded(player: Player, place: int, position: int) -> Load:
    card, loaded, fired = player.holster[place]
    replace(player, place, Held(card, loaded[:position] + loaded[position + 1 :], fired))
    return loaded[position]


def put(context: Context, seat: int, card: int) -> None:
    """Put a card into the holster or, if that is full, on top of the deck."""
    player = context.state.players[seat]
    if len(player.holster) >= HOLSTER_SIZE:
        player.deck = (card, *player.deck)
        return
    player.holster += (Held(card),)
    if context.box.cards[card].powers is not None:
        context.log.add(events.PutOn(seat, played=(context.box.cards[card].name,), card=card))


def draw(context: Context, seat: int) -> int:
    player = context.state.players[seat]
    card, player.deck = player.deck[0], player.deck[1:]
    put(context, seat, card)
    return card


def fill_holster(context: Context, seat: int) -> None:
    player = context.state.players[seat]
    if drawn := player.deck[: HOLSTER_SIZE - len(player.holster)]:
        player.deck = player.deck[len(drawn) :]
        box, names, worn = context.box, [], []
        for index in drawn:
            card = box.cards[index]
            player.holster += (box.unloaded[index],)
            names.append(card.name)
            if card.powers is not None:
                worn.append(card.name)
        text = f"{context.state.names[seat]} drew {listed(names)}."
        context.log.add(events.HolsterFilled(seat, text, target=seat, played=tuple(worn), cards=drawn))


def drop(context: Context, seat: int, place: int, *, price: int, aside: bool) -> None:
    state, player = context.state, context.state.players[seat]
    held = pull(player, place)
    name, what = state.names[seat], context.box.name_of(held)
    text = f"{name} set {what} aside." if aside else f"{name} dropped {what}."
    context.log.add(
        events.Dropped(
            seat, text, target=seat, card=held.card, potions=held.potions, place=place, price=price, aside=aside
        )
    )
    if held.loaded:
        state.pending += (Task(Step.BURY, seat, cards=held.cards),)
    elif not aside:
        player.deck += held.cards


def trash(context: Context, seat: int, cards: tuple[int, ...]) -> None:
    """Trash cards that a player owned. Starters vanish, and a unique item goes back beside its character."""
    state = context.state
    for card in cards:
        if context.box.cards[card].buy:
            state.trash = (card, *state.trash)
            if seat == state.turn:
                state.players[seat].trashed += 1
                if flips.counts(context.box, state.players[seat], "trash_items"):
                    state.players[seat].trashed_items += context.box.cards[card].kind is not POTION


def untrash(context: Context, seat: int, position: int) -> int:
    """Move a card from the trash to the top of a player's deck."""
    state = context.state
    card = state.trash[position]
    state.trash = state.trash[:position] + state.trash[position + 1 :]
    state.players[seat].deck = (card, *state.players[seat].deck)
    return card


def give_starters(context: Context, seat: int) -> None:
    box, player = context.box, context.state.players[seat]
    if box.has_starters(len(context.state.players)):
        for card in box.starters:
            if box.cards[card].kind is RING:
                player.deck = (card, *player.deck)
            else:
                put(context, seat, card)

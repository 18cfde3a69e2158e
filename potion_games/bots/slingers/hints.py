"""One sentence on why a move is a good one."""

from potion_games.bots.slingers import aiming, buying_hints, shopping
from potion_games.bots.slingers.drawing import finishing_draw
from potion_games.bots.slingers.ritual import prepare_ritual
from potion_games.bots.slingers.shot_plan import ShotPlan
from potion_games.bots.slingers.situation import Situation
from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.market import buy_price, sell_price
from potion_games.engines.slingers.moves import (
    DRAW,
    END,
    TAKE,
    BlockMove,
    BuryMove,
    BuyMove,
    ClaimMove,
    DiscardMove,
    DropMove,
    HeckleMove,
    HolsterMove,
    LoadMove,
    LootMove,
    MoveArgs,
    NameMove,
    PickMove,
    RecoverMove,
    ScavengeMove,
    SellMove,
    ShotMove,
    SmashMove,
    SwapMove,
    SweepMove,
    TintMove,
    read,
    write,
)
from potion_games.engines.slingers.pieces import HOLSTER_SIZE, Load, Step, Task
from potion_games.engines.slingers.preview import SlingersSight
from potion_games.engines.slingers.vocabulary import POTION, VESSEL

_ALWAYS = {
    "conjure": "Load a fresh starter potion: it is a free shot.",
    "unload": "Drop that loaded potion: it will do more elsewhere.",
}


def why(sight: SlingersSight, move: Move) -> str:
    view, box, args = sight.view, sight.engine.box, read(move)
    if task := view.prompt:
        return _answer(sight, task, args)
    if move.verb in _ALWAYS:
        return _ALWAYS[move.verb]
    if isinstance(args, ShotMove):
        return _shot(sight, move)
    situation = Situation(box, view, sight.seat)
    me = situation.me
    match args:
        case NameMove(quality):
            return f"Name {quality.title()}, so that those potions hit harder this turn."
        case TintMove(quality=quality):
            return f"Turn that potion {quality.title()}, which its item rewards."
        case BuyMove(stall) if (card := view.market[stall]) is not None:
            return f"Buy {box.cards[card].name}: {_to_draw(situation, move) or buying_hints.reason(situation, card)}."
        case ScavengeMove(position):
            card = view.trash[position]
            reason = buying_hints.reason(situation, card, in_market=False)
            return f"Buy {box.cards[card].name} from the trash: {reason}."
        case LoadMove():
            return _load(situation, args)
    if isinstance(args, HolsterMove):
        return _parting(sight, situation, move, args)
    if move == END:
        return f"End your turn: {_ending(situation)}."
    if move == DRAW:
        return f"Draw {box.cards[me.deck[0]].name}, so that it can be used this turn."
    if move == TAKE and (item := box.item(me)) is not None:
        needed = situation.ritual_needs(box.cards[item], owned=False)
        return f"Take {box.cards[item].name}{', which your ritual needs' * needed}. {box.cards[item].text}"
    assert me.character is not None
    return "Flip back to your front." if me.flipped else f"Flip, to gain this: {box.characters[me.character].back_text}"


def _to_draw(situation: Situation, buy: Move) -> str:
    """A clause on the cube that a potion would help to take if it were bought and drawn now, or ""."""
    plan = ShotPlan(situation)
    for rival in situation.rivals:
        if finishing_draw(situation, plan, rival) == buy:
            return f"you can draw it at once, and empty {situation.public.names[rival]}'s vial this turn"
    return ""


def _ending(situation: Situation) -> str:
    box, me = situation.box, situation.me
    if (ritual := prepare_ritual(situation)) and ritual.step in (None, END):
        return "unless a rival breaks up your holster, your next turn begins with the ritual"
    if kept := aiming.kept_for_a_vessel(situation):
        return f"keep {listed(box.cards[me.holster[place].card].name for place in kept)} for the vessel in your deck"
    if not any(shot.rating.damage for shot in ShotPlan(situation).shots):
        return _not_buying(situation)
    if any(situation.hp_to_take(rival) for rival in situation.rivals):
        return "your cards will do more next turn"
    return "that cube is as good as taken, so save the rest for the next"


def _not_buying(situation: Situation) -> str:
    cards, public, me = situation.box.cards, situation.public, situation.me
    if all(card is None or buy_price(situation.powers, cards[card]) > public.pips for card in public.market):
        return "you have no shot left, and too few pips to buy a card"
    if 0 < (room := HOLSTER_SIZE - len(me.holster)) <= len(me.deck):
        return f"a new card would keep {cards[me.deck[room - 1]].name} out of your next holster"
    return "nothing that you can afford would help you"


def _load(situation: Situation, args: LoadMove) -> str:
    cards, holster = situation.box.cards, situation.me.holster
    held, into = holster[args.place].card, holster[args.into].card
    potion, item, ritual = cards[held], cards[into], prepare_ritual(situation)
    used, thrown = situation.rate(into, (Load(held, potion.quality),)), situation.rate(held)
    if ritual and ritual.step == write(args):
        reason = "your ritual needs that item loaded"
    elif potion.quality in item.bonuses:
        reason = f"it has a bonus for {str(potion.quality).title()}"
    elif item.kind is VESSEL:
        reason = "a vessel gives its potions back"
    elif used.damage > thrown.damage:
        reason = f"it deals {used.damage} from there, and only {thrown.damage} thrown"
    elif used.total > thrown.total:
        reason = "it does more as fuel than thrown"
    elif item.block:
        reason = f"it can then block {item.block} damage"
    else:
        reason = "that frees a holster place, and keeps the potion for later"
    return f"Load {potion.name} into {item.name}: {reason}."


def _parting(sight: SlingersSight, situation: Situation, move: Move, args: HolsterMove) -> str:
    view, cards, me = sight.view, situation.box.cards, situation.me
    held = me.holster[args.place].card
    name = cards[held].name
    if isinstance(args, SwapMove) and (card := view.market[args.stall]) is not None:
        return f"Trade {name} for {cards[card].name}: {buying_hints.reason(situation, card)}."
    if isinstance(args, SellMove) and (pips := preview.prices(sight, sight.seat, held)[1]):
        reason = _threat(situation, args.place) or _afforded(situation, preview.after(sight, move))
        return f"Sell {name} for {plural(pips, 'pip')}: {reason}."
    waiting = f", to make room for {cards[me.deck[0]].name}" if me.deck else ", to make room for your next purchase"
    return f"{move.verb.title()} {name}{waiting}."


def _threat(situation: Situation, place: int) -> str:
    """A clause on a smash that a rival will have in hand, if this is the card that it would take, or ""."""
    cards, holster = situation.box.cards, situation.me.holster
    if cards[holster[place].card].kind is POTION or holster[place] != max(holster, key=situation.held_worth):
        return ""
    for seat in situation.rivals_in_order():
        rival = situation.public.players[seat]
        for card in [cards[each] for each in (*[held.card for held in rival.holster], *rival.deck)[:HOLSTER_SIZE]]:
            if card.kind is POTION and any(effect.smash for effect in card.effects):
                return f"{situation.public.names[seat]} could smash it with {card.name} before your next turn"
    return ""


def _afforded(before: Situation, sold: SlingersSight) -> str:
    """What a sale is for."""
    flip, view = before.flip, sold.view
    if view.result or view.turn != before.seat:
        return "that ends your game"
    after = Situation(before.box, view, before.seat)
    if flip and (flip.sales or after.me.trashed_items > before.me.trashed_items):
        return "it counts towards your flip"
    if flip and (need := flip.pay or flip.spend - view.tally.spent) > before.public.pips:
        wares = [sell_price(after.powers, after.box.cards[held.card]) for held in after.me.holster]
        if view.pips + sum(wares) >= need:
            return "it helps to pay for your flip"
    basket = shopping.best_basket(after, shopping.offers(after, after.rivals[0]))
    wanted = [view.market[buy.stall] for offer in basket if isinstance(buy := read(offer.move), BuyMove)]
    if wanted and sum([offer.price for offer in basket]) > before.public.pips:
        return f"then you can afford {listed(after.box.cards[card].name for card in wanted if card is not None)}"
    if len(after.me.deck) >= (room := HOLSTER_SIZE - len(after.me.holster)):
        return f"that makes room to draw {after.box.cards[after.me.deck[room - 1]].name}"
    return "the pips will do more than the card"


def _shot(sight: SlingersSight, move: Move) -> str:
    aim = preview.aim(sight, move)
    gains = [f"{aim.damage} damage"] * bool(aim.damage) + list(aim.effects)
    at = "" if aim.target is None else f" {'on' if move.verb == 'use' else 'at'} {sight.view.names[aim.target]}"
    cube = ", which takes their cube" if aim.damage and aim.before and not aim.after else ""
    return f"{move.verb.title()} {aim.source}{at}: {listed(gains) or 'it frees a holster place'}{cube}."


def _answer(sight: SlingersSight, task: Task, args: MoveArgs) -> str:
    view, box = sight.view, sight.engine.box
    me, other = view.players[task.seat], view.players[task.other]

    def name(card: int | None) -> str:
        assert card is not None
        return box.cards[card].name

    match args:
        case PickMove(character):
            who = next(who for who in box.characters if who.id == character)
            return f"Pick {who.name}: {who.front_text[0].lower()}{who.front_text[1:]}"
        case HeckleMove(seat):
            return f"Heckle {view.names[seat]}, who is doing too well."
        case BlockMove(place):
            return f"Block with {name(me.holster[place].card)}: the HP are worth more than the potion."
        case DiscardMove(place):
            return f"Give up {name(me.holster[place].card)}: it is the card that you will miss least."
        case SmashMove(place):
            smashed = box.cards[other.holster[place].card]
            vital = smashed.powers and smashed.powers.undying
            return f"Smash {smashed.name}: it {'keeps them in the game' if vital else 'is what they will miss most'}."
        case SweepMove(stall) if (card := view.market[stall]) is not None:
            denied = buying_hints.denial(Situation(box, view, task.seat), card)
            return f"Sweep {name(card)} away: {denied or 'something better may take its place'}."
        case ClaimMove(stall) if (card := view.market[stall]) is not None:
            return f"Take {name(card)}: {buying_hints.reason(Situation(box, view, task.seat), card)}."
        case RecoverMove(position):
            return f"Recover {name(view.trash[position])}: it is the best potion in the trash."
        case BuryMove(position):
            return f"Put {name(task.cards[position])} under first, so that it comes back soonest."
        case DropMove(place, aside=True):
            return f"Set {name(me.holster[place].card)} aside: you can take it again without waiting for your deck."
        case DropMove(place):
            return f"Drop {name(me.holster[place].card)} under your deck: it comes back for nothing."
        case LootMove(position):
            return f"Loot {name(other.owned[position])}: it is their best card for you."
    return "Take the hit, and keep your potion." if task.step is Step.BLOCK else "Pass: nothing here helps you."

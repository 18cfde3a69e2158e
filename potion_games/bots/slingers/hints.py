"""One sentence on why a move is a good one."""

from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.moves import (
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
)
from potion_games.engines.slingers.pieces import Step, Task
from potion_games.engines.slingers.preview import SlingersSight
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, VESSEL

_ALWAYS = {
    "end": "End your turn: nothing else is worth doing now.",
    "take": "Take your unique item: it works for as long as it is in your holster.",
    "conjure": "Load a fresh starter potion: it is a free shot.",
    "draw": "Draw the top of your deck, so that it can be used this turn.",
    "unload": "Drop that loaded potion: it will do more elsewhere.",
}


def why(sight: SlingersSight, move: Move) -> str:
    view, cards, args = sight.view, sight.engine.box.cards, read(move)
    if task := view.prompt:
        return _answer(sight, task, args)
    if move.verb in _ALWAYS:
        return _ALWAYS[move.verb]
    if isinstance(args, ShotMove):
        return _shot(sight, move)
    match args:
        case NameMove(quality):
            return f"Name {quality.title()}, so that those potions hit harder this turn."
        case TintMove(quality=quality):
            return f"Turn that potion {quality.title()}, which its item rewards."
        case BuyMove(stall) if (card := view.market[stall]) is not None:
            return _purchase(cards[card])
        case ScavengeMove(position):
            return _purchase(cards[view.trash[position]])
    if isinstance(args, HolsterMove):
        return _holster_card(sight, move.verb, args)
    flipped = view.players[sight.seat].flipped
    return "Flip back to your front." if flipped else "Flip your character: the back adds to your powers."


def _holster_card(sight: SlingersSight, verb: str, args: HolsterMove) -> str:
    view, cards = sight.view, sight.engine.box.cards
    holster = view.players[sight.seat].holster
    held = holster[args.place].card
    name = cards[held].name
    match args:
        case LoadMove(into=into):
            item = cards[holster[into].card]
            if cards[held].quality in item.bonuses:
                return f"Load {name} into {item.name}, which has a bonus for {str(cards[held].quality).title()}."
            reason = "a vessel gives its potions back" if item.kind is VESSEL else "it does more as fuel than thrown"
            return f"Load {name} into {item.name}: {reason}."
        case SwapMove(stall=stall) if (card := view.market[stall]) is not None:
            return f"Trade {name} for {cards[card].name}: it is the better card, and you can use it at once."
        case SellMove() if pips := preview.prices(sight, sight.seat, held)[1]:
            return f"Sell {name}: {plural(pips, 'pip')} and a free holster place will do more for you."
    return f"{verb.title()} {name}, to make room in your holster for something better."


def _purchase(card: Card) -> str:
    return f"Buy {card.name}: {_appeal(card)}."


def _appeal(card: Card) -> str:
    if card.kind is POTION:
        return "it is good value, and goes on top of your deck"
    if card.kind is VESSEL:
        return "a vessel hits hard, and gives its potions back"
    return "it makes cheap potions go further" if card.kind is ARTIFACT else "it pays you back turn after turn"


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
            return f"Smash {name(other.holster[place].card)}: it is the card that they will miss most."
        case SweepMove(stall):
            return f"Sweep {name(view.market[stall])} away: something better may take its place."
        case ClaimMove(stall):
            return f"Take {name(view.market[stall])}: it is the best card on offer."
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

"""One sentence on why a move is a good one."""

from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.pieces import Step, Task
from potion_games.engines.slingers.preview import SlingersSight
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, VESSEL

_TRICKS = {
    "end": "End your turn: nothing else is worth doing now.",
    "name": "Name {0}, so that those potions hit harder this turn.",
    "take": "Take your unique item: it works for as long as it is in your holster.",
    "conjure": "Load a fresh starter potion: it is a free shot.",
    "tint": "Turn that potion {2}, which its item rewards.",
    "draw": "Draw the top of your deck, so that it can be used this turn.",
    "unload": "Drop that loaded potion: it will do more elsewhere.",
}


def why(sight: SlingersSight, move: Move) -> str:
    view, cards = sight.view, preview.box_of(sight).cards
    me = view.players[sight.seat]
    if task := view.prompt:
        return _answer(sight, task, move)
    if move.verb in _TRICKS:
        return _TRICKS[move.verb].format(*(str(arg).title() for arg in move.args))
    if move.verb in preview.SHOTS:
        return _shot(sight, move)
    if move.verb == "flip":
        return "Flip back to your front." if me.flipped else "Flip your character: the back adds to your powers."
    if move.verb in ("buy", "scavenge"):
        card = (view.market if move.verb == "buy" else view.trash)[move.number(0) - 1]
        assert card is not None
        return f"Buy {cards[card].name}: {_appeal(cards[card])}."
    held = me.holster[move.number(0) - 1].card
    name = cards[held].name
    if move.verb == "load":
        item = cards[me.holster[move.number(2) - 1].card]
        if cards[held].quality in item.bonuses:
            return f"Load {name} into {item.name}, which has a bonus for {str(cards[held].quality).title()}."
        reason = "a vessel gives its potions back" if item.kind is VESSEL else "it does more as fuel than thrown"
        return f"Load {name} into {item.name}: {reason}."
    if move.verb == "swap" and (card := view.market[move.number(2) - 1]) is not None:
        return f"Trade {name} for {cards[card].name}: it is the better card, and you can use it at once."
    if move.verb == "sell" and (pips := preview.prices(sight, sight.seat, held)[1]):
        return f"Sell {name}: {plural(pips, 'pip')} and a free holster place will do more for you."
    return f"{move.verb.title()} {name}, to make room in your holster for something better."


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


def _answer(sight: SlingersSight, task: Task, move: Move) -> str:
    view, box = sight.view, preview.box_of(sight)
    if move.verb == "pass":
        return "Take the hit, and keep your potion." if task.step is Step.BLOCK else "Pass: nothing here helps you."
    if task.step is Step.PICK:
        who = next(who for who in box.characters if who.id == move.word(0))
        return f"Pick {who.name}: {who.front_text[0].lower()}{who.front_text[1:]}"
    index = move.number(0) - 1
    if task.step is Step.HECKLE:
        return f"Heckle {view.names[index]}, who is doing too well."
    mine, theirs = ([held.card for held in view.players[seat].holster] for seat in (task.seat, task.other))
    pile, sentence = {
        Step.BLOCK: (mine, "Block with {}: the HP are worth more than the potion."),
        Step.DISCARD: (mine, "Give up {}: it is the card that you will miss least."),
        Step.SMASH: (theirs, "Smash {}: it is the card that they will miss most."),
        Step.SWEEP: (view.market, "Sweep {} away: something better may take its place."),
        Step.CLAIM: (view.market, "Take {}: it is the best card on offer."),
        Step.RECOVER: (view.trash, "Recover {}: it is the best potion in the trash."),
        Step.BURY: (task.cards, "Put {} under first, so that it comes back soonest."),
        Step.LOOT: (view.players[task.other].owned, "Loot {}: it is their best card for you."),
    }[task.step]
    card = pile[index]
    assert card is not None
    return sentence.format(box.cards[card].name)

"""Why a card is worth getting: the first of these reasons that holds, which are the ones that the bots weigh."""

from potion_games.bots.slingers.appraisal import best_pair
from potion_games.bots.slingers.shopping import bargain
from potion_games.bots.slingers.situation import Situation
from potion_games.core.words import listed, plural
from potion_games.engines.slingers import wording
from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.market import buy_price, sell_price
from potion_games.engines.slingers.pieces import CUBE_HP, VESSEL_NEEDS, Load
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, VESSEL

_DENIAL = 2.0  # by how much a card must be worth more to a rival, for that to be the reason


def denial(situation: Situation, card: int) -> str:
    """A clause on the next player, if this is their best buy and is worth much more to them than to the seat, or ""."""
    for rival in situation.rivals_in_order()[:1]:
        theirs = Situation(situation.box, situation.public, rival)
        if bargain(theirs)[1] == card and theirs.wanted(card) >= situation.wanted(card) + _DENIAL:
            return f"that keeps it from {situation.public.names[rival]}, who could make good use of it"
    return ""


def reason(situation: Situation, card: int, *, in_market: bool = True) -> str:
    """A clause to follow "Buy it:"."""
    face = situation.box.cards[card]
    if any(effect.smash for effect in face.effects) and (rivals := situation.undying_rivals()):
        return f"it can smash the card that keeps {situation.public.names[rivals[0]]} in the game"
    if situation.ritual_needs(face, owned=False):
        return "your ritual needs it"
    if in_market and (denied := denial(situation, card)):
        return denied
    towards_flip = situation.leads_to_flip(face)
    if situation.worth(card) > 0:
        return _use(situation, card) + ", and it brings your flip nearer" * towards_flip
    if towards_flip:
        return "it brings your flip nearer"
    resale = sell_price(situation.powers, face)
    return f"pips don't keep, but it sells for {resale} later" if resale else "it turns up a new card"


def _use(situation: Situation, card: int) -> str:
    box, inventory = situation.box, situation.inventory
    face = box.cards[card]
    if "hurl" in situation.powers.abilities and situation.worth(card) <= face.buy:
        return f"you can hurl it for {face.buy}"
    if face.kind is POTION:
        return _potion_use(situation, face)
    if face.kind is not VESSEL:
        turns = plural(max(1, round(situation.turns_left)), "more turn")
        return _artifact_use(situation, card) or f"it stays in your holster, to work for about {turns}"
    pair = best_pair(box, situation.rival_count, card, inventory.potions)
    if len(pair) < VESSEL_NEEDS:
        return "once you have two potions for it, it hits with both and gives them back"
    damage = situation.rate(card, tuple(Load(each, box.cards[each].quality) for each in pair)).damage
    return (
        f"with {listed(box.cards[each].name for each in pair)} it deals {min(damage, CUBE_HP)}, and you get both back"
    )


def _artifact_use(situation: Situation, card: int) -> str:
    """A clause on a potion of the seat's that would earn an artifact's bonus, or ""."""
    cards = situation.box.cards
    if cards[card].kind is not ARTIFACT:
        return ""
    for potion in situation.inventory.potions:
        used = situation.rate(card, (Load(potion, cards[potion].quality),)).damage
        if cards[potion].quality in cards[card].bonuses and used > cards[potion].damage:
            return f"it deals {used} with your {cards[potion].name}, and stays in your holster"
    return ""


def _potion_use(situation: Situation, potion: Card) -> str:
    cards, inventory = situation.box.cards, situation.inventory
    for item in (*inventory.vessels, *inventory.artifacts):
        if potion.quality in cards[item].bonuses:
            return f"your {cards[item].name} has a bonus for {str(potion.quality).title()}"
    if any(effect.smash for effect in potion.effects):
        return "it can smash a rival's best card"
    if inventory.vessels:
        return f"it can go into your {cards[inventory.vessels[-1]].name}, and come back"
    price = plural(buy_price(situation.powers, potion), "pip")
    gains = [f"{potion.damage} damage"] * bool(potion.damage) + [
        wording.verb(verb, getattr(effect, verb))
        for effect in potion.effects
        for verb in effect.verbs
        if not effect.when and verb != "recoil"
    ]
    gains += ["more in a vessel"] * bool(potion.mixed and gains)
    return f"it is good value at {price} ({listed(gains) or 'fuel for an item'})"

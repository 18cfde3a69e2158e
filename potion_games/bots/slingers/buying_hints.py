"""Why a card is worth getting: the first of these reasons that holds, which are the ones that the bots weigh."""

from potion_games.bots.slingers.appraisal import best_pair
from potion_games.bots.slingers.situation import Situation
from potion_games.core.words import listed, plural
from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.market import buy_price, sell_price
from potion_games.engines.slingers.pieces import CUBE_HP, VESSEL_NEEDS, Load
from potion_games.engines.slingers.vocabulary import POTION, VESSEL

_DENIAL = 2.0  # by how much a card must be worth more to a rival, for that to be the reason


def denial(situation: Situation, card: int) -> str:
    """A clause on the rival who wants a market card much more than the seat does, or ""."""
    box, public = situation.box, situation.public
    wants = [(Situation(box, public, rival).wanted(card), rival) for rival in situation.rivals]
    worth, rival = max(wants, default=(0.0, 0))
    if worth < max(box.cards[card].buy, situation.wanted(card) + _DENIAL):
        return ""
    return f"that keeps it from {public.names[rival]}, who could make good use of it"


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
        return f"it stays in your holster, to work for about {plural(max(1, round(situation.turns_left)), 'more turn')}"
    pair = best_pair(box, situation.rival_count, card, inventory.potions)
    if len(pair) < VESSEL_NEEDS:
        return "once you have two potions for it, it hits with both and gives them back"
    damage = situation.rate(card, tuple(Load(each, box.cards[each].quality) for each in pair)).damage
    return (
        f"with {listed(box.cards[each].name for each in pair)} it deals {min(damage, CUBE_HP)}, and you get both back"
    )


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
    gains = [f"{potion.damage} damage"] * bool(potion.damage) + ["its effect"] * bool(potion.effects or potion.mixed)
    return f"{listed(gains) or 'fuel'} for {price} is good value here"

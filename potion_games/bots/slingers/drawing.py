"""Taking a cube with potions that are drawn in mid-turn, some of them bought for the purpose."""

from itertools import combinations

from potion_games.bots.slingers.shot_plan import ShotPlan
from potion_games.bots.slingers.situation import Situation
from potion_games.core.moves import Move
from potion_games.engines.slingers.market import buy_price
from potion_games.engines.slingers.moves import BUYS, DRAW
from potion_games.engines.slingers.vocabulary import POTION


def finishing_draw(situation: Situation, plan: ShotPlan, target: int) -> Move | None:
    """The first purchase or draw of the cheapest way to deal what the planned shots leave of the target's vial."""
    if not situation.may("draw"):
        return None
    cards, public, powers, me = situation.box.cards, situation.public, situation.powers, situation.me
    armour = situation.armour(target)
    short = situation.hp_to_take(target) - sum([max(0, shot.rating.damage - armour) for shot in plan.shots])
    if short <= 0:
        return None
    stalls = [
        (buy, card)
        for buy, card in zip(BUYS, public.market, strict=True)
        if card is not None and cards[card].kind is POTION
    ]
    ways = []
    for draws in range(1, powers.abilities["draw"] - public.tally.used.count("draw") + 1):
        for bought in (some for size in range(draws + 1) for some in combinations(stalls, size)):
            drawn = [*[card for _, card in bought], *me.deck][:draws]
            price = draws * powers.draw_price + sum([buy_price(powers, cards[card]) for _, card in bought])
            if price > public.pips or any(cards[card].kind is not POTION for card in drawn):
                continue
            if sum([max(0, situation.rate(card).damage - armour) for card in drawn]) >= short:
                ways.append((price, bought[0][0] if bought else DRAW))
    return min(ways, key=lambda way: way[0])[1] if ways else None

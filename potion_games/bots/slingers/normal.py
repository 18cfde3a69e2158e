"""Sound play by rules of thumb. It reads only what lies open, so it serves on a view and in rollouts alike."""

from collections import Counter
from operator import itemgetter

from potion_games.bots.slingers import aiming, shopping
from potion_games.bots.slingers.drawing import finishing_draw
from potion_games.bots.slingers.ritual import prepare_ritual
from potion_games.bots.slingers.shot_plan import ShotPlan
from potion_games.bots.slingers.situation import Situation
from potion_games.core.moves import Move
from potion_games.engines.slingers import flips
from potion_games.engines.slingers.abilities import clashes
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.moves import DRAW, END, FLIP, ConjureMove, NameMove, TintMove, write
from potion_games.engines.slingers.pieces import HOLSTER_SIZE, Load
from potion_games.engines.slingers.view import PublicState
from potion_games.engines.slingers.vocabulary import ARTIFACT, VESSEL

MOST_TURN_MOVES = 60
"""A home-made card may allow a turn without end, and a bot must not take it."""
_OVERKILL = 3
"""Losing this much damage past 0 makes a bot look for a smaller shot."""


def next_move(box: Box, public: PublicState, *, shops: bool = True) -> Move:
    """The move for the player whose turn it is, when no choice is pending."""
    if public.tally.moves >= MOST_TURN_MOVES:
        return END
    situation = Situation(box, public, public.turn)
    if step := _flip(situation) or (_free_ability(situation) if situation.powers.abilities else None):
        return step
    plan = ShotPlan(situation)
    target = aiming.pick_target(situation, sum([shot.rating.damage for shot in plan.shots]))
    if step := aiming.smash_undying(situation, plan) or _finish_cube(situation, plan, target):
        return step
    if step := finishing_draw(situation, plan, target):
        if shot := aiming.next_shot(situation, plan, target, []):
            return shot
        if len(situation.me.holster) < HOLSTER_SIZE:
            return step
    ritual = prepare_ritual(situation)
    if ritual and ritual.step:
        return ritual.step
    kept = ritual.items if ritual else aiming.kept_for_a_vessel(situation)
    shot = aiming.next_shot(situation, plan, target, kept)
    if not shops:
        return shot or (DRAW if _draws_free(situation) else END)
    offers = shopping.offers(situation, target)
    return (
        shopping.buy_to_flip(situation, offers)
        or shopping.sale(situation, offers, shooting=shot is not None)
        or shopping.buy_vessel(situation, offers)
        or shot
        or aiming.make_room(situation, kept)
        or shopping.purchase(situation, offers, target)
        or END
    )


def _draws_free(situation: Situation) -> bool:
    me = situation.me
    return (
        situation.may("draw") and not situation.powers.draw_price and len(me.holster) < HOLSTER_SIZE and bool(me.deck)
    )


def _flip(situation: Situation) -> Move | None:
    public, flip = situation.public, situation.flip
    if flip is None or "flip" in public.tally.used:
        return None
    have, need = flips.progress(situation.box, situation.me, public.tally, public.pips)
    if have < need:
        return None
    return FLIP if situation.flip_prize >= 0.6 * flip.pay else None


def _finish_cube(situation: Situation, plan: ShotPlan, target: int) -> Move | None:
    """A move towards taking the target's cube this turn, with as little damage wasted as may be."""
    rival, abilities = situation.public.players[target], situation.powers.abilities
    finish = aiming.finisher(situation, plan, target)
    if finish and finish[0] >= rival.hp + _OVERKILL:
        finish = min(
            finish, aiming.finisher(situation, ShotPlan(situation, mixing=False), target) or finish, key=itemgetter(0)
        )
    elif not finish and (plan.spare_loads or "sling" in abilities or "hurl" in abilities):
        finish = aiming.finisher(situation, ShotPlan(situation, all_out=True), target)
    return finish[1] if finish else None


def _free_ability(situation: Situation) -> Move | None:
    """The abilities that cost nothing, and so come first."""
    for verb, find in (("swap", shopping.trade), ("name", _name), ("conjure", _conjure), ("tint", _tint)):
        if situation.may(verb) and (step := find(situation)):
            return step
    return None


def _name(situation: Situation) -> Move | None:
    cards = situation.box.cards
    counts = Counter(quality for held in situation.me.holster if (quality := cards[held.card].quality))
    return write(NameMove(counts.most_common(1)[0][0])) if counts else None


def _conjure(situation: Situation) -> Move | None:
    box = situation.box
    fresh = Load(box.starter_potion, box.cards[box.starter_potion].quality)
    artifacts = [
        (situation.rate(held.card, (fresh,)).total + box.cards[held.card].block * (not held.loaded), place)
        for place, held in enumerate(situation.me.holster)
        if box.cards[held.card].kind is ARTIFACT and not clashes(box, fresh.quality, held.loaded)
    ]
    return write(ConjureMove(max(artifacts)[1])) if artifacts else None


def _tint(situation: Situation) -> Move | None:
    box, best, most = situation.box, None, 0.0
    for place, held in enumerate(situation.me.holster):
        item = box.cards[held.card]
        for position, load in enumerate(held.loaded):
            others = held.loaded[:position] + held.loaded[position + 1 :]
            beside = others if item.kind is VESSEL else ()
            now = situation.rate(held.card, (*beside, load)).total
            for quality in sorted(item.bonuses):
                gain = situation.rate(held.card, (*beside, Load(load.card, quality))).total - now
                if gain > most and not clashes(box, quality, others):
                    best, most = write(TintMove(place, position, quality)), gain
    return best

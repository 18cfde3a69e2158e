"""The ways a game ends, and who wins it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from potion_games.core.state import Result
from potion_games.core.words import listed, plural
from potion_games.engines.slingers import events
from potion_games.engines.slingers.box import Box, Card
from potion_games.engines.slingers.pieces import QUIET_ROUNDS, Player
from potion_games.engines.slingers.state import Context, SlingersState
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, VESSEL, Effect, Powers


def standings(box: Box, state: SlingersState) -> tuple[int, ...]:
    return tuple(player.cubes if box.capture else player.total_hp for player in state.players)


def _finish(context: Context, winners: Sequence[int], reason: str, ending: str) -> None:
    box, state = context.box, context.state
    if box.capture:
        rows = [("Cubes captured", tuple(player.captured for player in state.players))]
        if box.achievements:
            rows.append(("Cubes for feats", tuple(len(player.earned) for player in state.players)))
    else:
        rows = [
            ("HP in the vial", tuple(player.hp for player in state.players)),
            ("HP in spare cubes", tuple(player.total_hp - player.hp for player in state.players)),
        ]
    state.result = Result(tuple(winners), standings(box, state), reason, ending, tuple(rows))
    context.log.add(events.GameEnded(None, reason, winners=tuple(winners)))


def _leaders(context: Context) -> tuple[list[int], str]:
    state = context.state
    scores, standing = standings(context.box, state), state.standing()
    best = max(scores[seat] for seat in standing)
    leaders = [seat for seat in standing if scores[seat] == best]
    return leaders, listed(state.names[seat] for seat in leaders)


def finish_elimination(context: Context, fallen: Sequence[int]) -> None:
    names = context.state.names
    if standing := context.state.standing():
        _finish(context, standing, f"{names[standing[0]]} is the last one standing.", "last standing")
    else:
        _finish(context, fallen, f"{listed(names[seat] for seat in fallen)} fell together.", "last standing")


def finish_capture(context: Context) -> None:
    leaders, names = _leaders(context)
    _finish(context, leaders, f"{names} collected {plural(context.state.players[leaders[0]].cubes, 'cube')}.", "goal")


def _finish_early(context: Context, cause: str, ending: str) -> None:
    leaders, names = _leaders(context)
    _finish(context, leaders, f"{cause}, and {names} had the most {'cubes' if context.box.capture else 'HP'}.", ending)


def close_round(context: Context) -> None:
    state = context.state
    quiet = state.round - state.last_loss
    if state.wrapping_up:
        _finish_early(context, "The table called time", "wrapped up")
    elif quiet >= QUIET_ROUNDS:
        _finish_early(context, f"No cube was lost for {QUIET_ROUNDS} rounds", "quiet rounds")
    elif quiet == QUIET_ROUNDS - 1:
        text = "The crowd is restless: unless a cube is lost, this round is the last."
        context.log.add(events.LastRoundWarned(None, text))


def check_for_moves(context: Context) -> None:
    """Once a market deck is empty, the game lasts only while somebody can still deal damage."""
    box, state = context.box, context.state
    if not any(_can_deal_damage(box, state, state.players[seat]) for seat in state.standing()):
        _finish_early(context, "Nobody could deal any more damage", "no more moves")


def _may_hurt(effects: Iterable[Effect]) -> bool:
    """Whether these deal damage, or bring a potion that might."""
    return any(each.damage or each.splash or each.blast or each.gain or each.recover for each in effects)


@lru_cache(maxsize=8)
def _cards_that_may_hurt(box: Box) -> frozenset[int]:
    return frozenset(index for index, card in enumerate(box.cards) if _may_hurt(card.effects + card.mixed))


def _can_deal_damage(box: Box, state: SlingersState, player: Player) -> bool:
    """It errs towards yes, by counting all that the player might come to own: the quiet rounds end the rest."""
    assert player.character is not None
    character = box.characters[player.character]
    market = [card for card in state.market if card is not None]
    within_reach = (*player.owned, *market, *state.decks[0], *state.decks[1])
    cards = [box.cards[card] for card in within_reach]
    if any(card.damage for card in cards):
        return True
    powers: list[Powers] = [*box.sides[player.character], *filter(None, [character.item])]
    if box.options.restock or any(each and each.scavenge for each in (*powers, *(card.powers for card in cards))):
        within_reach += state.trash
        cards += [box.cards[card] for card in state.trash]
    powers += [card.powers for card in cards if card.powers]
    potions = [card for card in cards if card.kind is POTION]
    can_load = bool(potions) or any(each.conjure for each in powers)
    armed = {box.cards[card].kind for card in _cards_that_may_hurt(box).intersection(within_reach)}
    return (
        any(_may_hurt_by_itself(each, bool(potions), can_load, cards) for each in powers)
        or any(potion.damage for potion in potions)
        or POTION in armed
        or (ARTIFACT in armed and can_load)
        or (VESSEL in armed and len(potions) > 1)
    )


def _may_hurt_by_itself(powers: Powers, potions: bool, can_load: bool, cards: list[Card]) -> bool:
    boosts = powers.potion_bonus or powers.first_potion_bonus or powers.named_bonus
    return bool(
        powers.sling
        or _may_hurt(powers.turn_start + powers.turn_end + powers.healed)
        or (powers.hurl and any(card.buy for card in cards))
        or (potions and boosts)
        or (can_load and _may_hurt(powers.potion_thrown + powers.vessel_thrown + powers.artifact_used))
    )

"""What a move is good for, read from the same plan of the turn that `hard` makes."""

from potion_games.bots.explosion.evaluation import LEAST_GAIN, Evaluator
from potion_games.bots.explosion.placing import placing
from potion_games.bots.explosion.planner import HARD_EFFORT, Outcome, Planner, actions, hard_rival_weight, in_view
from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.marbles import FLASK
from potion_games.engines.explosion.moves import Drink, Help, HelpRepeat, Pick, read
from potion_games.engines.explosion.preview import ExplosionSight, is_last_turn
from potion_games.engines.explosion.scoring import feats
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.vocabulary import Rule


def reason(sight: ExplosionSight, move: Move) -> str:
    """Such as "it completes Love and denies Bo a pick that completes Sands, with Wisdom to follow"."""
    if sight.view.tied:
        return "the biggest haul wins the tie"
    box, state = sight.engine.box, in_view(sight)
    evaluator = Evaluator(box, state, rival_weight=hard_rival_weight(sight))
    plan = Planner(box, evaluator).plan(state, [move], HARD_EFFORT)
    assert plan is not None
    gains = _gains(sight, state, plan.state)
    if denial := _denial(sight, evaluator, state, plan):
        gains.append(denial)
    if not gains:
        return "it completes nothing, and this is your last turn" if is_last_turn(sight) else "it fills no hole"
    if not plan.later:
        return f"it {listed(gains)}"
    return f"it {listed(gains)}, with {_step(box, plan.later[0])}{' and more' if plan.later[1:] else ''} to follow"


def _step(box: Box, move: Move) -> str:
    match read(move):
        case Pick((track, _)):
            return f"a pick in track {track + 1}"
        case Drink(word):
            return box.kind_named[word].label
        case Help() | HelpRepeat():
            return "a Little Help"
    return "a repayment"


def _potions(box: Box, state: ExplosionState, extra: str = "") -> list[int]:
    """The tiles that the player has completed, and those that their marbles can."""
    player, completes = state.player, placing(box, state, extra).completes
    ready = [brew.tile for burner, brew in enumerate(player.burners) if brew and burner in completes]
    return [potion.tile for potion in player.shelf] + ready


def _empty_holes(box: Box, state: ExplosionState, extra: str = "") -> int:
    """How many are left once the player's marbles are placed."""
    holes = sum(need.holes for brew in state.player.burners if brew for need in box.needs(brew))
    return holes - len(placing(box, state, extra).moves)


def _more_potions(box: Box, fewer: list[int], more: list[int]) -> str:
    added = list(more)
    for tile in fewer:
        if tile in added:
            added.remove(tile)
    labels = [box.tiles[tile].kind.label for tile in added]
    return f"two of {labels[0]}" if len(labels) > len(set(labels)) else listed(labels) if labels else ""


def _gains(sight: ExplosionSight, now: ExplosionState, then: ExplosionState) -> list[str]:
    box, players, gains = sight.engine.box, len(now.players), []
    before, after = _potions(box, now), _potions(box, then)
    if completed := _more_potions(box, before, after):
        earns = len(feats(box, after, players)) > len(feats(box, before, players))
        paid = earns and (now.countdown or box.options.late_skill_tokens)
        gains.append(f"completes {completed}{' for a Skill token' if paid else ''}")
    spare = placing(box, then).spare
    if not completed and not is_last_turn(sight):
        if (filled := _empty_holes(box, now) - _empty_holes(box, then)) > 0:
            gains.append(f"fills {plural(filled, 'hole')}")
        if (kept := min(FLASK, len(spare))) > len(placing(box, now).spare):
            gains.append(f"leaves {plural(kept, 'marble')} for your flask")
    if (rewards := then.player.rewards - now.player.rewards) > 0:
        gains.append(f"wins {plural(rewards, 'Reward')}")
    if then.player.helps < now.player.helps:
        gains.append("pays off a Little Help")
    if not completed and len(spare) <= FLASK and box.professor(now.player, Rule.SCOLD_SPILLS):
        gains.append("spills nothing")
    robbed = [seat for seat in now.rivals if len(then.players[seat].flask) < len(now.players[seat].flask)]
    if robbed:
        gains.append(f"robs {listed(now.names[seat] for seat in robbed)}")
    return gains


def _denial(sight: ExplosionSight, evaluator: Evaluator, state: ExplosionState, plan: Outcome) -> str:
    """What the next player loses, beside the turn that would be played with no thought for them."""
    if not evaluator.rival_weight:
        return ""
    box, moves = sight.engine.box, list(sight.moves) if state.prompt else actions(sight.moves)
    selfish = Planner(box, Evaluator(box, state)).plan(state, moves, HARD_EFFORT)
    assert selfish is not None
    would_stop = state.picked and not state.prompt and selfish.worth < evaluator.own_worth(state) + LEAST_GAIN
    other = state if would_stop else selfish.state
    if evaluator.next_players_worth(other) < evaluator.next_players_worth(plan.state) + LEAST_GAIN:
        return ""
    (potions, holes), (fewer_potions, more_holes) = (_next_turn(box, evaluator, each) for each in (other, plan.state))
    name = state.names[state.rivals[0]]
    if denied := _more_potions(box, fewer_potions, potions):
        return f"denies {name} a pick that completes {denied}"
    if more_holes > holes:
        return f"denies {name} {plural(more_holes - holes, 'hole')}"
    return f"denies {name} a better pick"


def _next_turn(box: Box, evaluator: Evaluator, state: ExplosionState) -> tuple[list[int], int]:
    """The next player's potions and empty holes after their best pick."""
    theirs = state.copy()
    theirs.turn, theirs.hand = state.rivals[0], ""
    haul = evaluator.next_desk.best_haul(theirs.supply, theirs.tracks)
    return _potions(box, theirs, haul), _empty_holes(box, theirs, haul)

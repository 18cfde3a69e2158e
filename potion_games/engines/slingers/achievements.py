"""Capture's achievements. Like all cubes, theirs are collected at the end of the turn."""

from collections import Counter

from potion_games.engines.slingers import events
from potion_games.engines.slingers.state import Context, SlingersState
from potion_games.engines.slingers.vocabulary import Feat


def _feats(state: SlingersState) -> dict[Feat, int]:
    """How much of each feat the player has done this turn."""
    tally = state.tally
    return {
        Feat.FLIP: "flip" in tally.used and state.players[state.turn].flipped,
        Feat.RECORD: tally.damage > state.record,
        Feat.HIT_ALL: len(tally.hit) == len(state.players) - 1,
        Feat.RINGS: tally.rings,
        Feat.PIPS: tally.most_pips,
        Feat.THRIFT: tally.spent == 0,
        Feat.DAMAGE: tally.damage,
        Feat.THROW: tally.thrown,
    }


def award(context: Context, depleters: list[int]) -> None:
    """`depleters` has a seat for each opponent whose last cube it took, in its own turn or not."""
    state = context.state
    unemptied = [seat for seat, player in enumerate(state.players) if not player.emptied]
    feats = {feat: {state.turn: amount} for feat, amount in _feats(state).items()}
    feats[Feat.DEPLETE] = Counter(depleters)
    feats[Feat.SURVIVE] = {unemptied[0]: 1} if len(unemptied) == 1 else {}
    for index, achievement in enumerate(context.box.achievements):
        for seat, amount in feats[achievement.feat].items():
            _pay(context, seat, index, amount // achievement.count)


def _pay(context: Context, seat: int, index: int, times: int) -> None:
    state, achievement = context.state, context.box.achievements[index]
    player = state.players[seat]
    for _ in range(times if achievement.every_time else min(times, index not in player.earned)):
        player.earned += (index,)
        text = f"{state.names[seat]} earned a cube for {achievement.name}: {player.cubes} of {context.box.goal}."
        context.log.add(events.Achieved(seat, text, target=seat, achievement=index, cubes=player.cubes))

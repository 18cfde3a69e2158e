"""Capture's achievements. Like all cubes, theirs are collected at the end of the turn."""

from potion_games.engines.slingers import events
from potion_games.engines.slingers.state import Context, SlingersState
from potion_games.engines.slingers.vocabulary import Feat


def _feats(state: SlingersState, depleted: int) -> dict[Feat, int]:
    """How much of each feat the player has done this turn."""
    tally = state.tally
    return {
        Feat.FLIP: "flip" in tally.used and state.players[state.turn].flipped,
        Feat.RECORD: tally.damage > state.record,
        Feat.HIT_ALL: len(tally.hit) == len(state.players) - 1,
        Feat.DEPLETE: depleted,
        Feat.RINGS: tally.rings,
        Feat.PIPS: tally.most_pips,
        Feat.THRIFT: tally.spent == 0,
        Feat.DAMAGE: tally.damage,
        Feat.THROW: tally.thrown,
    }


def award(context: Context, depleted: int) -> None:
    state = context.state
    feats = _feats(state, depleted)
    unemptied = [seat for seat, player in enumerate(state.players) if not player.emptied]
    for index, achievement in enumerate(context.box.achievements):
        if achievement.feat is Feat.SURVIVE:
            seat, times = (unemptied[0], 1) if len(unemptied) == 1 else (state.turn, 0)
        else:
            seat, times = state.turn, feats[achievement.feat] // achievement.count
        player = state.players[seat]
        if not achievement.every_time:
            times = min(times, index not in player.earned)
        for _ in range(times):
            player.earned += (index,)
            text = f"{state.names[seat]} earned a cube for {achievement.name}: {player.cubes} of {context.box.goal}."
            context.log.add(events.Achieved(seat, text, target=seat, achievement=index, cubes=player.cubes))

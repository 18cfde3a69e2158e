"""What a position is worth to a player, in points: those scored, and those that marbles and potions promise."""

from functools import lru_cache

from potion_games.bots.explosion.placing import sparing_fit
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.chain import Reaction
from potion_games.engines.explosion.fitting import open_tiles
from potion_games.engines.explosion.marbles import FLASK, REACH, WILD, heap
from potion_games.engines.explosion.pieces import Player
from potion_games.engines.explosion.scoring import DIFFERENT_KINDS, LITTLE_HELP, OF_A_KIND, SKILL_TOKEN, feats
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.vocabulary import Power, Rule

FILLED_HOLE = 1.0
KEPT_MARBLE = 0.6
KEPT_WILD = 1.5
PAIR_OF_A_KIND = 1.3
NEW_KIND = 0.5
AFTER_THE_END = 0.001
"""What a promise counts for on the last turn: only enough to choose the better-looking of two equal moves."""
LEAST_GAIN = 0.05
"""Any gain below this is not worth a move."""

FULL_POTION = {
    Power.TAKE_ANY: 2.0,
    Power.TAKE_MIXED: 2.4,
    Power.TAKE_BOTTOM: 2.8,
    Power.TAKE_RUN: 2.6,
    Power.TAKE_ROW: 2.4,
    Power.DISCARD_COLOUR: 1.5,
    Power.DISCARD_ANY: 1.5,
    Power.SHARE: 1.2,
    Power.STEAL_FLASK: 2.6,
    Power.STEAL_EACH: 1.6,
    Power.STEAL_EXCHANGE: 3.0,
    Power.EXCHANGE: 2.2,
    Power.PLACE_ANY: 3.2,
    Power.RECOLOUR: 2.8,
    Power.REPEAT: 2.8,
}
"""What a potion should gain before it is worth drinking now rather than later."""


@lru_cache(maxsize=1 << 14)
def hauls(track: str, colours: str) -> tuple[str, ...]:
    """What the picks from a track can bring."""
    reactions = (Reaction.pick(track, 0, row) for row in range(min(REACH, len(track))))
    return tuple({heap(end.haul): None for reaction in reactions for _, end in reaction.endings(colours)})


def skill_progress(box: Box, tiles: list[int]) -> float:
    """What a shelf is worth for being on the way to Skill tokens."""
    kinds = [box.tiles[tile].kind.index for tile in tiles]
    pairs = sum(kinds.count(kind) == OF_A_KIND - 1 for kind in set(kinds))
    return PAIR_OF_A_KIND * pairs + (NEW_KIND * len(set(kinds)) if len(set(kinds)) < DIFFERENT_KINDS else 0)


class DeskWorth:
    """One player's tiles and shelf, and what they would be worth with any heap of marbles."""

    def __init__(self, box: Box, state: ExplosionState, player: Player, *, last_turn: bool) -> None:
        self._box, self._state, self._player = box, state, player
        self._future = AFTER_THE_END if last_turn else 1.0
        self._open_tiles = open_tiles(box, player)
        self._colours = box.colours(len(state.players))
        spills = box.professor(player, Rule.SCOLD_SPILLS)
        self._spill_cost = spills.count if spills else 0
        self._full_flask_gain = 1 if box.professor(player, Rule.EXCHANGE_FULL_FLASK) else 0
        self._outcomes: dict[tuple[int, ...], float] = {}
        self._worths: dict[str, float] = {}
        self._picks: dict[tuple[str, str], float] = {}

    def worth(self, marbles: str) -> float:
        if marbles not in self._worths:
            _, completes, spare = sparing_fit(self._open_tiles, marbles)
            if completes not in self._outcomes:
                self._outcomes[completes] = self._outcome(completes)
            used = sum([tile.holes for tile in self._open_tiles if tile.burner in completes])
            kept, wilds = min(FLASK, len(spare)), min(FLASK, spare.count(WILD))
            loose = FILLED_HOLE * (len(marbles) - len(spare) - used) + KEPT_WILD * wilds + KEPT_MARBLE * (kept - wilds)
            professors = self._full_flask_gain * (kept == FLASK) - self._spill_cost * (len(spare) > FLASK)
            self._worths[marbles] = self._outcomes[completes] + self._future * loose + professors
        return self._worths[marbles]

    def worth_with_pick(self, marbles: str, tracks: list[str]) -> float:
        """What they are worth together with the best pick that these tracks offer."""
        for track in tracks:
            if (marbles, track) not in self._picks:
                gains = hauls(track, self._colours) or ("",)
                self._picks[marbles, track] = max([self.worth(heap(marbles + haul)) for haul in gains])
        return max([self._picks[marbles, track] for track in tracks])

    def best_haul(self, marbles: str, tracks: list[str]) -> str:
        """What that best pick brings."""
        gains = [haul for track in tracks for haul in hauls(track, self._colours)]
        return max(gains, key=lambda haul: self.worth(heap(marbles + haul)), default="")

    def _outcome(self, completes: tuple[int, ...]) -> float:
        """The worth of tiles and shelf if these burners are finished."""
        box, state, player = self._box, self._state, self._player
        finished = [brew for burner, brew in enumerate(player.burners) if brew and burner in completes]
        unfinished = [brew for burner, brew in enumerate(player.burners) if brew and burner not in completes]
        tiles = [potion.tile for potion in player.shelf] + [brew.tile for brew in finished]
        tokens = len(set(feats(box, tiles, len(state.players))) - set(player.feats))
        if not box.options.late_skill_tokens:
            tokens = min(tokens, state.countdown)
        full = [potion.tile for potion in player.shelf if not potion.drunk] + [brew.tile for brew in finished]
        potions = sum(FULL_POTION[box.tiles[tile].kind.power] for tile in full) * min(1.0, 0.4 + 0.2 * state.countdown)
        filled = sum(len("".join(brew.placed)) for brew in unfinished)
        points = sum(box.tiles[tile].points for tile in tiles) - sum(brew.scoldings for brew in finished)
        later = potions + skill_progress(box, tiles) + FILLED_HOLE * filled
        return points + SKILL_TOKEN * tokens + self._future * later


class Evaluator:
    """Compares the positions that can be reached within one turn."""

    def __init__(self, box: Box, state: ExplosionState, *, rival_weight: float = 0.0) -> None:
        """`rival_weight` is how much it counts against a position that it leaves the next player a good pick."""
        self._box, self._state = box, state
        self._desks: dict[object, DeskWorth] = {}
        # Settled once for all positions. Otherwise ending the game would seem to cost all that was saved for later.
        earned = feats(box, [potion.tile for potion in state.player.shelf], len(state.players))
        self._last_turn = state.last_round or len(earned) - len(state.player.feats) >= state.countdown
        following = state.rivals[0]
        self.rival_weight = 0.0 if self._last_turn and following == state.first else rival_weight
        self.next_desk = DeskWorth(box, state, state.players[following], last_turn=self._last_turn)

    def desk(self, player: Player) -> DeskWorth:
        key = player.burners, player.shelf
        if key not in self._desks:
            self._desks[key] = DeskWorth(self._box, self._state, player, last_turn=self._last_turn)
        return self._desks[key]

    def evaluate(self, state: ExplosionState) -> float:
        worth = self.own_worth(state)
        return worth - self.rival_weight * self.next_players_worth(state) if self.rival_weight else worth

    def own_worth(self, state: ExplosionState) -> float:
        """The worth to the player whose turn it is. A pick that is still to come counts as the best one."""
        player, rivals = state.player, state.rivals
        desk, marbles = self.desk(player), heap(state.supply)
        worth = desk.worth(marbles) if state.picked else desk.worth_with_pick(marbles, state.tracks)
        worth += LITTLE_HELP * player.helps + player.rewards - player.scoldings
        return worth - KEPT_MARBLE * sum([len(state.players[seat].flask) for seat in rivals]) / len(rivals)

    def next_players_worth(self, state: ExplosionState) -> float:
        """What the best pick that is left would make of the next player's desk."""
        return self.next_desk.worth_with_pick(state.players[state.rivals[0]].flask, state.tracks)

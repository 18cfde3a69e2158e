"""What could not be true of a real game. Each group of checks relies on the ones before it."""

from collections.abc import Iterable, Iterator

from potion_games.engines.explosion.box import Box, stacks_wanted, track_length
from potion_games.engines.explosion.chain import Chain, Reaction
from potion_games.engines.explosion.effects import ASKS
from potion_games.engines.explosion.legal import moves
from potion_games.engines.explosion.marbles import FLASK, MANDRAGORA, REACH, TRACKS, WILD, WILDS, heap, holds
from potion_games.engines.explosion.pieces import Ask, Brew, Prompt
from potion_games.engines.explosion.setup import has_cauldron
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.supply import true_hand
from potion_games.engines.explosion.vocabulary import Power

_ASKED_BY = {
    **{ask: {power for power in ASKS if ASKS[power] is ask} for ask in ASKS.values()},
    Ask.GIVE: {Power.SHARE},
    Ask.EXCHANGE: {Power.EXCHANGE, Power.STEAL_EXCHANGE},
}


def audit(box: Box, state: ExplosionState) -> list[str]:
    for check in (_shape, _tiles, _marbles, _phase):
        if faults := list(check(box, state)):
            return faults
    return [] if state.result or moves(box, state) else ["the player has no move"]


def _within(indexes: Iterable[int], size: int) -> bool:
    return all(0 <= index < size for index in indexes)


def _shape(box: Box, state: ExplosionState) -> Iterator[str]:
    seats = len(state.names)
    if len(state.players) != seats or not _within((state.turn, state.first, *state.tied), seats):
        yield "a seat is out of range"
    if len(state.tracks) != TRACKS or any(len(track) > track_length(seats) for track in state.tracks):
        yield "the dispenser has the wrong shape"
    if len(state.stacks) != stacks_wanted(seats):
        yield "there is a wrong number of stacks"
    if not _within(state.kinds, len(box.kinds)):
        yield "a kind of potion is unknown"
    if min(state.round, state.countdown) < 0:
        yield "a count is below zero"
    for player in state.players:
        if not _within(player.professors, len(box.professors)):
            yield "a professor is unknown"
        if len(player.flask) > FLASK:
            yield "a flask is overfull"
        if min(player.helps, player.rewards, player.scoldings, player.skill_tokens) < 0:
            yield "a count of tokens is below zero"


def _brews(state: ExplosionState) -> list[Brew]:
    return [brew for player in state.players for brew in player.burners if brew]


def _tiles(box: Box, state: ExplosionState) -> Iterator[str]:
    tiles = [*state.offer, *(tile for stack in state.stacks for tile in stack), *(brew.tile for brew in _brews(state))]
    tiles += [potion.tile for player in state.players for potion in player.shelf]
    if sorted(tiles) != box.tiles_of(state.kinds):
        yield "a tile is lost, doubled or unknown"
        return
    for brew in _brews(state):
        layers = box.tiles[brew.tile].layers
        if not len(layers) == len(brew.placed) == len(brew.bound) or not box.needs(brew) or brew.scoldings < 0:
            yield "a tile on a burner doesn't match its recipe"
            continue
        for (colour, holes), placed, bound in zip(layers, brew.placed, brew.bound, strict=True):
            if len(placed) > holes or bound not in ("", colour, MANDRAGORA):
                yield "a layer holds what it can't"


def _marbles(box: Box, state: ExplosionState) -> Iterator[str]:
    looks = "".join(coat[1:] for coat in state.varnished)
    if any(len(coat) != 2 for coat in state.varnished) or not holds(state.hand, looks):
        yield "a varnished marble isn't in the hand"
        return
    wilds = WILD * WILDS if has_cauldron(box, state.kinds, state.players) else ""
    if len(state.cauldron) != len(wilds):
        yield "the Cauldron holds a wrong number of marbles"
    marbles = [*state.tracks, state.cauldron, true_hand(state.hand, state.varnished)]
    marbles += [player.flask + player.tiebreak for player in state.players]
    marbles += [layer for brew in _brews(state) for layer in brew.placed]
    if heap("".join(marbles)) != heap(box.marbles(len(state.names)) + wilds):
        yield "a marble is lost, doubled or unknown"
    if not set(looks) <= set(box.colours(len(state.names))):
        yield "a marble is varnished in an unknown colour"


def _phase(box: Box, state: ExplosionState) -> Iterator[str]:
    ask = state.prompt.ask if state.prompt else None
    if not (ask is Ask.DRAFT) == bool(state.offer) == (state.round == 0):
        yield "the draft is out of step with the round"
    elif state.offer and not _draft_adds_up(state):
        yield "the draft is out of step with the burners"
    if state.tied and not state.result and (ask not in (Ask.TIEBREAK, Ask.CHAIN) or state.turn not in state.tied):
        yield "the tie-break is out of step"
    if len(set(state.tied)) < len(state.tied) or (ask is Ask.TIEBREAK and not state.tied):
        yield "the tie-break has the wrong players"
    if state.prompt and not _prompt_is_possible(box, state, state.prompt):
        yield "the game asks a question that can't arise"


def _draft_adds_up(state: ExplosionState) -> bool:
    seats = len(state.players)
    order = [(state.first + step) % seats for step in range(seats)]
    waiting = (order + order[::-1])[-len(state.offer) :]
    empty = [player.burners.count(None) for player in state.players]
    return (
        len(waiting) == len(state.offer)
        and waiting[0] == state.turn
        and empty == [waiting.count(seat) for seat in range(seats)]
    )


def _prompt_is_possible(box: Box, state: ExplosionState, prompt: Prompt) -> bool:
    if not (_within([prompt.kind], len(box.kinds)) and set(prompt.seats) <= set(state.rivals)):
        return False
    if prompt.ask in _ASKED_BY and (
        prompt.kind not in state.kinds or box.kinds[prompt.kind].power not in _ASKED_BY[prompt.ask]
    ):
        return False
    if not (1 <= prompt.times <= REACH and holds(state.hand, prompt.marbles)):
        return False
    match prompt.ask:
        case Ask.CHAIN:
            return prompt.chain is not None and _chain_is_possible(state, prompt.chain)
        case Ask.GIVE:
            return 0 < len(prompt.seats) < len(prompt.marbles)
        case Ask.KEEP:
            return len(state.supply) > FLASK and not state.varnished
        case Ask.FULL_FLASK:
            return not state.hand
        case Ask.DRAW:
            return not state.hand and None in state.player.burners
    return True


def _chain_is_possible(state: ExplosionState, chain: Chain) -> bool:
    if not (_within([chain.track], TRACKS) and _within([chain.gap], min(REACH, len(state.tracks[chain.track]) + 1))):
        return False
    if not (chain.haul and holds(state.hand, chain.haul)):
        return False
    below, above = Reaction(state.tracks[chain.track], chain).meeting
    if chain.stage == "gap":
        return bool(below and above) and WILD in (below, above)
    return len(chain.colour) == 1 and (chain.stage, WILD) in (("below", below), ("above", above))

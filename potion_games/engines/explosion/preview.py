"""What the screen asks: what a move would do, and how near the end is. Every answer comes from the view alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from potion_games.core.moves import Move
from potion_games.core.sight import Sight
from potion_games.core.words import listed, plural
from potion_games.engines.explosion.chain import Reaction
from potion_games.engines.explosion.engine import ExplosionEngine
from potion_games.engines.explosion.fitting import Fit, fit, open_tiles
from potion_games.engines.explosion.marbles import VISIBLE, Slot, counted, heap
from potion_games.engines.explosion.moves import Pick, Take, read_as
from potion_games.engines.explosion.scoring import LATE_TOKENS_ADVICE, progress
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.view import ExplosionView

ExplosionSight = Sight[ExplosionEngine, ExplosionState, ExplosionView]


@dataclass(frozen=True, slots=True)
class Blast:
    """What a pick or an answer about a wild would take, if every later wild were used for the biggest haul."""

    track: int
    waves: dict[int, int]
    """For each row that it takes, which explosion takes it. The pick itself is 0."""
    marbles: str
    explosions: int
    answers: tuple[Move, ...]
    """The later answers about wilds that it counts on."""
    open_ended: bool
    """It reaches the lid, so hidden marbles may join in."""

    def __str__(self) -> str:
        if not self.marbles:
            return "Takes nothing more."
        blasts = f"{plural(self.explosions, 'explosion')}: " if self.explosions else "Takes "
        doubt = ", and maybe more" if self.open_ended else ", if you choose" if self.answers else ""
        return f"{blasts}{counted(self.marbles)}{doubt}."


def blast(sight: ExplosionSight, move: Move) -> Blast:
    """The outcome of a legal `pick`, `explode`, `absorb`, `leave` or `stop`."""
    view = sight.view
    if chain := view.prompt and view.prompt.chain:
        reaction = Reaction(view.tracks[chain.track], chain._replace(haul=""))
        reaction.answer(move)
    else:
        track, row = read_as(Pick, move).slot
        reaction = Reaction.pick(view.tracks[track], track, row)
    endings = reaction.endings(sight.engine.box.colours(len(view.names)))
    answers, ending = max(endings, key=lambda each: len(each[1].haul))
    rows, waves = list(range(VISIBLE)), {}
    for _, low, high, explosion in ending.bursts:
        waves.update(dict.fromkeys(rows[low:high], explosion))
        del rows[low:high]
    explosions = ending.explosions - (chain.explosions if chain else 0)
    return Blast(reaction.track, waves, ending.haul, explosions, answers, VISIBLE - 1 in waves)


def greediest_answer(sight: ExplosionSight) -> Move:
    """The answer about a wild that leads to the biggest visible haul."""
    return max(sight.moves, key=lambda answer: len(blast(sight, answer).marbles))


def biggest_haul(sight: ExplosionSight) -> list[Move]:
    """The answers that take the biggest visible haul. If it reaches the lid, only the first can be known."""
    first = greediest_answer(sight)
    outcome = blast(sight, first)
    return [first] if outcome.open_ended else [first, *outcome.answers]


def extensions(sight: ExplosionSight, chosen: Iterable[Slot]) -> frozenset[Slot]:
    """The marbles of every legal selection that includes the chosen ones."""
    have, selections = set(chosen), [read_as(Take, each).slots for each in sight.moves]
    return frozenset(slot for slots in selections if have.issubset(slots) for slot in slots)


def largest_selection(sight: ExplosionSight, slot: Slot) -> tuple[Slot, ...]:
    """The most marbles that a potion can take together with this one, which it must be able to take."""
    return max((slots for each in sight.moves if slot in (slots := read_as(Take, each).slots)), key=len)


def filling_after(sight: ExplosionSight, move: Move) -> Fit:
    """How the player's marbles would go into their tiles after a move that takes nothing from the dispenser."""
    state, _ = sight.rehearse(move)
    return fit(open_tiles(sight.engine.box, sight.view.player), heap(state.hand + state.players[sight.seat].flask))


def filling(sight: ExplosionSight, extra: str = "") -> Fit:
    """How the player's marbles, with these extra ones, would best go into their tiles."""
    return fit(open_tiles(sight.engine.box, sight.view.player), heap(sight.view.supply + extra))


def usefulness(sight: ExplosionSight, then: Fit) -> str:
    """A short sentence on what this filling does for the player's tiles, beyond what they could do already."""
    box, view, now = sight.engine.box, sight.view, filling(sight)
    if view.tied:
        return ""
    if then.completes and then.completes != now.completes:
        brews = [brew for burner, brew in enumerate(view.player.burners) if brew and burner in then.completes]
        return f"Completes {listed(box.tiles[brew.tile].kind.label for brew in brews)}!"
    placed = len(then.moves) - len(now.moves)
    return f"Fills {plural(placed, 'hole')}." if placed > 0 else "Fills no hole."


class Goal(NamedTuple):
    """A feat that has yet to earn a player its Skill token, which comes at the end of the turn."""

    feat: str
    """Such as "3 of Love" or "5 different kinds"."""
    have: int
    need: int
    brewing: int
    """What completing the tiles on their burners would add to `have`."""

    @property
    def counts(self) -> str:
        """What is counted, in a word: "Love" or "kinds"."""
        return self.feat.removeprefix(f"{self.need} ").removeprefix("of ").removeprefix("different ")

    @property
    def within_a_turn(self) -> bool:
        return self.have + self.brewing >= self.need


def skill_goals(sight: ExplosionSight, seat: int) -> list[Goal]:
    """A player's progress towards Skill tokens, the nearest first."""
    box, player, players = sight.engine.box, sight.view.players[seat], len(sight.view.names)
    shelf = box.on_shelf(player.shelf).labels
    brewing = tuple(box.tiles[brew.tile].kind.label for brew in player.burners if brew)
    now = {feat: have for feat, have, _ in progress(shelf, players)}
    goals = [
        Goal(feat, now.get(feat, 0), need, then - now.get(feat, 0))
        for feat, then, need in progress(shelf + brewing, players)
        if feat not in player.feats
    ]
    return sorted(goals, key=lambda goal: (not goal.within_a_turn, goal.need - goal.have, -goal.brewing))


def why_feats_go_unpaid(sight: ExplosionSight) -> str:
    """Why a feat would now earn nothing, or "" if it would earn a Skill token."""
    if sight.view.countdown or sight.engine.options.late_skill_tokens:
        return ""
    return f"No Skill token is left, so a feat now earns nothing. {LATE_TOKENS_ADVICE}"


def can_end_game(sight: ExplosionSight) -> tuple[int, ...]:
    """The seats that would bring on the last round by completing their tiles. Once it has begun, there are none."""
    view = sight.view
    if view.last_round or not view.round:
        return ()
    tiles = sum(stack.height for stack in view.stacks)
    return tuple(
        seat
        for seat, player in enumerate(view.players)
        if sum(goal.within_a_turn for goal in skill_goals(sight, seat)) >= view.countdown
        or tiles <= len(player.burners)
    )


def may_be_last_round(sight: ExplosionSight) -> bool:
    """Whether those still to play in this round would, between them, end the game by completing their tiles."""
    view = sight.view
    if view.last_round or not view.round:
        return False
    seats = [view.turn, *still_to_play(view)]
    tokens = sum(goal.within_a_turn for seat in seats for goal in skill_goals(sight, seat))
    return tokens >= view.countdown or sum(stack.height for stack in view.stacks) <= 2 * len(seats)


def still_to_play(view: ExplosionView) -> list[int]:
    """The seats whose turns follow this one in the round."""
    seats = len(view.names)
    return [(view.turn + step) % seats for step in range(1, (view.first - view.turn - 1) % seats + 1)]


def is_last_turn(sight: ExplosionSight) -> bool:
    """Whether the player whose turn it is will have no other, so that tiles drawn now can never be used."""
    view = sight.view
    if not view.round:
        return False
    tokens_due = sum(goal.have >= goal.need for goal in skill_goals(sight, view.turn))
    tiles = sum(stack.height for stack in view.stacks)
    return view.last_round or tokens_due >= view.countdown or tiles <= view.player.burners.count(None)

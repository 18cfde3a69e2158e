"""What the screen asks before a move is made. Every answer comes from the visible marbles alone."""

from dataclasses import dataclass

from potion_games.core.moves import Move
from potion_games.core.sight import Sight
from potion_games.core.words import listed, plural
from potion_games.engines.explosion.chain import Reaction
from potion_games.engines.explosion.engine import ExplosionEngine
from potion_games.engines.explosion.fitting import Fit, fit, open_tiles
from potion_games.engines.explosion.marbles import VISIBLE, counted, heap
from potion_games.engines.explosion.moves import Pick, read_as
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

"""Points, Skill tokens and the result."""

from functools import lru_cache
from typing import NamedTuple

from potion_games.core.events import Log
from potion_games.core.state import Result
from potion_games.core.words import listed, plural
from potion_games.engines.explosion.box import BIG_CLASS, Box
from potion_games.engines.explosion.events import GameEnded, LastRoundCalled, SkillTokenMissed, SkillTokenWon
from potion_games.engines.explosion.pieces import Player
from potion_games.engines.explosion.state import ExplosionState

SKILL_TOKEN = 4
LITTLE_HELP = -2
OF_A_KIND = 3
DIFFERENT_KINDS = 5
MANY_POTIONS = 10
LATE_TOKENS_ADVICE = "To pay for late feats, start a game with Late Skill tokens (late_skill_tokens)."


def tally(box: Box, player: Player) -> dict[str, int]:
    return {
        "Potions": box.on_shelf(player.shelf).points,
        "Skill tokens": SKILL_TOKEN * player.skill_tokens,
        "Little Help": LITTLE_HELP * player.helps,
        "Rewards": player.rewards,
        "Scoldings": -player.scoldings,
    }


def score(box: Box, player: Player) -> int:
    return sum(tally(box, player).values())


def feats(box: Box, tiles: list[int], players: int) -> tuple[str, ...]:
    """What a shelf of these tiles has achieved. Each feat earns one Skill token."""
    return _feats(tuple([box.tiles[tile].kind.label for tile in tiles]), players)


class Progress(NamedTuple):
    feat: str
    """Such as "3 of Love" or "5 different kinds"."""
    have: int
    need: int


def progress(labels: tuple[str, ...], players: int) -> list[Progress]:
    """How far potions of these kinds go towards each feat."""
    found = [Progress(f"{OF_A_KIND} of {label}", labels.count(label), OF_A_KIND) for label in dict.fromkeys(labels)]
    found.append(Progress(f"{DIFFERENT_KINDS} different kinds", len(set(labels)), DIFFERENT_KINDS))
    if players >= BIG_CLASS:
        found.append(Progress(f"{MANY_POTIONS} potions", len(labels), MANY_POTIONS))
    return found


@lru_cache(maxsize=1 << 10)
def _feats(labels: tuple[str, ...], players: int) -> tuple[str, ...]:
    return tuple(feat for feat, have, need in progress(labels, players) if have >= need)


def award_skill_tokens(box: Box, state: ExplosionState, log: Log) -> None:
    shelf = state.player.shelf
    if len(shelf) < OF_A_KIND:
        return
    for feat in _feats(box.on_shelf(shelf).labels, len(state.players)):
        if feat in state.player.feats:
            continue
        earned = state.countdown > 0 or box.options.late_skill_tokens
        player = state.player
        state.player = player._replace(feats=(*player.feats, feat), skill_tokens=player.skill_tokens + earned)
        if not earned:
            text = f"{state.name} had {feat}, but no Skill token was left. {LATE_TOKENS_ADVICE}"
            log.add(SkillTokenMissed(state.turn, text, target=state.turn, feat=feat))
            continue
        text = f"{state.name} won a Skill token for {feat} (+{SKILL_TOKEN})."
        log.add(SkillTokenWon(state.turn, text, target=state.turn, feat=feat))
        if state.countdown == 1:
            text = "That was the last Skill token, so this is the last round."
            log.add(LastRoundCalled(None, text, out_of="skill tokens"))
        state.countdown = max(0, state.countdown - 1)


def leaders(box: Box, state: ExplosionState) -> tuple[int, ...]:
    """The seats with the most points, in turn order."""
    seats = [(state.first + step) % len(state.players) for step in range(len(state.players))]
    scores = [score(box, player) for player in state.players]
    return tuple(seat for seat in seats if scores[seat] == max(scores))


def declare_result(box: Box, state: ExplosionState, log: Log) -> None:
    contenders = state.tied or leaders(box, state)
    most = max(len(state.players[seat].tiebreak) for seat in contenders)
    winners = tuple(sorted(seat for seat in contenders if len(state.players[seat].tiebreak) == most))
    scores = tuple(score(box, player) for player in state.players)
    names, points = listed(state.names[seat] for seat in winners), plural(scores[winners[0]], "point")
    if not state.countdown:
        ending, cause = "skill tokens", "The Skill tokens ran out"
    elif not any(state.stacks):
        ending, cause = "tiles", "The tiles ran out"
    else:
        ending, cause = "called", "The table called time"
    if len(winners) > 1:
        outcome = f"{names} shared the win with {points}, level even after the tie-break"
    else:
        outcome = f"{names} won with {points}" + (" and the bigger tie-break pick" if state.tied else "")
    tallies = [tally(box, player) for player in state.players]
    rows = [(label, tuple(each[label] for each in tallies)) for label in tallies[0]]
    breakdown = tuple(row for at, row in enumerate(rows) if at == 0 or any(row[1]))
    state.prompt = None
    state.result = Result(winners, scores, f"{cause}, and {outcome}.", ending, breakdown)
    log.add(GameEnded(None, f"{outcome}.", reveals=bool(state.tied), winners=winners, points=scores[winners[0]]))

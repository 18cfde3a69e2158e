"""Previews: what the thing under the cursor would take, and where those marbles would go."""

from collections.abc import Iterable

from potion_games.core.moves import Move, move
from potion_games.core.words import listed, plural
from potion_games.engines.explosion.dispenser import spots_of
from potion_games.engines.explosion.fitting import Fit
from potion_games.engines.explosion.marbles import NAMES, WILD, Spot, counted
from potion_games.engines.explosion.preview import ExplosionSight, blast, box_of, filling, filling_after, usefulness
from potion_games.engines.explosion.scoring import LITTLE_HELP
from potion_games.engines.explosion.vocabulary import DISCARDS
from potion_games.ui.screens.explosion.scene import Focus
from potion_games.ui.text import Span

BLAST: Span = ("✶", "bold orange")
CHOSEN: Span = ("✓", "bold good")
WILD_IN_QUESTION: Span = ("?", "bold white")


def _showing(sight: ExplosionSight, text: str, then: Fit, marks: dict[Spot, Span] | None = None) -> Focus:
    use = usefulness(sight, then)
    line = [(text, "bold"), (f" {use}", "bold good" if use.endswith("!") else "")]
    return Focus(marks or {}, {} if sight.view.tied else _ghosts(then), line)


def _ghosts(fit: Fit) -> dict[tuple[int, int], str]:
    return {(pour.burner, pour.layer): pour.marbles for pour in fit.pours}


def on_blast(sight: ExplosionSight, choice: Move) -> Focus:
    """A pick, or an answer about a wild."""
    outcome, marks = blast(sight, choice), {}
    if chain := sight.view.prompt and sight.view.prompt.chain:
        rows = {"below": [chain.gap], "above": [chain.gap + 1]}.get(chain.stage, [chain.gap, chain.gap + 1])
        track = sight.view.tracks[chain.track]
        marks = {(outcome.track, row): WILD_IN_QUESTION for row in rows if track[row - 1] == WILD}
    marks |= {(outcome.track, row): BLAST for row in outcome.waves}
    if not outcome.marbles:
        return Focus(marks, text=[(str(outcome), "bold")])
    return _showing(sight, str(outcome), filling(sight, outcome.marbles), marks)


def on_help(sight: ExplosionSight, spot: Spot) -> Focus:
    letter = sight.view.tracks[spot[0] - 1][spot[1] - 1]
    text = f"Little Help: take this {NAMES[letter]} for {LITTLE_HELP} points, with no explosion."
    return _showing(sight, text, filling(sight, letter))


def on_selection(sight: ExplosionSight, chosen: Iterable[Spot], pointed: Spot | None) -> Focus:
    """The marbles that a potion has chosen so far, with the one under the cursor if it could join them."""
    view, marks = sight.view, dict.fromkeys(chosen, CHOSEN)
    spots = {*marks, pointed} if pointed else set(marks)
    letters = "".join(view.tracks[track - 1][row - 1] for track, row in spots)
    if not letters:
        return Focus()
    if view.prompt and box_of(sight).kinds[view.prompt.kind].power in DISCARDS:
        return Focus(marks, text=[(f"Discards {counted(letters)}.", "bold")])
    return _showing(sight, f"Takes {counted(letters)}.", filling(sight, letters), marks)


def on_fill(sight: ExplosionSight) -> Focus:
    fit, box = filling(sight), box_of(sight)
    if not fit.pours or not sight.allows(fit.moves[0]):
        return Focus()
    brews = [brew for burner, brew in enumerate(sight.view.player.burners) if brew and burner in fit.completes]
    done = f" Completes {listed(box.tiles[brew.tile].kind.label for brew in brews)}!" if brews else ""
    text = f"Fill: places {counted(''.join(pour.marbles for pour in fit.pours))}."
    return Focus(ghosts=_ghosts(fit), text=[(text, "bold"), (done, "bold good")])


def on_answer(sight: ExplosionSight, choice: Move) -> Focus:
    view = sight.view
    match choice:
        case Move("explode" | "stop" | "absorb" | "leave"):
            return on_blast(sight, choice)
        case Move("exchange", (str(old), str(new))):
            text = f"Swap a {NAMES[old]} for a {NAMES[new]}, and win a Reward (+1)."
        case Move("recolour", (str(old), str(new))):
            text = f"Turn {plural(view.supply.count(old), NAMES[old] + ' marble')} {NAMES[new]} for this turn."
        case Move("steal", (int(seat), *colour)):
            loot = str(colour[0]) if colour else view.players[seat - 1].flask
            text = f"Steal {counted(loot)} from {view.names[seat - 1]}."
        case Move("give", (int(seat), str(letter))):
            return Focus(text=[(f"Give {view.names[seat - 1]} a {NAMES[letter]}. The last one left is yours.", "bold")])
        case Move("repeat", (str(word),)):
            return Focus(text=[(box_of(sight).kind_named[word].text, "bold")])
        case _:
            return Focus(text=[("Leave things as they are.", "bold")])
    if view.prompt and not view.hand and choice.verb == "exchange" and sight.allows(move("pass")):
        return Focus(text=[(text, "bold")])  # the turn is over, so nothing more can be placed
    return _showing(sight, text, filling_after(sight, choice))


def extensions(sight: ExplosionSight, chosen: Iterable[Spot]) -> frozenset[Spot]:
    """The marbles of every legal selection that includes the chosen ones."""
    have = set(chosen)
    return frozenset(spot for spots in map(spots_of, sight.moves) if have.issubset(spots) for spot in spots)

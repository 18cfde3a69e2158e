"""Previews: what the thing under the cursor would take, and where those marbles would go."""

from collections.abc import Iterable

from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.explosion.fitting import Fit
from potion_games.engines.explosion.marbles import NAMES, WILD, Slot, counted
from potion_games.engines.explosion.moves import (
    PASS,
    Exchange,
    Give,
    Recolour,
    Repeat,
    Steal,
    Take,
    read,
    read_as,
)
from potion_games.engines.explosion.preview import ExplosionSight, blast, filling, filling_after, usefulness
from potion_games.engines.explosion.scoring import LITTLE_HELP
from potion_games.engines.explosion.vocabulary import DISCARDS
from potion_games.ui.screens.explosion.scene import Focus
from potion_games.ui.text import Span

BLAST: Span = ("✶", "bold orange")
CHOSEN: Span = ("✓", "bold good")
WILD_IN_QUESTION: Span = ("?", "bold white")


def _showing(sight: ExplosionSight, text: str, then: Fit, marks: dict[Slot, Span] | None = None) -> Focus:
    use = usefulness(sight, then)
    line = [(text, "bold"), (f" {use}", "bold good" if use.endswith("!") else "")]
    return Focus(marks or {}, {} if sight.view.tied else _ghosts(then), line)


def _ghosts(fit: Fit) -> dict[tuple[int, int], str]:
    return {(batch.burner, batch.layer): batch.marbles for batch in fit.batches}


def on_blast(sight: ExplosionSight, choice: Move) -> Focus:
    """A pick, or an answer about a wild."""
    outcome, marks = blast(sight, choice), {}
    if chain := sight.view.prompt and sight.view.prompt.chain:
        rows = {"below": [chain.gap - 1], "above": [chain.gap]}.get(chain.stage, [chain.gap - 1, chain.gap])
        track = sight.view.tracks[chain.track]
        marks = {Slot(outcome.track, row): WILD_IN_QUESTION for row in rows if track[row] == WILD}
    marks |= {Slot(outcome.track, row): BLAST for row in outcome.waves}
    if not outcome.marbles:
        return Focus(marks, text=[(str(outcome), "bold")])
    return _showing(sight, str(outcome), filling(sight, outcome.marbles), marks)


def on_help(sight: ExplosionSight, slot: Slot) -> Focus:
    letter = sight.view.tracks[slot.track][slot.row]
    text = f"Little Help: take this {NAMES[letter]} for {LITTLE_HELP} points, with no explosion."
    return _showing(sight, text, filling(sight, letter))


def on_selection(sight: ExplosionSight, chosen: Iterable[Slot], pointed: Slot | None) -> Focus:
    """The marbles that a potion has chosen so far, with the one under the cursor if it could join them."""
    view, marks = sight.view, dict.fromkeys(chosen, CHOSEN)
    slots = {*marks, pointed} if pointed else set(marks)
    letters = "".join(view.tracks[track][row] for track, row in slots)
    if not letters:
        return Focus()
    if view.prompt and sight.engine.box.kinds[view.prompt.kind].power in DISCARDS:
        return Focus(marks, text=[(f"Discards {counted(letters)}.", "bold")])
    return _showing(sight, f"Takes {counted(letters)}.", filling(sight, letters), marks)


def on_fill(sight: ExplosionSight) -> Focus:
    fit, box = filling(sight), sight.engine.box
    if not fit.batches or not sight.allows(fit.moves[0]):
        return Focus()
    brews = [brew for burner, brew in enumerate(sight.view.player.burners) if brew and burner in fit.completes]
    done = f" Completes {listed(box.tiles[brew.tile].kind.label for brew in brews)}!" if brews else ""
    text = f"Fill: places {counted(''.join(batch.marbles for batch in fit.batches))}."
    return Focus(ghosts=_ghosts(fit), text=[(text, "bold"), (done, "bold good")])


def on_answer(sight: ExplosionSight, choice: Move) -> Focus:
    view = sight.view
    if view.prompt and view.prompt.chain:
        return on_blast(sight, choice)
    match read(choice):
        case Exchange(old, new):
            text = f"Swap a {NAMES[old]} for a {NAMES[new]}, and win a Reward (+1)."
        case Recolour(old, new):
            text = f"Turn {plural(view.supply.count(old), NAMES[old] + ' marble')} {NAMES[new]} for this turn."
        case Steal(seat, colour):
            loot = colour or view.players[seat].flask
            text = f"Steal {counted(loot)} from {view.names[seat]}."
        case Give(seat, letter):
            return Focus(text=[(f"Give {view.names[seat]} a {NAMES[letter]}. The last one left is yours.", "bold")])
        case Repeat(word):
            return Focus(text=[(sight.engine.box.kind_named[word].text, "bold")])
        case _:
            return Focus(text=[("Leave things as they are.", "bold")])
    if view.prompt and not view.hand and choice.verb == "exchange" and sight.allows(PASS):
        return Focus(text=[(text, "bold")])  # the turn is over, so nothing more can be placed
    return _showing(sight, text, filling_after(sight, choice))


def extensions(sight: ExplosionSight, chosen: Iterable[Slot]) -> frozenset[Slot]:
    """The marbles of every legal selection that includes the chosen ones."""
    have, selections = set(chosen), [read_as(Take, each).slots for each in sight.moves]
    return frozenset(slot for slots in selections if have.issubset(slots) for slot in slots)

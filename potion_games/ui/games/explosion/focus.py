"""Previews: what the thing under the cursor would take, and where those marbles would go."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.explosion.events import (
    GameEnded,
    LastRoundCalled,
    Scolded,
    SkillTokenMissed,
    SkillTokenWon,
    Tied,
)
from potion_games.engines.explosion.fitting import Fit
from potion_games.engines.explosion.marbles import NAMES, WILD, Slot, counted, without
from potion_games.engines.explosion.moves import PASS, Exchange, Give, Help, Pick, Recolour, Steal, read
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.preview import (
    ExplosionSight,
    blast,
    filling,
    filling_after,
    largest_selection,
    usefulness,
)
from potion_games.engines.explosion.scoring import LATE_TOKENS_ADVICE, LITTLE_HELP, SKILL_TOKEN
from potion_games.engines.explosion.vocabulary import DISCARDS
from potion_games.ui.canvas import SpotKey
from potion_games.ui.games.explosion.scene import Scene, slot_at
from potion_games.ui.games.explosion.tray import answer_at
from potion_games.ui.text import Line, Span, joined

BLAST: Span = ("✶", "bold orange")
CHOSEN: Span = ("✓", "bold good")
WILD_IN_QUESTION: Span = ("?", "bold white")


@dataclass(frozen=True, slots=True)
class Focus:
    """What Enter would do where the cursor is: how it shows on the table, and how it reads."""

    marks: Mapping[Slot, Span] = field(default_factory=dict)
    """What stands on each side of the marbles that it concerns."""
    ghosts: Mapping[tuple[int, int], str] = field(default_factory=dict)
    """The marbles that would go into each burner's layers."""
    text: Line = ""
    haul: str = ""
    """The marbles that a pick would bring."""
    explosions: int = 0
    completes: tuple[int, ...] = ()
    """The burners whose tiles it would complete."""


def focus_at(scene: Scene, key: SpotKey) -> Focus:
    sight, slot = scene.sight, slot_at(key)
    if scene.actor is None:
        return Focus()
    if scene.choosable is not None:
        if slot and slot in scene.choosable and scene.takes_all_it_can:
            return _on_selection(sight, largest_selection(sight, slot), None)
        return _on_selection(sight, scene.chosen, slot if slot in scene.choosable else None)
    if slot and scene.asking_help and sight.allows(Help(slot).move):
        return _on_help(sight, slot)
    if slot and sight.allows(Pick(slot).move):
        return _on_blast(sight, Pick(slot).move)
    if answer := answer_at(scene, key):
        return _on_answer(sight, answer)
    match key:
        case ("hand" | "flask",) if scene.ask is None:
            return _on_fill(sight)
        case ("end",):
            return Focus(text=joined([each for event in scene.ending if (each := _foretold(scene, event))], " "))
        case ("keep" | "confirm", *_) if scene.ask is Ask.KEEP:
            text = f"Keep {counted(scene.keeping)}; discard {counted(without(scene.view.supply, scene.keeping))}."
            return Focus(text=[(text, "bold"), " Select a marble to change that."])
    return Focus()


def _foretold(scene: Scene, event: Event) -> Line:
    """Something that ending the turn would bring."""
    match event:
        case Scolded(professor=professor, count=count):
            return [(f"{scene.box.professors[professor].label} will scold you for discarding (-{count}).", "bold bad")]
        case SkillTokenWon(feat=feat):
            return [(f"You get a Skill token for {feat} (+{SKILL_TOKEN}).", "bold good")]
        case SkillTokenMissed(feat=feat):
            return [(f"No Skill token is left for your {feat}. {LATE_TOKENS_ADVICE}", "warn")]
        case LastRoundCalled() if not any(isinstance(each, GameEnded | Tied) for each in scene.ending):
            return [("That makes this the last round.", "bold warn")]
        case Tied():
            return [("The game goes to a tie-break.", "bold warn")]
        case GameEnded(points=points) if scene.ending_wins:
            return [(f"The game ends, and you win with {plural(points, 'point')}!", "bold good")]
        case GameEnded(winners=winners, points=points):
            names = listed(scene.view.names[seat] for seat in winners)
            return [(f"The game ends, won by {names} with {plural(points, 'point')}.", "bold warn")]
    return ""


def _showing(sight: ExplosionSight, text: str, then: Fit, marks: dict[Slot, Span] | None = None) -> Focus:
    use = usefulness(sight, then)
    line = [(text, "bold"), (f" {use}", "bold good" if use.endswith("!") else "")]
    return Focus(
        marks or {},
        {} if sight.view.tied else _ghosts(then),
        line,
        completes=() if sight.view.tied else tuple(then.completes),
    )


def _ghosts(fit: Fit) -> dict[tuple[int, int], str]:
    return {(batch.burner, batch.layer): batch.marbles for batch in fit.batches}


def _on_blast(sight: ExplosionSight, choice: Move) -> Focus:
    """A pick, or an answer about a wild."""
    outcome, marks = blast(sight, choice), {}
    if chain := sight.view.prompt and sight.view.prompt.chain:
        rows = {"below": [chain.gap - 1], "above": [chain.gap]}.get(chain.stage, [chain.gap - 1, chain.gap])
        track = sight.view.tracks[chain.track]
        marks = {Slot(outcome.track, row): WILD_IN_QUESTION for row in rows if track[row] == WILD}
    marks |= {Slot(outcome.track, row): BLAST for row in outcome.waves}
    if not outcome.marbles:
        return Focus(marks, text=[(str(outcome), "bold")])
    focus = _showing(sight, str(outcome), filling(sight, outcome.marbles), marks)
    return replace(focus, haul=outcome.marbles, explosions=outcome.explosions)


def _on_help(sight: ExplosionSight, slot: Slot) -> Focus:
    letter = sight.view.tracks[slot.track][slot.row]
    text = f"Little Help: take this {NAMES[letter]} for {LITTLE_HELP} points, with no explosion."
    return _showing(sight, text, filling(sight, letter))


def _on_selection(sight: ExplosionSight, chosen: Iterable[Slot], pointed: Slot | None) -> Focus:
    """The marbles that a potion has chosen so far, with the one under the cursor if it could join them."""
    view, marks = sight.view, dict.fromkeys(chosen, CHOSEN)
    slots = {*marks, pointed} if pointed else set(marks)
    letters = "".join(view.tracks[track][row] for track, row in slots)
    if not letters:
        return Focus()
    if view.prompt and sight.engine.box.kinds[view.prompt.kind].power in DISCARDS:
        return Focus(marks, text=[(f"Discards {counted(letters)}.", "bold")])
    return _showing(sight, f"Takes {counted(letters)}.", filling(sight, letters), marks)


def _on_fill(sight: ExplosionSight) -> Focus:
    fit, box = filling(sight), sight.engine.box
    if not fit.batches or not sight.allows(fit.moves[0]):
        return Focus()
    brews = [brew for burner, brew in enumerate(sight.view.player.burners) if brew and burner in fit.completes]
    done = f" Completes {listed(box.tiles[brew.tile].kind.label for brew in brews)}!" if brews else ""
    text = f"Fill: places {counted(''.join(batch.marbles for batch in fit.batches))}."
    return Focus(ghosts=_ghosts(fit), text=[(text, "bold"), (done, "bold good")], completes=tuple(fit.completes))


def _on_answer(sight: ExplosionSight, choice: Move) -> Focus:
    view = sight.view
    if view.prompt and view.prompt.chain:
        return _on_blast(sight, choice)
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
        case _:
            return Focus(text=[("Leave things as they are.", "bold")])
    if view.prompt and not view.hand and choice.verb == "exchange" and sight.allows(PASS):
        return Focus(text=[(text, "bold")])  # the turn is over, so nothing more can be placed
    return _showing(sight, text, filling_after(sight, choice))

"""One turn for the log: each run of events that a player would call one deed is one sentence."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from potion_games.core.events import Event
from potion_games.core.words import listed, plural
from potion_games.engines.valley import events as happened
from potion_games.engines.valley.box import Box
from potion_games.ui.report.reporter import only


def log_lines(box: Box, names: Sequence[str], events: Sequence[Event]) -> list[Event]:
    runs: list[list[Event]] = []
    for event in events:
        if isinstance(event, happened.Reshuffled) and event.deck == "potions" and runs:
            runs.insert(-1, [event])  # it would part an objective from the one that replaces it
        elif isinstance(event, happened.HadToDiscard):
            continue
        elif runs and _continues(runs[-1], event):
            runs[-1].append(event)
        else:
            runs.append([event])
    lines = [replace(run[0], text=_sentence(box, names, run), seen_by=run[-1].seen_by) for run in runs]
    if all(line.seen_by or not line.text for line in lines) and (kept := only(happened.KeptObjectives, events)):
        lines.append(replace(kept[0], text=f"{names[kept[0].seat or 0]} kept the objectives."))
    return lines


def _continues(run: Sequence[Event], event: Event) -> bool:
    match run[0], event:
        case happened.Claimed() | happened.Added() as first, happened.Added() | happened.BeganBrewing() as then:
            return first.board == then.board
        case happened.Claimed() | happened.DestroyedObjective(), happened.NewObjective():
            return len(run) == 1
        case happened.BeganBuilding(), happened.Discarded() | happened.GainedBoards():
            return not isinstance(run[-1], happened.GainedBoards)
        case happened.Discarded(), happened.Discarded():
            return True
        case happened.Drew(), happened.DrewCards():
            return True
    return isinstance(event, happened.StoleCards | happened.KeptCard | happened.Repriced)


def _sentence(box: Box, names: Sequence[str], run: Sequence[Event]) -> str:
    first, last, name = run[0], run[-1], names[run[0].seat or 0]

    def cards(indexes: Iterable[int]) -> str:
        return listed(box.items[card].name for card in indexes)

    match first:
        case happened.Claimed(potion=potion) | happened.Added(potion=potion):
            added, what = cards(each.card for each in only(happened.Added, run)), box.potions[potion].name
            deed = f"claimed {what} with {added}" if isinstance(first, happened.Claimed) else f"added {added} to {what}"
            if isinstance(last, happened.BeganBrewing):
                terms = f"{plural(last.points, 'point')}, {plural(last.counters, 'turn')}"
                deed = f"set {what} brewing ({terms}) with {added}"
            return f"{name} {deed}."
        case happened.DestroyedObjective() if isinstance(last, happened.NewObjective):
            return f"{first.text[:-1]} → {box.potions[last.potion].name}."
        case happened.BeganBuilding() | happened.Discarded() if paid := only(happened.Discarded, run):
            board = " for a new board" * isinstance(first, happened.BeganBuilding)
            return f"{name} discarded {cards(each.card for each in paid)}{board}."
        case happened.KeptOne(discarded=rest):
            kept = cards([last.card]) if isinstance(last, happened.KeptCard) else "a card"
            return f"{name} kept {kept}{f' and discarded {cards(rest)}' if rest else ''}."
        case happened.Stole() if isinstance(last, happened.StoleCards):
            return f"{name} stole {cards(last.cards)} from {names[last.target or 0]}."
        case _ if isinstance(last, happened.Repriced):
            potion_name = "" if isinstance(first, happened.Equipped) else f"{box.potions[last.potion].name} "
            return f"{first.text[:-1]}: {potion_name}{last.before} → {plural(last.after, 'point')}."
    return last.text

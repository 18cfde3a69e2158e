"""The game's events, as recaps and the log tell them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from potion_games.core.events import Event
from potion_games.core.words import listed, plural, tallied
from potion_games.engines.explosion.engine import ExplosionEngine
from potion_games.engines.explosion.events import (
    Completed,
    Discarded,
    Drank,
    Exchanged,
    Gave,
    Helped,
    Picked,
    Placed,
    Recoloured,
    Repaid,
    Repeated,
    Scolded,
    SkillTokenMissed,
    SkillTokenWon,
    Stole,
    Tied,
    TileTaken,
    Took,
)
from potion_games.engines.explosion.marbles import NAMES, counted
from potion_games.engines.explosion.scoring import LITTLE_HELP, SKILL_TOKEN
from potion_games.engines.explosion.vocabulary import Power, Rule
from potion_games.ui.report.reporter import Deed, Reporter, only


class ExplosionReporter(Reporter[ExplosionEngine]):
    def losses(self, events: Sequence[Event], seat: int) -> list[str]:
        box, found = self.engine.box, []
        for event in events:
            if isinstance(event, Stole) and event.target == seat:
                kind, loot = box.kinds[event.potion], counted(event.marbles)
                what = f"emptied your flask: {loot}" if kind.power is Power.STEAL_FLASK else f"stole your {loot}"
                found.append(f"{self._name(event.seat)}'s {kind.label} {what}.")
            elif isinstance(event, Scolded) and event.target == seat and event.burner is None:
                cause = "running out of time" if event.rule is Rule.SCOLD_SLOW else "discarding marbles"
                found.append(f"{box.professors[event.professor].label} scolded you for {cause} (-{event.count}).")
        return found

    def deeds(self, events: Sequence[Event], rival: int, reader: int) -> list[Deed]:
        tied = next((at for at, event in enumerate(events) if isinstance(event, Tied)), len(events))
        own = [event for event in events[:tied] if event.seat == rival]
        deeds = [*self._gathering(own), *self._meddling(own, reader), *self._scoring(own)]
        for pick in (each for each in only(Picked, events[tied:]) if each.seat == rival):
            deeds.append(Deed(f"picked {plural(len(pick.marbles), 'marble')} in the tie-break", 9, pick))
        return deeds

    def _gathering(self, own: Sequence[Event]) -> Iterator[Deed]:
        if starters := [each for each in only(TileTaken, own) if each.stack is None]:
            yield Deed(f"drafted {self._tiles(starters)}", 1, starters[0])
        for pick in only(Picked, own):
            yield Deed(f"picked {plural(len(pick.marbles), 'marble')} in track {pick.track + 1}", 5, pick)
        if used := [each for each in own if isinstance(each, Drank | Repeated)]:
            kinds = tallied([self.engine.box.kinds[each.potion].label for each in used])
            yield Deed(f"{'used' if only(Repeated, own) else 'drank'} {kinds}", 4, used[0])
        for each in only(Discarded, own):
            yield Deed(f"discarded {counted(each.marbles)} from track {each.track + 1}", 2, each)
        if helps := [*only(Helped, own), *(each for each in only(Repeated, own) if each.little_help)]:
            yield Deed(f"took a Little Help ({len(helps) * LITTLE_HELP})", 3, helps[0])

    def _meddling(self, own: Sequence[Event], reader: int) -> Iterator[Deed]:
        if thefts := [each for each in only(Stole, own) if each.target != reader]:
            victims = listed(dict.fromkeys(self._name(each.target) for each in thefts))
            loot = plural(sum(len(each.marbles) for each in thefts), "marble")
            yield Deed(f"robbed {victims} of {loot}", 6, thefts[0])
        for gift in only(Gave, own):
            if gift.target == reader:
                yield Deed(
                    f"gave you a {NAMES[gift.marble]}{'' if gift.kept else ' that you had no room for'}", 7, gift
                )

    def _scoring(self, own: Sequence[Event]) -> Iterator[Deed]:
        if done := only(Completed, own):
            points = sum(each.points - each.scoldings for each in done)
            yield Deed(f"completed {self._tiles(done)} ({points:+})", 8, done[0])
        if rewards := only(Exchanged, own):
            yield Deed(f"Exchanged {plural(len(rewards), 'marble')} (+{len(rewards)})", 2, rewards[0])
        if repaid := only(Repaid, own):
            yield Deed(f"paid off {plural(len(repaid), 'Little Help')} (+{-len(repaid) * LITTLE_HELP})", 2, repaid[0])
        if scoldings := [each for each in only(Scolded, own) if each.burner is None]:
            yield Deed(f"was scolded (-{sum(each.count for each in scoldings)})", 2, scoldings[0])
        for won in only(SkillTokenWon, own):
            yield Deed(f"won a Skill token for {won.feat} (+{SKILL_TOKEN})", 9, won)
        for missed in only(SkillTokenMissed, own):
            yield Deed(f"had {missed.feat} too late for a Skill token", 3, missed)
        if drawn := [each for each in only(TileTaken, own) if each.stack is not None]:
            yield Deed(f"started on {self._tiles(drawn)}", 1, drawn[0])

    def merged(self, events: Sequence[Event]) -> list[Event]:
        """A potion and all that it did are one sentence, and so are tiles taken together."""
        runs: list[list[Event]] = []
        for event in events:
            if runs and self._continues(runs[-1], event):
                runs[-1].append(event)
            elif event.text:
                runs.append([event])
        return [replace(run[0], text=self._together(run)) if run[1:] else run[0] for run in runs]

    def _continues(self, run: Sequence[Event], event: Event) -> bool:
        first, last = run[0], run[-1]
        if event.seat != first.seat:
            return False
        match event:
            case TileTaken():
                return isinstance(first, TileTaken)
            case Placed(text=""):  # it fitted its hole, which is news only if a potion was drunk to place it
                return isinstance(last, Drank | Repeated)
            case Placed():
                return isinstance(last, Drank | Repeated | Placed)
            case Took() | Discarded() | Gave() | Stole() | Recoloured() | Exchanged(played=()):
                return isinstance(first, Drank | Repeated)
        return isinstance(event, Repeated) and not event.little_help

    def _together(self, run: Sequence[Event]) -> str:
        name = self._name(run[0].seat)
        if tiles := only(TileTaken, run):
            worth = listed(str(self.engine.box.tiles[each.tile].points) for each in tiles)
            return f"{name} started on {self._tiles(tiles)}, worth {worth} when done."
        clauses = [clause for _, alike in groupby(run, type) for clause in self._clauses(list(alike), name)]
        if isinstance(run[0], Placed) or not clauses[1:]:
            return f"{name} {clauses[0]}."
        return f"{name} {clauses[0]}: {'; '.join(clauses[1:])}."

    def _clauses(self, alike: Sequence[Event], name: str) -> list[str]:
        """Events of one type, to follow the name of the player."""
        if placings := only(Placed, alike):
            tiles = self.engine.box.tiles
            holes = Counter((each.colour, tiles[each.tile].layers[each.layer][0]) for each in placings)
            return [f"put {listed(_in_holes(count, *colours) for colours, count in holes.items())}"]
        if gifts := only(Gave, alike):
            given = (
                f"{self._name(each.target)} a {NAMES[each.marble]}{'' if each.kept else ' (lost: flask full)'}"
                for each in gifts
            )
            return [f"gave {listed(given)}"]
        if thefts := only(Stole, alike):
            return [f"stole {listed(f'{counted(each.marbles)} from {self._name(each.target)}' for each in thefts)}"]
        if taken := only(Took, alike):
            return [f"took {counted(''.join(each.marbles for each in taken))}"]
        return [event.text.removeprefix(f"{name} ").removesuffix(".") for event in alike]

    def card_names(self) -> dict[str, str]:
        box = self.engine.box
        kinds, professors = {each.label: each.name for each in box.kinds}, box.professors
        return kinds | {each.label: each.name for each in professors} | super().card_names()

    def _tiles(self, events: Sequence[TileTaken | Completed]) -> str:
        return tallied([self.engine.box.tiles[each.tile].kind.label for each in events])

    def _name(self, seat: int | None) -> str:
        return self.names[seat or 0]


def _in_holes(count: int, colour: str, hole: str) -> str:
    return (
        f"{count} {NAMES[colour]} in {NAMES[hole]} holes" if count > 1 else f"a {NAMES[colour]} in a {NAMES[hole]} hole"
    )

"""The game's events, as recaps and the log tell them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from potion_games.core.events import Event
from potion_games.core.words import plural, tallied
from potion_games.engines.gemslingers.engine import Gemslingers
from potion_games.engines.gemslingers.events import (
    Activated,
    Attack,
    CavedIn,
    Found,
    HeldUp,
    Negated,
    Paid,
    Passed,
    Purified,
    Rustled,
    Shattered,
    Spilled,
    Stashed,
)
from potion_games.ui.report.reporter import Deed, Reporter, only


class GemReporter(Reporter[Gemslingers]):
    def losses(self, events: Sequence[Event], seat: int) -> list[str]:
        box, found = self.engine.box, []
        suffered = [event for event in events if event.target == seat != event.seat]
        for event in suffered:
            if isinstance(event, Negated):
                found.append(f"{self._name(event.seat)} Negated your {box.spells[event.gem].name}.")
            elif isinstance(event, Attack):
                spell = box.spell_name(event.spell if event.mirror is None else event.mirror, event.spell)
                found.append(f"{self._name(event.seat)}'s {spell} {self._harm(event, suffered)}.")
        return found

    def losses_in_sum(self, events: Sequence[Event], seat: int) -> str:
        box, suffered = self.engine.box, [event for event in events if event.target == seat != event.seat]
        pouch = [each.gem for each in suffered if isinstance(each, Shattered | Rustled)]
        pouch += [gem for each in only(CavedIn, suffered) for gem in each.gems]
        hand = sum(each.count for each in only(HeldUp, suffered))
        hand += sum(len(each.gems) for each in only(Spilled, suffered))
        negated = len(only(Negated, suffered))
        lost = [f"{box.describe(tuple(sorted(pouch)))} from your pouch"] if pouch else []
        lost += [f"{plural(hand, 'gem')} from your hand"] if hand else []
        lost += [f"{plural(negated, 'spell')} to Negate"] if negated else []
        return f"You lost {', '.join(lost)}." if lost else ""

    def _harm(self, attack: Attack, suffered: Sequence[Event]) -> str:
        box = self.engine.box
        match attack:
            case Shattered(gem=gem) | Rustled(gem=gem):
                why = ", which can't be cast while it is the target" * box.spells[gem].negates
                return f"{'broke' if isinstance(attack, Shattered) else 'stole'} your {box.names[gem]}{why}"
            case HeldUp(count=count):  # which gems they were is a secret, so the curtain gives only their number
                gems = [box.describe(each.gems) for each in only(Found, suffered)]
                return f"took {gems[0] if gems else plural(count, 'gem')} from your hand"
            case Spilled(gems=lost):
                return f"spilled {box.describe(lost)} from your hand"
        assert isinstance(attack, CavedIn)
        return f"cost your pouch {box.describe(attack.gems)}"

    def deeds(self, events: Sequence[Event], rival: int, reader: int) -> list[Deed]:
        box, own = self.engine.box, [event for event in events if event.seat == rival]
        deeds = []
        if stashed := only(Stashed, own):
            last = stashed[-1]
            deeds.append(Deed(f"stashed {sum(each.count for each in stashed)} ({last.total}/{last.goal})", 9))
        for victim in dict.fromkeys(event.target for event in own if event.target not in (None, rival, reader)):
            deeds += self._attacks([event for event in own if event.target == victim], self._name(victim))
        casts = [each for each in only(Activated, own) if each.target in (None, rival) or each.gem != each.spell]
        casts.sort(key=lambda each: each.gem != each.spell)  # or "Mirror as Shatter and Dig" would read as one
        stopped = Counter(
            box.spell_name(each.gem, each.spell) for each in only(Negated, events) if each.target == rival
        )
        if spells := Counter(box.spell_name(each.gem, each.spell) for each in casts) - stopped:
            deeds.append(Deed(f"cast {tallied(spells)}", 2))
        if stopped:
            deeds.append(Deed(f"had {tallied(stopped)} Negated", 2))
        if purified := only(Purified, own):
            deeds.append(Deed(f"purified {plural(len(purified), 'gem')}", 1))
        return deeds

    def _attacks(self, events: Sequence[Event], victim: str) -> Iterator[Deed]:
        box = self.engine.box
        for verb, gems in (
            ("shattered", [each.gem for each in only(Shattered, events)]),
            ("rustled", [each.gem for each in only(Rustled, events)]),
        ):
            if gems:
                kind = "gems" if len(set(gems)) > 1 else box.several[gems[0]]
                what = f"{len(gems)} of {victim}'s {kind}" if gems[1:] else f"{victim}'s {box.names[gems[0]]}"
                yield Deed(f"{verb} {what}", 6)
        if taken := sum(each.count for each in only(HeldUp, events)):
            yield Deed(f"robbed {victim} of {taken}", 5)
        if lost := sum(len(each.gems) for each in events if isinstance(each, Spilled | CavedIn)):
            yield Deed(f"made {victim} discard {lost}", 5)
        if stopped := only(Negated, events):
            what = f"{victim} {len(stopped)} times" if stopped[1:] else f"{victim}'s {box.spells[stopped[0].gem].name}"
            yield Deed(f"Negated {what}", 4)

    def merged(self, events: Sequence[Event]) -> list[Event]:
        """Where all act at once, a player's purifying is one run even if others purify in between."""
        runs: list[list[Event]] = []
        open_runs: dict[tuple[type[Event], int | None], list[Event]] = {}
        for event in events:
            key = type(event), event.target
            if not event.text or isinstance(event, Passed):
                continue
            if key in open_runs:
                open_runs[key].append(event)
                continue
            runs.append([event])
            if not isinstance(event, Purified) or any(kind is not Purified for kind, _ in open_runs):
                open_runs = {}
            if isinstance(event, Purified | Paid | CavedIn):
                open_runs[key] = runs[-1]
        return [replace(run[0], text=self._together(run)) if run[1:] else run[0] for run in runs]

    def _together(self, run: Sequence[Event]) -> str:
        box, name = self.engine.box, self._name(run[0].target)
        if purified := only(Purified, run):
            discards = sum(len(each.discards) for each in purified)
            kept = box.describe(tuple(each.gem for each in purified))
            return f"{name} purified {kept}{f', discarding {discards}' if discards else ''}."
        gems = tuple(gem for each in run if isinstance(each, Paid | CavedIn) for gem in each.gems)
        return f"{name} {'paid' if isinstance(run[0], Paid) else 'lost'} {box.describe(gems)}."

    def card_names(self) -> dict[str, str]:
        box = self.engine.box
        spells = {spell.name: name for spell, name in zip(box.spells, box.names, strict=True)}
        return spells | dict(zip(box.several, box.names, strict=True)) | super().card_names()

    def _name(self, seat: int | None) -> str:
        return self.names[seat or 0]

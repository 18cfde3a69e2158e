"""The game's events, as recaps tell them."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence

from potion_games.core.events import Event
from potion_games.core.words import listed, plural, tallied
from potion_games.engines.slingers import wording
from potion_games.engines.slingers.engine import SlingersEngine
from potion_games.engines.slingers.events import (
    Achieved,
    Blocked,
    Bought,
    Claimed,
    CompletedRitual,
    Conjured,
    Damaged,
    DealtNoDamage,
    Discarded,
    Eliminated,
    Flipped,
    Healed,
    Heckled,
    Hurled,
    Loaded,
    Looted,
    LostCube,
    Picked,
    Recovered,
    Restarted,
    Scavenged,
    Smashed,
    Sold,
    Stripped,
    Swapped,
    Swept,
    TookUniqueItem,
    Trashed,
)
from potion_games.engines.slingers.pieces import CUBE_HP
from potion_games.ui.games.slingers.log_lines import log_lines
from potion_games.ui.report.reporter import Deed, Reporter, only


class SlingersReporter(Reporter[SlingersEngine]):
    def merged(self, events: Sequence[Event]) -> list[Event]:
        return log_lines(self.engine.box, self.names, events)

    # What was done to the reader

    def losses(self, events: Sequence[Event], seat: int) -> list[str]:
        hurled = {self.engine.box.cards[event.card].name for event in only(Hurled, events)}
        return [text for event in events if event.target == seat and (text := self._loss(event, hurled))]

    def losses_in_sum(self, events: Sequence[Event], seat: int) -> str:
        suffered = [event for event in events if event.target == seat and self._loss(event)]
        hits: Counter[str] = Counter()
        for hit in only(Damaged, suffered):
            hits[self._name(hit.seat)] += hit.before - hit.after
        cubes = only(LostCube, suffered)
        cards = [event.card for event in suffered if isinstance(event, Smashed | Discarded | Looted)]
        lost = [self._cards([card]) for card in cards]  # after "to Bo", a card would read as another rival
        lost += ["your holster"] * any(not event.kept_holster for event in only(Restarted, suffered))
        if pips := sum(event.pips for event in only(Heckled, suffered)):
            lost.append(plural(pips, "pip"))
        lost += [f"{hp} HP to {name}" for name, hp in hits.items()]
        if cubes:
            captors = listed(dict.fromkeys(self._name(event.seat) for event in cubes if event.captured))
            lost.append((plural(len(cubes), "cube") if cubes[1:] else "a cube") + f" to {captors}" * bool(captors))
        return f"You lost {listed(lost)}." if lost else ""

    def _loss(self, event: Event, hurled: Container[str] = ()) -> str:
        by, by_rival = self._name(event.seat), event.seat != event.target
        match event:
            case Damaged(source=source, before=before, after=after) if by_rival and after < before:
                hit = f"{by} hurled {source} at you for its price" if source in hurled else f"{by}'s {source} hit you"
                return f"{hit}, {before} → {after}."
            case Smashed() | Discarded() if by_rival:
                potions = f" and its {plural(len(event.potions), 'potion')}" if event.potions else ""
                return f"{by}'s {event.source} cost you {self._cards([event.card])}{potions}."
            case LostCube(captured=True):
                return f"{by} captured a cube of yours."
            case LostCube(left=left):
                return f"You lost a cube: {left} left." if left else "You lost your last cube."
            case Heckled(pips=pips):
                return f"{by} heckled you out of {plural(pips, 'pip')}."
            case Looted(card=card):
                return f"{by} looted your {self._cards([card])}."
            case CompletedRitual(cards=cards):
                return f"Your ritual burnt {self._cards(cards)}."
            case Restarted(kept_holster=kept):
                return "You came back with one cube" + ("." if kept else ", and your holster was emptied.")
        return {Stripped: "All your cards were trashed.", Eliminated: "You are out."}.get(type(event), "")

    # What each rival did

    def deeds(self, events: Sequence[Event], rival: int, reader: int) -> list[Deed]:
        own = [event for event in events if event.seat == rival]
        deeds = [*self._of_character(own), *self._hits(own, (rival, reader))]
        for victim in dict.fromkeys(event.target for event in own if event.target not in (None, rival, reader)):
            deeds += self._attacks([event for event in own if event.target == victim], self._name(victim))
        deeds += [*self._cubes(own, reader), *self._trade(own), *self._upkeep(own, reader)]
        if any(event.prevented and event.target == reader for event in only(DealtNoDamage, own)):
            deeds.append(Deed("couldn't get past your armour", 2))
        return deeds

    def _of_character(self, own: Sequence[Event]) -> Iterator[Deed]:
        characters = self.engine.box.characters
        for event in own:
            match event:
                case Picked(character=index):
                    yield Deed(f"picked {characters[index].name}", 4)
                case Flipped(character=index, to_back=to_back):
                    yield Deed(f"flipped {characters[index].name}{'' if to_back else ' back'}", 7)
                case CompletedRitual():
                    yield Deed("completed the ritual", 7)

    def _hits(self, own: Sequence[Event], left_out: tuple[int, ...]) -> Iterator[Deed]:
        damage: Counter[str] = Counter()
        for hit in only(Damaged, own):
            if hit.target not in left_out and hit.after < hit.before:
                damage[self._name(hit.target)] += hit.before - hit.after
        for amount in sorted(set(damage.values()), reverse=True):
            victims = listed(name for name in damage if damage[name] == amount)
            yield Deed(f"hit {victims} for {amount}", 8 if amount >= CUBE_HP / 2 else 6 if amount > 1 else 4)

    def _attacks(self, events: Sequence[Event], victim: str) -> Iterator[Deed]:
        if lost := [event.card for event in events if isinstance(event, Smashed | Discarded)]:
            yield Deed(f"trashed {victim}'s {self._cards(lost)}", 4)
        if only(Eliminated, events):
            yield Deed(f"knocked {victim} out", 10)
        elif cubes := [event for event in only(LostCube, events) if not event.captured]:
            survived = "" if cubes[-1].left or self.engine.box.capture else " without a knockout"
            yield Deed(f"cost {victim} {'a cube' if cubes[-1].left else 'their last cube'}{survived}", 8)
        if loot := only(Looted, events):
            yield Deed(f"looted {victim}'s {self._cards(event.card for event in loot)}", 4)
        if only(Heckled, events):
            yield Deed(f"heckled {victim}", 4)

    def _cubes(self, own: Sequence[Event], reader: int) -> Iterator[Deed]:
        box, cubes = self.engine.box, only(LostCube, own)
        if (victims := [event.target for event in cubes if event.captured]) and victims != [reader]:
            what = plural(len(victims), "cube") if victims[1:] else f"a cube from {self._name(victims[0])}"
            yield Deed(f"captured {what}", 9)
        if feats := [box.achievements[event.achievement] for event in only(Achieved, own)]:
            reasons = listed(dict.fromkeys(wording.feat_done(each.feat, each.count) for each in feats))
            yield Deed(f"earned {plural(len(feats), 'cube') if feats[1:] else 'a cube'} for {reasons}", 8)
        if any(event.target == event.seat for event in cubes):
            yield Deed("lost a cube", 8)

    def _trade(self, own: Sequence[Event]) -> Iterator[Deed]:
        for verb, cards, weight in (
            ("bought", [event.card for event in own if isinstance(event, Bought | Scavenged)], 5),
            ("took", [event.card for event in own if isinstance(event, Claimed | Recovered | TookUniqueItem)], 4),
            ("traded for", [event.received for event in only(Swapped, own)], 4),
            ("sold", [event.card for event in only(Sold, own)], 2),
            ("trashed", [event.card for event in only(Trashed, own)], 1),
        ):
            if cards:
                yield Deed(f"{verb} {self._cards(cards)}", weight)
        if swept := only(Swept, own):
            yield Deed(f"trashed {plural(len(swept), 'market card')}", 2)

    def _upkeep(self, own: Sequence[Event], reader: int) -> Iterator[Deed]:
        if healed := sum(event.amount for event in only(Healed, own)):
            yield Deed(f"healed {healed}", 3)
        if blocked := sum(event.amount for event in only(Blocked, own) if event.attacker != reader):
            yield Deed(f"blocked {blocked} damage", 2)
        spent = {name for event in own if not isinstance(event, Blocked) for name in event.played}
        items = dict.fromkeys(event.item for event in own if isinstance(event, Loaded | Conjured))
        if waiting := [item for item in items if self.engine.box.cards[item].name not in spent]:
            yield Deed(f"loaded {self._cards(waiting)}", 3)

    def _cards(self, cards: Iterable[int]) -> str:
        return tallied(self.engine.box.cards[card].name for card in cards)

    def _name(self, seat: int | None) -> str:
        return self.names[seat or 0]

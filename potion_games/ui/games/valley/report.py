"""The game's events, as recaps and the log tell them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from potion_games.core.cards.model import Entry
from potion_games.core.events import Event, TurnBegan
from potion_games.core.words import listed, plural
from potion_games.engines.valley import events as happened
from potion_games.engines.valley.engine import Valley
from potion_games.engines.valley.wording import equip_brief, potion_text
from potion_games.ui.games.valley.log_lines import log_lines
from potion_games.ui.report.reporter import Deed, Reporter, only


class ValleyReporter(Reporter[Valley]):
    def losses(self, events: Sequence[Event], seat: int) -> list[str]:
        found = []
        for at, event in enumerate(events):
            after = events[at + 1] if events[at + 1 :] else None
            if isinstance(event, happened.MissedCards) and event.target == seat:
                if event.seat != seat or only(TurnBegan, events):
                    found.append(f"Your hand was full: you missed {plural(event.count, 'card')}.")
            elif event.seat not in (None, seat) and (harm := self._harm(event, after, seat)):
                found.append(f"{self.names[event.seat or 0]}'s {harm}.")
        return found

    def losses_in_sum(self, events: Sequence[Event], seat: int) -> str:
        suffered = [event for event in events if event.target == seat != event.seat]
        ruined = only(happened.DestroyedPotion, suffered)
        cards = sum(each.count for each in only(happened.Stole, suffered)) + sum(len(each.cards) for each in ruined)
        cards += sum(each.card is not None for each in only(happened.DestroyedCard, suffered))
        counts = {
            ("card", ""): cards,
            ("potion", ""): len(ruined),
            ("Equip", ""): len(only(happened.DestroyedEquip, suffered)),
            ("point", ""): sum(each.before - each.after for each in only(happened.Repriced, suffered)),
            ("turn", " of brewing"): sum(each.counters for each in only(happened.Delayed, suffered)),
        }
        lost = listed(plural(count, noun) + of for (noun, of), count in counts.items() if count > 0)
        culprits = (event.seat for event in suffered if event.seat is not None and self._harm(event, None, seat))
        return lost and f"{listed(self.names[each] for each in dict.fromkeys(culprits))} cost you {lost}."

    def _harm(self, event: Event, after: Event | None, seat: int) -> str:
        """The card, and what it did to this seat. The event `after` may hold the particulars."""
        if isinstance(event, happened.Peeked) and seat in event.seats:
            return f"{self._item(event.source)} looked at your hand"
        if event.target != seat:
            return ""
        repriced = ""
        if isinstance(after, happened.Repriced):
            repriced = f"your {self._potion(after.potion)} from {after.before} to {plural(after.after, 'point')}"
        match event:
            case happened.Stole(count=count) if count:  # which cards is a secret, so the curtain only counts them
                cards = after.cards if isinstance(after, happened.StoleCards) else ()
                what = f"your {listed(map(self._item, cards))}" if cards else f"{count} of your cards"
                return f"{self._item(event.source)} stole {what}"
            case happened.DestroyedCard(card=int(card)):
                return f"{self._item(event.source)} destroyed your {self._item(card)}"
            case happened.Delayed(counters=counters, left=left):
                potion = self._potion(event.potion)
                return f"{self._item(event.source)} delayed your {potion} from {left - counters} to {left} turns"
            case happened.DestroyedPotion(cards=cards):
                what = self._potion(event.potion) + f" and {plural(len(cards), 'card')} on it" * bool(cards)
                return f"{self._item(event.source)} destroyed your {what}"
            case happened.DestroyedEquip(card=card):
                taking = repriced and f", taking {repriced}"
                return f"{self._item(event.source)} destroyed {self._item(card)} on your board{taking}"
            case happened.Equipped(card=card) if equip := self.engine.box.items[card].equip:
                where = "board" if event.potion is None else self._potion(event.potion)
                if repriced and equip_brief(equip.model_copy(update={"quality": 0})) == "":
                    return f"{self._item(card)} took {repriced}"
                return f"{self._item(card)} went on your {where} ({equip_brief(equip)})"
        return ""

    def deeds(self, events: Sequence[Event], rival: int, reader: int) -> list[Deed]:
        own = [event for event in events if event.seat == rival]
        deeds = [*self._brewing(own), *self._cards(own, rival, reader), *self._housekeeping(own)]
        if not (deeds or only(happened.Used, own)) and (brews := only(happened.RemovedCounters, own)):
            return [Deed(f"waited for {listed(dict.fromkeys(self._potion(each.potion) for each in brews))}", 0)]
        return deeds

    def _brewing(self, own: Sequence[Event]) -> Iterator[Deed]:
        if finished := only(happened.Finished, own):
            yield Deed(f"scored {sum(each.points for each in finished)} (now {finished[-1].score})", 9, finished[0])
        for reached in only(happened.LastRound, own):
            yield Deed("reached the target", 10, reached)
        begun = only(happened.BeganBrewing, own)
        for each in begun:
            since = only(happened.Repriced, own[own.index(each) :])
            points = [each.points, *(e.after for e in since if (e.target, e.potion) == (each.target, each.potion))][-1]
            terms = f"{plural(points, 'point')}, {plural(each.counters, 'turn')}"
            yield Deed(f"started {self._potion(each.potion)} ({terms})", 8, each)
        told = {each.potion for each in begun}
        for event in own:
            if isinstance(event, happened.Claimed | happened.Revived | happened.Added) and event.potion not in told:
                told.add(event.potion)
                verb, weight = ("added to", 3) if isinstance(event, happened.Added) else ("claimed", 6)
                yield Deed(f"{verb} {self._potion(event.potion)}", weight, event)

    def _cards(self, own: Sequence[Event], rival: int, reader: int) -> Iterator[Deed]:
        """A card is named only if neither its attack nor the reader's loss stands for it."""
        hits = [(event, *attack) for event in own if (attack := self._attack(event, rival))]
        things: dict[str, list[str]] = {}
        firsts: dict[str, Event] = {}
        for event, verb, thing in hits:
            if not self._harm(event, None, reader):
                things.setdefault(verb, []).extend([thing] * (event.count if isinstance(event, happened.Stole) else 1))
                firsts.setdefault(verb, event)
        for verb, alike in things.items():
            what = [f"{count} of {thing}" if verb == "stole" else thing for thing, count in Counter(alike).items()]
            yield Deed(f"{verb} {listed(what)}", 7, firsts[verb])
        told = {event.source for event, _, _ in hits if isinstance(event, happened.CardEffect)}
        for shield in only(happened.Shielded, own):
            if shield.guard is not None and shield.source not in told:
                told.add(shield.source)
                guard = f"{'your' if shield.target == reader else self._whose(shield)} {self._item(shield.guard)}"
                yield Deed(f"had {self._item(shield.source)} stopped by {guard}", 7, shield)
        items = self.engine.box.items
        if used := [each for each in only(happened.Used, own) if not (items[each.card].equip or each.card in told)]:
            yield Deed(f"used {listed(dict.fromkeys(self._item(each.card) for each in used))}", 4, used[0])
        if equips := [each for each in only(happened.Equipped, own) if each.target == rival]:
            yield Deed(f"equipped {listed(self._equip(each.card) for each in equips)}", 5, equips[0])
        if gifts := [each for each in only(happened.Drew, own) if each.target == reader]:
            # Which cards is a secret, so the curtain only counts them.
            cards = [card for each in only(happened.DrewCards, own) if each.target == reader for card in each.cards]
            given = listed(map(self._item, cards)) or plural(sum(each.count for each in gifts), "card")
            yield Deed(f"gave you {given}", 5, gifts[0])

    def _attack(self, event: Event, rival: int) -> tuple[str, str] | None:
        """The words that like attacks share, and the words for this one."""
        whose = "their" if event.target == rival else self._whose(event)
        match event:
            case happened.Stole(count=count) if count:
                return "stole", f"{whose} cards"
            case happened.DestroyedCard(card=int(card)) | happened.DestroyedEquip(card=card):
                return f"destroyed {whose}", self._item(card)
            case happened.DestroyedPotion(potion=potion):
                return f"destroyed {whose}", self._potion(potion)
            case happened.Delayed():
                return "delayed", self.names[event.target or 0]
            case happened.Peeked():
                return "saw", "every hand" if event.target is None else f"{whose} hand"
            case happened.Equipped(card=card, potion=potion) if event.target != rival:
                return "put", f"{self._item(card)} on {whose} {'board' if potion is None else 'potion'}"
        return None

    def _housekeeping(self, own: Sequence[Event]) -> Iterator[Deed]:
        if abandoned := only(happened.Abandoned, own):
            yield Deed(f"abandoned {listed(self._potion(each.potion) for each in abandoned)}", 5, abandoned[0])
        if built := only(happened.GainedBoards, own):
            yield Deed(f"built {_boards(sum(each.count for each in built))}", 3, built[0])
        if returned := only(happened.ReturnedBoard, own):
            yield Deed(f"returned {_boards(len(returned))}", 3, returned[0])
        if destroyed := only(happened.DestroyedObjective, own):
            what = f"{len(destroyed)} objectives" if destroyed[1:] else f"objective {self._potion(destroyed[0].potion)}"
            yield Deed(f"destroyed {what}", 2, destroyed[0])

    def merged(self, events: Sequence[Event]) -> list[Event]:
        return log_lines(self.engine.box, self.names, events)

    def card_entries(self) -> list[Entry]:
        """Only the Alchemist game gives Ingredients their effects, and some games have no [Isolated]."""
        box = self.engine.box
        texts = {item.name: item.text for item in box.items}
        for potion in box.potions:
            texts[potion.name] = potion_text([box.attributes[each].name for each in potion.recipe], potion.isolated)
        return [replace(entry, text=texts.get(entry.name, entry.text)) for entry in super().card_entries()]

    def _equip(self, card: int) -> str:
        item = self.engine.box.items[card]
        return f"{item.name} ({equip_brief(item.equip)})" if item.equip else item.name

    def _whose(self, event: Event) -> str:
        return f"{self.names[event.target or 0]}'s"

    def _item(self, card: int) -> str:
        return self.engine.box.items[card].name

    def _potion(self, potion: int) -> str:
        return self.engine.box.potions[potion].name


def _boards(count: int) -> str:
    return "a board" if count == 1 else f"{count} boards"

"""What a hint says of a move: what it is, and the fact on the table that makes it good."""

from potion_games.bots.gemslingers.appraisal import Appraisal
from potion_games.bots.gemslingers.normal import ranked_choices
from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.gemslingers.box import Spell
from potion_games.engines.gemslingers.engine import GemSight
from potion_games.engines.gemslingers.moves import Activation, Purification, read_stash
from potion_games.engines.gemslingers.pieces import HAND_SIZE, WAYS, Prompt, Verb, Way
from potion_games.engines.gemslingers.view import unseen


class Hints:
    """Of the hidden things it reads only the seat's own hand."""

    def __init__(self, sight: GemSight) -> None:
        self.box, self.view, self.seat = sight.engine.box, sight.view, sight.seat
        self.appraisal = Appraisal(self.box, sight.guess, self.seat)
        self.affinity = self.view.affinities[self.seat]
        self.hand = self.view.hands[self.seat] or ()

    def reason(self, move: Move) -> str:
        notation = self.box.notation
        if move.verb == "stash":
            return self._stashing(read_stash(move))
        if move.verb == "pass":
            return self._passing()
        if move.verb in ("end", "done"):
            return self._ending()
        if move.verb == "cast":
            return self._casting(notation.read_activation(move))
        if move.verb in WAYS:
            return self._purifying(notation.read_purification(move))
        gem = notation.read_choice(move)
        if move.verb == "polish":
            return f"Put {self.box.names[gem]} into your pouch: {self._use_of(gem)}."
        return self._discarding(gem, cheapest=move == ranked_choices(self.appraisal)[0])

    def _stashing(self, count: int) -> str:
        if not count:
            return "Stash nothing: the gems stay in your pouch, ready to cast."
        full = self.view.stashes[self.seat] + count >= self.view.goals[self.seat]
        return f"Stash {plural(count, 'gem')}: {'that fills your stash' if full else 'nothing can touch a stash'}."

    def _passing(self) -> str:
        view = self.view
        if view.prompt is not Prompt.NEGATE:
            return "Pass: your spells will gain more in a later turn."
        first = view.casts[0]
        stands = len(view.casts) % 2 == 1
        if first.seat == self.seat:
            return "Pass: your spell goes through." if stands else "Pass: your spell isn't worth a gem to save."
        if stands and first.victim not in (None, self.seat):
            return "Pass: that spell hurts a rival, not you."
        return "Pass: keep your Negate for a spell that costs you more."

    def _ending(self) -> str:
        view, box = self.view, self.box
        stop = "Stop here" if box.lightning and view.round else "End here"
        if view.stashes[self.seat] + view.at_stake[self.seat] >= view.goals[self.seat]:
            return f"{stop}: your pouch holds enough {box.several[self.affinity]} to fill your stash."
        for gem in self.hand:
            if self.appraisal.hoarded(self.seat, gem):
                return f"{stop}: {view.names[view.affinities.index(gem)]} can't win while you hold {box.one[gem]}."
        spells = dict.fromkeys(box.spells[gem].name for gem in view.pouches[self.seat] if gem != self.affinity)
        if spells and view.round:
            return f"{stop}: save {listed(list(spells)[:3])} for a better moment."
        return f"{stop}: nothing more is worth purifying."

    def _discarding(self, gem: int, *, cheapest: bool) -> str:
        others = [each for each in dict.fromkeys(self.view.pouches[self.seat]) if each != gem]
        kept = listed([self.box.names[each] for each in others[:3]])
        good = "it is the gem you will miss least" if cheapest else f"just now you have more use for {kept}"
        return f"Discard {self.box.names[gem]}: {good}."

    def _use_of(self, gem: int) -> str:
        if gem == self.affinity:
            return "it is one of the gems you need"
        return f"you can then cast {self.box.spells[gem].name}"

    def _purifying(self, purification: Purification) -> str:
        way, gem, discards = purification
        box, name = self.box, self.box.names[gem]
        if way is Way.AFFINITY:
            if self.appraisal.lacking[self.seat] == 1:
                return f"Purify {name}: it is the last one that you need."
            return f"Purify {name}: your affinity gem costs nothing, and it is how you win."
        how = " from a pair" if way is Way.PAIR else f", discarding {listed(box.names[each] for each in discards)}"
        copied = box.spells[discards[-1]]
        for each in (gem, *self.view.pouches[self.seat]):
            mirror = box.spells[each]
            if self.view.round and mirror.mirrors and discards[-1] not in mirror.unless and self._is_strong(discards):
                return f"Purify {name}{how}: your {box.names[each]} can then copy {copied.name} from the discard pile."
        room = len(self.hand) - len(discards) - 1 < HAND_SIZE
        return f"Purify {name}{how}: you get {box.spells[gem].name}{', and room to draw' * room}."

    def _is_strong(self, discards: tuple[int, ...]) -> bool:
        """Whether the gem left on top of the discard pile is as good as most."""
        worths = self.appraisal.spell_worths
        return worths[discards[-1]] >= sorted(worths)[len(worths) // 2]

    def _casting(self, activation: Activation) -> str:
        gem, victim, target = activation
        box, view = self.box, self.view
        spell = box.spells[view.pile[-1] if box.spells[gem].mirrors else gem]
        cast = f"Cast {spell.name} with {box.names[gem]}"
        if view.prompt is Prompt.NEGATE:
            return f"{cast}: {self._negating()}."
        if victim is not None and target is not None:
            return f"{cast} at {self._whose(victim)} {box.names[target]}: {self._hitting(spell, victim, target)}."
        aim = "" if victim is None else f" at {view.names[victim]}"
        return f"{cast}{aim}: {self._best_step(spell, self.seat if victim is None else victim)}."

    def _whose(self, seat: int) -> str:
        return "your" if seat == self.seat else f"{self.view.names[seat]}'s"

    def _negating(self) -> str:
        first, box = self.view.casts[0], self.box
        spell = f"{self._whose(first.seat)} {box.spells[first.spell].name}"
        if len(self.view.casts) % 2 == 0:
            return f"{spell} then goes through"
        if first.victim is not None and first.target is not None:
            return f"it saves {self._whose(first.victim)} {box.names[first.target]} from {spell}"
        if first.victim == self.seat:
            return f"it keeps {spell} off you"
        lacking = self.appraisal.lacking[first.seat]
        return f"{spell} would help a rival who is {plural(max(0, lacking), 'gem')} short of winning"

    def _hitting(self, spell: Spell, victim: int, target: int) -> str:
        box, takes = self.box, spell.targeting is Verb.RUSTLE
        if victim == self.seat:
            return "that puts it on top of the discard pile, to be copied or taken back"
        if target == self.view.affinities[victim]:
            winning = self.appraisal.lacking[victim] <= 0
            return "they have enough to win unless they lose some" if winning else "it would go into their stash"
        if target == self.affinity:
            return "it is one of the gems you need" if takes else "you need that gem, and they are keeping it from you"
        name = box.spells[target].name
        if takes:
            return f"their {name} becomes yours"
        return f"that is one {name} fewer to {'stop your spells' if box.spells[target].negates else 'use against you'}"

    def _best_step(self, spell: Spell, victim: int) -> str:
        """The part of a spell that gains the most."""
        box, view = self.box, self.view
        top = view.pile[-1] if view.pile else None
        gains = {
            (verb, amount): sum(self.appraisal.step(self.seat, verb, amount, victim, top))
            for verb, amount in spell.steps
        }
        verb, amount = max(gains, key=gains.__getitem__)
        if verb is Verb.DRAW:
            hidden = unseen(box, view)
            return f"{hidden[self.affinity]} of the {sum(hidden)} unseen gems are {box.several[self.affinity]}"
        if verb is Verb.SALVAGE and top is not None:
            if top == self.affinity:
                return f"the {box.names[top]} on the discard pile is one of the gems you need"
            return f"it brings you the {box.names[top]} on the discard pile"
        if verb is Verb.POLISH and self.hand:
            best = max(self.hand, key=lambda gem: self.appraisal.worth(self.seat, gem))
            return f"it purifies your {box.names[best]} with no discards"
        if verb is Verb.CAVE_IN:
            pouch, theirs = view.pouches[victim], view.affinities[victim]
            lost = len(pouch) // amount
            forced = lost - (len(pouch) - pouch.count(theirs))
            return f"they must discard {box.count(theirs, forced) if forced > 0 else plural(lost, 'pouch gem')}"
        if self.appraisal.hoarded(victim, self.affinity):
            return f"they may be holding back {box.several[self.affinity]} that you need"
        taken = plural(min(amount, view.hand_sizes[victim]), "gem")
        return f"you take {taken} from their hand" if verb is Verb.HOLD_UP else f"their hand loses {taken}"

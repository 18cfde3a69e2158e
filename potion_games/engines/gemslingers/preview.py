"""What the screen asks about a view: the ways to purify a gem, who can cast what, and what would come of it."""

from collections.abc import Iterable

from potion_games.core.events import Event, TurnBegan
from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.gemslingers.activation import can_negate, cost_of, source_of
from potion_games.engines.gemslingers.cards import Gemslinger
from potion_games.engines.gemslingers.engine import GemSight
from potion_games.engines.gemslingers.events import LastCall
from potion_games.engines.gemslingers.pieces import NEGATE, PLAY, STALL_ROUNDS, Cast, Verb
from potion_games.engines.gemslingers.plan import Plan, purify_all
from potion_games.engines.gemslingers.purify import purifications
from potion_games.engines.gemslingers.spells import cast_of
from potion_games.engines.gemslingers.view import unseen


class Preview:
    """Casting depends on public facts alone, so any view can answer for every seat's pouch."""

    def __init__(self, sight: GemSight) -> None:
        self._engine = sight.engine
        self._guess = sight.guess
        self._casts: dict[int, dict[int, list[Move]]] = {}
        self._ways: dict[int, dict[int, dict[str, Move]]] = {}
        self.view, self.box, self.cards = sight.view, sight.engine.box, sight.engine.cards
        self.unseen = unseen(self.box, self.view)

    @property
    def rounds_to_stall(self) -> int:
        """How many rounds are left, this one included, unless a stash grows."""
        return self.view.last_stash + STALL_ROUNDS - self.view.round + 1

    def to_find(self, seat: int) -> int:
        """How many more affinity gems a seat needs, beyond those in its stash and its pouch."""
        view = self.view
        return max(0, view.goals[seat] - view.stashes[seat] - view.pouches[seat].count(view.affinities[seat]))

    def about_to_win(self, seat: int) -> bool:
        """Whether a seat would fill its stash if the phase ended now."""
        return self.view.stashes[seat] + self.view.at_stake[seat] >= self.view.goals[seat]

    def could_win(self, spell: Cast) -> bool:
        """Whether a spell might bring its caster the last gem that they need, for all that the table can see."""
        view, rules = self.view, self.box.spells[spell.spell]
        affinity, verbs = view.affinities[spell.seat], {verb for verb, _ in rules.steps}
        takes_it = (rules.targeting is Verb.RUSTLE and spell.target == affinity) or (
            Verb.SALVAGE in verbs and spell.top == affinity
        )
        may_find_it = bool(verbs & {Verb.DRAW, Verb.HOLD_UP, Verb.POLISH})
        in_time = self.box.lightning or spell.seat == view.turn
        return self.to_find(spell.seat) == 1 and in_time and (takes_it or may_find_it)

    @property
    def this_turn(self) -> tuple[int, int]:
        """The round and the turn. A Lightning Round is all one turn."""
        return self.view.round, 0 if self.box.lightning else self.view.turn

    def reopened(self, latest: Iterable[Event]) -> LastCall | None:
        """How the Current Player ended this turn, if a spell has made it go on. The events come newest first."""
        if self.view.prompt is not PLAY:
            return None
        found = next((event for event in latest if isinstance(event, LastCall | TurnBegan)), None)
        return found if isinstance(found, LastCall) else None

    def gemslinger(self, seat: int) -> Gemslinger:
        return self.cards.gemslingers[self.box.affinities.index(self.view.affinities[seat])]

    def ways(self, seat: int, gem: int) -> dict[str, Move]:
        """The ways in which a hand on show could purify a gem, cheapest first, with one move of each."""
        if seat not in self._ways:
            found = self._ways[seat] = {}
            for each in purifications(self.box, self._guess, seat) if self.view.hands[seat] else ():
                way, kept, _ = self.box.notation.read_purification(each)
                found.setdefault(kept, {}).setdefault(way, each)
        return self._ways[seat].get(gem, {})

    def all_by_affinity(self, seat: int) -> list[Move]:
        """Purify every affinity gem in hand."""
        gem = self.view.affinities[seat]
        return [self.box.notation.affinity[gem]] * (self.view.hands[seat] or ()).count(gem)

    def purify_all(self, seat: int) -> Plan:
        """The best way to purify all of a hand on show. A hidden hand gets a plan with no moves."""
        view = self.view
        return purify_all(self.box, view.hands[seat] or (), view.affinities[seat], view.affinities)

    def casts(self, seat: int) -> dict[int, list[Move]]:
        """The gems that a seat can activate now, each with its moves."""
        if seat not in self._casts:
            found = self._casts[seat] = {}
            for each in self._engine.moves(self._guess, seat):
                if each.verb == "cast":
                    found.setdefault(self.box.notation.read_activation(each).gem, []).append(each)
        return self._casts[seat]

    def why_not_cast(self, seat: int, gem: int) -> str:
        if gem in self.casts(seat):
            return ""
        return self._engine.refusal(self._guess, seat, self.box.notation.cast[gem])

    def copied_by(self, gem: int) -> int | None:
        """The gem whose spell a mirror would cast now."""
        source = source_of(self.box, self._guess, gem)
        return source if isinstance(source, int) and source != gem else None

    def spell_of(self, seat: int, activation: Move) -> Cast:
        return cast_of(self.box, self._guess, seat, self.box.notation.read_activation(activation))

    def foresee(self, seat: int, activation: Move) -> str:
        """What a legal cast would cost and do, and who could stop it."""
        spell = self.spell_of(seat, activation)
        cost = cost_of(self.box, spell.gem, spell.spell)
        state = self._engine.copy(self._guess)
        state.prompt, state.casts = NEGATE, (*state.casts, spell)
        state.give_up(seat, spell.gem)
        rivals = [state.names[each] for each in state.after(seat) if can_negate(self.box, state, each)]
        price = f"It costs {plural(cost, 'other gem')}. " if cost else ""
        return f"{price}{self.outcome(spell)} {listed(rivals, 'or') + ' could' if rivals else 'Nobody can'} Negate it."

    def outcome(self, spell: Cast) -> str:
        """What a spell does if it goes through, in figures that the whole table can see."""
        view, box, rules = self.view, self.box, self.box.spells[spell.spell]
        caster, victim = view.names[spell.seat], view.names[spell.victim or 0]
        parts = [part for verb, amount in rules.steps if (part := self._step(spell, verb, amount))]
        if spell.target is not None:
            targeted = f"{victim}'s {box.names[spell.target]}"
            parts.append(f"{caster} takes {targeted}" if rules.targeting is Verb.RUSTLE else f"{targeted} is discarded")
        elif rules.negates:
            below = view.casts[-2 if spell is view.casts[-1] else -1]
            parts.append(f"{view.names[below.seat]}'s {box.spell_name(below.gem, below.spell)} does nothing")
        return f"{'; '.join(parts)}."

    def _step(self, spell: Cast, verb: Verb, amount: int) -> str:
        view, seat, other = self.view, spell.seat, spell.victim or 0
        caster, victim = view.names[seat], view.names[other]
        if verb is Verb.DRAW:
            unpaid = 0 if spell in view.casts else cost_of(self.box, spell.gem, spell.spell)
            return f"{caster} draws {min(amount, view.cave + len(view.pile) + unpaid)}"
        if verb is Verb.SALVAGE:
            usable = spell.top is not None and spell.top not in self.box.spells[spell.spell].unless
            return f"{caster} takes the {self.box.names[spell.top or 0]} from the discard pile" if usable else ""
        if verb is Verb.POLISH:
            return f"{caster} moves {plural(amount, 'gem')} from hand to pouch"
        if verb is Verb.CAVE_IN:
            size = len(view.pouches[other])
            return f"{victim} discards {size // amount} of {size} in the pouch" if size >= amount else ""
        held = view.hand_sizes[other]
        share = f"{min(amount, held)} of {held}"
        if not held:
            return ""
        return (
            f"{caster} takes {share} from {victim}'s hand"
            if verb is Verb.HOLD_UP
            else f"{victim} drops {share} in hand"
        )

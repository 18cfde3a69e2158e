"""The card set and the modes as plain tables, worked out once, for the rules to read at every move."""

from dataclasses import dataclass
from functools import lru_cache

from potion_games.core.words import listed
from potion_games.engines.gemslingers.cards import Gem, GemCards
from potion_games.engines.gemslingers.moves import Notation
from potion_games.engines.gemslingers.options import GemOptions
from potion_games.engines.gemslingers.pieces import STASH_TO_WIN, Aim, Verb
from potion_games.engines.gemslingers.vocabulary import TARGETING, Whose
from potion_games.engines.gemslingers.wording import one, several, spell_gist


@dataclass(frozen=True, slots=True)
class Spell:
    name: str
    text: str
    gist: str
    cost: int
    aim: Aim
    steps: tuple[tuple[Verb, int], ...]
    """Each verb with its amount."""
    targeting: Verb | None
    """What it does to another gem as it ends."""
    negates: bool
    mirrors: bool
    unless: frozenset[int]


class Box:
    """Tables are indexed by gem, except `affinities`, which is indexed by gemslinger."""

    def __init__(self, cards: GemCards, options: GemOptions) -> None:
        gems = cards.gems
        self.ids = tuple(gem.id for gem in gems)
        self.by_id: dict[object, int] = {gem.id: index for index, gem in enumerate(gems)}
        self.names = tuple(gem.name for gem in gems)
        self.one = tuple(map(one, self.names))
        self.several = tuple(map(several, self.names))
        self.copies = tuple(gem.copies for gem in gems)
        self.goals = self.copies if options.all_or_nothing else (STASH_TO_WIN,) * len(gems)
        self.affinities = tuple(self.by_id[each.affinity] for each in cards.gemslingers)
        self.spells = tuple(map(self._spell, gems, cards.texts()))
        negators = {gem for gem, spell in enumerate(self.spells) if spell.negates}
        mirrors = {gem for gem, spell in enumerate(self.spells) if spell.mirrors and negators - spell.unless}
        self.negators = frozenset(negators | mirrors)
        """The gems that might answer a spell."""
        self.openers = frozenset(range(len(gems))) - negators
        """The gems that might be cast with no spell in the air."""
        self.lightning = options.lightning
        self.face_up = options.lightning and not options.private_hands
        self.heavy_load = options.heavy_load
        self.fair_start = options.fair_start
        self.describe = lru_cache(maxsize=1 << 10)(self._describe)
        self.notation = Notation(self.ids)

    def deck(self) -> list[int]:
        return [gem for gem, copies in enumerate(self.copies) for _ in range(copies)]

    def count(self, gem: int, copies: int) -> str:
        """ "a Ruby", "3 Rubies"."""
        return self.one[gem] if copies == 1 else f"{copies} {self.several[gem]}"

    def spell_name(self, gem: int, spell: int) -> str:
        """ "Shatter", or if a mirror casts it, "Mirror as Shatter"."""
        return self.spells[gem].name if gem == spell else f"{self.spells[gem].name} as {self.spells[spell].name}"

    def _describe(self, gems: tuple[int, ...]) -> str:
        """ "2 Rubies and an Opal"."""
        return listed([self.count(gem, gems.count(gem)) for gem in dict.fromkeys(gems)])

    def _spell(self, gem: Gem, text: str) -> Spell:
        last = gem.effects[-1].verb
        return Spell(
            name=gem.spell,
            text=text,
            gist=spell_gist(gem.cost, gem.effects),
            cost=gem.cost,
            aim=_aim(gem),
            steps=tuple((effect.verb, effect.amount) for effect in gem.effects if effect.verb not in TARGETING),
            targeting=last if last in TARGETING else None,
            negates=last is Verb.NEGATE,
            mirrors=last is Verb.MIRROR,
            unless=frozenset(self.by_id[each] for effect in gem.effects for each in effect.unless),
        )


@lru_cache(maxsize=8)
def box_for(cards: GemCards, options: GemOptions) -> Box:
    """Games with the same cards and options share one, and with it the moves that it has listed so far."""
    return Box(cards, options)


def _aim(gem: Gem) -> Aim:
    last = gem.effects[-1]
    hostile = any(effect.hold_up or effect.spill or effect.cave_in for effect in gem.effects)
    if last.shatter is Whose.ANY and not hostile:
        return Aim.ANY_GEM
    if last.shatter or last.rustle:
        return Aim.OPPONENTS_GEM
    return Aim.OPPONENT if hostile else Aim.NOTHING

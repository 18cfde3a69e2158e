"""Positions for rule tests, on a card set of the tests' own so that balancing can't change a number."""

from potion_games import new_match
from potion_games.engines.gemslingers.cards import GemCards
from potion_games.engines.gemslingers.pieces import Prompt

ANN, BO, CY = 0, 1, 2

SPELLS = {
    "ruby": ("Shatter", 0, [{"shatter": "any"}]),
    "aquamarine": ("Negate", 0, [{"negate": True}]),
    "sapphire": ("Prospect", 2, [{"draw": 3}]),
    "topaz": ("Rustle", 2, [{"rustle": True}]),
    "emerald": ("Dig", 0, [{"draw": 2}]),
    "amethyst": ("Salvage", 0, [{"salvage": True, "unless": ["amethyst"]}]),
    "diamond": ("Polish", 0, [{"polish": 1}]),
    "onyx": ("Hold-up", 0, [{"hold_up": 2}]),
    "opal": ("Mirror", 0, [{"mirror": True, "unless": ["opal", "aquamarine"]}]),
    "garnet": ("Cave-in", 0, [{"spill": 2}, {"cave_in": "half"}]),
}
IDS = list(SPELLS)


def card_set(**changes):
    """The ten gems, with any fields changed: `card_set(ruby={"cost": 1})`."""
    gems = [
        {"id": gem, "name": gem.title(), "spell": spell, "cost": cost, "effects": effects, **changes.get(gem, {})}
        for gem, (spell, cost, effects) in SPELLS.items()
    ]
    return GemCards(gems=gems, gemslingers=[{"name": f"{gem.title()} Kid", "affinity": gem} for gem in IDS])


CARDS = card_set()


def gems(words):
    return [IDS.index(word) for word in words.split()]


def words(indexes):
    return " ".join(IDS[gem] for gem in indexes)


class Position:
    """A match whose gems are read and written as words."""

    def __init__(self, match):
        self.match = match

    def __getattr__(self, name):
        return getattr(self.match, name)

    def play(self, *moves, seat=None):
        for move in moves:
            self.match.play(move, seat)
        assert list(self.engine.audit(self.state)) == []
        return self

    def hand(self, seat):
        return words(self.state.hands[seat])

    def pouch(self, seat):
        return words(self.state.pouches[seat])

    @property
    def pile(self):
        """From the bottom to the top."""
        return words(self.state.pile)

    def options(self, seat=None):
        return [str(move) for move in self.match.moves(seat)]


def position(
    hands=(),
    pouches=(),
    *,
    players=2,
    affinities="diamond onyx emerald sapphire topaz",
    stashes=(),
    pile="",
    cave="",
    rest="cave",
    cards=CARDS,
    **options,
):
    """Ann's Purify and Activate Phase in round 1. `cave` is drawn from its left, and other gems go under `rest`."""
    match = new_match("gemslingers", ["Ann", "Bo", "Cy", "Di", "Ed"][:players], 0, options, cards)
    state = match.state
    state.round, state.prompt = 1, Prompt.PLAY
    state.affinities = tuple(gems(affinities)[:players])
    state.hands = [sorted(gems(each)) for each in (*hands, *[""] * players)[:players]]
    state.pouches = [sorted(gems(each)) for each in (*pouches, *[""] * players)[:players]]
    state.stashes = [*stashes, *[0] * players][:players]
    state.pile, state.cave = gems(pile), gems(cave)[::-1]
    spare = match.engine.box.deck()
    stashed = [[gem] * count for gem, count in zip(state.affinities, state.stashes, strict=True)]
    for place in (state.pile, state.cave, *state.hands, *state.pouches, *stashed):
        for gem in place:
            spare.remove(gem)
    state.rng.shuffle(spare)
    {"cave": state.cave, "pile": state.pile, "last hand": state.hands[-1]}[rest][:0] = spare
    state.hands[-1].sort()
    assert list(match.engine.audit(state)) == []
    return Position(match.branch(state))

"""Positions to test the rules from, built with cards of the tests' own so that balancing never changes a number."""

from dataclasses import replace

from potion_games import new_match
from potion_games.core.moves import Move
from potion_games.engines.valley.cards import ValleyCards
from potion_games.engines.valley.pieces import Board, Brewed

ANN, BO, CY = 0, 1, 2
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")

ATTRIBUTES = [
    {"id": "sun", "kind": "element"},
    {"id": "dew", "kind": "element"},
    {"id": "aid", "kind": "effect"},
    {"id": "hex", "kind": "effect"},
    {"id": "low", "kind": "strength"},
    {"id": "max", "kind": "strength"},
]
INGREDIENTS = [
    *({"name": each["id"].title(), "attributes": each["id"], "copies": 20} for each in ATTRIBUTES),
    {"name": "SunAid", "attributes": ["sun", "aid"], "copies": 4},
    {"name": "AidLow", "attributes": ["aid", "low"], "copies": 4},
    {"name": "Herb", "attributes": "sun", "copies": 4, "effects": {"draw": 1}},
    {"name": "Pearl", "attributes": "dew", "copies": 4, "isolated": True},
]
SPECIALS = [{"name": "Gift", "copies": 4, "effects": {"draw": 2}}]
POTIONS = [
    {"name": "Tonic", "levels": {"level": 1, "quality": 5, "time": 1, "recipe": ["sun", "aid", "low"], "copies": 12}},
    {"name": "Venom", "levels": {"level": 2, "quality": 8, "time": 2, "recipe": ["dew", "dew", "hex"], "copies": 12}},
    {"name": "Relic", "levels": {"level": 3, "quality": 13, "time": 3, "recipe": "max", "copies": 4, "isolated": True}},
]


def card_set(*specials, ingredients=(), potions=()):
    return ValleyCards.model_validate(
        {
            "attributes": ATTRIBUTES,
            "ingredients": [*INGREDIENTS, *ingredients],
            "specials": [*SPECIALS, *specials],
            "potions": [*POTIONS, *potions],
        }
    )


def special(name, *effects, **fields):
    return {"name": name, "copies": 3, "effects": list(effects), **fields}


def equip(name, to, *, isolated=False, **powers):
    return {"name": name, "copies": 3, "isolated": isolated, "equip": {"to": to, **powers}}


def board(potion=None, *slots, counters=0, equips=()):
    """A board to lay out. Give its slots in the recipe's order, with None for an empty one."""
    return potion, slots, counters, equips


def brewing(counters=2, equips=()):
    return board("Venom 2", "Dew", "Dew", "Hex", counters=counters, equips=equips)


class Position:
    """A match at Ann's actions, whose moves and piles go by card names."""

    def __init__(self, *specials, hand=(), rival=(), boards=None, rival_boards=None, players=2, cards=None, **more):
        zones = {zone: more.pop(zone, ()) for zone in ("discarded", "destroyed", "top", "destroyed_potions")}
        objectives, score = more.pop("objectives", None), more.pop("score", 0)
        phase = more.pop("phase", "actions")
        match = new_match("valley", NAMES[:players], 1, more, cards or card_set(*specials))
        self.box, state = match.engine.box, match.state
        self._items = {item.name: index for index, item in enumerate(self.box.items)}
        self._potions = {potion.name: index for index, potion in enumerate(self.box.potions)}
        self._deck, self._potion_deck = sorted(self.box.item_deck, reverse=True), self.box.potion_deck[:]

        for seat, player in enumerate(state.players):
            player.hand = sorted(self._take(hand if seat == ANN else rival))
            laid = boards if seat == ANN else rival_boards
            player.boards = [self._board(*each) for each in ([board()] if laid is None else laid)]
        if score:
            state.players[ANN].inventory, state.players[ANN].score = (Brewed(self._potion_deck.pop(), score, 1),), score
        wanted = objectives or ["Tonic 1", "Venom 2"] * (len(state.objectives) // 2)
        state.objectives = self._take_potions(wanted)
        state.discarded, state.destroyed = self._take(zones["discarded"]), tuple(self._take(zones["destroyed"]))
        state.destroyed_potions = tuple(self._take_potions(zones["destroyed_potions"]))
        top = self._take(zones["top"])
        state.item_deck, state.potion_deck = self._deck + top[::-1], self._potion_deck
        state.phase = phase
        self.match = match.branch(state)
        self.check()

    def _take(self, names):
        cards = [self._items[name] for name in names]
        for card in cards:
            self._deck.remove(card)
        return cards

    def _take_potions(self, names):
        potions = [self._potions[name] for name in names]
        for potion in potions:
            self._potion_deck.remove(potion)
        return potions

    def _board(self, name, slots, counters, equips):
        laid = Board(equips=tuple(self._take(equips)))
        if name is None:
            return laid
        [potion] = self._take_potions([name])
        filled = [self._take([card])[0] if card else None for card in slots]
        filled += [None] * (len(self.box.potions[potion].recipe) - len(filled))
        return replace(laid, potion=potion, slots=tuple(filled), counters=counters)

    @property
    def state(self):
        return self.match.state

    def check(self):
        assert list(self.match.engine.audit(self.state)) == []

    def changed(self):
        """Go on from the state as the test has changed it."""
        self.match = self.match.branch(self.state)
        self.check()

    def empty_deck(self):
        """Put the whole Item Deck out of reach."""
        self.state.destroyed += tuple(self.state.item_deck)
        self.state.item_deck = []
        self.changed()

    def spelt(self, text):
        """A move's text, with each name turned into its number. A potion's name has _ for its space."""
        numbers = self._items | {name.replace(" ", "_"): index for name, index in self._potions.items()}
        return " ".join(str(numbers[word] + 1) if word in numbers else word for word in text.split())

    def play(self, *texts):
        events = [event for text in texts for event in self.match.play(self.spelt(text))]
        self.check()
        return events

    def pass_turns(self, count):
        """End this turn and the next ones, stopping at the actions of the turn that follows."""
        for _ in range(count):
            self.play("end")
            if self.state.phase == "destroy":
                self.play("keep")

    def refusal(self, text):
        return self.match.sight(self.match.actor).why_not(Move.parse(self.spelt(text)))

    def offers(self, *texts):
        """Whether these are exactly the legal moves."""
        return sorted(map(str, self.match.moves())) == sorted(map(self.spelt, texts))

    def names(self, cards):
        return sorted(self.box.items[card].name for card in cards)

    def potions(self, potions):
        return [self.box.potions[potion].name for potion in potions]

    def hand(self, seat=ANN):
        return self.names(self.state.players[seat].hand)

    def board(self, seat=ANN, place=1):
        return self.state.players[seat].boards[place - 1]

    def score(self, seat=ANN):
        return self.state.players[seat].score

    @property
    def discarded(self):
        return self.names(self.state.discarded)

    @property
    def destroyed(self):
        return self.names(self.state.destroyed)

    def told(self, seat):
        return " ".join(event.text for event in self.match.log if event.visible_to(seat))

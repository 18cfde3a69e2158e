"""Positions for rule tests, built from cards of the tests' own so that balancing can't change a figure."""

from itertools import count

from potion_games import new_match
from potion_games.core.moves import Move
from potion_games.engines.slingers.cards import SlingersCards
from potion_games.engines.slingers.pieces import Held, Load

ANN, BO, CY, DI = range(4)
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_serial = count(1)


class Card:
    """A card as a file would give it, with the potions loaded under it."""

    def __init__(self, section, loaded=(), **fields):
        self.section, self.loaded = section, list(loaded)
        self.name = fields.setdefault("name", f"{section[:-1].title()} {next(_serial)}")
        self.fields = {"buy": 3, "sell": 2, **fields}


def potion(damage=1, quality=None, **fields):
    return Card("potions", damage=damage, quality=quality, **fields)


def hot(damage=1, **fields):
    return potion(damage, "hot", **fields)


def cold(damage=1, **fields):
    return potion(damage, "cold", **fields)


def wet(damage=1, **fields):
    return potion(damage, "wet", **fields)


def dry(damage=1, **fields):
    return potion(damage, "dry", **fields)


def bonus(loaded, **verbs):
    return {"if": {"loaded": loaded}, **verbs}


def vessel(*bonuses, **fields):
    return Card("vessels", **{"thrown": [{"damage": "loaded"}, *bonuses], **fields})


def artifact(*bonuses, **fields):
    return Card("artifacts", **{"used": [{"damage": 2}, *bonuses], **fields})


def ring(**fields):
    return Card("rings", **fields)


def character(front=(), flip=None, back=(), item=None):
    described = {"front": dict(front), "flip": flip or {"pay": 99}, "back": dict(back)}
    return {**described, "item": {"name": "Keepsake", **item}} if item else described


def seat(*holster, deck=(), who=None, **figures):
    """One player's area. `who` is a `character`, or the fields of a shipped one; "item" is their unique item."""
    return {"holster": holster, "deck": deck, "who": who or character(), "figures": figures}


def _card_set(seats, loose, achievements):
    sections = {
        "potions": [
            {"name": "Starter Potion", "starter": True, "copies": 2, "damage": 1},
            {"name": "Spare Potion", "damage": 1, "buy": 2, "sell": 1, "copies": 12},
        ],
        "vessels": [
            {"name": "Starter Vessel", "starter": True, "thrown": {"damage": "loaded"}},
            {"name": "Spare Vessel", "buy": 4, "sell": 2, "thrown": {"damage": "loaded"}, "copies": 12},
        ],
        "artifacts": [{"name": "Starter Artifact", "starter": True, "used": {"damage": 2}}],
        "rings": [{"name": "Starter Ring", "starter": True, "sell": 1, "first_potion_bonus": 1}],
        "characters": [{**each["who"], "id": f"c{n}", "name": f"Character {n}"} for n, each in enumerate(seats)],
        "achievements": achievements,
    }
    placed = [card for each in seats for card in (*each["holster"], *each["deck"])] + loose
    for card in placed:
        if isinstance(card, Card):
            for each in (card, *card.loaded):
                sections[each.section].append(each.fields)
    return SlingersCards.model_validate(sections)


class Game:
    """A match at Ann's first turn. The market holds the cards given, and spares in its other places."""

    def __init__(self, *seats, players=2, market=None, trash=(), pips=6, feats=(), **options):
        seats, market = [*seats, *(seat() for _ in range(players - len(seats)))], market or {}
        if feats:
            options |= {"mode": "capture", "achievements": True}
        cards = _card_set(seats, [*market.values(), *trash], feats)
        options["characters"] = [f"c{n}" for n in range(len(seats))]
        match = new_match("slingers", NAMES[: len(seats)], seed=1, options=options, cards=cards)
        self.cards, state = match.engine.box.cards, match.state
        for player, each in zip(state.players, seats, strict=True):
            item = match.engine.box.item(player)
            player.holster = tuple(self._held(card, item) for card in each["holster"])
            player.deck = tuple(self._held(card, item).card for card in each["deck"])
            for name, figure in each["figures"].items():
                setattr(player, name, figure)
        spares = [self._index("Spare Potion")] * 3 + [self._index("Spare Vessel")] * 3
        state.market = tuple(self._index(market[n].name) if n in market else spare for n, spare in enumerate(spares, 1))
        state.decks = tuple((spare,) * (12 - state.market.count(spare)) for spare in spares[2:4])
        state.trash = tuple(self._index(card.name) for card in trash)
        state.pips = state.tally.most_pips = pips
        self.match = match.branch(state)
        assert list(match.engine.audit(state)) == []

    def _index(self, name):
        return next(index for index, card in enumerate(self.cards) if card.name == name)

    def _held(self, card, item):
        if isinstance(card, str):
            return Held(item if card == "item" else self._index(card))
        loaded = (self._index(each.name) for each in card.loaded)
        return Held(self._index(card.name), tuple(Load(index, self.cards[index].quality) for index in loaded))

    def play(self, *moves):
        """Make the moves, and return the log's lines about them."""
        lines = [event.text for move in moves for event in self.match.play(move) if event.text]
        assert list(self.match.engine.audit(self.state)) == []
        return lines

    def refusal(self, text):
        return self.sight.why_not(Move.parse(text))

    def allows(self, text):
        return not self.refusal(text)

    def empty_deck(self, lane):
        """Move a market deck to the trash."""
        state = self.state
        state.trash += state.decks[lane]
        state.decks = ((), state.decks[1]) if lane == 0 else (state.decks[0], ())
        self.match = self.match.branch(state)

    @property
    def state(self):
        return self.match.state

    @property
    def sight(self):
        return self.match.sight(self.match.actor)

    @property
    def result(self):
        return self.match.result

    @property
    def pips(self):
        return self.state.pips

    @property
    def trash(self):
        return self.names(self.state.trash)

    @property
    def market(self):
        return self.names(self.state.market)

    def names(self, cards):
        return [None if card is None else self.cards[card].name for card in cards]

    def player(self, seat):
        return self.state.players[seat]

    def hp(self, seat):
        return self.player(seat).hp

    def holster(self, seat):
        return self.names(held.card for held in self.player(seat).holster)

    def deck(self, seat):
        return self.names(self.player(seat).deck)


def slingers(*holster, deck=(), who=None, bo=None, **table):
    """A game in which Ann holds these cards."""
    return Game(seat(*holster, deck=deck, who=who), *([bo] if bo else []), **table)

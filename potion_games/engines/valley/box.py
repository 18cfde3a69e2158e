"""What is in the box for one game: the cards as the options leave them, in tables that are quick to read."""

from typing import cast

from msgspec import Struct

from potion_games.engines.valley.cards import Family, Ingredient, Kind, Level, Special, ValleyCards
from potion_games.engines.valley.options import ValleyOptions
from potion_games.engines.valley.pieces import Board, Task, Verb
from potion_games.engines.valley.vocabulary import Effect, Equip
from potion_games.engines.valley.wording import ISOLATED, item_brief, item_text

STARTING_HAND = 10
HAND_LIMIT = 15
OBJECTIVES_A_PLAYER = 3
BOARD_PRICE = 3
BOARD_REFUND = 2
QUIET_ROUNDS = 3
FAIR_START_PLAYERS = 2
"""Going first is an advantage only at a table this small. At a larger one, equal turns would favour the last seat."""


class Item(Struct, frozen=True):
    name: str
    attributes: tuple[int, ...]
    """A Special has none."""
    cost: int
    tasks: tuple[Task, ...]
    """What using it does, the cost aside. Nothing, if this variation leaves its effect out."""
    equip: Equip | None
    one_use: bool
    isolated: bool
    text: str
    brief: str
    flavour: str


class Potion(Struct, frozen=True):
    name: str
    level: int
    quality: int
    time: int
    recipe: tuple[int, ...]
    """An attribute for each slot: Elements, then Effects, then Strengths."""
    isolated: bool
    flavour: str


class Box:
    def __init__(self, cards: ValleyCards, options: ValleyOptions) -> None:
        self.options = options
        self.target = options.target
        self._isolating = not options.ignore_isolated and options.variation != "novice"
        self.attributes = sorted(cards.attributes, key=lambda attribute: list(Kind).index(attribute.kind))
        self.words = [attribute.id for attribute in self.attributes]
        self.by_word = {word: index for index, word in enumerate(self.words)}

        items: list[Ingredient | Special] = [*cards.ingredients]
        if options.variation != "novice":
            items += cards.specials
        self.items = [self._item(index, card) for index, card in enumerate(items)]
        self.stands_for = [
            [(card, attribute, self.words[attribute]) for attribute in item.attributes]
            for card, item in enumerate(self.items)
        ]
        """For each Item, the ways in which it can fill a slot: the card, an attribute, and that attribute's word."""
        self.item_deck = [index for index, card in enumerate(items) for _ in range(card.copies)]

        levels = [(family, level) for family in cards.potions for level in family.levels]
        self.potions = [self._potion(family, level) for family, level in levels]
        self.potion_deck = [index for index, (_, level) in enumerate(levels) for _ in range(level.copies)]

    def objectives(self, players: int) -> int:
        """How many Objective Potions are laid out."""
        wanted = OBJECTIVES_A_PLAYER * players
        return min(wanted, self.options.objectives_cap or wanted)

    def finishes_round(self, players: int) -> bool:
        """Whether the round is played out once somebody has reached the target."""
        return self.options.fair_start and players <= FAIR_START_PLAYERS

    def equips(self, board: Board) -> list[Equip]:
        return [equip for card in board.equips if (equip := self.items[card].equip)]

    def needs(self, board: Board) -> list[int]:
        """The attribute of each empty slot."""
        if board.potion is None:
            return []
        recipe = self.potions[board.potion].recipe
        return [recipe[slot] for slot, card in enumerate(board.slots) if card is None]

    def points(self, potion: int, board: Board) -> int:
        """What a potion scores when it finishes on this board."""
        card = self.potions[potion]
        if card.isolated or not board.equips:
            return card.quality
        return max(0, card.quality + sum(equip.quality for equip in self.equips(board)))

    def time(self, potion: int, board: Board) -> int:
        """How many counters a potion's brew starts with on this board."""
        card = self.potions[potion]
        if card.isolated or not board.equips:
            return card.time
        return max(1, card.time + sum(equip.time for equip in self.equips(board)))

    def hand_limit(self, boards: list[Board]) -> int | None:
        if self.options.split_deck:
            return None
        limit = HAND_LIMIT
        for board in boards:
            if board.equips:
                limit += sum(equip.hand_limit for equip in self.equips(board))
        return max(BOARD_PRICE, limit)  # a hand that can't pay for a board might never get out of a jam

    def _item(self, index: int, card: Ingredient | Special) -> Item:
        isolated = card.isolated and self._isolating
        if isinstance(card, Special):
            attributes, equip, usable = [], card.equip, True
        else:
            attributes, equip = sorted(self.by_word[word] for word in card.attributes), None
            usable = self.options.variation == "alchemist"
        tasks = [Task("equip", subject=index)] if equip else [self._task(effect) for effect in card.effects if usable]
        text = item_text(card.model_copy(update={"isolated": isolated}), equip) if usable else ISOLATED * isolated
        return Item(
            name=card.name,
            attributes=tuple(attributes),
            cost=card.cost or 0,
            tasks=tuple(tasks),
            equip=equip,
            one_use=card.one_use,
            isolated=isolated,
            text=text,
            brief=item_brief(card, equip) if usable else "",
            flavour=card.flavour,
        )

    def _task(self, effect: Effect) -> Task:
        verb = effect.verbs[0]
        value = getattr(effect, verb)
        if effect.seek:
            return Task("seek", subject=self.by_word[effect.seek], beyond_limit=effect.beyond_limit)
        if isinstance(value, str):
            return Task(cast(Verb, f"{verb}_{value}"), beyond_limit=effect.beyond_limit)
        return Task(cast(Verb, f"{verb}_each" if effect.each else verb), int(value), beyond_limit=effect.beyond_limit)

    def _potion(self, family: Family, level: Level) -> Potion:
        recipe = tuple(sorted(self.by_word[word] for word in level.recipe))
        isolated = level.isolated and self._isolating
        name = f"{family.name} {level.level}"
        return Potion(name, level.level, level.quality, level.time, recipe, isolated, family.flavour)

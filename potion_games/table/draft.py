"""A table being set up, before it has to make sense."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from potion_games.core.engine import Choice
from potion_games.core.errors import CardError, SetupError
from potion_games.core.options import Option, Options
from potion_games.table.catalogue import Game
from potion_games.table.players import BOT_NAMES, Player, bot_name, check_distinct, check_players
from potion_games.table.setup import Setup, card_set, set_up

BY_THE_BOOK = "By the book"
_COMMON = frozenset(Options.model_fields)


class Draft:
    def __init__(self, game: Game, last_players: list[Player], source: Path | None = None) -> None:
        self.game = game
        self.players = last_players[: game.most] or [Player("Player 1")]
        while len(self.players) < game.fewest:
            self.add_seat()
        self.options = {option.name: option for option in game.engine.options_type.declared()}
        self.chosen: dict[str, object] = {}
        """The options that the user has set. The rest are the engine's suggestions and defaults."""
        self.source = source
        self.cards = card_set(game, source)
        self.seed: int | None = None
        self.has_hands = game.engine(self.cards, game.engine.options_type()).secret_hands
        self.open_hands = False
        self._last_preset = ""

    def take_arguments(
        self, seed: int | None, given: Mapping[str, object], cards: Path | None, open_hands: bool
    ) -> None:
        """Start from a command line. Raises `SetupError` or `CardError` if no number of seats suits it."""
        read = self.game.engine.options_type.read(given)
        self.seed, self.open_hands = seed, open_hands
        self.chosen = {name: getattr(read, name) for name in given}
        if cards is not None:
            self.cards, self.source = card_set(self.game, cards), cards
        problems, seated = [], self.players
        for count in sorted(range(self.game.fewest, self.game.most + 1), key=lambda count: abs(count - len(seated))):
            self.players = seated[:count]
            while len(self.players) < count:
                self.add_seat()
            try:
                self.settled()
            except (SetupError, CardError) as problem:
                problems.append(problem)
            else:
                return
        raise problems[0]

    def add_seat(self) -> None:
        self.players.append(Player(bot_name([player.name for player in self.players]), "normal"))

    def rename(self, seat: int, name: str) -> None:
        """Typing a name over a bot's own seats a friend there. Raises `SetupError`."""
        players, old = list(self.players), self.players[seat]
        if name and name != old.name:
            players[seat] = Player(name, None if old.name in BOT_NAMES else old.bot)
            check_players(self.game, players)
            check_distinct(players)
            self.players = players

    def remove_seat(self, seat: int) -> None:
        del self.players[seat]
        if isinstance(first := self.chosen.get("first"), int) and first > len(self.players):
            del self.chosen["first"]

    def use_cards(self, source: Path | None) -> None:
        """Raises `CardError`, and then the cards stay as they were."""
        self.cards, self.source = card_set(self.game, source), source
        for name, value in self.chosen.items():
            if isinstance(value, tuple):  # a card that this set lacks could never be unticked
                offered = {choice.id for choice in self.choices(self.options[name])}
                self.chosen[name] = tuple(each for each in value if each in offered)

    def use_preset(self, name: str) -> None:
        self.chosen, self._last_preset = self._chosen_with(name), name

    @property
    def presets(self) -> dict[str, Mapping[str, object]]:
        """The engine's, one for the defaults unless it has named those itself, and one without house rules."""
        own = dict(self.game.engine.presets)
        if all(self._values(self._read(values)) != self._values({}) for values in own.values()):
            own = {"Standard": {}, **own}
        house_rules = {name: False for name, option in self.options.items() if option.house_rule}
        return own | ({BY_THE_BOOK: house_rules} if house_rules else {})

    @property
    def preset(self) -> str:
        """The preset that the options amount to. Of two that come to the same at this table, the one last chosen."""
        fitting = [name for name in self.presets if self._values(self._chosen_with(name)) == self.values()]
        return self._last_preset if self._last_preset in fitting else next(iter(fitting), "Your own")

    def values(self) -> dict[str, Any]:
        return self._values(self.chosen)

    def _chosen_with(self, preset: str) -> dict[str, object]:
        return {key: value for key, value in self.chosen.items() if key in _COMMON} | self._read(self.presets[preset])

    def _read(self, values: Mapping[str, object]) -> dict[str, object]:
        return {name: self.options[name].read(value) for name, value in values.items()}

    def _values(self, chosen: dict[str, Any]) -> dict[str, Any]:
        defaults = {name: option.default for name, option in self.options.items()}
        unchecked = self.game.engine.options_type.model_construct(None, **chosen)
        return defaults | self.game.engine.suggested(unchecked, len(self.players)) | chosen

    def choices(self, option: Option) -> list[Choice]:
        return self.game.engine.choices(option.name, self.cards)

    def step(self, option: Option, direction: int) -> None:
        """Move an option on to its next value, or back."""
        value = self.values()[option.name]
        if option.kind == "number":
            self.chosen[option.name] = max(option.low, min(option.high, value + direction))
        elif option.kind != "list":
            seats = (*range(1, len(self.players) + 1), "random")
            ring: tuple[object, ...] = {"switch": (False, True), "seat": seats}.get(option.kind, option.choices)
            self.chosen[option.name] = ring[(ring.index(value) + direction) % len(ring)]

    def toggle(self, option: Option, choice: Choice) -> None:
        """Put an id into a list, or take it out."""
        alone = {each.id for each in self.choices(option) if each.alone}
        ids = self.values()[option.name]
        if choice.id in ids:
            self.chosen[option.name] = tuple(each for each in ids if each != choice.id)
        else:
            self.chosen[option.name] = (*(each for each in ids if not choice.alone and each not in alone), choice.id)

    def settled(self) -> Setup:
        """Raises `SetupError` or `CardError` if this doesn't make a table yet."""
        return set_up(self.game.id, self.players, self.seed, self.values(), self.cards)

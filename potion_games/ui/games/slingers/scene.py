"""What the table is drawn from: the view, whose cards are in front, which pile is open, what is being chosen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from potion_games.core.moves import Move
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.cards import Character
from potion_games.engines.slingers.moves import HeckleMove, HolsterMove, LoadMove, read, target_of
from potion_games.engines.slingers.pieces import Player, Step
from potion_games.engines.slingers.vocabulary import Quality
from potion_games.ui.canvas import SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.games.slingers.selections import Choice, by_next_selection, choice_of, selections_for
from potion_games.ui.text import Span


class Pile(NamedTuple):
    title: str
    cards: dict[int, int]
    """The cards on show, by their position from 1."""


class Forecast(Struct, frozen=True):
    aim: preview.Aim
    vials: tuple[int, ...]
    named: Quality | None
    """The quality that is named on the way, for the turn's bonus."""
    wins: bool
    """Unless it is blocked, the thrower need only end the turn to win."""


class Scene:
    """A new one is made whenever the game changes, so nothing half done outlives its prompt."""

    def __init__(
        self,
        sight: preview.SlingersSight,
        bots: Sequence[str | None],
        made: int,
        *,
        playing: bool,
        last_target: int | None,
        own: int | None = None,
    ) -> None:
        self.sight, self.view, self.box = sight, sight.view, sight.engine.box
        self.bots = bots
        """The level of the bot in each seat."""
        self.made = made
        """How many moves have been made."""
        self.playing = playing
        """Whether the keys act for a person."""
        self.last_target = last_target
        """The seat that the actor last aimed at."""
        self.own = own
        """At a shared table, the player whose screen this is."""
        self.visiting: int | None = None
        """The rival whose cards are being inspected."""
        self.browsing = ""
        """The pile being looked through: "trash" or "deck"."""
        self.begun: Choice | None = None
        """A move that the player has started on."""
        self.asked: Choice | None = None
        """The engine's own prompt."""
        if playing and (task := self.view.prompt):
            self.asked = choice_of(task.step.value, by_next_selection(self.box, self.view, sight.moves, 0), 0)
        self.resting: SpotKey = ()
        """Where the change left the cursor."""
        self._forecasts: dict[Move, Forecast] = {}

    @property
    def looking(self) -> bool:
        return self.visiting is not None or bool(self.browsing)

    @property
    def choice(self) -> Choice | None:
        return self.begun or (None if self.looking else self.asked)

    @property
    def free(self) -> bool:
        """Whether a person may do as they like with the holster in front."""
        return self.playing and self.view.prompt is None and self.visiting is None

    @property
    def picking(self) -> bool:
        return any(player.character is None for player in self.view.players)

    @property
    def home(self) -> int:
        """The seat whose cards the game is about now or, for someone waiting at a shared table, their own."""
        if self.own is not None and not self.playing and not self.view.players[self.own].out:
            return self.own
        task, result = self.view.prompt, self.view.result
        if task is None:
            return result.winners[0] if result else self.view.turn
        return task.other if task.step in (Step.SMASH, Step.LOOT) else task.seat

    @property
    def front(self) -> int:
        return self.home if self.visiting is None else self.visiting

    @property
    def player(self) -> Player:
        return self.view.players[self.front]

    @property
    def pile(self) -> Pile | None:
        """The pile that is spread out over the market, if any."""
        view, choice, task = self.view, self.choice, self.view.prompt
        if choice and choice.among == "pile":
            title, cards = "The trash", view.trash
            if task and task.step is Step.BURY:
                title, cards = "Dropped cards", task.cards
            elif task and task.step is Step.LOOT:
                title, cards = f"All that {view.names[task.other]} owned", view.players[task.other].owned
            title += ": what you can choose" * (len(choice.options) < len(cards))
            return Pile(title, {key[1]: cards[key[1] - 1] for key in choice.options})
        if self.browsing == "deck":
            return Pile(f"{view.names[self.front]}'s deck, top first", dict(enumerate(self.player.deck, 1)))
        return Pile("The trash, latest first", dict(enumerate(view.trash, 1))) if self.browsing else None

    @property
    def standing(self) -> list[int]:
        return [seat for seat, player in enumerate(self.view.players) if not player.out]

    @property
    def only_rival(self) -> int | None:
        """The one player worth aiming at, if there is just one."""
        rivals = [seat for seat in self.standing if seat != self.view.turn]
        return rivals[0] if len(rivals) == 1 else None

    @cached_property
    def has_won(self) -> bool:
        """Whether ending the turn now would win the game."""
        return self.playing and self.view.prompt is None and preview.wins(self.sight)

    def character(self, seat: int) -> Character:
        index = self.view.players[seat].character
        assert index is not None
        return self.box.characters[index]

    def same_turn(self, other: "Scene") -> bool:
        return (self.view.turn, self.view.round) == (other.view.turn, other.view.round)

    def name(self, seat: int) -> Span:
        return self.view.names[seat], f"bold {SEATS[seat]}"

    def moves(self, *verbs: str, place: int | None = None) -> list[Move]:
        """The legal moves with these verbs and, if a place is given, of that holster card."""
        moves = [move for move in self.sight.moves if move.verb in verbs]
        if place is None:
            return moves
        return [move for move in moves if isinstance(args := read(move), HolsterMove) and args.place == place]

    def began_with(self, key: SpotKey) -> bool:
        """Whether this is the card with which a half-made move began."""
        if self.begun is None or not self.begun.depth:
            return False
        return selections_for(self.box, self.view, next(iter(self.begun.options.values()))[0])[0] == key

    def passed_over(self, key: SpotKey) -> bool:
        """Whether things of this kind are being chosen among, and this one can't be."""
        choice = self.choice
        return choice is not None and choice.among == key[0] and key not in choice.options

    def likeliest(self, moves: Sequence[Move]) -> Move:
        """Of moves that differ in their target: at the rival last aimed at, or else at the lowest vial.

        Of loads, one into an item that is no starter.
        """

        def appeal(move: Move) -> tuple[bool, bool, bool, int]:
            seat = args.seat if isinstance(args := read(move), HeckleMove) else target_of(move)
            if seat is None:
                holster = self.view.players[self.view.turn].holster
                return False, False, isinstance(args, LoadMove) and self.box.cards[holster[args.into].card].starter, 0
            hp = self.view.players[seat].hp
            return seat == self.view.turn, not hp, seat != self.last_target, hp

        return min(moves, key=appeal)

    def aimed(self, cursor: SpotKey) -> Move | None:
        """The shot that is being aimed or, with only one rival, that the card under the cursor would make."""
        if self.begun and self.begun.aiming:
            options = self.begun.options
            return self.likeliest(options.get(cursor) or [moves[0] for moves in options.values()])
        match cursor:
            case "held", int(place) if self.free and self.only_rival is not None:
                moves = (
                    self.begun.options.get(cursor, []) if self.begun else self.moves("throw", "use", place=place - 1)
                )
                return next((shot for shot in moves if target_of(shot) == self.only_rival), None)
        return None

    def forecast(self, shot: Move) -> Forecast:
        if shot not in self._forecasts:
            naming = preview.naming(self.sight, shot)
            ready = preview.after(self.sight, *naming)
            aim = preview.aim(ready, shot)
            vials = preview.vials_after(self.sight, *naming, shot)
            if aim.target is not None:  # what the shot sets off may reach the target too
                aim = replace(aim, after=vials[aim.target])
            wins = not self.has_won and preview.wins(self.sight, *naming, shot)
            self._forecasts[shot] = Forecast(aim, vials, ready.view.tally.named if naming else None, wins)
        return self._forecasts[shot]

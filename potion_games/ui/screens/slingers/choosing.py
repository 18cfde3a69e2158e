"""Leads a player along a move's route, asking only where there is more than one way to go."""

from collections.abc import Sequence
from functools import partial

from potion_games.core.moves import Move
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.moves import target_of
from potion_games.engines.slingers.view import SlingersView
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import SpotKey
from potion_games.ui.game_screen import GameScreen
from potion_games.ui.screens.slingers.outcomes import outcome, warning
from potion_games.ui.screens.slingers.routes import Choice, Leg, choice_of, forks
from potion_games.ui.screens.slingers.scene import Scene

_MENUS = {
    "name": "Name a quality",
    "sling": "Sling how many?",
    "loot": "Put it where?",
    "drop": "Drop it where?",
}
_THINGS = {"held": "a holster card", "market": "a market card", "pile": "a card", "player": "a player"}
_LABELS = {"discard": "Lose it", "smash": "Trash it", "sweep": "Trash it", "claim": "Take it", "scavenge": "Buy"}


def question(choice: Choice) -> str:
    """What a half-made move asks, to follow the player's name."""
    if choice.aiming:
        return "aim at a player"
    if choice.depth:
        return "load it into which item?" if choice.verb == "load" else "swap it for which market card?"
    return {
        "conjure": "load a fresh potion into which artifact?",
        "scavenge": "buy which card from the trash?",
        "tint": "tint a potion in which item?",
    }.get(choice.verb, f"{choice.verb} which card?")


class Chooser:
    def __init__(self, screen: GameScreen[SlingersView]) -> None:
        self._screen = screen
        self.origin: SpotKey = ()
        """Where the cursor goes back to, once a choice is made or given up."""
        self.grudges: dict[int, int] = {}
        """Whom each seat last aimed at."""

    def follow(self, top: Scene, moves: Sequence[Move], depth: int = 0, *, insist: bool = False) -> None:
        """Go on towards one of these moves. A target is always asked for, and with `insist` so is the next leg."""
        legs = forks(top.box, top.view, moves, depth)
        choice = choice_of(moves[0].verb, legs, depth)
        if not legs:
            self.make(top, moves[0])
        elif len(legs) == 1 and not insist and not (choice and choice.aiming):
            self.follow(top, moves, depth + 1)
        elif choice:
            self.origin = self.origin or self._screen.cursor.key
            top.begun, top.browsing = choice, ""
            self.point(top, choice)
        else:
            self._open_menu(top, legs, depth)

    def point(self, top: Scene, choice: Choice) -> None:
        """Put the cursor on the likeliest option."""
        firsts = {moves[0]: key for key, moves in choice.options.items()}
        self._screen.cursor.key = firsts[top.likeliest(list(firsts))]

    def make(self, top: Scene, *moves: Move) -> None:
        """Make moves, with a question first if they would hurt."""
        play = partial(self._play, top, *preview.naming(top.sight, moves[0]), *moves)
        if doubt := warning(top, moves[0]):
            self._screen.ask("Are you sure?", [Action("n", "No", nothing), Action("y", "Yes", play)], doubt)
        else:
            play()

    def go_back(self) -> None:
        self._screen.cursor.key, self.origin = self.origin or self._screen.cursor.key, ()

    def actions(self, top: Scene, choice: Choice) -> list[Action]:
        """The keys that answer a choice among spots."""
        here, actions = choice.options.get(self._screen.cursor.key), []
        verb = here[0].verb if here else choice.verb
        label = _LABELS.get(verb, verb.title())
        if here:
            actions.append(Action(keys.ENTER, label, partial(self.follow, top, here, choice.depth + 1)))
        elif top.begun or self._screen.cursor.key[:1] == (choice.among,):
            reason = f"Point at {_THINGS.get(choice.among, 'a character')} that isn't greyed out."
            actions.append(Action(keys.ENTER, label, nothing, reason))
        if choice.among == "player":
            for key in choice.options:
                point = partial(setattr, self._screen.cursor, "key", key)
                actions.append(Action(str(key[1]), f"Point at {top.view.names[key[1] - 1]}", point, in_footer=False))
        if top.begun:
            actions.append(Action(keys.BACK, "Cancel", partial(self._cancel, top)))
        return actions

    def _open_menu(self, top: Scene, legs: dict[Leg, list[Move]], depth: int) -> None:
        verb = next(iter(legs.values()))[0].verb
        lines = [
            Action(
                str(number) if number < 10 else "",
                str(leg),
                partial(self.follow, top, moves, depth + 1),
                preview=outcome(top, top.likeliest(moves)) if verb != "tint" or depth > 1 else "",
            )
            for number, (leg, moves) in enumerate(legs.items(), 1)
        ]
        title = _MENUS.get(verb, "Which quality?" if depth > 1 else "Which potion?")
        self._screen.ask(title, lines)
        if verb == "sling" and self._screen.popup:
            self._screen.popup.index = len(lines) - 1

    def _play(self, top: Scene, *moves: Move) -> None:
        if (target := target_of(moves[-1])) is not None:
            self.grudges[top.view.turn] = target
        self._screen.play(*moves)

    def _cancel(self, top: Scene) -> None:
        top.begun = None
        self.go_back()

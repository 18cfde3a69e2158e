"""The keys of PotionSlingers: making a move one selection at a time, and looking round the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from potion_games.core.moves import Move
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.moves import PASS, target_of
from potion_games.engines.slingers.preview import SlingersSight
from potion_games.engines.slingers.view import SlingersView
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import SpotKey
from potion_games.ui.game.controls import Controls
from potion_games.ui.games.slingers import describe, pointing
from potion_games.ui.games.slingers.outcomes import outcome, warning
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.games.slingers.selections import Choice, Selection, by_next_selection, choice_of
from potion_games.ui.games.slingers.turn import THROW, TurnActions
from potion_games.ui.presenters.base import Presenter

PASS_KEY, LOOK = "p", "o"

_WIDTHS = {keys.ENTER: len("Actions"), THROW: len("Throw")}
_MENUS = {"name": "Name a quality", "sling": "Sling how many?", "loot": "Put it where?", "drop": "Drop it where?"}
_THINGS = {"held": "a holster card", "market": "a market card", "pile": "a card", "player": "a player"}
_LABELS = {"discard": "Lose it", "smash": "Trash it", "sweep": "Trash it", "claim": "Take it", "scavenge": "Buy"}


def steady_footer(actions: Sequence[Action]) -> list[Action]:
    """Enter comes first. Labels that follow the cursor keep one width, so that the footer stands still."""
    ordered = sorted(actions, key=lambda action: action.key != keys.ENTER)
    return [replace(action, label=action.label.ljust(_WIDTHS.get(action.key, 0))) for action in ordered]


class SlingersControls(Controls[SlingersSight, SlingersView]):
    scene: Scene

    def __init__(self, presenter: Presenter, do: Callable[[Action], None]) -> None:
        super().__init__(presenter, do)
        self._previous: Scene | None = None
        self._origin: SpotKey = ()
        """Where the cursor goes back to, once a choice is made or given up."""
        self._last_targets: dict[int, int] = {}
        """Whom each seat last aimed at."""
        self._turn_actions: dict[tuple[SpotKey, bool, str], list[Action]] = {}
        """Kept until the game changes, since their previews run the rules."""

    def changed(self) -> None:
        last_target = self._last_targets.get(self.view.turn)
        own = self.humans[0] if self.shared and len(self.humans) == 1 else None
        scene = Scene(
            self.sight, self.bots, self.made, playing=self.actor is not None, last_target=last_target, own=own
        )
        before = self._previous or scene
        self.scene = self._previous = scene
        self._turn_actions = {}
        self._place_cursor(before)
        scene.resting = self.cursor.key

    def others_moved(self) -> None:
        """Whoever is still waiting may go on looking through a rival's cards or a pile."""
        before = self.scene
        super().others_moved()
        if self.actor is None:
            self.scene.visiting, self.scene.browsing = before.visiting, before.browsing

    def _place_cursor(self, before: Scene) -> None:
        scene, cursor = self.scene, self.cursor
        if scene.asked:
            if before.free:
                self._origin = self._origin or cursor.key
            cursor.key = pointing.likeliest_option(scene, scene.asked)
        elif scene.playing and scene.same_turn(before) and cursor.key:
            self._go_back()
            latest = [event for entry in self.log if before.made < entry.at == scene.made for event in entry.events]
            cursor.key = pointing.after_move(scene, before, latest, cursor.key)
        elif scene.playing or before.picking or not cursor.key:
            cursor.key, self._origin = pointing.resting_place(scene), ()

    def spots_of(self, move: Move) -> Sequence[SpotKey]:
        return pointing.spots_of(self.scene, move)

    @property
    def busy(self) -> bool:
        return self.scene.looking

    def actions(self) -> list[Action]:
        if choice := self.scene.choice:
            return self._choice_actions(choice)
        return [*self._way_back(), *self.turn_actions()] if self.scene.free else []

    def turn_actions(self) -> list[Action]:
        """The keys of an ordinary turn, given the cursor. There are none in the middle of a move."""
        scene = self.scene
        if not scene.free or scene.begun:
            return []
        if (where := (self.cursor.key, self.roomy, scene.browsing)) not in self._turn_actions:
            self._turn_actions[where] = TurnActions(self, scene).at(self.cursor.key, roomy=self.roomy)
        return self._turn_actions[where]

    def other_actions(self) -> list[Action]:
        """Enter looks at things too, unless it is needed for the results or a replay."""
        scene, key = self.scene, keys.ENTER if self.humans and not self.view.result else LOOK
        if scene.begun:
            return self._stall_keys()
        looks: list[Action] = []
        match self.cursor.key:
            case "player", int(seat):
                looks = [Action(key, "Inspect", partial(self._visit, seat - 1))]
            case (("trash" | "deck") as pile,):
                lack = "" if (self.view.trash if pile == "trash" else scene.player.deck) else f"The {pile} is empty."
                looks = [Action(key, "Look", partial(self._browse, pile), lack)]
            case ("feats",):
                looks = [Action(key, "Read", lambda: self.show("Achievements", describe.achievements(scene)))]
            case ("character",):
                looks = [Action(key, "Read", lambda: self.show("Character", describe.both_sides(scene)))]
        return [*looks, *self._way_back(), *self._stall_keys()]

    def _stall_keys(self) -> list[Action]:
        """A digit points at a market card, unless something else is being chosen or the market is out of sight."""
        scene = self.scene
        if scene.picking or scene.pile or (scene.choice and scene.choice.among != "market"):
            return []
        return [
            self._pointing(("market", number), scene.box.cards[card].name)
            for number, card in enumerate(self.view.market, 1)
            if card is not None
        ]

    def _pointing(self, key: SpotKey, name: str) -> Action:
        return Action(str(key[1]), f"Point at {name}", partial(setattr, self.cursor, "key", key), in_footer=False)

    # Making a move

    def choose_among(self, moves: Sequence[Move], depth: int = 0, *, insist: bool = False) -> None:
        """Ask only where these moves differ. With `insist`, what comes next is asked even if they don't."""
        scene = self.scene
        options = by_next_selection(scene.box, scene.view, moves, depth)
        choice = choice_of(moves[0].verb, options, depth)
        if not options:
            self.make(moves[0])
        elif choice and choice.aiming and scene.only_rival is not None:
            self.make(scene.likeliest(moves))
        elif len(options) == 1 and not insist:
            self.choose_among(moves, depth + 1)
        elif choice:
            self._origin = self._origin or self.cursor.key
            scene.begun, scene.browsing = choice, ""
            self.cursor.key = pointing.likeliest_option(scene, choice)
        else:
            self._open_menu(options, depth)

    def make(self, *moves: Move) -> None:
        """Make moves, with a question first if they would hurt."""
        play = partial(self._play_and_note_target, *preview.naming(self.sight, moves[0]), *moves)
        if doubt := warning(self.scene, moves[0]):
            self.ask("Are you sure?", [Action("n", "No", nothing), Action("y", "Yes", play)], doubt)
        else:
            play()

    def _play_and_note_target(self, *moves: Move) -> None:
        if (target := target_of(moves[-1])) is not None:
            self._last_targets[self.view.turn] = target
        self.play(*moves)

    def _choice_actions(self, choice: Choice) -> list[Action]:
        """The keys that answer a choice among spots."""
        scene, here, actions = self.scene, choice.options.get(self.cursor.key), []
        verb = here[0].verb if here else choice.verb
        label = _LABELS.get(verb, verb.title())
        if here:
            actions.append(Action(keys.ENTER, label, partial(self.choose_among, here, choice.depth + 1)))
        elif scene.begun or self.cursor.key[:1] == (choice.among,):
            reason = f"Point at {_THINGS.get(choice.among, 'a character')} that isn't greyed out."
            actions.append(Action(keys.ENTER, label, nothing, reason))
        if choice.among == "player":
            actions += [self._pointing(key, self.view.names[key[1] - 1]) for key in choice.options]
        if scene.begun:
            actions.append(Action(keys.BACK, "Cancel", self._cancel))
        if self.sight.allows(PASS):
            actions.append(self.offer(PASS_KEY, "Take the hit" if choice.verb == "block" else "Pass", PASS))
        return actions

    def _open_menu(self, options: dict[Selection, list[Move]], depth: int) -> None:
        scene, verb = self.scene, next(iter(options.values()))[0].verb
        answers = [
            Action(
                str(number) if number < 10 else "",
                str(selection),
                partial(self.choose_among, moves, depth + 1),
                preview=outcome(scene, scene.likeliest(moves)) if verb != "tint" or depth > 1 else "",
            )
            for number, (selection, moves) in enumerate(options.items(), 1)
        ]
        title = _MENUS.get(verb, "Which quality?" if depth > 1 else "Which potion?")
        self.ask(title, answers, default=len(answers) - 1 if verb == "sling" else None)

    def _cancel(self) -> None:
        self.scene.begun = None
        self._go_back()

    def _go_back(self) -> None:
        self.cursor.key, self._origin = self._origin or self.cursor.key, ()

    # Looking round

    def _way_back(self) -> list[Action]:
        return [Action(keys.BACK, "Back", self._stop_looking)] if self.scene.looking else []

    def _visit(self, seat: int) -> None:
        scene = self.scene
        scene.visiting, scene.browsing = None if seat == scene.home else seat, ""
        self.cursor.key = ("held", 1) if scene.player.holster else ("character",)

    def _browse(self, pile: str) -> None:
        self.scene.browsing, self.cursor.key = pile, ("pile", 1)

    def _stop_looking(self) -> None:
        scene = self.scene
        if scene.browsing:
            self.cursor.key, scene.browsing = (scene.browsing,), ""
        else:
            self.cursor.key, scene.visiting = ("player", scene.front + 1), None

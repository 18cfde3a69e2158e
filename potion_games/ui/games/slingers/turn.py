"""The keys and menus of an ordinary turn."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from potion_games.core.moves import Move, move
from potion_games.core.words import listed, plural
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.moves import (
    END,
    FLIP,
    BuyMove,
    DropMove,
    LoadMove,
    MoveArgs,
    ScavengeMove,
    SellMove,
    ThrowMove,
    TrashMove,
    UnloadMove,
    UseMove,
    read,
    target_of,
    write,
)
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, VESSEL
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import SpotKey
from potion_games.ui.games.slingers.outcomes import outcome
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.text import Line

THROW, LOAD, SELL, DROP, TRASH, FLIP_KEY, ABILITY = "t", "l", "s", "d", "x", "f", "a"

_ABILITIES = {
    "name": "Name a quality",
    "take": "Take your unique item",
    "draw": "Draw from your deck",
    "sling": "Sling pips",
    "scavenge": "Buy from the trash",
    "conjure": "Load a fresh potion",
    "tint": "Change a potion's quality",
    "hurl": "Hurl for its price",
    "swap": "Swap for a market card",
}
_WORTH_SPENDING = 3
"""Ending a turn with this many pips, and something to buy, is questioned."""
_ON_A_CARD = ("conjure", "tint", "hurl", "swap")


class TurnControls(Protocol):
    """The controls, as a turn's keys use them."""

    def choose_among(self, moves: Sequence[Move], *, insist: bool) -> None: ...

    def make(self, *moves: Move) -> None: ...

    def offer(self, key: str, label: str, *moves: Move, preview: Line = "", confirm: str = "") -> Action: ...

    def ask(self, title: str, answers: Sequence[Action], *text: Line) -> None: ...


class TurnActions:
    """Each key acts on the holster card under the cursor. Anywhere else, it asks which card."""

    def __init__(self, controls: TurnControls, scene: Scene) -> None:
        self._controls, self._scene = controls, scene
        self._player = scene.view.players[scene.view.turn]
        self._abilities = scene.box.powers(self._player).abilities

    def at(self, key: SpotKey, *, roomy: bool) -> list[Action]:
        on_a_card = self._is_a_card(key)
        throw, load, sell, *seldom = self._card_keys(key) if on_a_card else self._asking_keys()
        flip, ability = self._flip(), self._ability(roomy)
        return [
            *self._enter(key, on_a_card),
            throw,
            load,
            self._end(),
            replace(flip, in_footer=(roomy or not flip.why_not) and not self._player.flipped),
            *ability,
            sell,
            *(replace(action, in_footer=roomy) for action in seldom),
        ]

    def _is_a_card(self, key: SpotKey) -> bool:
        holster = self._player.holster
        match key:
            case "held", int(place):
                return place <= len(holster)
            case "tucked", int(place), int(position):
                return place <= len(holster) and position <= len(holster[place - 1].loaded)
        return False

    def _enter(self, key: SpotKey, on_a_card: bool) -> list[Action]:
        match key:
            case "market", int(number):
                return [self._direct(keys.ENTER, "Buy", BuyMove(number - 1))]
            case "pile", int(number) if self._scene.browsing == "trash" and "scavenge" in self._abilities:
                return [self._direct(keys.ENTER, "Buy", ScavengeMove(number - 1))]
            case ("character",):
                return [Action(keys.ENTER, "Actions", self._open_character)]
        return [Action(keys.ENTER, "Actions", partial(self._open_card, key))] if on_a_card else []

    def _towards(self, key: str, label: str, moves: list[Move], example: Move, *, ask: bool = False) -> Action:
        """An action that leads to one of the moves. Without any, the engine says why not of the example."""
        scene = self._scene
        if not moves:
            return Action(key, label, nothing, scene.sight.why_not(example))
        foreseen: Line = "" if ask else outcome(scene, scene.likeliest(moves))
        return Action(key, label, partial(self._controls.choose_among, moves, insist=ask), preview=foreseen)

    def _direct(self, key: str, label: str, args: MoveArgs) -> Action:
        only = write(args)
        return self._towards(key, label, [only] if self._scene.sight.allows(only) else [], only)

    # The holster

    def _asking_keys(self) -> list[Action]:
        def asking(key: str, label: str, lack: str, *verbs: str) -> Action:
            moves = self._scene.moves(*verbs)
            # With one card there is nothing to ask, unless it would be gone before its preview was seen.
            ask = key != LOAD and (key != THROW or self._scene.only_rival is not None)
            if not moves:
                return Action(key, label, nothing, lack)
            return Action(key, label, partial(self._controls.choose_among, moves, insist=ask))

        empty = "Your holster is empty."
        return [
            asking(THROW, "Throw", "Nothing in your holster is ready to throw or use.", "throw", "use"),
            asking(LOAD, "Load", "Loading needs a potion, and a vessel or artifact that can take it.", "load"),
            asking(SELL, "Sell", empty, "sell"),
            asking(DROP, "Drop", "Your holster has nothing that you can afford to drop.", "drop"),
            asking(TRASH, "Trash", empty, "trash"),
        ]

    def _card_keys(self, key: SpotKey) -> list[Action]:
        scene, place = self._scene, key[1] - 1
        artifact = scene.box.cards[self._player.holster[place].card].kind is ARTIFACT
        example = write(UseMove(place, 0, scene.view.turn) if artifact else ThrowMove(place, scene.view.turn))
        shots = scene.moves(example.verb, place=place)
        sell = self._direct(SELL, "Sell", SellMove(place))
        drop = self._towards(DROP, "Drop", scene.moves("drop", place=place), write(DropMove(place)))
        trash = self._direct(TRASH, "Trash", TrashMove(place))
        if len(key) > 2:
            position = key[2] - 1
            shots = [shot for shot in shots if not isinstance(args := read(shot), UseMove) or args.position == position]
            sell = self._direct(SELL, "Sell", SellMove(place, position))
            drop = self._direct(DROP, "Drop", UnloadMove(place, position))
            trash = replace(trash, why_not="A loaded potion is trashed only with its item.")
        return [self._towards(THROW, example.verb.title(), shots, example), self._load(place), sell, drop, trash]

    def _load(self, place: int) -> Action:
        scene, holster = self._scene, self._player.holster
        kinds = [scene.box.cards[held.card].kind for held in holster]
        if kinds[place] is POTION:
            items = [into for into, kind in enumerate(kinds) if kind in (VESSEL, ARTIFACT)]
            if not items:
                return Action(LOAD, "Load", nothing, "Your holster has no vessel or artifact to load it into.")
            return self._towards(LOAD, "Load", scene.moves("load", place=place), write(LoadMove(place, items[0])))
        if POTION not in kinds:
            return Action(LOAD, "Load", nothing, "Your holster has no potion to load.")
        if loads := preview.fill(scene.sight, place):
            foreseen = f"Loads {plural(len(loads), 'potion')} into it."
            return Action(LOAD, "Load", partial(self._controls.make, *loads), preview=foreseen)
        duds = [each for each in scene.moves("load") if isinstance(args := read(each), LoadMove) and args.into == place]
        return self._towards(LOAD, "Load", duds, write(LoadMove(kinds.index(POTION), place)))

    def _open_card(self, key: SpotKey) -> None:
        scene, place = self._scene, key[1] - 1
        held = self._player.holster[place]
        throw, load, sell, drop, trash = self._card_keys(key)
        if not sell.why_not:
            sell = replace(sell, label=f"Sell for {preview.prices(scene.sight, scene.view.turn, held.card)[1]}")
        actions = [throw, load, sell, drop, trash]
        if held.loaded:
            actions.append(
                self._towards("", "Drop a loaded potion", scene.moves("unload", place=place), move("unload"))
            )
        for verb in _ON_A_CARD:
            if verb in self._abilities:
                actions.append(self._towards("", _ABILITIES[verb], scene.moves(verb, place=place), move(verb)))
        actions += self._at_yourself(throw.label, scene.moves("throw", "use", place=place))
        actions += self._at_yourself("Hurl", scene.moves("hurl", place=place))
        card = scene.box.cards[held.loaded[key[2] - 1].card if len(key) > 2 else held.card]
        self._controls.ask(card.name, actions, card.text)

    def _at_yourself(self, label: str, shots: list[Move]) -> list[Action]:
        """With only one rival no target is asked for, so the other one needs an entry of its own."""
        own = [shot for shot in shots if target_of(shot) == self._scene.view.turn]
        return (
            [self._towards("", f"{label} at yourself", own, own[0])]
            if own and self._scene.only_rival is not None
            else []
        )

    # The character

    def _flip(self) -> Action:
        character, flipped = self._scene.character(self._scene.view.turn), self._player.flipped
        gain = f"You would give up this: {character.back_text}" if flipped else f"You gain this: {character.back_text}"
        question = f"Flip back to the front? {gain}" if flipped else ""
        return self._controls.offer(FLIP_KEY, "Flip back" if flipped else "Flip", FLIP, preview=gain, confirm=question)

    def _ability_actions(self) -> list[Action]:
        scene = self._scene
        return [
            self._towards(
                str(number), _ABILITIES[verb], scene.moves(verb), move(verb), ask=verb not in ("take", "draw")
            )
            for number, verb in enumerate(self._abilities, 1)
        ]

    def _ability(self, roomy: bool) -> list[Action]:
        abilities = self._ability_actions()
        # A throw names its own quality, so that ability needs no room in a short footer.
        usable = any(self._scene.moves(verb) for verb in self._abilities if roomy or verb != "name")
        return [Action(ABILITY, "Ability", self._open_character, in_footer=usable)] if abilities else []

    def _open_character(self) -> None:
        character = self._scene.character(self._scene.view.turn)
        text = character.flipped_text if self._player.flipped else character.front_text
        actions = [*self._ability_actions(), self._flip(), *self._at_yourself("Sling", self._scene.moves("sling"))]
        self._controls.ask(character.name, actions, text)

    def _end(self) -> Action:
        scene, unused = self._scene, []
        if scene.has_won:
            return self._controls.offer(keys.END_TURN, "End and win", END)
        if scene.view.pips >= _WORTH_SPENDING and scene.moves("buy"):
            unused.append(f"you still have {scene.view.pips} pips, which don't keep")
        if not self._player.flipped and scene.moves("flip"):
            unused.append("you could flip your character")
        question = f"{listed(unused).capitalize()}. End your turn?" if unused else ""
        return self._controls.offer(keys.END_TURN, "End turn", END, confirm=question)

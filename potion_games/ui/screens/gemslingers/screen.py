"""The keys of Gemslingers: purifying, casting in and out of turn, answering, and stashing."""

from collections.abc import Sequence
from functools import partial

from potion_games.core.events import Event
from potion_games.core.moves import Move, move
from potion_games.engines.gemslingers.legal import END, PASS
from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.engines.gemslingers.preview import Outlook
from potion_games.engines.gemslingers.view import GemView
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.game_screen import GameScreen
from potion_games.ui.geometry import Rect
from potion_games.ui.hosts import keyboard
from potion_games.ui.hosts.host import Host
from potion_games.ui.screens.gemslingers import animation, describe, pointing
from potion_games.ui.screens.gemslingers.layout import Layout
from potion_games.ui.screens.gemslingers.scene import PASS_BUTTON, Aiming, Scene, Sifting
from potion_games.ui.text import Line

SLING, PASS_KEY, NEGATE_KEY, TO_POUCH, UNIQUE, JUST_ONE = "s", "p", "n", "c", "x", "o"
STALL_WARNING = 3
"""For how many rounds the top line counts down to a stall."""


class GemScreen(GameScreen[GemView]):
    scene: Scene

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._layout = Layout(self.cursor, len(host.match.players))

    # Showing

    def draw_table(self, canvas: Canvas, area: Rect) -> None:
        self._layout.draw(canvas, area, self.scene)
        if self.animation:
            animation.draw_animation(canvas, self._layout, self.scene, self.animation.events, self.animation.progress)

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if self.scene.slinging:  # the game is waiting for the slingers, and not for the player whose turn it is
            canvas.fill(canvas.rect.row(0), "panel")
            canvas.line(canvas.rect.row(0), describe.slinging(self.scene))

    def prompt(self) -> Line:
        return describe.asking(self.scene)

    def describe(self, key: SpotKey) -> Sequence[Line]:
        return describe.explain(self.scene, key)

    def status(self) -> Line:
        left = self.scene.outlook.rounds_to_stall
        if left <= STALL_WARNING and not self.view.result:
            return [("Last round unless a stash grows" if left == 1 else f"Stall in {left} rounds", "bold warn")]
        return ""

    def spots_of(self, move: Move) -> Sequence[SpotKey]:
        return pointing.spots_of(self.scene, self.scene.front, move)

    def animates(self, events: list[Event]) -> float:
        return animation.seconds(events)

    def prompt_kind(self, table: GemView) -> keyboard.Prompt:
        if table.prompt in (Prompt.NEGATE, Prompt.LAST_CALL):
            return keyboard.Prompt.TABLE
        private = table.prompt in (Prompt.RUSH, Prompt.PLAY, Prompt.POLISH)
        return keyboard.Prompt.PRIVATE if private else keyboard.Prompt.PUBLIC

    def changed(self) -> None:
        bots = [self.bot_level(seat) for seat in range(len(self.view.names))]
        self.scene = Scene(Outlook(self.sight), self.actor, self.host.asked, self.host.humans, bots)
        self._rest_cursor()

    def holds_bots(self) -> bool:
        return self.scene.slinging or self.scene.aiming is not None

    def tick(self) -> float | None:
        quiet = self.scene.in_window and self.view.prompt is Prompt.LAST_CALL and not any(self.view.at_stake)
        if quiet and self.stage.settings["last_call"] == "stashing":
            self._pass(joined=True)
        return super().tick()

    def _rest_cursor(self) -> None:
        if self.actor is not None:
            self.cursor.key = pointing.resting_place(self.scene, self.actor)
        elif self.cursor.key[:1] in (("hand",), ("answer",), ("stash",), ()):
            self.cursor.key = ("seat", self.scene.front)

    # The keys

    def table_actions(self) -> list[Action]:
        scene, key = self.scene, self.cursor.key
        if scene.aiming or scene.slinging:
            return []
        if scene.sifting:
            return self._sifting_actions(scene.sifting)
        if scene.in_window:
            return [*self._answer_actions(), Action(PASS_KEY, "Pass", self._pass, in_footer=key != PASS_BUTTON)]
        actions = self._actions_at(key)
        if self.view.prompt is Prompt.PAY:  # nothing has come to light yet, so the cast can be taken back
            undo = [action.run for action in self.host.actions() if action.key == keys.UNDO]
            actions += [Action(keys.BACK, "Back", run) for run in undo]
        if scene.purifying and scene.outlook.casts(scene.front):
            go = partial(self._answer, scene.front)
            actions.append(Action(TO_POUCH, "Cast a gem", go, in_footer=key[:1] == ("seat",)))
        return [*actions, self._end()] if scene.purifying else actions

    def other_actions(self) -> list[Action]:
        scene, key = self.scene, self.cursor.key
        if aiming := scene.aiming:
            casts = [aiming.targets[key]] if key in aiming.targets else []
            fire = [Action(keys.ENTER, "Cast", partial(self.play, cast, seat=aiming.seat)) for cast in casts]
            return [*fire, Action(keys.BACK, "Back", self._stop_aiming)]
        if scene.slinging:
            return [*self._answer_actions(), Action(keys.BACK, "Never mind", self.changed)]
        actions = self._casting_at(key) if self.actor is None else []
        if key == ("pile",) and self.view.pile:
            actions.append(Action(keys.ENTER, "Look", partial(self.show, "Discard pile", describe.pile_page(scene))))
        could_sling = self.view.prompt is Prompt.PLAY and not scene.outlook.book.lightning and not scene.sifting
        if could_sling and set(scene.humans) - set(self.view.asked):
            why_not = "" if scene.slingers else "Nobody out of turn has a gem that can be cast just now."
            actions.append(Action(SLING, "Sling!", self._sling, why_not, "Stop the turn, to cast out of turn."))
        return actions

    def _actions_at(self, key: SpotKey) -> list[Action]:
        match key, self.view.prompt:
            case ("stash", count), _:
                return [self.offer(keys.ENTER, "Stash" if count else "Keep", move("stash", count))]
            case ("hand", word), Prompt.POLISH:
                return [self.offer(keys.ENTER, "Pouch it", move("polish", word))]
            case ("hand", _), _ if self.scene.purifying:
                return self._purifying_actions(self.scene.gem_at(key))
            case ("pouch", self.actor, word), Prompt.PAY | Prompt.CAVE_IN:
                return [self.offer(keys.ENTER, "Discard", move("discard", word))]
        return self._casting_at(key)

    def _end(self) -> Action:
        scene = self.scene
        quick = scene.outlook.book.lightning and self.view.round
        gem = self.view.affinities[scene.front]
        unused = scene.outlook.book.count(gem, scene.hand[gem]) if gem in scene.hand else ""
        confirm = f"You could still purify {unused} for free. Go on anyway?" if unused else ""
        return self.offer(keys.END_TURN, "Pass" if quick else "End turn", END, confirm=confirm)

    # Purifying

    def _purifying_actions(self, gem: int) -> list[Action]:
        outlook, seat = self.scene.outlook, self.scene.front
        ways, actions = outlook.ways(seat, gem), []
        if "affinity" in ways:
            moves = outlook.all_by_affinity(seat)
            actions.append(self.offer(keys.ENTER, "Purify", *moves))
            if len(moves) > 1:
                actions.append(Action(JUST_ONE, "Purify just one", partial(self.play, moves[0]), in_footer=False))
        elif "pair" in ways:
            actions.append(self.offer(keys.ENTER, "Pair", ways["pair"]))
        if "unique" in ways:
            key = UNIQUE if actions else keys.ENTER
            actions.append(Action(key, "Unique", partial(self._sift, Sifting(gem)), in_footer="affinity" not in ways))
        return actions or [self.offer(keys.ENTER, "Purify", outlook.book.by_pair[gem])]

    def _sift(self, sifting: Sifting) -> None:
        scene = self.scene
        scene.sifting = sifting
        rest = [gem for gem in scene.hand if gem not in (sifting.kept, sifting.under)]
        self.cursor.key = scene.hand_key(pointing.by_worth(scene, scene.front, rest)[0])

    def _stop_sifting(self, sifting: Sifting) -> None:
        self.scene.sifting, self.cursor.key = None, self.scene.hand_key(sifting.kept)

    def _sifting_actions(self, sifting: Sifting) -> list[Action]:
        book, back = self.scene.outlook.book, Action(keys.BACK, "Back", partial(self._stop_sifting, sifting))
        if self.cursor.key[0] != "hand":
            return [back]
        gem = self.scene.gem_at(self.cursor.key)
        if gem == sifting.kept:
            return [Action(keys.ENTER, "Put back", back.run), back]
        if gem == sifting.under:
            return [Action(keys.ENTER, "Put back", partial(self._sift, Sifting(sifting.kept))), back]
        if sifting.under is None:
            return [Action(keys.ENTER, "Discard", partial(self._sift, Sifting(sifting.kept, gem))), back]
        affinity = self.view.affinities[self.scene.front]
        confirm = (
            f"{book.names[affinity]} is your affinity gem. Discard it?" if affinity in (gem, sifting.under) else ""
        )
        unique = move("unique", book.ids[sifting.kept], book.ids[sifting.under], book.ids[gem])
        return [self.offer(keys.ENTER, "Discard", unique, confirm=confirm), back]

    # Casting

    def _casting_at(self, key: SpotKey) -> list[Action]:
        scene = self.scene
        if key[:1] != ("pouch",) or key[1] not in scene.casters:
            return []
        seat, gem = key[1], scene.gem_at(key)
        own = gem == self.view.affinities[seat]
        confirm = "That is your affinity gem, and casting it discards it. Cast it?" if own else ""
        why_not = scene.outlook.why_not_cast(seat, gem)
        return [Action(keys.ENTER, "Cast", partial(self._cast, seat, gem), why_not, confirm=confirm)]

    def _cast(self, seat: int, gem: int) -> None:
        scene = self.scene
        targets = {scene.target_of(cast): cast for cast in scene.outlook.casts(seat)[gem]}
        (first, cast), *others = targets.items()
        if others or first[1:2] == (seat,):
            scene.aiming = Aiming(seat, gem, targets)
            self.cursor.key = pointing.likeliest_target(scene, scene.aiming)
        else:
            self.play(cast, seat=seat)

    def _stop_aiming(self) -> None:
        if aiming := self.scene.aiming:
            self.scene.aiming, self.cursor.key = None, self.scene.pouch_key(aiming.seat, aiming.gem)

    def _sling(self) -> None:
        self.host.conceal()
        self.scene.slinging, slingers = True, self.scene.slingers
        self.cursor.key = ("answer", slingers[0]) if slingers[1:] else pointing.best_gem(self.scene, slingers[0])

    # Answering, in a window or after Sling!

    def _answer_actions(self) -> list[Action]:
        scene, key = self.scene, self.cursor.key
        negating = self.view.prompt is Prompt.NEGATE
        actions = self._casting_at(key)
        if key == PASS_BUTTON:
            actions = [Action(keys.ENTER, *(("Carry on", self.changed) if scene.slinging else ("Pass", self._pass)))]
        elif key[:1] == ("answer",):
            actions = [Action(keys.ENTER, "Negate" if negating else "Pick a gem", partial(self._answer, key[1]))]
        alone = len(scene.casters) == 1 and not scene.slinging
        if alone:
            shortcut = (NEGATE_KEY, "Negate") if negating else (SLING, "Sling!")
            actions.append(Action(*shortcut, partial(self._answer, scene.casters[0])))
        for seat in scene.casters:
            actions.append(
                Action(str(seat + 1), self.view.names[seat], partial(self._answer, seat), in_footer=not alone)
            )
        return actions

    def _answer(self, seat: int) -> None:
        """Negate at once if there is one way to, and otherwise go to the seat's pouch."""
        gems = list(self.scene.outlook.casts(seat))
        if self.view.prompt is Prompt.NEGATE and len(gems) == 1:
            self._cast(seat, gems[0])
        else:
            self.cursor.key = pointing.best_gem(self.scene, seat)

    def _pass(self, *, joined: bool = False) -> None:
        self.host.play([(seat, PASS) for seat in self.scene.asked], joined=joined)


SCREEN = GemScreen

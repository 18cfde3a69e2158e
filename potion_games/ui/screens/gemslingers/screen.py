"""The keys of Gemslingers: purifying, casting in and out of turn, answering, and stashing."""

from collections.abc import Callable, Sequence
from functools import partial

from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.engines.gemslingers.moves import DONE, END, PASS, stash_move
from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.engines.gemslingers.preview import Preview
from potion_games.engines.gemslingers.view import GemView
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.game_screen import GameScreen
from potion_games.ui.geometry import Rect
from potion_games.ui.hosts import keyboard
from potion_games.ui.hosts.host import Host
from potion_games.ui.screens.gemslingers import animation, describe, pointing
from potion_games.ui.screens.gemslingers.dozing import Dozing
from potion_games.ui.screens.gemslingers.layout import Layout
from potion_games.ui.screens.gemslingers.scene import PASS_BUTTON, Aiming, Scene, Sifting
from potion_games.ui.text import Line

SLING, PASS_KEY, DOZE, NEGATE_KEY, TO_POUCH, UNIQUE, JUST_ONE = "s", "p", "r", "n", "c", "x", "o"
STALL_WARNING = 3
"""For how many rounds the top line counts down to a stall."""


class GemScreen(GameScreen[GemView]):
    scene: Scene

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._layout = Layout(self.cursor, len(host.match.players))
        self._dozing = Dozing()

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
        left = self.scene.preview.rounds_to_stall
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
        self.scene = Scene(Preview(self.sight), self.actor, self.host.asked, self.host.humans, bots)
        self._dozing.follow(self.scene, len(self.host.match.record))
        self._rest_cursor()

    def holds_bots(self) -> bool:
        return self.scene.slinging or self.scene.aiming is not None

    def tick(self) -> float | None:
        every_last_call = self.stage.settings["last_call"] == "always"
        while not self.holds_bots() and (answers := self._dozing.answers(self.scene, every_last_call=every_last_call)):
            if not self.host.play(answers, joined=True):
                break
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
            preview = "Pass until this turn ends, but for spells by or at you, and anyone about to win."
            doze = Action(DOZE, "Pass all turn", self._doze, preview=preview)
            return [*self._answer_actions(), doze, Action(PASS_KEY, "Pass", self._pass, in_footer=key != PASS_BUTTON)]
        actions = self._actions_at(key)
        if self.view.prompt is Prompt.PAY:  # nothing has come to light yet, so the cast can be taken back
            actions += self.backing_out()
        if scene.purifying and scene.preview.casts(scene.front):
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
        if self.actor is None and scene.asked and self.view.prompt in (Prompt.RUSH, Prompt.PLAY):
            actions.append(self._end())
        could_sling = self.view.prompt is Prompt.PLAY and not scene.preview.box.lightning and not scene.sifting
        if could_sling and set(scene.humans) - set(self.view.asked):
            why_not = "" if scene.slingers else "Nobody out of turn has a gem that can be cast just now."
            actions.append(Action(SLING, "Sling!", self._sling, why_not, "Stop the turn, to cast out of turn."))
        return actions

    def _actions_at(self, key: SpotKey) -> list[Action]:
        notation = self.scene.preview.box.notation
        match key, self.view.prompt:
            case ("stash", count), _:
                return [self.offer(keys.ENTER, "Stash" if count else "Keep", stash_move(count))]
            case ("hand", _), Prompt.POLISH:
                return [self.offer(keys.ENTER, "Pouch it", notation.polish[self.scene.gem_at(key)])]
            case ("hand", _), _ if self.scene.purifying:
                return self._purifying_actions(self.scene.gem_at(key))
            case ("pouch", self.actor, _), Prompt.PAY | Prompt.CAVE_IN:
                return [self.offer(keys.ENTER, "Discard", notation.discard[self.scene.gem_at(key)])]
            case ("seat", self.actor), Prompt.PLAY if self.scene.reopened:
                return [self._end(keys.ENTER)]
        return self._casting_at(key)

    def _end(self, key: str = keys.END_TURN) -> Action:
        scene, seat = self.scene, self.scene.front
        gem = self.view.affinities[seat]
        label, move = ("Done", DONE) if scene.preview.box.lightning and self.view.round else ("End turn", END)
        end = partial(self.play, move, seat=seat)
        if self.actor is None:
            return Action(key, label, end, "" if scene.reopened else "Press Space first, to see your hand.")
        if gem in scene.hand:
            question = f"You could still purify {scene.preview.box.count(gem, scene.hand[gem])} for free."
            return Action(key, label, partial(self._make_sure, question, f"{label} anyway", end))
        return Action(key, label, end)

    def _make_sure(self, question: str, label: str, run: Callable[[], object]) -> None:
        """Ask before something that hurts, with the cursor on the answer that doesn't."""
        self.ask("Are you sure?", [Action("n", "Go back", nothing), Action("y", label, run)], question)

    # Purifying

    def _purifying_actions(self, gem: int) -> list[Action]:
        preview, seat = self.scene.preview, self.scene.front
        ways, actions = preview.ways(seat, gem), []
        if "affinity" in ways:
            moves = preview.all_by_affinity(seat)
            actions.append(self.offer(keys.ENTER, "Purify", *moves))
            if len(moves) > 1:
                actions.append(Action(JUST_ONE, "Purify just one", partial(self.play, moves[0]), in_footer=False))
        elif "pair" in ways:
            actions.append(self.offer(keys.ENTER, "Pair", ways["pair"]))
        if "unique" in ways:
            key = UNIQUE if actions else keys.ENTER
            actions.append(Action(key, "Unique", partial(self._sift, Sifting(gem)), in_footer="affinity" not in ways))
        return actions or [self.offer(keys.ENTER, "Purify", preview.box.notation.pair[gem])]

    def _sift(self, sifting: Sifting) -> None:
        scene = self.scene
        scene.sifting = sifting
        rest = [gem for gem in scene.hand if gem not in (sifting.kept, sifting.under)]
        self.cursor.key = scene.hand_key(pointing.by_worth(scene, scene.front, rest)[0])

    def _stop_sifting(self, sifting: Sifting) -> None:
        self.scene.sifting, self.cursor.key = None, self.scene.hand_key(sifting.kept)

    def _sifting_actions(self, sifting: Sifting) -> list[Action]:
        box, back = self.scene.preview.box, Action(keys.BACK, "Back", partial(self._stop_sifting, sifting))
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
        run: Callable[[], object]
        run = partial(self.play, box.notation.unique(sifting.kept, sifting.under, gem))
        if affinity in (gem, sifting.under):
            run = partial(self._make_sure, f"{box.names[affinity]} is your affinity gem.", "Discard it", run)
        return [Action(keys.ENTER, "Discard", run), back]

    # Casting

    def _casting_at(self, key: SpotKey) -> list[Action]:
        scene = self.scene
        if key[:1] != ("pouch",) or key[1] not in scene.casters:
            return []
        seat, gem = key[1], scene.gem_at(key)
        run: Callable[[], object] = partial(self._cast, seat, gem)
        if gem == self.view.affinities[seat]:
            run = partial(self._make_sure, "That is your affinity gem, and casting it discards it.", "Cast it", run)
        return [Action(keys.ENTER, "Cast", run, scene.preview.why_not_cast(seat, gem))]

    def _cast(self, seat: int, gem: int) -> None:
        scene = self.scene
        targets = {scene.target_of(cast): cast for cast in scene.preview.casts(seat)[gem]}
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
        gems = list(self.scene.preview.casts(seat))
        if self.view.prompt is Prompt.NEGATE and len(gems) == 1:
            self._cast(seat, gems[0])
        else:
            advised = [key for key in self.pointed_at() if key[:2] == ("pouch", seat)]
            self.cursor.key = advised[0] if advised else pointing.best_gem(self.scene, seat)

    def _pass(self) -> bool:
        return self.host.play([(seat, PASS) for seat in self.scene.asked])

    def _doze(self) -> None:
        self._dozing.asleep = True  # first, because the pass may end the turn, and the dozing with it
        if not self._pass():
            self._dozing.asleep = False


SCREEN = GemScreen

"""The keys of Gemslingers: purifying, casting in and out of turn, answering, and stashing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from potion_games.core.events import TurnBegan
from potion_games.core.moves import Move
from potion_games.engines.gemslingers.engine import GemSight
from potion_games.engines.gemslingers.events import Activated, LastCall, Purified, Reopened
from potion_games.engines.gemslingers.moves import DONE, END, PASS, stash_move
from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.engines.gemslingers.preview import Preview
from potion_games.engines.gemslingers.view import GemView
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import SpotKey
from potion_games.ui.game.controls import Controls
from potion_games.ui.games.gemslingers import describe, pointing
from potion_games.ui.games.gemslingers.orders_menu import orders_action
from potion_games.ui.games.gemslingers.scene import PASS_BUTTON, PURIFY_ALL, Aiming, Discarding, Scene
from potion_games.ui.report.reporter import only

SLING, PASS_KEY, PASS_TURN, NEGATE_KEY, TO_POUCH, UNIQUE, JUST_ONE, ALL = "s", "p", "r", "n", "c", "x", "o", "a"


class GemControls(Controls[GemSight, GemView]):
    scene: Scene

    def changed(self) -> None:
        preview = Preview(self.sight)
        reopened = preview.reopened(self.latest_events()) is not None
        self.scene = Scene(
            preview, self.actor, self.asked, self.humans, self.bots, reopened=reopened, shared=self.shared
        )
        self.scene.looking, self.scene.touched_by = self.looking, self._touched_by()
        self.scene.cast_since_last_call = self._cast_since_last_call()
        if self.actor is not None:
            latest = next(self.latest_events(), None)
            by_hand = self.cursor.key[:1] == ("hand",) and isinstance(latest, Purified) and latest.seat == self.actor
            self.cursor.key = pointing.resting_place(self.scene, self.actor, by_hand=by_hand)
        elif self.looking and self.scene.hand:
            self.cursor.key = self.scene.hand_key(next(iter(self.scene.hand)))
        elif self.cursor.key[:1] in (("hand",), ("answer",), ("stash",), PURIFY_ALL, ()):
            self.cursor.key = ("seat", self.scene.front)

    def others_moved(self) -> None:
        """The cursor and a half-made choice stand, unless there is now something else to answer."""
        old, key = self.scene, self.cursor.key
        self.changed()
        scene = self.scene
        same_turn = scene.preview.this_turn == old.preview.this_turn
        undisturbed = scene.question == old.question and (same_turn or self.actor is None)
        if ((undisturbed or self.view.prompt is Prompt.LAST_CALL) and self._keep_choice(old, key)) or undisturbed:
            self.cursor.key = key

    def _keep_choice(self, old: Scene, key: SpotKey) -> bool:
        scene = self.scene
        if aiming := old.aiming:
            targets = {scene.target_of(cast): cast for cast in scene.preview.casts(aiming.seat).get(aiming.gem, ())}
            if targets and (key in targets or key not in aiming.targets):
                scene.aiming = Aiming(aiming.seat, aiming.gem, targets)
            else:  # the next key was meant to cast it
                self.drop_queued_keys()
                self.say("Someone was quicker, and that aim is off.")
        scene.slinging = old.slinging and self.view.prompt is Prompt.PLAY and bool(scene.slingers)
        if scene.purifying and scene.hand == old.hand:
            scene.discarding = old.discarding
        return bool(scene.aiming or scene.slinging or scene.discarding)

    def _touched_by(self) -> Reopened | None:
        if self.actor not in self.view.reopened:
            return None
        return next(
            (each for each in self.latest_events() if isinstance(each, Reopened) and each.target == self.actor), None
        )

    def _cast_since_last_call(self) -> list[int]:
        turn = (
            list(takewhile(lambda event: not isinstance(event, TurnBegan), self.latest_events()))
            if self.view.prompt is Prompt.LAST_CALL
            else []
        )
        calls = [index for index, event in enumerate(turn) if isinstance(event, LastCall)]
        between = turn[calls[0] : calls[1]] if calls[1:] else []
        return [each.gem for each in reversed(only(Activated, between)) if each.seat == self.view.turn]

    def spots_of(self, move: Move) -> Sequence[SpotKey]:
        return pointing.spots_of(self.scene, self.scene.front, move)

    @property
    def busy(self) -> bool:
        return self.scene.slinging or self.scene.aiming is not None

    def actions(self) -> list[Action]:
        scene, key = self.scene, self.cursor.key
        if scene.aiming or scene.slinging:
            return []
        if scene.discarding:
            return self._discarding_actions(scene.discarding)
        if scene.in_window:
            preview = "Pass until this turn ends, but for spells by or at you, and anyone about to win."
            all_turn = Action(
                PASS_TURN, "Pass all turn", self._pass_all_turn, preview=preview, in_footer=self._often_asked
            )
            return [
                *self._answer_actions(),
                all_turn,
                Action(PASS_KEY, "Pass", self._pass, in_footer=key != PASS_BUTTON),
            ]
        actions = self._actions_at(key)
        if self.view.prompt is Prompt.PAY:  # nothing has come to light yet, so the cast can be taken back
            actions += self.backing_out()
        if scene.purifying and scene.plan.moves:
            purify = self.offer(ALL, "Purify all", *scene.plan.moves, preview=describe.plan(scene))
            actions += [replace(purify, key=keys.ENTER)] * (key == PURIFY_ALL)
            actions.append(replace(purify, in_footer=key != PURIFY_ALL))
        if scene.purifying and scene.preview.casts(scene.front):
            go = partial(self._answer, scene.front)
            actions.append(Action(TO_POUCH, "Cast a gem", go, in_footer=key[:1] == ("seat",)))
        on_enter = scene.reopened and key == ("seat", self.actor)
        return [*actions, replace(self._end(), in_footer=not on_enter)] if scene.purifying else actions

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
        could_sling = self.view.prompt is Prompt.PLAY and not scene.discarding and not self.view.result
        if could_sling and scene.bystanders:
            why_not = "" if scene.slingers else "Nobody out of turn has a gem that can be cast just now."
            actions.append(Action(SLING, "Sling!", self._sling, why_not, "Stop the turn, to cast out of turn."))
        if scene.humans and not self.view.result:
            actions.append(orders_action(self, in_footer=scene.in_window or self.actor is None))
        return actions

    @property
    def _often_asked(self) -> bool:
        return any(self.asking(seat) in ("always", "stashing") for seat in self.asked)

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
        label, move = ("Done", DONE) if scene.all_at_once else ("End turn", END)
        end = partial(self.play, move, seat=seat)
        if self.actor is None:
            return Action(key, label, end, "" if scene.reopened else "Press Space first, to see your hand.")
        if gem in scene.hand and not scene.preview.about_to_win(seat):
            question = f"You could still purify {scene.preview.box.count(gem, scene.hand[gem])} for free."
            return Action(key, label, partial(self._make_sure, question, f"{label} anyway", end))
        return Action(key, label, end)

    def _make_sure(self, question: str, label: str, run: Callable[[], object]) -> None:
        """Ask before something that hurts, with the cursor on the answer that doesn't."""
        self.ask("Are you sure?", [Action("n", "Go back", nothing), Action("y", label, run)], question)

    # Purifying

    def _purifying_actions(self, gem: int) -> list[Action]:
        preview, seat = self.scene.preview, self.scene.front
        ways, actions = self.scene.ways(gem), []
        if "affinity" in ways:
            moves = preview.all_by_affinity(seat)
            actions.append(self.offer(keys.ENTER, "Purify", *moves))
            if len(moves) > 1:
                actions.append(Action(JUST_ONE, "Purify just one", partial(self.play, moves[0]), in_footer=False))
        elif "pair" in ways:
            actions.append(self.offer(keys.ENTER, "Pair", ways["pair"]))
        if "unique" in ways:
            key = UNIQUE if actions else keys.ENTER
            actions.append(
                Action(key, "Unique", partial(self._pick_discards, Discarding(gem)), in_footer="affinity" not in ways)
            )
        return actions or [self.offer(keys.ENTER, "Purify", preview.box.notation.pair[gem])]

    def _pick_discards(self, discarding: Discarding) -> None:
        scene = self.scene
        scene.discarding = discarding
        rest = [gem for gem in scene.hand if gem not in (discarding.kept, discarding.under)]
        self.cursor.key = scene.hand_key(pointing.by_worth(scene, scene.front, rest)[0])

    def _stop_discarding(self, discarding: Discarding) -> None:
        self.scene.discarding, self.cursor.key = None, self.scene.hand_key(discarding.kept)

    def _discarding_actions(self, discarding: Discarding) -> list[Action]:
        box, back = self.scene.preview.box, Action(keys.BACK, "Back", partial(self._stop_discarding, discarding))
        if self.cursor.key[0] != "hand":
            return [back]
        gem = self.scene.gem_at(self.cursor.key)
        if gem == discarding.kept:
            return [Action(keys.ENTER, "Put back", back.run), back]
        if gem == discarding.under:
            return [Action(keys.ENTER, "Put back", partial(self._pick_discards, Discarding(discarding.kept))), back]
        if discarding.under is None:
            return [Action(keys.ENTER, "Discard", partial(self._pick_discards, Discarding(discarding.kept, gem))), back]
        affinity = self.view.affinities[self.scene.front]
        run: Callable[[], object]
        run = partial(self.play, box.notation.unique(discarding.kept, discarding.under, gem))
        if affinity in (gem, discarding.under):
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
        if not self.looking:
            self.conceal()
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
            advised = [key for key in self.hinted if key[:2] == ("pouch", seat)]
            self.cursor.key = advised[0] if advised else pointing.best_gem(self.scene, seat)

    def _pass(self) -> bool:
        return self.play_for([(seat, PASS) for seat in self.scene.asked])

    def _pass_all_turn(self) -> None:
        turn, humans = self.scene.preview.this_turn, self.humans
        if self._pass():
            for seat in humans:
                self.give_orders(seat, replace(self.orders[seat], passing=turn))

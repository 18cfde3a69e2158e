"""Potion Valley on the table: the cursor, the keys, and the choosing of cards for a recipe."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.engines.valley import preview
from potion_games.engines.valley.box import QUIET_ROUNDS
from potion_games.engines.valley.events import DrewCards, KeptCard, Peeked, Recovered, Sought, StoleCards
from potion_games.engines.valley.legal import asked
from potion_games.engines.valley.moves import END, KEEP, SPARE, Placing, destroy_move, use_move
from potion_games.engines.valley.view import ValleyView
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.game_screen import GameScreen
from potion_games.ui.geometry import Rect
from potion_games.ui.hosts.host import Host
from potion_games.ui.screens.valley import animation, controls, describe
from potion_games.ui.screens.valley.boards import draw_boards
from potion_games.ui.screens.valley.hand import draw_hand, draw_offer
from potion_games.ui.screens.valley.layout import lay_out
from potion_games.ui.screens.valley.objectives import draw_objectives
from potion_games.ui.screens.valley.race import draw_race
from potion_games.ui.screens.valley.scene import KEEP_SPOT, Scene
from potion_games.ui.text import Line
from potion_games.ui.widgets.shelf import Shelf

_TAB_ORDER = ("objectives", "offer", "hand", "boards", "rivals", "piles")


class ValleyScreen(GameScreen[ValleyView]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._scene = Scene(self.sight)
        self._shelves = {area: Shelf(self.cursor, area) for area in ("objectives", "boards", "hand", "offer")}
        self._aim: SpotKey | None = None
        """The objective or board for which cards are being chosen one by one."""
        self._situation: object = None
        self._fresh: set[int] = set()
        self._roomy = False

    @property
    def scene(self) -> Scene:
        if self._scene.sight is not self.sight:
            self._scene = Scene(self.sight)
        return self._scene

    # Showing

    def draw_table(self, canvas: Canvas, area: Rect) -> None:
        scene, shelves, self._roomy = self.scene, self._shelves, canvas.roomy
        layout = lay_out(area, scene.box.objectives(len(self.view.players)))
        offer = scene.offered("offer")
        draw_objectives(canvas, layout, scene, shelves["objectives"])
        if offer:
            draw_offer(canvas, layout.middle, scene, shelves["offer"], offer)
        else:
            draw_boards(canvas, layout.boards, scene, shelves["boards"])
        fit = scene.fit_at(self.cursor.key)
        usable = {placing.card for _, placing in controls.placings(self, aim=self._aim)} if self._aim else None
        ticked = fit.cards if fit else ()
        draw_hand(canvas, layout.hand, scene, shelves["hand"], ticked=ticked, fresh=self._fresh, usable=usable)
        if not offer:
            draw_race(canvas, layout.race, scene)
        canvas.spots = dict(sorted(canvas.spots.items(), key=lambda spot: _TAB_ORDER.index(spot[1].area)))
        if self.animation:
            animation.draw_animation(canvas, scene, self.animation)

    def prompt(self) -> Line:
        scene, card = self.scene, self.view.in_use
        if scene.task:
            return f"{'new board' if card is None else scene.box.items[card].name}: {asked(scene.task)}"
        if self._aim:
            return "choose a card for the recipe"
        return "destroy one objective, or keep them all" if self.view.phase == "destroy" else "claim, fill and brew"

    def status(self) -> Line:
        if self.view.round - self.view.last_stir >= QUIET_ROUNDS and not self.view.result:
            return [("Act, or the game ends", "bold warn")]
        return f"First to {self.scene.box.target}"

    def describe(self, key: SpotKey) -> Sequence[Line]:
        if self.host.overriding_actions():  # Enter belongs to a lesson, so what it does here is beside the point
            return []
        return describe.describe(self.scene, key, self._roomy)

    def spots_of(self, move: Move) -> Sequence[SpotKey]:
        return self.scene.spots_of(move)

    def pointed_at(self) -> Sequence[SpotKey]:
        return [self._aim] if self._aim else super().pointed_at()

    def animates(self, events: list[Event]) -> float:
        return animation.duration(events)

    # The cursor

    def changed(self) -> None:
        view, self._aim, self._fresh = self.view, None, self._fresh_cards()
        situation = view.seat, view.actor == view.seat, view.phase, view.tasks, view.peeked
        if situation != self._situation and (self.actor is not None or view.seat is None or not self.cursor.key):
            self.cursor.key = self._natural_spot()
        self._situation = situation

    def _natural_spot(self) -> SpotKey:
        scene, view = self.scene, self.view
        if self.actor is None:
            return ("objective",)
        if scene.task:
            discarding = scene.task.verb == "discard"
            return ("card", preview.spare_card(self.sight) + 1) if discarding else next(iter(scene.choices), ())
        if scene.may_destroy:
            return KEEP_SPOT
        if view.peeked and any(isinstance(event, Peeked) for event in self._since(len(self.host.match.record))):
            return "seat", view.peeked[-1] + 1
        for place, fit in enumerate(scene.board_fits):
            if fit.needs and not fit.missing:
                return "board", scene.front + 1, place + 1
        ranks = [
            (len(fit.missing), -scene.box.potions[each].quality)
            for fit, each in zip(scene.fits, view.objectives, strict=True)
        ]
        return ("objective", ranks.index(min(ranks)) + 1) if ranks else ("board",)

    def _since(self, made: int) -> list[Event]:
        """What the viewer has been told, from the move of this number on."""
        lines = takewhile(lambda line: line.at >= made, reversed(self.host.match.lines))
        return [event for _, event in lines if event.visible_to(self.view.seat)]

    def _fresh_cards(self) -> set[int]:
        """The cards that the viewer has gained this turn."""
        record = self.host.match.record
        began = next((made for made in range(len(record), 0, -1) if record[made - 1].move.verb == "end"), 0)
        return {card for event in self._since(began) for card in _cards_gained(event, self.view.seat)}

    # The keys

    def table_actions(self) -> list[Action]:
        scene, key = self.scene, self.cursor.key
        if scene.task:
            spare = self.offer("s", "Spare them all", SPARE)
            return [controls.answer_at(self, key), *([] if spare.why_not else [spare]), *self.backing_out()]
        if scene.may_destroy:
            keep = self.offer("k", "Keep all", KEEP)
            late = Action(keys.END_TURN, "End turn", self._keep_and_end)
            if (place := scene.objective(key)) is not None:
                return [self.offer(keys.ENTER, "Destroy", destroy_move(place)), keep, late]
            if key == KEEP_SPOT:
                return [replace(keep, key=keys.ENTER), replace(keep, in_footer=False), late]
            return [
                *(self.other_actions() or [Action(keys.ENTER, "Play", nothing, self.sight.why_not(END))]),
                keep,
                late,
            ]
        if self._aim:
            return [controls.aimed_card(self, self._aim), Action(keys.BACK, "Done", self._stop_aiming)]
        return controls.actions_at(self, key)

    def other_actions(self) -> list[Action]:
        scene = self.scene
        match self.cursor.key:
            case ("pile", "discards"):
                return [Action(keys.ENTER, "Look", lambda: self.show("Discard pile", describe.discard_page(scene)))]
            case ("seat", seat) | ("board", seat, _) if scene.own_board(self.cursor.key) is None:
                name = self.view.names[seat - 1]
                return [Action(keys.ENTER, "Look", lambda: self.show(name, describe.seat_page(scene, seat - 1)))]
        return []

    def _keep_and_end(self) -> None:
        if self.play(KEEP) and self.actor is not None:
            self.do(controls.end_turn(self))

    def use(self, card: int) -> None:
        if self.play(use_move(card)) and not self.view.tasks:
            self.stage.drop_queued_input()  # the cursor slides to the next card, which a doubled Enter would spend

    def aim_at(self, key: SpotKey) -> None:
        """Begin to choose cards for the recipe at a spot, if any fit."""
        if ways := controls.placings(self, aim=key):
            if self.host.advice():
                self.host.refresh()  # a hint no longer applies
            _, first = ways[0]
            self._aim, self.cursor.key = key, ("card", first.card + 1)

    def _stop_aiming(self) -> None:
        self.cursor.key, self._aim = self._aim or (), None

    def place(self, move: Move, placing: Placing) -> None:
        """Put one card in a recipe. Someone who was choosing cards goes on choosing."""
        aiming, board = self._aim, ("board", self.view.turn + 1, placing.board + 1)
        if self.play(move) and aiming:
            self.cursor.key = board
            self.aim_at(board)


def _cards_gained(event: Event, seat: int | None) -> tuple[int, ...]:
    match event:
        case DrewCards(cards=cards) if event.target == seat:
            return cards
        case StoleCards(cards=cards) if event.seat == seat:
            return cards
        case KeptCard(card=card) | Recovered(card=card) | Sought(card=int(card)) if event.target == seat:
            return (card,)
    return ()


SCREEN = ValleyScreen

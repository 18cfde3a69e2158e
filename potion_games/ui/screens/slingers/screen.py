"""PotionSlingers' screen: the arena above, the market in the middle, and one player's cards in front."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from potion_games.core.events import Event
from potion_games.core.moves import Move, move
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.moves import BuyMove, read
from potion_games.engines.slingers.options import CROWD
from potion_games.engines.slingers.pieces import QUIET_ROUNDS
from potion_games.engines.slingers.view import SlingersView
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.game_screen import GameScreen
from potion_games.ui.geometry import Rect
from potion_games.ui.hosts.host import Host
from potion_games.ui.hosts.keyboard import Prompt
from potion_games.ui.screens.slingers import animation, choosing, describe, recap
from potion_games.ui.screens.slingers.controls import THROW, Controls
from potion_games.ui.screens.slingers.layout import draw_tabletop
from potion_games.ui.screens.slingers.picking import draw_picking
from potion_games.ui.screens.slingers.routes import route
from potion_games.ui.screens.slingers.scene import Scene
from potion_games.ui.text import Line, plain
from potion_games.ui.widgets.shelf import Shelf

PASS, LOOK = "p", "o"
_WIDTHS = {keys.ENTER: len("Actions"), THROW: len("Throw")}
_HINTS: dict[str, list[SpotKey]] = {"end": [("pips",)], "scavenge": [("trash",)], "pass": []}


class SlingersScreen(GameScreen[SlingersView]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.top = Scene(self.sight, playing=False)
        self._chooser = choosing.Chooser(self)
        self._shelf = Shelf(self.cursor, "market")
        self._orders: dict[tuple[SpotKey, bool, str], list[Action]] = {}
        self._roomy = False
        self._resting: SpotKey = ()
        """Where the last change left the cursor. Until it moves, news comes before the explanation."""
        self._made = len(host.match.record)
        self._left: dict[int, tuple[SlingersView, int]] = {}
        """The table as each seat left it, and how many moves had been made."""
        self._news: list[Line] = []

    def changed(self) -> None:
        before, view, record = self.top, self.view, self.host.match.record
        grudge = self._chooser.grudges.get(view.turn)
        self.top = Scene(self.sight, playing=self.actor is not None, grudge=grudge)
        same_turn = (before.view.turn, before.view.round) == (view.turn, view.round)
        latest = record[-1].move if len(record) > self._made else None
        if latest and not same_turn and not before.picking:
            self._left[before.view.turn] = (before.view, self._made)
        self._place_cursor(before, same_turn, latest)
        self._made, self._orders, self._resting, self._news = len(record), {}, self.cursor.key, self._recap()

    def _recap(self) -> list[Line]:
        if not self.top.free or self.view.tally.moves:
            return []
        left, made = self._left.get(self.view.turn, (self.view, 0))
        if left.round != self.view.round - 1:
            return recap.opening(self.top)
        return recap.since(self.top, left, [event for at, event in self.host.match.lines if at > made])

    def _place_cursor(self, before: Scene, same_turn: bool, latest: Move | None) -> None:
        top, chooser = self.top, self._chooser
        if top.asked:
            if before.free:
                chooser.origin = chooser.origin or self.cursor.key
            chooser.point(top, top.asked)
        elif top.playing and same_turn and self.cursor.key:
            chooser.go_back()
            if latest and isinstance(args := read(latest), BuyMove):
                self.cursor.key = ("market", args.stall + 1)
            elif self.cursor.key[0] == "held":
                self.cursor.key = ("held", max(1, min(self.cursor.key[1], len(top.player.holster))))
            self._follow_load(before)
        elif top.playing or before.picking or not self.cursor.key:
            self.cursor.key, chooser.origin = ("held", 1) if top.player.holster else ("market", 1), ()

    def _follow_load(self, before: Scene) -> None:
        """After loading, the cursor is on the item, which has shifted to fill the potion's place."""
        old, new = before.view.players[self.view.turn].holster, self.top.player.holster
        if sum(len(held.loaded) for held in new) > sum(len(held.loaded) for held in old):
            grown = (place for place, held in enumerate(new, 1) if held.loaded and new.count(held) > old.count(held))
            self.cursor.key = ("held", next(grown, 1))

    def draw_table(self, canvas: Canvas, area: Rect) -> None:
        self._roomy = canvas.roomy
        if self.top.picking:
            draw_picking(canvas, area, self.top, self._shelf, self.cursor.key)
            return
        levels = [self.bot_level(seat) for seat in range(len(self.view.names))]
        motion = animation.Motion(self.top, self.animation)
        draw_tabletop(canvas, area, self.top, self._shelf, self.cursor.key, levels, motion)
        motion.draw(canvas)

    def prompt(self) -> Line:
        top = self.top
        if top.begun:
            return choosing.question(top.begun)
        return "is looking round: Esc goes back" if top.looking else preview.question(self.sight)

    def status(self) -> Line:
        view, box = self.view, self.top.box
        if not view.result and view.round - view.last_loss >= QUIET_ROUNDS:
            return [("Last round, unless a cube is lost", "bold warn")]
        if self.top.picking:
            return "The last to pick goes first" if len(view.names) >= CROWD else f"{view.names[view.first]} goes first"
        return f"Capture {box.goal}" if box.capture else ""

    def prompt_kind(self, table: SlingersView) -> Prompt:
        return Prompt.PUBLIC

    def describe(self, key: SpotKey) -> Sequence[Line]:
        top, resting = self.top, key == self._resting
        if resting and not (top.playing or top.picking or self._roomy):
            return []  # while others play, the log needs the rows
        orders = self.table_actions() if top.free and not top.begun else []
        lines = [line for line in describe.explain(top, key, orders, roomy=self._roomy) if plain(line) != self.message]
        return [*self._news, *lines] if resting and not top.begun and not top.looking else lines

    def table_actions(self) -> list[Action]:
        top = self.top
        if choice := top.choice:
            actions = self._chooser.actions(top, choice)
            if self.sight.allows(move("pass")):
                actions.append(self.offer(PASS, "Take the hit" if choice.verb == "block" else "Pass", move("pass")))
            return actions
        if not top.free:
            return []
        if (where := (self.cursor.key, self._roomy, top.browsing)) not in self._orders:
            self._orders[where] = Controls(self, self._chooser, top).at(self.cursor.key, roomy=self._roomy)
        return [*self._way_back(), *self._orders[where]]

    def other_actions(self) -> list[Action]:
        """Enter looks at things too, unless it is needed for the results or a replay."""
        top, key = self.top, keys.ENTER if self.host.humans and not self.view.result else LOOK
        if top.begun:
            return []
        looks: list[Action] = []
        match self.cursor.key:
            case "player", int(seat):
                looks = [Action(key, "Inspect", partial(self._visit, seat - 1))]
            case (("trash" | "deck") as pile,):
                lack = "" if (self.view.trash if pile == "trash" else top.player.deck) else f"The {pile} is empty."
                looks = [Action(key, "Look", partial(self._browse, pile), lack)]
            case ("feats",):
                looks = [Action(key, "Read", lambda: self.show("Achievements", describe.achievements(top)))]
            case ("character",):
                looks = [Action(key, "Read", lambda: self.show("Character", describe.both_sides(top)))]
        return [*looks, *self._way_back()]

    def offered(self) -> list[Action]:
        """Enter comes first. Labels that follow the cursor keep one width, so that the footer stands still."""
        actions = sorted(super().offered(), key=lambda action: action.key != keys.ENTER)
        return [
            replace(action, label=action.label.ljust(_WIDTHS[action.key])) if action.key in _WIDTHS else action
            for action in actions
        ]

    def spots_of(self, move: Move) -> Sequence[SpotKey]:
        spots = [leg for leg in route(self.top.box, self.view, move) if not isinstance(leg, str)]
        return _HINTS.get(move.verb, spots or [("character",)])

    def pointed_at(self) -> Sequence[SpotKey]:
        return () if self.top.looking else super().pointed_at()

    def animates(self, events: list[Event]) -> float:
        return animation.seconds(events)

    def holds_bots(self) -> bool:
        return self.top.looking

    def _way_back(self) -> list[Action]:
        return [Action(keys.BACK, "Back", self._stop_looking)] if self.top.looking else []

    def _visit(self, seat: int) -> None:
        top = self.top
        top.visiting, top.browsing = None if seat == top.home else seat, ""
        self.cursor.key = ("held", 1) if top.player.holster else ("character",)

    def _browse(self, pile: str) -> None:
        self.top.browsing, self.cursor.key = pile, ("pile", 1)

    def _stop_looking(self) -> None:
        top = self.top
        if top.browsing:
            self.cursor.key, top.browsing = (top.browsing,), ""
        else:
            self.cursor.key, top.visiting = ("player", top.front + 1), None


SCREEN = SlingersScreen

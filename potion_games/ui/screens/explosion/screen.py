"""The screen of Potion Explosion: it keeps the cursor where it is needed, and ties the table to the controls."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.marbles import REACH, Slot
from potion_games.engines.explosion.moves import (
    Draft,
    Draw,
    Drink,
    Help,
    HelpRepeat,
    Keep,
    Pick,
    Place,
    Recolour,
    Take,
    Timeout,
    read,
    read_as,
)
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.preview import filling
from potion_games.engines.explosion.refusals import question
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.game_screen import GameScreen
from potion_games.ui.geometry import Rect
from potion_games.ui.hosts.host import Host
from potion_games.ui.screens.explosion import animation
from potion_games.ui.screens.explosion.controls import Controls
from potion_games.ui.screens.explosion.describe import briefing, describe, player_page
from potion_games.ui.screens.explosion.marbles import marble_key, slot_at
from potion_games.ui.screens.explosion.scene import Focus, Scene
from potion_games.ui.screens.explosion.table import Table
from potion_games.ui.screens.explosion.timer import Timer
from potion_games.ui.screens.explosion.tray import LISTED, answer_key
from potion_games.ui.text import Line, joined
from potion_games.ui.widgets.popup import Popup

_POTION_ASKS = frozenset({Ask.TAKE, Ask.ROB, Ask.STEAL, Ask.EXCHANGE, Ask.PLACE, Ask.RECOLOUR, Ask.REPEAT})
_SPOT_OF_VERB: dict[str, SpotKey] = {"end": ("end",), "keep": ("confirm",), "repay": ("score",)}
_HURRY = 10


class ExplosionScreen(GameScreen[ExplosionView]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.box: Box = self.sight.engine.box
        self._table_parts = Table(self.cursor)
        self._controls: Controls | None = None
        self._timer = Timer(self.box.options.turn_seconds, host.match.clock)
        self._ringing = False
        self._briefing_due = self.view.round == 0
        self._briefing: Popup | None = None
        self._last_slot = Slot(2, 3)

    # Drawing

    def draw_table(self, canvas: Canvas, area: Rect) -> None:
        look, controls = self.stage.look, self._controls
        still = Scene(
            box=self.box,
            view=self.view,
            bots=[self.bot_level(seat) for seat in range(len(self.view.names))],
            big=canvas.roomy,
            plain=look.ascii or look.theme == "mono",
        )
        self._last_slot = slot_at(self.cursor.key) or self._last_slot
        tray = controls.tray() if controls else []
        if not self.animation:
            choosable = controls.choosable if controls else None
            pointers = replace(still, cursor=self.cursor.key, hinted=self.pointed_at(), choosable=choosable)
            self._table_parts.draw(canvas, area, replace(pointers, focus=self._focus()), tray)
            return
        before = replace(still, view=self.animation.before)
        now = animation.moment(before, self.animation.events, self.animation.progress)
        layout = self._table_parts.draw(canvas, area, now.scene)
        animation.draw_flourishes(canvas, now, layout.desk, layout.dispenser)
        # A key that cuts the animation short acts on the table as it will be, so those are the spots.
        settled = Canvas(0, 0)
        self._table_parts.draw(settled, area, still, tray)
        canvas.spots = {key: replace(spot, mark="none") for key, spot in settled.spots.items()}

    def _focus(self) -> Focus:
        return self._controls.focus(self.cursor.key) if self._controls else Focus()

    def describe(self, key: SpotKey) -> Sequence[Line]:
        if self.animation:
            return [""]
        preview, lines = self._focus().text, describe(self.box, self.view, key)
        if self._controls and (prompt := self.view.prompt) and prompt.ask in _POTION_ASKS and key[0] != "layer":
            kind = self.box.kinds[prompt.kind]
            lines = [[(f"{kind.label}: ", "bold accent"), kind.text], *(lines if key[0] != "marble" else [])]
        return [preview, *lines] if preview else lines

    def prompt(self) -> Line:
        view = self.view
        if view.prompt:
            return question(self.box, view.names, view.prompt)
        if self._controls and self._controls.asking_help:
            return "take one marble, for -2 points"
        if not view.picked:
            return "pick a marble"
        if filling(self.sight).batches:
            return "place your marbles"
        may_drink = any(each.verb == "drink" for each in self.sight.moves)
        return "drink a potion, or end your turn" if may_drink else "end your turn"

    def status(self) -> Line:
        view, parts = self.view, list[Line]()
        if view.last_round and not (view.wrapping_up or view.result):
            parts.append([("Last round", "bold warn")])
        if (left := self._timer.seconds_left) is not None:
            parts.append([(f" {left // 60}:{left % 60:02} left ", f"bold {'red' if left <= _HURRY else 'teal'} chip")])
        return joined(parts, " ")

    def animates(self, events: list[Event]) -> float:
        return animation.seconds(events)

    # Acting

    def table_actions(self) -> list[Action]:
        return self._controls.actions(self.cursor.key) if self._controls else []

    def other_actions(self) -> list[Action]:
        watching = self._controls is None and not self.view.result and self.cursor.key[:1] == ("rival",)
        return [self.look_closer(self.cursor.key)] if watching and self.host.humans else []

    def look_closer(self, key: SpotKey) -> Action:
        """What Enter does on something that can't be acted on."""
        if key[:1] not in (("rival",), ("score",)):
            why_not = "New tiles are taken at the end of your turn." if key[:1] == ("stack",) else "Nothing to do here."
            return Action(keys.ENTER, "Choose", nothing, why_not)
        seat = key[1] - 1 if key[1:] else self.view.turn
        page = player_page(self.box, self.view, seat)
        return Action(keys.ENTER, "Look", partial(self.show, self.view.names[seat], page))

    def putting_back(self) -> list[Action]:
        """The way to put back a potion that has been uncorked and has done nothing yet."""
        if not (self.view.prompt and self.view.prompt.ask in _POTION_ASKS):
            return []
        last = next((each.verb for seat, each in reversed(self.host.match.record) if seat is not None), "")
        return self.backing_out("Put it back") if last in ("drink", "repeat", "help") else []

    def spots_of(self, move: Move) -> Sequence[SpotKey]:
        match read(move):
            case Pick(slot) | Help(slot):
                return [marble_key(slot)]
            case Take(slots):
                return [marble_key(slot) for slot in slots]
            case Drink(word) | HelpRepeat(word):
                return [("potion", word)]
            case Place(burner=burner, layer=layer):
                return [("layer", burner + 1, layer + 1)]
            case Draft(starter):
                return [("starter", starter + 1)]
            case Draw(stack):
                return [("stack", stack + 1)]
            case Recolour(old, new):
                return [answer_key(Recolour(old, new).move)]
        return [_SPOT_OF_VERB.get(move.verb) or answer_key(move)]

    # The cursor

    def changed(self) -> None:
        if self._ringing:
            return
        self._controls = controls = None if self.actor is None else Controls(self, self.sight)
        if controls is None:
            return
        if controls.ask is Ask.KEEP:
            match = self.host.match
            suggested = match.game.strategy.normal(self.sight, match.dice(self.view.turn))
            controls.suggest_keeping(read_as(Keep, suggested).marbles)
        self._place_cursor(controls)
        if self._briefing_due and self.view.round == 1:
            # The last starter is dealt unasked, so without a pause an Enter meant for it would make the first pick.
            self._briefing_due = False
            self.ask("The exam begins", [Action("", "Begin", nothing)], *briefing(self.box, self.view))
            self._briefing = self.popup

    def _place_cursor(self, controls: Controls) -> None:
        """Put it where Enter does the likeliest next thing."""
        moves, here = self.sight.moves, self.cursor.key
        if controls.ask in LISTED:
            self.cursor.key = answer_key(controls.likeliest_answer())
        elif controls.ask in (Ask.TAKE, Ask.TIEBREAK) or not (controls.ask or self.view.picked):
            self.point_at_dispenser()
        elif controls.ask is not None:
            offered = [key for each in moves for key in self.spots_of(each)]
            self.cursor.key = here if here in offered else offered[0]
        elif not any(each.verb == "place" and here in self.spots_of(each) for each in moves):
            self.cursor.key = ("hand",) if filling(self.sight).batches else ("end",)

    def point_at_dispenser(self) -> None:
        """At the marble nearest to where the cursor last was that can be taken now."""
        tracks, (track, row) = self.view.tracks, self._last_slot
        within = [Slot(at, each) for at, marbles in enumerate(tracks) for each in range(min(REACH, len(marbles)))]
        if slots := (self._controls and self._controls.choosable) or within:
            nearest = min(sorted(slots), key=lambda slot: abs(slot.track - track) + abs(slot.row - row))
            self.cursor.key = marble_key(nearest)

    # The timer

    def tick(self) -> float | None:
        self._run_timer()
        if self._timer.rings():
            # The Scolding must not cost the player the menu or the selection that they are in the middle of.
            popup, self._ringing = self.popup, True
            self.host.play([(None, Timeout(self.view.turn).move)])
            self.popup, self._ringing = popup, False
        due = super().tick()
        self._run_timer()
        if (change := self._timer.next_change) is None:
            return due
        return min(due or float("inf"), self.stage.clock() + change)

    def _run_timer(self) -> None:
        view, match = self.view, self.host.match
        in_turn = self.actor is not None and not (self.popup and self.popup is self._briefing)
        timed = in_turn and self.sight.engine.time_limit(match.state) is not None
        self._timer.run((view.round, view.turn) if timed else None, self.age)
        match.clock = self._timer.reading


SCREEN = ExplosionScreen

"""The screen of PotionSlingers."""

from collections.abc import Sequence

from potion_games.core.events import Event
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.game.screen import GameScreen
from potion_games.ui.games.slingers import animation, describe, pointing
from potion_games.ui.games.slingers.controls import SlingersControls, steady_footer
from potion_games.ui.games.slingers.layout import Layout
from potion_games.ui.games.slingers.player_page import player_page
from potion_games.ui.games.slingers.report import SlingersReporter
from potion_games.ui.geometry import Rect
from potion_games.ui.presenters.base import Presenter
from potion_games.ui.report.recap import Recap
from potion_games.ui.text import Line


class SlingersScreen(GameScreen[SlingersControls]):
    controls_type = SlingersControls
    reporter_type = SlingersReporter

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._table = Layout(self.cursor, self.stills)

    def draw_table(self, canvas: Canvas, area: Rect) -> None:
        scene = self.controls.scene
        self._table.draw(canvas, area, scene)
        if self.animation:
            animation.draw_animation(canvas, self._table, scene, self.animation.events, self.animation.progress)

    def prompt(self) -> Line:
        return describe.prompt(self.controls.scene)

    def explain(self, key: SpotKey) -> Sequence[Line]:
        controls, recap = self.controls, self.recap
        change = pointing.latest_changes(recap.events, recap.seat).get(key) if recap else None
        actions, roomy = controls.turn_actions(), controls.roomy
        return describe.explain(controls.scene, key, actions, roomy=roomy, said=self.message, change=change)

    def player_page(self, seat: int) -> Sequence[Line]:
        return player_page(self.controls.scene, seat)

    def player_at(self, key: SpotKey) -> int | None:
        match key:
            case "player", int(number):
                return number - 1
            case "held" | "tucked" | "character" | "deck", *_:
                return self.controls.scene.front
        return None

    def changes(self, recap: Recap) -> dict[SpotKey, int]:
        changes = pointing.latest_changes(recap.events, recap.seat)
        return {key: event.seat for key, event in changes.items() if event.seat is not None}

    def status(self) -> Line:
        return describe.status(self.controls.scene)

    def animates(self, events: list[Event]) -> float:
        return animation.seconds(events)

    def pointed_at(self) -> Sequence[SpotKey]:
        return () if self.controls.scene.looking else super().pointed_at()

    def offered(self) -> list[Action]:
        return steady_footer(super().offered())


SCREEN = SlingersScreen

"""The screen of Gemslingers."""

from collections.abc import Sequence

from potion_games.core.events import Event
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.game.screen import GameScreen
from potion_games.ui.games.gemslingers import animation, describe, pointing
from potion_games.ui.games.gemslingers.controls import GemControls
from potion_games.ui.games.gemslingers.layout import Layout
from potion_games.ui.games.gemslingers.player_page import player_page
from potion_games.ui.games.gemslingers.report import GemReporter
from potion_games.ui.geometry import Rect
from potion_games.ui.presenters.base import Presenter
from potion_games.ui.report.recap import Recap
from potion_games.ui.text import Line


class GemScreen(GameScreen[GemControls]):
    controls_type = GemControls
    reporter_type = GemReporter

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._table = Layout(self.cursor, self.stills)

    def draw_table(self, canvas: Canvas, area: Rect) -> None:
        scene = self.controls.scene
        self._table.draw(canvas, area, scene)
        if playing := self.animation:
            animation.draw_animation(canvas, self._table, scene, playing.events, playing.progress, self.cursor.key)

    def prompt(self) -> Line:
        return describe.prompt(self.controls.scene)

    def explain(self, key: SpotKey) -> Sequence[Line]:
        return describe.explain(self.controls.scene, key)

    def player_page(self, seat: int) -> Sequence[Line]:
        return player_page(self.controls.scene, seat)

    def player_at(self, key: SpotKey) -> int | None:
        return pointing.player_at(key)

    def changes(self, recap: Recap) -> dict[SpotKey, int]:
        return pointing.changes(self.controls.scene, recap)

    def status(self) -> Line:
        return describe.status(self.controls.scene)

    def headline(self) -> Line:
        scene = self.controls.scene
        if scene.slinging:
            return describe.slinging(scene)
        if self.presenter.update.all_at_once and not (scene.shared and scene.actor is None):
            return describe.go(scene, self.presenter.seconds_left, self.app.size.width)
        return describe.bot_answering(scene)

    def animates(self, events: list[Event]) -> float:
        return animation.seconds(events)


SCREEN = GemScreen

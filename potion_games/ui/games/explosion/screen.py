"""The screen of Potion Explosion."""

from collections.abc import Sequence

from potion_games.core.events import Event
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.game.screen import GameScreen
from potion_games.ui.games.explosion import animation, describe
from potion_games.ui.games.explosion.controls import ExplosionControls
from potion_games.ui.games.explosion.layout import Layout
from potion_games.ui.games.explosion.report import ExplosionReporter
from potion_games.ui.geometry import Rect
from potion_games.ui.presenters.base import Presenter
from potion_games.ui.report.recap import Recap
from potion_games.ui.text import Line


class ExplosionScreen(GameScreen[ExplosionControls]):
    controls_type = ExplosionControls
    reporter_type = ExplosionReporter

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._table = Layout(self.cursor)

    def draw_table(self, canvas: Canvas, area: Rect) -> None:
        scene, plain = self.controls.scene, self.look.ascii or self.look.theme == "mono"
        if self.animation:
            animation.draw_animation(canvas, area, self._table, scene, self.animation, plain=plain)
        else:
            self._table.draw(canvas, area, scene, self.pointed_at(), plain=plain)

    def prompt(self) -> Line:
        return describe.prompt(self.controls.scene)

    def explain(self, key: SpotKey) -> Sequence[Line]:
        return [""] if self.animation else describe.explain(self.controls.scene, key)

    def player_page(self, seat: int) -> Sequence[Line]:
        return [self.reporter.names[seat]]

    def player_at(self, key: SpotKey) -> int | None:
        return None

    def changes(self, recap: Recap) -> dict[SpotKey, int]:
        return {}

    def status(self) -> Line:
        return describe.status(self.controls.scene, self.presenter.seconds_left)

    def animates(self, events: list[Event]) -> float:
        return animation.seconds(events)


SCREEN = ExplosionScreen

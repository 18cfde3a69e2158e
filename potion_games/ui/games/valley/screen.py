"""The screen of Potion Valley."""

from collections.abc import Sequence

from potion_games.core.events import Event
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.game.screen import GameScreen
from potion_games.ui.games.valley import animation, describe, pointing
from potion_games.ui.games.valley.controls import ValleyControls
from potion_games.ui.games.valley.layout import Layout
from potion_games.ui.games.valley.player_page import player_page
from potion_games.ui.games.valley.report import ValleyReporter
from potion_games.ui.geometry import Rect
from potion_games.ui.presenters.base import Presenter
from potion_games.ui.report.recap import Recap
from potion_games.ui.text import Line


class ValleyScreen(GameScreen[ValleyControls]):
    controls_type = ValleyControls
    reporter_type = ValleyReporter

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._table = Layout(self.cursor, self.stills)

    def draw_table(self, canvas: Canvas, area: Rect) -> None:
        scene = self.controls.scene
        self._table.draw(canvas, area, scene, self.pointed_at())
        if self.animation:
            animation.Frame(canvas, area, scene, self._table.cauldrons, self.animation.progress).draw(
                self.animation.events
            )

    def prompt(self) -> Line:
        return describe.prompt(self.controls.scene, looking=self.controls.looking)

    def explain(self, key: SpotKey) -> Sequence[Line]:
        if self.presenter.overriding_actions():  # Enter belongs to a lesson, so what it does here is beside the point
            return []
        return describe.explain(self.controls.scene, key, roomy=self.controls.roomy)

    def player_page(self, seat: int) -> Sequence[Line]:
        return player_page(self.controls.scene, seat)

    def player_at(self, key: SpotKey) -> int | None:
        return key[1] - 1 if key[1:] and key[0] in ("seat", "board") else None

    def changes(self, recap: Recap) -> dict[SpotKey, int]:
        return pointing.changes(self.controls.scene, recap.events)

    def status(self) -> Line:
        return describe.status(self.controls.scene)

    def pointed_at(self) -> Sequence[SpotKey]:
        aiming = self.controls.scene.aiming
        return [aiming.recipe] if aiming else super().pointed_at()

    def animates(self, events: list[Event]) -> float:
        return animation.seconds(events)


SCREEN = ValleyScreen

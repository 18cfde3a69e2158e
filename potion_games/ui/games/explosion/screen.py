"""The screen of Potion Explosion."""

from collections.abc import Sequence

from potion_games.core.events import Event
from potion_games.engines.explosion.marbles import TRACKS
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.game.screen import GameScreen
from potion_games.ui.games.explosion import animation, describe, pointing
from potion_games.ui.games.explosion.controls import ExplosionControls
from potion_games.ui.games.explosion.layout import Layout
from potion_games.ui.games.explosion.player_page import player_page
from potion_games.ui.games.explosion.report import ExplosionReporter
from potion_games.ui.geometry import Rect
from potion_games.ui.presenters.base import Presenter
from potion_games.ui.report.recap import Recap
from potion_games.ui.text import Line

_TRACK_KEYS = [str(track + 1) for track in range(TRACKS)]


class ExplosionScreen(GameScreen[ExplosionControls]):
    controls_type = ExplosionControls
    reporter_type = ExplosionReporter

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._table = Layout(self.cursor, self.stills)

    def draw_table(self, canvas: Canvas, area: Rect) -> None:
        scene = self.controls.scene
        if self.animation:
            animation.draw_animation(canvas, area, self._table, scene, self.animation)
        else:
            picks = pointing.picked_tracks(self.recap) if self.recap else {}
            self._table.draw(canvas, area, scene, self.pointed_at(), picks)

    def prompt(self) -> Line:
        return describe.prompt(self.controls.scene)

    def explain(self, key: SpotKey) -> Sequence[Line]:
        return [""] if self.animation else describe.explain(self.controls.scene, key)

    def player_page(self, seat: int) -> Sequence[Line]:
        return player_page(self.controls.scene, seat)

    def player_at(self, key: SpotKey) -> int | None:
        return pointing.owner(self.controls.scene, key)

    def changes(self, recap: Recap) -> dict[SpotKey, int]:
        return pointing.changed_spots(recap)

    def status(self) -> Line:
        return describe.status(self.controls.scene, self.presenter.seconds_left, roomy=self.controls.roomy)

    def press(self, key: str) -> bool:
        if key in _TRACK_KEYS:
            self.controls.jump_to_track(_TRACK_KEYS.index(key))
        return super().press(key)

    def animates(self, events: list[Event]) -> float:
        return animation.seconds(events)


SCREEN = ExplosionScreen

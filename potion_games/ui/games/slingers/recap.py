"""What a player should know as their turn begins: above all, what was done to them since the last."""

from collections import Counter
from collections.abc import Sequence

from potion_games.core.events import Event
from potion_games.core.words import listed, plural
from potion_games.engines.slingers.events import Damaged
from potion_games.engines.slingers.view import SlingersView
from potion_games.table.update import LogEntry
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.text import Line


class Recap:
    def __init__(self) -> None:
        self._left: dict[int, Scene] = {}
        """The table as each seat left it."""

    def follow(self, before: Scene, scene: Scene) -> None:
        if scene.made > before.made and not scene.same_turn(before) and not before.picking:
            self._left[before.view.turn] = before

    def lines(self, scene: Scene, log: Sequence[LogEntry]) -> list[Line]:
        if not scene.free or scene.view.tally.moves:
            return []
        left = self._left.get(scene.view.turn, scene)
        if left.view.round != scene.view.round - 1:
            return _opening(scene)
        return _since(scene, left.view, [event for entry in log if entry.at > left.made for event in entry.events])


def _opening(scene: Scene) -> list[Line]:
    """A table without starters looks broken unless it is explained."""
    if scene.view.round > 1 or scene.box.has_starters(len(scene.view.players)) or scene.player.owned:
        return []
    cause = "By the Advanced rules" if scene.box.advanced else f"With {len(scene.view.players)} players"
    return [[(f"{cause} nobody has starters: buy now, and throw next turn.", "bold accent")]]


def _since(scene: Scene, left: SlingersView, events: Sequence[Event]) -> list[Line]:
    """`left` is the table as the player left it, and `events` are those that followed."""
    view, seat = scene.view, scene.view.turn
    then, now = left.players[seat], view.players[seat]
    hits: Counter[int] = Counter()
    for event in events:
        if isinstance(event, Damaged) and event.target == seat and event.seat not in (None, seat):
            hits[event.seat or 0] += event.before - event.after
    news = [", ".join(f"{view.names[other]} hit you for {hp}" for other, hp in (+hits).items())] if +hits else []
    lost = [plural(now.lost - then.lost, "cube")] * (now.lost > then.lost)
    lost += [scene.box.cards[card].name for card in Counter(then.owned) - Counter(now.owned)]
    if lost:
        news.append(f"you lost {listed(lost if len(lost) < 4 else [*lost[:2], 'more'])}")
    pairs = enumerate(zip(left.players, view.players, strict=True))
    if flipped := [view.names[other] for other, (old, new) in pairs if new.flipped > old.flipped]:
        news.append(f"{listed(flipped)} flipped")
    return [[("Since your turn: ", "bold accent"), f"{'; '.join(news)}. ", ("(g: log)", "dim")]] if news else []

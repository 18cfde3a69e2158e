"""The bell and the window's title, which call a player back to a shared table."""

from typing import Any

from potion_games.table.update import Update
from potion_games.ui.context import AppContext


class TurnAlert:
    """The bell rings once for a turn, a window or a vote, and not for each step of it."""

    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._wanted = False
        self._rung: dict[str, object] = {}

    def follow(self, update: Update[Any], window: int) -> None:
        view, vote = update.view, update.vote
        wanted = not set(vote.waiting if vote else update.deciders).isdisjoint(update.own)
        occasion: object = None
        if window and not vote:
            kind, occasion = "window", window
        elif not vote and (update.all_at_once or view.turn in update.own):
            kind, occasion = "turn", (view.round, update.all_at_once or view.turn)
        else:
            kind = "question"
        if wanted and (self._rung.get(kind) != occasion if occasion else not self._wanted):
            self._rung[kind] = occasion
            if self._context.settings["bell"]:
                self._context.window.bell()
        self._wanted = wanted
        self._context.window.call_to_turn(wanted)

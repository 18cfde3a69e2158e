"""Table talk: the latest lines, and one to type."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from potion_games.rooms import news, requests
from potion_games.rooms.whereabouts import Whereabouts
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.colours import SEATS
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import ShowTalk
from potion_games.ui.screens.base import AppScreen
from potion_games.ui.screens.dialog import TextDialog
from potion_games.ui.text import Line, wrap
from potion_games.ui.widgets.words import Words

_WIDTH = 68
_OTHER_ROWS = 9
"""The frame and the field, and the top line and the footer outside them."""


def talk_action(context: AppContext) -> Action:
    return Action(keys.TALK, "Talk", partial(context.go, ShowTalk()), preview="Say a line, or read the latest.")


def latest_rows(room: news.RoomNews, width: int, height: int) -> Sequence[Line]:
    return [row for said in room.talk for row in wrap(talk_line(room, said), width)][-height:]


def talk_line(room: news.RoomNews, said: news.Said) -> Line:
    if not said.name:
        return [(said.text, "dim")]
    seat = next((seat for seat, each in enumerate(room.players) if each.name == said.name), None)
    return [(f"{said.name}: ", "bold" if seat is None else f"bold {SEATS[seat]}"), said.text]


class TalkDialog(TextDialog):
    def __init__(self, owner: AppScreen, whereabouts: Whereabouts, begun: str) -> None:
        super().__init__(owner, "Table talk", begun, self._say, most=requests.MOST_TALK)
        self.field.select_on_focus = False
        self._whereabouts = whereabouts

    def body(self) -> ComposeResult:
        with self.frame(_WIDTH):
            yield Words(id="question")
            yield self.field

    def fill(self) -> None:
        if room := self._whereabouts.room:
            self.say("#question", *latest_rows(room, _WIDTH, self.app.size.height - _OTHER_ROWS))

    def _say(self, text: str) -> None:
        if text:
            self._whereabouts.client.ask(requests.Talk(text=text))

"""The set-up screen of a shared table. Each change is a request, and the form shows what the server then says."""

from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from potion_games.core.errors import SetupError
from potion_games.core.words import listed
from potion_games.rooms import news, requests
from potion_games.rooms.whereabouts import Whereabouts
from potion_games.table.catalogue import CATALOGUE, GAMES
from potion_games.table.draft import Draft
from potion_games.table.players import Player
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Push, ShowCards
from potion_games.ui.screens.dialog import TextDialog
from potion_games.ui.screens.setup.rows import Row
from potion_games.ui.screens.setup.screen import SetupScreen
from potion_games.ui.text import Line
from potion_games.ui.together.talk import latest_rows, talk_action
from potion_games.ui.widgets.canvas_view import CanvasView
from potion_games.ui.widgets.words import Words, rich_text

_NEXT_LEVEL: dict[str | None, requests.Level] = {"easy": "normal", "normal": "hard", "hard": "random", "random": "easy"}
_LISTED = "A listed table shows under Play together, to every guest of this server. Any other needs its name."


class WaitingRoomScreen(SetupScreen):
    def __init__(self, context: AppContext, whereabouts: Whereabouts) -> None:
        assert whereabouts.room
        self.room = whereabouts.room
        self._whereabouts = whereabouts
        self.context = context
        super().__init__(context, self._draft_of(self.room))

    @property
    def in_charge(self) -> bool:
        return self.room.leader == self.room.you

    def body(self) -> ComposeResult:
        with Vertical(id="waiting"):
            yield Words(id="invitation", classes="frame accented centred")
            yield Horizontal(Vertical(self.start, self.players, id="seats"), self.options)
            yield CanvasView(self._draw_talk, id="talk")
            yield Words(id="help", classes="note")

    # Following the server

    def catch_up(self) -> None:
        """The options' rows and dialogs change the draft, as at one keyboard, and the change is sent from here."""
        if self.draft.chosen != self._chosen_in(self.room, self.draft):
            self._arrange(options=dict(self.draft.chosen))

    def redraw(self) -> None:
        self.catch_up()
        self._follow()
        super().redraw()

    def _follow(self) -> None:
        room = self._whereabouts.room or self.room
        if room.game != self.draft.game.id:
            self.remove_class(self.game_id).add_class(room.game)
            self.game_id, self.draft = room.game, self._draft_of(room)
        self.room, self.draft.chosen = room, self._chosen_in(room, self.draft)
        self.draft.players = [Player(each.name, each.bot) for each in room.players] or [Player(room.you)]

    def _draft_of(self, room: news.RoomNews) -> Draft:
        draft = Draft(CATALOGUE[room.game], [], self.context.home.default_cards.get(room.game))
        draft.chosen, draft.has_hands = self._chosen_in(room, draft), False
        return draft

    @staticmethod
    def _chosen_in(room: news.RoomNews, draft: Draft) -> dict[str, object]:
        return {name: draft.options[name].read(value) for name, value in room.options.items()}

    def _request(self, request: requests.Request) -> None:
        try:
            self._ask(request)
        except SetupError as error:
            self.message = str(error)

    def _ask(self, request: requests.Request) -> None:
        try:
            self._whereabouts.client.ask(request)
        finally:
            self._follow()

    def _arrange(self, **changes: Any) -> None:
        now = {"game": self.room.game, "options": self._chosen_in(self.room, self.draft), "listed": self.room.listed}
        self._request(requests.Arrange.model_validate(now | changes))

    # What it shows

    def heading(self) -> None:
        room, look = self.room, self.look
        invitation = self.say("#invitation", [("Send friends this:  ", "dim"), (room.command, "bold")])
        invitation.border_title = rich_text(f"Table {room.table}", look, "bold accent")
        invitation.border_subtitle = rich_text(f"Watching: {listed(room.watchers)}" * bool(room.watchers), look, "dim")

    def seats(self) -> list[list[Line]]:
        rows = super().seats()
        for row, each in zip(rows, self.room.players, strict=False):
            leads = each.name == self.room.leader
            state = [("away", "warn")] if each.away else [("in charge", "accent")] if leads else "you" * each.yours
            row[1] = row[1] if each.bot else state or "here"
        return rows

    @property
    def seated(self) -> int:
        return len(self.room.players)

    def explanation(self) -> str:
        return {
            "start": "Enter starts the game, unless a player is away. Anyone who comes later watches."
            if self.in_charge
            else f"{self.room.leader} sets the options and starts the game. Press ? to read the rules meanwhile.",
            "name": "Enter changes a name, and x gives up the seat.",
            "who": "Enter goes through a bot's levels.",
            "add": "Add a bot, or a friend who shares your keyboard.",
        }.get(self.place) or super().explanation()

    def draw_start(self, canvas: Canvas) -> None:
        label = "Start the game" if self.in_charge else f"Waiting for {self.room.leader}"
        canvas.line(canvas.rect, label, "bold" if self.in_charge else "dim", "centre")

    def _draw_talk(self, canvas: Canvas) -> None:
        canvas.paragraphs(canvas.rect.inset(2, 0), latest_rows(self.room, canvas.width - 4, canvas.height))

    @property
    def rows(self) -> list[Row]:
        game, listing = self.draft.game, self.room.listed
        fixed = {"cards", *game.engine.shared_options}
        return [
            Row("game", "Game", game.title, game.blurb, self._step_game, changed=True),
            Row(
                "listed",
                "Listed",
                "yes" if listing else "no",
                _LISTED,
                lambda _: self._arrange(listed=not listing),
                None,
                listing,
            ),
            *(row for row in super().rows if row.name not in fixed),
        ]

    # The keys

    def actions(self) -> list[Action]:
        refusal = "" if self.in_charge else f"{self.room.leader} is in charge of that."
        own = self.focused is self.players and any(each.yours for each in self._pointed())
        free = {"a", "tab", keys.BACK, *(("x", keys.ENTER) if own else (keys.ENTER,) * (self.place == "add"))}
        actions = [
            each if each.key in free or not each.label else replace(each, why_not=refusal or each.why_not)
            for each in super().actions()
            if each.key not in ("l", keys.BACK)
        ]
        cards = self.going("c", "Cards", ShowCards(self.game_id, self.draft.cards))
        return [actions[0], talk_action(self.context), *actions[1:], self.back("Leave"), cards]

    def _pointed(self) -> tuple[news.Sitter, ...]:
        return self.room.players[self.players.cursor_row :][:1]

    def why_not_remove(self) -> str:
        return ""

    def _step_game(self, direction: int) -> None:
        common = {name: value for name, value in self.draft.chosen.items() if name in ("first", "takebacks")}
        self._arrange(game=GAMES[(GAMES.index(self.room.game) + direction) % len(GAMES)], options=common)

    def begin(self) -> None:
        self._request(requests.Start())

    def add(self) -> None:
        sits = any(each.name == self.room.you for each in self.room.players)
        why = "Type the name of a friend at your keyboard, or leave it empty for a bot."
        self.go(Push(TextDialog(self, "Add a player", "" if sits else self.room.you, self._add_named, why)))

    def _add_named(self, name: str) -> None:
        self._ask(requests.AddPlayer(name=name))

    def remove_seat(self, seat: int) -> None:
        self._request(requests.RemovePlayer(name=self.room.players[seat].name))

    def change_who(self, seat: int) -> None:
        if (player := self.room.players[seat]).bot:
            self._request(requests.ChangePlayer(name=player.name, new_name=player.name, bot=_NEXT_LEVEL[player.bot]))

    def type_name(self, seat: int) -> None:
        player = self.room.players[seat]
        self.go(
            Push(TextDialog(self, f"Player {seat + 1}", player.name, partial(self._rename, player), "Type a name."))
        )

    def _rename(self, player: news.Sitter, name: str) -> None:
        self._ask(requests.ChangePlayer.model_validate({"name": player.name, "new_name": name, "bot": player.bot}))

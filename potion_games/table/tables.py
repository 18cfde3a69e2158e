"""The ways to a seat: a new game, a saved one, a rematch, a demo or a lesson. The tables stay in here."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from potion_games.core.errors import CardError, Runaway, SaveError, SetupError
from potion_games.table import lesson, savefile
from potion_games.table.autosave import Autosave
from potion_games.table.catalogue import find_game
from potion_games.table.clock import Clock
from potion_games.table.home import Home
from potion_games.table.local_seat import DemoSeat, LocalSeat
from potion_games.table.match import Match, load_match
from potion_games.table.players import read_players
from potion_games.table.replay import MatchReplay
from potion_games.table.saves import Slot
from potion_games.table.seat import Feed, Replay, Seat
from potion_games.table.setup import Setup, card_set, set_up
from potion_games.table.table import Table

DEMO_BOTS = 3
DEMO_OPENING_ROUND = 3
DEMO_OPENING_MOVES = 500
DEMO_DEALS = 5


class Unfinished(Struct, frozen=True):
    """Where a game that is being left is kept."""

    slot: Slot
    problem: str


class Tables:
    """Opening a save raises `SaveError`, in words that this user may see."""

    def __init__(self, home: Home, clock: Clock) -> None:
        self._home = home
        self._clock = clock
        self._open: dict[Feed, Table] = {}

    def start(self, setup: Setup, *, open_hands: bool = False) -> Seat:
        return self.start_from(Match.begin(setup), open_hands=open_hands)

    def start_from(self, match: Match, *, open_hands: bool = False) -> Seat:
        return self._sit(match, Autosave(self._home, match), open_hands=open_hands)

    def rematch(self, seat: Feed) -> Seat:
        return self.start_from(rematch(self._open[seat].match))

    def keep(self, seat: Feed) -> Seat:
        """Go on with a lesson's game, and save it from now on."""
        return self.start_from(self._open[seat].match)

    def resume(self, slot: Slot) -> Seat:
        match = self._load(slot.path)
        with suppress(OSError):
            slot.crash_mark.unlink()
        is_report = "crash" in savefile.read(slot.path)  # which must outlast being played on from
        return self._sit(match, Autosave(self._home, match, None if is_report else slot.path))

    def problem_with(self, path: Path) -> str:
        """Why a save can't be opened, if it can't."""
        try:
            self._load(path)
        except SaveError as error:
            return str(error)
        return ""

    def go_back(self, slot: Slot) -> Seat:
        """Start a new save from the backup of a game's previous turn."""
        return self.start_from(self._load(slot.previous))

    def replay(self, source: Path | Feed) -> Replay:
        return MatchReplay(self._load(source) if isinstance(source, Path) else self._open[source].match)

    @staticmethod
    def replay_of(save: str) -> Replay:
        return MatchReplay(Match.from_document(json.loads(save)))

    def demo(self, game: str) -> Seat:
        table = Table(_midgame(game, self._home.default_cards.get(game)), self._clock)
        self._open[seat := DemoSeat(table)] = table
        return seat

    def take_over(self, demo: Feed, player: int) -> Seat:
        """Play on from a demo, without saving."""
        watched = self._open[demo].match
        match = watched.branch(watched.state)
        match.hand_over(player, None)
        return self._sit(match, None)

    def lesson(self, game: str) -> Seat:
        saved = load_match(lesson.FOLDER / f"{game}.json")
        return self._sit(Match.from_position(saved.setup, saved.state), None)

    def close(self, feed: Feed) -> None:
        feed.leave()
        self._open.pop(feed, None)

    def close_all(self) -> Unfinished | None:
        """Returns the saved game that was left in mid-play, if there is one."""
        tables = list(self._open.values())
        for feed in list(self._open):
            self.close(feed)
        saves = [table.autosave for table in tables if table.autosave and not table.match.result]
        return Unfinished(saves[-1].slot, saves[-1].problem) if saves else None

    def after_crash(self) -> tuple[dict[str, Any], list[str] | None, bool]:
        """The latest game as a save, the moves last tried in it, and whether its own save is sound."""
        if not self._open:
            return {}, None, False
        *_, table = self._open.values()
        document: dict[str, Any] = {}
        with suppress(Exception):  # saving may be the very thing that fails
            document = json.loads(table.match.as_json())
        if table.autosave is None or table.autosave.problem:
            return document, table.attempt, False
        table.autosave.mark_crashed()
        return document, table.attempt, True

    def _sit(self, match: Match, autosave: Autosave | None, *, open_hands: bool = False) -> Seat:
        table = Table(match, self._clock, autosave)
        self._open[seat := LocalSeat(table, open_hands=open_hands)] = table
        return seat

    def _load(self, path: Path) -> Match:
        try:
            return load_match(path)
        except SaveError as error:
            raise SaveError(self._home.tell(error, path)) from None


def rematch(match: Match) -> Match:
    """The same table with a new deal, and the next player starts."""
    first = match.engine.options.first
    following = (match.state.first + 1 if first == "random" else first) % len(match.players) + 1
    options = {**match.engine.options.model_dump(), "first": following}
    return Match.begin(set_up(match.game.id, match.players, None, options, match.engine.cards))


def _midgame(game: str, source: Path | None) -> Match:
    """With someone's own cards a game may end at once, or never reach the round. It is then shown from its start."""
    cards, bots = card_set(find_game(game), source), read_players(["bot"] * DEMO_BOTS)
    try:
        set_up(game, bots, cards=cards)
    except (CardError, SetupError):  # a small set
        bots = bots[: find_game(game).fewest]
    for _ in range(DEMO_DEALS):
        match = Match.begin(set_up(game, bots, cards=cards))
        with suppress(Runaway):
            while (seat := match.actor) is not None and len(match.record) < DEMO_OPENING_MOVES:
                if match.state.round >= DEMO_OPENING_ROUND:
                    return match
                match.play(match.choose(seat, "normal"))
    return Match.begin(set_up(game, bots, cards=cards))

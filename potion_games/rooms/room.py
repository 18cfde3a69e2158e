"""A named place where guests gather: a waiting room, then a game, then a waiting room again."""

import json
import logging
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from potion_games.core.errors import IllegalMove, PotionGamesError, SaveError, SetupError
from potion_games.core.words import harmless, has_control, listed
from potion_games.rooms import news, requests, waiting
from potion_games.rooms.attendee import Attendee
from potion_games.rooms.record import Record
from potion_games.rooms.room_clock import RoomClock
from potion_games.rooms.sitting import Sitting
from potion_games.table import savefile
from potion_games.table.clock import Clock
from potion_games.table.home import Home
from potion_games.table.match import Match, load_match
from potion_games.table.saves import Slot
from potion_games.table.setup import CardSource

TALK_KEPT = 20
FAILED = "Sorry, this table stopped on an unexpected error. Its game is saved: join it again to carry on."
ELSEWHERE = "You have come to this table from another connection."

log = logging.getLogger(__name__)


class Room:
    """Its game is in memory only while someone is here. Whatever a guest is told has already been saved."""

    def __init__(self, record: Record, folder: Path, clock: Clock, cards: Mapping[str, CardSource]) -> None:
        self.record = record
        self.folder = folder
        self.present: dict[str, Attendee] = {}
        self.sitting: Sitting | None = None
        self._clock = RoomClock(clock, self._run)
        self._cards = cards
        self._written = record.model_copy(deep=True) if folder.exists() else None

    @property
    def watchers(self) -> list[str]:
        return [guest for guest in self.present if not self.record.seats_of(guest)]

    # Coming and going

    def admit(self, attendee: Attendee, name: str) -> None:
        """Raises `SetupError`."""
        record, guest = self.record, attendee.guest
        with self._changing():
            if record.save and not self.sitting:
                self._load()
            if guest not in record.members:
                waiting.introduce(record, guest, name, self.present)
            if ghost := self.present.get(guest):
                self._dismiss(ghost, ELSEWHERE)
            self.present[guest], record.members[guest].left = attendee, False
            self._say("", f"{record.members[guest].name} is here.")
            self._log(
                "%s came, to %s", record.members[guest].name, "play" if record.seats_of(guest) else "watch", by=attendee
            )
            self._publish()
            if record.save and self.sitting:
                self.sitting.seat(attendee)

    def let_go(self, attendee: Attendee, *, for_good: bool) -> None:
        """A guest who is only cut off keeps their place in a waiting room too."""
        record, guest = self.record, attendee.guest
        if self.present.get(guest) is not attendee:
            return
        with self._changing():
            self._say("", f"{record.members[guest].name} {'has left' if for_good else 'is away'}.")
            self._log("%s left", record.members[guest].name, by=attendee)
            self._remove(attendee)
            record.members[guest].left = for_good
            if for_good and not (record.save and record.seats_of(guest)):
                waiting.forget(record, guest)
            waiting.forget_old_watchers(record, self.present)

    def note_gone_elsewhere(self, guest: str) -> None:
        if guest in self.record.members and guest not in self.present:
            self.record.members[guest].left = True
            self._publish()

    def _dismiss(self, attendee: Attendee, reason: str) -> None:
        self._remove(attendee)
        attendee.tell(news.Dismissed(reason))

    def _remove(self, attendee: Attendee) -> None:
        del self.present[attendee.guest]
        attendee.told = None
        attendee.note_waiting(False, self._clock.now())
        if self.sitting:
            self.sitting.unseat(attendee)

    # Requests

    def carry_out(
        self, attendee: Attendee, request: requests.Talk | requests.Arranging | requests.Playing
    ) -> news.Reply:
        """Raises `PotionGamesError` for a refusal."""
        with self._changing():
            if isinstance(request, requests.Talk):
                self._talk(attendee, request.text.strip())
            elif isinstance(request, requests.Arranging):
                self._arrange(attendee.guest, request)
            elif self.sitting:
                return self.sitting.carry_out(attendee, request)
            else:
                raise IllegalMove("The game hasn't started.")
        return news.Reply()

    def _talk(self, attendee: Attendee, text: str) -> None:
        if not text or has_control(text) or len(text) > requests.MOST_TALK:
            raise SetupError(f"Table talk is one line of plain text, of up to {requests.MOST_TALK} characters.")
        if attendee.talking.left < 1:
            raise SetupError("That is a lot of talk. Wait a few seconds.")
        attendee.talking.spend(1)
        self._say(self.record.members[attendee.guest].name, text)

    def _say(self, name: str, text: str) -> None:
        talk = self.record.talk
        talk[:] = [*talk, (talk[-1][0] + 1 if talk else 1, name, text)][-TALK_KEPT:]

    def _arrange(self, guest: str, request: requests.Arranging) -> None:
        if self.record.save:
            raise SetupError("The game has started.")
        waiting.check_allowed(self.record, guest, self.present, request)
        if isinstance(request, requests.Start):
            self.begin(Match.begin(waiting.settle(self.record, self.present, self._cards.get(self.record.game))))
        else:
            waiting.change(self.record, guest, request)

    # Games

    def begin(self, match: Match) -> None:
        """Start a game whose seats are the record's places. Only the latest finished game's file is kept."""
        self._close_game()
        self.sitting = Sitting(self.record, self.folder, match, self._clock)
        path = self.sitting.autosave.slot.path
        self.record.save = path.name
        self._log("%s began, with %s", match.game.title, listed(player.name for player in match.players))
        self._publish()
        for old in sorted(path.parent.glob("*.json"), key=lambda each: each.stat().st_mtime)[:-2]:
            old.unlink()
        for attendee in self.present.values():
            self.sitting.seat(attendee)

    def _load(self) -> None:
        """A damaged save is left as it is, and the game goes on from its backup in a new one."""
        record, path = self.record, self.folder / "saves" / self.record.save
        try:
            self.sitting = Sitting(record, self.folder, load_match(path), self._clock, path)
        except SaveError as error:
            log.error("table %s: %s", record.name, error)
            self.sitting = Sitting(record, self.folder, self._backup_of(path), self._clock)
            record.save = self.sitting.autosave.slot.path.name
            self._say("", "The save was damaged, so the game has gone back a turn.")
        self._note_result()

    def _backup_of(self, path: Path) -> Match:
        try:
            return load_match(Slot(Home.at(self.folder, guest=True), path).previous)
        except SaveError:
            raise SetupError("This table's saved game can't be opened. It is left as it is: ask your host.") from None

    def _note_result(self) -> None:
        """A finished game stays on its players' screens, while the room gets ready for the next."""
        record, match = self.record, self.sitting and self.sitting.match
        if record.save and match and match.result:
            winners = listed(match.state.names[seat] for seat in match.result.winners)
            self._say("", f"{winners} won {match.game.title}.")
            self._log(
                "%s won %s, %s", winners, match.game.title, " to ".join(map(str, sorted(match.result.scores)[::-1]))
            )
            record.save = ""
            if record.options.get("first") != "random":
                record.options["first"] = (match.state.first + 1) % len(match.players) + 1
            for guest in [guest for guest, member in record.members.items() if member.left]:
                waiting.forget(record, guest)
            waiting.seat_watchers(record, self.present)

    def _close_game(self) -> None:
        sitting, self.sitting = self.sitting, None
        if sitting:
            sitting.close()

    # After every change

    def _run(self, callback: Callable[[], None]) -> None:
        """There is no guest to refuse here, so even an illegal move is a failure."""
        if self.sitting:
            with suppress(SetupError), self._changing(refusals=()):
                callback()

    @contextmanager
    def _changing(self, refusals: tuple[type[Exception], ...] = (PotionGamesError,)) -> Iterator[None]:
        try:
            try:
                yield
            finally:
                self._note_result()
                self._publish()
                if not self.present:
                    self._close_game()
        except refusals:
            raise
        except Exception as error:
            self._fail(error)
            raise SetupError(FAILED) from None

    def _publish(self) -> None:
        if self.record != self._written:
            try:
                self.record.write(self.folder)
            except SaveError as error:
                log.error("table %s: %s", self.record.name, error)
            self._written = self.record.model_copy(deep=True)
        for attendee in self.present.values():
            attendee.note_waiting(self._waits_for_others(attendee), self._clock.now())
            if (latest := self._news_for(attendee)) != attendee.told:
                attendee.told = latest
                attendee.tell(latest)

    def _waits_for_others(self, attendee: Attendee) -> bool:
        """Where the game waits for nobody who is here, it is everyone's to get it going."""
        if not (self.record.save and self.sitting):
            return attendee.guest != waiting.leader(self.record, self.present)
        table = self.sitting.table
        asked = table.vote.waiting if table.vote else table.asked
        here = [self.record.places[seat].guest for seat in asked if seat in table.present]
        return attendee.guest not in here if here else not (asked or table.stopped)

    def _news_for(self, attendee: Attendee) -> news.RoomNews:
        record, leader = self.record, waiting.leader(self.record, self.present)
        players = (
            news.Sitter(each.name, each.bot, each.guest == attendee.guest, each.guest not in (None, *self.present))
            for each in record.places
        )
        return news.RoomNews(
            table=record.name,
            command=attendee.command(f"{record.game}+{record.name}"),
            game=record.game,
            options=dict(record.options),
            listed=record.listed,
            playing=bool(record.save),
            players=tuple(players),
            watchers=tuple(record.members[guest].name for guest in self.watchers),
            you=record.members[attendee.guest].name,
            leader=record.members[leader].name if leader else "",
            talk=tuple(news.Said(*each) for each in record.talk),
        )

    def _fail(self, error: Exception) -> None:
        """The save is the last good one. An error's own words may tell of a hand, so the log gets only its place."""
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{type(error).__name__} in {Path(place.filename).name}, line {place.lineno}"
        log.error("table %s stopped on %s. The report is in %s", self.record.name, where, self.folder)
        sitting, self.sitting = self.sitting, None
        report = {"traceback": "".join(traceback.format_exception(error)).splitlines()}
        report["last_moves_tried"] = sitting.table.attempt if sitting else []
        with suppress(SaveError):
            savefile.write(self.folder / "crash.json", json.dumps(report, indent=1))
        if sitting:
            with suppress(Exception):  # it may be the very thing that fails
                sitting.close()
        for attendee in list(self.present.values()):
            self._dismiss(attendee, FAILED)

    def _log(self, message: str, *parts: str, by: Attendee | None = None) -> None:
        extra = {"peer": by.peer} if by else {}
        log.info("table %s: " + message, self.record.name, *map(harmless, parts), extra=extra)

"""One game in a room: its table and save, the guests' seats, and who may take whose place."""

from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Raw

from potion_games.core.errors import IllegalMove
from potion_games.rooms import news, requests
from potion_games.rooms.attendee import Attendee
from potion_games.rooms.lineup import Place
from potion_games.rooms.record import Record
from potion_games.rooms.rules import rules_of
from potion_games.rooms.shared_seat import SharedSeat
from potion_games.rooms.shared_table import SharedTable
from potion_games.table import update_json
from potion_games.table.autosave import Autosave
from potion_games.table.clock import Clock
from potion_games.table.home import Home
from potion_games.table.match import Match
from potion_games.table.settings import BOT_PAUSES
from potion_games.table.update import Update


class Sitting:
    """While the game is unfinished, the record's places are its seats."""

    def __init__(self, record: Record, folder: Path, match: Match, clock: Clock, path: Path | None = None) -> None:
        self.match = match
        self.autosave = Autosave(Home.at(folder, guest=True), match, path)
        self.table = SharedTable(match, clock, self.autosave)
        self._record = record
        self._clock = clock
        self._seated: list[Attendee] = []

    def seat(self, attendee: Attendee) -> None:
        """A player who comes back gets their seat back from the bot that stood in."""
        self._rise(attendee)
        players = self._record.seats_of(attendee.guest)
        self._seated.append(attendee)
        for player in players:
            if self.match.players[player].bot:
                self.table.seat_again(player)
        self._attend()
        attendee.seat = SharedSeat(self.table, players, self._clock)
        attendee.seat.listener = partial(_pass_on, attendee)
        attendee.tell(news.Seated(rules_of(self.match.engine), Raw(update_json.encode(attendee.seat.update))))

    def unseat(self, attendee: Attendee) -> None:
        self._rise(attendee)
        self._attend()

    def close(self) -> None:
        for attendee in self._seated:
            attendee.seat = None
        self.table.close()

    def carry_out(self, attendee: Attendee, request: requests.Playing) -> news.Reply:
        """Raises `IllegalMove`."""
        if attendee.seat is None:
            raise IllegalMove("You have no seat in this game.")
        if isinstance(request, requests.Plain) and request.do == "replay":
            if not self.match.result:
                raise IllegalMove("A replay shows every hand, so it must wait until the game is over.")
            return news.Reply(save=self.match.as_json())
        self._carry_out(attendee, attendee.seat, request)
        self._set_pace()
        return news.Reply()

    def _carry_out(self, attendee: Attendee, seat: SharedSeat, request: requests.Playing) -> None:
        """A vote stops the game, so a guest may call only so many."""
        voting, self.table.may_call_vote = self.table.vote, attendee.proposing.left >= 1
        if isinstance(request, requests.HandOver):
            self._hand_over(attendee, request.player, request.level)
        else:
            seat.carry_out(request)
        attendee.proposing.spend(bool(self.table.vote and not voting))

    def _rise(self, attendee: Attendee) -> None:
        if attendee in self._seated:
            self._seated.remove(attendee)
            if attendee.seat:
                attendee.seat.leave()
        attendee.seat = None

    @property
    def _here(self) -> Collection[str]:
        return {attendee.guest for attendee in self._seated}

    def _attend(self) -> None:
        """Watchers alone don't keep a game going, unless it is one of bots."""
        if not self.match.result:
            owners = {seat: place.guest for seat, place in enumerate(self._record.places) if place.guest}
            away = [seat for seat, guest in owners.items() if guest not in self._here]
            self._set_pace()
            self.table.attend(owners, away, anyone=len(away) < len(owners) if owners else bool(self._seated))

    def _set_pace(self) -> None:
        """That of the slowest reader, so the bots' turns are skipped only if all skip them."""
        paces = [each.seat.pace for each in self._seated if each.seat and each.seat.pace is not None]
        self.table.set_pace(max(paces, default=BOT_PAUSES["normal"]))

    # Changing seats

    def _hand_over(self, attendee: Attendee, player: int, level: str | None) -> None:
        if self.match.result:
            raise IllegalMove("The game is over.")
        if player >= len(self.match.players):
            raise IllegalMove(f"There is no seat {player + 1}.")
        members, owner = self._record.members, self._record.places[player].guest
        own, asker = self._record.seats_of(attendee.guest), members[attendee.guest].name
        name = self.match.state.names[player]
        if owner == attendee.guest:
            self.table.hand_over(player, level)
        elif level and not own:
            raise IllegalMove("You are only watching.")
        elif level:
            text = f"{asker} would have a bot ({level}) play for {name}{', until they are back' * bool(owner)}."
            seat_bot = partial(self._seat_bot, player, level, owner in self._here)
            self.table.propose_seating(own, text, seat_bot, unless_refused=True)
        elif owner and owner in self._here:
            raise IllegalMove(f"{members[owner].name} is here, so that seat is theirs to give.")
        elif owner and own:  # a rival must never get at that hand
            if not self.match.players[player].bot:
                raise IllegalMove(f"That seat is kept for {members[owner].name}.")
            text = f"{asker} would stop the bot that plays for {name}, and wait for them."
            self.table.propose_seating(own, text, partial(self.table.hand_over, player, None))
        elif not (own or self.table.present):
            raise IllegalMove("No player is here to agree. Your own code or key gives you back a seat that was yours.")
        else:
            text = f"{asker} would take {name}'s seat for good, and see all that {name} may see."
            self.table.propose_seating(own, text, partial(self._give_seat, attendee, player))

    def _seat_bot(self, player: int, level: str, was_here: bool) -> None:
        place = self._record.places[player]
        if place.guest in self._here and not was_here:  # they came back during the vote
            self._attend()
            return
        place.bot = None if place.guest else level
        self.table.hand_over(player, level)

    def _give_seat(self, attendee: Attendee, player: int) -> None:
        record = self._record
        if attendee in self._seated and record.places[player].guest not in self._here:
            name = record.places[player].name if record.seats_of(attendee.guest) else None
            record.places[player] = Place(name or record.members[attendee.guest].name, attendee.guest)
            self.match.note(f"{record.members[attendee.guest].name} now plays as {self.match.state.names[player]}.")
            self.seat(attendee)
        else:
            self._attend()


def _pass_on(attendee: Attendee, update: Update[Any]) -> None:
    attendee.tell(news.Changed(Raw(update_json.encode(update))))

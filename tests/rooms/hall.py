"""A server's rooms with no SSH and no sockets, on a clock that the test moves. Only bytes pass to and from a guest."""

from collections import deque

from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.core.sight import Sight
from potion_games.rooms import news, requests
from potion_games.rooms.directory import Directory, RoomLimits
from potion_games.rooms.visitor import Visitor
from potion_games.rooms.whereabouts import Whereabouts
from tests.clock import ManualClock


class MemoryLine:
    def __init__(self, directory, guest, origin="here"):
        self.received, self.unread, self._take = [], deque(), None
        self.visitor = Visitor(directory, guest, self._arrive, command=lambda user: f"ssh {user}@host", origin=origin)
        self.send = self.visitor.receive

    def _arrive(self, data):
        self.received.append(data)
        self.unread.append(data)

    def read(self):
        return self.unread.popleft()

    def watch(self, take):
        self._take = take

    def flush(self):
        while self.unread and self._take:
            self._take(self.read())


class Guest:
    """They hear the server only when they look or ask, so their requests can cross other people's."""

    def __init__(self, hall, code, origin="here"):
        self.code, self.line, self.dismissed = code, MemoryLine(hall.directory, code, origin), []
        self.whereabouts = Whereabouts(self.line)
        self.whereabouts.listener = lambda message: (
            isinstance(message, news.Dismissed) and self.dismissed.append(message.reason)
        )
        self.ask = self.whereabouts.client.ask
        self.line.watch(self.whereabouts.client.take)

    def look(self):
        self.line.flush()
        self.whereabouts.client.deliver()
        return self

    @property
    def room(self):
        return self.look().whereabouts.room

    @property
    def seat(self):
        return self.look().whereabouts.seat

    @property
    def update(self):
        return self.seat.update

    @property
    def asked(self):
        return [seat for seat in self.update.deciders if seat in self.update.own]

    def play(self, text, player=None):
        """From what they last saw, without looking again."""
        seat = self.whereabouts.seat
        seat.play([(seat.update.own[0] if player is None else player, Move.parse(str(text)))])

    def choice(self):
        seat, update = self.seat, self.update
        sight = Sight(seat.engine, update.view, list(update.moves[update.view.seat]))
        return seat.game.strategy.choose("normal", sight, Rng(update.made))

    def drop(self):
        self.line.visitor.hang_up()


class Hall:
    def __init__(self, folder, tables=10, watchers=3):
        self.folder, self.clock, self.guests = folder, ManualClock(), []
        self.directory = Directory(folder, self.clock, RoomLimits(tables, watchers, keep_days=30))

    def guest(self, code, origin="here"):
        self.guests.append(Guest(self, code, origin))
        return self.guests[-1]

    def join(self, name, game="valley", table="friday", code=None):
        guest = self.guest(code or name.lower())
        guest.ask(requests.Join(table=table, game=game, name=name))
        return guest

    def come_back(self, code):
        guest = self.guest(code)
        assert not guest.ask(requests.Join(table=self.directory.last_table_of(code))).wants_name
        return guest

    @property
    def room(self):
        return self.directory.rooms["friday"]

    @property
    def match(self):
        return self.room.sitting.match

    def sit(self, match, table="friday"):
        """Each person of this match comes from a connection of their own, and it goes on from where it is."""
        guests = []
        for player in match.players:
            if player.bot:
                guests[0].ask(requests.AddPlayer(name=""))
            else:
                guests.append(self.join(player.name, match.game.id, table))
        with (room := self.directory.rooms[table])._changing():
            room.begin(match)
        return [guest.look() for guest in guests]

    def step(self):
        """One move, by a guest who is asked or else by the table."""
        asked = [guest for guest in self.guests if guest.line.visitor.room and guest.seat and guest.asked]
        if not asked:
            self.clock.run_next()
        elif asked[0].update.hidden_hand:
            asked[0].seat.show_hand()
        else:
            asked[0].play(asked[0].choice(), asked[0].asked[0])

    def play_until(self, condition):
        for _ in range(5000):
            if condition():
                return
            self.step()
        raise AssertionError("it never came to that")

    def close(self):
        for guest in self.guests:
            guest.drop()

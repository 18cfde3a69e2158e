"""Someone at the keyboard: drives the real screens by keys and clicks, on a clock that the test controls."""

import random
from collections import deque

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key

from potion_games.table.home import Home
from potion_games.table.match import Match
from potion_games.table.players import read_players
from potion_games.table.seat import Replay
from potion_games.table.settings import Settings
from potion_games.table.setup import set_up
from potion_games.ui import keys
from potion_games.ui import navigation as to
from potion_games.ui.app import PotionGames
from potion_games.ui.colours import style
from potion_games.ui.cursor import Cursor
from potion_games.ui.game.screen import GameScreen
from potion_games.ui.opening import show_game
from potion_games.ui.presenters.live import LivePresenter
from potion_games.ui.screens.dialog import ChoiceDialog
from potion_games.ui.screens.too_small import TooSmallScreen
from tests.clock import ManualClock
from tests.ui.headless import Headless

SIZES = [(80, 24), (120, 36), (200, 50), (97, 29), (116, 34), (80, 50), (190, 24), (60, 20)]
ALL_KEYS = [
    *["enter", "left", "right", "up", "down", "tab"] * 5,
    *["space", "escape", "escape", "shift+tab", "backspace", "home", "end", "pagedown", "?", "/", "[", "]", "é", "小"],
    *"abcdefghijklmnoprstuvwxyz0123456789",
]


class Sitter:
    """`watch(sitter)` is called at every frame, animations and bots' moves included."""

    def __init__(self, folder, size=(80, 24), *, watch=None, home=None, way_back="", **settings):
        overrides = {"animation": False, "bot_speed": "instant", **settings}
        self.clock, self.watch, self.presses = ManualClock(), watch, []
        settings = Settings.load(home or Home.at(folder), overrides)
        self.app = PotionGames(settings, way_back=way_back, clock=self.clock)
        self.context, self.headless = self.app.context, Headless(self.app, size)
        self._text = None
        self.look()

    def start(self, game, players="Ann,Bo", *, seed=1, cards=None, open_hands=False, **options):
        match = Match.begin(set_up(game, read_players(players.split(",")), seed, options, cards))
        return self.sit(match, open_hands=open_hands)

    def sit(self, match, *, open_hands=False, wait=True):
        seat = self.app.router.tables.start_from(match, open_hands=open_hands)
        self.do(lambda: self.context.go(show_game(LivePresenter(self.context, seat))))
        return self.wait() if wait else self

    def learn(self, game):
        return self.go(to.Learn(game))

    def go(self, request):
        return self.do(lambda: self.context.go(request)).wait()

    def do(self, function):
        """Call something within the app, and look at what comes of it."""
        self.headless.call(function)
        self.look()
        return self

    def close(self):
        self.headless.close()

    # What is on the screen

    @property
    def screen(self):
        return self.app.screen

    @property
    def dialog(self):
        return self.screen if isinstance(self.screen, ChoiceDialog) else None

    @property
    def game(self):
        """The game screen, whatever lies over it."""
        return next((screen for screen in reversed(self.app.screen_stack) if isinstance(screen, GameScreen)), None)

    @property
    def in_game(self):
        return self.game is not None

    @property
    def controls(self):
        return self.game.controls

    @property
    def presenter(self):
        return self.game.presenter

    @property
    def canvas(self):
        return self.game.table_view.canvas

    @property
    def text(self):
        if self._text is None:
            rows = [] if self.screen is self.game else self.headless.rows()
            self._text = "\n".join(row.text.rstrip() for row in rows) if rows else str(self.canvas)
        return self._text

    @property
    def shown_seat(self):
        return self.presenter.update.view.seat

    @property
    def hidden_hand(self):
        """The seat whose hand must be shown before the game can go on."""
        hidden = self.presenter.update.hidden_hand
        return hidden.owner if hidden and hidden.needed else None

    @property
    def humans(self):
        return list(self.presenter.update.own)

    # What is behind it, which only a test may reach

    @property
    def table(self):
        return self.app.router.tables._open[self.presenter.feed]

    @property
    def match(self):
        feed = self.presenter.feed
        return feed._match if isinstance(feed, Replay) else self.table.match

    # Time

    @property
    def now(self):
        return self.clock.time

    @now.setter
    def now(self, time):
        self.clock.time = time

    def look(self):
        self._text = None
        if self.watch and not self.headless.finished:
            self.watch(self)

    def wait(self, seconds=None, *, most_frames=20_000):
        """Let this much time pass; by default, until the screen rests and no bot is to move."""
        end = self.now + (seconds or 0)
        for _ in range(most_frames):
            due = self.clock.due
            if due is None or self.headless.finished or (due > end if seconds is not None else self._at_rest(due)):
                self.now = max(self.now, end)
                return self
            self.do(self.clock.run_next)
        raise AssertionError("the screen never came to rest")

    def _at_rest(self, due):
        """A running clock, such as a turn's timer, isn't worth waiting for."""
        if due <= self.now:
            return False
        if not self.in_game:
            return True
        presenter = self.presenter
        return bool(presenter.asked) and not presenter.animation and presenter.banner is None

    # Keys and the mouse

    def press(self, *pressed):
        """Press keys at a thoughtful pace, waiting after each for the screen to come to rest."""
        for key in pressed:
            self.now += 0.7
            self.hit(key).wait()
        return self

    def hit(self, key):
        """Press a key this instant, and draw one frame."""
        self.presses.append(key)
        character = " " if key == keys.SPACE else key if len(key) == 1 else None
        return self.send(events.Key(_character_to_key(key) if len(key) == 1 else key, character))

    def send(self, *inputs):
        for event in inputs:
            event.time = self.now
        self.headless.post(*inputs)
        self.look()
        return self

    def mouse(self, kind, x, y):
        button = int(kind in (events.MouseDown, events.MouseUp))
        return self.send(kind(None, x, y, 0, 0, button, False, False, False))

    def click_at(self, x, y):
        return self.mouse(events.MouseMove, x, y).mouse(events.MouseDown, x, y).mouse(events.MouseUp, x, y)

    def type(self, text):
        return self.press(*(keys.SPACE if letter == " " else letter for letter in text))

    def go_to(self, *key):
        """Walk the cursor to a spot with arrows and Tab, by the shortest way."""
        for _ in range(300):
            if self.screen.cursor.key == key:
                return self
            assert key in self.canvas.spots, f"there is no spot {key}"
            self.press(self._first_step(key))
        raise AssertionError(f"the cursor never reached {key}")

    def _first_step(self, goal):
        spots, start = self.canvas.spots, self.screen.cursor.key
        queue, first = deque([start]), {start: None}
        while queue:
            here = queue.popleft()
            for key, direction in keys.ARROWS.items():
                cursor = Cursor()
                cursor.key = here
                cursor.step(spots, *direction)
                if cursor.key not in first:
                    first[cursor.key] = first[here] or key
                    queue.append(cursor.key)
            if goal in first:
                return first[goal]
        return "tab"

    def choose(self, label):
        """Choose from the open dialog by arrows and Enter."""
        assert self.dialog, f"no dialog is open:\n{self.text}"
        labels = [action.label for action in self.dialog.answers]
        index = next((index for index, each in enumerate(labels) if label in each), None)
        assert index is not None, f"{label!r} is not among {labels}"
        for _ in range((index - self.dialog.choices.index) % len(labels)):
            self.press("down")
        return self.press("enter")

    def click(self, *target):
        """Move the mouse to a spot's key, or to some text on the screen, and click."""
        if self.screen is self.game and target in self.canvas.spots:
            rect = self.canvas.spots[target].rect
            x, y = rect.x + rect.width // 2, rect.y + rect.height // 2
        else:
            x, y = self.find(*target)
        self.now += 0.7
        return self.click_at(x, y).wait()

    def find(self, text):
        """Where some text last stands on the screen."""
        found = [(row.find(text), y) for y, row in enumerate(self.text.splitlines()) if text in row]
        assert found, f"{text!r} is not on the screen:\n{self.text}"
        return found[-1]

    def resize(self, width, height):
        self.headless.resize(Size(width, height))
        self.look()
        return self.wait()

    def follow_hints(self, moves=5000, until=lambda: False):
        """Play on by hints, lifting curtains, until the game is over. A prompt without a hint gets Enter."""
        for _ in range(moves):
            if self.match.result or until():
                break
            if self.hidden_hand is not None:
                self.press(keys.SPACE)
            else:
                self.press(keys.HINT)
                self.press(keys.HINT if self.presenter.hint else keys.ENTER)
        return self

    def rampage(self, count, seed, restart=None):
        """Random keys, clicks and resizes. `restart(sitter)` brings the game back whenever it has been left."""
        rng, inks = random.Random(seed), set()
        self.app.exit = lambda: None
        for step in range(count):
            if restart and step % 20 == 0 and self.screen is not self.game:
                self.resize(*SIZES[0])
                self.hit(keys.SPACE if self.in_game and self.presenter.curtain is not None else keys.BACK)
                if not self.in_game or self.match.result:
                    restart(self)
            self.now += rng.choice((0.02, 0.3, 0.7, 0.7))
            self._random_input(rng)
            for _ in range(4):
                if self.clock.due is not None and self.clock.due <= self.now:
                    self.do(self.clock.run_next)
            if step % 10 == 0 and self.text and self.in_game:
                inks.update(*map(zip, self.canvas.inks, self.canvas.grounds))
        for ink, ground in inks:
            assert style(self.context.look(), ink, ground) is not None

    def _random_input(self, rng):
        roll, (width, height) = rng.random(), self.app.size
        x, y = rng.randrange(width), rng.randrange(height)
        if roll < 0.01 or isinstance(self.screen, TooSmallScreen):
            self.headless.resize(Size(*rng.choice(SIZES[:1] * 6 + SIZES)))
        elif roll < 0.13:
            self.click_at(x, y)
        elif roll < 0.15:
            self.mouse(rng.choice((events.MouseScrollUp, events.MouseScrollDown)), x, y)
        elif roll < 0.4:
            self.hit(rng.choice([each.key for each in self.screen.offered() if each.key not in ("", "q", "?")]))
        else:
            self.hit(rng.choice(ALL_KEYS))

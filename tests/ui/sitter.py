"""Someone at the keyboard: drives the real screens by keys and clicks, on a clock that the test controls."""

import random
from collections import deque

from potion_games.table.home import Home
from potion_games.table.match import Match
from potion_games.table.players import read_players
from potion_games.table.settings import Settings
from potion_games.table.setup import set_up
from potion_games.ui import keys, opening
from potion_games.ui.colours import style
from potion_games.ui.cursor import Cursor
from potion_games.ui.game_screen import GameScreen
from potion_games.ui.screens.menu import MenuScreen
from potion_games.ui.stage import Stage

SIZES = [(80, 24), (120, 36), (200, 50), (97, 29), (116, 34), (80, 50), (190, 24), (60, 20)]
ALL_KEYS = [
    *["enter", "left", "right", "up", "down", "tab"] * 5,
    *["space", "escape", "escape", "shift+tab", "backspace", "home", "end", "pagedown", "?", "/", "[", "]", "é", "小"],
    *"abcdefghijklmnoprstuvwxyz0123456789",
]


class Sitter:
    """`watch(sitter)` is called at every frame, animations and bots' moves included."""

    def __init__(self, folder, size=(80, 24), *, watch=None, home=None, **settings):
        overrides = {"animation": False, "bot_speed": "instant", **settings}
        self.stage = Stage(Settings.load(home or Home.at(folder), overrides))
        self.stage.size, self.stage.clock = size, lambda: self.now
        self.now, self.watch, self.presses = 1000.0, watch, []
        self.stage.push(MenuScreen(self.stage))
        self.look()

    def start(self, game, players="Ann,Bo", *, seed=1, cards=None, open_hands=False, **options):
        match = Match.begin(set_up(game, read_players(players.split(",")), seed, options, cards))
        return self.sit(match, open_hands=open_hands)

    def sit(self, match, *, open_hands=False):
        opening.start_game(self.stage, match, open_hands=open_hands)
        self.screen.host.hint_level = "normal"
        return self.wait()

    def learn(self, game):
        opening.learn(self.stage, game)
        return self.wait()

    @property
    def screen(self):
        return self.stage.top

    @property
    def host(self):
        return next(screen.host for screen in reversed(self.stage.screens) if isinstance(screen, GameScreen))

    @property
    def match(self):
        return self.host.match

    @property
    def in_game(self):
        return any(isinstance(screen, GameScreen) for screen in self.stage.screens)

    @property
    def shown_seat(self):
        return self.host.sight.view.seat

    @property
    def humans(self):
        return self.host.humans

    @property
    def text(self):
        return str(self.canvas)

    def look(self):
        """Draw a frame, as the app does after each input, and return when the next is due."""
        due = self.stage.tick()
        self.canvas = self.stage.frame()
        if self.watch:
            self.watch(self)
        return due

    def wait(self, seconds=None, *, most_frames=20_000):
        """Let this much time pass; by default, until nothing is due within most of a second and no bot is to move."""
        end = self.now + (seconds or 0)
        for _ in range(most_frames):
            due = self.look()
            if due is None or (due > end if seconds is not None else self._at_rest()):
                self.now = max(self.now, end)
                return self
            self.now = max(self.now, due)
        raise AssertionError("the screen never came to rest")

    def _at_rest(self):
        """A running clock, such as a turn's timer, isn't worth waiting for."""
        if not isinstance(self.screen, GameScreen):
            return True
        host = self.host
        return bool(host.asked) and not host.animation and host.banner is None

    def press(self, *pressed):
        """Press keys at a thoughtful pace, waiting after each for the screen to come to rest."""
        for key in pressed:
            self.now += 0.7
            self.hit(key).wait()
        return self

    def hit(self, key):
        """Press a key this instant, and draw one frame."""
        self.presses.append(key)
        self.stage.press(key)
        self.look()
        return self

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
        """Choose from the open popup by arrows and Enter."""
        labels = [action.label for action in self.screen.popup.actions]
        index = next((index for index, each in enumerate(labels) if label in each), None)
        assert index is not None, f"{label!r} is not among {labels}"
        while self.screen.popup.index != index:
            self.press("down")
        return self.press("enter")

    def click(self, *target):
        """Move the mouse to a spot's key, or to some text on the screen, and click."""
        if target in self.canvas.spots:
            rect = self.canvas.spots[target].rect
            x, y = rect.x + rect.width // 2, rect.y + rect.height // 2
        else:
            x, y = self.find(*target)
        self.now += 0.7
        self.stage.hover(x, y)
        self.look()
        self.stage.click(x, y)
        return self.wait()

    def find(self, text):
        """Where some text last stands on the screen."""
        found = [(row.find(text), y) for y, row in enumerate(self.text.splitlines()) if text in row]
        assert found, f"{text!r} is not on the screen:\n{self.text}"
        return found[-1]

    def resize(self, width, height):
        self.stage.size = (width, height)
        return self.wait()

    def follow_hints(self, moves=5000, until=lambda: False):
        """Play on by hints, lifting curtains, until the game is over. A prompt without a hint gets Enter."""
        for _ in range(moves):
            if self.match.result or until():
                break
            host = self.host
            if host.keyboard.waiting is not None:
                self.press(keys.SPACE)
            else:
                self.press(keys.HINT)
                self.press(keys.HINT if host.hint else keys.ENTER)
        return self

    def rampage(self, count, seed, restart=None):
        """Random keys, clicks and resizes. `restart(sitter)` brings the game back whenever it has been left."""
        rng, inks = random.Random(seed), set()
        for step in range(count):
            self.stage.finished = False
            if restart and step % 20 == 0 and not isinstance(self.screen, GameScreen):
                self.stage.size = SIZES[0]
                self.stage.pop()
                if not isinstance(self.screen, GameScreen) or self.match.result:
                    restart(self)
            self.now += rng.choice((0.02, 0.3, 0.7, 0.7))
            roll, (width, height) = rng.random(), self.stage.size
            x, y = rng.randrange(width), rng.randrange(height)
            if roll < 0.01 or self.stage.too_small:
                self.stage.size = rng.choice(SIZES[:1] * 6 + SIZES)
            elif roll < 0.13:
                if self.stage.hover(x, y):
                    self.look()
                self.stage.click(x, y)
            elif roll < 0.15:
                self.stage.wheel(x, y, rng.choice((-1, 1)))
            elif roll < 0.4:
                self.stage.press(rng.choice([each.key for each in self.screen.offered() if each.key not in ("q", "?")]))
            else:
                self.stage.press(rng.choice(ALL_KEYS))
            self.look()
            if step % 10 == 0:
                inks.update(*map(zip, self.canvas.inks, self.canvas.grounds))
        for ink, ground in inks:
            assert style(self.stage.look, ink, ground) is not None

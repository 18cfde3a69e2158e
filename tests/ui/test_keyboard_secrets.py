"""Three friends press keys at random, and no frame shows a hand to anyone but its owner."""

import random
import re

import pytest

from potion_games.ui.action import Action
from potion_games.ui.presenters.live import LivePresenter
from tests.engines.gemslingers.table import position
from tests.playing import under_way
from tests.ui.sitter import Sitter

NAMES = ("Ann", "Bo", "Cy")
NAMING_PROMPT = re.compile(r"I am (\w+): show my hand|^ (\w+) +press Space to see your hand")
FOR_EVERYONE = re.compile(r"^ Sling! |Does the table agree\?")
KEYS = [*["space", "enter", "right"] * 4, "left", "up", "down", "tab", "escape", *"eeesssyyn123cpruvgmii"]
PRIVATE = {"lightning": True, "private_hands": True}
RUNS = [*KEYS, "s space", "s 2 space", "v v 2 space", "u y"]


class Room:
    """Who holds the keyboard, judged from what the screen has said and who has had to act."""

    def __init__(self):
        self.holder = None
        """None when it could be anyone."""
        self.moves_seen = 0
        self.hands_shown = set()
        self.interruptions = set()

    def before_key(self, sitter, key):
        """Only the player whom a prompt names answers it."""
        if key == "space" and (named := NAMING_PROMPT.search(sitter.text)):
            self.holder = NAMES.index(named[1] or named[2])

    def __call__(self, sitter):
        if not sitter.in_game:
            return
        match = sitter.match
        pressed = set(range(self.moves_seen, len(match.record))) - match.joined  # not by orders
        go = match.engine.goes(match.state)[:1]  # where all may act, one keyboard still serves one at a time
        waited_for = () if sitter.presenter.update.looking else go or match.deciders
        busy = {*waited_for, *(match.record[place].seat for place in pressed)} - {None}
        self.moves_seen = len(match.record)
        if interruption := FOR_EVERYONE.search(sitter.text):
            self.interruptions.add(interruption[0].strip())
        if interruption or any(seat != self.holder and not match.players[seat].bot for seat in busy):
            self.holder = None
        assert sitter.shown_seat in (None, self.holder), f"a hand is on show after {sitter.presses[-8:]}"
        self.hands_shown.add(sitter.shown_seat)
        known = {event.text for event in match.log if event.visible_to(self.holder)}
        for event in match.log[-12:]:
            assert event.text in known or event.text not in sitter.text, "a whisper is on show"


def press_at_random(folder, game, seed, count, **options):
    room, rng = Room(), random.Random(seed)
    sitter = Sitter(folder, watch=room, animation=seed % 2 == 0).sit(under_way(game, 25 * seed, NAMES, seed, **options))
    for _ in range(count):
        if not sitter.in_game or sitter.match.result or len(sitter.humans) < len(NAMES):
            break
        for key in rng.choice(RUNS).split():
            room.before_key(sitter, key)
            sitter.now += rng.choice((0.1, 0.7, 0.7, 0.7))
            sitter.hit(key)
    return room


@pytest.mark.parametrize("game", ["valley", "gemslingers"])
def test_random_keys_never_show_another_hand(game, tmp_path):
    rooms = [press_at_random(tmp_path, game, seed, 200) for seed in range(4)]
    assert set().union(*(room.hands_shown for room in rooms)) == {None, 0, 1, 2}
    expected = {"Does the table agree?", *["Sling!"] * (game == "gemslingers")}
    assert set().union(*(room.interruptions for room in rooms)) == expected


def test_random_keys_never_show_another_hand_in_private_lightning_rounds(tmp_path):
    runs = ((2, 15), (6, 0))
    rooms = [press_at_random(tmp_path, "gemslingers", seed, 200, **PRIVATE, go_seconds=clock) for seed, clock in runs]
    assert set().union(*(room.hands_shown for room in rooms)) == {None, 0, 1, 2}
    assert "Sling!" in set().union(*(room.interruptions for room in rooms))


def private_lightning(folder, clock=0):
    game = position(["diamond opal", "onyx"], ["ruby", "ruby"], players=3, go_seconds=clock, **PRIVATE)
    return Sitter(folder).sit(game.match).press("space")


def test_a_question_about_a_hand_closes_when_its_owner_runs_out_of_time(tmp_path):
    sitter = private_lightning(tmp_path, clock=15)
    assert "You could still purify a Diamond" in sitter.press("e").text
    assert "Pass the keyboard to Bo" in sitter.wait(16).text
    assert (sitter.press("space").dialog, sitter.shown_seat) == (None, 1)


def test_a_lightning_go_stays_its_owners_while_the_hand_is_hidden(tmp_path):
    sitter = private_lightning(tmp_path)
    assert "Sling!  Bo: cast a gem" in sitter.press("s").text
    assert NAMING_PROMPT.match(sitter.press("escape").text)[2] == "Ann"
    assert sitter.press("v", "2", "space").shown_seat == 1
    assert "your go" not in sitter.text
    assert sitter.press("a").match.record == []
    assert "Pass the keyboard to Ann" in sitter.press("v").text


def test_the_random_keys_catch_a_footer_that_shows_a_hand_to_whoever_is_slinging(tmp_path, monkeypatch):
    careful = LivePresenter.hand_actions

    def careless(self):
        unnamed = self.update.hidden_hand and self.display.busy
        return [Action("space", "Show my hand", self.seat.show_hand)] if unnamed else careful(self)

    monkeypatch.setattr(LivePresenter, "hand_actions", careless)
    with pytest.raises(AssertionError, match="a hand is on show"):
        for seed in (1, 2, 3):
            press_at_random(tmp_path, "gemslingers", seed, 200)


def test_space_does_not_show_the_current_hand_to_someone_who_is_slinging(tmp_path):
    sitter = Sitter(tmp_path).start("gemslingers", "Ann,Bo,Cy", seed=5)
    sitter.press("space", "enter", "e", "space", "enter", "right", "right", "right", "enter", "e")
    sitter.press("space", "enter", "e", "space", "s", "2")
    assert "show my hand" not in sitter.text.lower()
    assert sitter.press("space").shown_seat is None
    assert "I am Ann: show my hand" in sitter.press("escape").text
    assert sitter.press("space").shown_seat == 0

"""Whole games through the screen."""

import re
from functools import partial

import pytest

from potion_games.table.lesson import load_steps
from potion_games.ui.games.slingers.selections import selections_for
from potion_games.ui.screens.results import ResultsScreen
from tests.ui.sitter import Sitter
from tests.ui.slingers.reading import made, words

KEYS = {"throw": "t", "use": "t", "sell": "s", "drop": "d", "trash": "x", "load": "l", "unload": "d"}
ABILITIES = {"name": "Name", "take": "Take", "draw": "Draw", "sling": "Sling", "scavenge": "trash"}
ABILITIES |= {"conjure": "fresh", "tint": "Change", "hurl": "Hurl", "swap": "Swap"}


def press_keys_for(sitter, move, selections):
    """Start a move with its key, and then point at or choose whatever is asked for."""
    before = len(sitter.match.record)
    if move.verb in ("end", "flip", "pass"):
        sitter.press(move.verb[0])
    elif move.verb in ABILITIES:
        sitter.press("a").choose(ABILITIES[move.verb])
    elif move.verb == "unload":
        sitter.go_to(*selections[0]).press("enter").choose("Drop a loaded")
    else:
        sitter.go_to(*selections[0]).press(KEYS.get(move.verb, "enter"))
    while len(sitter.match.record) == before:
        if sitter.dialog:
            labels = [action.label for action in sitter.dialog.answers]
            sitter.choose(next(each for each in (*selections, "Yes") if each in labels))
        else:
            sitter.go_to(*selections[sitter.controls.scene.begun.depth]).press("enter")


@pytest.mark.parametrize(
    ("characters", "options"),
    [("pluot isadore", {}), ("reets bolo nickles", {"mode": "capture", "goal": 3, "cruel": True})],
)
def test_a_whole_game_by_keys_with_never_a_curtain(tmp_path, characters, options):
    picks, curtains = characters.split(), set()
    sitter = Sitter(tmp_path).start("slingers", ",".join(["Ann", "Bo", "Cy"][: len(picks)]), seed=4, **options)
    sitter.watch = lambda sitter: curtains.add(sitter.presenter.curtain)
    for character in picks:
        sitter.go_to("pick", character).press("enter")
    match = sitter.match
    while not match.result:
        wanted, selections = (
            match.choose(match.actor, "normal"),
            partial(selections_for, match.engine.box, match.view()),
        )
        press_keys_for(sitter, wanted, selections(wanted))
        last = match.record[-1].move
        assert (last.verb, selections(last)) == (wanted.verb, selections(wanted))
    assert isinstance(sitter.press("enter").screen, ResultsScreen)
    assert curtains == {None}
    assert "Game over" in sitter.press("escape").text


@pytest.mark.parametrize(("size", "helped"), [((80, 24), None), ((120, 36), None), ((80, 24), 0), ((80, 24), 1)])
def test_the_guided_game_is_played_by_the_keys_that_it_names(tmp_path, size, helped):
    """They must still be the right keys when every other step is left to "Do it for me"."""
    sitter, steps = Sitter(tmp_path, size).learn("slingers"), load_steps("slingers")
    for number, step in enumerate(steps):
        assert sitter.presenter.step == step
        assert len(step.say) <= 150
        assert set(step.say.split()) <= set(words(sitter).split())
        assert all(
            any(key[: len(point)] == point for key in sitter.canvas.spots) for point in sitter.presenter.pointed_at()
        )
        named = re.findall(r"(?:Press|, then) (\w+)", step.say) if step.play else ["Enter"]
        sitter.press(*(["i"] if step.play and number % 2 == helped else map(str.lower, named)))
    assert made(sitter) == [move for step in steps for move in (*step.play, *step.replies)]
    assert "10 damage, 10 -> 0" in sitter.match.log[-1].text
    assert "That is the whole idea" in sitter.text


def test_a_crowd_of_bots_is_drawn_while_it_plays_and_hints_point_at_the_table(tmp_path):
    def hints_point_at_something(sitter):
        assert set(sitter.presenter.pointed_at()) <= set(sitter.canvas.spots)

    sitter = Sitter(tmp_path).start("slingers", "Ann,bot,bot,bot,bot", seed=2)
    sitter.watch = hints_point_at_something
    assert sitter.follow_hints().match.result

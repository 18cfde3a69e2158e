"""The winning move, the highlights, and what each player made."""

import re

import pytest
from msgspec.structs import replace

from potion_games.core.events import Event
from potion_games.engines.slingers.events import Eliminated
from potion_games.table.secrecy import visible
from potion_games.ui.canvas import Canvas
from potion_games.ui.games.slingers.ending import SlingersEnding
from potion_games.ui.geometry import Rect
from tests.engines.slingers.table import Game, character, hot, ring, seat, vessel
from tests.playing import finished
from tests.ui.sitter import Sitter


def ending(game, *moves):
    game.play(*moves)
    return SlingersEnding(game.match.engine, game.match.view(None), visible(game.match.entries, None))


def duel():
    potions = hot(2, name="Ember"), hot(9, name="Acid")
    ann = seat(*potions, vessel(name="Jug"), ring(name="Shell", armour=1), who=character(flip={"pay": 1}))
    return ending(Game(ann, seat(essence=1)), "flip", "throw 1 at 2", "throw 1 at 2", "end")


def test_the_last_blow_and_the_best_moments_are_named():
    ended = duel()
    assert ended.winning_move() == "Ann's Acid hit Bo for 9 and shattered the last cube."
    texts = {entry.at: " ".join(event.text for event in entry.events) for entry in ended.log}
    assert [(title, text) for title, text, _ in ended.highlights()] == [
        ("Biggest hit", "Ann's Acid hit Bo for 9."),
        ("Fiercest turn", "Ann dealt 10 damage in 2 hits."),
        ("First to flip", "Ann flipped Character 0."),
    ]
    for highlight, word in zip(ended.highlights(), ("Acid", "Ember", "flip"), strict=True):
        assert word in texts[highlight.at]


def test_capture_is_won_by_a_blow_or_by_a_feat():
    blow = Game(seat(hot(3, name="Acid"), captured=6), seat(hp=3), mode="capture")
    assert (
        ending(blow, "throw 1 at 2", "end").winning_move() == "Ann's Acid hit Bo for 3 and shattered the winning cube."
    )
    feat = ending(Game(seat(captured=11), seat(), feats=[{"name": "Tight Fist", "feat": "thrift"}]), "end")
    assert (feat.winning_move(), feat.highlights()) == ("Ann earned the winning cube with Tight Fist.", [])


def test_an_undying_players_win_or_fall_is_explained():
    def undying(*holster):
        return seat(*holster, ring(name="Heart", undying=True), hp=0, essence=0)

    won = ending(Game(undying(hot(10)), seat(essence=1)), "throw 1 at 2", "end")
    assert won.winning_move().endswith("shattered the last cube. Heart kept Ann in.")
    lost = ending(Game(undying(), seat()), "trash 1")
    assert lost.winning_move() == "Ann had no Essence, and lost what had kept them in the game."


def test_a_log_of_bare_sentences_tells_nothing():
    ended = duel()
    ended.log = [replace(entry, events=(Event(0, "Something happened."),)) for entry in ended.log]
    assert (ended.winning_move(), ended.highlights()) == ("", [])


@pytest.mark.parametrize("painted", [False, True])
def test_the_character_and_holster_stay_within_any_rectangle(painted):
    ended = duel()
    for size in (0, 0), (9, 0), (1, 9), (12, 7), (40, 1), (18, 3), (38, 5), (28, 8), (58, 12), (48, 16), (98, 20):
        canvas, rect = Canvas(100, 22, painted=painted), Rect(1, 1, *size)
        ended.draw_made(canvas, rect, 0)
        assert size[0] < 18 or all(word in str(canvas) for word in ("Character 0", "Jug", "Shell")), size
        canvas.fill(rect)
        assert canvas.looks_like(Canvas(100, 22)), size


def test_of_those_who_are_out_whoever_lasted_longer_finishes_higher(tmp_path):
    match = finished("slingers", ["Ann", "Bo", "Cy", "Dee"], 1)
    fallen = [match.state.names[event.target] for event in match.log if isinstance(event, Eliminated)]
    text = Sitter(tmp_path, (120, 36)).sit(match).press("enter").text
    assert re.findall(r"╭ (\d) (\w+)", text) == list(zip("234", reversed(fallen), strict=True))

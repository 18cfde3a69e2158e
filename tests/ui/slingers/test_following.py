"""Following the game: the recap, the marks, the log, the clock and the players' pages."""

import pytest

from potion_games.ui.colours import SEATS
from potion_games.ui.games.slingers.report import SlingersReporter
from tests.engines.slingers.table import (
    BO,
    Game,
    artifact,
    bonus,
    character,
    cold,
    hot,
    ring,
    seat,
    slingers,
    vessel,
    wet,
)
from tests.ui.slingers.reading import under, words


def logged(game, *moves):
    events = [event for move in moves for event in game.match.play(move)]
    return [event.text for event in SlingersReporter(game.match.engine, game.state.names).merged(events)]


def test_a_turn_opens_with_your_losses_and_then_the_rivals_deeds(sit):
    bo = seat(hot(4, name="Acid", thrown={"smash": 1}), who=character(flip={"pay": 6}))
    sitter = sit(slingers(wet(name="Brine"), bo=bo, pips=0)).press("e", "t", "f", "e")
    assert "► Bo's Acid hit you, 10 → 6. Bo's Acid cost you Brine. Bo flipped Character 1." in words(sitter)


def test_captured_cubes_and_achievements_are_in_the_recap(sit):
    feats = [{"name": "Tight Fist", "feat": "thrift"}]
    game = Game(seat(hp=1), seat(hot(name="Acid"), hot(2)), seat(hp=2), feats=feats)
    game.play("end", "throw 1 at 1", "throw 1 at 3", "end", "end")
    text = words(sit(game).resize(120, 36))
    assert "Bo captured a cube of yours." in text
    assert "captured 2 cubes" in text
    assert "Cy earned a cube for spending nothing." in text


def test_many_losses_are_added_up_where_they_do_not_fit(sit):
    bo, cy = seat(*(hot(2) for _ in range(4))), seat(hot(thrown={"smash": 1}), hot())
    game = Game(seat(wet(name="Brine")), bo, cy)
    game.play("end", *["throw 1 at 1"] * 4, "end", "throw 1 at 1", "throw 1 at 1", "end")
    assert "► You lost Brine, 8 HP to Bo, 2 HP to Cy and a cube. 8 things done to you (g)" in words(sit(game))


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_the_stall_bought_from_and_the_player_hit_are_marked_until_the_first_move(sit, size):
    game = Game(seat(hot()), seat(hot()), players=3, market={5: artifact(name="Bellows")})
    game.play("end", "buy 5", "throw 1 at 3", "end", "end")
    sitter = sit(game).resize(*size)

    def marked():
        spots = [key for key in sitter.canvas.spots if key[0] in ("market", "player")]
        return [key for key in spots if "\n✦" in "\n" + under(sitter, *key)]

    assert marked() == [("market", 5), ("player", 3)]
    rect = sitter.canvas.spots["player", 3].rect
    row = next(y for y in range(rect.y, rect.bottom) if sitter.canvas.at(rect.x, y) == "✦")
    assert SEATS[BO] in sitter.canvas.inks[row][rect.x]
    assert "Vessel" in under(sitter, "market", 5)
    assert "New here: Bo bought Bellows for 3." in sitter.press("5").text
    sitter.press("enter")
    assert marked() == []


def test_the_log_merges_chores():
    game = slingers(vessel(name="Jug"), hot(name="Ember"), wet(name="Brine"))
    assert logged(game, "load 2 into 1", "load 2 into 1", "buy 1", "buy 2", "throw 1 at 2") == [
        "Ann loaded Ember and Brine into Jug.",
        "Ann bought Spare Potion ×2 for 4.",
        "Ann threw Jug at Bo: 2 damage, 10 → 8.",
    ]


def test_the_log_says_what_an_achievement_was_for():
    game = slingers(feats=[{"name": "Deep Pockets", "feat": "pips", "count": 6}])
    assert logged(game, "end") == ["Ann earned a cube for holding 6 pips (Deep Pockets): 1 of 12."]


@pytest.mark.parametrize(
    ("card", "rival", "reason"),
    [
        (hot(0, name="Mint", thrown={"heal": 3}), seat(), "Mint had nothing to heal."),
        (hot(0, name="Rot", thrown={"smash": 1}), seat(), "Rot found the holster empty."),
        (hot(1), seat(ring(name="Shell", armour=1)), "all its damage was prevented by Shell."),
        (hot(1), seat(hp=0), "The vial was already empty."),
    ],
)
def test_the_log_says_why_a_card_did_nothing(card, rival, reason):
    assert any(line.endswith(reason) for line in logged(slingers(card, bo=rival), "throw 1 at 2", "end"))


def test_the_log_explains_a_dud_and_blames_no_card_that_worked():
    gun = artifact(bonus("hot", damage=1), name="Gun", loaded=[cold(name="Sleet")])
    game = slingers(gun, hot(thrown={"smash": 1}), bo=seat(hot(), hot()), advanced=True)
    lines = logged(game, "use 1 1 at 2", "throw 2 at 2", "smash 1", "end")
    assert lines[1] == "Sleet did nothing: its quality opposes the bonus of Gun."
    assert len(lines) == 4


@pytest.mark.parametrize(
    ("ann", "bo", "options", "clock", "status"),
    [
        ({}, {"essence": 2}, {}, "◆◆ 2 cubes", "Last one standing"),
        ({}, {"essence": 1}, {}, "◆ last cube", "Bo is one vial from defeat"),
        ({"essence": 1}, {"essence": 1}, {}, "◆ last cube", "One good turn could end it"),
        ({}, {"captured": 5}, {"mode": "capture"}, "★ 5 of 7", "Capture 7 cubes"),
        ({}, {"captured": 6}, {"mode": "capture"}, "★ 6 of 7", "Bo is 1 cube from winning"),
    ],
)
def test_the_clock_is_in_sight_at_both_sizes(sit, ann, bo, options, clock, status):
    sitter = sit(Game(seat(**ann), seat(**bo), **options))
    for size in (80, 24), (120, 36):
        assert clock in under(sitter.resize(*size), "player", 2)
        assert status in sitter.text.splitlines()[0]


def test_a_player_who_is_kept_in_without_essence_is_shown_to_be(sit):
    bo = seat(ring(name="Heart", undying=True), hp=0, essence=0)
    sitter = sit(slingers(hot(), bo=bo))
    assert "undying" in under(sitter, "player", 2)
    assert "Heart keeps Bo in" in sitter.text.splitlines()[0]
    assert "Only losing Heart puts them out." in words(sitter)


def test_a_hurled_card_is_not_said_to_have_done_the_damage_itself(sit):
    game = slingers(bo=seat(ring(name="Band", armour=1, buy=5), who=character({"hurl": 1})))
    game.play("end", "hurl 1 at 1", "end")
    assert "Bo hurled Band at you for its price, 10 → 5." in words(sit(game))


def test_one_key_lays_out_all_that_the_player_under_the_cursor_has(sit):
    jug = vessel(name="Jug", loaded=[wet(2, name="Brine", mixed={"heal": 1})])
    bo = seat(jug, deck=[ring(name="Shell", armour=1)], who=character({"potion_bonus": 2}), hp=4, essence=3)
    page = words(sit(slingers(bo=bo)).go_to("player", 2).press("w"))
    for fact in (
        "Bo has 4 HP in the vial and 2 spare cubes: 24 HP in all.",
        "Jug Deal the loaded damage.",
        "Brine 2 damage. In a vessel: heal 1.",
        "Your thrown potions deal +2.",
        "Shell Every hit on you deals 1 less.",
    ):
        assert fact in page


def test_a_last_cube_is_not_called_the_end_while_an_item_would_keep_its_owner_in(sit):
    sitter = sit(slingers(hot(), bo=seat(ring(name="Heart", undying=True), essence=1)))
    assert "Heart keeps Bo in" in sitter.text.splitlines()[0]


@pytest.mark.parametrize("loaded", [[hot()], []])
def test_a_ritual_is_announced_a_turn_ahead(sit, loaded):
    witch = character({"take": {"price": 1}, "ritual": True}, item={"armour": 1})
    bo = seat("item", vessel(loaded=[hot()]), artifact(loaded=loaded), ring(armour=1), who=witch)
    assert ("Bo's ritual is ready" in sit(Game(seat(), bo)).text.splitlines()[0]) == bool(loaded)


def test_the_cursor_follows_a_card_that_is_drawn(sit):
    sitter = sit(Game(seat(cold(), deck=[hot()], who=character({"draw": {"price": 1}}))))
    assert sitter.press("1", "a", "enter").screen.cursor.key == ("held", 2)


def test_a_purchase_that_would_forfeit_the_win_is_questioned(sit):
    game = Game(seat(captured=11), seat(), feats=[{"name": "Tight Fist", "feat": "thrift"}])
    sitter = sit(game)
    assert "end your turn and win" in sitter.text
    assert "You would win by ending your turn now" in words(sitter.press("1", "enter"))

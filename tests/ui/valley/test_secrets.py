"""A whole game among three people, watched frame by frame."""

import random
from dataclasses import replace

import pytest

from potion_games import new_match
from potion_games.engines.valley.cards import ValleyCards
from potion_games.engines.valley.engine import Valley
from potion_games.engines.valley.events import StoleCards
from potion_games.engines.valley.moves import Use, read_as
from potion_games.table.keyboard import Keyboard
from potion_games.table.table import Change
from tests.engines.valley.hidden import reshuffle
from tests.engines.valley.position import ATTRIBUTES, POTIONS, special
from tests.ui.sitter import Sitter

WORDS = [attribute["id"] for attribute in ATTRIBUTES]


def marked_cards():
    """A set in which no two cards are alike, so that a name on the screen can mean only one card."""
    rng = random.Random(1)
    effects = [{"peek": "rival"}, {"peek": "each_rival"}, {"steal": 1}, {"forage": 3}, {"draw": 2}, {"share": 1}]
    return ValleyCards.model_validate(
        {
            "attributes": ATTRIBUTES,
            "ingredients": [{"name": f"Z{number:03}", "attributes": rng.sample(WORDS, 2)} for number in range(90)],
            "specials": [special(f"Z{100 + number}", effects[number % 6], copies=1) for number in range(30)],
            "potions": POTIONS[:2],
        }
    )


class Spy:
    """Knows who is at the keyboard from the keys alone, and checks each frame against what that person may know."""

    def __init__(self):
        self.looker, self.seen, self.known = None, set(), [set(), set(), set()]
        self.rng, self.checked = random.Random(0), None

    def __call__(self, sitter):
        if not sitter.in_game:
            return
        state, text = sitter.match.state, sitter.text
        if self.looker != state.turn:
            self.looker = None
        for seat, player in enumerate(state.players):
            self.known[seat] |= set(player.hand)
        self.known[state.turn] |= {
            *state.foraged,
            *(card for seat in state.peeked for card in state.players[seat].hand),
        }
        self.seen |= {*state.discarded, *state.destroyed, state.in_use}
        self.seen |= {card for player in state.players for board in player.boards for card in board.slots}
        allowed = self.seen | (set() if self.looker is None else self.known[self.looker])
        for card, item in enumerate(sitter.match.engine.box.items):
            assert card in allowed or item.name not in text, f"{item.name} is shown to {self.looker}:\n{text}"
        peeking = self.looker is not None and state.peeked
        assert peeking or "You see:" not in text
        cards = {key[1] - 1 for key in sitter.canvas.spots if key[0] in ("card", "offer")}
        assert cards <= (set() if self.looker is None else allowed)
        if self.looker is None:
            assert "lacks" not in text and "✓" not in text, "the marks on the objectives tell of a hand"
        if self.checked != (moment := (len(sitter.match.record) // 4, self.looker)):
            self.checked, other = moment, sitter.match.engine.copy(state)
            reshuffle(other, self.looker, self.rng)
            assert frame_of(sitter, other) == frame_of(sitter, state), "the screen depends on a secret"


def frame_of(sitter, state):
    """What Textual paints once the seat has sent an update from this state."""

    def send_update():
        sitter.match.state, sitter.match._listed = state, {}
        sitter.presenter.feed._changed(Change())
        sitter.game.redraw()

    sitter.headless.call(send_update)
    return [row.text for row in sitter.headless.rows()]


def lift_curtain(sitter):
    match = sitter.match
    assert f"Pass the keyboard to {match.state.names[match.actor]}" in sitter.text
    sitter.watch.looker = match.actor
    return sitter.press("space")


def play_turn(sitter):
    """Keep the objectives, use each Special, brew what is ready, have a look at the rivals, and end the turn."""
    match, seat = sitter.match, sitter.match.actor
    sitter.press("enter")
    while not match.result and (uses := [move for move in match.moves() if move.verb == "use"]):
        sitter.go_to("card", read_as(Use, uses[0]).card + 1).press("enter")
        while match.state.tasks:
            sitter.press("enter")
    for rival in match.state.peeked:
        sitter.go_to("seat", rival + 1).press("enter")
        assert all(match.engine.box.items[card].name in sitter.text for card in match.state.players[rival].hand)
        sitter.press("escape")
    if not match.result:
        ready = [place for place, fit in enumerate(sitter.controls.scene.fits, 1) if not fit.missing]
        if ready:
            sitter.go_to("objective", ready[0]).press("enter")
        sitter.press("g", "escape", "e")
        if sitter.dialog:
            sitter.press("y")
        assert match.actor != seat


def test_three_people_play_a_whole_game_and_no_hand_or_peeked_card_is_shown_to_the_wrong_one(tmp_path):
    sitter = Sitter(tmp_path, (120, 36), watch=Spy(), animation=True)
    sitter.start("valley", "Ann,Bo,Cy", seed=3, cards=marked_cards(), target=20)
    match = sitter.match
    while not match.result:
        play_turn(lift_curtain(sitter))
    assert match.result.ending == "target"
    assert all(any(deed in event.text for event in match.log) for deed in ("peeked", "stole", "pick 1 of 3"))


def test_the_watch_catches_a_hand_left_on_show(tmp_path, monkeypatch):
    sitter = lift_curtain(Sitter(tmp_path, (120, 36), watch=Spy()).start("valley", "Ann,Bo,Cy", cards=marked_cards()))
    monkeypatch.setattr(Keyboard, "follow", lambda self, players: None)
    with pytest.raises(AssertionError, match="is shown to None"):
        play_turn(sitter)


def test_the_watch_catches_a_figure_that_tells_of_the_deck(tmp_path, monkeypatch):
    sitter, view = Sitter(tmp_path, watch=Spy()).start("valley", "Ann,Bo,Cy", cards=marked_cards()), Valley.view
    monkeypatch.setattr(
        Valley, "view", lambda self, state, seat: replace(view(self, state, seat), item_deck=state.item_deck[-1])
    )
    with pytest.raises(AssertionError, match="depends on a secret"):
        lift_curtain(sitter)


def after_secret_dealings():
    """Ann has foraged, drawn, robbed Bo and peeked at Cy. The turn is still hers, and she is choosing a card."""
    cards = marked_cards()
    match = new_match("valley", ("Ann", "Bo", "Cy"), 1, {}, cards)
    state, numbers = match.engine.copy(match.state), {item.name: n for n, item in enumerate(match.engine.box.items)}
    peek, steal, forage, draw, again = used = [numbers[name] for name in ("Z100", "Z102", "Z103", "Z104", "Z109")]
    for pile in (state.item_deck, *(player.hand for player in state.players)):
        pile[:] = [card for card in pile if card not in used]
    state.players[0].hand = sorted(state.players[0].hand[:5] + used)
    state.item_deck += [card for card in match.state.players[0].hand if card not in state.players[0].hand]
    match = match.branch(state)
    for text in ("keep", f"use {draw + 1}", f"use {steal + 1}", "target 2", f"use {forage + 1}"):
        match.play(text)
    for text in (match.moves()[0], f"use {peek + 1}", "target 3", f"use {again + 1}"):
        match.play(text)
    return match


def named(sitter):
    """The Items named on the table, on every player's page and in the log."""
    text = sitter.text
    sitter.press("w")
    text += "".join(sitter.press("right").text for _ in range(3))
    text += sitter.press("escape", "g").text
    sitter.press("escape")
    return {card for card, item in enumerate(sitter.match.engine.box.items) if item.name in text}


def test_the_pages_the_log_and_a_look_out_of_turn_show_each_person_their_own_secrets_and_no_others(tmp_path):
    match = after_secret_dealings()
    state = match.state
    ann, bo, cy = (set(player.hand) for player in state.players)
    stolen = {card for event in match.log if isinstance(event, StoleCards) for card in event.cards}
    public = {*state.discarded, state.in_use}
    sitter = Sitter(tmp_path, (100, 40)).sit(match)
    assert named(sitter) - public == set(), "behind the curtain"
    assert named(sitter.press("space")) - public == ann | cy | set(state.foraged)
    assert named(sitter.press("v")) - public == set(), "with the hand hidden"
    sitter.press("v").choose("Bo")
    assert named(sitter) - public == set(), "before Bo has lifted the curtain"
    assert named(sitter.press("space")) - public == bo | stolen
    assert "waits while Bo looks" in sitter.text
    sitter.press("v", "v").choose("Cy")
    assert named(sitter.press("space")) - public == cy


def test_the_marks_are_the_same_whatever_the_secrets_were(tmp_path):
    match = after_secret_dealings()
    for move in (match.moves()[0], "end"):
        match.play(move)
    sitter = Sitter(tmp_path, (120, 36)).sit(match).press("space")
    recap = sitter.game.recap
    public = replace(recap, events=[event for event in recap.events if event.seen_by is None])
    assert len(public.events) < len(recap.events)
    assert sitter.game.changes(recap) == sitter.game.changes(public) == {("hand",): 0}

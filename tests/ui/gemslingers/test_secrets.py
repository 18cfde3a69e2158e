"""Three friends and a bot play a whole game, and no frame shows anyone a hand that isn't theirs."""

import random
from dataclasses import replace

import pytest

from potion_games import load_match
from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.engines.gemslingers.preview import Preview
from potion_games.table.keyboard import Keyboard
from potion_games.ui.navigation import ToMenu
from tests.engines.gemslingers.hidden import reshuffle
from tests.ui.gemslingers.hands import make
from tests.ui.sitter import Sitter


class Room:
    """Who is looking at the screen, by the table's own manners and not by the app's account of them."""

    def __init__(self):
        self.alone = None
        """The player who has the screen to themselves; None when all can see it."""
        self.rng = random.Random(0)
        self.seen = set()
        self.checked = self.canvas = None

    def __call__(self, sitter):
        if not sitter.in_game:
            return
        match, presenter = sitter.match, sitter.presenter
        if sitter.game._behind and sitter.canvas is self.canvas:
            return  # a bot has moved, and within the same instant a new frame will replace the one that was checked
        self.canvas = sitter.canvas
        people = [seat for seat in match.deciders if not match.players[seat].bot]
        if set(people) - {self.alone} or (not people and match.state.turn != self.alone):
            self.alone = None
        shown = {key[1] for key in sitter.canvas.spots if key[0] == "hand"}
        own = () if self.alone is None else match.state.hands[self.alone]
        assert shown <= {match.engine.box.ids[gem] for gem in own}, "a hand is on show"
        for event in match.log[-8:]:
            assert event.visible_to(self.alone) or event.text not in sitter.text, "a whisper is on show"
        self.seen |= {"hand" if shown else "no hand", "bot" if match.players[match.state.turn].bot else "human"}
        self.seen |= {"animation"} if presenter.animation else set()
        if self.checked != (
            moment := (len(match.record), self.alone, len(sitter.presses) // 4, bool(presenter.animation))
        ):
            self.checked = moment
            assert self.with_secrets_changed(sitter) == self.frame(sitter), "the screen depends on a secret"

    def with_secrets_changed(self, sitter):
        """This frame again, after reshuffling all that the people looking may not know."""
        presenter, controls, state = sitter.presenter, sitter.controls, sitter.match.engine.copy(sitter.match.state)
        reshuffle(state, self.alone, self.rng)
        other, real = sitter.match.branch(state), (presenter.sight, controls.scene)
        presenter.sight = other.sight(sitter.shown_seat)
        controls.scene = replace(controls.scene, preview=Preview(presenter.sight))
        text = self.frame(sitter)
        presenter.sight, controls.scene = real
        return text

    def frame(self, sitter):
        return str(sitter.game.frame(*sitter.app.size))

    def lift_curtain(self, sitter):
        if (seat := sitter.hidden_hand) is not None:
            assert sitter.match.state.names[seat] in sitter.text
            self.alone = seat
            sitter.press("space")

    def open_up(self, sitter, key):
        """Press a key after which everybody may look."""
        self.alone = None
        sitter.press(key)


def test_no_frame_of_a_whole_game_shows_another_hand(tmp_path):
    room = Room()
    sitter = Sitter(tmp_path, watch=room, animation=True).start("gemslingers", "Ann,Bo,Cy,bot:easy", seed=44)
    done = set()
    while not sitter.match.result:
        room.lift_curtain(sitter)
        match, seat = sitter.match, sitter.presenter.asked[0]
        mid_turn = match.state.prompt is Prompt.PLAY
        slings = [(other, move) for other in range(3) if other != seat for move in match.moves(other)]
        if mid_turn and slings and "sling" not in done:
            done.add("sling")
            room.open_up(sitter, "s")
            make(sitter, *slings[0])
        elif mid_turn and match.state.round == 1 and seat == 1 and "take-back" not in done:
            done.add("take-back")
            sitter.press("u")
            room.open_up(sitter, "y")
            assert match.state.turn == 0
        elif mid_turn and match.state.round == 2 and "resume" not in done:
            done.add("resume")
            match.save(tmp_path / "game.json")
            room.alone = None
            sitter.go(ToMenu())
            assert "Pass the keyboard" in sitter.sit(load_match(tmp_path / "game.json")).text
        elif mid_turn and match.state.round == 2 and "hide" not in done:
            done.add("hide")
            room.open_up(sitter, "v")
        else:
            move = match.choose(seat, "normal")
            make(sitter, seat, move)
            if move.verb == "pair" and "undo" not in done:
                done.add("undo")
                assert sitter.press("u").match.record[-1:] != [(seat, move)]
    assert done == {"sling", "undo", "take-back", "resume", "hide"}
    assert room.seen == {"hand", "no hand", "bot", "human", "animation"}


def test_the_watch_catches_a_hand_left_on_show(tmp_path, monkeypatch):
    room = Room()
    sitter = Sitter(tmp_path, watch=room).start("gemslingers", "Ann,Bo,Cy")
    room.lift_curtain(sitter)
    monkeypatch.setattr(Keyboard, "follow", lambda self, players: None)
    with pytest.raises(AssertionError, match="a hand is on show"):
        sitter.press("e", "y")

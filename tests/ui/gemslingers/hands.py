"""Moves made as a person would make them, by keys."""

from potion_games.engines.gemslingers.moves import DONE
from potion_games.table.players import Player
from potion_games.ui.games.gemslingers import pointing


def seated(sitter, game, *bots, **options):
    """Sit down at a position from the rule tests, with these seats given to bots."""
    for seat in bots:
        game.match.players[seat] = Player(game.state.names[seat], "normal")
    sitter.sit(game.match, **options)
    if sitter.hidden_hand is not None:
        sitter.press("space")
    return sitter


def make(sitter, seat, move):
    """Press the keys for a move, and see that it was the one made."""
    made, verb, scene = len(sitter.match.record), move.verb, sitter.controls.scene
    first, *rest = pointing.spots_of(scene, seat, move) or [()]
    if verb in ("end", "pass"):
        sitter.press(verb[0])
        move = DONE if verb == "end" and scene.preview.box.lightning and scene.preview.view.round else move
    elif verb == "cast":
        _confirmed(sitter.go_to(*first).press("enter"))
        if sitter.controls.scene.aiming:
            sitter.go_to(*rest[0]).press("enter")
    elif verb == "unique":
        sitter.go_to(*first)
        sitter.press("x" if "x" in [action.key for action in sitter.screen.offered()] else "enter")
        for key in rest:
            sitter.go_to(*key).press("enter")
    else:
        sitter.go_to(*first).press("enter")
    if len(sitter.match.record) == made:
        _confirmed(sitter)
    assert sitter.match.record[made] == (seat, move), sitter.text


def _confirmed(sitter):
    if sitter.dialog:
        sitter.press("y")

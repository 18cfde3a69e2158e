"""Moves made as a person would make them, by keys."""

from potion_games.table.players import Player


def seated(sitter, game, *bots, **options):
    """Sit down at a position from the rule tests, with these seats given to bots."""
    for seat in bots:
        game.match.players[seat] = Player(game.state.names[seat], "normal")
    sitter.sit(game.match, **options)
    if sitter.host.keyboard.waiting is not None:
        sitter.press("space")
    return sitter


def make(sitter, seat, move):
    """Press the keys for a move, and see that it was the one made."""
    made, (verb, args) = len(sitter.match.record), move
    if verb in ("end", "pass"):
        sitter.press(verb[0])
    elif verb == "cast":
        _confirmed(sitter.go_to("pouch", seat, args[0]).press("enter"))
        if sitter.screen.scene.aiming:
            sitter.go_to("pouch" if args[2:] else "seat", args[1] - 1, *args[2:]).press("enter")
    elif verb == "unique":
        sitter.go_to("hand", args[0])
        sitter.press("x" if "x" in [action.key for action in sitter.screen.offered()] else "enter")
        for word in args[1:]:
            sitter.go_to("hand", word).press("enter")
    else:
        place = {"stash": ("stash",), "discard": ("pouch", seat)}.get(verb, ("hand",))
        sitter.go_to(*place, args[0]).press("enter")
    if len(sitter.match.record) == made:
        _confirmed(sitter)
    assert sitter.match.record[made] == (seat, move), sitter.text


def _confirmed(sitter):
    if sitter.screen.popup:
        sitter.press("y")

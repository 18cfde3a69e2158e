"""Positions for rule tests. Every piece is taken from where the deal put it, so that nothing is lost or doubled."""

import pytest

from potion_games import IllegalMove, new_match
from potion_games.engines.explosion.box import track_length
from potion_games.engines.explosion.marbles import heap, without
from potion_games.engines.explosion.pieces import Brew, Potion

ANN, BO, CY = 0, 1, 2
NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Flo")
EVERYTHING = {"fifth_ingredient": True, "sixth_student": True, "serum": True}


class Game:
    """A match whose every move is followed by an audit."""

    def __init__(self, match):
        self.match, self.box = match, match.engine.box

    def play(self, *moves):
        for move in moves:
            self.match.play(move)
            assert list(self.match.engine.audit(self.match.state)) == []
        return self

    def refuses(self, move, reason):
        with pytest.raises(IllegalMove, match=reason):
            self.match.play(move)

    def moves(self, verb=""):
        return [str(move) for move in self.match.moves() if str(move).startswith(verb)]

    def player(self, seat=ANN):
        return self.view.players[seat]

    def score(self, seat=ANN):
        return self.match.engine.standings(self.match.state)[seat]

    def holds(self, marbles):
        return self.view.hand == heap(marbles)

    def loose(self, colour):
        """How many of a colour are in the dispenser."""
        return "".join(self.match.state.tracks).count(colour)

    def pass_turn(self):
        """Pick from the bottom row, which explodes nothing, and finish the turn by the first answers."""
        seat = self.match.actor
        if not self.view.picked:
            self.play([move for move in self.moves("pick") if move.endswith(" 1")][-1])
        self.play("end")
        while self.match.actor == seat and self.view.prompt and not self.view.tied:
            self.play(self.moves()[-1])
        return self

    @property
    def view(self):
        return self.match.view(None)

    @property
    def log(self):
        return [event.text for event in self.match.log]


def explosion(
    *tracks,
    players=2,
    tiles=(),
    hand="",
    flasks=(),
    shelf="",
    drunk="",
    cauldron="",
    picked=False,
    bare=False,
    **options,
):
    """A game at Ann's first turn.

    `tracks` are the leftmost tracks, bottom first. The other marbles fill the other tracks and, if there is no room
    left, lie on top of these; `bare` keeps the first track as short as given. `tiles` are Ann's, as "wisdom 4" (the
    kind and its holes). `shelf` and `drunk` name her potions, and `cauldron` holds what has been Exchanged.
    """
    kinds = dict.fromkeys([*(tile.split()[0] for tile in tiles), *shelf.split(), *drunk.split()])
    kinds |= dict.fromkeys(options.pop("kinds", "").split())
    if "W" in "".join([*tracks, hand, *flasks]) and len(kinds) < 6:
        kinds["concoction"] = None
    match = new_match("explosion", NAMES[:players], seed=1, options={"kinds": list(kinds), **options})
    state, box = match.state, match.engine.box
    pool = sorted([*state.offer, *(tile for stack in state.stacks for tile in stack)])

    def take(kind=None, holes=None):
        wanted = (box.tiles[tile] for tile in pool)
        at = next(at for at, tile in enumerate(wanted) if kind in (None, tile.kind.id) and holes in (None, tile.holes))
        return pool.pop(at)

    own = [take(kind, int(holes)) for kind, holes in map(str.split, tiles)]
    potions = [Potion(take(kind)) for kind in shelf.split()] + [Potion(take(kind), True) for kind in drunk.split()]
    for seat, player in enumerate(state.players):
        on_burners = (own if seat == ANN else []) + [None, None]
        on_burners = [take(holes=7) if tile is None else tile for tile in on_burners[:2]]
        state.players[seat] = player._replace(
            burners=tuple(Brew.fresh(tile, box.tiles[tile].layers) for tile in on_burners),
            flask=heap(flasks[seat]) if seat < len(flasks) else "",
            shelf=tuple(potions) if seat == ANN else (),
        )
    state.stacks = [tuple(pool[at :: len(state.stacks)]) for at in range(len(state.stacks))]
    state.offer, state.prompt, state.round, state.hand, state.picked = (), None, 1, heap(hand), picked
    _lay_marbles(state, tracks, "".join([*tracks, hand, *flasks]), cauldron, bare)
    assert list(match.engine.audit(state)) == []
    return Game(match.branch(state))


def _lay_marbles(state, tracks, used, exchanged, bare):
    rest = without("".join(state.tracks), used + exchanged)
    if state.cauldron:
        rest += "W" * (len(exchanged) - used.count("W"))
        swapped = used.count("W") - len(exchanged) if used.count("W") > len(exchanged) else 0
        cut = len(rest) - swapped
        state.cauldron = heap((exchanged + rest[cut:]).ljust(12, "W"))
        rest = rest[:cut]
    length = track_length(len(state.players))
    state.tracks = [*tracks, *[""] * (5 - len(tracks))]
    for at in reversed(range(5)):
        room = length - len(state.tracks[at])
        state.tracks[at], rest = state.tracks[at] + rest[:room], rest[room:]
    if bare:
        # What doesn't fit elsewhere sits out the test as somebody's tie-break pick.
        spare, state.tracks[0] = state.tracks[0][len(tracks[0]) :], tracks[0]
        state.players[-1] = state.players[-1]._replace(tiebreak=heap(spare))


def card_file(folder, *kinds, recipe="R1 B1"):
    """Six kinds: the ones given, as the fields after their names, and plain ones for the rest."""
    fields = [*kinds, *["power: steal_flask"] * (6 - len(kinds))]
    tiles = f"[{{recipe: {recipe}, points: 2, copies: 4, starter: true}}]"
    rows = [f"  - {{id: k{at}, name: Kind {at}, {each}, tiles: {tiles}}}\n" for at, each in enumerate(fields)]
    path = folder / "set.yaml"
    path.write_text("format: 1\nkinds:\n" + "".join(rows))
    return path

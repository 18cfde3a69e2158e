"""What Gemslingers asks of people: `python -m tests.benchmarks.gemslingers_keys [GAMES]`.

The real screens are driven by real keys. People make the moves of `normal`, but wherever that would purify they take
Purify all.
"""

import sys
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from potion_games.engines.gemslingers.moves import END
from potion_games.engines.gemslingers.pieces import WAYS, Prompt
from tests.ui.gemslingers.hands import make
from tests.ui.sitter import Sitter

OWN_CHOICES = (Prompt.PLAY, Prompt.PAY, Prompt.POLISH)
SPELLLESS_ROUNDS = 10


def decisions(players, seed, *, asking="matters", spells=True, **options):
    """For each decision after the Rush Round: the scene, who made it, its verb, and how many keys it took."""
    with TemporaryDirectory() as folder:
        sitter = Sitter(Path(folder), last_call=asking).start("gemslingers", players, seed=seed, **options)
        while not sitter.match.result and (spells or sitter.match.state.round <= SPELLLESS_ROUNDS):
            scene, seat, pressed = sitter.controls.scene, sitter.presenter.actor, len(sitter.presses)
            move = sitter.match.choose(seat, "normal")
            if not spells:
                move = scene.plan.moves[0] if scene.plan.moves else END
            if move.verb in WAYS:
                sitter.press("a")
            else:
                make(sitter, seat, move)
            if scene.preview.view.round:
                yield scene, seat, move.verb, len(sitter.presses) - pressed
        sitter.close()


def against_bots(games, asking):
    """The stops in each round; the keys for chores in each turn; and those in the turns with no spell of one's own."""
    stops, chores, cast = Counter(), Counter(), set()
    for seed in range(games):
        for scene, seat, verb, keys in decisions("Ann,bot,bot,bot,bot", seed, asking=asking):
            view = scene.preview.view
            own_turn, when = view.turn == seat, (seed, view.round)
            stops[when] += not (own_turn and view.prompt in OWN_CHOICES) or (scene.reopened and verb == "end")
            if own_turn and verb in (*WAYS, "end", "stash"):
                chores[when] += keys
            elif own_turn and verb == "cast":
                cast.add(when)
    return list(stops.values()), list(chores.values()), [keys for when, keys in chores.items() if when not in cast]


def hand_overs(games, *, spells):
    """How often in each Lightning Round the keyboard goes to somebody, its first holder included."""
    counts, holder = Counter(), None
    for seed in range(games):
        for scene, seat, _, _ in decisions("Ann,Bo,Cy", seed, spells=spells, lightning=True):
            when = seed, scene.preview.view.round
            if not scene.in_window:  # which anyone may answer from where they sit
                counts[when] += (when, seat) != holder
                holder = when, seat
    return list(counts.values())


def main(games=20):
    stops, chores, ordinary = against_bots(games, "matters")
    rows = {
        "one person and four bots: stops outside their own turn's choices, a round": stops,
        "the same, with orders to be asked always": against_bots(games, "always")[0],
        "keys to purify and stash, in a turn with no spell of their own": ordinary,
        "the same, in any turn": chores,
        "Lightning, three people: hand-overs in a round with no spell": hand_overs(games, spells=False),
        "the same, with the spells of `normal`": hand_overs(games, spells=True),
    }
    print("| measure | median | most | rounds |\n|---|---|---|---|")
    for measure, counts in rows.items():
        print(f"| {measure} | {median(counts):g} | {max(counts)} | {len(counts)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

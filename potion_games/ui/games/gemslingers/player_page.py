"""All that one player has, with every spell in full."""

from collections import Counter
from collections.abc import Sequence

from potion_games.core.words import plural
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.text import Line


def player_page(scene: Scene, seat: int) -> list[Line]:
    view, box = scene.preview.view, scene.preview.box
    gem, card, hand = view.affinities[seat], scene.preview.gemslinger(seat), view.hands[seat]
    race = f" and has stashed {view.stashes[seat]} of the {view.goals[seat]} that win."
    return [
        [scene.name(seat), f" is {card.name}, collects ", (box.several[gem], scene.gem(gem)[1]), race],
        [(card.flavour, "italic dim")],
        "",
        [(f"Hand: {plural(view.hand_sizes[seat], 'gem')}{', face down' * (hand is None)}", "bold accent")],
        *_gems(scene, hand or ()),
        "",
        [(f"Pouch: {plural(len(view.pouches[seat]), 'gem')}", "bold accent")],
        *_gems(scene, view.pouches[seat]),
    ]


def _gems(scene: Scene, gems: Sequence[int]) -> list[Line]:
    spells = scene.preview.box.spells
    return [
        [
            scene.gem(gem),
            f" ×{copies}" * (copies > 1),
            (" · ", "faint"),
            (f"{spells[gem].name}. ", "bold"),
            spells[gem].text,
        ]
        for gem, copies in Counter(gems).items()
    ]

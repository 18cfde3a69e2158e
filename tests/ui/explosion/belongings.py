"""What a player would mind losing, for the test of recaps."""

from collections import Counter

TABLES = [
    (3, {"kinds": "love,sands"}),
    (2, {"kinds": "love", "professors": "shuimo,prissymann"}),
    (4, {"kinds": "selfishness,poltergeist,generosity", "sixth_student": True, "professors": "each"}),
]


def belongings(state, seat):
    player = state.players[seat]
    tiles = [brew for brew in player.burners if brew]
    return Counter(
        {
            **Counter(player.flask + state.hand * (seat == state.turn)),
            **Counter(("tile", brew.tile) for brew in tiles),
            **Counter(("placed", brew.tile, marble) for brew in tiles for marble in "".join(brew.placed)),
            **Counter(("potion", *potion) for potion in player.shelf),
            "tokens": 100 + 4 * player.skill_tokens + player.rewards - 2 * player.helps - player.scoldings,
        }
    )

"""How near a character is to flipping."""

from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import Player, Tally

_NOT_BEGUN = Tally()


def progress(box: Box, player: Player, tally: Tally = _NOT_BEGUN, pips: int = 0) -> tuple[int, int]:
    """What the player has, and what the flip needs. The tally and pips count only on the player's own turn."""
    assert player.character is not None
    flip = box.characters[player.character].flip
    if flip.qualities:
        return len(player.qualities), flip.qualities
    if flip.heal:
        return player.healed, flip.heal
    if flip.artifacts:
        return tally.fired, flip.artifacts
    if flip.trash:
        return player.trashed, flip.trash
    if flip.spend:
        return tally.spent, flip.spend
    if flip.pay:
        return pips, flip.pay
    if flip.own:
        return len(player.deck) + sum([1 + len(held.loaded) for held in player.holster]), flip.own
    return player.lost, max(1, player.lost + player.essence - flip.essence)

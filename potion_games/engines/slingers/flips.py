"""How near a character is to flipping."""

from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import Player, Tally

_NOT_BEGUN = Tally()


def counts(box: Box, player: Player, condition: str) -> bool:
    """Figures that the first release lacked are kept only for a flip that needs them, so that its saves replay."""
    return player.character is not None and box.flips[player.character][0] == condition


def progress(box: Box, player: Player, tally: Tally = _NOT_BEGUN, pips: int = 0) -> tuple[int, int]:
    """What the player has, and what the flip needs. The tally and pips count only on the player's own turn."""
    assert player.character is not None
    counted, need = box.flips[player.character]
    match counted:
        case "qualities":
            return len(player.qualities), need
        case "heal":
            return player.healed, need
        case "artifacts":
            return tally.fired, need
        case "trash":
            return player.trashed, need
        case "trash_items":
            return player.trashed_items, need
        case "kinds":
            return len(player.kinds), need
        case "spend":
            return tally.spent, need
        case "pay":
            return pips, need
        case "own":
            return len(player.owned), need
        case "own_market":
            return len([card for card in player.owned if box.cards[card].buy]), need
        case "sales":
            return player.sales, need
    return player.lost, max(1, player.lost + player.essence - need)

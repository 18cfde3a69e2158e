"""How near the game is to its end: each player's cubes, and a warning when one turn could decide it."""

from potion_games.core.words import listed, plural
from potion_games.engines.slingers.abilities import ritual_offerings
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.pieces import CUBE_HP, QUIET_ROUNDS, Player
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.text import Line, Span

_A_GOOD_TURN = 3
"""More cubes than this are seldom captured at once, however many rivals there are."""


def essence(player: Player) -> Span:
    return "◆" * player.essence, "pink"


def lifeline(box: Box, player: Player) -> str:
    """The name of what keeps a player in the game without Essence, if they need it."""
    return "" if player.essence else _undying_by(box, player)


def _undying_by(box: Box, player: Player) -> str:
    if player.out or player.character is None or not box.powers(player).undying:
        return ""
    cards = (box.cards[held.card] for held in player.holster)
    return next(
        (card.name for card in cards if card.powers and card.powers.undying), box.characters[player.character].name
    )


def progress(scene: Scene, player: Player, *, brief: bool = False) -> list[Span]:
    """The cubes that a player has collected in Capture, or has left in Elimination."""
    if scene.box.capture:
        if brief:
            return [(f"★{player.cubes}", "bold yellow")]
        return [(f"★ {player.cubes}", "bold yellow"), (f" of {scene.box.goal}", "dim")]
    if brief or player.out:
        return [essence(player)]
    words = {0: "undying" if lifeline(scene.box, player) else "no cubes", 1: " last cube"}.get(
        player.essence, f" {player.essence} cubes"
    )
    return [essence(player), (words, "dim" if player.essence > 1 else "warn")]


def status(scene: Scene) -> Line:
    view, box = scene.view, scene.box
    if view.result or scene.has_won:
        return ""
    if view.round - view.last_loss >= QUIET_ROUNDS:
        return [("Last round, unless a cube is lost", "bold warn")]
    if warning := _ritual_warning(scene) or (_capture_warning if box.capture else _elimination_warning)(scene):
        return [(warning, "bold warn")]
    return f"Capture {plural(box.goal, 'cube')} (★)" if box.capture else "Last one standing wins"


def _ritual_warning(scene: Scene) -> str:
    for seat in scene.standing:
        player = scene.view.players[seat]
        if (ritual := scene.box.powers(player).ritual) and ritual_offerings(scene.box, player, ritual.items):
            return f"{scene.view.names[seat]}'s ritual is ready"
    return ""


def _capture_warning(scene: Scene) -> str:
    view, best = scene.view, max(player.cubes for player in scene.view.players)
    reach = min(len(view.players) - 1, _A_GOOD_TURN) + bool(scene.box.achievements)
    if (lacking := scene.box.goal - best) > reach:
        return ""
    leaders = [name for name, player in zip(view.names, view.players, strict=True) if player.cubes == best]
    who = f"{leaders[0]} is" if len(leaders) == 1 else f"{len(leaders)} players are"
    return f"{who} {plural(lacking, 'cube')} from winning"


def _elimination_warning(scene: Scene) -> str:
    """When all but the strongest have no more than one vial between them. Damage can't finish an undying player."""
    view = scene.view
    for name, player in zip(view.names, view.players, strict=True):
        if kept_by := lifeline(scene.box, player):
            return f"{kept_by} keeps {name} in"
    *weaker, strongest = sorted(scene.standing, key=lambda seat: view.players[seat].total_hp)
    if sum(view.players[seat].total_hp for seat in weaker) > CUBE_HP:
        return ""
    for seat in weaker:
        if kept_by := _undying_by(scene.box, view.players[seat]):
            return f"{kept_by} keeps {view.names[seat]} in"
    if weaker[1:] or view.players[strongest].essence <= 1:
        return "One good turn could end it"
    return f"{listed(view.names[seat] for seat in weaker)} is one vial from defeat"

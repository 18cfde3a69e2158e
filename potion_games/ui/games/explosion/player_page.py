"""Everything about one player: in a few lines below the table, and in full on a page of its own."""

from potion_games.core.words import plural
from potion_games.engines.explosion import scoring
from potion_games.engines.explosion.box import Box
from potion_games.engines.explosion.marbles import counted
from potion_games.engines.explosion.pieces import Brew, Player
from potion_games.ui.games.explosion.art import kind_ink, strip, wanted
from potion_games.ui.games.explosion.scene import Scene
from potion_games.ui.games.explosion.stock import shelved
from potion_games.ui.text import Line, Span


def points(box: Box, player: Player) -> list[Span]:
    parts = [f"{label} {each:+}" for label, each in scoring.tally(box, player).items() if each]
    return [(plural(scoring.score(box, player), "point"), "bold"), (f": {', '.join(parts)}." if parts else ".", "")]


def lacking(box: Box, brew: Brew) -> str:
    """The rest of a sentence about a tile on a burner."""
    holes = counted("".join(wanted(need.colour, need.bound) * need.holes for need in box.needs(brew)))
    scolded = f", less {plural(brew.scoldings, 'Scolding')}" if brew.scoldings else ""
    return f"lacks {holes} for {plural(box.tiles[brew.tile].points, 'point')}{scolded}"


def player_summary(scene: Scene, seat: int) -> list[Line]:
    box, player = scene.box, scene.view.players[seat]
    brews = [f"{box.tiles[brew.tile].kind.label} {lacking(box, brew)}." for brew in player.burners if brew]
    full = ", ".join(stock.kind.label for stock in shelved(box, scene.view, seat) if stock.full) or "nothing"
    return [
        [(f"{scene.view.names[seat]}, ", "bold"), *points(box, player)],
        " ".join([*brews, f"Flask: {counted(player.flask)}.", f"To drink: {full}."]),
    ]


def player_page(scene: Scene, seat: int) -> list[Line]:
    box, view, player = scene.box, scene.view, scene.view.players[seat]
    lines: list[Line] = [points(box, player), *scene.standings[seat].sentences()]
    hand = f" In hand: {counted(view.hand)}." if seat == view.turn and view.hand else ""
    lines.append(f"In the flask: {counted(player.flask)}.{hand}")
    burners: list[Line] = []
    for brew in filter(None, player.burners):
        kind = box.tiles[brew.tile].kind
        name = (f"{kind.name} ", f"bold {kind_ink(view, kind)}")
        burners += [[name, *strip(box, brew), f" {lacking(box, brew)}."], f"  {kind.text}"]
    shelf: list[Line] = []
    for stock in shelved(box, view, seat):
        shelf += [[(stock.kind.name, f"bold {stock.ink}"), f": {stock.counted}."], f"  {stock.kind.text}"]
    teaching: list[Line] = []
    for professor in (box.professors[index] for index in player.professors):
        teaching += [[(professor.name, "bold")], f"  {professor.text}"]
    for title, section in (("On the burners", burners), ("On the shelf", shelf), ("Professors", teaching)):
        lines += ["", [(title, "bold accent")], *section] if section else []
    return lines

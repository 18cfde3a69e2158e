"""The pages that lay things out in full: all that a player has, and the discard pile."""

from collections import Counter
from collections.abc import Iterable

from potion_games.core.words import plural
from potion_games.ui.games.valley.describe import board_line, item_line, potion_line, standing_line
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.text import Line, spans


def player_page(scene: Scene, seat: int) -> list[Line]:
    player, box = scene.view.players[seat], scene.box
    boards: list[Line] = []
    for board in player.boards:
        boards.append(board_line(scene, board))
        boards += [["  ", *item_line(scene, card)] for card in (*board.equips, *board.ingredients)]
    potions = [
        f"{box.potions[each.potion].name}: {plural(each.points, 'point')} in round {each.round}."
        for each in player.inventory
    ]
    hidden: list[Line] = [[(f"{plural(player.hand_size, 'card')}, hidden.", "dim")]] if player.hand_size else []
    return [
        standing_line(scene, seat),
        "",
        *_section("Hand", hidden if player.hand is None else _items(scene, player.hand)),
        *_section("Boards", boards),
        *_section("Inventory", potions),
    ]


def discard_page(scene: Scene) -> list[Line]:
    view = scene.view
    destroyed = [*_items(scene, view.destroyed), *(potion_line(scene, each) for each in view.destroyed_potions)]
    return [
        *_section("Discarded, latest first", _items(scene, reversed(view.discarded))),
        *_section("Destroyed", destroyed),
        *_section("Abandoned", [potion_line(scene, each) for each in view.abandoned_potions]),
    ]


def _items(scene: Scene, cards: Iterable[int]) -> list[Line]:
    return [[f"{count}× " * (count > 1), *item_line(scene, card)] for card, count in Counter(cards).items()]


def _section(title: str, lines: Iterable[Line]) -> list[Line]:
    return [[(title, "bold accent")], *([spans(line) for line in lines] or [[("Nothing.", "faint")]]), ""]

"""The words: what is asked, and the explanation of each thing on the table."""

from dataclasses import replace
from itertools import chain
from math import ceil

from potion_games.core.words import listed, plural
from potion_games.engines.explosion.box import Box, Tile
from potion_games.engines.explosion.ending import worth_placing
from potion_games.engines.explosion.fitting import Fit
from potion_games.engines.explosion.marbles import FLASK, INGREDIENTS, MANDRAGORA, NAMES, REACH, counted
from potion_games.engines.explosion.pieces import Brew
from potion_games.engines.explosion.preview import is_last_turn
from potion_games.engines.explosion.refusals import question
from potion_games.engines.explosion.view import ExplosionView
from potion_games.engines.explosion.vocabulary import Rule
from potion_games.ui.canvas import SpotKey
from potion_games.ui.games.explosion.art import INKS, kind_ink, wanted
from potion_games.ui.games.explosion.card_list import wordings
from potion_games.ui.games.explosion.focus import focus_at
from potion_games.ui.games.explosion.player_page import lacking, player_summary, points
from potion_games.ui.games.explosion.progress import skill_rule
from potion_games.ui.games.explosion.scene import Scene
from potion_games.ui.games.explosion.stock import Stock, stocks
from potion_games.ui.text import Line, joined

_ODD_MARBLES = {"W": " It counts as any colour.", "M": " It can fill a whole layer of any colour."}
_SCOLDING = (Rule.SCOLD_SPILLS, Rule.SCOLD_UNTIDY, Rule.SCOLD_SLOW)
_HURRY = 10


def prompt(scene: Scene) -> Line:
    view = scene.view
    if view.prompt:
        return question(scene.box, view.names, view.prompt)
    if scene.asking_help:
        return "take one marble, for -2 points"
    if not view.picked:
        return "pick a marble"
    if scene.ending_wins:
        return "end your turn to win the game"
    if worth_placing(scene.sight):
        return "place your marbles"
    may_drink = any(each.verb == "drink" for each in scene.sight.moves)
    return "drink a potion, or end your turn" if may_drink else "end your turn"


def status(scene: Scene, seconds_left: float | None, *, roomy: bool) -> Line:
    view, parts = scene.view, list[Line]()
    if view.last_round and not (view.wrapping_up or view.result):
        parts.append([("Last round", "bold warn")])
    if scene.warning and (roomy or seconds_left is None):  # it must never crowd out the timer
        parts.append([(scene.warning, "bold warn")])
    if seconds_left is not None:
        left = ceil(seconds_left)
        parts.append([(f" {left // 60}:{left % 60:02} left ", f"bold {'red' if left <= _HURRY else 'teal'} chip")])
    return joined(parts, " ")


def explain(scene: Scene, key: SpotKey) -> list[Line]:
    preview, lines = focus_at(scene, key).text, _spot(scene, key)
    if (kind := scene.potion) and key[0] not in ("layer", "potion"):
        lines = [[(f"{kind.label}: ", "bold accent"), kind.text], *(lines if key[0] != "marble" else [])]
    return [preview, *lines] if preview else lines


def _spot(scene: Scene, key: SpotKey) -> list[Line]:
    # The desk is explained as it will be on its owner's turn.
    box, view = scene.box, scene.view
    if scene.seat != view.turn:
        view = replace(view, turn=scene.seat, hand="", varnished=())
    match key:
        case ("marble", track, row):
            return [_marble(view, track, row)]
        case ("layer", burner, layer) if brew := view.player.burners[burner - 1]:
            return [_layer(box, brew, layer - 1), _power(view, box.tiles[brew.tile])]
        case ("starter", number):
            return _tile(box, view, view.offer[number - 1], "")
        case ("stack", number):
            top, height = view.stacks[number - 1]
            return ["This stack is used up."] if top is None else _tile(box, view, top, f" {height} left here.")
        case ("potion", word):
            return _potion(box, view, word)
        case ("rival", seat):
            return player_summary(scene, seat - 1)
        case ("score",):
            return [points(box, view.player), *scene.standings[view.turn].sentences()]
        case ("end",) if is_last_turn(scene.sight):
            return ["End your last turn. Marbles that are left, and unfinished tiles, score nothing."]
        case ("skill",):
            return skill_rule(scene.sight)
        case ("professor", index):
            return [[(f"{box.professors[index].name}: ", "bold accent"), box.professors[index].text]]
    return _fixture(view, key[0])


def briefing(box: Box, view: ExplosionView) -> list[Line]:
    """What is special about this table, if anything."""
    lines: list[Line] = []
    if box.has_mandragora(len(view.names)):
        lines.append([("Mandragora (M) ", "bold green"), "fills a layer of any colour, but must fill all of it."])
    if view.cauldron:
        exchanging = "are any colour. To Exchange is to swap a marble for one at the Cauldron, for a Reward (+1)."
        lines.append([("Wilds (W) ", "bold white"), exchanging])
    teaching = [box.professors[index] for index in dict.fromkeys(chain(*(each.professors for each in view.players)))]
    for professor in teaching:
        pupils = [
            name for name, each in zip(view.names, view.players, strict=True) if professor.index in each.professors
        ]
        whose = f" ({pupils[0]})" if len(pupils) == 1 else ""
        lines.append([(f"{professor.label}{whose}: ", "bold accent"), professor.text])
    if any(professor.rule in _SCOLDING for professor in teaching):
        lines.append([("A Scolding costs 1 point.", "dim")])
    return lines


def left_undone(scene: Scene, placing: Fit) -> str:
    """The warning before a turn is ended with this placing unmade."""
    brews = [brew for at, brew in enumerate(scene.view.player.burners) if brew and at in placing.completes]
    if brews:
        return f"Your marbles would complete {listed(scene.box.tiles[brew.tile].kind.label for brew in brews)}."
    return f"You could still place {counted(''.join(batch.marbles for batch in placing.batches))}."


def in_menu(stock: Stock) -> str:
    return f"{stock.kind.label}{'' if stock.full else ' (drunk)'}: {wordings(stock.kind)[1]}"


def _fixture(view: ExplosionView, word: str) -> list[Line]:
    match word:
        case "hand":
            coats = "".join(coat[1] for coat in view.varnished)
            varnish = f" Varnished until the turn ends: {counted(coats)}." if coats else ""
            return [f"In hand: {counted(view.hand)}.{varnish}"]
        case "flask":
            return [f"In the flask: {counted(view.player.flask)}. It keeps {FLASK} marbles from turn to turn."]
        case "singly":
            return ["Choose fewer than the potion could. Space on a marble does the same."]
        case "end":
            return [f"End the turn: keep up to {FLASK} marbles, and take a new tile for each empty burner."]
        case "cauldron":
            return [
                [("The Cauldron", "bold accent"), f" holds {counted(view.cauldron)}."],
                "Some potions and professors let you Exchange: swap a marble for a wild here (any marble once "
                "they are gone) and win a Reward, worth 1 point.",
            ]
    return []


def _marble(view: ExplosionView, track: int, row: int) -> Line:
    letter = view.tracks[track - 1][row - 1]
    colour = "" if letter == MANDRAGORA else f" ({NAMES[letter]})"
    covered = f" It is under the lid, with {len(view.tank)} more: out of reach, but it can explode."
    note = covered if row > REACH else _ODD_MARBLES.get(letter, "")
    return [(INGREDIENTS[letter], INKS[letter]), (f"{colour} in track {track}.{note}", "dim")]


def _power(view: ExplosionView, tile: Tile) -> Line:
    return [(f"{tile.kind.label}: ", f"bold {kind_ink(view, tile.kind)}"), tile.kind.text]


def _layer(box: Box, brew: Brew, layer: int) -> Line:
    need = next((need for need in box.needs(brew) if need.layer == layer), None)
    this = "is full" if need is None else f"needs {need.holes} {NAMES[wanted(need.colour, need.bound)]}"
    if need and need.bound == MANDRAGORA:
        this += ", since it was begun with that"
    return [(f"This layer {this}.", "bold"), f" The tile {lacking(box, brew)}."]


def _tile(box: Box, view: ExplosionView, index: int, note: str) -> list[Line]:
    tile, player = box.tiles[index], view.player
    recipe = listed(f"{holes} {NAMES[colour]}" for colour, holes in tile.layers)
    owned = sum(box.tiles[potion.tile].kind is tile.kind for potion in player.shelf)
    progress = f" You have made {owned}." if owned else " A new kind for you." if player.shelf else ""
    progress = "" if view.result else progress
    return [[(plural(tile.points, "point"), "bold"), f" for {recipe}.{progress}", (note, "dim")], _power(view, tile)]


def _potion(box: Box, view: ExplosionView, word: str) -> list[Line]:
    stock = next(stock for stock in stocks(box, view, view.turn) if stock.kind.id == word)
    title: Line = [(stock.kind.name, f"bold {stock.ink}"), f": {stock.counted}. Drinking costs no points."]
    return [[(stock.kind.text, "bold")], title]

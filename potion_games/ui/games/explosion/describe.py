"""The words: what is asked, and the explanation of each thing on the table."""

from math import ceil

from potion_games.core.words import listed, plural
from potion_games.engines.explosion import scoring
from potion_games.engines.explosion.box import BIG_CLASS, Box, Tile
from potion_games.engines.explosion.marbles import FLASK, INGREDIENTS, MANDRAGORA, NAMES, REACH, counted
from potion_games.engines.explosion.pieces import Brew, Player
from potion_games.engines.explosion.preview import filling
from potion_games.engines.explosion.refusals import question
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui.canvas import SpotKey
from potion_games.ui.games.explosion.art import INKS, kind_ink, wanted
from potion_games.ui.games.explosion.desk import stocks
from potion_games.ui.games.explosion.focus import focus_at
from potion_games.ui.games.explosion.scene import Scene
from potion_games.ui.text import Line, Span, joined

_ODD_MARBLES = {"W": " It counts as any colour.", "M": " It can fill a whole layer of any colour."}
_HURRY = 10


def prompt(scene: Scene) -> Line:
    view = scene.view
    if view.prompt:
        return question(scene.box, view.names, view.prompt)
    if scene.asking_help:
        return "take one marble, for -2 points"
    if not view.picked:
        return "pick a marble"
    if filling(scene.sight).batches:
        return "place your marbles"
    may_drink = any(each.verb == "drink" for each in scene.sight.moves)
    return "drink a potion, or end your turn" if may_drink else "end your turn"


def status(scene: Scene, seconds_left: float | None) -> Line:
    view, parts = scene.view, list[Line]()
    if view.last_round and not (view.wrapping_up or view.result):
        parts.append([("Last round", "bold warn")])
    if seconds_left is not None:
        left = ceil(seconds_left)
        parts.append([(f" {left // 60}:{left % 60:02} left ", f"bold {'red' if left <= _HURRY else 'teal'} chip")])
    return joined(parts, " ")


def explain(scene: Scene, key: SpotKey) -> list[Line]:
    preview, lines = focus_at(scene, key).text, _spot(scene.box, scene.view, key)
    if (kind := scene.potion) and key[0] != "layer":
        lines = [[(f"{kind.label}: ", "bold accent"), kind.text], *(lines if key[0] != "marble" else [])]
    return [preview, *lines] if preview else lines


def _spot(box: Box, view: ExplosionView, key: SpotKey) -> list[Line]:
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
            return _player_summary(box, view, seat - 1)
        case ("score",):
            return [_score(box, view.player), [("★ Skill token   H Little Help   ✚ Reward   ✗ Scolding", "dim")]]
        case ("professors",):
            teaching = [box.professors[index] for index in view.player.professors]
            return [[(f"{each.label}: ", "bold accent"), each.text] for each in teaching]
    return _fixture(view, key[0])


def briefing(box: Box, view: ExplosionView) -> list[Line]:
    """What is special about this table, for the start of the game."""
    lines: list[Line] = ["Pick one marble a turn. If the two that meet match, they explode and are yours too."]
    if box.has_mandragora(len(view.names)):
        lines.append([("Mandragora (M) ", "bold green"), "fills a layer of any colour, but must fill all of it."])
    if view.cauldron:
        lines.append([("Wilds (W) ", "bold white"), "count as any colour. You get them by Exchanging at the Cauldron."])
    for index in dict.fromkeys(index for player in view.players for index in player.professors):
        pupils = [name for name, player in zip(view.names, view.players, strict=True) if index in player.professors]
        whose = f" ({pupils[0]})" if len(pupils) == 1 else ""
        lines.append([(f"{box.professors[index].label}{whose}: ", "bold accent"), box.professors[index].text])
    return lines


def _fixture(view: ExplosionView, word: str) -> list[Line]:
    match word:
        case "hand":
            coats = "".join(coat[1] for coat in view.varnished)
            varnish = f" Varnished until the turn ends: {counted(coats)}." if coats else ""
            return [f"In hand: {counted(view.hand)}.{varnish}"]
        case "flask":
            return [f"In the flask: {counted(view.player.flask)}. It keeps {FLASK} marbles from turn to turn."]
        case "end":
            return [f"End the turn: keep up to {FLASK} marbles, and take a new tile for each empty burner."]
        case "skill":
            many = f", {scoring.MANY_POTIONS} potions" if len(view.names) >= BIG_CLASS else ""
            feats = f"{scoring.OF_A_KIND} potions of a kind{many} or {scoring.DIFFERENT_KINDS} different kinds"
            left = (
                f"{view.countdown} left. When they are gone, the round is finished and the game ends."
                if view.countdown
                else "None left."
            )
            return [[("Skill token", "bold yellow"), f": {scoring.SKILL_TOKEN} points, for {feats}."], left]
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
    note = " It is under the lid: out of reach, but it can explode." if row > REACH else _ODD_MARBLES.get(letter, "")
    return [(INGREDIENTS[letter], INKS[letter]), (f"{colour} in track {track}.{note}", "dim")]


def _power(view: ExplosionView, tile: Tile) -> Line:
    return [(f"{tile.kind.label}: ", f"bold {kind_ink(view, tile.kind)}"), tile.kind.text]


def _missing(box: Box, brew: Brew) -> str:
    return counted("".join(wanted(need.colour, need.bound) * need.holes for need in box.needs(brew)))


def _layer(box: Box, brew: Brew, layer: int) -> Line:
    need = next((need for need in box.needs(brew) if need.layer == layer), None)
    this = "is full" if need is None else f"needs {need.holes} {NAMES[wanted(need.colour, need.bound)]}"
    if need and need.bound == MANDRAGORA:
        this += ", since it was begun with that"
    points = plural(box.tiles[brew.tile].points, "point")
    return [(f"This layer {this}.", "bold"), f" The tile lacks {_missing(box, brew)} for {points}."]


def _tile(box: Box, view: ExplosionView, index: int, note: str) -> list[Line]:
    tile, player = box.tiles[index], view.player
    recipe = listed(f"{holes} {NAMES[colour]}" for colour, holes in tile.layers)
    owned = sum(box.tiles[potion.tile].kind is tile.kind for potion in player.shelf)
    progress = f" You have made {owned}." if owned else " A new kind for you." if player.shelf else ""
    return [[(plural(tile.points, "point"), "bold"), f" for {recipe}.{progress}", (note, "dim")], _power(view, tile)]


def _potion(box: Box, view: ExplosionView, word: str) -> list[Line]:
    kind, full, drunk, ink = next(stock for stock in stocks(box, view, view.turn) if stock.kind.id == word)
    title: Line = [(kind.name, f"bold {ink}"), f": {full} full, {drunk} drunk. Drinking costs no points."]
    return [[(kind.text, "bold")], title]


def _score(box: Box, player: Player) -> list[Span]:
    parts = [f"{label} {points:+}" for label, points in scoring.tally(box, player).items() if points]
    return [(plural(scoring.score(box, player), "point"), "bold"), (f": {', '.join(parts)}." if parts else ".", "")]


def _player_summary(box: Box, view: ExplosionView, seat: int) -> list[Line]:
    player = view.players[seat]
    brews = [f"{box.tiles[brew.tile].kind.label} lacks {_missing(box, brew)}" for brew in player.burners if brew]
    lines: list[Line] = [[(f"{view.names[seat]}, ", "bold"), *_score(box, player)]]
    lines += [f"{'; '.join(brews)}."] if brews else []
    lines += [joined([stock.label() for stock in stocks(box, view, seat)])] if player.shelf else []
    own = [box.professors[index] for index in player.professors if index not in view.player.professors]
    return lines + [[(f"{each.label}: ", "accent"), each.text] for each in own]


def player_page(box: Box, view: ExplosionView, seat: int) -> list[Line]:
    """Everything about a player, for a page of its own."""
    player = view.players[seat]
    lines: list[Line] = [_score(box, player), f"Flask: {counted(player.flask)}.", ""]
    for brew in filter(None, player.burners):
        tile = box.tiles[brew.tile]
        lines += [
            _power(view, tile),
            f"  On a burner: it lacks {_missing(box, brew)} for {plural(tile.points, 'point')}.",
        ]
    shelf: list[Line] = [[*stock.label(), (f": {stock.kind.text}", "")] for stock in stocks(box, view, seat)]
    lines += ["", *shelf, ""]
    teaching = [box.professors[index] for index in player.professors]
    return lines + [[(f"{each.name}: ", "bold accent"), each.text] for each in teaching]

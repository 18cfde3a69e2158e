"""A sentence on what a move is, and what is good about it."""

from potion_games.bots.explosion.placing import placing
from potion_games.bots.explosion.planner import in_view
from potion_games.bots.explosion.reasons import reason
from potion_games.bots.explosion.turn_end import HARD_DISPENSER_WEIGHT, tile_merit, tile_of
from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.explosion.dispenser import tracks_of
from potion_games.engines.explosion.marbles import NAMES, Slot, counted
from potion_games.engines.explosion.moves import (
    Draft,
    Draw,
    Drink,
    Exchange,
    Explode,
    Give,
    Help,
    HelpRepeat,
    Keep,
    Pick,
    Place,
    Recolour,
    Repeat,
    Steal,
    Take,
    read,
    read_as,
)
from potion_games.engines.explosion.preview import ExplosionSight, blast, filling, is_last_turn
from potion_games.engines.explosion.scoring import feats
from potion_games.engines.explosion.vocabulary import DISCARDS

_PLAIN = {
    "end": "End your turn: nothing else is worth its price.",
    "pass": "Pass: there is nothing more to gain here.",
    "repay": "Pay off a Little Help: those marbles are worth less than 2 points to you.",
}
_WILD_ANSWERS = {"stop": "Stop the chain here", "leave": "Leave that wild", "absorb": "Take that wild in as well"}
_TILE_MERITS = {
    "skill_tokens": "it brings a Skill token nearer",
    "power": "its power is the stronger",
    "flask": "your flask holds some of its colours",
    "other_tile": "it competes less with your other tile",
    "dispenser": "the dispenser suits it",
}


def why(sight: ExplosionSight, move: Move) -> str:
    box, view = sight.engine.box, sight.view
    match read(move):
        case Pick((track, row)):
            return f"Pick the {NAMES[view.tracks[track][row]]} marked in track {track + 1}: {reason(sight, move)}."
        case Take(slots):
            return _taking(sight, move, "Take", slots)
        case Help(slot):
            return _taking(sight, move, "Ask for a Little Help, and take", (slot,))
        case Drink(word) | Repeat(word) | HelpRepeat(word):
            kind = box.kind_named[word]
            start = {"drink": "Drink {}", "repeat": "Use {} again", "help": "Ask for help to use {} again"}[move.verb]
            return f"{start.format(kind.label)}: {reason(sight, move)}."
        case Place(colour, burner) if brew := view.player.burners[burner]:
            aim = reason(sight, move) if view.prompt else _placing(sight, move, burner)
            return f"Put a {NAMES[colour]} on {box.tiles[brew.tile].kind.label}: {aim}."
        case Draft() | Draw():
            return _drawing(sight, move)
    if move.verb in _WILD_ANSWERS:
        return f"{_WILD_ANSWERS[move.verb]}: {reason(sight, move)}."
    return _PLAIN.get(move.verb) or _answering(sight, move)


def _placing(sight: ExplosionSight, move: Move, burner: int) -> str:
    fill = filling(sight)
    aim = "you can complete it this turn" if burner in fill.completes else "one hole fewer to fill"
    fill_agrees = sorted(fill.moves) == sorted(placing(sight.engine.box, sight.guess).moves)
    return f"{aim}, and Fill places the rest too" if fill_agrees and move in fill.moves and fill.moves[1:] else aim


def _taking(sight: ExplosionSight, move: Move, start: str, slots: tuple[Slot, ...]) -> str:
    view, tracks = sight.view, [str(track + 1) for track in tracks_of(slots)]
    marbles = "".join(view.tracks[track][row] for track, row in slots)
    if view.prompt and sight.engine.box.kinds[view.prompt.kind].power in DISCARDS:
        start = "Discard"
    source = f"{'tracks' if len(tracks) > 1 else 'track'} {listed(tracks)}"
    return f"{start} {counted(marbles)} from {source}: {reason(sight, move)}."


def _drawing(sight: ExplosionSight, move: Move) -> str:
    box, state, player = sight.engine.box, in_view(sight), sight.view.player
    index, players = tile_of(state, move), len(state.players)
    tile = box.tiles[index]
    if is_last_turn(sight):
        return f"Take {tile.kind.label}, or any other: this is your last turn."
    offer = f"Take {tile.kind.label}: {plural(tile.points, 'point')} for {plural(tile.holes, 'hole')}"
    shelf = [potion.tile for potion in player.shelf] + [brew.tile for brew in player.burners if brew]
    if len(feats(box, [*shelf, index], players)) > len(feats(box, shelf, players)):
        return f"{offer}, and it would earn a Skill token."
    merits = {each: tile_merit(box, state, tile_of(state, each), HARD_DISPENSER_WEIGHT) for each in sight.moves}
    own, bargain = merits[move]._asdict(), max(merits.values())._asdict()
    # Where another tile pays more for its holes, name what most makes up for that.
    edge = max(_TILE_MERITS, key=lambda part: own[part] - bargain[part])
    return f"{offer}, and {_TILE_MERITS[edge]}." if own[edge] > bargain[edge] else f"{offer}."


def _answering(sight: ExplosionSight, move: Move) -> str:
    names = sight.view.names
    match read(move):
        case Explode(colour):
            return f"Explode as {NAMES[colour]}, for {counted(blast(sight, move).marbles)}: {reason(sight, move)}."
        case Keep(kept):
            return f"Keep {counted(kept)}: they are the likeliest to be of use."
        case Exchange(given, taken):
            return f"Exchange a {NAMES[given]} for a {NAMES[taken]}: it costs least, and it wins a Reward."
        case Recolour(old, new):
            return f"Turn {NAMES[old]} into {NAMES[new]}: {reason(sight, move)}."
        case Give(seat, colour):
            return f"Give {names[seat]} a {NAMES[colour]}: you can best spare it."
    seat, colour = read_as(Steal, move)
    stolen = colour or sight.view.players[seat].flask
    return f"Steal {counted(stolen)} from {names[seat]}: {reason(sight, move)}."

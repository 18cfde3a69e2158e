"""A sentence on what a move is, and what is good about it."""

from potion_games.bots.explosion.placing import placing
from potion_games.bots.explosion.turn_end import tile_of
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
from potion_games.engines.explosion.preview import ExplosionSight, blast, filling, usefulness
from potion_games.engines.explosion.scoring import feats
from potion_games.engines.explosion.vocabulary import DISCARDS

_PLAIN = {
    "end": "End your turn: nothing else is worth its price.",
    "pass": "Pass: there is nothing more to gain here.",
    "stop": "Stop the chain here: more marbles would do you no good.",
    "leave": "Leave that wild, so that the chain can go on in another colour or stop.",
    "absorb": "Take that wild in as well: it fills any hole.",
    "repay": "Pay off a Little Help: those marbles are worth less than 2 points to you.",
}


def why(sight: ExplosionSight, move: Move) -> str:
    box, view = sight.engine.box, sight.view
    match read(move):
        case Pick((track, row)):
            haul = blast(sight, move).marbles
            return f"Pick the {NAMES[view.tracks[track][row]]} marked in track {track + 1}{_use(sight, haul)}."
        case Take(slots):
            return _taking(sight, "Take", slots)
        case Help(slot):
            return _taking(sight, "Ask for a Little Help, and take", (slot,))
        case Drink(word) | Repeat(word) | HelpRepeat(word):
            kind = box.kind_named[word]
            start = {"drink": "Drink {}", "repeat": "Use {} again", "help": "Ask for help to use {} again"}[move.verb]
            aim = "to make the most of this turn" if view.picked else "before you pick, to set up a better haul"
            return f"{start.format(kind.label)} {aim}."
        case Place(colour, burner) if brew := view.player.burners[burner]:
            fill = filling(sight)
            aim = "you can complete it this turn" if burner in fill.completes else "one hole fewer to fill"
            if (
                not view.prompt
                and move in fill.moves
                and fill.moves[1:]
                and fill.spare == placing(box, sight.guess).spare
            ):
                aim += ", and Fill places the rest too"
            return f"Put a {NAMES[colour]} on {box.tiles[brew.tile].kind.label}: {aim}."
        case Draft() | Draw():
            return _drawing(sight, move)
    return _PLAIN.get(move.verb) or _answering(sight, move)


def _use(sight: ExplosionSight, marbles: str) -> str:
    now, then = filling(sight), filling(sight, marbles)
    if sight.view.tied:
        return ": the biggest haul wins the tie"
    if len(then.moves) <= len(now.moves) and then.completes == now.completes:
        return ": nothing fits yet, but it may be of use later"
    use = usefulness(sight, then)
    return f": it {use[0].lower()}{use[1:-1]}"


def _taking(sight: ExplosionSight, start: str, slots: tuple[Slot, ...]) -> str:
    view, tracks = sight.view, [str(track + 1) for track in tracks_of(slots)]
    marbles = "".join(view.tracks[track][row] for track, row in slots)
    if view.prompt and sight.engine.box.kinds[view.prompt.kind].power in DISCARDS:
        return f"Discard {counted(marbles)} from track {tracks[0]}, to change what can explode there."
    aim = _use(sight, marbles) if view.picked else ": it sets up a better pick"
    return f"{start} {counted(marbles)} from {'tracks' if len(tracks) > 1 else 'track'} {listed(tracks)}{aim}."


def _drawing(sight: ExplosionSight, move: Move) -> str:
    box, player, index = sight.engine.box, sight.view.player, tile_of(sight.guess, move)
    tile, players = box.tiles[index], len(sight.view.names)
    shelf = [potion.tile for potion in player.shelf] + [brew.tile for brew in player.burners if brew]
    earns = len(feats(box, [*shelf, index], players)) > len(feats(box, shelf, players))
    offer = f"{plural(tile.points, 'point')} for {plural(tile.holes, 'hole')}"
    return f"Take {tile.kind.label}: {offer}{', and it would earn a Skill token' if earns else ''}."


def _answering(sight: ExplosionSight, move: Move) -> str:
    names = sight.view.names
    match read(move):
        case Explode(colour):
            return f"Explode as {NAMES[colour]}, for {counted(blast(sight, move).marbles)}."
        case Keep(kept):
            return f"Keep {counted(kept)}: they are the likeliest to be of use."
        case Exchange(given, taken):
            return f"Exchange a {NAMES[given]} for a {NAMES[taken]}: it costs least, and it wins a Reward."
        case Recolour(old, new):
            return f"Turn {NAMES[old]} into {NAMES[new]}, which your tiles need more."
        case Give(seat, colour):
            return f"Give {names[seat]} a {NAMES[colour]}: you can best spare it."
    seat, colour = read_as(Steal, move)
    stolen = colour or sight.view.players[seat].flask
    return f"Steal {counted(stolen)} from {names[seat]}{_use(sight, stolen)}."

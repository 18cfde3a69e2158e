"""The words: what is asked, how the game stands, and the explanation of whatever is under the cursor."""

from collections import Counter
from collections.abc import Sequence

from potion_games.core.events import Event
from potion_games.core.words import listed, plural, tallied
from potion_games.engines.slingers import gists, preview
from potion_games.engines.slingers.options import CROWD
from potion_games.engines.slingers.pieces import HOLSTER_SIZE, TURN_PIPS, VESSEL_NEEDS
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, RING, UNIQUE, VESSEL
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import SpotKey
from potion_games.ui.drawing.change_mark import MARK
from potion_games.ui.fit import rows_for
from potion_games.ui.games.slingers import clock
from potion_games.ui.games.slingers.faces import in_full
from potion_games.ui.games.slingers.outcomes import outcome
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.games.slingers.selections import Choice, by_next_selection, load_name
from potion_games.ui.games.slingers.turn import LOAD, THROW
from potion_games.ui.text import Line, plain, spans

_PANELS = {True: (48, 5), False: (78, 4)}
"""The least width and height of the explanation, on a large screen and on a small one."""
_MOST_NAMED = 8
_KINDS = {
    POTION: "Throw a potion as it is, or load it into a vessel or an artifact.",
    VESSEL: f"A vessel is thrown once, with {VESSEL_NEEDS} or more potions, which go back under your deck.",
    ARTIFACT: "An artifact stays in the holster, and spends one loaded potion a use.",
    RING: "A ring works for as long as it is in the holster.",
    UNIQUE: "A unique item works for as long as it is in the holster.",
}


def prompt(scene: Scene) -> Line:
    if scene.begun:
        return _question(scene.begun)
    if scene.looking:
        return "is looking round: Esc goes back"
    if scene.has_won:
        return [(f"press {keys.END_TURN} to end your turn and win!", "bold good")]
    return "buy now, and throw next turn" if _lacks_starters(scene) else preview.question(scene.sight)


def _lacks_starters(scene: Scene) -> bool:
    """Such a table looks broken unless it is explained."""
    bare = scene.free and scene.view.round == 1 and not scene.player.holster
    return bare and not scene.box.has_starters(len(scene.view.players))


def _question(choice: Choice) -> str:
    """What a half-made move asks."""
    if choice.aiming:
        return "aim at a player"
    if choice.depth:
        return "load it into which item?" if choice.verb == "load" else "swap it for which market card?"
    return {
        "conjure": "load a fresh potion into which artifact?",
        "scavenge": "buy which card from the trash?",
        "tint": "tint a potion in which item?",
    }.get(choice.verb, f"{choice.verb} which card?")


def status(scene: Scene) -> Line:
    view = scene.view
    if scene.picking:
        return "The last to pick goes first" if len(view.names) >= CROWD else f"{view.names[view.first]} goes first"
    return clock.status(scene)


def explain(
    scene: Scene, key: SpotKey, turn_actions: Sequence[Action], *, roomy: bool, said: str, change: Event | None
) -> list[Line]:
    """The fullest account that fits.

    It repeats the previews and refusals of the turn's keys at this spot, but not what has just been `said`.
    `change` is what a rival last did there.
    """
    resting = key == scene.resting
    if resting and not (scene.playing or scene.picking or roomy):
        return []  # while others play, the log needs the rows
    opening: list[Line] = []
    if resting and _lacks_starters(scene) and not scene.player.deck:
        cause = "By the Advanced rules" if scene.box.advanced else f"With {len(scene.view.players)} players"
        opening.append([(f"{cause} nobody has starters.", "bold accent")])
    accounts = [
        [line for line in (*opening, *account) if plain(line) != said]
        for account in _accounts(scene, key, _foreseen(scene, key, turn_actions), change, roomy=roomy)
    ]
    width, height = _PANELS[roomy]
    height -= rows_for([said], width) if said else 0
    return next((lines for lines in accounts if rows_for(lines, width) <= height), accounts[-1])


def _accounts(
    scene: Scene, key: SpotKey, foreseen: list[Line], change: Event | None, *, roomy: bool
) -> list[list[Line]]:
    """Ways to explain a spot, from the longest to the shortest."""
    if (index := _card_at(scene, key)) is not None:
        return _card(scene, key, index, foreseen, change, roomy=roomy)
    match key:
        case "player", int(seat):
            return [foreseen] if foreseen else _player(scene, seat - 1)
        case "pick", str(wanted):
            return [_candidate(scene, wanted)]
        case ("character",):
            return _character(scene)
    return [[_other_spot(scene, key)]]


def _card(
    scene: Scene, key: SpotKey, index: int, foreseen: list[Line], change: Event | None, *, roomy: bool
) -> list[list[Line]]:
    card, sells = scene.box.cards[index], key[0] != "tucked" and not (key[0] == "held" and roomy)
    sale = f" Sells for {preview.prices(scene.sight, scene.front, index)[1]}." if sells else ""
    heading, loads = [*in_full(card), (sale, "dim")], _loads(scene, key)
    kind: Line = [(_KINDS[card.kind], "dim")]
    more = loads if key[0] == "tucked" and not scene.choice else foreseen or loads or [kind]
    news: list[Line] = [[(f"{MARK} New here: {change.text}", "dim")]] if change and not scene.begun else []
    flavour: list[Line] = [[(card.flavour, "italic dim")]] if roomy else []
    brief: Line = [*in_full(card)[:-1], f"  {gists.of_card(card)[1]}"]
    return [
        [heading, *more, *news, *flavour],
        [heading, *more, *news],
        [brief, *more, *news],
        [heading, *more],
        [brief, *more],
        foreseen or [heading],
    ]


def both_sides(scene: Scene) -> list[Line]:
    who = scene.character(scene.front)
    lines: list[Line] = [[(who.name, "bold accent"), f"  {who.title}"], ""]
    for heading, text in (("Front", who.front_text), ("To flip", who.flip_text), ("The back adds", who.back_text)):
        lines += [[(heading, "bold")], text, ""]
    if who.item:
        lines += [[(who.item.name, "bold teal")], who.item.text, ""]
    return [*lines, [(who.flavour, "italic dim")]]


def achievements(scene: Scene) -> list[Line]:
    lines: list[Line] = []
    for index, feat in enumerate(scene.box.achievements):
        earners = Counter(
            name
            for name, player in zip(scene.view.names, scene.view.players, strict=True)
            for n in player.earned
            if n == index
        )
        earned = tallied(earners)
        lines += [[(feat.name, "bold accent"), f"  {feat.text}"], [(f"  Earned by {earned or 'nobody yet'}.", "dim")]]
    return lines


def _card_at(scene: Scene, key: SpotKey) -> int | None:
    match key:
        case "market", int(place):
            return scene.view.market[place - 1]
        case "held", int(place) if place <= len(scene.player.holster):
            return scene.player.holster[place - 1].card
        case "tucked", int(place), int(position):
            return scene.player.holster[place - 1].loaded[position - 1].card
        case "pile", int(position) if pile := scene.pile:
            return pile.cards[position]
    return None


def _foreseen(scene: Scene, key: SpotKey, turn_actions: Sequence[Action]) -> list[Line]:
    """What the obvious key would do here, or why it can't."""
    if choice := scene.choice:
        moves = choice.options.get(key)
        unsettled = (
            moves
            and choice.verb in ("load", "swap")
            and len(by_next_selection(scene.box, scene.view, moves, choice.depth + 1)) > 1
        )
        text = outcome(scene, scene.likeliest(moves)) if moves and not unsettled else ""
        return [[("Enter ", "bold accent"), *spans(text)]] if text else []
    loads = scene.moves("load", place=key[1] - 1) if turn_actions and key[0] == "held" else []
    if loads and all(preview.dud_warning(scene.sight, load) for load in loads):
        return [[(f"{LOAD} ", "bold accent"), *spans(outcome(scene, loads[0]))]]
    wanted = (keys.ENTER,) if key[0] in ("market", "pile") else (THROW, LOAD) if key[0] in ("held", "tucked") else ()
    actions = [action for action in turn_actions if action.key in wanted]
    for action in actions:
        if action.preview:
            return [[(f"{keys.name(action.key)} ", "bold accent"), *spans(action.preview)]]
    index = _card_at(scene, key)
    passive = key[0] == "held" and index is not None and scene.box.cards[index].powers is not None
    return [] if passive else [[(action.why_not, "warn")] for action in actions[:1]]


def _loads(scene: Scene, key: SpotKey) -> list[Line]:
    loaded = scene.player.holster[key[1] - 1].loaded if key[0] in ("held", "tucked") else ()
    return [f"Loaded: {listed(load_name(scene.box, load) for load in loaded)}."] if loaded else []


def _player(scene: Scene, seat: int) -> list[list[Line]]:
    player, who, cards = scene.view.players[seat], scene.character(seat), scene.box.cards
    if player.out:
        return [[[scene.name(seat), f" ({who.name}) is out of the game."]]]
    holster = [
        cards[held.card].name + (f" ({len(held.loaded)} loaded)" if held.loaded else "") for held in player.holster
    ]
    facts = [f"{', '.join(holster) or 'empty'}.", f"{plural(len(player.deck), 'card')} in the deck."]
    if kept_by := clock.lifeline(scene.box, player):
        facts.append(f"Only losing {kept_by} puts them out.")
    if player.heckled:
        facts.append(f"Heckled out of {player.heckled} pips.")
    whole, gist = gists.of_character(who, flipped=player.flipped)
    goal = "" if player.flipped else f" To flip: {who.flip_text}"
    return [
        [
            [scene.name(seat), f" is {who.name}{', flipped' * player.flipped}.{power}"],
            [("Holster: ", "dim"), " ".join(facts)],
        ]
        for power in (f" {whole}{goal}", f" {gist}{goal}", f" {gist}", "")
    ]


def _character(scene: Scene) -> list[list[Line]]:
    """What gives way first is what the table itself shows."""
    who, progress = scene.character(scene.front), preview.flip_progress(scene.sight, scene.front)
    name = (f"{who.name}  ", "bold accent")
    if progress is None or progress.flipped:
        return [[[name, power]] for power in gists.of_character(who, flipped=True)]
    goal: Line = [(f"To flip ({progress.have} of {progress.need}): ", "bold"), progress.text]
    back = (f" Then: {who.back_text}", "dim")
    return [
        [[name, who.front_text], [*goal, back]],
        [[*goal, back]],
        [[name, f"The back adds: {who.back_text}"]],
        [goal],
    ]


def _candidate(scene: Scene, wanted: str) -> list[Line]:
    index, who = next((index, who) for index, who in enumerate(scene.box.characters) if who.id == wanted)
    owners = [seat for seat, player in enumerate(scene.view.players) if player.character == index]
    if owners:
        return [[scene.name(owners[0]), f" has picked {who.name}."]]
    return [
        [(who.name, "bold accent"), "  ", (who.flavour, "italic")],
        [("More stars are harder to play. You start on the front, and earn the back.", "dim")],
    ]


def _other_spot(scene: Scene, key: SpotKey) -> Line:
    view, cards = scene.view, scene.box.cards
    match key:
        case "lane", int(lane):
            noun, left = ("potion", view.potions_left) if lane == 1 else ("item", view.items_left)
            then = "It is restocked from the trash." if scene.box.options.restock else "It is never restocked."
            return f"The {noun} deck has {plural(left, 'card')}, face down, to refill this lane. {then}"
        case ("trash",):
            latest = f" The latest is {cards[view.trash[0]].name}." if view.trash else ""
            return f"The trash has {plural(len(view.trash), 'card')}.{latest} Starters vanish instead."
        case ("feats",):
            return f"Achievements each earn a cube. The record for damage in a turn is {view.record}."
        case ("pips",):
            return f"Pips pay for cards. A turn starts with {TURN_PIPS}, selling brings more, and none keep."
        case ("deck",):
            top, rest = scene.player.deck[:_MOST_NAMED], len(scene.player.deck) - _MOST_NAMED
            names = listed([*(cards[card].name for card in top), *[f"{rest} more"] * (rest > 0)])
            return [("Deck, top first: ", "bold"), f"{names or 'empty'}. Bought cards go on top, dropped ones under."]
        case "held", _:
            return f"An empty place. At the start of a turn the holster is filled to {HOLSTER_SIZE} from the deck."
    return "This stall is sold out."

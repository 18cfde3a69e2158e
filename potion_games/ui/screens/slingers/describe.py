"""The explanation of whatever is under the cursor."""

from collections import Counter
from collections.abc import Sequence

from potion_games.core.words import listed, plural
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.cards import Character
from potion_games.engines.slingers.pieces import HOLSTER_SIZE, TURN_PIPS, VESSEL_NEEDS
from potion_games.engines.slingers.vocabulary import ARTIFACT, POTION, RING, UNIQUE, VESSEL
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import SpotKey
from potion_games.ui.screens.slingers.controls import LOAD, THROW
from potion_games.ui.screens.slingers.faces import colour, label
from potion_games.ui.screens.slingers.outcomes import outcome
from potion_games.ui.screens.slingers.routes import forks, load_name
from potion_games.ui.screens.slingers.scene import Scene
from potion_games.ui.text import Line, spans, width_of

_ROOMY_PANEL = (56, 5)
"""About how much text a large screen's explanation holds. Flavour gets only a row that is to spare."""
_KINDS = {
    POTION: "Throw a potion as it is, or load it into a vessel or an artifact.",
    VESSEL: f"A vessel is thrown once, with {VESSEL_NEEDS} or more potions, which go back under your deck.",
    ARTIFACT: "An artifact stays in the holster, and spends one loaded potion a use.",
    RING: "A ring works for as long as it is in the holster.",
    UNIQUE: "A unique item works for as long as it is in the holster.",
}


def explain(top: Scene, key: SpotKey, orders: Sequence[Action], *, roomy: bool) -> list[Line]:
    """`orders` are the turn's keys at this spot, whose previews and refusals it repeats."""
    foreseen = _foreseen(top, key, orders)
    if (index := _card_at(top, key)) is not None:
        card = top.box.cards[index]
        sale = (
            ""
            if key[0] == "tucked" or (key[0] == "held" and roomy)
            else f" Sells for {preview.prices(top.sight, top.front, index)[1]}."
        )
        heading: Line = [label(card), " ", (card.name, f"bold {colour(card)}"), f"  {card.text}", (sale, "dim")]
        lines: list[Line] = [heading, *(foreseen or _loads(top, key) or [[(_KINDS[card.kind], "dim")]])]
        brief = sum(-(-width_of(line) // _ROOMY_PANEL[0]) for line in lines) < _ROOMY_PANEL[1]
        return [*lines, [(card.flavour, "italic dim")]] if roomy and brief else lines
    match key:
        case "player", int(seat):
            return foreseen or _player(top, seat - 1)
        case "pick", str(wanted):
            return _candidate(top, wanted)
        case ("character",):
            return _character(top)
    return [_furniture(top, key)]


def both_sides(top: Scene) -> list[Line]:
    who = _who(top, top.front)
    lines: list[Line] = [[(who.name, "bold accent"), f"  {who.title}"], ""]
    for heading, text in (("Front", who.front_text), ("To flip", who.flip_text), ("The back adds", who.back_text)):
        lines += [[(heading, "bold")], text, ""]
    if who.item:
        lines += [[(who.item.name, "bold teal")], who.item.text, ""]
    return [*lines, [(who.flavour, "italic dim")]]


def achievements(top: Scene) -> list[Line]:
    lines: list[Line] = []
    for index, feat in enumerate(top.box.achievements):
        earners = Counter(
            name
            for name, player in zip(top.view.names, top.view.players, strict=True)
            for n in player.earned
            if n == index
        )
        earned = listed(name + (f" ×{times}" if times > 1 else "") for name, times in earners.items())
        lines += [[(feat.name, "bold accent"), f"  {feat.text}"], [(f"  Earned by {earned or 'nobody yet'}.", "dim")]]
    return lines


def _card_at(top: Scene, key: SpotKey) -> int | None:
    match key:
        case "market", int(place):
            return top.view.market[place - 1]
        case "held", int(place) if place <= len(top.player.holster):
            return top.player.holster[place - 1].card
        case "tucked", int(place), int(position):
            return top.player.holster[place - 1].loaded[position - 1].card
        case "pile", int(position) if pile := top.pile:
            return pile.cards[position]
    return None


def _foreseen(top: Scene, key: SpotKey, orders: Sequence[Action]) -> list[Line]:
    """What the obvious key would do here, or why it can't."""
    if choice := top.choice:
        moves = choice.options.get(key)
        unsettled = (
            moves and choice.verb in ("load", "swap") and len(forks(top.box, top.view, moves, choice.depth + 1)) > 1
        )
        text = outcome(top, top.likeliest(moves)) if moves and not unsettled else ""
        return [[("Enter ", "bold accent"), *spans(text)]] if text else []
    loads = top.moves("load", place=key[1] - 1) if orders and key[0] == "held" else []
    if loads and all(preview.dud_warning(top.sight, load) for load in loads):
        return [[(f"{LOAD} ", "bold accent"), *spans(outcome(top, loads[0]))]]
    wanted = (keys.ENTER,) if key[0] in ("market", "pile") else (THROW, LOAD) if key[0] in ("held", "tucked") else ()
    actions = [action for action in orders if action.key in wanted]
    for action in actions:
        if action.preview:
            return [[(f"{keys.name(action.key)} ", "bold accent"), *spans(action.preview)]]
    index = _card_at(top, key)
    passive = key[0] == "held" and index is not None and top.box.cards[index].powers is not None
    return [] if passive else [[(action.why_not, "warn")] for action in actions[:1]]


def _loads(top: Scene, key: SpotKey) -> list[Line]:
    loaded = top.player.holster[key[1] - 1].loaded if key[0] in ("held", "tucked") else ()
    return [f"Loaded: {listed(load_name(top.box, load) for load in loaded)}."] if loaded else []


def _who(top: Scene, seat: int) -> Character:
    index = top.view.players[seat].character
    assert index is not None
    return top.box.characters[index]


def _player(top: Scene, seat: int) -> list[Line]:
    player, who, cards = top.view.players[seat], _who(top, seat), top.box.cards
    if player.out:
        return [[top.name(seat), f" ({who.name}) is out of the game."]]
    holster = [cards[held.card].name + (f" (+{len(held.loaded)})" if held.loaded else "") for held in player.holster]
    facts = [f"{', '.join(holster) or 'empty'}.", f"{plural(len(player.deck), 'card')} in the deck."]
    if player.heckled:
        facts.append(f"Heckled out of {player.heckled} pips.")
    power = f", flipped. {who.flipped_text}" if player.flipped else f". {who.front_text} To flip: {who.flip_text}"
    return [[top.name(seat), f" is {who.name}{power}"], [("Holster: ", "dim"), " ".join(facts)]]


def _character(top: Scene) -> list[Line]:
    who, progress = _who(top, top.front), preview.flip_progress(top.sight, top.front)
    name = (f"{who.name}  ", "bold accent")
    if progress is None or progress.flipped:
        return [[name, who.flipped_text]]
    count = (f"To flip ({progress.have} of {progress.need}): ", "bold")
    return [[name, who.front_text], [count, f"{progress.text} ", (f"Then: {who.back_text}", "dim")]]


def _candidate(top: Scene, wanted: str) -> list[Line]:
    index, who = next((index, who) for index, who in enumerate(top.box.characters) if who.id == wanted)
    owners = [seat for seat, player in enumerate(top.view.players) if player.character == index]
    if owners:
        return [[top.name(owners[0]), f" has picked {who.name}."]]
    return [
        [(who.name, "bold accent"), "  ", (who.flavour, "italic")],
        [("More stars are harder to play. You start on the front, and earn the back.", "dim")],
    ]


def _furniture(top: Scene, key: SpotKey) -> Line:
    view, cards = top.view, top.box.cards
    match key:
        case "lane", int(lane):
            noun, left = ("potion", view.potions_left) if lane == 1 else ("item", view.items_left)
            then = "It is restocked from the trash." if top.box.options.restock else "It is never restocked."
            return f"The {noun} deck has {plural(left, 'card')}, face down, to refill this lane. {then}"
        case ("trash",):
            latest = f" The latest is {cards[view.trash[0]].name}." if view.trash else ""
            return f"The trash has {plural(len(view.trash), 'card')}.{latest} Starters vanish instead."
        case ("feats",):
            return f"Achievements each earn a cube. The record for damage in a turn is {view.record}."
        case ("pips",):
            return f"Pips pay for cards. A turn starts with {TURN_PIPS}, selling brings more, and none keep."
        case ("deck",):
            names = ", ".join(cards[card].name for card in top.player.deck)
            return [("Deck, top first: ", "bold"), f"{names or 'empty'}. Bought cards go on top, dropped ones under."]
        case "held", _:
            return f"An empty place. At the start of a turn the holster is filled to {HOLSTER_SIZE} from the deck."
    return "This stall is sold out."

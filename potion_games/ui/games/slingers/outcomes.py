"""What would come of a legal move, in a sentence or two."""

from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.slingers import preview
from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.market import scavenge_price
from potion_games.engines.slingers.moves import (
    BareMove,
    BlockMove,
    BuyMove,
    DropMove,
    HeckleMove,
    LoadMove,
    MoveArgs,
    NameMove,
    PartingMove,
    ScavengeMove,
    SellMove,
    ShotMove,
    SmashMove,
    SwapMove,
    read,
    target_of,
)
from potion_games.engines.slingers.pieces import HECKLE_PIPS
from potion_games.ui.games.slingers import clock
from potion_games.ui.games.slingers.scene import Forecast, Scene
from potion_games.ui.text import Line

_WINS = "This wins the game! "
_ALWAYS = {
    "sweep": "It goes to the trash, and the stall is refilled.",
    "claim": "It goes on top of your deck, for free.",
    "recover": "It goes on top of your deck.",
    "bury": "It goes under your deck next. The sooner it goes, the sooner it comes back.",
    "unload": "The potion goes under your deck, for free.",
    "conjure": "A fresh starter potion is loaded into it.",
    "loot": "You keep this one, and the rest go to the trash.",
}


def outcome(scene: Scene, move: Move) -> Line:
    args = read(move)
    if isinstance(args, ShotMove):
        return _shot(scene, scene.forecast(move))
    if dud := preview.dud_warning(scene.sight, move):
        return [(dud, "bold warn")]
    if isinstance(args, SmashMove) and not scene.player.essence and preview.wins(scene.sight, move):
        return [(_WINS, "bold good"), _parting(scene, args)]
    if isinstance(args, PartingMove):
        return _parting(scene, args)
    return _ALWAYS.get(move.verb) or _other(scene, args)


def warning(scene: Scene, move: Move) -> str:
    """Why a player should think again, if they should."""
    if preview.is_fatal(scene.sight, move):
        return "That card is all that keeps you in the game. Without it you are out."
    if scene.has_won and not preview.wins(scene.sight, move):
        return "You would win by ending your turn now, and not after this."
    if target_of(move) == scene.view.turn:
        return "You are aiming at yourself."
    return preview.dud_warning(scene.sight, move)


def _asides(scene: Scene, forecast: Forecast) -> str:
    """All that a shot does besides its damage to the target."""
    aim, view = forecast.aim, scene.view
    notes = [f"This picks {forecast.named.title()} for the turn's bonus (a names another)."] if forecast.named else []
    if aim.target is not None and aim.damage and not aim.after and not forecast.wins:
        spilt = f", and {aim.damage - aim.before} is wasted" if aim.damage > aim.before else ""
        notes.append(f"That empties the vial{spilt}." if aim.before else "That vial is already empty.")
    if aim.target is not None and (kept_by := clock.lifeline(scene.box, view.players[aim.target])):
        notes.append(f"Only losing {kept_by} puts them out.")
    notes.append(aim.notes)
    own = view.players[view.turn].hp
    if aim.target != view.turn and forecast.vials[view.turn] != own:
        notes.append(f"Your vial: {own} → {forecast.vials[view.turn]}.")
    return " ".join(filter(None, notes))


def _shot(scene: Scene, forecast: Forecast) -> Line:
    aim = forecast.aim
    verdict = ("Unless it is blocked, this wins the game! " if aim.blockable else _WINS) * forecast.wins, "bold good"
    if aim.target is None:
        does = f"{aim.source}. {_asides(scene, forecast).removeprefix('Also: ')}"
        return [verdict, does if aim.effects else aim.notes or "It would do nothing."]
    total = (f"{aim.damage} damage, {aim.before} → {aim.after}", "bold")
    return [verdict, "At ", scene.name(aim.target), ": ", total, f"{_sum(aim)}. {_asides(scene, forecast)}"]


def _sum(aim: preview.Aim) -> str:
    """What follows the total: ", from 2 (Ember Jar) + 3 (Hot)", or nothing for a single term."""
    terms = [
        f"{'−' if amount < 0 else '+'} {abs(amount)}" + (f" ({source})" if source != aim.source else "")
        for source, amount in aim.parts
    ]
    return f", from {' '.join(terms).removeprefix('+ ')}" if terms[1:] else ""


def _held(scene: Scene, place: int) -> Card:
    return scene.box.cards[scene.view.players[scene.home].holster[place].card]


def _paying(scene: Scene, price: int) -> str:
    return f"for {plural(price, 'pip')}, leaving {scene.view.pips - price}" if price else "for free"


def _parting(scene: Scene, args: PartingMove) -> str:
    held = scene.view.players[scene.home].holster[args.place]
    _, sale, fee = preview.prices(scene.sight, scene.home, held.card)
    goes = f"It and its {plural(len(held.loaded), 'potion')} go" if held.loaded else "It goes"
    if isinstance(args, DropMove):
        where = "beside your character" if args.aside else "under your deck"
        return f"{goes} {where}, {_paying(scene, fee)}."
    where = "back beside its character" if held.card in scene.box.items else "to the trash"
    return f"{goes} {where}" + (f", and you gain {plural(sale, 'pip')}." if isinstance(args, SellMove) else ".")


def _other(scene: Scene, args: MoveArgs) -> str:
    view, cards, player = scene.view, scene.box.cards, scene.view.players[scene.home]
    powers = scene.box.powers(player)
    match args:
        case BuyMove(stall) if (card := view.market[stall]) is not None:
            price = preview.prices(scene.sight, view.turn, card)[0]
            return f"Buy it {_paying(scene, price)}. It goes on top of your deck."
        case ScavengeMove(position):
            return f"Buy it {_paying(scene, scavenge_price(cards[view.trash[position]]))}."
        case LoadMove(place, into):
            return f"{_held(scene, place).name} goes under {_held(scene, into).name}."
        case SwapMove(place, stall) if (card := view.market[stall]) is not None:
            return f"{_held(scene, place).name} is trashed, and {cards[card].name} goes into your holster."
        case BlockMove(place) if view.prompt:
            stopped = min(view.prompt.amount, _held(scene, place).block)
            return f"Spend a loaded potion to prevent {stopped} of the {view.prompt.amount} damage."
        case HeckleMove(seat):
            return f"{view.names[seat]}'s next turn has {HECKLE_PIPS} pips less."
        case NameMove(quality):
            names = listed(cards[held.card].name for held in player.holster if cards[held.card].quality is quality)
            return f"The bonus is for {names or 'no potion that is in your holster now'}."
        case BareMove("draw"):
            return f"{cards[player.deck[0]].name} goes into your holster, {_paying(scene, powers.draw_price)}."
        case BareMove("take") if (item := scene.box.item(player)) is not None:
            return f"Take it {_paying(scene, powers.take_price)}. {cards[item].text}"
    return ""

"""What the screen asks before a move is made. Every answer comes from the view and the rules' own sums."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from msgspec import Struct

from potion_games.core.errors import Runaway
from potion_games.core.events import Log
from potion_games.core.moves import Move
from potion_games.core.sight import Sight
from potion_games.core.words import listed, plural
from potion_games.engines.slingers import flips, market, prompts, shots, wording
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.engine import SlingersEngine
from potion_games.engines.slingers.moves import (
    END,
    PASS,
    LoadMove,
    NameMove,
    ShotMove,
    ThrowMove,
    TintMove,
    UseMove,
    read,
    write,
)
from potion_games.engines.slingers.pieces import Load, Step
from potion_games.engines.slingers.powers import Part
from potion_games.engines.slingers.state import SlingersState
from potion_games.engines.slingers.view import SlingersView
from potion_games.engines.slingers.vocabulary import VESSEL

SlingersSight = Sight[SlingersEngine, SlingersState, SlingersView]


@dataclass(frozen=True, slots=True)
class Aim:
    source: str
    target: int | None
    """None for an artifact that takes no target."""
    parts: tuple[Part, ...]
    """The base damage, the bonuses, the target's armour (below zero), and any blast that catches them too."""
    damage: int
    before: int
    after: int
    """The target's vial, unless they block."""
    blockable: bool
    effects: tuple[str, ...]
    """What else it does, as clauses: "heal 3"."""
    duds: int

    @property
    def notes(self) -> str:
        """The sentences that follow the sum."""
        notes = [f"Also: {listed(self.effects)}."] if self.effects else []
        if self.duds:
            notes.append(f"{plural(self.duds, 'dud')} will do nothing.")
        if self.blockable:
            notes.append("It may be blocked.")
        return " ".join(notes)


def aim(sight: SlingersSight, shot_move: Move) -> Aim:
    """What a legal throw, use, hurl or sling would do."""
    box, view, args = sight.engine.box, sight.view, read(shot_move)
    assert isinstance(args, ShotMove)
    player, target = view.players[view.turn], args.target
    shot = shots.shot_of(box, player, view.tally, args)
    defender = view.players[view.turn if target is None else target]
    armour = [Part(source, -amount) for source, amount in box.powers(defender).armour if shot.damage]
    at_rival = target not in (None, view.turn)
    blasts = [shots.after_armour(box, defender, effect.blast) for _, effect in shot.effects if at_rival]
    damage = shots.after_armour(box, defender, shot.damage) + sum(blasts)
    effects = tuple(
        wording.verb("splash" if verb == "blast" and at_rival else verb, amount)
        for _, effect in shot.effects
        for verb in effect.verbs
        if verb != "damage" and (amount := shots.figure(box, getattr(effect, verb), shot.potions))
    )
    spent = len(player.holster[args.place].loaded) if isinstance(args, ThrowMove) else int(isinstance(args, UseMove))
    duds = spent - len(shot.potions)
    blockable = damage > 0 and shots.can_block(box, defender)
    parts = (*_by_potion(box, shot), *armour, *(Part("blast", blast) for blast in blasts if blast))
    return Aim(shot.source, target, parts, damage, defender.hp, max(0, defender.hp - damage), blockable, effects, duds)


def _by_potion(box: Box, shot: shots.Shot) -> list[Part]:
    """A loaded potion's damage and its bonus in a vessel are one term, which keeps a full vessel's sum short."""
    names = [box.cards[load.card].name for load in shot.potions]
    terms: dict[str | int, Part] = {}
    for number, (source, amount) in enumerate(shot.parts):
        key = source if names.count(source) == 1 else number
        terms[key] = Part(source, amount + (terms[key].amount if key in terms else 0))
    return list(terms.values())


def dud_warning(sight: SlingersSight, loading: Move) -> str:
    """A warning if a legal move would load or tint a potion so that it does nothing there, or else ""."""
    box, holster = sight.engine.box, sight.view.players[sight.view.turn].holster
    match read(loading):
        case TintMove(place, position, quality):
            item, load = box.cards[holster[place].card], Load(holster[place].loaded[position].card, quality)
        case LoadMove(place, into):
            potion = holster[place].card
            item, load = box.cards[holster[into].card], Load(potion, box.cards[potion].quality)
        case _:
            return ""
    if not shots.is_dud(box, item, load):
        return ""
    fate = "add nothing to it" if item.kind is VESSEL else "be spent for nothing"
    return f"A dud: {str(load.quality).title()} opposes the bonus of {item.name}, and would {fate}."


class Progress(Struct, frozen=True):
    text: str
    """The condition, as a sentence."""
    have: int
    need: int
    flipped: bool


def flip_progress(sight: SlingersSight, seat: int) -> Progress | None:
    """How near a seat is to its flip; None until it has picked a character."""
    box, view, player = sight.engine.box, sight.view, sight.view.players[seat]
    if player.character is None:
        return None
    have, need = (
        flips.progress(box, player, view.tally, view.pips) if seat == view.turn else flips.progress(box, player)
    )
    return Progress(box.characters[player.character].flip_text, min(have, need), need, player.flipped)


def prices(sight: SlingersSight, seat: int, card: int) -> tuple[int, int, int]:
    """What this seat would pay to buy a card, get for selling it, and pay to drop it."""
    box = sight.engine.box
    powers, face = box.powers(sight.view.players[seat]), box.cards[card]
    return market.buy_price(powers, face), market.sell_price(powers, face), market.drop_price(powers, face)


def question(sight: SlingersSight) -> str:
    """What the actor is asked, to follow their name: "pick a character"."""
    task = sight.view.prompt
    return prompts.question(sight.view, task) if task else "buy, load or throw"


def fill(sight: SlingersSight, place: int) -> list[Move]:
    """The moves that load the most holster potions that can work there into the item at this place.

    Where the Advanced rules keep some apart, it takes of the largest loads the one that hits hardest.
    """
    return max(_fillings(sight, place, []), key=lambda each: each[0])[1]


def _fillings(sight: SlingersSight, place: int, loads: list[Move]) -> Iterator[tuple[tuple[int, int], list[Move]]]:
    """Every way to go on from these loads, each with its count and its damage."""
    box, (state, _) = sight.engine.box, sight.rehearse(*loads)
    player, legal = state.players[state.turn], sight.engine.moves(state, sight.seat)
    item = box.cards[player.holster[place].card]
    thrower = shots.Thrower(player.hp, state.tally.thrown, state.tally.named)
    shot = shots.item_shot(box, box.powers(player), thrower, item, player.holster[place].loaded)
    yield (len(loads), shot.damage), loads
    for source, held in enumerate(player.holster):
        loading, potion = write(LoadMove(source, place)), Load(held.card, box.cards[held.card].quality)
        if loading in legal and not shots.is_dud(box, item, potion):
            yield from _fillings(sight, place - (source < place), [*loads, loading])
            if not box.advanced:  # every potion will go in, so one order is as good as another
                return


def after(sight: SlingersSight, *moves: Move) -> SlingersSight:
    """The sight after legal moves that reveal nothing."""
    if not moves:
        return sight
    state, _ = sight.rehearse(*moves)
    return Sight(sight.engine, sight.engine.view(state, sight.seat), sight.engine.moves(state, sight.seat))


def naming(sight: SlingersSight, chosen: Move) -> list[Move]:
    """The move to make before throwing a potion, if the thrower may still name its quality for a bonus.

    The bonus is kept back while the holster has more potions of another quality.
    """
    args = read(chosen)
    if not isinstance(args, ThrowMove):
        return []
    qualities = [sight.engine.box.cards[held.card].quality for held in sight.view.players[sight.view.turn].holster]
    quality, counts = qualities[args.place], Counter(filter(None, qualities))
    if quality is None or counts[quality] < max(counts.values()):
        return []
    return [name] if sight.allows(name := write(NameMove(quality))) else []


def wins(sight: SlingersSight, *moves: Move) -> bool:
    """Whether legal moves, and then the end of the turn, would win the game outright.

    A block of these moves is taken to be declined. One at the end of the turn leaves the game open, and so does
    a discard by a player whom one of their cards keeps up.
    """
    engine, (state, _) = sight.engine, sight.rehearse(*moves)
    ended = False
    try:
        while (actor := state.actor) is not None:
            if ended and (state.turn != sight.view.turn or not state.pending or state.pending[0].step is Step.BLOCK):
                return False
            if (
                state.pending
                and state.pending[0].step is Step.DISCARD
                and engine.box.powers(state.players[actor]).undying
            ):
                return False
            answers = engine.moves(state, actor)
            ended = ended or not state.pending
            engine.apply(state, actor, next((each for each in (END, PASS) if each in answers), answers[0]), Log())
    except Runaway:
        return False
    return state.result is not None and state.result.winners == (sight.seat,)


def vials_after(sight: SlingersSight, *moves: Move) -> tuple[int, ...]:
    """Every vial after legal moves, with splashes, heals and recoils, if nobody blocks."""
    state, _ = sight.rehearse(*moves)
    vials = [player.hp for player in state.players]
    for task in state.pending:
        if task.step is Step.BLOCK:
            vials[task.seat] = max(0, vials[task.seat] - task.amount)
    return tuple(vials)


def is_fatal(sight: SlingersSight, chosen: Move) -> bool:
    """Whether a legal move would put out a player who has no Essence, by parting with what keeps them up."""
    player = sight.view.players[sight.seat]
    return not player.essence and not player.out and sight.rehearse(chosen)[0].players[sight.seat].out

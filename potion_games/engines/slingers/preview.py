"""What the screen asks before a move is made. Every answer comes from the view and the rules' own sums."""

from dataclasses import dataclass
from typing import Any, cast

from potion_games.core.moves import Move, move
from potion_games.core.sight import Sight
from potion_games.core.words import listed, plural
from potion_games.engines.slingers import flips, market, prompts, shots, wording
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.engine import SlingersEngine
from potion_games.engines.slingers.kit import Part
from potion_games.engines.slingers.pieces import Load, Step
from potion_games.engines.slingers.state import SlingersState
from potion_games.engines.slingers.view import SlingersView
from potion_games.engines.slingers.vocabulary import VESSEL, Quality

SlingersSight = Sight[Any, SlingersState, SlingersView]
SHOTS = ("throw", "use", "hurl", "sling")
"""The verbs of the moves that `aim` can preview."""


def box_of(sight: SlingersSight) -> Box:
    """The cards and characters that the view's indexes refer to."""
    return cast(SlingersEngine, sight.engine).box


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
    box, view, target = box_of(sight), sight.view, shots.target_of(shot_move)
    player = view.players[view.turn]
    shot = shots.shot_of(box, player, view.tally, shot_move)
    defender = view.players[view.turn if target is None else target]
    armour = [Part(source, -amount) for source, amount in box.kit(defender).armour if shot.damage]
    at_rival = target not in (None, view.turn)
    blasts = [shots.after_armour(box, defender, effect.blast) for _, effect in shot.effects if at_rival]
    damage = shots.after_armour(box, defender, shot.damage) + sum(blasts)
    effects = tuple(
        wording.verb("splash" if verb == "blast" and at_rival else verb, amount)
        for _, effect in shot.effects
        for verb in effect.verbs
        if verb != "damage" and (amount := shots.figure(box, getattr(effect, verb), shot.potions))
    )
    loaded = len(player.holster[shot_move.number(0) - 1].loaded) if shot_move.verb in ("throw", "use") else 0
    duds = (min(loaded, 1) if shot_move.verb == "use" else loaded) - len(shot.potions)
    blockable = damage > 0 and shots.can_block(box, defender)
    parts = (*shot.parts, *armour, *(Part("blast", blast) for blast in blasts if blast))
    return Aim(shot.source, target, parts, damage, defender.hp, max(0, defender.hp - damage), blockable, effects, duds)


def dud_warning(sight: SlingersSight, loading: Move) -> str:
    """A warning if a legal load or tint would leave a potion that does nothing there, or else ""."""
    box, holster = box_of(sight), sight.view.players[sight.view.turn].holster
    held = holster[loading.number(0) - 1]
    if loading.verb == "tint":
        item, load = box.cards[held.card], Load(held.loaded[loading.number(1) - 1].card, Quality(loading.word(2)))
    else:
        item, load = box.cards[holster[loading.number(2) - 1].card], Load(held.card, box.cards[held.card].quality)
    if not shots.is_dud(box, item, load):
        return ""
    fate = "add nothing to it" if item.kind is VESSEL else "be spent for nothing"
    return f"A dud: {str(load.quality).title()} opposes the bonus of {item.name}, and would {fate}."


@dataclass(frozen=True, slots=True)
class Progress:
    text: str
    """The condition, as a sentence."""
    have: int
    need: int
    flipped: bool


def flip_progress(sight: SlingersSight, seat: int) -> Progress | None:
    """How near a seat is to its flip; None until it has picked a character."""
    box, view, player = box_of(sight), sight.view, sight.view.players[seat]
    if player.character is None:
        return None
    have, need = (
        flips.progress(box, player, view.tally, view.pips) if seat == view.turn else flips.progress(box, player)
    )
    return Progress(box.characters[player.character].flip_text, min(have, need), need, player.flipped)


def prices(sight: SlingersSight, seat: int, card: int) -> tuple[int, int, int]:
    """What this seat would pay to buy a card, get for selling it, and pay to drop it."""
    box = box_of(sight)
    kit, face = box.kit(sight.view.players[seat]), box.cards[card]
    return market.buy_price(kit, face), market.sell_price(kit, face), market.drop_price(kit, face)


def question(sight: SlingersSight) -> str:
    """What the actor is asked, to follow their name: "pick a character"."""
    task = sight.view.prompt
    return prompts.question(sight.view, task) if task else "buy, load or throw"


def fill(sight: SlingersSight, place: int) -> list[Move]:
    """The moves that load every holster potion that can work there into the item at this place."""
    engine, box, loads = sight.engine, box_of(sight), list[Move]()
    while True:
        state, _ = sight.rehearse(*loads)
        holster, legal = state.players[state.turn].holster, engine.moves(state, sight.seat)
        for source, held in enumerate(holster, 1):
            loading, potion = move("load", source, "into", place), Load(held.card, box.cards[held.card].quality)
            if loading in legal and not shots.is_dud(box, box.cards[holster[place - 1].card], potion):
                loads.append(loading)
                place -= source < place
                break
        else:
            return loads


def after(sight: SlingersSight, *moves: Move) -> SlingersSight:
    """The sight after legal moves that reveal nothing."""
    if not moves:
        return sight
    state, _ = sight.rehearse(*moves)
    return Sight(sight.engine, sight.engine.view(state, sight.seat), sight.engine.moves(state, sight.seat))


def naming(sight: SlingersSight, chosen: Move) -> list[Move]:
    """The move to make before throwing a potion, if the thrower may still name its quality for a bonus."""
    if chosen.verb != "throw":
        return []
    quality = box_of(sight).cards[sight.view.players[sight.view.turn].holster[chosen.number(0) - 1].card].quality
    return [move("name", quality.value)] if quality and sight.allows(move("name", quality.value)) else []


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

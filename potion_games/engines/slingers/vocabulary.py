"""The words that cards are written in: effects, lasting powers, and the conditions for a flip."""

from collections.abc import Callable
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from potion_games.core.cards.model import Amount, CardModel, Keyword, OneOrMore
from potion_games.core.words import listed


class Quality(Keyword):
    HOT = "hot"
    COLD = "cold"
    WET = "wet"
    DRY = "dry"


class Kind(Keyword):
    POTION = "potion"
    VESSEL = "vessel"
    ARTIFACT = "artifact"
    RING = "ring"
    UNIQUE = "unique"


class Total(Keyword):
    """A figure taken from the potions that a vessel mixes or an artifact spends."""

    LOADED = "loaded"
    PRICE = "price"


QUALITIES = HOT, COLD, WET, DRY = tuple(Quality)
POTION, VESSEL, ARTIFACT, RING, UNIQUE = tuple(Kind)
OPPOSITE: dict[Quality | None, Quality] = {HOT: COLD, COLD: HOT, WET: DRY, DRY: WET}


def _figure(value: object, read: ValidatorFunctionWrapHandler) -> object:
    try:
        return read(value)
    except ValidationError:
        raise ValueError("it must be a whole number from 0 to 999, or 'loaded' or 'price'") from None


def _ritual(value: object, read: ValidatorFunctionWrapHandler) -> object:
    try:
        return read(value)
    except ValidationError:
        raise ValueError("it must be true, or terms such as {items: 1, one_vial: true}, with 1 or 2 items") from None


Figure = Annotated[Amount | Total, WrapValidator(_figure)]
Times = Annotated[int, Field(ge=0, le=9)]
Price = Annotated[int, Field(ge=1, le=999)]


def given(model: CardModel, among: type[CardModel] | None = None) -> list[str]:
    """The names of the fields that differ from their defaults, in the order declared."""
    fields = (among or type(model)).model_fields
    return [name for name, field in fields.items() if getattr(model, name) != field.default]


class Condition(CardModel):
    loaded: Annotated[tuple[Quality, ...], OneOrMore] = Field(default=(), description="All these qualities are loaded.")
    potions: Times = Field(default=0, description="The vessel mixes at least this many potions.")
    thrown: Times = Field(default=0, description="You have already thrown at least this many potions this turn.")
    hp: Amount | None = Field(default=None, description="Your vial shows this much or less.")

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not given(self):
            raise ValueError(f"a condition needs one of {listed(Condition.model_fields, 'or')}")
        return self


class Effect(CardModel):
    when: Condition | None = Field(default=None, alias="if", description="What must be true for the effect to happen.")
    damage: Figure = Field(default=0, description="Damage to the target.")
    splash: Amount = Field(default=0, description="Damage to every opponent but the target.")
    blast: Amount = Field(default=0, description="Damage to every opponent.")
    recoil: Amount = Field(default=0, description="HP that you lose. Nothing prevents it.")
    heal: Figure = Field(default=0, description="HP that you regain.")
    pips: Figure = Field(default=0, description="Pips that you gain.")
    discard: Times = Field(default=0, description="The target trashes this many holster cards of their choice.")
    smash: Times = Field(default=0, description="You trash this many cards of your choice in the target's holster.")
    sweep: Times = Field(default=0, description="You may trash up to this many market cards.")
    gain: Times = Field(default=0, description="Starter potions that go into your holster.")
    recover: Times = Field(default=0, description="Potions that you may take from the trash, to the top of your deck.")
    claim: Amount = Field(
        default=0, description="You may take a market card priced up to this, free, to the top of your deck."
    )

    @property
    def verbs(self) -> list[str]:
        return [name for name in given(self) if name != "when"]

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.verbs:
            raise ValueError(f"an effect needs a verb: {listed(VERBS, 'or')}")
        return self


VERBS = tuple(name for name in Effect.model_fields if name != "when")
AIMED = ("damage", "splash", "discard", "smash")
"""The verbs that need a target."""
_UNAIMED = tuple(verb for verb in VERBS if verb not in AIMED)


def _only(verbs: tuple[str, ...], *, potions: int = 0) -> Callable[[tuple[Effect, ...]], tuple[Effect, ...]]:
    """Refuse what would do nothing under a trigger that allows these verbs and sees up to this many potions."""

    def check(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        for effect in effects:
            if stray := [verb for verb in effect.verbs if verb not in verbs]:
                raise ValueError(f"'{stray[0]}' doesn't work here; use {listed(verbs, 'or')}")
            needed = max(len(set(effect.when.loaded)), effect.when.potions) if effect.when else 0
            if not potions and (needed or any(isinstance(getattr(effect, verb), Total) for verb in effect.verbs)):
                raise ValueError("no potions are loaded here, so 'loaded', 'price' and 'potions' mean nothing")
            if needed > potions:
                raise ValueError("an artifact spends one potion at a time, so this condition could never be met")
        return effects

    return check


_Effects = Annotated[tuple[Effect, ...], Field(max_length=12), OneOrMore]
OnThrow = Annotated[_Effects, AfterValidator(_only(VERBS))]
OnMix = Annotated[_Effects, AfterValidator(_only(VERBS, potions=9))]
OnUse = Annotated[_Effects, AfterValidator(_only(VERBS, potions=1))]
Reaction = Annotated[_Effects, AfterValidator(_only(_UNAIMED))]
OnTurnEnd = Annotated[_Effects, AfterValidator(_only(("blast", "recoil", "heal", "gain", "recover", "sweep", "claim")))]
# A turn starts inside the last player's move, so nothing that could loop, and have that move refused, may happen then.
OnTurnStart = Annotated[_Effects, AfterValidator(_only(("pips", "gain")))]


class Discount(CardModel):
    pips: Price = Field(description="How much less a market card costs.")
    least: Price = Field(default=1, description="The price below which the discount takes nothing.")


class Draw(CardModel):
    price: Amount = Field(description="The pips that a draw costs.")
    # Without a limit, any cards that turn a potion into more pips than it cost would make a turn endless.
    most: Annotated[int, Field(ge=1, le=9)] = Field(default=4, description="The most draws in a turn.")


class Sling(CardModel):
    most: Annotated[int, Field(ge=1, le=30)] = Field(description="The most pips that may be slung in a turn.")
    price: Price = Field(default=1, description="The pips that 1 damage costs.")

    @model_validator(mode="after")
    def _can_be_paid(self) -> Self:
        if self.price > self.most:
            raise ValueError("'price' is above 'most', so no pips could ever be slung")
        return self


class Powers(CardModel):
    """What a character's side grants, or a ring or unique item while it is in the holster."""

    potion_bonus: Amount = Field(default=0, description="Extra damage for each thrown potion.")
    first_potion_bonus: Amount = Field(default=0, description="Extra damage for the turn's first thrown potion.")
    named_bonus: Amount = Field(default=0, description="Name a quality each turn: extra damage for its thrown potions.")
    vessel_bonus: Amount = Field(default=0, description="Extra damage for a vessel that deals any.")
    artifact_bonus: Amount = Field(default=0, description="Extra damage for an artifact that deals any.")
    armour: Amount = Field(default=0, description="Damage prevented from every hit on you.")
    punish: Amount = Field(default=0, description="Damage to an opponent who throws a potion with 'thrown' effects.")
    undying: bool = Field(default=False, description="You play on without Essence. In Capture you keep your holster.")
    discount: Discount | None = Field(default=None, description="Market cards cost you less.")
    item_sale_bonus: Amount = Field(default=0, description="Extra pips for selling anything but a potion.")
    potion_sale_bonus: Amount = Field(default=0, description="Extra pips for selling a potion.")
    free_drops: bool = Field(default=False, description="Dropping costs nothing.")
    salvage: Times = Field(
        default=0, description="Thrown market potions a turn that go under your deck, not to the trash."
    )
    tint: Times = Field(default=0, description="Times a turn that you may change a loaded potion's quality.")
    conjure: Times = Field(
        default=0, description="Times a turn that you may load a fresh starter potion into an artifact."
    )
    scavenge: Times = Field(default=0, description="Times a turn that you may buy a card from the trash.")
    hurl: Times = Field(default=0, description="Times a turn that you may trash a holster card to deal its buy price.")
    sling: Sling | None = Field(default=None, description="You may turn pips into damage.")
    draw: Draw | None = Field(default=None, description="You may pay to move the top of your deck to your holster.")
    swap: Amount | None = Field(
        default=None, description="Once a turn, trade a holster card for one up to this much dearer."
    )
    turn_start: OnTurnStart = Field(default=(), description="Effects at the start of your turn.")
    turn_end: OnTurnEnd = Field(default=(), description="Effects at the end of your turn.")
    potion_thrown: Reaction = Field(default=(), description="Effects after you throw a potion.")
    vessel_thrown: Reaction = Field(default=(), description="Effects after you throw a vessel.")
    artifact_used: Reaction = Field(default=(), description="Effects after you use an artifact.")
    healed: Reaction = Field(default=(), description="Effects after you regain HP.")


class Take(CardModel):
    price: Amount = Field(description="The pips it costs.")
    to_deck: bool = Field(default=False, description="The item goes on top of the deck, not into the holster.")


class Ritual(CardModel):
    items: Annotated[int, Field(ge=1, le=2)] = Field(default=2, description="The loaded items that it needs.")
    one_vial: bool = Field(default=False, description="It empties only the fullest of the opponents' vials.")


class Side(Powers):
    """One face of a character card."""

    take: Take | None = Field(default=None, description="Once a turn you may bring your unique item into play.")
    ritual: Annotated[bool | Ritual, WrapValidator(_ritual)] = Field(
        default=False, description="Your item, a ring and loaded items empty every opponent's vial."
    )

    @property
    def ritual_terms(self) -> Ritual | None:
        return self.ritual if isinstance(self.ritual, Ritual) else Ritual() if self.ritual else None


class Flip(CardModel):
    """What a character must do to flip: exactly one of these."""

    qualities: Annotated[int, Field(ge=0, le=4)] = Field(
        default=0, description="Throw this many qualities over the game."
    )
    heal: Amount = Field(default=0, description="Regain this much HP over the game.")
    artifacts: Annotated[int, Field(ge=0, le=4)] = Field(
        default=0, description="Deal damage with this many in one turn."
    )
    trash: Amount = Field(default=0, description="Send this many of your own market cards to the trash over the game.")
    trash_items: Amount = Field(default=0, description="The same, counting only vessels, artifacts and rings.")
    kinds: Annotated[int, Field(ge=0, le=4)] = Field(
        default=0, description="Buy this many of the four kinds of market card over the game."
    )
    spend: Amount = Field(default=0, description="Spend this many pips in one turn.")
    pay: Amount = Field(default=0, description="Pay this many pips.")
    own: Amount = Field(default=0, description="Own this many cards.")
    own_market: Amount = Field(default=0, description="Own this many market cards.")
    sales: Amount = Field(default=0, description="Gain this many pips by selling, over the game.")
    essence: Amount = Field(default=0, description="Have lost a cube, and have this many or fewer left.")

    @model_validator(mode="after")
    def _is_one_condition(self) -> Self:
        if len(given(self)) != 1:
            raise ValueError(f"a flip needs exactly one of {listed(Flip.model_fields, 'or')}")
        return self


class Feat(Keyword):
    """What an achievement counts in a turn."""

    FLIP = "flip"
    RECORD = "record"
    HIT_ALL = "hit_all"
    DEPLETE = "deplete"
    RINGS = "rings"
    PIPS = "pips"
    SURVIVE = "survive"
    THRIFT = "thrift"
    DAMAGE = "damage"
    THROW = "throw"

"""A player's powers: the character's side, the rings and the unique item, added up."""

from typing import NamedTuple

from potion_games.engines.slingers.vocabulary import Effect, Powers, Side


class Part(NamedTuple):
    """One term of a damage sum, and what it comes from."""

    source: str
    amount: int


class Sourced(NamedTuple):
    """An effect, and the name of its card."""

    source: str
    effect: Effect


class PlayerPowers:
    """Bonuses and uses add up. Where two cards offer the same ability, the better terms hold."""

    def __init__(self, character: str, side: Side, worn: list[tuple[str, Powers]]) -> None:
        sources = [(character, side), *worn]

        def parts(power: str) -> tuple[Part, ...]:
            return tuple(Part(name, amount) for name, powers in sources if (amount := getattr(powers, power)))

        def total(power: str) -> int:
            return sum(part.amount for part in parts(power))

        def effects(trigger: str) -> tuple[Sourced, ...]:
            return tuple(Sourced(name, effect) for name, powers in sources for effect in getattr(powers, trigger))

        self.potion_bonus = parts("potion_bonus")
        self.first_potion_bonus = parts("first_potion_bonus")
        self.named_bonus = parts("named_bonus")
        self.vessel_bonus = parts("vessel_bonus")
        self.artifact_bonus = parts("artifact_bonus")
        self.armour = parts("armour")
        self.punish = parts("punish")
        self.undying = bool(total("undying"))
        self.discounts = tuple((each.pips, each.least) for _, powers in sources if (each := powers.discount))
        self.item_sale_bonus = total("item_sale_bonus")
        self.potion_sale_bonus = total("potion_sale_bonus")
        self.drop_price = 0 if total("free_drops") else 1
        self.salvage = total("salvage")

        self.turn_start = effects("turn_start")
        self.turn_end = effects("turn_end")
        self.potion_thrown = effects("potion_thrown")
        self.vessel_thrown = effects("vessel_thrown")
        self.artifact_used = effects("artifact_used")
        self.healed = effects("healed")

        slings = [powers.sling for _, powers in sources if powers.sling]
        draws = [powers.draw for _, powers in sources if powers.draw]
        swaps = [powers.swap for _, powers in sources if powers.swap is not None]
        self.sling_most = max((sling.most for sling in slings), default=0)
        self.sling_price = min((sling.price for sling in slings), default=1)
        self.draw_price = min((draw.price for draw in draws), default=0)
        self.swap_margin = max(swaps, default=0)
        self.take_price = side.take.price if side.take else 0
        self.take_to_deck = bool(side.take and side.take.to_deck)
        self.ritual = side.ritual_terms

        uses = {
            "name": min(1, len(self.named_bonus)),
            "take": 1 if side.take else 0,
            "swap": len(swaps),
            "sling": self.sling_most,
            "draw": max((draw.most for draw in draws), default=0),
            **{ability: total(ability) for ability in ("conjure", "tint", "hurl", "scavenge")},
        }
        self.abilities = {verb: times for verb, times in uses.items() if times}
        """The extra actions that the player has, and how often each may be taken in a turn."""

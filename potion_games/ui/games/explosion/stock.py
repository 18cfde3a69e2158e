"""A player's potions, counted by kind."""

from typing import NamedTuple

from potion_games.engines.explosion.box import Box, Kind
from potion_games.engines.explosion.view import ExplosionView
from potion_games.ui.games.explosion.art import kind_ink
from potion_games.ui.text import Span

_MOST_DOTS = 3


class Stock(NamedTuple):
    kind: Kind
    full: int
    drunk: int
    brewing: int
    ink: str

    @property
    def name(self) -> Span:
        return self.kind.label, f"bold {self.ink}" if self.full else self.ink if self.brewing else "dim"

    @property
    def dots(self) -> list[Span]:
        """One for each potion. With many, it is the number of full ones if there are any."""
        if self.full + self.drunk <= _MOST_DOTS:
            return [("●" * self.full, self.ink), ("○" * self.drunk, "dim")]
        return [(f"{self.full}●", self.ink)] if self.full else [(f"{self.drunk}○", "dim")]

    @property
    def counted(self) -> str:
        counts = {"full": self.full, "drunk": self.drunk, "brewing": self.brewing}
        return ", ".join(f"{count} {word}" for word, count in counts.items() if count)


def stocks(box: Box, view: ExplosionView, seat: int) -> list[Stock]:
    """Each kind that they have made or are brewing: those that can be drunk first, and the drunk ones last."""
    player = view.players[seat]
    made = [(box.tiles[tile].kind.index, drunk) for tile, drunk in player.shelf]
    brewing = [box.tiles[brew.tile].kind.index for brew in player.burners if brew]
    found = [
        Stock(kind, made.count((at, False)), made.count((at, True)), brewing.count(at), kind_ink(view, kind))
        for at in dict.fromkeys([*(at for at, _ in made), *brewing])
        for kind in [box.kinds[at]]
    ]
    return sorted(found, key=lambda stock: (not stock.full, not (stock.full or stock.brewing)))


def shelved(box: Box, view: ExplosionView, seat: int) -> list[Stock]:
    return [stock for stock in stocks(box, view, seat) if stock.full or stock.drunk]

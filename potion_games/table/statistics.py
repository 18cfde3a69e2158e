"""What a batch of simulated games says about balance."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import median
from typing import Any

from potion_games.table.setup import Setup
from potion_games.table.simulation import Outcome

_Z = 1.96


@dataclass(slots=True)
class Rate:
    """Wins out of tries. A shared win counts in part."""

    wins: float = 0.0
    tries: int = 0

    def add(self, share: float) -> None:
        self.wins += share
        self.tries += 1

    @property
    def share(self) -> float:
        return self.wins / self.tries if self.tries else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest near 0 and 1."""
        if not self.tries:
            return 0.0, 1.0
        pull = _Z**2 / self.tries
        middle = (self.share + pull / 2) / (1 + pull)
        reach = _Z * sqrt(max(0.0, self.share * (1 - self.share) + pull / 4) / self.tries) / (1 + pull)
        return max(0.0, middle - reach), min(1.0, middle + reach)

    def as_data(self) -> dict[str, Any]:
        return {"share": self.share, "of": self.tries, "interval": self.interval}


class Statistics:
    """Rates are out of the finished games: all of them for seats and levels, and those it was in for the rest."""

    def __init__(self, table: Setup, outcomes: Iterable[Outcome]) -> None:
        self.games = self.moves = 0
        self.seconds = 0.0
        self.rounds: list[int] = []
        self.by_seat = [Rate() for _ in table.players]
        self.by_level = {player.bot or "": Rate() for player in table.players}
        self.by_trait: dict[str, dict[str, Rate]] = defaultdict(lambda: defaultdict(Rate))
        self.first_player = Rate()
        self.by_card = {entry.name: Rate() for entry in table.engine.cards.entries() if entry.playable}
        self.plays = Counter[str]()
        self._endings = Counter[str]()
        for outcome in outcomes:
            self._count(outcome)

    def _count(self, outcome: Outcome) -> None:
        self.games += 1
        self.moves += outcome.moves
        self.seconds += outcome.seconds
        if outcome.result is None:
            return
        self.rounds.append(outcome.rounds)
        self._endings[outcome.result.ending] += 1
        self.first_player.add(outcome.share(outcome.first))
        for level, rate in self.by_level.items():
            rate.add(sum(outcome.share(seat) for seat, each in enumerate(outcome.levels) if each == level))
        for seat, rate in enumerate(self.by_seat):
            share = outcome.share(seat)
            rate.add(share)
            for trait, value in outcome.traits[seat].items():
                self.by_trait[trait][value].add(share)
            self.plays.update(outcome.played[seat])
            for card in outcome.played[seat]:
                self.by_card.setdefault(card, Rate()).add(share)

    @property
    def finished(self) -> int:
        return len(self.rounds)

    @property
    def endings(self) -> dict[str, Rate]:
        return {ending: Rate(count, self.finished) for ending, count in self._endings.most_common()}

    @property
    def moves_per_second(self) -> float:
        return self.moves / self.seconds if self.seconds else 0.0

    @property
    def length(self) -> dict[str, float | None]:
        return {"median": median(self.rounds) if self.rounds else None, "p95": percentile(self.rounds, 0.95)}

    @property
    def never_played(self) -> list[str]:
        return [card for card in self.by_card if not self.plays[card]]

    def as_data(self) -> dict[str, Any]:
        traits = {f"by_{trait}": dict(sorted(rates.items())) for trait, rates in self.by_trait.items()}
        named = {"by_level": self.by_level, **traits}
        return {
            "games": self.games,
            "finished": self.finished,
            "moves": self.moves,
            "moves_per_second": round(self.moves_per_second, 1),
            "rounds": self.length,
            "wins": {
                "by_seat": [rate.share for rate in self.by_seat],
                **{group: {name: rate.share for name, rate in rates.items()} for group, rates in named.items()},
            },
            "intervals": {
                "by_seat": [rate.interval for rate in self.by_seat],
                **{group: {name: rate.interval for name, rate in rates.items()} for group, rates in named.items()},
            },
            "first_player": self.first_player.as_data(),
            "endings": {ending: rate.as_data() for ending, rate in self.endings.items()},
            "cards": {card: {"plays": self.plays[card], **rate.as_data()} for card, rate in self.by_card.items()},
            "never_played": self.never_played,
        }


def percentile(values: Sequence[float], part: float) -> float | None:
    """By the nearest rank."""
    return sorted(values)[ceil(part * len(values)) - 1] if values else None

"""What the table is drawn from: the view, and the choice that the player has half made."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from potion_games.core.events import Event
from potion_games.engines.explosion.box import Box, Kind
from potion_games.engines.explosion.ending import events_of_ending
from potion_games.engines.explosion.events import GameEnded
from potion_games.engines.explosion.marbles import FLASK, Slot, heap
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.preview import ExplosionSight, extensions
from potion_games.engines.explosion.view import ExplosionView
from potion_games.engines.explosion.vocabulary import Power
from potion_games.ui.canvas import SpotKey
from potion_games.ui.games.explosion.art import in_order
from potion_games.ui.games.explosion.progress import Standing, end_warning, standings

_POTION_ASKS = frozenset({Ask.TAKE, Ask.ROB, Ask.STEAL, Ask.EXCHANGE, Ask.PLACE, Ask.RECOLOUR, Ask.REPEAT})
_GREEDY = frozenset({Power.TAKE_RUN, Power.TAKE_ROW, Power.TAKE_BOTTOM, Power.DISCARD_COLOUR})


@dataclass(slots=True)
class Scene:
    sight: ExplosionSight
    actor: int | None
    bots: Sequence[str | None]
    own: int | None = None
    """At a shared table, the seat whose desk stays in front while others play."""
    asking_help: bool = False
    """A Little Help has been asked for, and its marble has not been picked."""
    chosen: tuple[Slot, ...] = field(init=False)
    """The marbles that a potion has chosen so far."""
    choosable: frozenset[Slot] | None = field(init=False)
    """While a potion is choosing marbles, the ones that it could still take."""
    kept: list[int] = field(default_factory=list)
    """What is to stay in the flask, as places in the row of the player's marbles, from 1, the latest last."""

    one_by_one: bool = False
    """The player would rather choose a potion's marbles than have it take all that it can."""
    standings: list[Standing] = field(init=False)
    warning: str = field(init=False)
    """That the game could soon end, if so."""
    ending: list[Event] = field(init=False)
    """What ending the turn now would bring."""

    def __post_init__(self) -> None:
        self.see(self.sight)
        self._choose(())

    def see(self, sight: ExplosionSight) -> None:
        self.sight, self.standings, self.ending = sight, standings(sight), events_of_ending(sight)
        self.warning = end_warning(sight)

    @property
    def ending_wins(self) -> bool:
        return any(isinstance(event, GameEnded) and self.view.turn in event.winners for event in self.ending)

    @property
    def takes_all_it_can(self) -> bool:
        """Whether Enter on a marble takes, with it, as many as the potion in use allows."""
        return self.potion is not None and self.potion.power in _GREEDY and not (self.chosen or self.one_by_one)

    @property
    def view(self) -> ExplosionView:
        return self.sight.view

    @property
    def seat(self) -> int:
        """Whose desk is in front. At the end it is the winner's."""
        if self.own is not None:
            return self.own
        return self.view.result.winners[0] if self.view.result else self.view.turn

    @property
    def box(self) -> Box:
        return self.sight.engine.box

    @property
    def ask(self) -> Ask | None:
        """The question that the actor must answer, if any."""
        return self.view.prompt.ask if self.view.prompt and self.actor is not None else None

    @property
    def potion(self) -> Kind | None:
        """The potion that the actor is in the middle of using."""
        return self.box.kinds[self.view.prompt.kind] if self.view.prompt and self.ask in _POTION_ASKS else None

    @property
    def keeping(self) -> str:
        return heap("".join(in_order(self.view.supply)[at - 1] for at in self.kept))

    def keep(self, letters: str) -> None:
        row = in_order(self.view.supply)
        for letter in letters:
            self.kept.append(next(at for at, each in enumerate(row, 1) if each == letter and at not in self.kept))

    def toggle_kept(self, number: int) -> None:
        self.kept = [at for at in self.kept if at != number] if number in self.kept else [*self.kept, number][-FLASK:]

    def toggle_chosen(self, slot: Slot) -> None:
        self._choose(tuple(sorted(set(self.chosen) ^ {slot})))

    def drop_choice(self) -> None:
        self.asking_help = self.one_by_one = False
        self._choose(())

    def _choose(self, slots: tuple[Slot, ...]) -> None:
        self.chosen, self.choosable = slots, extensions(self.sight, slots) if self.ask is Ask.TAKE else None


def marble_key(slot: Slot) -> SpotKey:
    """Spot keys count from 1, as the lessons that name them do."""
    return "marble", slot.track + 1, slot.row + 1


def slot_at(key: SpotKey) -> Slot | None:
    """The slot of the dispenser that a spot stands for, if any."""
    match key:
        case ("marble", track, row):
            return Slot(track - 1, row - 1)
    return None

"""Who holds the keyboard, and so whose secrets may be on the screen."""

from enum import Enum, auto

from potion_games.table.sitting import Sitting


class Prompt(Enum):
    PRIVATE = auto()
    """The player needs to see their hand."""
    PUBLIC = auto()
    """One player chooses among things that everyone can see."""
    TABLE = auto()
    """Several players may answer, so all look at the screen."""


class Keyboard:
    def __init__(self, sitting: Sitting, *, open_hands: bool = False) -> None:
        self._sitting = sitting
        self._open_hands = open_hands
        self.holder: int | None = None
        """Whose hand was last on show."""
        self.shown = not self.guarded
        self._prompt = Prompt.PRIVATE

    @property
    def guarded(self) -> bool:
        """Whether there are secrets to keep from someone who is present."""
        return self._sitting.match.engine.secret_hands and len(self._sitting.humans) > 1 and not self._open_hands

    @property
    def owner(self) -> int | None:
        """Whose hand belongs on the screen now, shown or not."""
        asked, humans, turn = self._sitting.asked, self._sitting.humans, self._sitting.match.state.turn
        if asked:
            return asked[0]
        if len(humans) == 1:
            return humans[0]
        return turn if turn == self.holder and turn in humans and self._sitting.match.actor is not None else None

    @property
    def viewer(self) -> int | None:
        return self.owner if self.shown else None

    @property
    def waiting(self) -> int | None:
        """The player who must reveal their hand before the game can go on."""
        asked = self._sitting.asked
        return asked[0] if asked and not self.shown and self._prompt is Prompt.PRIVATE else None

    @property
    def passing(self) -> bool:
        """Whether that player must first be handed the keyboard, behind the curtain."""
        return self.guarded and self.waiting not in (None, self.holder)

    def follow(self, prompt: Prompt) -> None:
        """Take note of a new prompt, hiding the hand if anyone else may now be looking."""
        self._prompt = prompt
        onlookers = prompt is Prompt.TABLE and any(seat != self.holder for seat in self._sitting.asked)
        if self.guarded and (onlookers or self.owner != self.holder):
            self.shown = False

    def reveal(self) -> None:
        self.holder, self.shown = self.owner, True

    def hide(self) -> None:
        self.shown = not self._sitting.match.engine.secret_hands

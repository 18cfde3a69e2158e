"""The options of Potion Explosion."""

from typing import Self

from pydantic import model_validator

from potion_games.core.options import Options, option
from potion_games.core.words import quoted
from potion_games.engines.explosion.vocabulary import DRAWS

_NO_IDS: tuple[str, ...] = ()


class ExplosionOptions(Options):
    simple: bool = option(False, "Simple game", "Leave out Balm and Lavamancing, whatever else is on.")
    fifth_ingredient: bool = option(
        False, "Fifth Ingredient", "Add four kinds of potion. Two of them bring the Cauldron and its wild marbles."
    )
    sixth_student: bool = option(
        False, "Sixth Student", "Add Mandragora and two kinds of potion. It is always on for 5 or 6 players."
    )
    serum: bool = option(False, "Fulminating Serum", "Add the Serum to the kinds of potion.")
    kinds: tuple[str, ...] = option(
        _NO_IDS,
        "Potions",
        "The kinds to play with. A short list is topped up at random from the sets that are on.",
        unset="at random",
    )
    professors: tuple[str, ...] = option(
        _NO_IDS,
        "Professors",
        "One or two for the table, by id or as random or random2; or each, for one a player.",
        unset="none",
    )
    turn_seconds: int = option(
        90, "O'Clockitt's seconds", "The seconds that O'Clockitt allows for a turn.", choices=(90, 60, 45)
    )
    skill_tokens: int = option(
        0,
        "Skill tokens",
        "How many are won before the game ends. 0 means two more than the players.",
        high=99,
        unset="players + 2",
    )
    late_skill_tokens: bool = option(
        False, "Late Skill tokens", "Tokens are still earned after the countdown is empty, as in the boxed game."
    )

    @model_validator(mode="after")
    def _lists_make_sense(self) -> Self:
        for name, ids in (("kinds", self.kinds), ("professors", self.professors)):
            if twice := [each for each in ids if ids.count(each) > 1]:
                raise ValueError(f"The option {name} names {quoted(twice[0])} twice.")
        if len(self.professors) > 1 and (draws := [word for word in self.professors if word in DRAWS]):
            raise ValueError(f"In the option professors, '{draws[0]}' must stand alone.")
        if len(self.professors) > 2:
            raise ValueError("A table has at most two professors. To give every player one, set professors=each.")
        return self

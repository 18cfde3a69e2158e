"""The ways to play."""

from typing import Self

from pydantic import model_validator

from potion_games.core.options import Options, option

CROWD = 5
"""From this many players on, the Over Four Players rules apply."""


class SlingersOptions(Options):
    mode: str = option(
        "elimination",
        "Mode",
        "Be the last one standing, or be the first to capture enough cubes.",
        choices=("elimination", "capture"),
    )
    goal: int = option(0, "Goal", "Cubes that win Capture; 0 means 7, or 12 with achievements.", high=99)
    advanced: bool = option(False, "Advanced", "No starters, and opposing qualities don't work together.")
    cruel: bool = option(False, "Cruel", "The defeated are looted, and heckle the rest. Always on for five or more.")
    achievements: bool = option(False, "Achievements", "Feats earn cubes too. Capture only.")
    restock: bool = option(
        False, "Restock", "House rule: an empty market deck is refilled from the trash.", house_rule=True
    )
    fair_start: bool = option(
        False,
        "Fair start",
        "House rule: with two to four players, whoever starts has fewer pips in round 1.",
        house_rule=True,
    )
    characters: tuple[str, ...] = option((), "Characters", "One for each seat, in order. Left empty, players pick.")

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if self.mode != "capture" and (self.achievements or self.goal):
            name = "achievements" if self.achievements else "goal"
            raise ValueError(f"The option {name} belongs to Capture, so it needs mode=capture.")
        if len(set(self.characters)) < len(self.characters):
            raise ValueError("No two players can have the same character.")
        return self

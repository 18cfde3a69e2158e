"""A guided first game: a saved position, and the steps that lead a newcomer on from it."""

from pathlib import Path

import yaml
from pydantic import BaseModel

from potion_games.table.match import Match, load_match

FOLDER = Path(__file__).parents[1] / "lessons"


class Step(BaseModel, frozen=True, extra="forbid"):
    say: str
    point: tuple[str, ...] = ()
    """Spots on the game's screen, each as words: "marble 2 5", or "marble 2" for all that begin so."""
    play: tuple[str, ...] = ()
    """The moves that the learner must make. With none, Enter goes on."""
    replies: tuple[str, ...] = ()
    """The moves that the other seats then make, so that the lesson doesn't depend on how bots think."""


def load_lesson(game: str) -> tuple[Match, list[Step]]:
    steps = yaml.load((FOLDER / f"{game}.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))["steps"]
    match = load_match(FOLDER / f"{game}.json")
    return Match.from_position(match.setup, match.state), [Step.model_validate(step) for step in steps]

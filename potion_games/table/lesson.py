"""A guided first game: a saved position, and the steps that lead a newcomer on from it."""

from pathlib import Path

import yaml
from msgspec import Struct, convert

FOLDER = Path(__file__).parents[1] / "lessons"


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    point: tuple[str, ...] = ()
    """Spots on the game's screen, each as words: "marble 2 5", or "marble 2" for all that begin so."""
    play: tuple[str, ...] = ()
    """The moves that the learner must make. With none, Enter goes on."""
    replies: tuple[str, ...] = ()
    """The moves that the other seats then make, so that the lesson doesn't depend on how bots think."""


def load_steps(game: str) -> list[Step]:
    steps = yaml.load((FOLDER / f"{game}.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))["steps"]
    return convert(steps, list[Step])

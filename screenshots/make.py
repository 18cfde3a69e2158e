"""Remakes every picture in this folder from the real app: `python -m screenshots.make`."""

import importlib
import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from potion_games import GAMES, new_match
from potion_games.table.match import Match
from tests.playing import advance, advance_until
from tests.ui.sitter import Sitter

FOLDER = Path(__file__).parent
SMALL, LARGE = (80, 24), (120, 36)
FRIENDS = ["Ann", "Bo", "Cy"]


def scene(game: str, name: str) -> Callable[[Sitter], object]:
    match: Match = getattr(importlib.import_module(f"tests.ui.{game}.scenes"), name)()
    return lambda sitter: sitter.sit(match, open_hands=True)


def curtain(sitter: Sitter) -> None:
    sitter.sit(advance_until(new_match("valley", FRIENDS, 4), lambda match: match.state.round == 5))


def result(sitter: Sitter) -> None:
    sitter.sit(advance(new_match("explosion", FRIENDS, 3), 5000)).press("enter")


def shoot(name: str, size: tuple[int, int], arrange: Callable[[Sitter], object]) -> None:
    with TemporaryDirectory() as home:
        sitter = Sitter(Path(home), size)
        arrange(sitter)
        picture = sitter.headless.call(lambda: sitter.app.export_screenshot(simplify=True))
        (FOLDER / f"{name}.svg").write_text(picture, encoding="utf-8")
        sitter.close()


def main() -> None:
    os.environ.pop("NO_COLOR", None)
    os.environ["TERM"] = "xterm-256color"
    shoot("menu", LARGE, lambda sitter: None)
    shoot("curtain", SMALL, curtain)
    shoot("result", SMALL, result)
    for game in GAMES:
        shoot(game, LARGE, scene(game, "typical"))
        shoot(f"{game}-80x24", SMALL, scene(game, "largest"))


if __name__ == "__main__":
    main()

"""Remakes every picture in this folder from the real app: `python -m screenshots.make`."""

import asyncio
import importlib
import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from potion_games import GAMES, new_match
from potion_games.table.match import Match
from potion_games.ui.app import PotionGames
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


async def shoot(name: str, size: tuple[int, int], arrange: Callable[[Sitter], object]) -> None:
    with TemporaryDirectory() as home:
        sitter = Sitter(Path(home), size)
        arrange(sitter)
        app = PotionGames(sitter.stage)
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            (FOLDER / f"{name}.svg").write_text(app.export_screenshot(simplify=True), encoding="utf-8")
        sitter.stage.close()


async def main() -> None:
    os.environ.pop("NO_COLOR", None)
    os.environ["TERM"] = "xterm-256color"
    await shoot("menu", LARGE, lambda sitter: None)
    await shoot("curtain", SMALL, curtain)
    await shoot("result", SMALL, result)
    for game in GAMES:
        await shoot(game, LARGE, scene(game, "typical"))
        await shoot(f"{game}-80x24", SMALL, scene(game, "largest"))


if __name__ == "__main__":
    asyncio.run(main())

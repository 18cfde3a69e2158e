"""Remakes every picture in this folder from the real app: `python -m screenshots.make`."""

import importlib
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from potion_games import GAMES, new_match
from potion_games.ui import navigation as to
from potion_games.ui.report.ending import ending_of
from screenshots.drawing import picture_of, side_by_side
from tests.playing import advance, advance_until, finished
from tests.rooms.hall import Hall
from tests.ui.sitter import Sitter
from tests.ui.test_together import Visitor

FOLDER = Path(__file__).parent
SMALL, LARGE = (80, 24), (120, 36)
FRIENDS = ["Ann", "Bo", "Cy"]
SEED = 3
FRAME_SECONDS = 0.1
MOVES_SHOWN = 3
MOST_ANIMATION_BYTES = 2_000_000

Frame = tuple[Image.Image, float]
"""A picture, and for how many seconds it is shown."""


@contextmanager
def app(size: tuple[int, int], **settings: object) -> Iterator[Sitter]:
    with TemporaryDirectory() as home, closing(Sitter(Path(home), size, **settings)) as sitter:
        yield sitter


def save(name: str, picture: Image.Image) -> None:
    picture.save(FOLDER / f"{name}.png", optimize=True)


def stills() -> None:
    with app(LARGE) as sitter:
        save("menu", picture_of(sitter))
        save("result", picture_of(sitter.sit(finished("explosion", FRIENDS, SEED)).press("enter")))
        valley = advance_until(new_match("valley", FRIENDS, 4), lambda match: match.state.round == 5)
        save("curtain", picture_of(sitter.sit(valley)))
    for game in GAMES:
        scenes = importlib.import_module(f"tests.ui.{game}.scenes")
        for name, size, match in ((game, LARGE, scenes.typical()), (f"{game}-80x24", SMALL, scenes.largest())):
            with app(size) as sitter:
                save(name, picture_of(sitter.sit(match, open_hands=True)))


def shared_table() -> None:
    match = new_match("valley", FRIENDS[:2], SEED)
    advance_until(match, lambda each: each.state.round == 5)
    with TemporaryDirectory() as home, closing(Hall(Path(home, "tables"))) as hall:
        visitors = [Visitor(hall, guest.code, LARGE).go(to.JoinTable("friday")) for guest in hall.sit(match)]
        save("together", side_by_side(*(picture_of(visitor.hear()) for visitor in visitors)))
        for visitor in visitors:
            visitor.close()


def good_deal(sitter: Sitter, game: str) -> tuple[int, int]:
    """A seed whose game has its best highlight once the table has filled, and the move of that highlight."""
    for seed in range(SEED, SEED + 50):
        ending = ending_of(sitter.sit(finished(game, FRIENDS, seed)).presenter.feed)
        for highlight in ending.highlights()[:1]:
            if any(entry.at == highlight.at and entry.round >= 3 for entry in ending.log):
                return seed, highlight.at
    raise SystemExit(f"No game of {game} had a highlight to show.")


def best_moment(game: str) -> Iterator[Frame]:
    """The last few moves up to a highlight."""
    with app(LARGE, animation=True) as sitter:
        seed, at = good_deal(sitter, game)
        match = advance(new_match(game, FRIENDS, seed), at - MOVES_SHOWN)
        sitter.sit(match, open_hands=True)
        while len(match.record) < at:
            seat, move = match.actor, match.choose(match.actor, "normal")
            for key in sitter.game.spots_of(move)[:1]:
                sitter.game.point_at(key)
            yield picture_of(sitter.do(sitter.game.redraw)), 0.9
            sitter.do(partial(sitter.presenter.play, [(seat, move)])).wait(0)
            while sitter.presenter.animation:
                yield picture_of(sitter), FRAME_SECONDS
                sitter.wait(FRAME_SECONDS)
            sitter.do(sitter.presenter.skip)
        yield picture_of(sitter.do(sitter.game.redraw)), 1.2


def in_one_palette(frames: list[Frame]) -> list[Frame]:
    """So that what stands still has the same pixels, and a frame holds only what has changed."""
    used: Counter[tuple[int, ...]] = Counter()
    for picture, _ in frames:
        used |= {colour: pixels for pixels, colour in picture.getcolors(picture.width * picture.height)}
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour, _ in used.most_common(255) for part in colour])
    return [(picture.quantize(palette=palette, dither=Image.Dither.NONE), seconds) for picture, seconds in frames]


def animation() -> None:
    frames = [frame for game in GAMES for frame in in_one_palette(list(best_moment(game)))]
    with app(LARGE) as sitter:
        frames += in_one_palette([(picture_of(sitter), 2.0)])
    first, *rest = (picture for picture, _ in frames)
    path, durations = FOLDER / "play.gif", [round(1000 * seconds) for _, seconds in frames]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)
    if (size := path.stat().st_size) > MOST_ANIMATION_BYTES:
        raise SystemExit(f"{path.name} has {size:,} bytes, which is too many. Show fewer moves.")


def main() -> None:
    os.environ.pop("NO_COLOR", None)
    os.environ.update(TERM="xterm-256color", COLORTERM="truecolor")
    stills()
    shared_table()
    animation()


if __name__ == "__main__":
    main()

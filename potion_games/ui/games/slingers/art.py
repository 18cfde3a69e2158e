"""Painted pictures of cards, characters and vials. Sizes are in pixels."""

from functools import cache, lru_cache
from typing import Literal
from zlib import crc32

from potion_games.engines.slingers.pieces import CUBE_HP
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.picture import Picture, silhouette
from potion_games.ui.painting.sprites import Sprites

Size = Literal["tiny", "small", "large"]
CARD_HEIGHTS: dict[Size, int] = {"tiny": 4, "small": 8, "large": 12}
TINY_WIDTH = 5
PORTRAIT_WIDTHS: dict[Size, int] = {"small": 10, "large": 16}
VIAL_WIDTH = 5

sprite = Sprites(__package__)


@cache
def _subjects(kind: str) -> list[str]:
    return [name.split(" ", 2)[2] for name in sprite.names if name.startswith(f"{kind} large ")]


def subject(kind: str, name: str) -> str:
    """What a card's picture shows: something that its name mentions, or else always the same one of its kind."""
    subjects, words = _subjects(kind), set(name.casefold().split())
    mentioned = (each for each in subjects if words.intersection(each.split()))
    return next(mentioned, subjects[crc32(name.encode()) % len(subjects)])


@lru_cache(maxsize=512)
def card(kind: str, name: str, quality: str, hue: str, size: Size, *, lit: bool = True) -> Picture:
    picture = sprite(f"{kind} {size} {subject(kind, name)}", hue)
    if quality and size == "large":
        wisp = sprite(quality)
        room = Picture(picture.width + 2 * wisp.width, picture.height)
        picture = room.stamp(picture, wisp.width, 0).stamp(wisp, wisp.width + picture.width, 1)
    return picture if lit else picture.shaded(-2)


@lru_cache(maxsize=256)
def portrait(character: str, hue: str, size: Size, *, flipped: bool = False, faded: bool = False) -> Picture:
    """It has a rim of one pixel at its sides and top, to stand out from any backdrop."""
    who = _drawn_as(character)
    figure = Picture.of(sprite(f"portrait {size} {who}", hue).pixels)
    if flipped:
        figure.stamp(sprite(f"flipped {size} {who}", hue), 0, 0)
    if faded:
        figure = _in_stone(figure)
    rim = silhouette(figure, "black0")
    picture = Picture(figure.width + 2, figure.height + 1)
    for x, y in (0, 1), (2, 1), (1, 0):
        picture.stamp(rim, x, y)
    return picture.stamp(figure, 1, 1)


@lru_cache(maxsize=64)
def face(character: str, hue: str, *, faded: bool = False) -> Picture:
    figure = sprite(f"face {_drawn_as(character)}", hue)
    return _in_stone(figure) if faded else figure


def _drawn_as(character: str) -> str:
    return character if f"face {character}" in sprite.names else "stranger"


def _in_stone(figure: Picture) -> Picture:
    return Picture.of([paint and f"stone{int(paint[-1]) // 2 + 1}" for paint in row] for row in figure.pixels)


@lru_cache(maxsize=64)
def narrowed(picture: Picture, width: int) -> Picture:
    """As it looks while it turns over."""
    return Picture.of([row[(2 * x + 1) * picture.width // (2 * width)] for x in range(width)] for row in picture.pixels)


@lru_cache(maxsize=64)
def tumbled(picture: Picture, quarters: int) -> Picture:
    return tumbled(Picture.of(zip(*picture.pixels[::-1], strict=True)), quarters - 1) if quarters else picture


@lru_cache(maxsize=64)
def doubled(picture: Picture) -> Picture:
    return picture.enlarged(2)


def vial_hue(hp: int) -> str:
    return "green" if hp > 6 else "yellow" if hp > 3 else "red"


@lru_cache(maxsize=128)
def vial(hp: int, height: int) -> Picture:
    """Upright in a brass stand. Only an empty vial looks empty."""
    picture, depth, hue = Picture(VIAL_WIDTH, height), height - 3, vial_hue(hp)
    level = -(-hp * depth // CUBE_HP)
    for x, paint in enumerate(("glass4", "glass2", "glass1", "glass1", "glass3")):
        picture.fill(Rect(x, 2, 1, depth), paint)
    for x, shade in enumerate((4, 3, 2), 1):
        picture.fill(Rect(x, 2 + depth - level, 1, level), f"{hue}{shade}")
    picture.fill(Rect(1, 2 + depth - level, 3, min(1, level)), f"{hue}5")
    brass = Picture.of([["gold4", "gold4", "gold3", "gold2", "gold1"]])
    return picture.fill(Rect(1, 0, 3, 1), "wood4").stamp(brass, 0, 1).stamp(brass, 0, height - 1)

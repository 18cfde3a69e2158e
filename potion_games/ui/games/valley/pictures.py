"""The painted pieces: a potion's bottle, a board's cauldron and an Item's picture."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from math import ceil
from typing import NamedTuple

from potion_games.engines.valley.box import Box, Item
from potion_games.engines.valley.pieces import Board
from potion_games.ui.colours import SEATS
from potion_games.ui.games.valley.tags import colour
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.picture import CLEAR, Picture, shade
from potion_games.ui.painting.sprites import Sprites

SPRITES = Sprites(__package__)
BOTTLES, CAULDRONS = ((7, 4), (9, 5), (11, 6)), ((7, 3), (11, 4), (15, 6))
"""The columns and rows of each size."""
ITEM_WIDTH, _ITEM_HEIGHT = 9, 10

_LIQUID = "cyan"
"""Liquid is drawn in a hue that no vessel has, so that it can be told from the rest and then recoloured."""
_FIRE_AND_STEAM = ("red", "orange", "yellow", "white")
_PLANTS = ("flower", "leaves", "mushroom", "berries", "crystal", "spike", "fern", "cup")


class Pot(NamedTuple):
    """All that a cauldron's picture depends on."""

    owner: str
    liquid: str = "white"
    fullness: float = 0
    brewing: bool = False


def liquid(box: Box, potion: int) -> str:
    """The colour of a recipe's first attribute or of its middle one, by turns, so that a shelf is varied."""
    recipe = box.potions[potion].recipe
    first, middle = recipe[0], recipe[len(recipe) // 2]
    hue = colour(box, first if (first + middle) % 2 else middle)
    return "orange" if hue == "brown" else hue


def pot_of(box: Box, seat: int, board: Board) -> Pot:
    if board.potion is None:
        return Pot(SEATS[seat])
    return Pot(SEATS[seat], liquid(box, board.potion), len(board.ingredients) / len(board.slots), board.counters > 0)


def potion_bottle(box: Box, potion: int, size: int, fullness: float = 1) -> Picture:
    return _bottle(min(box.potions[potion].level, 3), size, liquid(box, potion), fullness)


@lru_cache(maxsize=256)
def _bottle(level: int, size: int, hue: str, fullness: float) -> Picture:
    pixels = SPRITES(f"bottle_{level}_{size}", _LIQUID).pixels
    wet = [y for y, row in enumerate(pixels) if any(paint[:-1] == _LIQUID for paint in row)]
    surface = wet[-max(1, int(fullness * len(wet)))]

    def filled(paint: str, y: int) -> str:
        if paint[:-1] != _LIQUID:
            return paint
        return "glass1" if y < surface else f"{hue}{4 if y == surface else paint[-1]}"

    return Picture.of([filled(paint, y) for paint in row] for y, row in enumerate(pixels))


@lru_cache(maxsize=256)
def cauldron(pot: Pot, size: int) -> Picture:
    sprite = SPRITES(f"cauldron_{size}", _LIQUID)
    picture, wet = Picture(sprite.width, sprite.height), []
    for y, row in enumerate(sprite.pixels):
        for x, paint in enumerate(row):
            if paint[:-1] == _LIQUID:
                wet.append((-y, abs(2 * x - sprite.width), x, paint[-1]))
            cold = paint[:-1] in _FIRE_AND_STEAM and not pot.brewing
            picture.dot(x, y, CLEAR if cold else paint.replace("gold", pot.owner))
    for count, (up, _, x, tone) in enumerate(sorted(wet)):
        picture.dot(x, -up, f"{pot.liquid}{tone}" if count < ceil(pot.fullness * len(wet)) else "black0")
    return picture


def item_sky(box: Box, card: int) -> str:
    item = box.items[card]
    return "leaf0" if item.attributes else "glass0" if item.equip else "night1"


@lru_cache(maxsize=256)
def item_picture(box: Box, card: int, width: int, height: int) -> Picture:
    item = box.items[card]
    sprite = SPRITES(*_item_sprites().get("_".join(item.name.casefold().split())) or _by_type(box, item))
    sky = item_sky(box, card)
    x, y = (width - sprite.width) // 2, max(0, height - sprite.height - (height > sprite.height + 1))
    picture = Picture(width, height, sky).fill(Rect(0, height - 2, width, 2), shade(sky, 1))
    return picture.stamp(sprite, x, y)


@lru_cache(maxsize=256)
def item_close_up(box: Box, card: int, width: int, height: int) -> Picture:
    """For a window lower than its sprite: the rows that have most of its own colours, and least of stalk and leaf."""
    rows = item_picture(box, card, width, _ITEM_HEIGHT + 4).pixels[:-2]
    telling = [sum(3 - 2 * paint.startswith("leaf") for paint in row if paint != item_sky(box, card)) for row in rows]
    top = max(range(max(1, len(rows) - height + 1)), key=lambda top: sum(telling[top : top + height]))
    return Picture.of(rows[top : top + height])


@lru_cache(maxsize=16)
def card_back(width: int, height: int) -> Picture:
    picture = Picture(width, height, "leaf3").fill(Rect(1, 1, width - 2, height - 2), "leaf1")
    sprig = SPRITES("leaves" if width > ITEM_WIDTH + 1 and height > 11 else "spark", "gold").shaded(-1)
    return picture.stamp(sprig, (width - sprig.width) // 2, (height - sprig.height) // 2)


def _by_type(box: Box, item: Item) -> list[str]:
    if item.attributes:
        return [_PLANTS[sum(item.attributes) % len(_PLANTS)], colour(box, item.attributes[0])]
    return ["cog", "teal"] if item.equip else ["star", "yellow"]


@cache
def _item_sprites() -> dict[str, list[str]]:
    return tomllib.loads(files(__package__).joinpath("item_sprites.toml").read_text(encoding="utf-8"))

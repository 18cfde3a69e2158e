"""Sprites are grids of text, kept in a `sprites.toml` beside the code that draws them.

    [palette]            # for the whole file
    w = "wood2"

    [flask]
    palette = { g = "glass4" }
    pixels = '''
    .ww.
    g44g
    g23g
    '''

A dot is clear, a letter is a paint from a palette, and a digit is that shade of the hue that the sprite is drawn in.
A sprite that names a `hue` of its own is always drawn in that.
"""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from potion_games.ui.painting.picture import CLEAR, Picture


class Sprites:
    def __init__(self, package: str | None) -> None:
        """Give it `__package__`. The file is read when a sprite is first wanted."""
        self._package = str(package)

    @property
    def names(self) -> list[str]:
        return [name for name in _sheet(self._package) if name != "palette"]

    def __call__(self, name: str, hue: str = "white") -> Picture:
        return _sprite(self._package, name, hue)


@cache
def _sheet(package: str) -> dict[str, Any]:
    return tomllib.loads(files(package).joinpath("sprites.toml").read_text(encoding="utf-8"))


@lru_cache(maxsize=1024)
def _sprite(package: str, name: str, hue: str) -> Picture:
    sheet = _sheet(package)
    hue = sheet[name].get("hue", hue)
    palette = {".": CLEAR, **{str(shade): f"{hue}{shade}" for shade in range(6)}}
    palette |= sheet.get("palette", {}) | sheet[name].get("palette", {})
    return Picture.of([palette[pixel] for pixel in row] for row in sheet[name]["pixels"].split())

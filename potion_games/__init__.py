"""Four tabletop games in one terminal app.

The names in `__all__` are the public API, and everything else in the package is internal.
They are imported on first use, so that the menu opens without loading an engine.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from potion_games.core.errors import CardError, IllegalMove, SaveError, SetupError
    from potion_games.table.catalogue import GAMES
    from potion_games.table.match import load_match, new_match

__version__ = "1.0.0"
__all__ = ["GAMES", "CardError", "IllegalMove", "SaveError", "SetupError", "load_match", "new_match"]

_HOMES = {"GAMES": "table.catalogue", "load_match": "table.match", "new_match": "table.match"}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'core.errors')}"), name)

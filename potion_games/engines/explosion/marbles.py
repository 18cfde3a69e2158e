"""Marbles are letters, and any group of them is a string: a track bottom first, anything else sorted."""

from functools import lru_cache
from typing import NamedTuple

from potion_games.core.words import listed

COLOURS = "RBKY"
MANDRAGORA = "M"
WILD = "W"
LETTERS = COLOURS + MANDRAGORA + WILD

NAMES = {"R": "red", "B": "blue", "K": "black", "Y": "yellow", "M": "Mandragora", "W": "wild"}
INGREDIENTS = {
    "R": "Dragon Smoke",
    "B": "Unicorn Tears",
    "K": "Ogre Mucus",
    "Y": "Fairy Dandruff",
    "M": "Mandragora Leaves",
    "W": "Ghost Ectoplasm",
}

TRACKS = 5
REACH = 8
"""How many marbles of a track can be taken."""
VISIBLE = 9
"""How many can be seen."""
FLASK = 3
WILDS = 12


class Slot(NamedTuple):
    """A place in the dispenser. Row 0 is the bottom."""

    track: int
    row: int


@lru_cache(maxsize=1 << 13)
def heap(marbles: str) -> str:
    return "".join(sorted(marbles))


def without(marbles: str, gone: str) -> str:
    for marble in gone:
        marbles = marbles.replace(marble, "", 1)
    return marbles


def holds(marbles: str, wanted: str) -> bool:
    return len(without(marbles, wanted)) == len(marbles) - len(wanted)


def distinct(marbles: str) -> list[str]:
    return [letter for letter in LETTERS if letter in marbles]


def one_colour(marbles: str) -> bool:
    """Whether they can all pass for the same colour."""
    plain = marbles.replace(WILD, "")
    return plain == plain[:1] * len(plain)


@lru_cache(maxsize=1 << 12)
def counted(marbles: str) -> str:
    """`counted("RRB")` is "2 red and 1 blue"."""
    return listed([f"{marbles.count(letter)} {NAMES[letter]}" for letter in LETTERS if letter in marbles]) or "nothing"

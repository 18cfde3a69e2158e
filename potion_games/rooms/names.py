"""The names of tables."""

import re
import secrets
import unicodedata

from potion_games.core.errors import SetupError
from potion_games.core.words import quoted
from potion_games.table.catalogue import CATALOGUE

MOST_CHARACTERS = 32
_LIKENESS = 0.8
"""Enough for a slip of a letter or two, and too much for `ann+work`, who is a guest like any other."""

_ADJECTIVES = """
    amber ample azure bitter bold brave breezy bright brisk bubbly busy calm cheery chilly clever cloudy cosmic crimson
    crisp curly daring dizzy dreamy dusty eager early electric fancy fiery fizzy fluffy foggy friendly frosty fuzzy
    gentle giant glad glassy glossy golden grand green happy hasty hazy hidden hollow honest humble icy indigo ivory
    jolly keen kind lanky lazy little lively lofty loyal lucky lunar magic mellow merry mighty minty misty modest mossy
    muddy narrow neat nimble noble noisy olive orange patient peachy perky pink polar polite proud purple quick quiet
    rapid regal rocky rosy royal rusty salty sandy scarlet secret shady shiny silent silky silver sleepy smoky snowy
    solar spicy steady sticky stormy sturdy sunny swift tangy tidy tiny velvet violet vivid warm wild windy witty
    yellow zesty
""".split()  # noqa: SIM905 - a word a line would be a long page
_NOUNS = """
    acorn almond anchor apple arrow badger bagel banjo barrel basket beacon beetle biscuit blanket bottle bramble bucket
    button cabin cactus camel candle canoe canyon carrot castle cherry chimney clover cobweb comet compass cookie
    cricket daisy dolphin dragon drum eagle ember falcon feather fern ferret fiddle flask forest fossil fox garden
    garlic gecko ginger goblet goblin goose hammer harp hazel hedgehog helmet heron honey island jacket jelly kettle
    kitten ladder lantern lemon lizard lobster magnet mango maple marble meadow melon mitten monkey moth muffin
    mushroom nutmeg onion orchard otter owl panda parrot pebble penguin pepper pickle pillow planet pocket pony poppy
    pudding puffin pumpkin rabbit radish raven ribbon river rocket saddle spider spoon squirrel teapot thimble thistle
    tiger toad trumpet tulip turnip turtle wagon walnut walrus willow wizard zebra
""".split()  # noqa: SIM905


def new_name() -> str:
    """One of two million. With the limit on wrong guesses, trying them all takes an address most of a year."""
    first, second = secrets.SystemRandom().sample(_ADJECTIVES, 2)
    return f"{first}-{second}-{secrets.choice(_NOUNS)}"


def read_name(typed: str) -> str:
    """A name however it was typed: in capitals, with spaces, or as the whole `ssh` command. Raises `SetupError`."""
    name = unicodedata.normalize("NFKC", typed).casefold().rpartition("+")[2].partition("@")[0]
    name = "-".join(name.replace("-", " ").split())
    if not re.fullmatch(rf"[\w-]{{1,{MOST_CHARACTERS}}}", name):
        raise SetupError(f"A table's name is up to {MOST_CHARACTERS} letters, digits and hyphens, not {quoted(typed)}.")
    return name


def game_in(user: str) -> str:
    """The game of an SSH user name such as `valley+friday`, or `PotionValley+` or `valey+`. Empty for any other."""
    typed, plus, _ = user.lower().partition("+")
    if not plus:
        return ""
    from difflib import get_close_matches  # kept out of the menu's start

    games = {word: game.id for game in CATALOGUE.values() for word in (game.id, game.title.lower())}
    return next((games[word] for word in get_close_matches(typed, games, 1, _LIKENESS)), "")

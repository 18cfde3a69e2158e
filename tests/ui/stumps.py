"""Finding words that a screen has chopped."""

import ast
import re
from functools import cache
from pathlib import Path

import potion_games

_WORD = re.compile(r"[^\W\d_]+")


def words(text):
    return set(_WORD.findall(text.casefold()))


@cache
def _vocabulary(game):
    """Every word that the game's source can put on a screen."""
    package = Path(potion_games.__file__).parent
    folders = (f"engines/{game}", f"bots/{game}", f"ui/games/{game}", "ui/game", "ui/presenters", "ui/report", "core")
    files = [package / "ui" / "keys.py", package / "table" / "catalogue.py", package / "table" / "players.py"]
    files += [path for folder in folders for path in (package / folder).glob("*.py")]
    nodes = (node for path in files for node in ast.walk(ast.parse(path.read_bytes())))
    return words(
        " ".join(node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    )


def stumps(text, match):
    """An ellipsis, and any word of two letters or more that is only the start of one on a card."""
    entries = match.engine.cards.entries()
    on_cards = words(" ".join(f"{each.name} {each.kind} {each.facts} {each.text} {each.flavour}" for each in entries))
    unknown = words(text) - on_cards - _vocabulary(match.game.id) - words(" ".join(match.state.names))
    chopped = [word for word in unknown if word[1:] and any(each.startswith(word) for each in on_cards)]
    return sorted(chopped) + re.findall(r"\S* ?…", text)


def text_in(canvas, rect):
    """The words in a part of a canvas, as one line, without the frames."""
    rows = ("".join(row[max(0, rect.x) : rect.right]) for row in canvas.characters[rect.y : rect.bottom])
    return " ".join(re.sub("[\u2500-\u259f]", " ", " ".join(rows)).split())

"""Where card files are, and which files of a folder are not read."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from potion_games.core.errors import CardError
from potion_games.core.words import harmless

MOST_BYTES = 2_000_000
MOST_FILES = 500
SUFFIXES = (".yaml", ".yml")

_MOST_SEARCHED = 5_000
"""Files and folders, since a set may be given as a folder that holds much else."""
_MOST_NAMED = 10
_SPREADSHEETS = (".csv", ".tsv", ".ods", ".xls", ".xlsx", ".numbers")
_NEVER_CARDS = r"\.#.*|\._.*|~\$.*|#.*#|.*~|.*\.sw[a-p]|.*\.md"
"""What editors and macOS leave beside a file, and the manual that `cards copy` brings."""
_LIKE_CARDS = rb"(?im)^\W*format\W+1\b|^\s*-\s*\{?\s*(name|id)\s*:"


def builtin_folder(game: str) -> Path:
    """A wheel carries the cards inside the package; a checkout keeps them beside it."""
    package = Path(__file__).parents[2]
    packed = package / "_cards"
    return (packed if packed.is_dir() else package.parent / "cards") / game


def card_files(path: Path) -> list[Path]:
    """The files of the set at this path, which is a folder or one file. Editors' hidden files are passed over."""
    name = harmless(str(path))
    try:
        if path.is_file():
            return [path]
        if not path.is_dir():
            raise CardError(f"There is no card file or folder at {name}.")
        files = [each for each in path.iterdir() if each.suffix.lower() in SUFFIXES and each.is_file()]
    except OSError as error:
        raise CardError(f"{name} can't be read: {error.strerror}.") from None
    files = sorted(each for each in files if not each.name.startswith((".", "~")))
    if not files:
        raise CardError("\n".join([f"The folder {name} holds no .yaml or .yml files.", *passed_over(path)]))
    if len(files) > MOST_FILES:
        raise CardError(f"The folder {name} holds more than the limit of {MOST_FILES} card files.")
    return files


def passed_over(folder: Path) -> list[str]:
    """A sentence for each file in or below a set's folder that looks like cards and isn't read."""
    found = [
        f"{harmless(str(path))}: it was passed over, because {reason}."
        for path in islice(_contents(folder), _MOST_SEARCHED)
        if (reason := _why_unread(path, folder))
    ]
    more = len(found) - _MOST_NAMED
    return found[:_MOST_NAMED] + [f"{harmless(str(folder))}: it has {more} more such files."] * (more > 0)


def _contents(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder, followlinks=True):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in (*sorted(files), *folders))


def _why_unread(path: Path, folder: Path) -> str:
    """Empty if the file is read, or is nothing like cards."""
    if re.fullmatch(_NEVER_CARDS, path.name) or os.path.isdir(path):  # noqa: PTH112 - which never raises
        return ""
    is_yaml = path.suffix.lower() in SUFFIXES
    if not (is_yaml or path.suffix.lower() in _SPREADSHEETS or _reads_like_cards(path)):
        return ""
    if path.parent != folder:
        return "subfolders aren't read. Move it up to play with it"
    if not is_yaml:
        return "only YAML files whose names end in .yaml or .yml are read"
    if path.name.startswith((".", "~")):
        return f"its name starts with '{path.name[0]}'. Rename it to play with it"
    return "" if path.is_file() else "it is a link to nothing, or not an ordinary file"


def _reads_like_cards(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return bool(re.search(_LIKE_CARDS, file.read(2_000).replace(b"\0", b"")))
    except OSError:
        return False

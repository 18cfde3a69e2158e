"""Where card files are."""

from pathlib import Path

from potion_games.core.errors import CardError
from potion_games.core.words import harmless

MOST_FILES = 500
SUFFIXES = (".yaml", ".yml")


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
        raise CardError(f"The folder {name} holds no .yaml or .yml files.")
    if len(files) > MOST_FILES:
        raise CardError(f"The folder {name} holds more than the limit of {MOST_FILES} card files.")
    return files

"""Reads all the files of a set, before anything is known of its game."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from potion_games.core.cards.files import MOST_BYTES, card_files, passed_over
from potion_games.core.cards.reader import MOST_VALUES, Node, OverLimit, Reading, read_yaml
from potion_games.core.errors import CardError
from potion_games.core.words import harmless, quoted


class Documents(Struct):
    path: Path
    readings: dict[str, Reading] = {}
    """By the file's path, as messages show it."""
    warnings: list[str] = []

    def keys(self) -> set[tuple[str, str]]:
        """Each section, with each key that its cards use."""
        return {
            (section, key)
            for reading in self.readings.values()
            for document in reading.documents
            if isinstance(document.value, dict)
            for section, cards in document.value.items()
            if isinstance(cards.value, list)
            for card in cards.value
            if isinstance(card.value, dict)
            for key in card.value
        }


def read_built_in(folder: Path) -> Documents:
    return Documents(folder, {str(file): read_yaml(file.read_text(encoding="utf-8")) for file in card_files(folder)})


def read_documents(path: Path) -> Documents:
    """A user's file or folder. Raises `CardError` if it can't be opened, and as soon as it passes a limit."""
    found, values = Documents(path), 0
    for file in card_files(path):
        name = harmless(str(file))
        try:
            reading = found.readings[name] = _read(file, found.warnings)
        except OSError as error:
            raise CardError(f"{name} can't be read: {error.strerror}.") from None
        except OverLimit as limit:
            raise CardError(f"{name}, line {limit.line}: {limit.cause}.") from None
        values += sum(document.size for document in reading.documents)
        if values > MOST_VALUES:
            raise CardError(f"{name}, line 1: with this file the set passes the limit of {MOST_VALUES:,} values.")
    found.warnings += passed_over(path)
    return found


def _read(path: Path, warnings: list[str]) -> Reading:
    from potion_games.core.cards.decoding import UTF_8, NotText, decode  # slow to import

    with path.open("rb") as file:
        content = file.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise OverLimit(1, f"the file is over the limit of {MOST_BYTES:,} bytes")
    try:
        text, encoding = decode(content)
    except NotText as stop:
        return Reading(problems=[stop.problem], whole=False)
    reading = read_yaml(text)
    if encoding != UTF_8:
        texts = (each for document in reading.documents for each in _texts(document, ""))
        # The sample is what is likeliest to show a misreading, and to be known by sight.
        _, sample = max(texts, key=lambda each: (not each[1].isascii(), each[0] == "name"), default=("", ""))
        shown = f", which gives {quoted(sample)}" if sample else ""
        cause = f"it isn't UTF-8, and was read as {encoding}{shown}. If that is wrong, save it as UTF-8"
        warnings.append(f"{harmless(str(path))}: {cause}.")
    return reading


def _texts(node: Node, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(node.value, str):
        yield key, node.value
    else:
        children = node.value.items() if isinstance(node.value, dict) else ((key, each) for each in node.value)
        for inner, child in children:
            yield from _texts(child, inner)

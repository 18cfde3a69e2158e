"""Small pieces of English, and the rule that text from outside stays plain text."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

# Line breaks, and the marks that reorder the text around them. Joiners stay: some scripts need them.
_LAYOUT_MARKS = frozenset("\u2028\u2029\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def plural(count: int, noun: str, many: str = "") -> str:
    """`plural(2, "marble")` is "2 marbles"."""
    return f"{count} {noun if count == 1 else many or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`listed("abc")` is "a, b and c"."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def tallied(names: Iterable[str]) -> str:
    """`tallied("aab")` is "a ×2 and b". It takes a `Counter` too."""
    return listed(name + f" ×{count}" * (count > 1) for name, count in Counter(names).items())


def keyword(text: str) -> str:
    """The one spelling of a key or keyword, however it was typed: "Heavy Load" is `heavy_load`."""
    return "_".join(text.casefold().replace("-", " ").split())


def spelt_our_way(key: str) -> str:
    """A key or keyword of the cards with the spelling that the rulebooks use, for one typed in the other English."""
    for other, ours in (("color", "colour"), ("flavor", "flavour"), ("armor", "armour"), ("artefact", "artifact")):
        key = key.replace(other, ours)
    return key


def sentence(text: str) -> str:
    text = text.strip()
    return text if text.endswith((".", "?")) else f"{text}."


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest of the known words, or else all of them."""
    from difflib import get_close_matches  # only a mistake pays for the import

    words = list(known)
    if nearest := get_close_matches(keyword(word), words, n=1):
        return f"Did you mean '{nearest[0]}'?"
    return f"Choose from {listed(words, 'or')}." if words else ""


def is_control(character: str) -> bool:
    """Whether a terminal might obey this character rather than show it."""
    return character in _LAYOUT_MARKS or unicodedata.category(character) in ("Cc", "Cs")


def has_control(text: str) -> bool:
    return not text.isprintable() and any(map(is_control, text))


def harmless(text: str) -> str:
    """The text with its control characters spelt out, so that it is safe to print."""
    if text.isprintable():
        return text
    return "".join(ascii(character)[1:-1] if is_control(character) else character for character in text)


def quoted(value: object, most: int = 40) -> str:
    """A value from outside as a message shows it: short, harmless and in quotes."""
    text = str(value)
    return f"'{harmless(text if len(text) <= most else text[:most] + '...')}'"

"""The code with which a guest comes back. It has 99 random bits, so guessing needs no throttle."""

import re
import secrets

_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"  # nothing that can be misread: no 0, o, 1, l or i
_GROUPS, _LETTERS = 5, 4
_LENGTH = _GROUPS * _LETTERS
_CODE = re.compile("-".join([f"[{_ALPHABET}]{{{_LETTERS}}}"] * _GROUPS), re.IGNORECASE)


def new_code() -> str:
    return _grouped("".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH)))


def read_code(name: str) -> str | None:
    """The code that a user name is meant as, whatever its case and whatever stands between its groups.

    Generous, so that a mistyped code is told so, rather than seated as a newcomer with no saves.
    """
    letters = re.sub(r"[\W_]", "", name.lower())
    slips = abs(len(letters) - _LENGTH) + sum(letter not in _ALPHABET for letter in letters)
    near_miss = slips <= 2 and len(re.findall(r"\d\D", letters)) > 1  # people's own names have digits only at the end
    return _grouped(letters) if not slips or near_miss or name.count("-") >= _GROUPS - 2 else None


def without_codes(text: str) -> str:
    return _CODE.sub("CODE", text)


def _grouped(letters: str) -> str:
    return "-".join(letters[start : start + _LETTERS] for start in range(0, len(letters), _LETTERS))

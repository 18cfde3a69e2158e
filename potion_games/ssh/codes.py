"""The code with which a guest comes back. It has 99 random bits, so guessing needs no throttle."""

import re
import secrets

_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"  # nothing that can be misread: no 0, o, 1, l or i
_GROUPS, _LETTERS = 5, 4
_CODE = re.compile("-".join([f"[{_ALPHABET}]{{{_LETTERS}}}"] * _GROUPS), re.IGNORECASE)


def new_code() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(_LETTERS)) for _ in range(_GROUPS))


def meant_as_code(name: str) -> bool:
    """Generous, so that a mistyped code is told so, rather than seated as a newcomer with no saves."""
    return name.count("-") >= _GROUPS - 2


def without_codes(text: str) -> str:
    return _CODE.sub("CODE", text)

"""Reading the arguments that several subcommands share."""

from collections.abc import Iterable

from potion_games.core.errors import SetupError
from potion_games.core.words import keyword, quoted


def read_settings(pairs: Iterable[str]) -> dict[str, object]:
    """The options given as `--set OPTION=VALUE`."""
    options: dict[str, object] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise SetupError(f"--set takes OPTION=VALUE, such as first=random, not {quoted(pair)}.")
        options[keyword(name)] = value
    return options

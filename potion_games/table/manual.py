"""The players' manual. The app and `rules` show the same Markdown files that a reader of the source sees."""

from pathlib import Path

from potion_games.core.options import Option
from potion_games.table.catalogue import Game

FOLDER = Path(__file__).parents[1] / "manual"


def page(name: str) -> str:
    return (FOLDER / f"{name}.md").read_text(encoding="utf-8")


def rules(game: Game) -> str:
    """A game's page, followed by its options as the engine declares them."""
    from potion_games.table.setup import card_set  # the general help page needs no engine

    cards = card_set(game, None)
    lines = [page(game.id), "## Options", "", "Choose them on the set-up screen, or with `--set NAME=VALUE`.", ""]
    for option in game.engine.options_type.declared():
        ids = ", ".join(f"`{choice.id}`" for choice in game.engine.choices(option.name, cards))
        values = f"{option.values}: {ids}" if option.kind == "list" and ids else option.values
        default = _default(option) + ", but set-up and `play` turn it on where a table needs it" * option.house_rule
        lines.append(f"- `{option.name}`: {option.help} Takes {values}. Default: {default}.")
    return "\n".join(lines) + "\n"


def _default(option: Option) -> str:
    return "none" if option.default == () else str(option.default).lower()

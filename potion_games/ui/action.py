"""Something that a player can do. The footer, the menus and the help are all drawn from these records."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from potion_games.ui.text import Line


@dataclass(frozen=True, slots=True)
class Action:
    key: str
    """Empty if it is only ever chosen from a menu."""
    label: str
    run: Callable[[], object]
    why_not: str = ""
    """If it isn't allowed now, why not. It stays visible, dimmed."""
    preview: Line = ""
    """What would come of it, shown in a menu."""
    confirm: str = ""
    """A question to ask first, for something that hurts."""
    in_footer: bool = True


def nothing() -> None:
    """What Cancel does."""


def on_key(actions: Sequence[Action], key: str) -> Action | None:
    """Caps Lock makes no difference."""
    return next((action for action in actions if action.key == key.lower()), None)

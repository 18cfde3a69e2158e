"""A line that is being typed."""

from dataclasses import dataclass

from potion_games.core.words import is_control
from potion_games.ui import keys
from potion_games.ui.text import Span


@dataclass(slots=True)
class Field:
    text: str = ""
    most: int = 40
    selected: bool = False
    """The first key replaces all of the text."""

    def press(self, key: str) -> bool:
        """Take a key, unless it is one that doesn't type."""
        if key == "backspace":
            self.text, self.selected = "" if self.selected else self.text[:-1], False
        elif key == keys.SPACE or len(key) == 1:
            self.insert(" " if key == keys.SPACE else key)
        else:
            return False
        return True

    def insert(self, text: str) -> None:
        typed = "".join(character for character in text[: self.most * 2] if not is_control(character))
        self.text, self.selected = (("" if self.selected else self.text) + typed)[: self.most], False

    def shown(self, width: int) -> list[Span]:
        """The end of the text, and the caret."""
        return [(self.text[-max(1, width - 1) :], "underline" if self.selected else "bold"), (" ", "text chip")]

"""A line to type in."""

from textual.widgets import Input

from potion_games.core.words import is_control

MOST_CHARACTERS = 40


class TextField(Input):
    def __init__(
        self, text: str = "", *, id: str | None = None, placeholder: str = "", most: int = MOST_CHARACTERS
    ) -> None:
        super().__init__(text, placeholder, id=id, max_length=most)
        self._most = most
        self.cursor_blink = False  # an idle screen sends nothing

    def replace(self, text: str, start: int, end: int) -> None:
        """What is pasted is cut to fit, and loses its control characters."""
        room = self._most - len(self.value) + abs(end - start)
        super().replace("".join(each for each in text[: 2 * self._most] if not is_control(each))[:room], start, end)

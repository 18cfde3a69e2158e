"""The game's events, as recaps and the log tell them."""

from collections.abc import Sequence
from typing import Any

from potion_games.core.events import Event
from potion_games.ui.report.reporter import Deed, Reporter


class GemReporter(Reporter[Any]):
    def losses(self, events: Sequence[Event], seat: int) -> list[str]:
        return [event.text for event in events if event.text and event.target == seat != event.seat]

    def deeds(self, events: Sequence[Event], rival: int, reader: int) -> list[Deed]:
        own = (event.text for event in events if event.text and event.seat == rival and event.target != reader)
        return [Deed(text.removeprefix(f"{self.names[rival]} ").rstrip(".")) for text in own]

    def merged(self, events: Sequence[Event]) -> list[Event]:
        return list(events)

"""O'Clockitt's timer. It runs on the screen's age, so it stands still while anything hides the table."""

from math import ceil

from potion_games.table.snapshot import Clock


class Timer:
    def __init__(self, seconds: int, saved: Clock | None) -> None:
        self._seconds = seconds
        self._spent: dict[tuple[int, int], float] = {saved[:2]: saved[2]} if saved else {}
        """By round and seat, so that undoing into an earlier turn wins no time."""
        self._running: tuple[int, int] | None = None
        self._age = 0.0

    def run(self, turn: tuple[int, int] | None, age: float) -> None:
        """Charge the time since the last call, and go on with this turn, or with none."""
        if self._running:
            self._spent[self._running] += age - self._age
        self._running, self._age = turn, age
        if turn:
            self._spent.setdefault(turn, 0.0)

    def rings(self) -> bool:
        """True once each time it runs out, whereupon it starts again."""
        if self._running is None or self._spent[self._running] < self._seconds:
            return False
        self._spent[self._running] = 0.0
        return True

    @property
    def reading(self) -> Clock | None:
        return None if self._running is None else (*self._running, self._spent[self._running])

    @property
    def seconds_left(self) -> int | None:
        return None if self._running is None else max(0, ceil(self._seconds - self._spent[self._running]))

    @property
    def next_change(self) -> float | None:
        """In how many seconds it will show another figure."""
        return None if self._running is None else 1.001 - self._spent[self._running] % 1

"""Which groups of marbles each potion can take from the dispenser. A wild is whichever one colour is needed."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from potion_games.core.moves import Move
from potion_games.engines.explosion.box import Box, Kind
from potion_games.engines.explosion.marbles import REACH, TRACKS, WILD, Slot, distinct, one_colour
from potion_games.engines.explosion.moves import Take
from potion_games.engines.explosion.vocabulary import Power

_ROWS = tuple(range(REACH))


def selections(box: Box, kind: Kind, tracks: Sequence[str], players: int) -> Iterator[Move]:
    """The `take` moves of a potion. They come lazily, since often it only matters that there is one."""
    count = players if kind.power is Power.SHARE else kind.count
    return SELECTIONS[kind.power]([track[:REACH] for track in tracks], count, len(box.colours(players)))


@lru_cache(maxsize=1 << 12)
def _groups(track: int, rows: tuple[int, ...], size: int) -> list[Move]:
    """Every way to take so many of these rows of a track."""
    return [Take(slots).move for slots in combinations([Slot(track, row) for row in rows], size)]


def _several(tracks: list[str], count: int, colours: int) -> Iterator[Move]:
    for track, marbles in enumerate(tracks):
        yield from _groups(track, _ROWS[: len(marbles)], count)


def _any(tracks: list[str], count: int, colours: int) -> Iterator[Move]:
    return _several(tracks, 1, colours)


def _outer(tracks: list[str], count: int, colours: int) -> Iterator[Move]:
    return _several([tracks[0], *[""] * (TRACKS - 2), tracks[-1]], count, colours)


def _alike(tracks: list[str], count: int, colours: int) -> Iterator[Move]:
    for track, marbles in enumerate(tracks):
        yield from _groups(track, _ROWS[: len(marbles)], 1)
        found: list[Move] = []
        for colour in distinct(marbles):
            rows = tuple([row for row, marble in enumerate(marbles) if marble in (colour, WILD)])
            found += _groups_up_to(track, rows, count)
        yield from dict.fromkeys(found) if WILD in marbles else found  # wilds alone go with every colour


@lru_cache(maxsize=1 << 12)
def _groups_up_to(track: int, rows: tuple[int, ...], most: int) -> list[Move]:
    """Every way to take two or more of these rows of a track."""
    return [move for size in range(2, most + 1) for move in _groups(track, rows, size)]


@lru_cache(maxsize=1 << 12)
def _varied(marbles: str, most_alike: int, colours: int) -> bool:
    return len(marbles) <= most_alike * colours and all(
        marbles.count(marble) <= most_alike for marble in marbles if marble != WILD
    )


def _mixed(tracks: list[str], count: int, colours: int) -> Iterator[Move]:
    for track, marbles in enumerate(tracks):
        for low in range(len(marbles) - count + 1):
            if _varied(marbles[low : low + count], 1, colours):
                yield from _groups(track, _ROWS[low : low + count], count)


def _bottom(tracks: list[str], count: int, colours: int) -> Iterator[Move]:
    return iter(_across_bottom(tuple([marbles[:1] for marbles in tracks]), count, colours))


@lru_cache(maxsize=1 << 11)
def _across_bottom(row: tuple[str, ...], count: int, colours: int) -> list[Move]:
    stocked = [track for track in range(TRACKS) if row[track]]
    return [
        Take(tuple([Slot(track, 0) for track in chosen])).move
        for size in range(1, len(stocked) + 1)
        for chosen in combinations(stocked, size)
        if _varied("".join([row[track] for track in chosen]), count, colours)
    ]


@lru_cache(maxsize=1 << 12)
def _stretches(line: str, fewest: int) -> list[tuple[int, ...]]:
    """The unbroken stretches of one colour in a line of marbles, where a space is an empty place."""
    found = []
    for low in range(len(line) - fewest + 1):
        for high in range(low + fewest, len(line) + 1):
            if " " in line[low:high] or not one_colour(line[low:high]):
                break
            found.append(_ROWS[low:high])
    return found


def _run(tracks: list[str], count: int, colours: int) -> Iterator[Move]:
    for track, marbles in enumerate(tracks):
        for rows in _stretches(marbles, count):
            yield from _groups(track, rows, len(rows))


def _row(tracks: list[str], count: int, colours: int) -> Iterator[Move]:
    for row in _ROWS:
        for across in _stretches("".join([marbles[row : row + 1] or " " for marbles in tracks]), count):
            yield Take(tuple([Slot(track, row) for track in across])).move


SELECTIONS: dict[Power, Callable[[list[str], int, int], Iterator[Move]]] = {
    Power.TAKE_ANY: _any,
    Power.TAKE_MIXED: _mixed,
    Power.TAKE_BOTTOM: _bottom,
    Power.TAKE_RUN: _run,
    Power.TAKE_ROW: _row,
    Power.DISCARD_COLOUR: _alike,
    Power.DISCARD_ANY: _several,
    Power.SHARE: _outer,
}

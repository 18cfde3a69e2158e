"""Which groups of marbles each potion can take from the dispenser. A wild is whichever one colour is needed."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from potion_games.engines.explosion.box import Box, Kind
from potion_games.engines.explosion.marbles import REACH, TRACKS, WILD, Spot, one_colour
from potion_games.engines.explosion.vocabulary import Power

Selections = Iterator[tuple[Spot, ...]]


def selections(box: Box, kind: Kind, tracks: Sequence[str], players: int) -> Selections:
    """Each is sorted by track and then by row. They come lazily, since often it only matters that there is one."""
    count = players if kind.power is Power.SHARE else kind.count
    return SELECTIONS[kind.power]([track[:REACH] for track in tracks], count, len(box.colours(players)))


def _any(tracks: list[str], count: int, colours: int) -> Selections:
    for track, marbles in enumerate(tracks, 1):
        for row in range(1, len(marbles) + 1):
            yield ((track, row),)


def _varied(marbles: str, most_alike: int, colours: int) -> bool:
    return len(marbles) <= most_alike * colours and all(
        marbles.count(marble) <= most_alike for marble in marbles if marble != WILD
    )


def _mixed(tracks: list[str], count: int, colours: int) -> Selections:
    for track, marbles in enumerate(tracks, 1):
        for low in range(len(marbles) - count + 1):
            if _varied(marbles[low : low + count], 1, colours):
                yield tuple((track, row + 1) for row in range(low, low + count))


def _bottom(tracks: list[str], count: int, colours: int) -> Selections:
    stocked = [track for track in range(TRACKS) if tracks[track]]
    for size in range(1, len(stocked) + 1):
        for chosen in combinations(stocked, size):
            if _varied("".join([tracks[track][0] for track in chosen]), count, colours):
                yield tuple((track + 1, 1) for track in chosen)


def _stretches(line: str, fewest: int) -> Iterator[range]:
    """The unbroken stretches of one colour in a line of marbles, where a space is an empty place."""
    for low in range(len(line) - fewest + 1):
        for high in range(low + fewest, len(line) + 1):
            if " " in line[low:high] or not one_colour(line[low:high]):
                break
            yield range(low + 1, high + 1)


def _run(tracks: list[str], count: int, colours: int) -> Selections:
    for track, marbles in enumerate(tracks, 1):
        for rows in _stretches(marbles, count):
            yield tuple((track, row) for row in rows)


def _row(tracks: list[str], count: int, colours: int) -> Selections:
    for row in range(1, REACH + 1):
        for across in _stretches("".join([marbles[row - 1 : row] or " " for marbles in tracks]), count):
            yield tuple((track, row) for track in across)


def _alike(tracks: list[str], count: int, colours: int) -> Selections:
    for track, marbles in enumerate(tracks, 1):
        grown: list[tuple[int, ...]] = [(row,) for row in range(len(marbles))]
        for rows in grown:
            yield tuple((track, row + 1) for row in rows)
            if len(rows) < count:
                held = "".join([marbles[row] for row in rows])
                grown += [(*rows, row) for row in range(rows[-1] + 1, len(marbles)) if one_colour(held + marbles[row])]


def _several(tracks: list[str], count: int, colours: int) -> Selections:
    for track, marbles in enumerate(tracks, 1):
        yield from combinations([(track, row + 1) for row in range(len(marbles))], count)


def _outer(tracks: list[str], count: int, colours: int) -> Selections:
    return _several([tracks[0], *[""] * (TRACKS - 2), tracks[-1]], count, colours)


SELECTIONS: dict[Power, Callable[[list[str], int, int], Selections]] = {
    Power.TAKE_ANY: _any,
    Power.TAKE_MIXED: _mixed,
    Power.TAKE_BOTTOM: _bottom,
    Power.TAKE_RUN: _run,
    Power.TAKE_ROW: _row,
    Power.DISCARD_COLOUR: _alike,
    Power.DISCARD_ANY: _several,
    Power.SHARE: _outer,
}

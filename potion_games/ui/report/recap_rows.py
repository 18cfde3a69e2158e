"""A recap in as many rows as there are. Nothing is cut in the middle: losses that don't fit are counted."""

from collections.abc import Sequence

from potion_games.core.words import plural
from potion_games.ui import keys
from potion_games.ui.colours import SEATS
from potion_games.ui.report.recap import Recap
from potion_games.ui.report.reporter import Deed
from potion_games.ui.text import Line, Span, joined, wrap

Rows = list[list[Span]]
LOSS_INK = "bad"
_AMPLE = 1000


def whole_recap(recap: Recap, names: Sequence[str], width: int) -> Rows:
    return recap_rows(recap, names, width, _AMPLE)


def least_rows(recap: Recap, width: int) -> int:
    """For every loss in full, and a line for each rival."""
    return max(1, len(_losses([loss.text for loss in recap.losses], "", width, _AMPLE)) + len(recap.rivals))


def recap_rows(recap: Recap, names: Sequence[str], width: int, height: int) -> Rows:
    if height <= 0:
        return []
    for_rivals = min(len(recap.rivals), height // 2)
    rows = _losses([loss.text for loss in recap.losses], recap.losses_in_sum, width, height - for_rivals)
    return rows + _rivals(recap.rivals, names, width, height - len(rows))


def _losses(sentences: Sequence[str], in_sum: str, width: int, height: int) -> Rows:
    if not sentences:
        return []
    count = f"{plural(len(sentences), 'thing')} done to you ({keys.LOG})"
    texts = [" ".join(sentences), *[f"{in_sum} {count}"] * bool(in_sum)]
    for shown in range(len(sentences) - 1, 0, -1):
        texts.append(f"{' '.join(sentences[:shown])} +{len(sentences) - shown} more to you ({keys.LOG})")
    for text in texts:
        if len(rows := wrap([(f"► {text}", LOSS_INK)], width)) <= height:
            return rows
    return [[(f"► {count}", LOSS_INK)]]


def _rivals(rivals: dict[int, list[Deed]], names: Sequence[str], width: int, height: int) -> Rows:
    """Each rival starts a row if all can. Then the lightest deeds go, and last the rivals who played earliest."""
    if not rivals or height <= 0:
        return []
    kept = {seat: list(deeds) for seat, deeds in rivals.items()}
    while True:
        lines = [_line(names[seat], seat, deeds, deeds != rivals[seat]) for seat, deeds in kept.items()]
        if len(kept) < len(rivals):
            lines.append([(f"+{plural(len(rivals) - len(kept), 'rival')} ({keys.LOG})", "dim")])
        apart = [wrap(line, width) for line in lines]
        flowing = len(rivals) > height or all(len(deeds) == 1 for deeds in kept.values())
        for rows in ([row for each in apart for row in each], *[wrap(joined(lines), width)] * flowing):
            if len(rows) <= height or not kept:
                return rows[:height]
        wordy = [seat for seat, rows in zip(kept, apart, strict=False) if kept[seat][1:] and (flowing or rows[1:])]
        if wordy := wordy or [seat for seat in kept if kept[seat][1:]]:
            seat, deed = min(((seat, deed) for seat in wordy for deed in kept[seat]), key=lambda each: each[1].weight)
            kept[seat].remove(deed)
        else:
            del kept[next(iter(kept))]


def _line(name: str, seat: int, deeds: Sequence[Deed], more: bool) -> Line:
    end: Span = (f", more ({keys.LOG}).", "dim") if more else (".", "")  # a count here would read as points or pieces
    return [(name, f"bold {SEATS[seat]}"), f" {', '.join(deed.words for deed in deeds)}", end]

"""How a game of PotionSlingers ended: the last blow, each character and holster, and the best moments."""

from collections import Counter
from collections.abc import Sequence

from potion_games.core.words import plural
from potion_games.engines.slingers.box import Card
from potion_games.engines.slingers.engine import SlingersEngine
from potion_games.engines.slingers.events import Achieved, Damaged, Eliminated, Flipped, LostCube, TurnEnded
from potion_games.engines.slingers.view import SlingersView
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.fit import first_that_fits, flow
from potion_games.ui.games.slingers import art, clock, faces, pieces, scenery
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.report.ending import Ending, Highlight
from potion_games.ui.report.reporter import only
from potion_games.ui.text import Line

_WORDS_WIDTH = 18
_CARD_WIDTHS: dict[art.Size, int] = {"small": 10, "large": 16}
_WINNER_ROWS = 16
"""From this height, a winner stands twice as tall as the others."""
_SCENE_ROWS = 7
"""With fewer, the words stand beside the portrait, and the cards have no pictures."""


class SlingersEnding(Ending[SlingersEngine, SlingersView]):
    def winning_move(self) -> str:
        if self.result.ending not in ("last standing", "goal"):
            return ""
        capture, winners = self.engine.box.capture, self.result.winners
        for event in (event for entry in reversed(self.log) for event in reversed(entry.events)):
            if isinstance(event, Achieved) and event.seat is not None and event.seat in winners:
                feat = self.engine.box.achievements[event.achievement]
                return f"{self.names[event.seat]} earned the winning cube with {feat.name}."
            if isinstance(event, Eliminated) and event.target is not None and not self._just_fell(event.target):
                return f"{self.names[event.target]} had no Essence, and lost what had kept them in the game."
            if isinstance(event, LostCube) and (
                event.captured and event.seat in winners if capture else self._fell(event)
            ):
                return f"{self._last_blow(event)} {self._survival()}".strip()
        return ""

    def standing(self, seat: int) -> tuple[int, ...]:
        """Of those who are out, whoever lasted longer finishes higher."""
        falls = [at for at, event in self.moments(Eliminated) if event.target == seat]
        return *super().standing(seat), not self.view.players[seat].out, max(falls, default=0)

    def _fell(self, loss: LostCube) -> bool:
        return loss.target is not None and self.view.players[loss.target].out

    def _just_fell(self, seat: int) -> bool:
        """Whether the move that put a player out also took their last cube."""
        moves = [{at for at, event in self.moments(kind) if event.target == seat} for kind in (LostCube, Eliminated)]
        return bool(moves[0] & moves[1])

    def _survival(self) -> str:
        """Why someone with no HP has won."""
        seat = self.result.winners[0]
        kept_by = clock.lifeline(self.engine.box, self.view.players[seat])
        return f"{kept_by} kept {self.names[seat]} in." if kept_by else ""

    def _last_blow(self, loss: LostCube) -> str:
        blows = [hit for _, hit in self.moments(Damaged) if hit.target == loss.target and hit.before > hit.after == 0]
        if not blows or loss.target is None or (blow := blows[-1]).seat is None:
            return ""
        victim, cube = self.names[loss.target], "the winning cube" if loss.captured else "the last cube"
        hit = "backfired" if blow.seat == loss.target else f"hit {victim}"
        return f"{self.names[blow.seat]}'s {blow.source} {hit} for {blow.amount} and shattered {cube}."

    # Highlights

    def highlights(self) -> list[Highlight]:
        return [each for each in (self._biggest_hit(), self._fiercest_turn(), self._first_flip()) if each]

    def _biggest_hit(self) -> Highlight | None:
        hits = [(at, hit) for at, hit in self.moments(Damaged) if _hurts_a_rival(hit)]
        if not hits:
            return None
        at, hit = max(hits, key=lambda each: each[1].amount)
        assert hit.seat is not None
        assert hit.target is not None
        text = f"{self.names[hit.seat]}'s {hit.source} hit {self.names[hit.target]} for {hit.amount}."
        return Highlight("Biggest hit", text, at)

    def _fiercest_turn(self) -> Highlight | None:
        """Of those with several hits, the one in which a player's rivals lost the most HP."""
        turns: dict[tuple[int, int], list[tuple[int, int]]] = {}
        turn = 0
        for entry in self.log:
            for hit in filter(_hurts_a_rival, only(Damaged, entry.events)):
                assert hit.seat is not None
                turns.setdefault((turn, hit.seat), []).append((entry.at, hit.before - hit.after))
            turn += len(only(TurnEnded, entry.events))
        totals = {key: sum(lost for _, lost in hits) for key, hits in turns.items() if hits[1:]}
        if not totals:
            return None
        best = max(totals, key=totals.__getitem__)
        text = f"{self.names[best[1]]} dealt {totals[best]} damage in {plural(len(turns[best]), 'hit')}."
        return Highlight("Fiercest turn", text, turns[best][0][0])

    def _first_flip(self) -> Highlight | None:
        for at, flip in self.moments(Flipped):
            if flip.to_back and flip.seat is not None:
                who = self.engine.box.characters[flip.character]
                return Highlight("First to flip", f"{self.names[flip.seat]} flipped {who.name}.", at)
        return None

    # The character and the holster

    def draw_made(self, canvas: Canvas, rect: Rect, seat: int) -> None:
        box, player = self.engine.box, self.view.players[seat]
        if player.character is None or rect.width <= 0 or rect.height <= 0:
            return
        who, cards = box.characters[player.character], [box.cards[held.card] for held in player.holster]
        name: Line = [(who.name, f"bold {SEATS[seat]}")]
        title = first_that_fits([[*name, (" flipped" * player.flipped, "accent")], name], rect.width)
        figure, words = rect._replace(width=0), rect
        if rect.height >= _SCENE_ROWS:
            stage, words = rect.rows(FILL, 2 if rect.height < 12 and rect.width >= 2 * _WORDS_WIDTH else 3)
            figure = _draw_stage(canvas, stage, cards, won=seat in self.result.winners)
        elif pieces.portrait_size(rect.width - _WORDS_WIDTH, rect.height):
            figure, words = rect.columns(art.PORTRAIT_WIDTHS["small"], FILL, gap=1)
            if canvas.painted:
                paint(canvas, scenery.alcove(figure.width, figure.height, SEATS[seat]), figure.x, figure.y)
        pieces.draw_portrait(canvas, figure, who, SEATS[seat], flipped=player.flipped)
        _draw_words(canvas, words, first_that_fits([title, name], words.width), cards)


def _hurts_a_rival(hit: Damaged) -> bool:
    return hit.seat not in (None, hit.target) and hit.after < hit.before


def _draw_stage(canvas: Canvas, rect: Rect, cards: Sequence[Card], *, won: bool) -> Rect:
    """The holster's cards stand in the square, as many as fit. Returns the room for the portrait."""
    if canvas.painted:
        paint(canvas, scenery.square(rect.width, rect.height, cheering=won), rect.x, rect.y)
    width = art.PORTRAIT_WIDTHS[pieces.portrait_size(rect.width, rect.height) or "small"] + 2
    if won and rect.height >= _WINNER_ROWS and rect.width >= 2 * width + _CARD_WIDTHS["small"]:
        width *= 2
    figure, shelf = rect.columns(min(rect.width, width), FILL)
    size: art.Size
    for size in "large", "small":
        across, rows = shelf.width // _CARD_WIDTHS[size], art.CARD_HEIGHTS[size] // 2 + 1
        if across * (rect.height // rows) >= len(cards):
            break
    tiers = min(max(1, rect.height // rows), -(-len(cards) // across)) if across else 0
    for tier in range(tiers):
        row = cards[tier * across :][:across]
        board = Rect(shelf.x, shelf.bottom - (tier + 1) * rows, shelf.width, rows)
        board = board._replace(y=rect.y, height=rect.height) if board.y < rect.y else board
        if canvas.painted:
            paint(canvas, scenery.cabinet(board.width, board.height), board.x, board.y)
        for card, place in zip(row, board.columns(*[FILL] * len(row)), strict=True):
            pieces.draw_card(canvas, place, card, size, lift=1)
    return figure if tiers else rect.centred(figure.width, rect.height)


def _draw_words(canvas: Canvas, rect: Rect, title: Line, cards: Sequence[Card]) -> None:
    names: list[Line] = [
        [(name + f" ×{copies}" * (copies > 1), ink)]
        for (name, ink), copies in Counter((card.name, faces.colour(card)) for card in cards).items()
    ]
    names = names or [[("empty holster", "faint")]]
    below = flow(names, rect.width, rect.height - 1) if rect.height > 1 else []
    rows: Sequence[Line] = [title, *below] if below else flow([title, *names], rect.width, 1) or [title]
    for index, row in enumerate(rows):
        canvas.line(rect.row(index), row)


ENDING = SlingersEnding

"""The three levels."""

from potion_games.bots.slingers import choices, hard, hints, normal
from potion_games.bots.strategy import Strategy
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.slingers.engine import SlingersEngine
from potion_games.engines.slingers.moves import END, target_of
from potion_games.engines.slingers.pieces import Step
from potion_games.engines.slingers.preview import SlingersSight
from potion_games.engines.slingers.state import SlingersState
from potion_games.engines.slingers.view import SlingersView

_MISTAKE_RATE = 0.5
"""How often `easy` buys whatever catches its eye, or throws a potion that it should have loaded."""


class SlingersStrategy(Strategy[SlingersEngine, SlingersState, SlingersView]):
    def easy(self, sight: SlingersSight, rng: Rng) -> Move:
        sound = self.normal(sight, rng)
        if sight.view.pending:
            return rng.choice(sight.moves) if rng.chance(_MISTAKE_RATE) else sound
        if sound.verb in ("buy", "load", "sell") and rng.chance(_MISTAKE_RATE):
            verb = "throw" if sound.verb == "load" else "buy"
            mistakes = [move for move in sight.moves if move.verb == verb and target_of(move) != sight.seat]
            return rng.choice(mistakes or [sound])
        return sound

    def normal(self, sight: SlingersSight, rng: Rng) -> Move:
        if sight.view.pending:
            return choices.choose(sight.engine.box, sight.view, sight.moves, rng)
        move = normal.next_move(sight.engine.box, sight.view)
        if move in sight.moves:
            return move
        # It was refused as endless. If ending the turn was, then something in the holster has to go.
        return END if END in sight.moves else rng.choice(sight.moves)

    def hard(self, sight: SlingersSight, rng: Rng) -> Move:
        sound, view = self.normal(sight, rng), sight.view
        idle = view.prompt is not None and view.prompt.step in (Step.PICK, Step.HECKLE, Step.BURY)
        if idle or view.tally.moves >= normal.MOST_TURN_MOVES:
            return sound
        return hard.best_move(sight, sound)

    def why(self, sight: SlingersSight, move: Move) -> str:
        return hints.why(sight, move)


STRATEGY = SlingersStrategy()

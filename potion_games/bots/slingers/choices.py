"""How a bot answers the choices that interrupt a turn."""

from potion_games.bots.slingers.situation import Situation
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.moves import (
    BlockMove,
    BuryMove,
    ClaimMove,
    DiscardMove,
    DropMove,
    HeckleMove,
    LootMove,
    RecoverMove,
    SmashMove,
    SweepMove,
    read,
)
from potion_games.engines.slingers.pieces import TURN_PIPS, Step, Task
from potion_games.engines.slingers.view import PublicState


def choose(box: Box, public: PublicState, answers: list[Move], rng: Rng) -> Move:
    task = public.pending[0]
    if task.step is Step.PICK:
        return rng.choice(answers)  # the characters are balanced, and variety is more fun
    situation = Situation(box, public, task.seat)
    return max(answers, key=lambda answer: _gain(situation, task, answer))


def _gain(situation: Situation, task: Task, answer: Move) -> float:
    """What an answer is worth beside passing."""
    box, public, me = situation.box, situation.public, situation.me
    match read(answer):
        case BlockMove(place, position):
            held = me.holster[place]
            saved = min(me.hp, task.amount) - min(me.hp, max(0, task.amount - box.cards[held.card].block))
            saves_cube = saved and task.amount >= me.hp
            return saved + 3 * bool(saves_cube) - 1.5 - 0.1 * box.cards[held.loaded[position].card].buy
        case DiscardMove(place):
            return -situation.held_worth(me.holster[place])
        case SmashMove(place):
            worth = Situation(box, public, task.other).held_worth(public.players[task.other].holster[place])
            return -worth if task.other == task.seat else worth
        case SweepMove(stall) if (card := public.market[stall]) is not None:
            return 0.7 * box.cards[card].buy - situation.wanted(card)
        case ClaimMove(stall) if (card := public.market[stall]) is not None:
            return situation.wanted(card)
        case RecoverMove(position):
            return situation.wanted(public.trash[position])
        case BuryMove(position):
            return situation.worth(task.cards[position])
        case DropMove(aside=True):  # paying for it again beats a long wait
            return len(me.deck) - situation.powers.take_price - 1
        case LootMove(position, to_holster):
            return situation.worth(public.players[task.other].owned[position]) + 0.1 * to_holster
        case HeckleMove(seat):
            # Only the leader is heckled. A crowd that took everybody's pips would bring the game to a standstill.
            leader = max(situation.rivals, key=lambda rival: public.players[rival].total_hp)
            return 1.0 if seat == leader and public.players[seat].heckled < TURN_PIPS else -1.0
    return 0.0

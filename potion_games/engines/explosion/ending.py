"""What the screen asks about ending a turn: what it would waste, what it would bring, and what needn't be asked."""

from collections.abc import Sequence

from potion_games.core.events import Event, Log
from potion_games.core.moves import Move
from potion_games.core.sight import Sight
from potion_games.engines.explosion.effects import ASKS
from potion_games.engines.explosion.fitting import Fit, fit, open_tiles
from potion_games.engines.explosion.marbles import FLASK, MANDRAGORA, WILD, heap
from potion_games.engines.explosion.moves import END
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.preview import ExplosionSight, filling, is_last_turn, still_to_play
from potion_games.engines.explosion.vocabulary import Rule


def worth_placing(sight: ExplosionSight) -> Fit | None:
    """The placing that a player would be sorry to have left undone. Wilds and Mandragora may be being saved."""
    box, view, everything = sight.engine.box, sight.view, filling(sight)
    spares_a_scolding = box.professor(view.player, Rule.SCOLD_SPILLS) and len(view.supply) > FLASK
    if everything.completes or (spares_a_scolding and len(everything.spare) <= FLASK):
        return everything
    if is_last_turn(sight):
        return None
    tiles = open_tiles(box, view.player)
    begun_with_mandragora = any(need.bound == MANDRAGORA for tile in tiles for need in tile.needs)
    plain = view.supply.replace(WILD, "").replace("" if begun_with_mandragora else MANDRAGORA, "")
    placing = everything if len(view.supply) - len(plain) > FLASK else fit(tiles, heap(plain))
    return placing if placing.batches else None


def events_of_ending(sight: ExplosionSight) -> list[Event]:
    """What ending the turn now would bring, with the first answer given to each question on the way."""
    if not sight.allows(END):
        return []
    (state, events), log = sight.rehearse(END), Log()
    while state.prompt and not state.tied:
        sight.engine.apply(state, sight.seat, sight.engine.moves(state, sight.seat)[0], log)
    return events + log.events


def idle_answers(sight: ExplosionSight, moves: Sequence[Move]) -> list[Move]:
    """Answers to the questions after these moves that can't matter, because the player will have no other turn."""
    if not (sight.allows(moves[0]) and _closes_turn(sight, moves[-1])):
        return []
    engine, seat, found = sight.engine, sight.seat, []
    state, _ = sight.rehearse(*moves)
    while state.prompt and state.prompt.ask in (Ask.KEEP, Ask.DRAW):
        then: ExplosionSight = Sight(engine, engine.view(state, seat), engine.moves(state, seat))
        if not is_last_turn(then) or (state.prompt.ask is Ask.KEEP and _may_yet_be_robbed(then)):
            break
        found.append(then.moves[0])
        engine.apply(state, seat, then.moves[0], Log())
    return found


def _closes_turn(sight: ExplosionSight, move: Move) -> bool:
    prompt = sight.view.prompt
    return prompt.ask in (Ask.KEEP, Ask.FULL_FLASK, Ask.DRAW) if prompt else move == END


def _may_yet_be_robbed(sight: ExplosionSight) -> bool:
    """Whether someone who is still to play in this round has, or is brewing, a potion that steals."""
    tiles, later = sight.engine.box.tiles, [sight.view.players[seat] for seat in still_to_play(sight.view)]
    held = [each.tile for player in later for each in (*player.shelf, *player.burners) if each]
    return any(ASKS[tiles[tile].kind.power] in (Ask.ROB, Ask.STEAL) for tile in held)

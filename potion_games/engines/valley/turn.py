"""A turn in its order: draw, destroy an objective if you like, take off counters, then act."""

from potion_games.core.events import Log, TurnBegan
from potion_games.core.moves import Move
from potion_games.engines.valley.box import Box
from potion_games.engines.valley.brewing import abandon, add_ingredient, claim, remove_counters, return_board
from potion_games.engines.valley.events import KeptObjectives
from potion_games.engines.valley.hands import draw
from potion_games.engines.valley.moves import KEEP, Abandon, Add, Claim, DestroyObjective, Return, Use, read, read_as
from potion_games.engines.valley.objectives import destroy_objective, top_up_objectives
from potion_games.engines.valley.scoring import check_round, check_target
from potion_games.engines.valley.state import ValleyState
from potion_games.engines.valley.using import answer, build_board, use


def apply(box: Box, state: ValleyState, move: Move, log: Log) -> None:
    if state.tasks:
        answer(box, state, move, log)
    elif state.phase == "destroy":
        if move == KEEP:
            log.add(KeptObjectives(state.turn))
        else:
            destroy_objective(box, state, read_as(DestroyObjective, move).objective, log)
        _count_down(box, state, log)
    elif move.verb == "end":
        _end_turn(box, state, log)
    else:
        state.last_stir = state.round
        _act(box, state, move, log)


def begin_turn(box: Box, state: ValleyState, log: Log) -> None:
    log.add(TurnBegan(state.turn, round=state.round))
    count = 1
    for board in state.players[state.turn].boards:
        if board.equips:
            count += sum(equip.income or 0 for equip in box.equips(board))
    draw(box, state, state.turn, count, log)
    top_up_objectives(box, state, log)
    state.phase = "destroy"
    if not state.objectives:
        _count_down(box, state, log)


def _count_down(box: Box, state: ValleyState, log: Log) -> None:
    state.phase = "actions"
    for place, board in enumerate(state.players[state.turn].boards):
        if board.counters:
            remove_counters(box, state, place, 1, log)
    check_target(box, state, log)


def _act(box: Box, state: ValleyState, move: Move, log: Log) -> None:
    action = read(move)
    if isinstance(action, Claim):
        claim(box, state, action.objective, action.board, log)
        add_ingredient(box, state, action.board, action.card, box.by_word[action.attribute], log)
    elif isinstance(action, Add):
        add_ingredient(box, state, action.board, action.card, box.by_word[action.attribute], log)
    elif isinstance(action, Use):
        use(box, state, action.card, log)
    elif isinstance(action, Abandon):
        abandon(box, state, action.board, log)
    elif isinstance(action, Return):
        return_board(box, state, action.board, log)
    else:
        build_board(box, state, log)


def _end_turn(box: Box, state: ValleyState, log: Log) -> None:
    state.peeked, state.remade, state.uses, state.recoverers = (), False, 0, ()
    following = (state.turn + 1) % len(state.players)
    if following == state.first:
        check_round(box, state, log)
        if state.result:
            return
        state.round += 1
    state.turn = following
    begin_turn(box, state, log)

"""What a table can decide apart from its moves. These are reached through More."""

from collections.abc import Callable
from functools import partial

from potion_games.table.players import LEVELS
from potion_games.table.seat import Seat
from potion_games.ui.action import Action
from potion_games.ui.navigation import Ask, Navigation

Go = Callable[[Navigation], object]
_VOTES = {"take_back": ("Take back a move?", "Take it back"), "wrap_up": ("Finish this round?", "Finish it")}


def table_actions(seat: Seat, go: Go) -> list[Action]:
    view = seat.update.view
    if view.result:
        return []
    agreed = "The game already ends with this round." if view.wrapping_up else ""
    return [
        Action(
            "", "Hand a seat to a bot, or back", partial(_choose_seat, seat, go), "", "For a friend who has to leave."
        ),
        Action("", "Finish this round and score", seat.propose_wrap_up, agreed, "For when the evening runs out."),
    ]


def put_to_the_vote(seat: Seat, go: Go) -> None:
    if vote := seat.update.vote:
        title, yes = _VOTES[vote.subject]
        answers = [Action("y", yes, partial(seat.vote, True)), Action("n", "Play on", partial(seat.vote, False))]
        go(Ask(title, answers, [vote.explanation, "Does the table agree?"], cancel=answers[1]))


def _choose_seat(seat: Seat, go: Go) -> None:
    update = seat.update
    seats = [
        Action(
            str(place + 1),
            f"{name} ({f'{player.bot} bot' if player.bot else 'human'})",
            partial(_choose_player, seat, go, place),
        )
        for place, (name, player) in enumerate(zip(update.view.names, update.players, strict=True))
    ]
    go(Ask("Which seat?", seats))


def _choose_player(seat: Seat, go: Go, place: int) -> None:
    players = [
        Action(
            (level or "person")[0],
            f"Bot: {level}" if level else "A person",
            partial(seat.hand_over, place, level),
            "That is who plays it now." if level == seat.update.players[place].bot else "",
        )
        for level in (None, "normal", *(level for level in reversed(LEVELS) if level != "normal"))
    ]
    go(Ask(f"Who plays for {seat.update.view.names[place]}?", players))

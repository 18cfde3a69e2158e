"""What a table can decide apart from its moves. These are reached through More."""

from collections.abc import Callable
from functools import partial

from potion_games.table.players import LEVELS
from potion_games.table.seat import Seat
from potion_games.ui.action import Action, nothing
from potion_games.ui.navigation import Ask, Navigation

Go = Callable[[Navigation], object]
Request = Callable[[Callable[[], None]], object]
"""Makes a call on the seat, and shows why if it is refused."""
_VOTES = {
    "take_back": ("Take back a move?", "Take it back"),
    "wrap_up": ("Finish this round?", "Finish it"),
    "seat": ("Change who plays a seat?", "Agree"),
}


def table_actions(seat: Seat, go: Go, request: Request) -> list[Action]:
    view = seat.update.view
    if view.result:
        return []
    agreed = "The game already ends with this round." if view.wrapping_up else ""
    return [
        Action(
            "",
            "Hand a seat to a bot, or back",
            partial(_choose_seat, seat, go, request),
            "",
            "For a friend who has to leave.",
        ),
        Action(
            "",
            "Finish this round and score",
            partial(_propose_wrap_up, seat, go, request),
            agreed,
            "For when the evening runs out.",
        ),
    ]


def _propose_wrap_up(seat: Seat, go: Go, request: Request) -> None:
    """At one keyboard the vote itself asks. At a shared table there may be nobody else to ask."""
    propose = partial(request, seat.propose_wrap_up)
    if seat.update.sharing:
        answers = [Action("n", "Play on", nothing), Action("y", "Finish it", propose)]
        go(Ask("Finish this round?", answers, ["Any other players who are here must agree. It can't be undone."]))
    else:
        propose()


def is_voting(seat: Seat) -> bool:
    """Whether a vote waits for someone at this keyboard."""
    return (vote := seat.update.vote) is not None and not set(vote.waiting).isdisjoint(seat.update.own)


def put_to_the_vote(seat: Seat, go: Go, request: Request) -> None:
    if vote := seat.update.vote:
        title, label = _VOTES[vote.subject]
        yes, no = (partial(request, partial(seat.vote, agree)) for agree in (True, False))
        answers = [Action("y", label, yes), Action("n", "Play on", no)]
        shared = seat.update.sharing is not None  # there it comes unasked, and a stray Enter mustn't agree
        text = [vote.explanation, "Do you agree?" if shared else "Does the table agree?"]
        go(Ask(title, answers, text, default=int(shared), cancel=answers[1], lasts=partial(is_voting, seat)))


def _choose_seat(seat: Seat, go: Go, request: Request) -> None:
    update = seat.update
    away = update.sharing.away if update.sharing else ()
    seats = [
        Action(
            str(place + 1),
            f"{name} ({f'{player.bot} bot' if player.bot else 'away' if place in away else 'human'})",
            partial(_choose_player, seat, go, request, place),
        )
        for place, (name, player) in enumerate(zip(update.view.names, update.players, strict=True))
    ]
    go(Ask("Which seat?", seats, default=min(away, default=None)))


def _choose_player(seat: Seat, go: Go, request: Request, place: int) -> None:
    players = [
        Action(
            (level or "person")[0],
            f"Bot: {level}" if level else "A person",
            partial(request, partial(seat.hand_over, place, level)),
            "That is who plays it now." if level == seat.update.players[place].bot else "",
        )
        for level in (None, "normal", *(level for level in reversed(LEVELS) if level != "normal"))
    ]
    go(Ask(f"Who plays for {seat.update.view.names[place]}?", players))

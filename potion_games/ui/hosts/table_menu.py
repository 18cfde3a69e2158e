"""What a table can decide apart from its moves. These are reached through More."""

from functools import partial
from typing import TYPE_CHECKING

from potion_games.core.moves import WRAP_UP
from potion_games.table.players import LEVELS
from potion_games.ui.action import Action, nothing

if TYPE_CHECKING:
    from potion_games.ui.hosts.live import LiveHost


def table_actions(host: "LiveHost") -> list[Action]:
    if host.match.result:
        return []
    answers = [Action("y", "Finish it", partial(host.play, [(None, WRAP_UP)])), Action("n", "Play on", nothing)]
    wrap_up = Action(
        "",
        "Finish this round and score",
        partial(
            host.ask_table,
            "Finish this round?",
            answers,
            "Whoever is ahead then wins. What is unfinished scores nothing.",
        ),
        "The game already ends with this round." if host.match.state.wrapping_up else "",
        "For when the evening runs out.",
    )
    seats = Action(
        "", "Hand a seat to a bot, or back", partial(_choose_seat, host), "", "For a friend who has to leave."
    )
    return [seats, wrap_up]


def _choose_seat(host: "LiveHost") -> None:
    seats = [
        Action(
            str(seat + 1),
            f"{name} ({f'{player.bot} bot' if player.bot else 'human'})",
            partial(_choose_player, host, seat),
        )
        for seat, (name, player) in enumerate(zip(host.match.state.names, host.match.players, strict=True))
    ]
    host.screen.ask("Which seat?", seats)


def _choose_player(host: "LiveHost", seat: int) -> None:
    now = host.match.players[seat].bot
    players = [
        Action(
            (level or "person")[0],
            f"Bot: {level}" if level else "A person",
            partial(host.hand_over, seat, level),
            "That is who plays it now." if level == now else "",
        )
        for level in (None, "normal", *(level for level in reversed(LEVELS) if level != "normal"))
    ]
    host.screen.ask(f"Who plays for {host.match.state.names[seat]}?", players)

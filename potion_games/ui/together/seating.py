"""How someone who is watching a shared table gets a seat."""

from functools import partial

from potion_games.rooms import news
from potion_games.ui.action import Action
from potion_games.ui.navigation import Ask
from potion_games.ui.presenters.live import LivePresenter

TAKE_SEAT = "j"


def seating_actions(presenter: LivePresenter, room: news.RoomNews) -> list[Action]:
    update, answers = presenter.update, []
    for seat, (name, player, sitter) in enumerate(zip(update.view.names, update.players, room.players, strict=False)):
        whose = "yours" if sitter.yours else "away" if sitter.away else f"{player.bot} bot"
        if sitter.yours or sitter.away or sitter.bot:
            take = partial(presenter.request, partial(presenter.seat.hand_over, seat, None))
            answers.append(Action(str(seat + 1), f"{name} ({whose})", take))
    ask = Ask("Which seat?", answers, ["The players must agree, unless it is your own."])
    why_not = "" if answers else "Every seat has its player. You will have one in the next game, if there is room."
    return [Action(TAKE_SEAT, "Take a seat", partial(presenter.context.go, ask), why_not)]

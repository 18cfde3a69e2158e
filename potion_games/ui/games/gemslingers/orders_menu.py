"""The menu in which each person gives standing orders."""

from dataclasses import replace
from functools import partial

from potion_games.bots.orders import Asking
from potion_games.engines.gemslingers.engine import GemSight
from potion_games.engines.gemslingers.view import GemView
from potion_games.ui.action import Action
from potion_games.ui.game.controls import Controls

ORDERS = "t"
_CHOICES: dict[Asking, tuple[str, str]] = {
    "matters": ("Ask me when it matters", "A spell at you or at your spell, or a move that could win."),
    "always": ("Always ask me", "At every spell that you could Negate, and at every last call."),
    "stashing": ("Always, but for idle last calls", "At a last call, only if a gem is about to be stashed."),
    "never": ("Never ask me", "You pass every time, even if a rival is about to win."),
}


def orders_action(controls: Controls[GemSight, GemView], *, in_footer: bool) -> Action:
    preview = "When you are asked for a spell out of turn, and whether you are asked before stashing."
    return Action(ORDERS, "Standing orders", partial(_choose_player, controls), preview=preview, in_footer=in_footer)


def _choose_player(controls: Controls[GemSight, GemView]) -> None:
    first, *others = humans = controls.humans
    if others:
        names = controls.view.names
        answers = [Action(str(seat + 1), names[seat], partial(_choose_orders, controls, seat)) for seat in humans]
        controls.ask("Whose standing orders?", answers)
    else:
        _choose_orders(controls, first)


def _choose_orders(controls: Controls[GemSight, GemView], seat: int) -> None:
    orders, now, give = controls.orders[seat], controls.asking(seat), partial(controls.give_orders, seat)
    answers = [
        Action(str(number), label + " (now)" * (asking == now), partial(give, replace(orders, asking=asking)), "", more)
        for number, (asking, (label, more)) in enumerate(_CHOICES.items(), 1)
    ]
    label = (
        "Stash everything (now you are asked)" if orders.ask_to_stash else "Ask before stashing (now all is stashed)"
    )
    switch = partial(give, replace(orders, ask_to_stash=not orders.ask_to_stash))
    answers.append(Action("k", label, switch, preview="A gem that is kept back can still be cast, or be lost."))
    title, text = f"{controls.view.names[seat]}'s standing orders", "Whatever you choose, s stops the game for a spell."
    controls.ask(title, answers, text, default=list(_CHOICES).index(now))

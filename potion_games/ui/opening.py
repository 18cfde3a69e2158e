"""The ways into a game, for the menu and the command line alike. Importing this loads the table and pydantic."""

from importlib import import_module

from potion_games.table.seat import Seat
from potion_games.table.tables import Tables
from potion_games.ui import navigation as to
from potion_games.ui.action import Action, nothing
from potion_games.ui.context import AppContext
from potion_games.ui.presenters.base import Presenter
from potion_games.ui.presenters.demo import DemoPresenter
from potion_games.ui.presenters.lesson import LessonPresenter
from potion_games.ui.presenters.live import LivePresenter
from potion_games.ui.presenters.replay import ReplayPresenter


def open_game(context: AppContext, tables: Tables, request: to.Opening) -> to.ShowGame | to.Ask:
    """Take a seat, or find that the user must first be asked something. Raises `SaveError`."""
    if isinstance(request, to.Resume) and (question := _question(context, tables, request)):
        return question
    return show_game(_presenter(context, tables, request), over=isinstance(request, to.StartReplay))


def show_game(presenter: Presenter, *, over: bool = False) -> to.ShowGame:
    screen = import_module(f"potion_games.ui.games.{presenter.feed.game.id}.screen").SCREEN(presenter)
    return to.ShowGame(screen, presenter.feed, over)


def _presenter(context: AppContext, tables: Tables, request: to.Opening) -> Presenter:
    match request:
        case to.Start():
            context.settings.remember_table(request.setup.game.id)
            return _live(context, tables.start(request.setup, open_hands=request.open_hands))
        case to.Resume():
            return _live(context, tables.resume(request.slot))
        case to.GoBack():
            return _live(context, tables.go_back(request.slot))
        case to.Rematch():
            return _live(context, tables.rematch(request.feed))
        case to.PlayOn():
            return _live(context, tables.keep(request.lesson))
        case to.TakeOver():
            return _live(context, tables.take_over(request.demo, request.player))
        case to.Learn():
            return LessonPresenter(context, tables.lesson(request.game))
        case to.StartDemo():
            return DemoPresenter(context, tables.demo(request.games[0]), request.games)
        case to.StartReplay():
            return ReplayPresenter(context, tables.replay(request.source), request.highlight)
    raise AssertionError(request)


def _live(context: AppContext, seat: Seat) -> Presenter:
    if context.guard.last_key:  # the key that opened the game, if doubled, must not make its first move
        context.guard.drop_queued()
    return LivePresenter(context, seat)


def _question(context: AppContext, tables: Tables, request: to.Resume) -> to.Ask | None:
    """A save that is damaged, or that stopped on an error, can go back to its previous turn."""
    slot = request.slot
    if request.checked or not slot.previous.exists():
        return None
    problem = tables.problem_with(slot.path)
    if not (problem or slot.crash_mark.exists()) or tables.problem_with(slot.previous):
        return None
    back = Action("b", "Go back to the start of the previous turn", lambda: context.go(to.GoBack(slot)))
    if problem:
        text = [problem, "", "It is left as it is, and there is a backup."]
        return to.Ask("This save is damaged", [back, Action("n", "Not now", nothing)], text)
    carry_on = Action("c", "Carry on from the last move", lambda: context.go(to.Resume(slot, checked=True)))
    return to.Ask("This game stopped on an error", [carry_on, back], ["If that happens again, go back a turn."])

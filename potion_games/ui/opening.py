"""The ways into a game, for the menu and the command line alike. Importing this loads the table and pydantic."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from potion_games.core.errors import SaveError
from potion_games.table import savefile
from potion_games.table.autosave import Autosave
from potion_games.table.match import Match, load_match
from potion_games.table.saves import Slot
from potion_games.table.sitting import Sitting
from potion_games.ui.action import Action, nothing
from potion_games.ui.game_screen import game_screen
from potion_games.ui.hosts.live import LiveHost
from potion_games.ui.stage import Stage


def open_setup(stage: Stage, game: str) -> None:
    from potion_games.ui.screens.setup.screen import SetupScreen

    stage.to_menu()
    stage.push(SetupScreen(stage, game))


def start_game(stage: Stage, match: Match, *, open_hands: bool = False) -> None:
    stage.to_menu()
    stage.settings.remember_table(match.game.id)
    _sit_down(stage, match, Autosave(stage.home, match), open_hands)


def resume(stage: Stage, slot: Slot) -> None:
    """Carry on a saved game, or offer its previous turn. Raises `SaveError` if neither can be opened."""
    try:
        match = load_match(slot.path)
    except SaveError as error:
        problem = stage.home.tell(error, slot.path)
        if (previous := _previous(slot)) is None:
            raise SaveError(problem) from None
        choices = [_go_back(stage, previous), Action("n", "Not now", nothing)]
        stage.top.ask("This save is damaged", choices, problem, "", "It is left as it is, and there is a backup.")
        return
    if slot.crash_mark.exists() and (previous := _previous(slot)):
        choices = [
            Action("c", "Carry on from the last move", partial(_carry_on, stage, slot, match)),
            _go_back(stage, previous),
        ]
        stage.top.ask("This game stopped on an error", choices, "If that happens again, go back a turn.")
    else:
        _carry_on(stage, slot, match)


def replay(stage: Stage, match: Match) -> None:
    from potion_games.ui.hosts.replay import ReplayHost

    stage.push(game_screen(ReplayHost(stage, match)))


def demo(stage: Stage, games: Sequence[str]) -> None:
    from potion_games.ui.hosts.demo import DemoHost

    stage.push(game_screen(DemoHost(stage, games)))


def learn(stage: Stage, game: str) -> None:
    from potion_games.ui.hosts.lesson import LessonHost

    stage.to_menu()
    stage.push(game_screen(LessonHost(stage, game)))


def _previous(slot: Slot) -> Match | None:
    try:
        return load_match(slot.previous)
    except SaveError:
        return None


def _go_back(stage: Stage, previous: Match) -> Action:
    return Action("b", "Go back to the start of the previous turn", partial(start_game, stage, previous))


def _carry_on(stage: Stage, slot: Slot, match: Match) -> None:
    stage.to_menu()
    with suppress(OSError):
        slot.crash_mark.unlink()
    is_report = "crash" in savefile.read(slot.path)  # which must outlast being played on from
    autosave = Autosave(stage.home, match, None if is_report else slot.path)
    _sit_down(stage, match, autosave, False)
    if autosave.forked:
        stage.top.message = "This game is open elsewhere too, so from here it is saved as a copy."


def _sit_down(stage: Stage, match: Match, autosave: Autosave, open_hands: bool) -> None:
    stage.push(game_screen(LiveHost(stage, Sitting(match, autosave), open_hands=open_hands)))
    if stage.last_key:  # the key that opened the game, if doubled, must not make its first move
        stage.drop_queued_input()

"""What the keys do at each spot, in the action phase. The engine says what is allowed; this only names it."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.valley import preview
from potion_games.engines.valley.box import BOARD_PRICE, BOARD_REFUND
from potion_games.engines.valley.moves import (
    BUILD,
    END,
    Add,
    Claim,
    DestroyObjective,
    Discard,
    Placing,
    Revive,
    Take,
    TargetBoard,
    TargetEquip,
    TargetHand,
    abandon_move,
    read,
    read_as,
    return_move,
    use_move,
)
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import SpotKey
from potion_games.ui.screens.valley.describe import fit_lines, item_line, outcome_line
from potion_games.ui.screens.valley.scene import BUILD_SPOT
from potion_games.ui.text import Line

if TYPE_CHECKING:
    from potion_games.ui.screens.valley.screen import ValleyScreen

_NOTHING_FITS = "No card in your hand fits it."


def actions_at(screen: "ValleyScreen", key: SpotKey) -> list[Action]:
    scene = screen.scene
    build = screen.offer("b", "New board", BUILD, preview=f"Discard {BOARD_PRICE} cards for another board.")
    here: list[Action] = []
    if (place := scene.objective(key)) is not None:
        here = _objective(screen, key, place)
    elif (place := scene.own_board(key)) is not None:
        here = _board(screen, key, place)
    elif (card := scene.card(key)) is not None:
        here = [_card(screen, card)]
    elif key == BUILD_SPOT:
        here = [replace(build, key=keys.ENTER)]
    return [*here[:1], end_turn(screen), *here[1:], replace(build, in_footer=key != BUILD_SPOT)]


def end_turn(screen: "ValleyScreen") -> Action:
    name = screen.scene.unbrewed
    question = f"You could set {name} brewing now. End your turn without it?" if name else ""
    return screen.offer(keys.END_TURN, "End turn", END, confirm=question)


def _menu(screen: "ValleyScreen", label: str, title: str, actions: list[Action], *text: Line) -> Action:
    return Action(keys.ENTER, label, partial(screen.ask, title, actions, *text))


def _objective(screen: "ValleyScreen", key: SpotKey, place: int) -> list[Action]:
    scene, fit = screen.scene, screen.scene.fits[place]
    board = preview.free_board(scene.sight, place) or 0
    moves = preview.claim_and_fill(scene.sight, place, board)
    if not moves:
        return [Action(keys.ENTER, "Claim", nothing, _NOTHING_FITS)]
    fill = screen.offer("f", "Claim and add all that fits", *moves, preview="Cards on a board can't be taken back.")
    choose = Action("c", "Choose cards", partial(screen.aim_at, key), fill.why_not, "Pick each Ingredient yourself.")
    fill_key = replace(fill, in_footer=False)
    if not fit.missing or fill.why_not:
        return [replace(fill, key=keys.ENTER, label="Claim" if fit.missing else "Brew it"), choose, fill_key]
    first = scene.box.items[read_as(Claim, moves[0]).card].name
    reserve = screen.offer("o", f"Claim with only {first}", moves[0], preview="Your other cards stay free.")
    name = scene.box.potions[scene.view.objectives[place]].name
    options = [reserve, fill, choose] if len(moves) > 1 else [reserve, choose]
    return [_menu(screen, "Claim", name, options, *fit_lines(scene, fit)), choose, fill_key]


def _board(screen: "ValleyScreen", key: SpotKey, place: int) -> list[Action]:
    scene, board = screen.scene, screen.scene.player.boards[place]
    name, warning = scene.potion_name(board), preview.return_warning(scene.sight, place)
    give_back = screen.offer(
        "r",
        "Return board",
        return_move(place),
        preview=f"Draw {BOARD_REFUND} cards.",
        confirm=warning and f"{warning} Return it?",
    )
    if board.potion is None:
        return [_menu(screen, "Actions", name, [give_back]), give_back]
    loss = f"{name} and {plural(len(board.ingredients), 'Ingredient')} go to the discard pile."
    abandon = screen.offer("a", "Abandon", abandon_move(place), preview=loss, confirm=f"{loss} Abandon it?")
    if board.counters:
        return [_menu(screen, "Actions", name, [abandon, give_back]), abandon]
    fit, moves = scene.board_fits[place], preview.fill(scene.sight, place)
    why_not = "" if moves else _NOTHING_FITS
    fill = Action("f", "Add all that fits", partial(screen.play, *moves), why_not, in_footer=False)
    choose = Action("c", "Choose cards", partial(screen.aim_at, key), why_not, "Pick each Ingredient yourself.")
    if not fit.missing:
        return [replace(fill, key=keys.ENTER, label="Brew it", in_footer=True), choose, abandon, fill]
    return [_menu(screen, "Actions", name, [fill, choose, abandon], *fit_lines(scene, fit)), abandon, choose, fill]


def _card(screen: "ValleyScreen", card: int) -> Action:
    scene, item = screen.scene, screen.scene.box.items[card]
    use = screen.offer("", "Use its effect", use_move(card), preview=outcome_line(scene, card))
    use = replace(use, run=partial(screen.use, card))
    if not item.attributes:
        return replace(use, key=keys.ENTER, label="Play")
    options = [_placing(screen, *way) for way in placings(screen, card)] + [use] * bool(item.tasks)
    if not options:
        why_not = f"{item.name} fits none of your potions, and no objective that you have a board for."
        return Action(keys.ENTER, "Play", nothing, why_not)
    return _menu(screen, "Play", item.name, options, item_line(scene, card))


def placings(screen: "ValleyScreen", card: int | None = None, aim: SpotKey | None = None) -> list[tuple[Move, Placing]]:
    """The legal ways to put a card, or any card, in a recipe, or in the one at `aim`. Own potions come first."""
    scene = screen.scene
    boards = [preview.free_board(scene.sight, place) for place in range(len(scene.view.objectives))]
    found = [
        (each, placing)
        for each in scene.sight.moves
        if isinstance(placing := read(each), Placing)
        if isinstance(placing, Add) or placing.board == boards[placing.objective]
        if card in (None, placing.card) and aim in (None, scene.spots_of(each)[0])
    ]
    return sorted(found, key=lambda way: isinstance(way[1], Claim))


def _placing(screen: "ValleyScreen", move: Move, placing: Placing) -> Action:
    scene = screen.scene
    attribute = scene.box.attributes[scene.box.by_word[placing.attribute]].name
    if isinstance(placing, Add):
        label, fit = f"Add to {scene.potion_name(scene.player.boards[placing.board])}", scene.board_fits[placing.board]
    else:
        potion = scene.box.potions[scene.view.objectives[placing.objective]]
        label, fit = f"Claim {potion.name}", scene.fits[placing.objective]
    return Action("", f"{label} as {attribute}", partial(screen.place, move, placing), preview=fit_lines(scene, fit)[0])


def aimed_card(screen: "ValleyScreen", aim: SpotKey) -> Action:
    """Enter, while the player is choosing cards for one recipe."""
    card = screen.scene.card(screen.cursor.key)
    ways = [] if card is None else placings(screen, card, aim)
    if card is None or not ways:
        return Action(keys.ENTER, "Add", nothing, "Point at a card in your hand that fits the recipe.")
    if len(ways) == 1:
        return Action(keys.ENTER, "Add", partial(screen.place, *ways[0]))
    return _menu(screen, "Add", screen.scene.box.items[card].name, [_placing(screen, *way) for way in ways])


def answer_at(screen: "ValleyScreen", key: SpotKey) -> Action:
    """Enter, while an effect waits. Away from the things that it can choose, they are offered as a list."""
    here = screen.scene.choices.get(key, [])
    if len(here) == 1:
        return screen.offer(keys.ENTER, "Choose" if here[0].verb == "target" else here[0].verb.title(), here[0])
    options = [screen.offer("", _answer_label(screen, each), each) for each in here or screen.sight.moves]
    return _menu(screen, "Choose" if here else "List choices", "Choose one", options)


def _answer_label(screen: "ValleyScreen", answer: Move) -> str:
    scene = screen.scene
    box, view = scene.box, scene.view
    match read(answer):
        case Take(card=card) | Discard(card=card):
            return box.items[card].name
        case Revive(potion=potion, board=board):
            return f"{box.potions[potion].name} onto board {board + 1}"
        case DestroyObjective(objective=objective):
            return box.potions[view.objectives[objective]].name
        case TargetHand(seat=seat):
            return view.names[seat]
        case TargetBoard(seat=seat, board=board):
            return f"{view.names[seat]}: {scene.potion_name(view.players[seat].boards[board])}"
        case TargetEquip(seat=seat, board=board, card=card):
            return f"{view.names[seat]}: {scene.potion_name(view.players[seat].boards[board])}: {box.items[card].name}"
    return "Spare them all"

"""The words: what the top line asks, what is said of a spot, and the pages that list a pile or a player's things."""

from collections import Counter
from collections.abc import Iterable

from potion_games.core.moves import Move
from potion_games.core.words import listed, plural
from potion_games.engines.valley import preview
from potion_games.engines.valley.box import BOARD_PRICE, BOARD_REFUND, QUIET_ROUNDS
from potion_games.engines.valley.legal import asked
from potion_games.engines.valley.moves import (
    KEEP,
    DestroyObjective,
    Discard,
    Revive,
    Take,
    TargetBoard,
    TargetEquip,
    TargetHand,
    read,
    use_move,
)
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.preview import Fit
from potion_games.engines.valley.wording import ISOLATED
from potion_games.ui.canvas import SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.games.valley.boards import board_slots
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.games.valley.tags import item_tags, named, tags
from potion_games.ui.text import Line, Span, joined, plain, spans

_PILES = {
    "items": "The Item Deck. You draw one card a turn. When it runs out, the discards are shuffled in.",
    "potions": "The Potion Deck. It replaces each objective that is claimed or destroyed.",
    "discards": "The discard pile. Destroyed cards lie here too, but only an effect that names them reaches them.",
}


def prompt(scene: Scene) -> str:
    card = scene.view.in_use
    if scene.task:
        return f"{'new board' if card is None else scene.box.items[card].name}: {asked(scene.task)}"
    if scene.aiming:
        return "choose a card for the recipe"
    return "destroy one objective, or keep them all" if scene.view.phase == "destroy" else "claim, fill and brew"


def status(scene: Scene) -> Line:
    view = scene.view
    if view.round - view.last_stir >= QUIET_ROUNDS and not view.result:
        return [("Act, or the game ends", "bold warn")]
    return f"First to {scene.box.target}"


def answer_label(scene: Scene, answer: Move) -> str:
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


def explain(scene: Scene, key: SpotKey, *, roomy: bool) -> list[Line]:
    lines, flavour = _explanation(scene, key)
    lines = [line for line in lines if line]
    if any(ISOLATED in plain(line) for line in lines):
        lines.append([(f"{ISOLATED}: no other card can take, destroy or change it.", "dim")])
    return [*lines, [(flavour, "italic faint")]] if roomy and flavour else lines


def _explanation(scene: Scene, key: SpotKey) -> tuple[list[Line], str]:
    box, view = scene.box, scene.view
    match key:
        case ("objective", place):
            potion = view.objectives[place - 1]
            lines = _potion(scene, potion, scene.fits[place - 1])
            if scene.sight.moves and not scene.may_destroy and preview.free_board(scene.sight, place - 1) is None:
                lines.append([(f"You have no empty board for it. Another costs {BOARD_PRICE} cards.", "warn")])
            return lines, box.potions[potion].flavour
        case ("lost", number):
            return _potion(scene, number - 1, preview.potion_fit(scene.sight, number - 1)), ""
        case ("card" | "offer", number):
            return [item_line(scene, number - 1), *_uses(scene, key, number - 1)], box.items[number - 1].flavour
        case ("board", seat, place):
            return _board(scene, key, seat - 1, view.players[seat - 1].boards[place - 1]), ""
        case ("seat", seat):
            return _seat(scene, seat - 1), ""
        case ("pile", word):
            return [_PILES[word]], ""
        case ("keep",):
            points = preview.points_from(scene.sight, KEEP)
            then = f"Then a counter comes off each of your brews{f', and you score {points}' if points else ''}."
            return ["Keep the objectives, or move to one and destroy it: a new one takes its place.", then], ""
        case ("build",):
            return [
                f"Discard {BOARD_PRICE} cards for another Alchemy Board. Each board brews one potion at a time."
            ], ""
    limit = scene.player.hand_limit
    rule = (
        f"At {limit} you draw nothing; spend {BOARD_PRICE} on a board to make room." if limit else "There is no limit."
    )
    return [f"{view.names[scene.front]} holds {plural(scene.player.hand_size, 'card')}. {rule}"], ""


def _heading(scene: Scene, potion: int, board: Board) -> list[Span]:
    box, card = scene.box, scene.box.potions[potion]
    facts = f": {plural(box.points(potion, board), 'point')}, {plural(box.time(potion, board), 'turn')}. "
    return [(card.name, "bold"), (facts, ""), (f"{ISOLATED} " * card.isolated, "dim")]


def _potion(scene: Scene, potion: int, fit: Fit) -> list[Line]:
    return [[*_heading(scene, potion, Board()), *named(scene.box, fit.needs, " ")], *fit_lines(scene, fit)]


def fit_lines(scene: Scene, fit: Fit) -> list[Line]:
    if not scene.hand_shown or not fit.needs:
        return []
    cards = listed(scene.box.items[card].name for card, _ in fit.pairs)
    if not fit.missing:
        return [[("Your hand fills it", "bold good"), f" with {cards}."]]
    return [[("You lack ", "warn"), *named(scene.box, fit.missing), f". You could add {cards}." if cards else "."]]


def item_line(scene: Scene, card: int) -> list[Span]:
    item = scene.box.items[card]
    sort = item_tags(scene.box, card, " or ") or [("Equip", "teal") if item.equip else ("Special", "yellow")]
    text = f" Effect: {item.text}" if item.attributes and item.tasks else f" {item.text}"
    return [(f"{item.name}: ", "bold"), *sort, (f".{text}".rstrip(), "")]


def _uses(scene: Scene, key: SpotKey, card: int) -> list[Line]:
    """Where an Ingredient would go, or why a Special can't be used."""
    box, item = scene.box, scene.box.items[card]
    if not item.attributes:
        acting = scene.sight.moves and not scene.task and not scene.may_destroy
        why_not = scene.sight.why_not(use_move(card)) if acting else ""
        return [[(why_not, "warn")]] if why_not else [outcome_line(scene, card)]
    recipes = [
        *zip(map(scene.potion_name, scene.player.boards), scene.board_fits, strict=True),
        *zip((box.potions[each].name for each in scene.view.objectives), scene.fits, strict=True),
    ]
    if key[0] == "offer":
        names = [name for name, fit in recipes if len(fit.missing) == 1 and fit.missing[0] in item.attributes]
        return [[(f"It is all that you lack for {_some(names)}.", "good")]] if names else []
    if names := [name for name, fit in recipes if not fit.missing and card in fit.cards]:
        return [[(f"With it, your hand fills {_some(names)}.", "good")]]
    names = [name for name, fit in recipes if any(each in fit.needs for each in item.attributes)]
    return [[(f"It suits {_some(names)}." if names else "No recipe on the table calls for it.", "dim")]]


def outcome_line(scene: Scene, card: int) -> Line:
    clauses = preview.outcome(scene.sight, card) if scene.sight.allows(use_move(card)) else []
    return [(f"Now it would {listed(clauses)}.", "good")] if clauses else ""


def _some(names: list[str]) -> str:
    return listed(names if len(names) <= 2 else [*names[:2], f"{len(names) - 2} more"])


def _board(scene: Scene, key: SpotKey, seat: int, board: Board) -> list[Line]:
    lines: list[Line] = [[(f"{scene.view.names[seat]}'s ", SEATS[seat]), *board_line(scene, board)]]
    if (fit := scene.fit_at(key)) is not None:
        lines += fit_lines(scene, fit)
    if board.potion is None and seat == scene.front:
        lines.append([(f"Claim an objective onto it, or return it to draw {BOARD_REFUND} cards.", "dim")])
    if points := sum(preview.points_from(scene.sight, choice) for choice in scene.choices.get(key, ())[:1]):
        lines.append([(f"It would finish now, for {plural(points, 'point')}.", "bold good")])
    return lines + [item_line(scene, card) for card in board.equips]


def board_line(scene: Scene, board: Board) -> list[Span]:
    if board.potion is None:
        return [("empty board", "bold"), (".", "")]
    left = f"{plural(board.counters, 'turn')} left" if board.counters else "being filled"
    facts = f": {plural(scene.box.points(board.potion, board), 'point')}, {left}. "
    sealed = f"{ISOLATED} " * scene.box.potions[board.potion].isolated
    return [(scene.potion_name(board), "bold"), (facts + sealed, ""), *tags(scene.box, board_slots(scene, board))]


def _seat(scene: Scene, seat: int) -> list[Line]:
    player, box = scene.view.players[seat], scene.box
    brewing = f", {points} more brewing (the thin bar)" if (points := scene.brewing_points(seat)) else ""
    holds = f"{plural(player.hand_size, 'card')} in hand (♣), {plural(len(player.boards), 'board')}."
    first: Line = [
        (scene.view.names[seat], f"bold {SEATS[seat]}"),
        f": {player.score} of {box.target}{brewing}. {holds}",
    ]
    if player.hand and seat != scene.front:
        cards = [item_tags(box, card, "") or [(box.items[card].name, "yellow")] for card in player.hand]
        return [first, [("You see: ", "bold hint"), *joined(cards, " ")]]
    potions = listed(f"{box.potions[each.potion].name} ({each.points})" for each in player.inventory)
    return [first, [(f"Inventory: {potions or 'nothing yet'}.", "dim")]]


def seat_page(scene: Scene, seat: int) -> list[Line]:
    player, box = scene.view.players[seat], scene.box
    boards: list[Line] = []
    for board in player.boards:
        boards.append(board_line(scene, board))
        boards += [["  ", *item_line(scene, card)] for card in (*board.ingredients, *board.equips)]
    potions = [f"{box.potions[each.potion].name}: {each.points} in round {each.round}" for each in player.inventory]
    hand = [] if player.hand is None else _section("Hand", _items(scene, player.hand))
    return [_seat(scene, seat)[0], "", *hand, *_section("Boards", boards), *_section("Inventory", potions)]


def discard_page(scene: Scene) -> list[Line]:
    view, box = scene.view, scene.box

    def potions(pile: Iterable[int]) -> list[Line]:
        return [[*_heading(scene, each, Board()), *named(box, box.potions[each].recipe)] for each in pile]

    return [
        *_section("Discarded, latest first", _items(scene, reversed(view.discarded))),
        *_section("Destroyed", _items(scene, view.destroyed) + potions(view.destroyed_potions)),
        *_section("Abandoned", potions(view.abandoned_potions)),
    ]


def _items(scene: Scene, cards: Iterable[int]) -> list[Line]:
    return [[f"{count}× " * (count > 1), *item_line(scene, card)] for card, count in Counter(cards).items()]


def _section(title: str, lines: Iterable[Line]) -> list[Line]:
    return [[(title, "bold accent")], *([spans(line) for line in lines] or [[("Nothing.", "faint")]]), ""]
